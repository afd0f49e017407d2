// How the naive interpreter takes a transition: exits, history and entries.
#include "tests/ai/naive.h"

const State *naive_leaf(const Naive *naive, size_t layer) {
    const State *leaf = NULL;
    for (size_t i = 0; i < naive->model->states.count; i++) {
        const State *state = naive->model->states.items[i];
        if (state->layer == layer && naive->states[i].active) {
            leaf = state;
        }
    }
    return leaf;
}

// The child of `outer` that is `state`, or holds it.
static const State *child_toward(const State *outer, const State *state) {
    return state->parent == outer ? state : child_toward(outer, state->parent);
}

static void history_remember(Naive *naive, const State *parent, const State *leaf) {
    for (size_t i = 0; i < parent->children.count; i++) {
        const State *node = parent->children.items[i];
        if (node->type == HFSM_HISTORY) {
            naive->states[node->id].memory = node->deep ? leaf : child_toward(parent, leaf);
            naive->states[node->id].memory_tick = naive->tick;
        }
    }
}

void naive_ascend(Naive *naive, size_t layer, const State *outer, const HfsmEvent *event) {
    const State *leaf = naive_leaf(naive, layer);
    naive->in_transit = true;
    for (const State *state = leaf; state != outer; state = state->parent) {
        history_remember(naive, state, leaf);
        naive_act(naive, state->on_exit, state, event);
        naive_effects(naive, state, ENDED);
        naive->states[state->id].active = false;
    }
}

static void clock_put_back(Naive *naive, const State *state) {
    Standing *standing = &naive->states[state->id];
    const uint32_t duration = naive_length(naive, state);
    const uint32_t left = naive_ticks(state->resume_left);
    while (standing->clock > 0 && standing->clock + left > duration) {
        standing->clock--;
        naive->seen[SEEN_RESUME_CAPPED]++;
    }
}

static void state_enter(Naive *naive, const State *state, bool remembered, const HfsmEvent *event) {
    Standing *standing = &naive->states[state->id];
    const uint32_t clock = remembered && state->resume == CONTINUE ? standing->clock : 0;
    *standing = (Standing){.active = true, .clock = clock, .local = state->local};
    naive->seen[SEEN_RESUMED] += clock > 0;
    for (size_t i = 0; i < state->children.count; i++) {
        naive->failed[state->children.items[i]->id] = false;
    }
    naive_act(naive, state->on_enter, state, event);
    if (state->duration) {
        standing->duration = naive_ticks(naive_value(naive, state->duration, state, event));
    }
    for (size_t i = 0; i < state->rules.count; i++) {
        const Expression *after = state->rules.items[i].after;
        standing->due[i] = after ? naive_ticks(naive_value(naive, after, state, event)) : 0;
    }
    if (state->resume_left > 0) {
        clock_put_back(naive, state);
    }
    naive_effects(naive, state, BEGAN);
}

// Enters from below `outer` down to `target`, and no further.
static void path_enter(Naive *naive, const State *outer, const State *target, bool remembered,
                       const HfsmEvent *event) {
    if (target != outer) {
        path_enter(naive, outer, target->parent, remembered, event);
        state_enter(naive, target, remembered, event);
    }
}

void naive_descend(Naive *naive, const State *outer, const State *target, const HfsmEvent *event) {
    naive->in_transit = true;
    path_enter(naive, outer, target, false, event);
    const State *next = state_is_tree(target) ? naive_choose(naive, target) : state_initial(target);
    if (next) {
        naive_descend(naive, target, next, event);
    }
    naive->in_transit = false;
}

static bool path_is_open(Naive *naive, const State *outer, const State *target) {
    for (const State *state = target->parent; state != outer; state = state->parent) {
        if (!naive_holds(naive, state->entry_guard, state, NULL)) {
            return false;
        }
    }
    return naive_open(naive, target);
}

const State *naive_memory(const Naive *naive, const State *history) {
    const Standing *standing = &naive->states[history->id];
    const uint32_t age = naive->tick - standing->memory_tick;
    return history->expires > 0 && age >= naive_ticks(history->expires) ? NULL : standing->memory;
}

// The memory, if it may be returned to.
static const State *history_recall(Naive *naive, const State *history) {
    const State *memory = naive_memory(naive, history);
    if (!memory) {
        naive->seen[naive->states[history->id].memory ? SEEN_RECALL_EXPIRED : SEEN_RECALL_EMPTY]++;
        return NULL;
    }
    for (const State *state = memory; state != history->parent; state = state->parent) {
        if (state->resume == NEVER) {
            naive->seen[SEEN_RECALL_NEVER]++;
            return NULL;
        }
    }
    if (!path_is_open(naive, history->parent, memory)) {
        naive->seen[SEEN_RECALL_REQUIRES]++;
        return NULL;
    }
    naive->seen[memory->parent == history->parent ? SEEN_RECALLED_SHALLOW : SEEN_RECALLED_DEEP]++;
    return memory;
}

static void history_enter(Naive *naive, const State *outer, const State *history,
                          const HfsmEvent *event) {
    const State *parent = history->parent;
    const State *memory = history_recall(naive, history);
    path_enter(naive, outer, parent, false, event);
    if (memory) {
        path_enter(naive, parent, memory, true, event);
        naive_descend(naive, memory, memory, event);
    } else {
        naive_descend(naive, parent, history->initial ? history->initial : state_initial(parent),
                      event);
    }
}

static Situation rule_shape(const Rule *rule) {
    if (state_inside(rule->target, rule->source)) {
        return rule->reenter ? SEEN_REENTERED : SEEN_INWARD;
    }
    if (rule->target == rule->source) {
        return SEEN_TO_SELF;
    }
    return state_inside(rule->source, rule->target) ? SEEN_TO_ANCESTOR : SEEN_ACROSS;
}

// The deepest state that a rule neither leaves nor enters; NULL if it leaves the root.
static const State *rule_outer(const Rule *rule) {
    if (rule->selects) {
        return rule->source;
    }
    const State *outer = rule_shape(rule) == SEEN_INWARD ? rule->source : rule->source->parent;
    while (outer && !state_inside(rule->target, outer)) {
        outer = outer->parent;
    }
    return outer;
}

bool naive_may_enter(Naive *naive, const Rule *rule) {
    return path_is_open(naive, rule_outer(rule), rule->target);
}

void naive_take(Naive *naive, const Rule *rule, const HfsmEvent *event) {
    const State *outer = rule_outer(rule);
    naive->seen[rule_shape(rule)]++;
    naive_ascend(naive, rule->source->layer, outer, event);
    naive_act(naive, rule->actions, rule->source, event);
    if (rule->target->type == HFSM_HISTORY) {
        history_enter(naive, outer, rule->target, event);
    } else {
        naive_descend(naive, outer, rule->target, event);
    }
}
