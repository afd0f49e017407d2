// Fills the table of plans: offer.c's routing and polling, done for each leaf ahead of time.
#include "ai/compile.h"
#include "ai/planner.h"

#include <stdlib.h>
#include <string.h>

// These bound the memory and the time that planning takes, however big the chart.
enum { CELL_LIMIT = 1 << 18, OP_LIMIT = 1 << 14, EFFORT_LIMIT = 1 << 21, CANDIDATE_LIMIT = 64 };

bool hfsm_effort_spend(Planner *planner, size_t effort) {
    planner->effort -= effort < planner->effort ? effort : planner->effort;
    return planner->effort > 0;
}

OpId hfsm_op_add(Phase phase, Op op) {
    Planner *planner = phase.planner;
    if (!hfsm_effort_spend(planner, planner->ops.count < OP_LIMIT ? 1 : SIZE_MAX)) {
        return PLAN_END;
    }
    op.leaf = phase.leaf;
    op.moves = phase.moves;
    op.rule = phase.rule;
    op.has_event = phase.has_event;
    op.in_transit = phase.in_transit;
    VG_PUSH(planner->scratch, planner->ops, op);
    return (OpId)(planner->ops.count - 1);
}

// ---- Candidates

typedef struct Candidate {
    uint32_t rule;
    int32_t priority;
    int64_t rank[2]; // the higher wins, and then the earlier rule
} Candidate;

typedef struct Candidates {
    Candidate items[CANDIDATE_LIMIT];
    size_t count; // may pass the limit, and the rest are then lost
} Candidates;

static void candidate_add(Candidates *candidates, Candidate candidate) {
    if (candidates->count++ < CANDIDATE_LIMIT) {
        candidates->items[candidates->count - 1] = candidate;
    }
}

static int worst_first(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    const size_t key = a->rank[0] == b->rank[0];
    if (a->rank[key] != b->rank[key]) {
        return a->rank[key] < b->rank[key] ? -1 : 1;
    }
    return (a->rule < b->rule) - (a->rule > b->rule);
}

static OpId due_plan(Phase phase, const Rule *rule, OpId yes, OpId no) {
    if (rule->after.ticks == 0) {
        return yes;
    }
    if (rule->after.spent) {
        yes = hfsm_test_add(phase, (Op){OP_FLAGGED, .offset = rule->after.spent}, no, yes);
    }
    const Deadline deadline = {&rule->after, .exact = rule->target == HFSM_NONE};
    return hfsm_test_add(phase, (Op){OP_DUE, .state = rule->source, .deadline = deadline}, yes, no);
}

// Finds the best that is enabled, and acts on it if `acts`; else that is a reason to give up.
static OpId candidates_plan(Phase phase, Candidates *candidates, bool acts, OpId none) {
    const HfsmChart *chart = phase.planner->chart;
    if (candidates->count > CANDIDATE_LIMIT) {
        return phase.give_up;
    }
    qsort(candidates->items, candidates->count, sizeof(Candidate), worst_first);
    OpId next = none;
    for (size_t i = 0; i < candidates->count; i++) {
        phase.rule = candidates->items[i].rule;
        const Rule *rule = &chart->rules.items[phase.rule];
        // A timer with no target runs beside the best offer, and not in place of it.
        const bool plain = rule->target == HFSM_NONE
                               ? phase.has_event
                               : lock_find(chart, phase.leaf, rule->source,
                                           candidates->items[i].priority) == HFSM_NONE;
        const OpId enabled =
            acts && plain && !phase.planner->may_fault ? hfsm_offer_plan(phase) : phase.give_up;
        next = due_plan(phase, rule, hfsm_guards_plan(phase, rule, enabled, next), next);
    }
    return next;
}

// ---- Polling

