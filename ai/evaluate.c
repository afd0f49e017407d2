#include "ai/run.h"
#include "engine/base/hash.h"

#include <math.h>

static double operand_value(const Run *run, const Expr *expr, size_t index) {
    return hfsm_expr_value(run, &expr->operands[index]);
}

HfsmCall hfsm_call_prepare(const Run *run, const Expr *call, HfsmArgument *arguments) {
    for (uint32_t i = 0; i < call->operand_count; i++) {
        const Expr *operand = &call->operands[i];
        arguments[i].number = hfsm_expr_value(run, operand);
        arguments[i].name = operand->kind == EXPR_NAME ? operand->name : NULL;
    }
    return (HfsmCall){.user = run->context->user,
                      .instance = run->instance,
                      .name = call->word->name,
                      .arguments = arguments,
                      .argument_count = call->operand_count,
                      .event = run->event,
                      .progress = -1};
}

static double host_value(const Run *run, const Expr *expr) {
    HfsmArgument arguments[HFSM_PARAMETER_LIMIT];
    const HfsmCall call = hfsm_call_prepare(run, expr, arguments);
    return expr->word->read(&call);
}

// `done` speaks of what goes on inside a state, so a final state's parent is done, and not itself.
static HfsmOutcome outcome_read(const Run *run, HfsmId id) {
    const bool counts = state_active(run, id) && run->chart->states[id].type != HFSM_FINAL;
    return counts ? hfsm_state_outcome(run, id) : HFSM_RUNNING;
}

static bool any_active(const Run *run, StateSet states) {
    for (size_t i = 0; i < states.count; i++) {
        if (state_active(run, states.items[i])) {
            return true;
        }
    }
    return false;
}

double hfsm_site_roll(const Run *run, uint64_t site) {
    const uint64_t actor = vg_hash_mix(run->crowd->seed, word_load(run->bytes, INSTANCE_ACTOR));
    return vg_hash_unit(vg_hash_mix(vg_hash_mix(actor, run->tick), site));
}

static double quotient(const Run *run, const Expr *expr, double left, double right) {
    if (right == 0) {
        const HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_ZERO_DIVISOR, expr->state);
        hfsm_record_emit(run, &record);
        return 0;
    }
    return expr->kind == EXPR_DIVIDE ? left / right : fmod(left, right);
}

static double pair_value(const Run *run, const Expr *expr, double left, double right) {
    switch (expr->kind) {
    case EXPR_MULTIPLY:
        return left * right;
    case EXPR_ADD:
        return left + right;
    case EXPR_SUBTRACT:
        return left - right;
    case EXPR_LESS:
        return left < right;
    case EXPR_AT_MOST:
        return left <= right;
    case EXPR_GREATER:
        return left > right;
    case EXPR_AT_LEAST:
        return left >= right;
    case EXPR_EQUAL:
        return left == right;
    case EXPR_UNEQUAL:
        return left != right;
    case EXPR_MIN:
        return fmin(left, right);
    case EXPR_MAX:
        return fmax(left, right);
    case EXPR_CLAMP:
        return fmin(fmax(left, right), operand_value(run, expr, 2));
    case EXPR_RAND:
        return left + (right - left) * hfsm_site_roll(run, expr->site);
    default:
        return quotient(run, expr, left, right);
    }
}

double hfsm_expr_value(const Run *run, const Expr *expr) {
    switch (expr->kind) {
    case EXPR_NUMBER:
    case EXPR_NAME:
        return expr->number;
    case EXPR_VARIABLE:
        return number_load(run->bytes, expr->offset);
    case EXPR_PAYLOAD:
        return run->event ? run->event->payload[expr->offset] : 0;
    case EXPR_HOST:
        return host_value(run, expr);
    case EXPR_TIME:
        return clock_load(run->bytes, &run->chart->states[expr->state]) /
               (double)HFSM_TICKS_PER_SECOND;
    case EXPR_DONE:
        return outcome_read(run, expr->state) != HFSM_RUNNING;
    case EXPR_FAILED:
        return outcome_read(run, expr->state) == HFSM_FAILURE;
    case EXPR_PROGRESS:
        return state_progress(run->bytes, &run->chart->states[expr->state]);
    case EXPR_ACTIVE:
        return any_active(run, expr->states);
    case EXPR_NOT:
        return operand_value(run, expr, 0) == 0;
    case EXPR_NEGATE:
        return -operand_value(run, expr, 0);
    case EXPR_ABS:
        return fabs(operand_value(run, expr, 0));
    case EXPR_CHANCE:
        return hfsm_site_roll(run, expr->site) < operand_value(run, expr, 0);
    case EXPR_AND:
        return operand_value(run, expr, 0) != 0 && operand_value(run, expr, 1) != 0;
    case EXPR_OR:
        return operand_value(run, expr, 0) != 0 || operand_value(run, expr, 1) != 0;
    case EXPR_CHOOSE:
        return operand_value(run, expr, operand_value(run, expr, 0) != 0 ? 1 : 2);
    default:
        break;
    }
    const double left = operand_value(run, expr, 0);
    const double right = operand_value(run, expr, 1);
    return pair_value(run, expr, left, right);
}

bool hfsm_condition_holds(const Run *run, const Condition *condition, HfsmFalseTerm *why) {
    for (size_t i = 0; i < condition->terms.count; i++) {
        const Expr *term = condition->terms.items[i];
        HfsmFalseTerm sides = {.index = condition->first_term + (uint32_t)i};
        double value = 0;
        if (expr_compares(term)) {
            sides.left = operand_value(run, term, 0);
            sides.right = operand_value(run, term, 1);
            value = pair_value(run, term, sides.left, sides.right);
        } else {
            value = hfsm_expr_value(run, term);
        }
        if (value == 0) {
            *why = sides;
            return false;
        }
    }
    return true;
}
