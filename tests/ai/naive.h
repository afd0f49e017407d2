// A second opinion on the library: docs/charts.md and trees.md followed sentence by sentence, for
// one instance, with no thought for speed or size.
#ifndef TESTS_AI_NAIVE_H
#define TESTS_AI_NAIVE_H

#include "tests/ai/model.h"

// The situations that the interpreter counts, to show that random runs do reach them.
// clang-format off
#define NAIVE_SITUATIONS(X)                                                                        \
    X(BUBBLED) X(BLOCKED) X(BLOCK_GUARD_FALSE) X(LOCKED) X(REQUIRES_FALSE)                         \
    X(WON_BY_PRIORITY) X(WON_BY_DEPTH) X(WON_BY_FILE_ORDER) X(WON_BY_NAME) X(WON_BY_PAYLOAD)       \
    X(POLLED) X(TIMER_TAKEN) X(TIMER_LATE) X(TIMER_SPENT) X(TIMER_HANDLED) X(TIMER_DYNAMIC)        \
    X(INWARD) X(REENTERED) X(TO_SELF) X(TO_ANCESTOR) X(ACROSS)                                     \
    X(RECALLED_SHALLOW) X(RECALLED_DEEP) X(RECALL_EMPTY) X(RECALL_EXPIRED) X(RECALL_NEVER)         \
    X(RECALL_REQUIRES) X(RESUMED) X(RESUME_CAPPED) X(FORGOT)                                       \
    X(RAISED) X(SENT) X(DEFERRED) X(DEFERRED_OFFERED) X(LAPSED) X(OVERFLOWED) X(LOOPED)            \
    X(DONE_TRUE) X(OTHER_LAYER_READ) X(LOCAL_USED) X(PAYLOAD_READ) X(PROGRESS_READ)                \
    X(EFFECT_HELD) X(SELECTED) X(RESELECTED) X(STEPPED) X(FELL_BACK) X(GAVE_UP) X(STOOD_ALONE)     \
    X(PASSED_OVER) X(FORGIVEN) X(SCORED) X(REPEAT_REFUSED) X(LASTED) X(FAILED_TRUE) X(LOCK_LAPSED)
// clang-format on

#define NAIVE_ENUMERATOR(name) SEEN_##name,
typedef enum Situation { NAIVE_SITUATIONS(NAIVE_ENUMERATOR) SITUATION_COUNT } Situation;

typedef enum DeedKind { ENTERED, LEFT, NOTED, BEGAN, HELD, ENDED } DeedKind;

// One call of the host.
typedef struct Deed {
    DeedKind kind;
    size_t state;
    double value;
    double progress; // of an effect
    HfsmId event;    // of an action: the one being handled, or HFSM_NONE
} Deed;

typedef VG_LIST(Deed) Deeds;

// All that is outside an instance.
typedef struct Outside {
    VgArena *arena;
    uint64_t weather; // decides what the sensors read
    Deeds deeds;
    size_t loops;

    // Digests, in order, that only the library's ways of running are compared by.
    uint64_t story; // of the faults, and of what each call is told and can see of its instance
    uint64_t trace; // of the calls, and of the records up to HFSM_LEVEL_EVENTS
} Outside;

// From 0 to 3.
double outside_sense(const Outside *outside, size_t sensor);

typedef struct Letter {
    HfsmEvent event;
    HfsmEvent *original; // the host's, which wants a verdict; else NULL
    uint32_t last_tick;  // on which it is routed, if it is deferred
} Letter;

typedef struct Queue {
    Letter letters[HFSM_QUEUE_LIMIT];
    size_t count;
} Queue;

// What an instance knows of one state.
typedef struct Standing {
    bool active;
    uint32_t clock; // stays as it was when the state was left
    double local;
    uint32_t due[MODEL_RULE_LIMIT]; // by rule
    bool spent[MODEL_RULE_LIMIT];
    uint32_t duration;
    const State *memory; // of a history node
    uint32_t memory_tick;
} Standing;

typedef struct Naive {
    const Model *model;
    Outside *outside;
    size_t *seen; // by Situation
    uint32_t tick;
    double variables[MODEL_VARIABLE_COUNT];
    Standing states[MODEL_STATE_LIMIT];
    bool failed[MODEL_STATE_LIMIT];            // by child of a reactive selector
    const State *last_pick[MODEL_STATE_LIMIT]; // by utility
    size_t streak[MODEL_STATE_LIMIT];
    bool in_transit;
    Queue raised;
    Queue sent;
    Queue deferred[MODEL_LAYER_LIMIT];
} Naive;

// Needs `model`, `outside` and `seen`, and resets the rest.
void naive_start(Naive *naive);
void naive_step(Naive *naive, HfsmEvent *events, size_t event_count);
void naive_stop(Naive *naive);

// NULL while the layer is not running.
const State *naive_leaf(const Naive *naive, size_t layer);

// NULL if the node remembers nothing, or if that has expired.
const State *naive_memory(const Naive *naive, const State *history);

// ---- What the interpreter's files share. An `event` is NULL where none is being handled.

uint32_t naive_ticks(double seconds);
double naive_value(Naive *naive, const Expression *expression, const State *state,
                   const HfsmEvent *event);
bool naive_holds(Naive *naive, const Expression *guard, const State *state, const HfsmEvent *event);
void naive_act(Naive *naive, Actions actions, const State *state, const HfsmEvent *event);
void naive_effects(Naive *naive, const State *state, DeedKind kind);

// False if the queue is full.
bool naive_enqueue(Naive *naive, Queue *queue, Letter letter);

// In ticks: the state's duration, else its first `after` that has a target, else 0.
uint32_t naive_length(const Naive *naive, const State *state);

// Whether the state may be entered.
bool naive_open(Naive *naive, const State *state);
HfsmOutcome naive_outcome(Naive *naive, const State *state);

// Each may give NULL: a tree's active child, and the one that it starts with.
const State *naive_child(const Naive *naive, const State *state);
const State *naive_choose(Naive *naive, const State *tree);

// The child that an active tree would move to now, the tree itself for none, or NULL to stay.
const State *naive_step_find(Naive *naive, const State *tree);

// Just before a step is taken.
void naive_step_note(Naive *naive, const Rule *step);

bool naive_may_enter(Naive *naive, const Rule *rule);
void naive_take(Naive *naive, const Rule *rule, const HfsmEvent *event);

// Enters from below `outer` (NULL is above the root) to `target`, and on down to a leaf.
void naive_descend(Naive *naive, const State *outer, const State *target, const HfsmEvent *event);

// Leaves all below `outer`.
void naive_ascend(Naive *naive, size_t layer, const State *outer, const HfsmEvent *event);

#endif