static OpId poll_plan(Phase phase, bool acts, OpId none) {
    const HfsmChart *chart = phase.planner->chart;
    const State *leaf = &chart->states[phase.leaf];
    Candidates candidates = {.count = 0};
    for (size_t depth = 0; depth <= leaf->depth; depth++) {
        const State *state = &chart->states[leaf->path[depth]];
        hfsm_effort_spend(phase.planner, 1 + state->rule_count);
        for (uint32_t id = state->first_rule; id < state->first_rule + state->rule_count; id++) {
            const Rule *rule = &chart->rules.items[id];
            if (rule->patterns.count == 0 && !rule_arrived(chart, rule, phase.leaf)) {
                const int64_t rank = rule->target == HFSM_NONE ? INT64_MAX : rule->priority;
                candidate_add(&candidates, (Candidate){id, rule->priority, {rank, rule->source}});
            }
        }
    }
    OpId next = candidates_plan(phase, &candidates, acts, none);
    for (size_t depth = 0; depth < leaf->depth; depth++) {
        next = hfsm_tree_plan(phase, leaf->path[depth], next);
    }
    return next;
}

// ---- Routing

static OpId bubble_plan(Phase phase, HfsmId start, HfsmId event) {
    const HfsmChart *chart = phase.planner->chart;
    Candidates candidates = {.count = 0};
    bool deferred = false;
    for (HfsmId at = start; at != HFSM_NONE && !deferred; at = chart->states[at].parent) {
        const State *state = &chart->states[at];
        for (uint32_t id = state->first_rule; id < state->first_rule + state->rule_count; id++) {
            const Rule *rule = &chart->rules.items[id];
            hfsm_effort_spend(phase.planner, 1 + rule->patterns.count);
            if (rule_hears(chart, rule, event)) {
                const int32_t priority = rule_priority(chart, rule, event);
                candidate_add(&candidates, (Candidate){id, priority, {at, priority}});
            }
        }
        hfsm_effort_spend(phase.planner, 1 + state->blocks.count + state->deferrals.count);
        deferred = state_defers(chart, state, event) > 0;
    }
    OpId none = phase.planner->upkeeps[phase.leaf];
    if (deferred) {
        none = PLAN_WALK;
    } else if (start != phase.leaf) {
        none = hfsm_verdict_plan(phase, HFSM_BLOCKED, none);
    } else if (candidates.count > 0) {
        none = hfsm_verdict_plan(phase, HFSM_GUARD_FALSE, none);
    }
    return candidates_plan(phase, &candidates, true, none);
}

static OpId route_plan(Phase phase, HfsmId event) {
    const HfsmChart *chart = phase.planner->chart;
    const State *leaf = &chart->states[phase.leaf];
    phase.has_event = true;
    OpId next = bubble_plan(phase, phase.leaf, event);
    for (size_t depth = leaf->depth; depth-- > 0;) {
        const State *state = &chart->states[leaf->path[depth]];
        for (size_t i = state->blocks.count; i-- > 0 && phase.planner->effort > 0;) {
            const Block *block = &state->blocks.items[i];
            if (pattern_matches(chart, block->pattern, event)) {
                const OpId blocked = bubble_plan(phase, leaf->path[depth], event);
                next = hfsm_condition_plan(phase, &block->guard, blocked, next);
            }
        }
    }
    return next;
}

// ---- The table

static Phase phase_open(Planner *planner, HfsmId leaf, OpId give_up) {
    planner->may_fault = false;
    return (Phase){planner, leaf, .rule = HFSM_NO_RULE, .give_up = give_up};
}

// A tree that stands alone is a leaf too, but seldom for long, and is left to be walked.
static bool leaf_planned(const Planner *planner, HfsmId id) {
    const State *state = &planner->chart->states[id];
    return planner->effort > 0 && state->end == id + 1 && state->type != HFSM_HISTORY &&
           !state_chooses(state);
}

