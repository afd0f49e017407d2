#include "tests/ai/maker.h"

size_t maker_roll(Maker *maker, size_t count) {
    return dice_roll(&maker->dice, count);
}

bool one_in(Maker *maker, size_t count) {
    return maker_roll(maker, count) == 0;
}

bool maybe(Maker *maker, Feature feature, size_t count) {
    return maker->uses[feature] && one_in(maker, count);
}

double seconds_pick(Maker *maker) {
    return (double)(1 + maker_roll(maker, 14)) / 100;
}

int priority_pick(Maker *maker) {
    static const int priorities[] = {-3, 1, 10, 10, 50, 100};
    return priorities[maker_roll(maker, VG_COUNT(priorities))];
}

const State *state_pick(Maker *maker) {
    return maker->model.states.items[maker_roll(maker, maker->model.states.count)];
}

// An event that the chart may name: where any is declared, a prefix of one that is.
size_t event_pick(Maker *maker) {
    for (;;) {
        const size_t event = maker_roll(maker, MODEL_EVENT_COUNT);
        for (size_t i = 0; i < MODEL_EVENT_COUNT; i++) {
            const bool declared = maker->model.priorities[i] || !maker->uses[USE_PRIORITIES];
            if (declared && event_matches(MODEL_EVENTS[event], MODEL_EVENTS[i])) {
                return event;
            }
        }
    }
}

const char *pattern_pick(Maker *maker) {
    return one_in(maker, 12) ? "*" : MODEL_EVENTS[event_pick(maker)];
}

// ---- Expressions and actions

const Expression *expression_keep(Maker *maker, Expression expression) {
    Expression *kept = VG_NEW(maker->arena, Expression, 1);
    *kept = expression;
    return kept;
}

const Expression *number_make(Maker *maker, double value) {
    return expression_keep(maker, (Expression){.kind = NUMBER, .number = value});
}

const Expression *expression_join(Maker *maker, const Expression *left, ExpressionKind kind,
                                  const Expression *right) {
    return expression_keep(maker, (Expression){.kind = kind, .left = left, .right = right});
}

static const Expression *reading_make(Maker *maker, Scope scope) {
    Expression reading = {.kind = SENSOR, .index = maker_roll(maker, SENSOR_COUNT)};
    if (scope.payload && one_in(maker, 4)) {
        reading = (Expression){.kind = PAYLOAD, .index = maker_roll(maker, 2)};
    } else if (maybe(maker, USE_VARIABLES, 2)) {
        const size_t count = scope.state ? MODEL_VARIABLE_COUNT : MODEL_LOCAL;
        reading = (Expression){.kind = VARIABLE, .index = maker_roll(maker, count)};
    } else if (scope.progress && state_is_timed(scope.state) && one_in(maker, 2)) {
        reading = (Expression){.kind = PROGRESS};
    } else if (scope.state && maybe(maker, USE_CLOCKS, 4)) {
        reading = (Expression){.kind = TIME};
    } else if (one_in(maker, 4)) {
        reading.state = state_pick(maker);
        reading.kind = reading.state->tag ? TAGGED : IN;
    } else if (scope.state && scope.outcome &&
               one_in(maker, scope.state->type == HFSM_LEAF ? 8 : 2)) {
        reading = (Expression){.kind = one_in(maker, 3) ? FAILED : DONE};
    }
    return expression_keep(maker, reading);
}

static const Expression *choice_make(Maker *maker, Scope scope, const Expression *left,
                                     const Expression *right) {
    Expression where = {.state = state_pick(maker)};
    where.kind = where.state->tag ? TAGGED : IN;
    const Expression *condition =
        one_in(maker, 3) ? condition_make(maker, scope) : expression_keep(maker, where);
    return expression_keep(
        maker, (Expression){CHOOSE, .condition = condition, .left = left, .right = right});
}

// From 0 up to 4, in each of the shapes that plans read in a way of their own.
const Expression *value_make(Maker *maker, Scope scope) {
    if (one_in(maker, 10)) {
        const Expression *left = value_make(maker, scope);
        return choice_make(maker, scope, left, number_make(maker, 2));
    }
    const Expression *first = reading_make(maker, scope);
    if (first->kind != PAYLOAD && first->kind != TIME && one_in(maker, 5)) {
        return first;
    }
    if (first->kind == VARIABLE && one_in(maker, 5)) {
        const Expression *half = number_make(maker, 0.5);
        const Expression *factor =
            one_in(maker, 2) ? half : choice_make(maker, scope, half, number_make(maker, 1));
        return expression_join(maker, first, TIMES, factor);
    }
    const Expression *sum = expression_join(maker, first, PLUS, reading_make(maker, scope));
    return expression_join(maker, sum, MODULO, number_make(maker, 4));
}

// Now and then it divides by a reading, which may be 0.
static const Expression *comparison_make(Maker *maker, const Expression *reading, Scope scope) {
    if (one_in(maker, 8)) {
        reading = expression_join(maker, reading, OVER, reading_make(maker, scope));
    }
    if (one_in(maker, 8)) {
        return reading;
    }
    const ExpressionKind kind = (ExpressionKind)(LESS + maker_roll(maker, EQUAL - LESS + 1));
    const Expression *bound = one_in(maker, 5)
                                  ? value_make(maker, scope)
                                  : number_make(maker, (double)(1 + maker_roll(maker, 3)));
    if (one_in(maker, 8)) {
        reading = expression_join(maker, reading, MINUS, NULL);
        bound = expression_join(maker, bound, MINUS, NULL);
    }
    return one_in(maker, 4) ? expression_join(maker, bound, kind, reading)
                            : expression_join(maker, reading, kind, bound);
}

const Expression *condition_make(Maker *maker, Scope scope) {
    if (one_in(maker, 4)) {
        const Expression *first = condition_make(maker, scope);
        const ExpressionKind kind = one_in(maker, 3) ? OR : AND;
        return expression_join(maker, first, kind, condition_make(maker, scope));
    }
    const Expression *reading = reading_make(maker, scope);
    switch (reading->kind) {
    case TIME:
    case PROGRESS:
        return expression_join(maker, number_make(maker, seconds_pick(maker)), LESS, reading);
    case IN:
    case TAGGED:
    case DONE:
    case FAILED:
        return one_in(maker, 3) ? expression_join(maker, reading, NOT, NULL) : reading;
    default:
        return comparison_make(maker, reading, scope);
    }
}

void actions_add(Maker *maker, Actions *actions, Scope scope, bool may_raise) {
    while (one_in(maker, 3)) {
        Action action = {.kind = NOTE, .value = value_make(maker, scope)};
        if (may_raise && maybe(maker, USE_RAISE, 5)) {
            action = (Action){.kind = RAISE, .index = event_pick(maker)};
        } else if (maybe(maker, USE_SEND, 6)) {
            action = (Action){.kind = SEND, .index = event_pick(maker)};
        } else if (maybe(maker, USE_HISTORY, 20)) {
            action = (Action){.kind = FORGET};
        } else if (maybe(maker, USE_VARIABLES, 2)) {
            action.kind = ASSIGN;
            action.index = maker_roll(maker, MODEL_VARIABLE_COUNT);
        }
        VG_PUSH(maker->arena, *actions, action);
    }
}
