// Loops with no guard: leaves that hand over to each other within one tick, whatever happens.
#include "ai/check.h"

// Whether a polled rule can be offered just after its layer has entered the leaf.
static bool rule_immediate(const HfsmChart *chart, const Rule *rule, HfsmId leaf) {
    if (rule->patterns.count > 0 || rule->after.ticks > 0 || rule->target == HFSM_NONE) {
        return false;
    }
    return !rule_arrived(chart, rule, leaf) &&
           lock_find(chart, leaf, rule->source, rule->priority) == HFSM_NONE;
}

static uint32_t polled_best(Checker *checker, HfsmId leaf) {
    const HfsmChart *chart = checker->chart;
    uint32_t best = HFSM_NO_RULE;
    for (HfsmId id = leaf; id != HFSM_NONE; id = chart->states[id].parent) {
        const State *state = &chart->states[id];
        for (uint32_t i = 0; i < state->rule_count && checker_spend(checker, 1); i++) {
            const Rule *rule = &chart->rules.items[state->first_rule + i];
            if (rule_immediate(chart, rule, leaf) &&
                (best == HFSM_NO_RULE || rule->priority > chart->rules.items[best].priority)) {
                best = state->first_rule + i;
            }
        }
    }
    return best;
}

// The rule that an event which the leaf raises on entry is sure to set off.
static uint32_t raised_rule(Checker *checker, HfsmId leaf) {
    const Actions actions = checker->chart->states[leaf].on_enter;
    for (size_t i = 0; i < actions.count && checker_spend(checker, 1); i++) {
        if (actions.items[i].kind == ACTION_RAISE && actions.items[i].event != HFSM_NONE) {
            const Forecast forecast = checker_foresee(checker, leaf, leaf, actions.items[i].event);
            const bool sure = forecast.count == 1 && forecast.maybe_blocker == HFSM_NONE &&
                              forecast.fates[0].kind == FATE_TAKEN;
            return sure ? forecast.fates[0].rule : HFSM_NO_RULE;
        }
    }
    return HFSM_NO_RULE;
}

typedef struct Step {
    uint32_t rule; // that is sure to be taken at once from this leaf
    HfsmId next;   // the leaf that it is sure to lead to, or HFSM_NONE
    HfsmId walk;   // the leaf from which a walk first came here, plus one
} Step;

static Step step_find(Checker *checker, HfsmId leaf) {
    const HfsmChart *chart = checker->chart;
    Step step = {polled_best(checker, leaf), HFSM_NONE, 0};
    step.rule = step.rule == HFSM_NO_RULE ? raised_rule(checker, leaf) : step.rule;
    if (step.rule == HFSM_NO_RULE || !rule_certain(&chart->rules.items[step.rule])) {
        return step;
    }
    HfsmId id = chart->rules.items[step.rule].target;
    while (id != HFSM_NONE && chart->states[id].type == HFSM_HIERARCHICAL) {
        id = chart->states[id].initial;
    }
    step.next = id != HFSM_NONE && state_is_leaf(chart, id) ? id : HFSM_NONE;
    return step;
}

static void loop_report(Checker *checker, const Step *steps, HfsmId first) {
    char names[HFSM_TEXT_SIZE] = "";
    HfsmId id = first;
    do {
        vg_text_append(names, sizeof names, "%s -> ", checker->states[id].name);
        id = steps[id].next;
    } while (id != first);
    vg_diagnostics_add(checker->diagnostics, VG_CYCLE,
                       checker->chart->outline.rules[steps[first].rule].place,
                       "a loop with no guard would run for ever: %s%s; give one of its transitions "
                       "a \"guard\" or an \"after\"",
                       names, checker->states[first].name);
}

void hfsm_loops_check(Checker *checker) {
    const HfsmChart *chart = checker->chart;
    Step *steps = VG_NEW(&checker->compiler->scratch, Step, chart->outline.state_count);
    for (HfsmId start = 0; start < chart->outline.state_count; start++) {
        const HfsmId walk = (HfsmId)(start + 1);
        HfsmId id = state_is_leaf(chart, start) ? start : HFSM_NONE;
        for (; id != HFSM_NONE && steps[id].walk == 0; id = steps[id].next) {
            steps[id] = step_find(checker, id);
            steps[id].walk = walk;
        }
        if (id != HFSM_NONE && steps[id].walk == walk) {
            loop_report(checker, steps, id);
        }
    }
}
