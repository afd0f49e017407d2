#include "engine/base/text.h"

#include <stdio.h>
#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD, GUESS_LENGTH_LIMIT = 48 };

static bool byte_continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

char *vg_text_vformat(VgArena *arena, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    const int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    const size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = VG_NEW(arena, char, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *vg_text_format(VgArena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = vg_text_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

void vg_text_append(char *buffer, size_t size, const char *format, ...) {
    const size_t start = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(buffer + start, size - start, format, arguments);
    va_end(arguments);
    if (length < 0 || start + (size_t)length < size) {
        return;
    }
    // The last character may have lost its tail, so it goes unless it is a single byte.
    size_t end = size - 1;
    while (end > start && byte_continues(buffer[end - 1])) {
        end--;
    }
    if (end > start && (unsigned char)buffer[end - 1] >= 0xC0) {
        end--;
    }
    buffer[end] = '\0';
}

uint32_t vg_text_next(const char **cursor) {
    const unsigned char lead = (unsigned char)*(*cursor)++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC0) {
        return REPLACEMENT_CHARACTER;
    }
    const unsigned tail = 1U + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x3FU >> tail);
    for (unsigned i = 0; i < tail; i++) {
        if (!byte_continues(**cursor)) {
            return REPLACEMENT_CHARACTER;
        }
        character = character << 6 | ((unsigned char)*(*cursor)++ & 0x3FU);
    }
    return character;
}

uint32_t vg_text_characters(const char *text, size_t length) {
    uint32_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += !byte_continues(text[i]);
    }
    return count;
}

// wcwidth would need the process's locale, which is the host's to set.
static bool character_is_wide(uint32_t character) {
    static const uint32_t ranges[][2] = {
        {0x1100, 0x115F}, {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3}, {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F}, {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}, {0x1F300, 0x3FFFD},
    };
    for (size_t i = 0; i < VG_COUNT(ranges); i++) {
        if (character >= ranges[i][0] && character <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}

size_t vg_text_width(const char *text, size_t length) {
    size_t width = 0;
    for (const char *end = text + length; text < end;) {
        width += character_is_wide(vg_text_next(&text)) ? 2 : 1;
    }
    return width;
}

static bool character_is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

bool vg_text_has_control(const char *text) {
    while (*text) {
        if (character_is_control(vg_text_next(&text))) {
            return true;
        }
    }
    return false;
}

void vg_text_flatten(char *text) {
    for (const char *next = text; *next;) {
        const char *start = next;
        const uint32_t character = vg_text_next(&next);
        const size_t length = (size_t)(next - start);
        if (character_is_control(character)) {
            *text++ = ' ';
        } else if (character == REPLACEMENT_CHARACTER && length < 3) {
            *text++ = '?';
        } else {
            text = (char *)memmove(text, start, length) + length;
        }
    }
    *text = '\0';
}

char vg_text_plain_twin(uint32_t character) {
    static const struct {
        uint32_t first, last;
        char twin;
    } twins[] = {
        {0x00A0, 0x00A0, ' '},  {0x00D7, 0x00D7, '*'}, {0x2000, 0x200B, ' '}, {0x2010, 0x2015, '-'},
        {0x2018, 0x2019, '\''}, {0x201C, 0x201D, '"'}, {0x202F, 0x202F, ' '}, {0x2212, 0x2212, '-'},
        {0x3000, 0x3000, ' '},  {0x3001, 0x3001, ','}, {0x3002, 0x3002, '.'}, {0x300A, 0x300A, '<'},
        {0x300B, 0x300B, '>'},  {0x300C, 0x300F, '"'}, {0x3010, 0x3010, '['}, {0x3011, 0x3011, ']'},
        {0xFEFF, 0xFEFF, ' '},
    };
    const bool full_width = character >= 0xFF01 && character <= 0xFF5E;
    if (full_width) {
        return (char)(character - 0xFF01 + '!');
    }
    for (size_t i = 0; i < VG_COUNT(twins); i++) {
        if (character >= twins[i].first && character <= twins[i].last) {
            return twins[i].twin;
        }
    }
    return 0;
}

const char *vg_text_explain_stray(VgArena *arena, const char *text) {
    const char *end = text;
    const uint32_t character = vg_text_next(&end);
    const int length = (int)(end - text);
    const char twin = vg_text_plain_twin(character);
    if (character_is_control(character)) {
        return vg_text_format(arena, "a control character (U+%04X) is here; delete it", character);
    }
    if (twin == ' ') {
        return vg_text_format(arena,
                              "a full-width, no-break or invisible space (U+%04X) is here; "
                              "type a plain space instead",
                              character);
    }
    if (twin) {
        const bool curly = character >= 0x2018 && character <= 0x201D;
        const char *kind = character >= 0x3000 ? "full-width character" : "typographic sign";
        return vg_text_format(arena, "%.*s (U+%04X) is a %s; type %c instead", length, text,
                              character, curly ? "curly quote" : kind, twin);
    }
    return vg_text_format(arena, "%.*s does not belong here", length, text);
}

// A word as characters, so that a slip in Chinese counts as one, and not as three bytes.
typedef struct Letters {
    uint32_t at[GUESS_LENGTH_LIMIT];
    size_t count;
} Letters;

// False if the word is too long.
static bool letters_read(Letters *letters, const char *text) {
    for (letters->count = 0; *text && letters->count < GUESS_LENGTH_LIMIT; letters->count++) {
        const uint32_t character = vg_text_next(&text);
        const bool capital = character >= 'A' && character <= 'Z';
        letters->at[letters->count] = capital ? character - 'A' + 'a' : character;
    }
    return !*text;
}

static size_t size_min(size_t a, size_t b) {
    return a < b ? a : b;
}

// Counts insertions, deletions, changes and swaps of neighbours. Case is free.
static size_t edit_distance(const Letters *a, const Letters *b) {
    unsigned char cost[GUESS_LENGTH_LIMIT + 1][GUESS_LENGTH_LIMIT + 1];
    for (size_t i = 0; i <= a->count; i++) {
        for (size_t j = 0; j <= b->count; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = size_min(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = size_min(best, cost[i - 1][j - 1] + (size_t)(a->at[i - 1] != b->at[j - 1]));
            }
            if (i > 1 && j > 1 && a->at[i - 1] == b->at[j - 2] && a->at[i - 2] == b->at[j - 1]) {
                best = size_min(best, cost[i - 2][j - 2] + 1U);
            }
            cost[i][j] = (unsigned char)best;
        }
    }
    return cost[a->count][b->count];
}

void vg_guess_offer(VgGuess *guess, const char *candidate) {
    Letters word;
    Letters other;
    if (!letters_read(&word, guess->word) || !letters_read(&other, candidate)) {
        return;
    }
    const size_t longer = word.count > other.count ? word.count : other.count;
    const size_t distance = edit_distance(&word, &other);
    const size_t shared_bytes = size_min(strlen(guess->word), strlen(candidate));
    const bool extends = shared_bytes >= 3 && strncmp(guess->word, candidate, shared_bytes) == 0;
    const bool close = extends || (distance < longer && distance <= (longer + 2) / 3);
    if (close && (!guess->best || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

VgGuess vg_guess_among(const char *word, const char *const *candidates, size_t count) {
    VgGuess guess = {.word = word};
    for (size_t i = 0; i < count; i++) {
        vg_guess_offer(&guess, candidates[i]);
    }
    return guess;
}
