// The naive interpreter's sequences, selectors and utilities.
#include "tests/ai/naive.h"

const State *naive_child(const Naive *naive, const State *state) {
    for (size_t i = 0; i < state->children.count; i++) {
        if (naive->states[state->children.items[i]->id].active) {
            return state->children.items[i];
        }
    }
    return NULL;
}

static const State *sibling_after(const State *state) {
    for (size_t i = 0; i + 1 < state->parent->children.count; i++) {
        if (state->parent->children.items[i] == state) {
            return state->parent->children.items[i + 1];
        }
    }
    return NULL;
}

// ---- Who may be entered. With `limited` false, limits on repeats are left aside.

static bool is_open(Naive *naive, const State *state, bool limited);

static const State *best_child(Naive *naive, const State *utility, bool limited) {
    const State *best = NULL;
    double best_score = 0;
    for (const State *child = utility->children.items[0]; child; child = sibling_after(child)) {
        const bool repeated = limited && utility->repeats > 0 &&
                              naive->last_pick[utility->id] == child &&
                              naive->streak[utility->id] >= utility->repeats;
        const double score = child->score ? naive_value(naive, child->score, child, NULL) : 1;
        naive->seen[SEEN_REPEAT_REFUSED] += repeated;
        if (!repeated && is_open(naive, child, limited) && score > best_score) {
            best = child;
            best_score = score;
        }
    }
    return best;
}

// The first that is open, of `child` and its later siblings.
static const State *first_open(Naive *naive, const State *child, bool limited) {
    while (child && !is_open(naive, child, limited)) {
        child = sibling_after(child);
    }
    return child;
}

static const State *first_pick(Naive *naive, const State *tree, bool limited) {
    const State *first = tree->children.items[0];
    if (tree->type == HFSM_SEQUENCE) {
        return is_open(naive, first, limited) ? first : NULL;
    }
    return tree->type == HFSM_SELECTOR ? first_open(naive, first, limited)
                                       : best_child(naive, tree, limited);
}

static bool is_open(Naive *naive, const State *state, bool limited) {
    return naive_holds(naive, state->entry_guard, state, NULL) &&
           (!state_is_tree(state) || first_pick(naive, state, limited));
}

bool naive_open(Naive *naive, const State *state) {
    return is_open(naive, state, true);
}

// ---- Picking

// A reactive selector's first child that is open and is not passed over.
static const State *reactive_pick(Naive *naive, const State *selector) {
    for (const State *child = selector->children.items[0]; child; child = sibling_after(child)) {
        const bool active = naive->states[child->id].active;
        const bool failed =
            naive->failed[child->id] || (active && naive_outcome(naive, child) == HFSM_FAILURE);
        if (is_open(naive, child, !active)) {
            naive->seen[SEEN_PASSED_OVER] += failed;
            if (!failed) {
                return child;
            }
        }
    }
    return NULL;
}

const State *naive_choose(Naive *naive, const State *tree) {
    const State *pick = tree->reactive ? reactive_pick(naive, tree) : first_pick(naive, tree, true);
    naive->seen[pick ? SEEN_SELECTED : SEEN_STOOD_ALONE]++;
    if (pick && tree->type == HFSM_UTILITY) {
        naive->seen[SEEN_SCORED]++;
        naive->streak[tree->id] =
            naive->last_pick[tree->id] == pick ? naive->streak[tree->id] + 1 : 1;
        naive->last_pick[tree->id] = pick;
    }
    return pick;
}

// Who takes over from a child that has ended so, or NULL.
static const State *successor(Naive *naive, const State *child, HfsmOutcome outcome) {
    const State *tree = child->parent;
    const State *next = sibling_after(child);
    if (tree->type == HFSM_SEQUENCE && outcome == HFSM_SUCCESS) {
        return next && naive_open(naive, next) ? next : NULL;
    }
    if (tree->type == HFSM_SELECTOR && outcome == HFSM_FAILURE) {
        return tree->reactive ? reactive_pick(naive, tree) : first_open(naive, next, true);
    }
    return NULL;
}

const State *naive_step_find(Naive *naive, const State *tree) {
    const State *active = naive_child(naive, tree);
    if (!tree->reactive) {
        return active ? successor(naive, active, naive_outcome(naive, active)) : NULL;
    }
    for (const State *child = tree->children.items[0]; child; child = sibling_after(child)) {
        if (naive->failed[child->id] && !is_open(naive, child, child != active)) {
            naive->seen[SEEN_FORGIVEN]++;
            naive->failed[child->id] = false;
        }
    }
    const State *pick = reactive_pick(naive, tree);
    if (pick == active) {
        return NULL;
    }
    return pick ? pick : tree;
}

void naive_step_note(Naive *naive, const Rule *step) {
    const State *tree = step->source;
    const State *child = naive_child(naive, tree);
    if (!tree->reactive) {
        naive->seen[tree->type == HFSM_SEQUENCE ? SEEN_STEPPED : SEEN_FELL_BACK]++;
        return;
    }
    naive->seen[step->target == tree ? SEEN_GAVE_UP : SEEN_RESELECTED]++;
    if (child && naive_outcome(naive, child) == HFSM_FAILURE) {
        naive->failed[child->id] = true;
    }
}

// ---- Outcomes

static HfsmOutcome tree_outcome(Naive *naive, const State *tree) {
    const State *child = naive_child(naive, tree);
    if (!child) {
        return naive->in_transit ? HFSM_RUNNING : HFSM_FAILURE;
    }
    const HfsmOutcome outcome = naive_outcome(naive, child);
    if (successor(naive, child, outcome)) {
        return HFSM_RUNNING;
    }
    const bool stuck =
        tree->type == HFSM_SEQUENCE && outcome == HFSM_SUCCESS && sibling_after(child);
    return stuck ? HFSM_FAILURE : outcome;
}

HfsmOutcome naive_outcome(Naive *naive, const State *state) {
    const Standing *standing = &naive->states[state->id];
    if (state->fails && naive_holds(naive, state->fails, state, NULL)) {
        return HFSM_FAILURE;
    }
    if (state->duration && standing->clock >= standing->duration) {
        naive->seen[SEEN_LASTED]++;
        return HFSM_SUCCESS;
    }
    if (state->type == HFSM_FINAL ||
        (state->succeeds && naive_holds(naive, state->succeeds, state, NULL))) {
        return HFSM_SUCCESS;
    }
    if (state_is_tree(state)) {
        return tree_outcome(naive, state);
    }
    const State *child = naive_child(naive, state);
    return child && child->type == HFSM_FINAL ? naive_outcome(naive, child) : HFSM_RUNNING;
}
