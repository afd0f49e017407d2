#include "ai/foresee.h"

bool hfsm_condition_certain(const Condition *condition) {
    for (size_t i = 0; i < condition->terms.count; i++) {
        const Expr *term = condition->terms.items[i];
        if (term->kind != EXPR_NUMBER || term->number == 0) {
            return false;
        }
    }
    return true;
}

static void blockers_find(const HfsmChart *chart, HfsmId start, HfsmId event, Forecast *forecast) {
    const State *states = chart->states;
    for (size_t depth = 0; depth < states[start].depth; depth++) {
        const HfsmId id = states[start].path[depth];
        forecast->effort += states[id].blocks.count;
        for (size_t i = 0; i < states[id].blocks.count; i++) {
            const Block *block = &states[id].blocks.items[i];
            if (!pattern_matches(chart, block->pattern, event)) {
                continue;
            }
            if (hfsm_condition_certain(&block->guard)) {
                forecast->blocker = id;
                return;
            }
            if (forecast->maybe_blocker == HFSM_NONE) {
                forecast->maybe_blocker = id;
            }
        }
    }
}

// Whether it is the end of the event's way.
static bool fate_add(Forecast *forecast, Fate fate) {
    if (forecast->count == FATE_LIMIT) {
        forecast->cut_short = true;
        return true;
    }
    forecast->fates[forecast->count++] = fate;
    return fate.certain && fate.kind != FATE_LOCKED;
}

static bool rule_outranks(const HfsmChart *chart, uint32_t a, uint32_t b, HfsmId event) {
    const int32_t a_priority = rule_priority(chart, &chart->rules.items[a], event);
    const int32_t b_priority = rule_priority(chart, &chart->rules.items[b], event);
    return a_priority != b_priority ? a_priority > b_priority : a < b;
}

// The state's best rule for the event of those that rank below `above`, or HFSM_NO_RULE.
static uint32_t rule_next(const HfsmChart *chart, const State *state, HfsmId event, uint32_t above,
                          size_t *effort) {
    uint32_t best = HFSM_NO_RULE;
    for (uint32_t rule = state->first_rule; rule < state->first_rule + state->rule_count; rule++) {
        *effort += 1 + chart->rules.items[rule].patterns.count;
        if (rule_hears(chart, &chart->rules.items[rule], event) &&
            (above == HFSM_NO_RULE || rule_outranks(chart, above, rule, event)) &&
            (best == HFSM_NO_RULE || rule_outranks(chart, rule, best, event))) {
            best = rule;
        }
    }
    return best;
}

static Fate rule_fate(const HfsmChart *chart, HfsmId leaf, uint32_t index, HfsmId event) {
    const Rule *rule = &chart->rules.items[index];
    Fate fate = {FATE_HANDLED, rule_certain(rule), index, HFSM_NONE};
    if (rule->target != HFSM_NONE) {
        fate.state = lock_find(chart, leaf, rule->source, rule_priority(chart, rule, event));
        fate.kind = fate.state == HFSM_NONE ? FATE_TAKEN : FATE_LOCKED;
    }
    return fate;
}

Forecast hfsm_event_foresee(const HfsmChart *chart, HfsmId leaf, HfsmId start, HfsmId event) {
    Forecast forecast = {.blocker = HFSM_NONE, .maybe_blocker = HFSM_NONE};
    blockers_find(chart, start, event, &forecast);
    start = forecast.blocker != HFSM_NONE ? forecast.blocker : start;
    for (HfsmId id = start; id != HFSM_NONE; id = chart->states[id].parent) {
        const State *state = &chart->states[id];
        forecast.effort += 1 + state->deferrals.count;
        for (uint32_t rule = rule_next(chart, state, event, HFSM_NO_RULE, &forecast.effort);
             rule != HFSM_NO_RULE; rule = rule_next(chart, state, event, rule, &forecast.effort)) {
            if (fate_add(&forecast, rule_fate(chart, leaf, rule, event))) {
                return forecast;
            }
        }
        if (state_defers(chart, state, event) > 0) {
            fate_add(&forecast, (Fate){FATE_DEFERRED, true, HFSM_NO_RULE, id});
            return forecast;
        }
    }
    return forecast;
}
