// Which transitions could lead into a state at all.
#include "game/why/ways.h"

static Passage passage_onward(const HfsmOutline *outline, HfsmId from, HfsmId goal);

static Passage passage_join(Passage first, Passage rest) {
    return rest == PASSAGE_NONE || rest > first ? rest : first;
}

// A shallow memory is a child, which is then entered afresh.
static Passage passage_by_history(const HfsmOutline *outline, HfsmId node, HfsmId goal) {
    const HfsmStateOutline *history = &outline->states[node];
    if (!state_within(outline, goal, history->parent)) {
        return PASSAGE_NONE;
    }
    const HfsmId child = state_child_toward(outline, history->parent, goal);
    const bool leads = history->deep || passage_onward(outline, child, goal) != PASSAGE_NONE ||
                       (history->initial != HFSM_NONE && history->initial != node &&
                        outline->states[history->initial].type != HFSM_HISTORY &&
                        passage_onward(outline, history->initial, goal) != PASSAGE_NONE);
    return leads ? PASSAGE_HISTORY : PASSAGE_NONE;
}

static Passage passage_onward(const HfsmOutline *outline, HfsmId from, HfsmId goal) {
    const HfsmStateOutline *state = &outline->states[from];
    if (state_within(outline, from, goal)) {
        return PASSAGE_DIRECT;
    }
    if (state->type == HFSM_HISTORY) {
        return passage_by_history(outline, from, goal);
    }
    if (!state_within(outline, goal, from)) {
        return PASSAGE_NONE;
    }
    if (state->type == HFSM_SELECTOR || state->type == HFSM_UTILITY) {
        const HfsmId child = state_child_toward(outline, from, goal);
        return passage_join(PASSAGE_CHOICE, passage_onward(outline, child, goal));
    }
    const bool has_initial = state->initial > from && state->initial < state->end;
    const HfsmId first = has_initial ? state->initial : (HfsmId)(from + 1);
    return passage_join(PASSAGE_INITIAL, passage_onward(outline, first, goal));
}

// A rule of the goal's own, or of a state inside it, needs the goal to be active already.
static Passage rule_passage(const HfsmOutline *outline, const HfsmRuleOutline *rule, HfsmId goal) {
    if (rule->target == HFSM_NONE || state_within(outline, rule->source, goal) ||
        (rule->implied && rule->target == rule->source)) {
        return PASSAGE_NONE;
    }
    const bool first_step = rule->implied && rule->target == rule->source + 1;
    if (first_step && !outline->states[rule->source].reactive) {
        return PASSAGE_NONE; // nothing goes back to the first child
    }
    return passage_onward(outline, rule->target, goal);
}

static void ways_insert(const Inquiry *inquiry, Ways *ways, Way way) {
    VG_PUSH(inquiry->arena, *ways, way);
    size_t at = ways->count - 1;
    for (; at > 0 && way_is_nearer(inquiry, &way, &ways->items[at - 1]); at--) {
        ways->items[at] = ways->items[at - 1];
    }
    ways->items[at] = way;
}

Ways ways_find(const Inquiry *inquiry, HfsmId goal, TickSpan span) {
    const HfsmOutline *outline = inquiry->outline;
    Ways ways = {0};
    for (size_t i = 0; i <= outline->rule_count; i++) {
        const bool start = i == outline->rule_count;
        Way way = {.rule = start ? HFSM_NO_RULE : (uint32_t)i, .record = NO_RECORD};
        way.passage =
            start ? passage_onward(outline, outline->layers[outline->states[goal].layer], goal)
                  : rule_passage(outline, &outline->rules[i], goal);
        if (way.passage != PASSAGE_NONE) {
            way_judge(inquiry, goal, span, &way);
            ways_insert(inquiry, &ways, way);
        }
    }
    return ways;
}
