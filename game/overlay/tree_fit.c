#include "game/overlay/tree_fit.h"

typedef struct Fit {
    const HfsmStateOutline *states;
    const uint32_t *active_until;
    const uint8_t *folds;
    HfsmId root;
    bool *shown;  // by state
    bool *tried;  // by state: its children were offered rows
    size_t count; // of those shown
    size_t room;
} Fit;

static bool state_is_listed(const HfsmStateOutline *state) {
    return state->type != HFSM_HISTORY;
}

size_t tree_size(const HfsmOutline *outline, size_t layer) {
    const HfsmId root = outline->layers[layer];
    size_t size = 0;
    for (HfsmId state = root; state < outline->states[root].end; state++) {
        size += state_is_listed(&outline->states[state]);
    }
    return size;
}

static bool fit_is_active(const Fit *fit, HfsmId state) {
    return fit->active_until[state] == fit->active_until[fit->root];
}

static bool fit_hides(const Fit *fit, HfsmId state) {
    return !fit->shown[state] && state_is_listed(&fit->states[state]);
}

static void fit_show(Fit *fit, HfsmId state) {
    fit->shown[state] = true;
    fit->count++;
}

static size_t fit_hidden_children(const Fit *fit, HfsmId parent) {
    size_t hidden = 0;
    for (HfsmId child = parent + 1; child < fit->states[parent].end;
         child = fit->states[child].end) {
        hidden += fit_hides(fit, child);
    }
    return hidden;
}

// Ties go to the earlier in the file.
static HfsmId fit_later(const Fit *fit, HfsmId best, HfsmId state) {
    return best == HFSM_NONE || fit->active_until[state] > fit->active_until[best] ? state : best;
}

static HfsmId fit_next_parent(const Fit *fit) {
    HfsmId best = HFSM_NONE;
    for (HfsmId state = fit->root; state < fit->states[fit->root].end;) {
        if (fit->shown[state] && !fit->tried[state] && fit->states[state].end > state + 1) {
            best = fit_later(fit, best, state);
        }
        state = fit->shown[state] ? (HfsmId)(state + 1) : fit->states[state].end;
    }
    return best;
}

static void fit_show_latest_child(Fit *fit, HfsmId parent) {
    HfsmId best = HFSM_NONE;
    for (HfsmId child = parent + 1; child < fit->states[parent].end;
         child = fit->states[child].end) {
        best = fit_hides(fit, child) ? fit_later(fit, best, child) : best;
    }
    fit_show(fit, best);
}

// An inactive parent opens wholly or not at all; an active one shows as many children as it can.
static void fit_open(Fit *fit, HfsmId parent) {
    fit->tried[parent] = true;
    if (fit->folds[parent] == FOLD_SHUT) {
        return;
    }
    if (fit->count + fit_hidden_children(fit, parent) > fit->room) {
        while (fit_is_active(fit, parent) && fit->count < fit->room) {
            fit_show_latest_child(fit, parent);
        }
        return;
    }
    for (HfsmId child = parent + 1; child < fit->states[parent].end;
         child = fit->states[child].end) {
        if (fit_hides(fit, child)) {
            fit_show(fit, child);
        }
    }
}

static bool fit_shows_any(const Fit *fit, HfsmId first, HfsmId end) {
    HfsmId state = first;
    while (state < end && !fit->shown[state]) {
        state = fit->states[state].end;
    }
    return state < end;
}

static TreeRow fit_row(const Fit *fit, HfsmId id) {
    const HfsmStateOutline *state = &fit->states[id];
    return (TreeRow){
        .state = id,
        .hidden = fit_hidden_children(fit, id),
        .open = fit_shows_any(fit, id + 1, state->end),
        .last = id == fit->root || !fit_shows_any(fit, state->end, fit->states[state->parent].end),
    };
}

// Shows a state and its ancestors.
static void fit_show_path(Fit *fit, HfsmId state) {
    for (; !fit->shown[state]; state = fit->states[state].parent) {
        fit_show(fit, state);
    }
}

TreeRows tree_fit(VgArena *arena, const TreeDef *def, size_t layer, size_t room) {
    const HfsmOutline *outline = def->outline;
    Fit fit = {outline->states, def->active_until, def->folds, outline->layers[layer],
               .room = room};
    const HfsmId end = fit.states[fit.root].end;
    const bool whole = room >= tree_size(outline, layer);
    const bool ever_ran = fit.active_until[fit.root] > 0;
    fit.shown = VG_NEW(arena, bool, end);
    fit.tried = VG_NEW(arena, bool, end);
    fit_show(&fit, fit.root);
    for (HfsmId state = fit.root + 1; state < end; state++) {
        const HfsmId parent = fit.states[state].parent;
        const bool open = fit.shown[parent] && fit.folds[parent] != FOLD_SHUT &&
                          (whole || fit.folds[parent] == FOLD_OPEN);
        if (fit_hides(&fit, state) && (open || (ever_ran && fit_is_active(&fit, state)))) {
            fit_show(&fit, state);
        }
    }
    while (!whole && fit.count < room && fit_next_parent(&fit) != HFSM_NONE) {
        fit_open(&fit, fit_next_parent(&fit));
    }
    if (def->selected > fit.root && def->selected < end && fit_hides(&fit, def->selected)) {
        fit_show_path(&fit, def->selected);
    }
    TreeRows rows = {0};
    for (HfsmId state = fit.root; state < end; state++) {
        if (fit.shown[state]) {
            VG_PUSH(arena, rows, fit_row(&fit, state));
        }
    }
    return rows;
}
