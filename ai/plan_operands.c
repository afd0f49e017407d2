// Finds the cheapest way to read an expression, given the leaf that a plan is made for.
#include "ai/planner.h"

// What in() or tagged() says of the phase's own layer is known. False if it asks of another.
static bool activity_known(Phase phase, StateSet states, double *value) {
    const HfsmChart *chart = phase.planner->chart;
    if (phase.leaf == HFSM_NONE || !hfsm_effort_spend(phase.planner, states.count)) {
        return false;
    }
    bool own = true;
    for (size_t i = 0; i < states.count; i++) {
        if (state_within(chart, phase.leaf, states.items[i])) {
            *value = 1;
            return true;
        }
        own &= chart->states[states.items[i]].layer == chart->states[phase.leaf].layer;
    }
    *value = 0;
    return own;
}

// The side that `?:` takes, where that is known; else the expression itself.
static const Expr *branch_follow(Phase phase, const Expr *expr) {
    double condition = 0;
    while (expr->kind == EXPR_CHOOSE && hfsm_constant_find(phase, expr->operands, &condition)) {
        expr = &expr->operands[condition != 0 ? 1 : 2];
    }
    return expr;
}

bool hfsm_constant_find(Phase phase, const Expr *expr, double *value) {
    expr = branch_follow(phase, expr);
    switch (expr->kind) {
    case EXPR_NUMBER:
    case EXPR_NAME:
        *value = expr->number;
        return true;
    case EXPR_ACTIVE:
        return activity_known(phase, expr->states, value);
    case EXPR_NEGATE:
    case EXPR_NOT:
        if (!hfsm_constant_find(phase, expr->operands, value)) {
            return false;
        }
        *value = expr->kind == EXPR_NOT ? *value == 0 : -*value;
        return true;
    default:
        return false;
    }
}

static bool operands_constant(Phase phase, const Expr *expr) {
    double value = 0;
    for (uint32_t i = 0; i < expr->operand_count; i++) {
        if (!hfsm_constant_find(phase, &expr->operands[i], &value)) {
            return false;
        }
    }
    return true;
}

Invocation hfsm_invocation_plan(Phase phase, const Expr *call) {
    HfsmArgument *arguments = VG_NEW(phase.planner->arena, HfsmArgument, call->operand_count);
    for (uint32_t i = 0; i < call->operand_count; i++) {
        const Expr *operand = &call->operands[i];
        hfsm_constant_find(phase, operand, &arguments[i].number);
        arguments[i].name = operand->kind == EXPR_NAME ? operand->name : NULL;
    }
    return (Invocation){call->word, arguments, call->operand_count};
}

Operand hfsm_operand_plan(Phase phase, const Expr *expr) {
    expr = branch_follow(phase, expr);
    const Expr *operands = expr->operands;
    double number = 0;
    if (hfsm_constant_find(phase, expr, &number)) {
        return (Operand){OPERAND_CONSTANT, .number = number};
    }
    if (expr->kind == EXPR_VARIABLE) {
        return (Operand){OPERAND_VARIABLE, expr->offset, .number = 1};
    }
    if (expr->kind == EXPR_MULTIPLY && operands[0].kind == EXPR_VARIABLE &&
        hfsm_constant_find(phase, &operands[1], &number)) {
        return (Operand){OPERAND_VARIABLE, operands[0].offset, .number = number};
    }
    if (expr->kind == EXPR_HOST && operands_constant(phase, expr) && phase.planner->effort > 0) {
        return (Operand){OPERAND_HOST, .expr = expr, .read = hfsm_invocation_plan(phase, expr)};
    }
    return (Operand){OPERAND_OTHER, .expr = expr};
}
