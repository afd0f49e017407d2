// An expression as a tree. The parser builds it from text alone; the binder then turns its words
// into offsets, states and callbacks, after which it can be evaluated with no look-up.
#ifndef HFSM_EXPR_H
#define HFSM_EXPR_H

#include "ai/hfsm.h"

enum { EXPR_LENGTH_LIMIT = 4096, EXPR_NESTING_LIMIT = 100 };

typedef enum ExprKind {
    EXPR_NUMBER,
    EXPR_NAME, // in quotes
    EXPR_WORD, // until it is bound
    EXPR_CALL, // the same, with brackets

    EXPR_NOT,
    EXPR_NEGATE,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_REMAINDER,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_LESS,
    EXPR_AT_MOST,
    EXPR_GREATER,
    EXPR_AT_LEAST,
    EXPR_EQUAL,
    EXPR_UNEQUAL,
    EXPR_AND,
    EXPR_OR,
    EXPR_CHOOSE,
    EXPR_ASSIGN, // only as a whole action

    EXPR_VARIABLE,
    EXPR_PAYLOAD,
    EXPR_HOST,
    EXPR_TIME,
    EXPR_DONE,
    EXPR_FAILED,
    EXPR_PROGRESS,
    EXPR_ACTIVE, // in() and tagged()
    EXPR_MIN,
    EXPR_MAX,
    EXPR_ABS,
    EXPR_CLAMP,
    EXPR_RAND,
    EXPR_CHANCE,
} ExprKind;

typedef VG_LIST(HfsmId) StateSet;

typedef struct Expr {
    ExprKind kind;
    uint32_t operand_count;
    struct Expr *operands;
    union {
        double number;        // also a name's index in its set
        uint32_t offset;      // of a variable in the instance, or of a field in the payload
        HfsmId state;         // whose clock is read, or where a division stands
        StateSet states;      // of which one must be active
        uint64_t site;        // tells this roll from all others in the chart
        const HfsmWord *word; // to call
    };
    const char *name;  // of a word, a call, or a name; an operator's sign
    const char *start; // its text, which has no terminator
    uint32_t length;
} Expr;

// A text to be parsed, and where its first character stands.
typedef struct Source {
    const char *text;
    VgPlace place;
    const VgSplice *splices;
} Source;

// The tree lives in `arena`, and points into the source's text. NULL after an error.
Expr *hfsm_expr_parse(VgArena *arena, Source source, VgDiagnostics *diagnostics);

// The same, but `variable = expression` is accepted too.
Expr *hfsm_action_parse(VgArena *arena, Source source, VgDiagnostics *diagnostics);

// Where a character of the source's text stands.
VgPlace hfsm_source_place(Source source, const char *at);

static inline bool expr_compares(const Expr *expr) {
    return expr->kind >= EXPR_LESS && expr->kind <= EXPR_UNEQUAL;
}

#endif