// How any tick that finds the layer in this leaf ends.
static void endings_plan(Planner *planner, HfsmId leaf) {
    const Phase phase = phase_open(planner, leaf, PLAN_SETTLE);
    planner->upkeeps[leaf] = hfsm_upkeep_plan(phase);
    planner->settlings[leaf] = poll_plan(phase, false, planner->upkeeps[leaf]);
}

static Cell quiet_plan(Planner *planner, HfsmId leaf) {
    const Phase phase = phase_open(planner, leaf, PLAN_WALK);
    return (Cell){.plan = poll_plan(phase, true, planner->upkeeps[leaf])};
}

static Cell cell_plan(Planner *planner, HfsmId leaf, HfsmId event, Cell quiet) {
    const Phase phase = phase_open(planner, leaf, PLAN_WALK);
    const OpId routed = route_plan(phase, event);
    if (routed == planner->upkeeps[leaf]) {
        return quiet; // nothing hears the event
    }
    const OpId plan = poll_plan(phase, false, routed);
    const Op *first = &planner->ops.items[plan];
    return first->kind == OP_VERDICT ? (Cell){first->next, (uint8_t)first->verdict}
                                     : (Cell){.plan = plan};
}

// `event` is HFSM_NONE for the quiet row, which the others need.
static const Cell *row_plan(Planner *planner, HfsmId event) {
    const HfsmChart *chart = planner->chart;
    const Cell walk = {.plan = PLAN_WALK};
    Cell *row = VG_NEW(planner->arena, Cell, chart->outline.state_count + 1);
    for (HfsmId id = 0; id < chart->outline.state_count; id++) {
        const size_t key = (size_t)id + 1;
        Cell cell = walk;
        if (leaf_planned(planner, id)) {
            cell = event == HFSM_NONE ? quiet_plan(planner, id)
                                      : cell_plan(planner, id, event, chart->plans.quiet[key]);
        }
        row[key] = planner->effort > 0 ? cell : walk;
    }
    return row;
}

void hfsm_plans_make(Compiler *compiler) {
    HfsmChart *chart = compiler->chart;
    const HfsmId state_count = (HfsmId)chart->outline.state_count;
    Planner planner = {.chart = chart,
                       .arena = compiler->arena,
                       .scratch = &compiler->scratch,
                       .effort = EFFORT_LIMIT,
                       .upkeeps = VG_NEW(&compiler->scratch, OpId, state_count),
                       .settlings = VG_NEW(&compiler->scratch, OpId, state_count),
                       .arrivals = VG_NEW(&compiler->scratch, OpId, chart->rules.count),
                       .marks = VG_NEW(compiler->arena, uint64_t, state_count)};
    const Phase nowhere = phase_open(&planner, HFSM_NONE, PLAN_END);
    hfsm_op_add(nowhere, (Op){.kind = OP_END});
    hfsm_op_add(nowhere, (Op){.kind = OP_WALK});
    hfsm_op_add(nowhere, (Op){.kind = OP_SETTLE});
    for (HfsmId id = 0; id < state_count; id++) {
        planner.settlings[id] = PLAN_SETTLE;
        if (leaf_planned(&planner, id)) {
            endings_plan(&planner, id);
        }
    }

    Plans *plans = &chart->plans;
    const size_t room = CELL_LIMIT / (state_count + 1U); // for so many rows
    plans->event_count = chart->outline.events.count < room ? chart->outline.events.count : room;
    plans->quiet = row_plan(&planner, HFSM_NONE);
    const Cell **rows = VG_NEW(compiler->arena, const Cell *, plans->event_count);
    for (size_t event = 0; event < plans->event_count; event++) {
        rows[event] = row_plan(&planner, (HfsmId)event);
    }
    plans->heard = rows;
    plans->marks = planner.marks;
    plans->op_count = planner.ops.count;
    plans->ops = memcpy(VG_NEW(compiler->arena, Op, plans->op_count), planner.ops.items,
                        plans->op_count * sizeof(Op));
}
