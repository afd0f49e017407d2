// The naive interpreter's expressions, actions and effects.
#include "tests/ai/naive.h"

#include "engine/base/hash.h"

#include <math.h>

double outside_sense(const Outside *outside, size_t sensor) {
    return (double)(vg_hash_mix(outside->weather, sensor) % 4);
}

uint32_t naive_ticks(double seconds) {
    return (uint32_t)fmax(1, floor(seconds * 60 + 0.5));
}

static double *variable_find(Naive *naive, size_t variable, const State *state) {
    for (; variable == MODEL_LOCAL && state; state = state->parent) {
        if (state->has_local) {
            naive->seen[SEEN_LOCAL_USED]++;
            return &naive->states[state->id].local;
        }
    }
    return &naive->variables[variable];
}

uint32_t naive_length(const Naive *naive, const State *state) {
    const Standing *standing = &naive->states[state->id];
    const Rule *timer = state_timer(state);
    return timer && !state->duration ? standing->due[timer - state->rules.items]
                                     : standing->duration;
}

static double progress_of(const Naive *naive, const State *state) {
    const double clock = naive->states[state->id].clock;
    return state_is_timed(state) ? fmin(1, clock / naive_length(naive, state)) : -1;
}

static HfsmOutcome outcome_read(Naive *naive, const State *state) {
    if (!naive->states[state->id].active || state->type == HFSM_FINAL) {
        return HFSM_RUNNING;
    }
    const HfsmOutcome outcome = naive_outcome(naive, state);
    naive->seen[SEEN_DONE_TRUE] += outcome == HFSM_SUCCESS;
    naive->seen[SEEN_FAILED_TRUE] += outcome == HFSM_FAILURE;
    return outcome;
}

static bool is_tagged(Naive *naive, const char *tag, const State *reader) {
    for (size_t i = 0; i < naive->model->states.count; i++) {
        const State *state = naive->model->states.items[i];
        if (naive->states[i].active && state->tag == tag) {
            naive->seen[SEEN_OTHER_LAYER_READ] += state->layer != reader->layer;
            return true;
        }
    }
    return false;
}

static double operator_apply(ExpressionKind kind, double left, double right) {
    const double results[] = {[NOT] = left == 0,
                              [MINUS] = -left,
                              [PLUS] = left + right,
                              [TIMES] = left * right,
                              [OVER] = right == 0 ? 0 : left / right,
                              [MODULO] = kind == MODULO ? fmod(left, right) : 0,
                              [LESS] = (left < right),
                              [AT_MOST] = left <= right,
                              [GREATER] = (left > right),
                              [AT_LEAST] = left >= right,
                              [UNEQUAL] = left != right,
                              [EQUAL] = left == right,
                              [AND] = left != 0 && right != 0,
                              [OR] = left != 0 || right != 0};
    return results[kind];
}

double naive_value(Naive *naive, const Expression *expression, const State *state,
                   const HfsmEvent *event) {
    const double left = expression->left ? naive_value(naive, expression->left, state, event) : 0;
    const double right =
        expression->right ? naive_value(naive, expression->right, state, event) : 0;
    switch (expression->kind) {
    case NUMBER:
        return expression->number;
    case VARIABLE:
        return *variable_find(naive, expression->index, state);
    case SENSOR:
        return outside_sense(naive->outside, expression->index);
    case PAYLOAD:
        naive->seen[SEEN_PAYLOAD_READ] += event != NULL;
        return event ? event->payload[expression->index] : 0;
    case TIME:
        return naive->states[state->id].clock / 60.0;
    case PROGRESS:
        naive->seen[SEEN_PROGRESS_READ]++;
        return progress_of(naive, state);
    case DONE:
        return outcome_read(naive, state) != HFSM_RUNNING;
    case FAILED:
        return outcome_read(naive, state) == HFSM_FAILURE;
    case IN:
        return naive->states[expression->state->id].active;
    case TAGGED:
        return is_tagged(naive, expression->state->tag, state);
    case CHOOSE:
        return naive_holds(naive, expression->condition, state, event) ? left : right;
    default:
        return operator_apply(expression->kind, left, right);
    }
}

bool naive_holds(Naive *naive, const Expression *guard, const State *state,
                 const HfsmEvent *event) {
    return !guard || naive_value(naive, guard, state, event) != 0;
}

bool naive_enqueue(Naive *naive, Queue *queue, Letter letter) {
    if (queue->count == HFSM_QUEUE_LIMIT) {
        naive->seen[SEEN_OVERFLOWED]++;
        return false;
    }
    queue->letters[queue->count++] = letter;
    return true;
}

static void history_forget(Naive *naive) {
    for (size_t i = 0; i < naive->model->states.count; i++) {
        naive->seen[SEEN_FORGOT] += naive->states[i].memory != NULL;
        naive->states[i].memory = NULL;
    }
}

void naive_act(Naive *naive, Actions actions, const State *state, const HfsmEvent *event) {
    static const DeedKind deeds[] = {[ENTER] = ENTERED, [LEAVE] = LEFT, [NOTE] = NOTED};
    for (size_t i = 0; i < actions.count; i++) {
        const Action *action = &actions.items[i];
        const double value = action->value ? naive_value(naive, action->value, state, event) : 0;
        if (action->kind == ASSIGN) {
            *variable_find(naive, action->index, state) = value;
        } else if (action->kind == RAISE || action->kind == SEND) {
            naive_enqueue(naive, action->kind == RAISE ? &naive->raised : &naive->sent,
                          (Letter){.event.name = (HfsmId)action->index});
        } else if (action->kind == FORGET) {
            history_forget(naive);
        } else {
            const Deed deed = {deeds[action->kind], state->id, value,
                               .event = event ? event->name : HFSM_NONE};
            VG_PUSH(naive->outside->arena, naive->outside->deeds, deed);
        }
    }
}

void naive_effects(Naive *naive, const State *state, DeedKind kind) {
    const size_t count = state->effects.count;
    for (size_t i = 0; i < count; i++) {
        const Expression *argument = state->effects.items[kind == ENDED ? count - 1 - i : i];
        const Deed deed = {kind, state->id, naive_value(naive, argument, state, NULL),
                           progress_of(naive, state), HFSM_NONE};
        VG_PUSH(naive->outside->arena, naive->outside->deeds, deed);
        naive->seen[SEEN_EFFECT_HELD] += kind == HELD;
    }
}
