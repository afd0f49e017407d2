// Building and measuring UTF-8 text.
#ifndef VG_TEXT_H
#define VG_TEXT_H

#include "engine/base/arena.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __GNUC__
#define VG_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define VG_PRINTF(format_at, first_at)
#endif

// printf into an arena.
char *vg_text_format(VgArena *arena, const char *format, ...) VG_PRINTF(2, 3);
char *vg_text_vformat(VgArena *arena, const char *format, va_list arguments) VG_PRINTF(2, 0);

// Appends to the text in `buffer`. What does not fit is cut off between two characters.
void vg_text_append(char *buffer, size_t size, const char *format, ...) VG_PRINTF(3, 4);

// The character at `*cursor`, which moves past it. A stray byte reads as U+FFFD.
uint32_t vg_text_next(const char **cursor);

// How many characters the first `length` bytes hold.
uint32_t vg_text_characters(const char *text, size_t length);

// How many of a terminal's columns they take: two for each of Chinese, Japanese and Korean.
size_t vg_text_width(const char *text, size_t length);

// Whether the text holds a control character, which a terminal would obey.
bool vg_text_has_control(const char *text);

// Makes a text one harmless line, in place: a control character becomes a space, and a byte that is
// not UTF-8 a question mark.
void vg_text_flatten(char *text);

// What to type instead of a character that input methods and word processors put in place of
// ASCII: "," for a full-width comma, " " for a no-break space, a straight quote for a curly
// one. 0 for any other character.
char vg_text_plain_twin(uint32_t character);

// Says, for an error message, that the character at `text` does not belong there, and what to
// type instead.
const char *vg_text_explain_stray(VgArena *arena, const char *text);

// Finds the likeliest meaning of a mistyped word: set `word`, then offer each candidate.
typedef struct VgGuess {
    const char *word;
    const char *best; // NULL while nothing is close
    size_t distance;
} VgGuess;

void vg_guess_offer(VgGuess *guess, const char *candidate);
VgGuess vg_guess_among(const char *word, const char *const *candidates, size_t count);

#endif
