// Names whose parts are joined by dots: states' paths, and events.
#ifndef FRAME_DOTTED_H
#define FRAME_DOTTED_H

#include <stdbool.h>
#include <string.h>

// "combat.Hurt.Light" ends in "Hurt.Light", but not in "ight".
static inline bool dotted_ends(const char *name, const char *end) {
    if (strlen(end) > strlen(name)) {
        return false;
    }
    const size_t start = strlen(name) - strlen(end);
    return strcmp(name + start, end) == 0 && (start == 0 || name[start - 1] == '.');
}

// "hit.light" starts with "hit", but "hitch" does not.
static inline bool dotted_starts(const char *name, const char *start) {
    const size_t length = strlen(start);
    return strncmp(name, start, length) == 0 && (name[length] == '\0' || name[length] == '.');
}

#endif
