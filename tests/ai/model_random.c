// No expression here rolls the dice twice: compilers differ in which roll would come first.
#include "tests/ai/model.h"

// A chart leaves some of these out altogether, since the library lays out only what is used.
typedef enum Feature {
    USE_LAYERS,
    USE_PRIORITIES,
    USE_VARIABLES,
    USE_CLOCKS,
    USE_POLLS,
    USE_BLOCKS,
    USE_LOCKS,
    USE_HISTORY,
    USE_RAISE,
    USE_SEND,
    USE_DEFER,
    USE_UPDATES,
    USE_EFFECTS,
    USE_REQUIRES,
    FEATURE_COUNT,
} Feature;

enum { DEPTH_LIMIT = 4, LAYER_STATE_GOAL = 9, SENSOR_COUNT = 6 };

typedef struct Maker {
    VgArena *arena;
    uint64_t dice;
    Model model;
    bool uses[FEATURE_COUNT];
    bool initial[MODEL_STATE_LIMIT]; // by state: it is on an initial or default path
} Maker;

// What an expression may read, beside the host, the chart's variables and the active states.
typedef struct Scope {
    const State *state; // NULL in an entry guard
    bool payload;
    bool progress;
} Scope;

static size_t roll(Maker *maker, size_t count) {
    return dice_roll(&maker->dice, count);
}

static bool one_in(Maker *maker, size_t count) {
    return roll(maker, count) == 0;
}

static bool maybe(Maker *maker, Feature feature, size_t count) {
    return maker->uses[feature] && one_in(maker, count);
}

static double seconds_pick(Maker *maker) {
    return (double)(1 + roll(maker, 14)) / 100;
}

static int priority_pick(Maker *maker) {
    static const int priorities[] = {-3, 1, 10, 10, 50, 100};
    return priorities[roll(maker, VG_COUNT(priorities))];
}

static const State *state_pick(Maker *maker) {
    return maker->model.states.items[roll(maker, maker->model.states.count)];
}

// An event that the chart may name: where any is declared, a prefix of one that is.
static size_t event_pick(Maker *maker) {
    for (;;) {
        const size_t event = roll(maker, MODEL_EVENT_COUNT);
        for (size_t i = 0; i < MODEL_EVENT_COUNT; i++) {
            const bool declared = maker->model.priorities[i] || !maker->uses[USE_PRIORITIES];
            if (declared && event_matches(MODEL_EVENTS[event], MODEL_EVENTS[i])) {
                return event;
            }
        }
    }
}

static const char *pattern_pick(Maker *maker) {
    return one_in(maker, 12) ? "*" : MODEL_EVENTS[event_pick(maker)];
}

// ---- Expressions and actions

static const Expression *keep(Maker *maker, Expression expression) {
    Expression *kept = VG_NEW(maker->arena, Expression, 1);
    *kept = expression;
    return kept;
}

static const Expression *number(Maker *maker, double value) {
    return keep(maker, (Expression){.kind = NUMBER, .number = value});
}

static const Expression *join(Maker *maker, const Expression *left, ExpressionKind kind,
                              const Expression *right) {
    return keep(maker, (Expression){.kind = kind, .left = left, .right = right});
}

static const Expression *reading_make(Maker *maker, Scope scope) {
    Expression reading = {.kind = SENSOR, .index = roll(maker, SENSOR_COUNT)};
    if (scope.payload && one_in(maker, 4)) {
        reading = (Expression){.kind = PAYLOAD, .index = roll(maker, 2)};
    } else if (maybe(maker, USE_VARIABLES, 2)) {
        const size_t count = scope.state ? MODEL_VARIABLE_COUNT : MODEL_LOCAL;
        reading = (Expression){.kind = VARIABLE, .index = roll(maker, count)};
    } else if (scope.progress && state_timer(scope.state) && one_in(maker, 2)) {
        reading = (Expression){.kind = PROGRESS};
    } else if (scope.state && maybe(maker, USE_CLOCKS, 4)) {
        reading = (Expression){.kind = TIME};
    } else if (one_in(maker, 4)) {
        reading.state = state_pick(maker);
        reading.kind = reading.state->tag ? TAGGED : IN;
    } else if (scope.state && scope.state->children.count > 0 && one_in(maker, 3)) {
        reading = (Expression){.kind = DONE};
    }
    return keep(maker, reading);
}

