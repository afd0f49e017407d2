// What the passes that turn a JSON tree into a chart share. Each pass reports its errors and goes
// on, so that one run finds them all; a chart with any error is never run.
#ifndef HFSM_COMPILE_H
#define HFSM_COMPILE_H

#include "ai/bind.h"
#include "engine/base/fields.h"

enum { NAME_LENGTH_LIMIT = 200, PATH_LENGTH_LIMIT = 1000 };

// Where a chart listens for an event.
typedef struct Mention {
    HfsmId event;
    VgPlace place;
} Mention;

typedef struct Compiler {
    HfsmChart *chart;
    VgArena *arena; // the chart's
    VgArena scratch;
    VgDiagnostics *diagnostics;

    // By state.
    VG_LIST(HfsmStateOutline) outlines;
    VG_LIST(const VgJson *) sources;

    bool table;
    StateIndex by_id; // in a table

    bool events_declared;
    VgNames nameable_events;     // those declared, and their prefixes
    VG_LIST(int32_t) priorities; // by event; INT32_MIN where none is declared

    VG_LIST(HfsmRuleOutline) rules;
    VG_LIST(HfsmTermOutline) terms;
    VG_LIST(const char *) actions;
    size_t code_size; // of all expressions and actions, in nodes
    VgNames files;

    // For a check.
    const HfsmCheckDef *check; // or NULL
    bool links_broken;         // some state that is named was not found
    VG_LIST(Mention) mentions;
    VG_LIST(HfsmId) own_events; // raised or sent
} Compiler;

// A copy of a place that lives as long as the chart.
VgPlace hfsm_place_keep(Compiler *compiler, VgPlace place);

// Whether a name is fit to be shown and logged. Reports it as a `noun` if not.
bool hfsm_name_check(Compiler *compiler, const char *noun, const char *name, VgPlace place);

// ---- tree.c: both spellings of a chart become one list of states

// False if there is no usable tree.
bool hfsm_tree_read(Compiler *compiler, const VgJson *document);

// A state's name, path or id as text; a table may write an id as a number. NULL after an error.
const char *hfsm_reference_read(Compiler *compiler, const VgJson *value);

// ---- lookup.c and exits.c. A search gives HFSM_NONE after an error.

HfsmId hfsm_target_find(Compiler *compiler, HfsmId source, const VgJson *value);

// An `initial` or a `default`: an ordinary state inside `parent`.
HfsmId hfsm_descendant_find(Compiler *compiler, HfsmId parent, const VgJson *value);

// Reads a state's `exits`. Its ancestors' must have been read.
void hfsm_exits_read(Compiler *compiler, HfsmId id);

// Reports a transition that leaves a state by no declared exit. Gives the outermost state whose
// exit it takes, or HFSM_NONE.
HfsmId hfsm_exits_check(Compiler *compiler, const Rule *rule, VgPlace place);

// ---- events.c

void hfsm_events_declare(Compiler *compiler, const HfsmHost *host, const VgJson *declared);
void hfsm_events_finish(Compiler *compiler);

// The id of an event that the chart names. A pattern may also be "*".
HfsmId hfsm_event_read(Compiler *compiler, const char *name, VgPlace place);
HfsmId hfsm_pattern_read(Compiler *compiler, const char *name, VgPlace place);

int32_t hfsm_priority_read(Compiler *compiler, const VgJson *value, int32_t fallback);

// ---- code.c: each takes NULL for a value that was left out

Scope hfsm_scope_open(Compiler *compiler, HfsmId state, const char *rule, const Slot *slot);

// An expression as it was written, in the chart's arena. A number or a boolean is one too.
const char *hfsm_code_text(Compiler *compiler, const VgJson *value);

const Expr *hfsm_expr_compile(Compiler *compiler, Scope scope, const VgJson *value);
Condition hfsm_condition_compile(Compiler *compiler, Scope scope, const VgJson *value);
Actions hfsm_actions_compile(Compiler *compiler, Scope scope, const VgJson *value);
HfsmTexts hfsm_actions_texts(Compiler *compiler, Actions actions);
void hfsm_variables_read(Compiler *compiler, Variables *variables, const VgJson *value);

// ---- shape.c and start.c: what a state is, which all code may depend on

void hfsm_state_shape(Compiler *compiler, HfsmId id);

// Each needs the shapes of all states.
void hfsm_prospects_find(Compiler *compiler);
void hfsm_initial_read(Compiler *compiler, HfsmId id);

// ---- state.c and rules.c: what a state does. Parents go before their children.

void hfsm_state_compile(Compiler *compiler, HfsmId id, uint32_t frame);
void hfsm_rules_compile(Compiler *compiler, HfsmId id);

// Reads an `after` or a `duration`. `name` seeds its rolls.
Timer hfsm_timer_read(Compiler *compiler, HfsmId id, const char *name, const VgJson *value);

// Needs all states compiled.
void hfsm_rules_finish(Compiler *compiler);

// ---- layout.c

void hfsm_instance_lay_out(Compiler *compiler);
uint64_t hfsm_chart_fingerprint(const HfsmChart *chart);

// ---- plan.c: needs a whole chart with no errors

void hfsm_plans_make(Compiler *compiler);

// ---- check.c: needs a whole chart, though it may have errors

void hfsm_chart_examine(Compiler *compiler, size_t host_event_count);

#endif
