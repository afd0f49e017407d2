// Transitions: what sets each off, and which states it exits and enters.
#include "ai/compile.h"

#include <math.h>
#include <string.h>

enum { RULE_LIMIT = 200000 };

static const char *const KEYS[] = {"event",   "after",    "guard",  "target",
                                   "actions", "priority", "reenter"};

static const Slot GUARD = {.name = "a guard"};
static const Slot ACTIONS = {.name = "a transition's actions"};
static const Slot POLLED_GUARD = {.name = "a polled guard", .no_payload = true, .polled = true};
static const Slot MOMENT_GUARD = {.name = "a polled guard", .no_payload = true};
static const Slot POLLED_ACTIONS = {.name = "a polled transition's actions", .no_payload = true};
static const Slot AFTER = {.name = "a timer", .no_progress = true};

// Room for a value in the state's frame.
static uint32_t frame_reserve(State *state, size_t size) {
    const uint32_t offset = state->frame_end;
    state->frame_end += (uint32_t)size;
    return offset;
}

static void route_plan(const HfsmChart *chart, Rule *rule, bool reenter) {
    const State *source = &chart->states[rule->source];
    const State *target = &chart->states[rule->target];
    rule->inward = rule->target != rule->source && state_within(chart, rule->target, rule->source);
    uint8_t shared = 0;
    while (shared <= source->depth && shared <= target->depth &&
           source->path[shared] == target->path[shared]) {
        shared++;
    }
    const bool restarts = rule->inward ? reenter : state_within(chart, rule->source, rule->target);
    rule->kept = (uint8_t)(shared - restarts);
}

static bool route_gated(const Compiler *compiler, const Rule *rule) {
    const State *target = &compiler->chart->states[rule->target];
    for (size_t depth = rule->kept; depth < target->depth; depth++) {
        if (*compiler->outlines.items[target->path[depth]].entry_guard) {
            return true;
        }
    }
    return target->may_close;
}

// Gives the state whose declared exit the rule takes, or HFSM_NONE.
static HfsmId target_read(Compiler *compiler, Rule *rule, const VgJson *source) {
    const HfsmChart *chart = compiler->chart;
    const VgJson *value = vg_json_get(source, "target");
    const bool reenter =
        vg_field_bool(vg_json_get(source, "reenter"), false, compiler->diagnostics);
    rule->target = value ? hfsm_target_find(compiler, rule->source, value) : HFSM_NONE;
    if (rule->target == HFSM_NONE) {
        return HFSM_NONE;
    }
    const State *target = &chart->states[rule->target];
    if (target->type == HFSM_HISTORY && state_within(chart, rule->source, target->parent)) {
        const char *parent = compiler->outlines.items[target->parent].name;
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, value->place,
                           "the history node %s remembers only when %s is left, so it cannot be a "
                           "target from within; move this transition outside %s",
                           compiler->outlines.items[rule->target].name, parent, parent);
    }
    route_plan(chart, rule, reenter);
    rule->gated = route_gated(compiler, rule);
    return hfsm_exits_check(compiler, rule, value->place);
}

static HfsmTexts patterns_read(Compiler *compiler, Rule *rule, const VgJson *value) {
    const VgItems items = vg_field_one_or_many(value);
    if (value && items.count == 0) {
        vg_diagnostics_add(compiler->diagnostics, VG_MISSING, value->place,
                           "this list of events is empty; name one, or remove \"event\"");
    }
    VG_LIST(const char *) names = {0};
    for (uint32_t i = 0; i < items.count; i++) {
        const char *name = vg_field_string(&items.items[i], NULL, compiler->diagnostics);
        if (name) {
            const HfsmId pattern = hfsm_pattern_read(compiler, name, items.items[i].place);
            VG_PUSH(compiler->arena, rule->patterns, pattern);
            VG_PUSH(compiler->arena, names, vg_arena_copy(compiler->arena, name));
        }
    }
    return (HfsmTexts){names.items, names.count};
}

