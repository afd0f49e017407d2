// Finds the state that a name or a dotted path means, as seen from another state.
#include "ai/compile.h"

#include <string.h>

// The states that a reference might mean, within one subtree.
typedef struct Search {
    const char *text;
    VgPlace place;
    HfsmId from;
    HfsmId first; // of the subtree's ids
    HfsmId end;
} Search;

static size_t segment_count(const char *path) {
    size_t count = 1;
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.')) {
        count++;
    }
    return count;
}

static bool search_covers(const Search *search, HfsmId id) {
    return id >= search->first && id < search->end;
}

// The match that hangs from `from`, or else from its nearest ancestor.
static HfsmId nearest_find(const HfsmChart *chart, const Search *search, StateSet matches) {
    const size_t segments = segment_count(search->text);
    HfsmId nearest = HFSM_NONE;
    for (size_t i = 0; i < matches.count; i++) {
        const State *match = &chart->states[matches.items[i]];
        if (search_covers(search, matches.items[i]) && match->depth >= segments &&
            state_within(chart, search->from, match->path[match->depth - segments]) &&
            (nearest == HFSM_NONE || match->depth > chart->states[nearest].depth)) {
            nearest = matches.items[i];
        }
    }
    return nearest;
}

static void unknown_report(Compiler *compiler, const Search *search) {
    const HfsmStateOutline *states = compiler->outlines.items;
    VgGuess guess = {.word = search->text};
    const size_t segments = segment_count(search->text);
    const bool guesses =
        vg_diagnostics_may_guess(compiler->diagnostics, search->end - search->first);
    const HfsmId end = guesses ? search->end : search->first;
    for (HfsmId id = search->first; id < end; id++) {
        const char *path_end = states[id].path;
        for (size_t depth = segments; depth <= states[id].depth; depth++) {
            path_end = strchr(path_end, '.') + 1;
        }
        vg_guess_offer(&guess, path_end);
    }
    for (HfsmId id = search->from; id != HFSM_NONE; id = states[id].parent) {
        const State *state = &compiler->chart->states[id];
        for (size_t i = 0; i < state->exits.count && state->exits.items[i].name; i++) {
            vg_guess_offer(&guess, state->exits.items[i].name);
        }
    }
    vg_diagnostics_unknown(compiler->diagnostics, VG_UNKNOWN_NAME, search->place, "state", guess,
                           "add it, or name one that exists");
}

static void outside_report(Compiler *compiler, const Search *search, HfsmId found) {
    const HfsmStateOutline *states = compiler->outlines.items;
    if (states[found].layer != states[search->from].layer) {
        vg_diagnostics_add(compiler->diagnostics, VG_UNKNOWN_NAME, search->place,
                           "\"%s\" is in another layer (%s), and a layer changes only itself; "
                           "send() an event, or let that layer read a tag",
                           search->text, states[found].path);
    } else {
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, search->place,
                           "\"%s\" is not inside %s; name one of its descendants", search->text,
                           states[search->from].name);
    }
}

static HfsmId only_find(Compiler *compiler, const Search *search, StateSet matches) {
    const HfsmStateOutline *states = compiler->outlines.items;
    HfsmId only = HFSM_NONE;
    for (size_t i = 0; i < matches.count; i++) {
        if (!search_covers(search, matches.items[i])) {
            continue;
        }
        if (only != HFSM_NONE) {
            vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, search->place,
                               "\"%s\" is ambiguous: it could be %s or %s; write more of the path",
                               search->text, states[only].path, states[matches.items[i]].path);
            return HFSM_NONE;
        }
        only = matches.items[i];
    }
    if (only == HFSM_NONE && matches.count > 0) {
        outside_report(compiler, search, matches.items[0]);
    } else if (only == HFSM_NONE) {
        unknown_report(compiler, search);
    }
    return only;
}

// A named exit counts as if it were among its state's children, after the real ones.
static const Exit *exit_find(const HfsmChart *chart, const Search *search, HfsmId nearest) {
    const State *states = chart->states;
    for (HfsmId id = search->from; id != HFSM_NONE; id = states[id].parent) {
        if (nearest != HFSM_NONE && nearest != id && state_within(chart, nearest, id)) {
            return NULL;
        }
        for (size_t i = 0; i < states[id].exits.count; i++) {
            const Exit *exit = &states[id].exits.items[i];
            if (exit->name && strcmp(exit->name, search->text) == 0) {
                return exit;
            }
        }
    }
    return NULL;
}

static HfsmId text_find(Compiler *compiler, const Search *search) {
    const StateSet by_id = hfsm_index_find(&compiler->by_id, search->text);
    if (by_id.count > 0) {
        return only_find(compiler, search, by_id);
    }
    const StateSet matches = hfsm_index_find(&compiler->chart->by_path_end, search->text);
    const HfsmId nearest = nearest_find(compiler->chart, search, matches);
    const Exit *exit = exit_find(compiler->chart, search, nearest);
    if (exit) {
        return exit->state;
    }
    return nearest != HFSM_NONE ? nearest : only_find(compiler, search, matches);
}

static HfsmId state_find(Compiler *compiler, const VgJson *value, Search search) {
    search.text = hfsm_reference_read(compiler, value);
    search.place = value->place;
    const HfsmId found = search.text ? text_find(compiler, &search) : HFSM_NONE;
    compiler->links_broken |= found == HFSM_NONE;
    return found;
}

HfsmId hfsm_target_find(Compiler *compiler, HfsmId source, const VgJson *value) {
    const State *states = compiler->chart->states;
    const HfsmId root = states[source].path[0];
    return state_find(compiler, value,
                      (Search){.from = source, .first = root, .end = states[root].end});
}

HfsmId hfsm_descendant_find(Compiler *compiler, HfsmId parent, const VgJson *value) {
    const State *states = compiler->chart->states;
    const Search search = {
        .from = parent, .first = (HfsmId)(parent + 1), .end = states[parent].end};
    const HfsmId found = state_find(compiler, value, search);
    if (found != HFSM_NONE && states[found].type == HFSM_HISTORY) {
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, value->place,
                           "\"%s\" names the history node %s; name an ordinary state", value->key,
                           compiler->outlines.items[found].name);
        return HFSM_NONE;
    }
    return found;
}
