#include "game/check/mentions.h"

#include "engine/base/search.h"

#include <string.h>

// What follows `token` and the spaces before it, or NULL if something else comes first.
static const char *token_skip(const char *text, const char *token) {
    if (!text) {
        return NULL;
    }
    text += strspn(text, " \t\r\n");
    return strncmp(text, token, strlen(token)) == 0 ? text + strlen(token) : NULL;
}

const char *call_subject(VgArena *arena, const char *text, const char *verb) {
    const char *subject = token_skip(token_skip(token_skip(text, verb), "("), "'");
    return subject ? vg_arena_slice(arena, subject, strcspn(subject, "'")) : NULL;
}

void subjects_gather(VgArena *arena, const VgJson *value, const char *verb, VgNames *subjects) {
    if (!value) {
        return;
    }
    const char *subject =
        value->type == VG_JSON_STRING ? call_subject(arena, value->string, verb) : NULL;
    if (subject) {
        vg_names_add(subjects, arena, subject);
    }
    for (uint32_t i = 0; i < value->count; i++) {
        subjects_gather(arena, &value->items[i], verb, subjects);
    }
}

bool word_mentioned(const VgJson *value, const char *word) {
    bool found = value->type == VG_JSON_STRING && vg_word_occurs(value->string, word);
    for (uint32_t i = 0; i < value->count && !found; i++) {
        found = word_mentioned(&value->items[i], word);
    }
    return found;
}