// From 0 up to 4.
static const Expression *value_make(Maker *maker, Scope scope) {
    const Expression *first = reading_make(maker, scope);
    const Expression *sum = join(maker, first, PLUS, reading_make(maker, scope));
    return join(maker, sum, MODULO, number(maker, 4));
}

static const Expression *condition_make(Maker *maker, Scope scope) {
    if (one_in(maker, 4)) {
        const Expression *first = condition_make(maker, scope);
        const ExpressionKind kind = one_in(maker, 3) ? OR : AND;
        return join(maker, first, kind, condition_make(maker, scope));
    }
    const Expression *reading = reading_make(maker, scope);
    switch (reading->kind) {
    case TIME:
    case PROGRESS:
        return join(maker, number(maker, seconds_pick(maker)), LESS, reading);
    case IN:
    case TAGGED:
    case DONE:
        return one_in(maker, 3) ? join(maker, reading, NOT, NULL) : reading;
    default:
        return join(maker, reading, LESS, number(maker, (double)(1 + roll(maker, 3))));
    }
}

static void actions_add(Maker *maker, Actions *actions, Scope scope, bool may_raise) {
    while (one_in(maker, 3)) {
        Action action = {.kind = NOTE, .value = value_make(maker, scope)};
        if (may_raise && maybe(maker, USE_RAISE, 5)) {
            action = (Action){.kind = RAISE, .index = event_pick(maker)};
        } else if (maybe(maker, USE_SEND, 6)) {
            action = (Action){.kind = SEND, .index = event_pick(maker)};
        } else if (maybe(maker, USE_HISTORY, 20)) {
            action = (Action){.kind = FORGET};
        } else if (maybe(maker, USE_VARIABLES, 2)) {
            action.kind = ASSIGN;
            action.index = roll(maker, MODEL_VARIABLE_COUNT);
        }
        VG_PUSH(maker->arena, *actions, action);
    }
}

// ---- The tree

static State *state_add(Maker *maker, State *parent, HfsmStateType type) {
    State *state = VG_NEW(maker->arena, State, 1);
    state->id = maker->model.states.count;
    state->name = vg_text_format(maker->arena, "S%zu", state->id);
    state->type = type;
    state->layer = maker->model.layers.count;
    state->parent = parent;
    VG_PUSH(maker->arena, maker->model.states, state);
    if (parent) {
        state->depth = parent->depth + 1;
        VG_PUSH(maker->arena, parent->children, state);
    }
    if (type != HFSM_HISTORY && one_in(maker, 3)) {
        state->tag = one_in(maker, 2) ? "stunned" : "busy";
    }
    return state;
}

static void history_add(Maker *maker, State *parent) {
    if (parent->parent && parent->type != HFSM_SELECTOR && maker->uses[USE_HISTORY] &&
        !one_in(maker, 3)) {
        State *history = state_add(maker, parent, HFSM_HISTORY);
        history->deep = !one_in(maker, 3);
        history->expires = maybe(maker, USE_CLOCKS, 3) ? seconds_pick(maker) : 0;
    }
}

// Stops making parents once the chart has `goal` states.
static void children_add(Maker *maker, State *parent, size_t goal) {
    parent->type = maybe(maker, USE_REQUIRES, 5) ? HFSM_SELECTOR : HFSM_HIERARCHICAL;
    history_add(maker, parent);
    for (size_t left = 2 + roll(maker, 2); left > 0; left--) {
        State *child = state_add(maker, parent, one_in(maker, 6) ? HFSM_FINAL : HFSM_LEAF);
        if (child->depth < DEPTH_LIMIT && child->id < goal && one_in(maker, 2)) {
            children_add(maker, child, goal);
        }
    }
    history_add(maker, parent);
}