static void trigger_check(Compiler *compiler, const VgJson *source) {
    const VgJson *event = vg_json_get(source, "event");
    const VgJson *after = vg_json_get(source, "after");
    if (event && after) {
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, after->key_place,
                           "\"after\" cannot go with \"event\"; make two transitions, or use "
                           "\"time\" in a guard");
    } else if (!event && !after && !vg_json_get(source, "target")) {
        vg_diagnostics_add(compiler->diagnostics, VG_MISSING, source->place,
                           "a transition with no \"event\" is polled, and needs a \"target\" or "
                           "an \"after\"; what runs each tick goes in \"onUpdate\"");
    }
}

Timer hfsm_timer_read(Compiler *compiler, HfsmId id, const char *name, const VgJson *value) {
    Timer timer = {.ticks = 1};
    if (value->type == VG_JSON_STRING) {
        timer.seconds =
            hfsm_expr_compile(compiler, hfsm_scope_open(compiler, id, name, &AFTER), value);
        timer.offset = frame_reserve(&compiler->chart->states[id], sizeof(uint32_t));
    } else {
        timer.ticks = hfsm_ticks_from_seconds(
            vg_field_number(value, 0, (VgRange){0, INFINITY}, compiler->diagnostics));
    }
    return timer;
}

static void after_read(Compiler *compiler, Rule *rule, const char *name, const VgJson *value) {
    State *source = &compiler->chart->states[rule->source];
    rule->after = hfsm_timer_read(compiler, rule->source, name, value);
    if (rule->target != HFSM_NONE && rule->kept > source->depth) {
        rule->after.spent = frame_reserve(source, 1);
    }
}

// A transition in a list has no name to seed its rolls. It gets one from what it does, and not from
// its position, so that adding another changes no run.
static const char *roll_name(Compiler *compiler, const HfsmRuleOutline *rule, StateIndex *seen) {
    if (*rule->name) {
        return rule->name;
    }
    const bool targeted = rule->target != HFSM_NONE;
    const char *summary = vg_text_format(
        &compiler->scratch, "%s>%s", rule->events.count > 0 ? rule->events.items[0] : "",
        targeted ? compiler->outlines.items[rule->target].name : "");
    hfsm_index_add(seen, &compiler->scratch, summary, rule->source);
    return vg_text_format(&compiler->scratch, "%s#%zu", summary,
                          hfsm_index_find(seen, summary).count);
}

static void rule_add(Compiler *compiler, Rule rule, HfsmRuleOutline outline) {
    outline.actions = hfsm_actions_texts(compiler, rule.actions);
    outline.first_term = rule.guard.first_term;
    outline.term_count = (uint32_t)rule.guard.terms.count;
    VG_PUSH(compiler->arena, compiler->chart->rules, rule);
    VG_PUSH(compiler->arena, compiler->rules, outline);
}

static void rule_compile(Compiler *compiler, HfsmId id, const VgJson *source, StateIndex *seen) {
    Rule rule = {.source = id};
    HfsmRuleOutline outline = {.source = id, .place = hfsm_place_keep(compiler, source->key_place)};
    if (vg_field_keys(source, KEYS, VG_COUNT(KEYS), compiler->diagnostics)) {
        trigger_check(compiler, source);
    }
    outline.exit_of = target_read(compiler, &rule, source);
    const VgJson *event = vg_json_get(source, "event");
    const VgJson *after = vg_json_get(source, "after");
    const VgJson *guard = vg_json_get(source, "guard");
    const VgJson *priority = vg_json_get(source, "priority");
    outline.name = vg_arena_copy(compiler->arena, source->key ? source->key : "");
    outline.events = patterns_read(compiler, &rule, event);
    outline.target = rule.target;
    outline.after = hfsm_code_text(compiler, after);
    outline.guard = hfsm_code_text(compiler, guard);

    const char *name = roll_name(compiler, &outline, seen);
    if (after) {
        after_read(compiler, &rule, name, after);
    }
    rule.prioritised = priority || !event;
    rule.priority = hfsm_priority_read(compiler, priority, POLLED_PRIORITY);
    const Slot *polled = after && rule.target == HFSM_NONE ? &MOMENT_GUARD : &POLLED_GUARD;
    rule.guard = hfsm_condition_compile(
        compiler, hfsm_scope_open(compiler, id, name, event ? &GUARD : polled), guard);
    rule.actions = hfsm_actions_compile(
        compiler, hfsm_scope_open(compiler, id, name, event ? &ACTIONS : &POLLED_ACTIONS),
        vg_json_get(source, "actions"));
    rule_add(compiler, rule, outline);
}

