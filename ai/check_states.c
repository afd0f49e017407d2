// States that cannot be reached, and states that cannot be left.
#include "ai/check.h"

enum { INTERRUPT_PRIORITY = 100 };

typedef struct Reach {
    const HfsmChart *chart;
    VgArena *arena;
    HfsmId avoided;
    bool *active; // by state
    bool *targeted;
    StateSet pending; // targeted, and not yet followed
} Reach;

bool hfsm_rule_names(const HfsmChart *chart, const Rule *rule, HfsmId event) {
    for (size_t i = 0; event != HFSM_NONE && i < rule->patterns.count; i++) {
        const HfsmId pattern = rule->patterns.items[i];
        if (pattern != PATTERN_ANY && pattern_matches(chart, pattern, event)) {
            return true;
        }
    }
    return false;
}

static void target_add(Reach *reach, HfsmId id) {
    if (id != HFSM_NONE && !reach->targeted[id]) {
        reach->targeted[id] = true;
        VG_PUSH(reach->arena, reach->pending, id);
    }
}

static bool state_may_succeed(const HfsmChart *chart, HfsmId id) {
    const State *state = &chart->states[id];
    bool may = state->type == HFSM_FINAL || state->lasts || state->succeeds.terms.count > 0;
    FOR_CHILDREN(child, chart, id) {
        const bool last = chart->states[child].end == state->end;
        const bool counts = state->type == HFSM_SEQUENCE
                                ? last
                                : state_chooses(state) || chart->states[child].type == HFSM_FINAL;
        may = may || (counts && state_may_succeed(chart, child));
    }
    return may;
}

// Whether the state's parent can get past it, to its next sibling.
static bool sibling_follows(const HfsmChart *chart, HfsmId id) {
    const State *state = &chart->states[id];
    switch (chart->states[state->parent].type) {
    case HFSM_SEQUENCE:
        return state_may_succeed(chart, id);
    case HFSM_SELECTOR:
        return state->may_close || state->may_fail;
    default:
        return chart->states[state->parent].type == HFSM_UTILITY;
    }
}

// Whether a shallow history node may start it afresh, however it was first entered.
static bool state_recalled(const HfsmChart *chart, const State *state) {
    const StateSet nodes =
        state->depth > 0 ? chart->states[state->parent].histories : (StateSet){0};
    for (size_t i = 0; i < nodes.count; i++) {
        if (!chart->states[nodes.items[i]].history.deep) {
            return true;
        }
    }
    return false;
}

static void state_activate(Reach *reach, HfsmId id) {
    const HfsmChart *chart = reach->chart;
    const State *state = &chart->states[id];
    reach->active[id] = true;
    for (uint32_t i = 0; i < state->rule_count; i++) {
        const Rule *rule = &chart->rules.items[state->first_rule + i];
        if (rule->patterns.count != 1 || !hfsm_rule_names(chart, rule, reach->avoided)) {
            target_add(reach, rule->target);
        }
    }
    if (state->reactive || state_recalled(chart, state)) {
        target_add(reach, id);
    }
    if (state->depth > 0 && state->end < chart->states[state->parent].end &&
        sibling_follows(chart, id)) {
        target_add(reach, state->end);
    }
}

const bool *hfsm_states_reach(Checker *checker, HfsmId avoided) {
    const HfsmChart *chart = checker->chart;
    VgArena *arena = &checker->compiler->scratch;
    Reach reach = {chart,
                   arena,
                   avoided,
                   VG_NEW(arena, bool, chart->outline.state_count),
                   VG_NEW(arena, bool, chart->outline.state_count),
                   {0}};
    for (size_t layer = 0; layer < chart->roots.count; layer++) {
        target_add(&reach, chart->roots.items[layer]);
    }
    for (size_t next = 0; next < reach.pending.count; next++) {
        const HfsmId target = reach.pending.items[next];
        const State *state = &chart->states[target];
        for (HfsmId id = target; id != HFSM_NONE && !reach.active[id];
             id = chart->states[id].parent) {
            state_activate(&reach, id);
        }
        const bool chooses = state_chooses(state) && state->end > target + 1;
        target_add(&reach, chooses ? (HfsmId)(target + 1) : state->initial);
    }
    return reach.active;
}

static void unreachable_report(Checker *checker, HfsmId id) {
    const HfsmStateOutline *state = &checker->states[id];
    const char *cure = "give some transition this target, or remove it";
    const bool later = id > state->parent + 1;
    if (later && checker->states[state->parent].type == HFSM_SELECTOR) {
        cure =
            "an earlier child is always open, so give that a \"requires\", or move this before it";
    } else if (later && checker->states[state->parent].type == HFSM_SEQUENCE) {
        cure = "an earlier child never succeeds, so give that a \"duration\" or \"succeeds\"";
    }
    vg_diagnostics_add(checker->diagnostics, VG_UNREACHABLE, state->place,
                       "%s is unreachable, as nothing leads to it; %s", state->path, cure);
}

static bool rule_interrupts(const HfsmChart *chart, const Rule *rule) {
    for (size_t i = 0; i < rule->patterns.count; i++) {
        const HfsmId pattern = rule->patterns.items[i];
        const HfsmId event = pattern == PATTERN_ANY ? chart->unknown_event : pattern;
        if (rule_priority(chart, rule, event) < INTERRUPT_PRIORITY) {
            return false;
        }
    }
    return rule->patterns.count > 0;
}

// An ancestor's interrupts do not count: a state that only a blow can end is stuck all the same.
static bool leaf_has_way_out(Checker *checker, HfsmId leaf) {
    const HfsmChart *chart = checker->chart;
    for (HfsmId id = leaf; id != HFSM_NONE; id = chart->states[id].parent) {
        const State *state = &chart->states[id];
        if (state->reactive || !checker_spend(checker, state->rule_count)) {
            return true;
        }
        for (uint32_t i = 0; i < state->rule_count; i++) {
            const Rule *rule = &chart->rules.items[state->first_rule + i];
            if (rule->target != HFSM_NONE &&
                (id == leaf || (rule->target != leaf && !rule_interrupts(chart, rule)))) {
                return true;
            }
        }
        const bool chosen = state->depth > 0 && state_chooses(&chart->states[state->parent]);
        if (chosen && state->end < chart->states[state->parent].end &&
            (state->may_fail || state_may_succeed(chart, id))) {
            return true;
        }
    }
    return false;
}

static void dead_ends_check(Checker *checker, HfsmId root) {
    const HfsmChart *chart = checker->chart;
    size_t leaves = 0;
    for (HfsmId id = root; id < chart->states[root].end; id++) {
        leaves += state_is_leaf(chart, id);
    }
    for (HfsmId id = root; leaves > 1 && id < chart->states[root].end; id++) {
        if (checker->reachable[id] && state_is_leaf(chart, id) &&
            chart->states[id].type != HFSM_FINAL && !leaf_has_way_out(checker, id)) {
            vg_diagnostics_add(checker->diagnostics, VG_DEAD_END, checker->states[id].place,
                               "%s is a dead end, which nothing short of an interrupt leaves; give "
                               "it a transition or, if that is meant, \"type\": \"final\"",
                               checker->states[id].path);
        }
    }
}

void hfsm_states_check(Checker *checker) {
    const HfsmChart *chart = checker->chart;
    for (HfsmId id = 0; id < chart->outline.state_count; id++) {
        if (chart->states[id].depth == 0) {
            dead_ends_check(checker, id);
        } else if (!checker->reachable[id] && checker->reachable[chart->states[id].parent]) {
            unreachable_report(checker, id);
        }
    }
}
