#include "ai/lex.h"

#include "ai/expr.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SYMBOL = 0x2000, LAST_SYMBOL = 0x2BFF, EXPONENT_LIMIT = 99999 };

static const char DIGITS[] = "0123456789";

static bool byte_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool character_is_letter(uint32_t character) {
    if (character < 0x80) {
        const uint32_t lower = character | 0x20;
        return character == '_' || (lower >= 'a' && lower <= 'z');
    }
    const bool symbol = character >= FIRST_SYMBOL && character <= LAST_SYMBOL;
    return character > 0xA0 && !symbol && !vg_text_plain_twin(character);
}

static size_t word_length(const char *start) {
    const char *end = start;
    for (const char *next = end; *next; end = next) {
        const bool inner = end > start && (byte_is_digit(*end) || *end == '.');
        if (!character_is_letter(vg_text_next(&next)) && !inner) {
            break;
        }
    }
    return (size_t)(end - start);
}

// strtod wants the host's locale's decimal sign, so it is given "125e-1" in place of "12.5".
static Token number_read(const char *start) {
    const int whole = (int)strspn(start, DIGITS);
    const char *fraction = start + whole + (start[whole] == '.');
    const int places = (int)strspn(fraction, DIGITS);
    const char *end = fraction + places;
    long exponent = 0;
    if ((*end == 'e' || *end == 'E') && byte_is_digit(end[1 + (end[1] == '-' || end[1] == '+')])) {
        char *after = NULL;
        exponent = strtol(end + 1, &after, 10);
        exponent = exponent < -EXPONENT_LIMIT ? -EXPONENT_LIMIT : exponent;
        end = after;
    }
    char plain[EXPR_LENGTH_LIMIT + 32] = "";
    vg_text_append(plain, sizeof plain, "%.*s%.*se%ld", whole, start, places, fraction,
                   exponent - places);
    return (Token){TOKEN_NUMBER, start, (size_t)(end - start), strtod(plain, NULL)};
}

static size_t sign_length(const char *start) {
    static const char *const pairs[] = {"<=", ">=", "==", "!=", "&&", "||"};
    for (size_t i = 0; i < VG_COUNT(pairs); i++) {
        if (strncmp(start, pairs[i], 2) == 0) {
            return 2;
        }
    }
    return strchr("!-*/%+<>?:(),=", *start) ? 1 : 0;
}

Token hfsm_token_read(const char *text) {
    const char *start = text + strspn(text, " \t\r\n");
    if (*start == '\0') {
        return (Token){.kind = TOKEN_END, .start = start};
    }
    if (byte_is_digit(*start) || (*start == '.' && byte_is_digit(start[1]))) {
        return number_read(start);
    }
    if (*start == '\'') {
        const char *close = strchr(start + 1, '\'');
        return close ? (Token){TOKEN_NAME, start, (size_t)(close + 1 - start), 0}
                     : (Token){TOKEN_OPEN_NAME, start, 1, 0};
    }
    if (word_length(start) > 0) {
        return (Token){TOKEN_WORD, start, word_length(start), 0};
    }
    const size_t length = sign_length(start);
    return (Token){length > 0 ? TOKEN_SIGN : TOKEN_STRAY, start, length, 0};
}

bool hfsm_token_is(Token token, const char *text) {
    return token.length == strlen(text) && strncmp(token.start, text, token.length) == 0;
}

size_t hfsm_name_length(const char *text) {
    const size_t length = word_length(text);
    const char *dot = memchr(text, '.', length);
    return dot ? (size_t)(dot - text) : length;
}

bool hfsm_text_is_word(const char *text) {
    return *text && text[hfsm_name_length(text)] == '\0';
}