// A descendant that is no history node, with no selector on the way to it. NULL for the default.
static const State *descendant_pick(Maker *maker, const State *outer) {
    const State *child = outer->children.items[roll(maker, outer->children.count)];
    if (child->type == HFSM_HIERARCHICAL && one_in(maker, 2)) {
        return descendant_pick(maker, child);
    }
    return child->type == HFSM_HISTORY ? NULL : child;
}

static void initial_choose(Maker *maker, State *state) {
    if (state->type != HFSM_HIERARCHICAL && state->type != HFSM_HISTORY) {
        return;
    }
    const State *outer = state->type == HFSM_HISTORY ? state->parent : state;
    state->initial = one_in(maker, 2) ? descendant_pick(maker, outer) : NULL;
    for (const State *on = state_initial(state); on && on != outer; on = on->parent) {
        maker->initial[on->id] = true;
    }
}

static void entry_guard_add(Maker *maker, State *state) {
    const State *parent = state->parent;
    if (!parent || state->type == HFSM_HISTORY || maker->initial[state->id]) {
        return;
    }
    const bool last = parent->children.items[parent->children.count - 1] == state;
    if (parent->type == HFSM_SELECTOR ? !last : maybe(maker, USE_REQUIRES, 2)) {
        state->entry_guard = condition_make(maker, (Scope){0});
    }
}

// ---- Rules

// Leans toward history nodes and nested states with entry guards, which seldom meet by chance.
static const State *target_pick(Maker *maker, const State *source) {
    const bool wants_history = maybe(maker, USE_HISTORY, 2);
    for (int tries = 0;; tries++) {
        const State *target = state_pick(maker);
        const bool history = target->type == HFSM_HISTORY;
        const bool own = source == target->parent || state_inside(source, target->parent);
        const bool guarded = target->parent && target->parent->parent && target->entry_guard;
        const bool wanted = history || guarded || !wants_history || tries > 20;
        if (target->layer == source->layer && !(history && own) && wanted) {
            return target;
        }
    }
}

static void rule_add(Maker *maker, State *state) {
    Rule rule = {.source = state, .target = target_pick(maker, state)};
    const bool loops = rule.target == state || state_inside(state, rule.target);
    const bool polled = !loops && maybe(maker, USE_POLLS, 6);
    if (!polled && maybe(maker, USE_CLOCKS, 4)) {
        const Expression *ticks = value_make(maker, (Scope){state, .payload = true});
        rule.after = one_in(maker, 3) ? join(maker, ticks, OVER, number(maker, 30))
                                      : number(maker, seconds_pick(maker));
    }
    while (!polled && !rule.after && (rule.events.count == 0 || one_in(maker, 5))) {
        VG_PUSH(maker->arena, rule.events, pattern_pick(maker));
    }
    if (!polled && one_in(maker, 4)) {
        rule.target = NULL;
    }
    rule.reenter = !polled && rule.target && state_inside(rule.target, state) && one_in(maker, 3);
    rule.priority = maybe(maker, USE_PRIORITIES, 3) ? priority_pick(maker) : 0;
    VG_PUSH(maker->arena, state->rules, rule);
}

static void rule_finish(Maker *maker, Rule *rule) {
    const Scope scope = {rule->source, .payload = rule->events.count > 0, .progress = true};
    if (!rule->after && rule->events.count == 0) {
        // Seldom true, so that most ticks settle.
        const Expression *sensor =
            keep(maker, (Expression){.kind = SENSOR, .index = roll(maker, SENSOR_COUNT)});
        const Expression *rare = join(maker, sensor, EQUAL, number(maker, 0));
        rule->guard = join(maker, condition_make(maker, scope), AND, rare);
    } else if (one_in(maker, 3)) {
        rule->guard = condition_make(maker, scope);
    }
    if (!rule->target) {
        VG_PUSH(maker->arena, rule->actions, (Action){NOTE, .value = value_make(maker, scope)});
    }
    actions_add(maker, &rule->actions, scope, true);
}