// A move from one of a state's children to `target`: another child, or the state itself for none.
static uint32_t implied_add(Compiler *compiler, HfsmId id, HfsmId target) {
    const HfsmStateOutline *state = &compiler->outlines.items[target];
    const Rule rule = {.priority = POLLED_PRIORITY,
                       .prioritised = true,
                       .implied = true,
                       .source = id,
                       .target = target,
                       .kept = (uint8_t)(compiler->chart->states[id].depth + 1)};
    rule_add(compiler, rule,
             (HfsmRuleOutline){.name = "",
                               .guard = target == id ? "" : state->entry_guard,
                               .after = "",
                               .place = state->place,
                               .source = id,
                               .target = target,
                               .exit_of = HFSM_NONE,
                               .implied = true});
    return (uint32_t)compiler->rules.count - 1;
}

static void picks_add(Compiler *compiler, HfsmId id) {
    State *states = compiler->chart->states;
    FOR_CHILDREN(child, compiler->chart, id) {
        states[child].pick = implied_add(compiler, id, child);
        if (states[id].reactive && states[child].may_fail) {
            states[child].failure = frame_reserve(&states[id], 1);
        }
    }
    if (states[id].reactive) {
        states[id].give_up = implied_add(compiler, id, id);
    }
}

static VgItems transitions_read(Compiler *compiler, const VgJson *value) {
    const bool named = value && value->type == VG_JSON_OBJECT;
    const VgItems items =
        vg_field_items(value, named ? VG_JSON_OBJECT : VG_JSON_ARRAY, compiler->diagnostics);
    const VgJson *target = vg_json_get(value, "target");
    if (named && target && target->type == VG_JSON_STRING) {
        vg_diagnostics_add(compiler->diagnostics, VG_WRONG_TYPE, value->place,
                           "this is one transition, and \"transitions\" holds several; put it in "
                           "a [list]");
        return (VgItems){0};
    }
    if (value && compiler->rules.count + items.count > RULE_LIMIT) {
        vg_diagnostics_add(compiler->diagnostics, VG_LIMIT, value->place,
                           "a chart may have at most %d transitions; split it up", RULE_LIMIT);
        return (VgItems){0};
    }
    return items;
}

void hfsm_rules_compile(Compiler *compiler, HfsmId id) {
    State *state = &compiler->chart->states[id];
    const VgItems items =
        transitions_read(compiler, vg_json_get(compiler->sources.items[id], "transitions"));
    state->first_rule = (uint32_t)compiler->rules.count;
    state->rule_count = items.count;

    // Any of the transitions may read `progress`, so whether there is a timer is settled first.
    uint32_t timer = HFSM_NO_RULE;
    for (uint32_t i = items.count; i-- > 0 && !state->lasts;) {
        if (vg_json_get(&items.items[i], "after") && vg_json_get(&items.items[i], "target")) {
            timer = state->first_rule + i;
            state->timer.ticks = 1;
        }
    }
    StateIndex seen = {0};
    for (uint32_t i = 0; i < items.count; i++) {
        const VgJson *item = &items.items[i];
        if (item->key) {
            hfsm_name_check(compiler, "transition", item->key, item->key_place);
        }
        rule_compile(compiler, id, item, &seen);
    }
    if (timer != HFSM_NO_RULE) {
        state->timer = compiler->chart->rules.items[timer].after;
    }
    if (state->type == HFSM_SELECTOR || state->type == HFSM_SEQUENCE) {
        picks_add(compiler, id);
    }
}

void hfsm_rules_finish(Compiler *compiler) {
    const State *states = compiler->chart->states;
    for (size_t i = 0; i < compiler->rules.count; i++) {
        HfsmRuleOutline *rule = &compiler->rules.items[i];
        if (rule->implied && rule->target != rule->source) {
            rule->first_term = states[rule->target].entry_guard.first_term;
            rule->term_count = (uint32_t)states[rule->target].entry_guard.terms.count;
        }
    }
}
