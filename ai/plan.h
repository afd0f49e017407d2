// Plans: what a layer's tick comes to, worked out at load.
//
// Given a layer's leaf and the one event of its tick, or none, nearly all that tick.c would find
// out is known already: who blocks, which transitions are candidates and in what order, what they
// exit and enter, and which effects are held afterwards. So a chart has a table of leaf by event,
// and each cell is a *plan*: a chain of *ops* that forks only at a test of something that varies.
//
//     Pursue, no event:  tracking? -> sees? -> dist <= reach? -no-> hold face -> hold seek
//                           \no: exit Pursue, ...      \yes: exit Pursue -> enter Circle -> ...
//
// The step (batch.c) takes a batch of instances a layer at a time, files each at the first op of
// its plan, and runs each op over the whole *group* that is filed there (group.c). An op is decoded
// and its HfsmCall prepared once for the group, and its branches go the same way for all. A test
// files its group anew, at the two ops that follow it (sift.c).
//
// A plan need not know everything. Its tests change nothing and report nothing, so at any of them
// it may give up, and end in an op that hands its instances to tick.c to be *walked* one by one.
// That is where raised and deferred events, competing offers, a tree's steps and faults go, and all
// the cells of a chart that is too big to plan. tick.c says what a tick means; a plan may only get
// there sooner.
#ifndef HFSM_PLAN_H
#define HFSM_PLAN_H

#include "ai/expr.h"

typedef uint16_t OpId;

// The ops that every chart has.
enum { PLAN_END, PLAN_WALK, PLAN_SETTLE };

typedef enum OpKind {
    // Each of these ends a plan.
    OP_END,
    OP_WALK,   // the whole of the layer's tick
    OP_SETTLE, // the rest of it, from settling on
    OP_FINISH, // the rest of it, from entering `state` below `kept` active states
    OP_RECALL, // files each instance under the plan for what the history node `state` remembers

    // Tests, which go on to `next` or to `otherwise`.
    OP_ASK, // the host's answer to `question` is not 0
    OP_THRESHOLD,
    OP_COMPARE, // any other comparison
    OP_ACTIVE,  // in() or tagged()
    OP_FLAGGED, // the instance's byte at `offset` is set
    OP_DUE,     // the clock of `state` has reached `timer`

    // Deeds.
    OP_VERDICT,
    OP_FLAG,      // sets the byte at `offset`
    OP_REMEMBER,  // the history node `state` notes that `exited` was the leaf
    OP_CLOCK,     // starts the `clock`
    OP_CALL,      // calls the host, with arguments and progress that are the same for all
    OP_CALL_EACH, // the same, where they are not
    OP_ACT,       // any other action of `state`
    OP_ENTER,     // enters a `state` that has more in its frame than a clock
} OpKind;

// A word of the host's, as a chart uses it.
typedef struct Invocation {
    const HfsmWord *word;
    const HfsmArgument *arguments; // with the constant ones filled in
    size_t argument_count;
} Invocation;

// An expression, by the cheapest way to read it.
typedef enum OperandKind {
    OPERAND_CONSTANT, // `number`
    OPERAND_VARIABLE, // the one at `offset`, times `number`
    OPERAND_HOST,     // a `read` with constant arguments
    OPERAND_OTHER,    // `expr`
} OperandKind;

typedef struct Operand {
    OperandKind kind;
    uint32_t offset;
    double number;
    const Expr *expr;
    Invocation read;
} Operand;

static inline bool operand_plain(const Operand *operand) {
    return operand->kind == OPERAND_CONSTANT || operand->kind == OPERAND_VARIABLE;
}

typedef struct Comparison {
    ExprKind kind; // EXPR_LESS, EXPR_AT_MOST or EXPR_EQUAL
    Operand left;
    Operand right;
} Comparison;

// The commonest comparison, as in `dist <= reach`: whether the host's answer is below a bound. For
// whether it is above, both are negated.
typedef struct Threshold {
    Invocation question;
    double sign;
    Operand bound; // a plain one
    bool strict;
} Threshold;

typedef struct Activity {
    uint64_t mask; // any of these bits, in the marks of that layer's leaf
    size_t layer;
} Activity;

typedef struct Deadline {
    const struct Timer *timer;
    bool exact; // on that tick alone
} Deadline;

// An argument that differs from one instance to the next.
typedef struct Varying {
    size_t index;
    Operand operand;
} Varying;

typedef struct HostCall {
    void (*callback)(const HfsmCall *call);
    Invocation invocation;
    VG_LIST(Varying) variables; // the arguments of that kind
    VG_LIST(Varying) others;    // that are not constant
    bool timed;                 // it is an effect of a `state` that has a timer
} HostCall;

typedef struct Op {
    OpKind kind;
    OpId next;
    OpId otherwise;
    HfsmId state;

    // What it is a part of.
    HfsmId leaf;
    bool moves; // a deed must first make `leaf` the layer's deepest active state
    uint32_t rule;
    bool has_event;
    bool in_transit;

    uint32_t clock; // for the op that begins a state's entry, the offset of that clock; else 0
    union {
        Invocation question;
        Threshold threshold;
        Comparison comparison;
        Activity activity;
        Deadline deadline;
        HostCall call;
        const struct Action *action;
        const OpId *recalls; // by the memory's id less its parent's; 0 for no memory
        uint32_t offset;
        uint8_t kept;
        HfsmId exited;
        HfsmVerdict verdict;
    };
} Op;

typedef struct Cell {
    OpId plan;
    uint8_t verdict; // an HfsmVerdict: the event's, as far as no test has a say in it
} Cell;

typedef struct Plans {
    const Op *ops;
    size_t op_count;

    // Each row has a cell for each leaf, by its `leaf_key`.
    const Cell *quiet;        // for a tick with no event
    const Cell *const *heard; // by event
    size_t event_count;       // that have a row: all, unless the chart is huge

    const uint64_t *marks; // by state: a bit for each in() or tagged() that holds in it
} Plans;

#endif
