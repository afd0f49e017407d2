#include "engine/base/search.h"

#include <ctype.h>
#include <string.h>

const char *vg_line_next(const char *text) {
    const char *end = text + strcspn(text, "\r\n");
    if (end[0] == '\r' && end[1] == '\n') {
        return end + 2;
    }
    return *end ? end + 1 : end;
}

const char *vg_line_find(const char *text, uint32_t line) {
    for (; line > 1 && *text; line--) {
        text = vg_line_next(text);
    }
    return text;
}

static bool byte_is_in_name(char byte) {
    return (unsigned char)byte >= 0x80 || isalnum((unsigned char)byte) || byte == '_';
}

bool vg_word_occurs(const char *text, const char *word) {
    for (const char *at = strstr(text, word); at && *at; at = strstr(at + 1, word)) {
        if ((at == text || !byte_is_in_name(at[-1])) && !byte_is_in_name(at[strlen(word)])) {
            return true;
        }
    }
    return false;
}
