// The dice that a random chart is made with, and the code that goes into it. No expression in these
// files rolls the dice twice: compilers differ in which roll would come first.
#ifndef TESTS_AI_MAKER_H
#define TESTS_AI_MAKER_H

#include "tests/ai/model.h"

// A chart leaves some of these out altogether, since the library lays out only what is used.
typedef enum Feature {
    USE_LAYERS,
    USE_PRIORITIES,
    USE_VARIABLES,
    USE_CLOCKS,
    USE_POLLS,
    USE_BLOCKS,
    USE_LOCKS,
    USE_HISTORY,
    USE_RAISE,
    USE_SEND,
    USE_DEFER,
    USE_UPDATES,
    USE_EFFECTS,
    USE_REQUIRES,
    USE_TREES,
    FEATURE_COUNT,
} Feature;

enum { DEPTH_LIMIT = 4, LAYER_STATE_GOAL = 9, SENSOR_COUNT = 6 };

typedef struct Maker {
    VgArena *arena;
    uint64_t dice;
    Model model;
    bool uses[FEATURE_COUNT];
    bool initial[MODEL_STATE_LIMIT]; // by state: it is on an initial or default path
} Maker;

// What an expression may read, beside the host, the chart's variables and the active states.
typedef struct Scope {
    const State *state; // NULL in an entry guard
    bool payload;
    bool progress;
    bool outcome;
} Scope;

size_t maker_roll(Maker *maker, size_t count);
bool one_in(Maker *maker, size_t count);
bool maybe(Maker *maker, Feature feature, size_t count);
double seconds_pick(Maker *maker);
int priority_pick(Maker *maker);
const State *state_pick(Maker *maker);
size_t event_pick(Maker *maker);
const char *pattern_pick(Maker *maker);
const Expression *expression_keep(Maker *maker, Expression expression);
const Expression *number_make(Maker *maker, double value);
const Expression *expression_join(Maker *maker, const Expression *left, ExpressionKind kind,
                                  const Expression *right);
const Expression *value_make(Maker *maker, Scope scope);
const Expression *condition_make(Maker *maker, Scope scope);
void actions_add(Maker *maker, Actions *actions, Scope scope, bool may_raise);

#endif
