// Plans the tests: conditions, and choice.c's gates and outcomes, become forks.
#include "ai/planner.h"

static const Operand ZERO = {.kind = OPERAND_CONSTANT};

// ---- Expressions

OpId hfsm_test_add(Phase phase, Op op, OpId yes, OpId no) {
    op.next = yes;
    op.otherwise = no;
    return yes == no ? yes : hfsm_op_add(phase, op);
}

static OpId compare_add(Phase phase, Comparison comparison, OpId yes, OpId no) {
    const bool above = comparison.right.kind == OPERAND_HOST;
    const Operand *answer = above ? &comparison.right : &comparison.left;
    const Operand *bound = above ? &comparison.left : &comparison.right;
    if (comparison.kind == EXPR_EQUAL || answer->kind != OPERAND_HOST || !operand_plain(bound)) {
        return hfsm_test_add(phase, (Op){OP_COMPARE, .comparison = comparison}, yes, no);
    }
    Threshold threshold = {answer->read, above ? -1 : 1, *bound, comparison.kind == EXPR_LESS};
    threshold.bound.number *= threshold.sign;
    return hfsm_test_add(phase, (Op){OP_THRESHOLD, .threshold = threshold}, yes, no);
}

static OpId truth_plan(Phase phase, const Expr *expr, OpId yes, OpId no) {
    const Operand value = hfsm_operand_plan(phase, expr);
    if (value.kind == OPERAND_CONSTANT) {
        return value.number != 0 ? yes : no;
    }
    if (value.kind == OPERAND_HOST) {
        return hfsm_test_add(phase, (Op){OP_ASK, .question = value.read}, yes, no);
    }
    return compare_add(phase, (Comparison){EXPR_EQUAL, value, ZERO}, no, yes);
}

static OpId comparison_plan(Phase phase, const Expr *expr, OpId yes, OpId no) {
    const Operand left = hfsm_operand_plan(phase, &expr->operands[0]);
    const Operand right = hfsm_operand_plan(phase, &expr->operands[1]);
    switch (expr->kind) {
    case EXPR_GREATER:
        return compare_add(phase, (Comparison){EXPR_LESS, right, left}, yes, no);
    case EXPR_AT_LEAST:
        return compare_add(phase, (Comparison){EXPR_AT_MOST, right, left}, yes, no);
    case EXPR_UNEQUAL:
        return compare_add(phase, (Comparison){EXPR_EQUAL, left, right}, no, yes);
    default:
        return compare_add(phase, (Comparison){expr->kind, left, right}, yes, no);
    }
}

// For what a plan cannot follow, and so cannot vouch for.
static OpId unknown_plan(Phase phase) {
    phase.planner->may_fault = true;
    return phase.give_up;
}

// Gives up where reading the expression would divide by zero, which a test may not report.
static OpId divisors_plan(Phase phase, const Expr *expr, OpId next) {
    hfsm_effort_spend(phase.planner, 1);
    if (expr->kind == EXPR_DONE || expr->kind == EXPR_FAILED) {
        return unknown_plan(phase);
    }
    if (expr->kind == EXPR_DIVIDE || expr->kind == EXPR_REMAINDER) {
        const Expr *divisor = &expr->operands[1];
        double value = 0;
        phase.planner->may_fault |= !hfsm_constant_find(phase, divisor, &value) || value == 0;
        next = truth_plan(phase, divisor, next, phase.give_up);
    }
    for (uint32_t i = 0; i < expr->operand_count; i++) {
        next = divisors_plan(phase, &expr->operands[i], next);
    }
    return next;
}

// The bit that marks these states and their descendants, or 0 if all are in use.
static uint64_t mark_find(Planner *planner, StateSet states) {
    size_t bit = 0;
    while (bit < planner->marked.count && planner->marked.items[bit] != states.items) {
        bit++;
    }
    if (bit == MARK_LIMIT) {
        return 0;
    }
    const uint64_t mark = (uint64_t)1 << bit;
    if (bit == planner->marked.count) {
        VG_PUSH(planner->scratch, planner->marked, states.items);
        for (size_t i = 0; i < states.count; i++) {
            const HfsmId end = planner->chart->states[states.items[i]].end;
            for (HfsmId id = states.items[i]; id < end && !(planner->marks[id] & mark); id++) {
                planner->marks[id] |= mark;
            }
        }
    }
    return mark;
}

// Tags of one layer that are asked in a row, and lead to the same place, make one test.
static OpId activity_plan(Phase phase, const Expr *expr, OpId yes, OpId no) {
    Planner *planner = phase.planner;
    const StateSet states = expr->states;
    double known = 0;
    if (states.count == 0 || hfsm_constant_find(phase, expr, &known)) {
        return known != 0 ? yes : no;
    }
    const size_t layer = planner->chart->states[states.items[0]].layer;
    const bool one_layer = planner->chart->states[states.items[states.count - 1]].layer == layer;
    Activity activity = {one_layer ? mark_find(planner, states) : 0, layer};
    if (activity.mask == 0) {
        return truth_plan(phase, expr, yes, no);
    }
    const Op *then = &planner->ops.items[no];
    if (then->kind == OP_ACTIVE && then->activity.layer == layer && then->next == yes) {
        activity.mask |= then->activity.mask;
        no = then->otherwise;
    }
    return hfsm_test_add(phase, (Op){OP_ACTIVE, .activity = activity}, yes, no);
}

static OpId running_plan(Phase phase, HfsmId id, OpId yes);

