// What a symptom is called, and which are the same.
#include "game/playtest/symptoms.h"

#include "game/playtest/thresholds.h"

#include <string.h>

const char *const AILMENT_CODES[AILMENT_COUNT] = {
    [AILMENT_STUCK] = "stuck",
    [AILMENT_AGAINST_WALL] = "against-wall",
    [AILMENT_FLICKER] = "flicker",
    [AILMENT_STUN_LOCK] = "stun-lock",
    [AILMENT_TOKEN_KEPT] = "token-kept",
    [AILMENT_LOOP] = "loop",
    [AILMENT_INSIDE_WALL] = "inside-wall",
};

int symptom_compare(const Symptom *a, const Symptom *b) {
    if (a->ailment != b->ailment) {
        return (int)a->ailment - (int)b->ailment;
    }
    const int by_file = strcmp(a->kind->outline->files.items[0], b->kind->outline->files.items[0]);
    if (by_file != 0) {
        return by_file;
    }
    return a->state != b->state ? a->state - b->state : a->other - b->other;
}

VgPlace symptom_place(const Symptom *symptom) {
    return symptom->kind->outline->states[symptom->state].place;
}

HfsmText symptom_text(const Symptom *symptom) {
    const HfsmStateOutline *states = symptom->kind->outline->states;
    const char *path = states[symptom->state].path;
    const char *other = symptom->other == HFSM_NONE ? "itself" : states[symptom->other].path;
    const double seconds = (symptom->tick - symptom->since) / (double)HFSM_TICKS_PER_SECOND;
    HfsmText words = {""};
    char *text = words.text;
    const size_t size = sizeof words.text;
    vg_text_append(text, size, "%s #%u ", symptom->kind->name, symptom->actor);
    switch (symptom->ailment) {
    case AILMENT_STUCK:
        vg_text_append(text, size, "has not left %s for %.1f s", path, seconds);
        break;
    case AILMENT_AGAINST_WALL:
        vg_text_append(text, size, "has pushed against a wall for %.1f s, in %s", seconds, path);
        break;
    case AILMENT_FLICKER:
        vg_text_append(text, size, "flickers between %s and %s, %d times in %.1f s", path, other,
                       FLICKER_ENTRIES, seconds);
        break;
    case AILMENT_STUN_LOCK:
        vg_text_append(text, size, "has been kept stunned in %s for %.1f s", path, seconds);
        break;
    case AILMENT_TOKEN_KEPT:
        vg_text_append(text, size, "has held a token for %.1f s, in %s", seconds, path);
        break;
    case AILMENT_LOOP:
        vg_text_append(text, size, "went round between %s and %s until it was cut short", path,
                       other);
        break;
    default:
        vg_text_append(text, size, "is inside a wall");
        break;
    }
    return words;
}
