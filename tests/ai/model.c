#include "tests/ai/model.h"

#include "engine/base/hash.h"

#include <string.h>

const char *const MODEL_EVENTS[] = {"noise", "hit.light",  "hit",  "hit.heavy",
                                    "hitch", "sight.lost", "died", "sight"};
const char *const MODEL_VARIABLES[] = {"a", "乙", "n"};

size_t dice_roll(uint64_t *dice, size_t count) {
    *dice = vg_hash_mix(*dice, 0);
    return (size_t)(*dice % count);
}

bool event_matches(const char *pattern, const char *name) {
    const size_t length = strlen(pattern);
    const bool begins = strncmp(pattern, name, length) == 0;
    return strcmp(pattern, "*") == 0 || (begins && (name[length] == '\0' || name[length] == '.'));
}

bool state_inside(const State *state, const State *outer) {
    return state->parent && (state->parent == outer || state_inside(state->parent, outer));
}

bool state_is_tree(const State *state) {
    return state->type == HFSM_SEQUENCE || state->type == HFSM_SELECTOR ||
           state->type == HFSM_UTILITY;
}

const State *state_initial(const State *state) {
    const State *initial = state->initial;
    for (size_t i = 0; !initial && i < state->children.count; i++) {
        if (state->children.items[i]->type != HFSM_HISTORY) {
            initial = state->children.items[i];
        }
    }
    return initial;
}

const Rule *state_timer(const State *state) {
    for (size_t i = 0; i < state->rules.count; i++) {
        const Rule *rule = &state->rules.items[i];
        if (rule->after && rule->target) {
            return rule;
        }
    }
    return NULL;
}

bool state_is_timed(const State *state) {
    return state->duration || state_timer(state);
}
