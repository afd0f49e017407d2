// A chart as a plain tree of pointers, which shares nothing with the library. It is made at random,
// written out as JSON for the library, and run as it stands by the naive interpreter.
#ifndef TESTS_AI_MODEL_H
#define TESTS_AI_MODEL_H

#include "ai/hfsm.h"

enum {
    MODEL_STATE_LIMIT = 96,
    MODEL_LAYER_LIMIT = 3,
    MODEL_RULE_LIMIT = 12, // of one state
    MODEL_EVENT_COUNT = 8,
    MODEL_VARIABLE_COUNT = 3,
    MODEL_LOCAL = MODEL_VARIABLE_COUNT - 1, // the one variable that states may hide
};

extern const char *const MODEL_EVENTS[MODEL_EVENT_COUNT];
extern const char *const MODEL_VARIABLES[MODEL_VARIABLE_COUNT];

typedef struct State State;

typedef enum ExpressionKind {
    NUMBER,
    VARIABLE, // index
    SENSOR,   // index: which of the host's inputs
    PAYLOAD,  // index
    TIME,
    PROGRESS,
    DONE,
    FAILED,
    IN,     // state
    TAGGED, // state: one that has the tag
    NOT,    // left
    MINUS,  // left, negated
    CHOOSE, // condition, left and right
    PLUS,   // this and the rest: left and right
    TIMES,
    OVER,
    MODULO,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST,
    UNEQUAL,
    EQUAL,
    AND,
    OR,
} ExpressionKind;

typedef struct Expression {
    ExpressionKind kind;
    double number;
    size_t index;
    const State *state;
    const struct Expression *condition;
    const struct Expression *left;
    const struct Expression *right;
} Expression;

typedef enum ActionKind {
    ENTER, // tells the host that the state was entered
    LEAVE,
    NOTE,   // shows the host a value
    ASSIGN, // a value to the variable `index`
    RAISE,  // the event `index`
    SEND,
    FORGET,
} ActionKind;

typedef struct Action {
    ActionKind kind;
    size_t index;
    const Expression *value;
} Action;

typedef VG_LIST(Action) Actions;

typedef struct Rule {
    const State *source;
    VG_LIST(const char *) events; // none if it is polled
    const Expression *after;
    const Expression *guard;
    const State *target;
    Actions actions;
    int priority; // 0 for the default
    bool reenter;
    bool selects; // a step of a sequence or a selector, which is not written in the file
} Rule;

typedef struct Block {
    const char *event;
    const Expression *guard;
} Block;

typedef enum Resume { RESTART, CONTINUE, NEVER } Resume;

// Durations are in seconds, and 0 where they are left out.
struct State {
    size_t id; // its place in the file
    const char *name;
    HfsmStateType type;
    size_t layer;
    size_t depth;
    State *parent;
    VG_LIST(State *) children;
    const State *initial; // as written; of a history node, its `default`
    Actions on_enter;
    Actions on_exit;
    Actions on_update;
    VG_LIST(const Expression *) effects; // the argument of each
    VG_LIST(Rule) rules;
    VG_LIST(Block) blocks;
    const Expression *entry_guard;
    const Expression *duration;
    const Expression *succeeds;
    const Expression *fails;
    const Expression *score;
    size_t repeats; // 0 for no limit
    const char *tag;
    const char *defers;
    double defer_for;
    int lock; // 0 for none
    Resume resume;
    double resume_left;
    double expires;
    bool deep;
    bool reactive;
    bool has_local;
    double local;
};

typedef struct Model {
    VG_LIST(State *) states;
    VG_LIST(State *) layers;
    int priorities[MODEL_EVENT_COUNT]; // 0 for an event that is not declared
    bool has_variables;
} Model;

// The next of a seeded run of numbers below `count`.
size_t dice_roll(uint64_t *dice, size_t count);

Model model_random(VgArena *arena, uint64_t seed);

// Writes the chart as JSON. Only a chart of one layer can be a table.
const char *model_text(VgArena *arena, const Model *model, bool as_table);

bool event_matches(const char *pattern, const char *name);

// Whether `outer` is a parent of `state`, or a parent's parent...
bool state_inside(const State *state, const State *outer);

// Whether it is a sequence, a selector or a utility.
bool state_is_tree(const State *state);

// Where entering a state with children leads, unless it is a tree.
const State *state_initial(const State *state);

// The first `after` that has a target, or NULL.
const Rule *state_timer(const State *state);
bool state_is_timed(const State *state);

#endif