static void rules_add(Maker *maker, State *state) {
    for (size_t left = state->children.count > 0 ? roll(maker, 3) : 1 + roll(maker, 4); left > 0;
         left--) {
        rule_add(maker, state);
    }
    for (size_t i = 0; i < state->rules.count; i++) {
        rule_finish(maker, &state->rules.items[i]);
    }
    state->reactive = state->type == HFSM_SELECTOR && one_in(maker, 2);
    for (size_t i = 0; state->reactive && i < state->children.count; i++) {
        const Rule rule = {.source = state, .target = state->children.items[i], .selects = true};
        VG_PUSH(maker->arena, state->rules, rule);
    }
}

// ---- The rest of a state

static void barriers_add(Maker *maker, State *state) {
    while (state->blocks.count < 2 && maybe(maker, USE_BLOCKS, 4)) {
        Block block = {.event = pattern_pick(maker)};
        if (one_in(maker, 2)) {
            block.guard = condition_make(maker, (Scope){state, .payload = true, .progress = true});
        }
        if (state->blocks.count == 0 || state->blocks.items[0].event != block.event) {
            VG_PUSH(maker->arena, state->blocks, block);
        }
    }
    state->lock = maybe(maker, USE_LOCKS, 5) ? priority_pick(maker) : 0;
    if (maybe(maker, USE_DEFER, 5)) {
        state->defers = pattern_pick(maker);
        state->defer_for = seconds_pick(maker);
    }
}

static void behaviour_add(Maker *maker, State *state) {
    const bool announced = !one_in(maker, 5);
    if (announced) {
        VG_PUSH(maker->arena, state->on_enter, (Action){.kind = ENTER});
    }
    actions_add(maker, &state->on_enter, (Scope){state, .payload = true}, true);
    actions_add(maker, &state->on_exit, (Scope){state, .payload = true, .progress = true}, true);
    if (announced) {
        VG_PUSH(maker->arena, state->on_exit, (Action){.kind = LEAVE});
    }
    if (maker->uses[USE_UPDATES]) {
        actions_add(maker, &state->on_update, (Scope){state, .progress = true}, false);
    }
    while (maybe(maker, USE_EFFECTS, 4)) {
        VG_PUSH(maker->arena, state->effects, value_make(maker, (Scope){state, .progress = true}));
    }
    state->has_local = maybe(maker, USE_VARIABLES, 3);
    state->local = (double)roll(maker, 4);
    if (state->parent && maybe(maker, USE_HISTORY, 2)) {
        state->resume = one_in(maker, 5) || !maker->uses[USE_CLOCKS] ? NEVER : CONTINUE;
    }
    if (state->resume == CONTINUE && state_timer(state) && !one_in(maker, 4)) {
        state->resume_left = seconds_pick(maker);
    }
}

Model model_random(VgArena *arena, uint64_t seed) {
    Maker maker = {.arena = arena, .dice = seed};
    Model *model = &maker.model;
    const size_t richness = 1 + roll(&maker, 8);
    for (size_t i = 0; i < FEATURE_COUNT; i++) {
        maker.uses[i] = roll(&maker, 6) < richness;
    }
    model->has_variables = maker.uses[USE_VARIABLES];
    for (size_t i = 0; maker.uses[USE_PRIORITIES] && i < MODEL_EVENT_COUNT; i++) {
        model->priorities[i] = i > 0 && one_in(&maker, 4) ? 0 : priority_pick(&maker);
    }
    const size_t layer_count = maker.uses[USE_LAYERS] ? 1 + roll(&maker, MODEL_LAYER_LIMIT) : 1;
    while (model->layers.count < layer_count) {
        State *root = state_add(&maker, NULL, HFSM_LEAF);
        if (!one_in(&maker, 20)) {
            children_add(&maker, root, root->id + LAYER_STATE_GOAL / layer_count + 2);
        }
        VG_PUSH(arena, model->layers, root);
    }
    for (size_t i = 0; i < model->states.count; i++) {
        initial_choose(&maker, model->states.items[i]);
    }
    for (size_t i = 0; i < model->states.count; i++) {
        entry_guard_add(&maker, model->states.items[i]);
    }
    for (size_t i = 0; i < model->states.count; i++) {
        State *state = model->states.items[i];
        if (state->type != HFSM_HISTORY) {
            rules_add(&maker, state);
            barriers_add(&maker, state);
            behaviour_add(&maker, state);
        }
    }
    return maker.model;
}
