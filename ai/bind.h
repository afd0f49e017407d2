// Gives the words of an expression their meaning in the place where it is written.
#ifndef HFSM_BIND_H
#define HFSM_BIND_H

#include "ai/chart.h"

// A kind of place for code, and what is not to be had there.
typedef struct Slot {
    const char *name; // for messages and for hashing rolls: "onEnter", "a polled guard"
    bool no_payload;
    bool no_state; // its state is not active, so it has no clock and no locals
    bool no_progress;
    bool no_outcome;
    bool polled; // it is read in every tick
    bool no_raise;
    bool effects; // it takes effects in place of actions
} Slot;

typedef struct Scope {
    const HfsmChart *chart;
    VgArena *arena;
    VgDiagnostics *diagnostics;
    HfsmId state;
    const Slot *slot;
    uint64_t site; // of the next roll
    Source source;
    const HfsmCheckDef *check; // NULL unless the chart is being checked
} Scope;

// `rule` tells apart the places in one state that have the same slot.
uint64_t hfsm_site_hash(const char *state_path, const char *rule, const Slot *slot);

// Each reports all that is wrong, and may be followed by evaluation only if nothing was.
void hfsm_expr_bind(Scope *scope, Expr *expr);
void hfsm_call_bind(Scope *scope, Expr *call, const HfsmWord *word);

// Binds a word to the local or the chart's variable of its name, if there is one.
bool hfsm_variable_bind(Scope *scope, Expr *word);

// The one 'name' that a built-in takes, or NULL after an error.
const char *hfsm_call_name(Scope *scope, const Expr *call);

// Whether a check holds the state's layer to only showing.
bool hfsm_state_passive(const Scope *scope, HfsmId state);

// The host's word of this name and kind, or NULL.
const HfsmWord *hfsm_word_find(const HfsmHost *host, const char *name, HfsmWordKind kind);

// Whether a variable may not have this name.
bool hfsm_word_reserved(const char *name);

// Offers the variables that can be set from the scope.
void hfsm_variables_offer(const Scope *scope, VgGuess *guess);

void hfsm_scope_fail(Scope *scope, VgProblem problem, const Expr *at, const char *format, ...)
    VG_PRINTF(4, 5);

#endif
