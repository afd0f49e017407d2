// Cuts an expression into tokens.
#ifndef HFSM_LEX_H
#define HFSM_LEX_H

#include <stdbool.h>
#include <stddef.h>

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_WORD,      // letters of any script, digits, _ and dots
    TOKEN_NAME,      // with its quotes
    TOKEN_SIGN,      // an operator, a bracket or a comma
    TOKEN_OPEN_NAME, // a quote with no partner
    TOKEN_STRAY,     // a character that starts no token
} TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *start;
    size_t length;
    double number;
} Token;

// The first token of `text`, after any white space.
Token hfsm_token_read(const char *text);

bool hfsm_token_is(Token token, const char *text);

// The length of the name that starts here: a word, up to any dot.
size_t hfsm_name_length(const char *text);

// Whether the text can name a variable: it is one word, with no dot.
bool hfsm_text_is_word(const char *text);

#endif
