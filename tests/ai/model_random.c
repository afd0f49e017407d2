// Makes a chart at random.
#include "tests/ai/maker.h"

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
    if (parent->parent && !state_is_tree(parent) && maker->uses[USE_HISTORY] && !one_in(maker, 3)) {
        State *history = state_add(maker, parent, HFSM_HISTORY);
        history->deep = !one_in(maker, 3);
        history->expires = maybe(maker, USE_CLOCKS, 3) ? seconds_pick(maker) : 0;
    }
}

// Stops making parents once the chart has `goal` states.
static void children_add(Maker *maker, State *parent, size_t goal) {
    static const HfsmStateType trees[] = {HFSM_SELECTOR, HFSM_SELECTOR, HFSM_SEQUENCE,
                                          HFSM_UTILITY};
    parent->type =
        maybe(maker, USE_TREES, 2) ? trees[maker_roll(maker, VG_COUNT(trees))] : HFSM_HIERARCHICAL;
    history_add(maker, parent);
    for (size_t left = 2 + maker_roll(maker, 2); left > 0; left--) {
        State *child = state_add(maker, parent, one_in(maker, 6) ? HFSM_FINAL : HFSM_LEAF);
        if (child->depth < DEPTH_LIMIT && child->id < goal && one_in(maker, 2)) {
            children_add(maker, child, goal);
        }
    }
    history_add(maker, parent);
}

// A descendant that is no history node, with no tree on the way to it. NULL for the default.
static const State *descendant_pick(Maker *maker, const State *outer) {
    const State *child = outer->children.items[maker_roll(maker, outer->children.count)];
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
    if (parent->type == HFSM_SELECTOR ? !one_in(maker, 4) : maybe(maker, USE_REQUIRES, 2)) {
        state->entry_guard = condition_make(maker, (Scope){0});
    }
}

static const Expression *timer_make(Maker *maker, const State *state) {
    const Expression *ticks = value_make(maker, (Scope){state, .payload = true});
    return one_in(maker, 3) ? expression_join(maker, ticks, OVER, number_make(maker, 30))
                            : number_make(maker, seconds_pick(maker));
}

// What the state is to a tree.
static void node_add(Maker *maker, State *state) {
    const size_t rarity = state->parent && state_is_tree(state->parent) ? 3 : 12;
    state->duration = maybe(maker, USE_TREES, rarity) ? timer_make(maker, state) : NULL;
    if (state->type != HFSM_FINAL && maybe(maker, USE_TREES, rarity)) {
        state->succeeds = condition_make(maker, (Scope){state, .progress = true});
    }
    if (maybe(maker, USE_TREES, rarity)) {
        state->fails = condition_make(maker, (Scope){state, .progress = true});
    }
    if (state->parent && state->parent->type == HFSM_UTILITY && !one_in(maker, 4)) {
        state->score = value_make(maker, (Scope){0});
    }
    state->repeats = state->type == HFSM_UTILITY ? maker_roll(maker, 3) : 0;
    state->reactive = state->type == HFSM_SELECTOR && one_in(maker, 2);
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
        rule.after = timer_make(maker, state);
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
    const Scope scope = {rule->source, .payload = rule->events.count > 0, .progress = true,
                         .outcome = true};
    if (!rule->after && rule->events.count == 0) {
        // Seldom true, so that most ticks settle.
        const Expression *sensor = expression_keep(
            maker, (Expression){.kind = SENSOR, .index = maker_roll(maker, SENSOR_COUNT)});
        const Expression *rare = expression_join(maker, sensor, EQUAL, number_make(maker, 0));
        rule->guard = expression_join(maker, condition_make(maker, scope), AND, rare);
    } else if (one_in(maker, 3)) {
        rule->guard = condition_make(maker, scope);
    }
    if (!rule->target) {
        VG_PUSH(maker->arena, rule->actions, (Action){NOTE, .value = value_make(maker, scope)});
    }
    actions_add(maker, &rule->actions, scope, true);
}

static void rules_add(Maker *maker, State *state) {
    for (size_t left = state->children.count > 0 ? maker_roll(maker, 3) : 1 + maker_roll(maker, 4);
         left > 0; left--) {
        rule_add(maker, state);
    }
    for (size_t i = 0; i < state->rules.count; i++) {
        rule_finish(maker, &state->rules.items[i]);
    }
    // A step to each child, and one to the state itself for none.
    for (size_t i = 0; state_is_tree(state) && i <= state->children.count; i++) {
        const State *target = i < state->children.count ? state->children.items[i] : state;
        const Rule rule = {.source = state, .target = target, .selects = true};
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
    actions_add(maker, &state->on_enter,
                (Scope){state, .payload = true, .outcome = !state_is_timed(state)}, true);
    actions_add(maker, &state->on_exit, (Scope){state, true, true, true}, true);
    if (announced) {
        VG_PUSH(maker->arena, state->on_exit, (Action){.kind = LEAVE});
    }
    if (maker->uses[USE_UPDATES]) {
        actions_add(maker, &state->on_update, (Scope){state, .progress = true, .outcome = true},
                    false);
    }
    while (maybe(maker, USE_EFFECTS, 4)) {
        VG_PUSH(maker->arena, state->effects, value_make(maker, (Scope){state, .progress = true}));
    }
    state->has_local = maybe(maker, USE_VARIABLES, 3);
    state->local = (double)maker_roll(maker, 4);
    if (state->parent && maybe(maker, USE_HISTORY, 2)) {
        state->resume = one_in(maker, 5) || !maker->uses[USE_CLOCKS] ? NEVER : CONTINUE;
    }
    if (state->resume == CONTINUE && state_is_timed(state) && !one_in(maker, 4)) {
        state->resume_left = seconds_pick(maker);
    }
}

Model model_random(VgArena *arena, uint64_t seed) {
    Maker maker = {.arena = arena, .dice = seed};
    Model *model = &maker.model;
    const size_t richness = 1 + maker_roll(&maker, 8);
    for (size_t i = 0; i < FEATURE_COUNT; i++) {
        maker.uses[i] = maker_roll(&maker, 6) < richness;
    }
    model->has_variables = maker.uses[USE_VARIABLES];
    for (size_t i = 0; maker.uses[USE_PRIORITIES] && i < MODEL_EVENT_COUNT; i++) {
        model->priorities[i] = i > 0 && one_in(&maker, 4) ? 0 : priority_pick(&maker);
    }
    const size_t layer_count =
        maker.uses[USE_LAYERS] ? 1 + maker_roll(&maker, MODEL_LAYER_LIMIT) : 1;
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
            node_add(&maker, state);
            rules_add(&maker, state);
            barriers_add(&maker, state);
            behaviour_add(&maker, state);
        }
    }
    return maker.model;
}