static OpId expr_plan(Phase phase, const Expr *expr, OpId yes, OpId no) {
    const Expr *operands = expr->operands;
    if (!hfsm_effort_spend(phase.planner, 1)) {
        return phase.give_up;
    }
    switch (expr->kind) {
    case EXPR_NOT:
        return expr_plan(phase, &operands[0], no, yes);
    case EXPR_AND:
        return expr_plan(phase, &operands[0], expr_plan(phase, &operands[1], yes, no), no);
    case EXPR_OR:
        return expr_plan(phase, &operands[0], yes, expr_plan(phase, &operands[1], yes, no));
    case EXPR_ACTIVE:
        return activity_plan(phase, expr, yes, no);
    case EXPR_DONE:
    case EXPR_FAILED:
        phase.planner->may_fault = true; // in whatever an outcome reads beyond the tests here
        return running_plan(phase, expr->state, no);
    default:
        return divisors_plan(phase, expr,
                             expr_compares(expr) ? comparison_plan(phase, expr, yes, no)
                                                 : truth_plan(phase, expr, yes, no));
    }
}

OpId hfsm_condition_plan(Phase phase, const Condition *condition, OpId yes, OpId no) {
    for (size_t i = condition->terms.count; i-- > 0;) {
        yes = expr_plan(phase, condition->terms.items[i], yes, no);
    }
    return yes;
}

// ---- Gates

static OpId open_plan(Phase phase, HfsmId id, OpId yes, OpId no);

// Whether any child of `parent` before `end` is open.
static OpId any_open_plan(Phase phase, HfsmId parent, HfsmId end, OpId yes, OpId no) {
    const State *states = phase.planner->chart->states;
    for (HfsmId last = (HfsmId)(end - 1); last > parent && hfsm_effort_spend(phase.planner, 1);) {
        const HfsmId child = states[last].path[states[parent].depth + 1];
        no = open_plan(phase, child, yes, no);
        last = (HfsmId)(child - 1);
    }
    return no;
}

static OpId open_plan(Phase phase, HfsmId id, OpId yes, OpId no) {
    const State *state = &phase.planner->chart->states[id];
    if (!state->may_close) {
        return yes;
    }
    if (state->type == HFSM_UTILITY) {
        yes = unknown_plan(phase);
    } else if (state->type == HFSM_SELECTOR) {
        yes = any_open_plan(phase, id, state->end, yes, no);
    } else if (state->type == HFSM_SEQUENCE) {
        yes = state->end > id + 1 ? open_plan(phase, (HfsmId)(id + 1), yes, no) : no;
    }
    return hfsm_condition_plan(phase, &state->entry_guard, yes, no);
}

OpId hfsm_guards_plan(Phase phase, const Rule *rule, OpId yes, OpId no) {
    const State *states = phase.planner->chart->states;
    if (rule->gated) {
        const State *target = &states[rule->target];
        yes = open_plan(phase, rule->target, yes, no);
        for (size_t depth = target->depth; depth-- > rule->kept;) {
            yes = hfsm_condition_plan(phase, &states[target->path[depth]].entry_guard, yes, no);
        }
    }
    return hfsm_condition_plan(phase, &rule->guard, yes, no);
}

// ---- Trees

static OpId unended_plan(Phase phase, const Condition *ending, OpId yes) {
    return ending->terms.count > 0 ? hfsm_condition_plan(phase, ending, phase.give_up, yes) : yes;
}

// Gives up unless the active state is running, as is each descendant whose outcome it heeds.
static OpId running_plan(Phase phase, HfsmId id, OpId yes) {
    const State *states = phase.planner->chart->states;
    const State *state = &states[id];
    if (state->type == HFSM_FINAL) {
        return phase.give_up;
    }
    if (id != phase.leaf) {
        const HfsmId child = states[phase.leaf].path[state->depth + 1];
        if (state_chooses(state) || states[child].type == HFSM_FINAL) {
            yes = running_plan(phase, child, yes);
        }
    }
    if (state->lasts) {
        const Op due = {OP_DUE, .state = id, .deadline.timer = &state->timer};
        yes = hfsm_test_add(phase, due, phase.give_up, yes);
    }
    return unended_plan(phase, &state->fails, unended_plan(phase, &state->succeeds, yes));
}

// It stays if no child is marked as failed, and the active one is the first that is open.
static OpId reactive_plan(Phase phase, HfsmId id, HfsmId child, OpId yes) {
    const HfsmChart *chart = phase.planner->chart;
    if (chart->states[child].failure) {
        yes = running_plan(phase, child, yes);
    }
    yes = open_plan(phase, child, yes, phase.give_up);
    yes = any_open_plan(phase, id, child, phase.give_up, yes);
    FOR_CHILDREN(each, chart, id) {
        const uint32_t failure = chart->states[each].failure;
        if (hfsm_effort_spend(phase.planner, 1) && failure) {
            yes = hfsm_test_add(phase, (Op){OP_FLAGGED, .offset = failure}, phase.give_up, yes);
        }
    }
    return yes;
}

OpId hfsm_tree_plan(Phase phase, HfsmId id, OpId yes) {
    const State *states = phase.planner->chart->states;
    const HfsmId child = states[phase.leaf].path[states[id].depth + 1];
    if (states[id].reactive) {
        return reactive_plan(phase, id, child, yes);
    }
    const bool steps = states[id].type == HFSM_SELECTOR || states[id].type == HFSM_SEQUENCE;
    return steps ? running_plan(phase, child, yes) : yes;
}
