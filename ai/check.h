// Looks through a compiled chart for what cannot have been meant.
#ifndef HFSM_CHECK_H
#define HFSM_CHECK_H

#include "ai/compile.h"
#include "ai/foresee.h"

typedef struct Checker {
    Compiler *compiler;
    const HfsmChart *chart;
    const HfsmStateOutline *states;
    VgDiagnostics *diagnostics;
    const bool *reachable; // by state

    // Some checks compare every rule with every leaf, and give up on a huge chart.
    size_t effort_left;
} Checker;

// Whether there is effort left for a search of this size.
static inline bool checker_spend(Checker *checker, size_t effort) {
    checker->effort_left -= effort < checker->effort_left ? effort : checker->effort_left;
    return checker->effort_left > 0;
}

// As hfsm_event_foresee, at the checker's cost.
static inline Forecast checker_foresee(Checker *checker, HfsmId leaf, HfsmId start, HfsmId event) {
    const Forecast forecast = hfsm_event_foresee(checker->chart, leaf, start, event);
    checker_spend(checker, forecast.effort);
    return forecast;
}

// By state, whether it can become active without a rule that names `avoided`, which may be
// HFSM_NONE.
const bool *hfsm_states_reach(Checker *checker, HfsmId avoided);

// Whether the rule is for this event, and not for all.
bool hfsm_rule_names(const HfsmChart *chart, const Rule *rule, HfsmId event);

void hfsm_states_check(Checker *checker);  // unreachable ones, and dead ends
void hfsm_loops_check(Checker *checker);   // with no guard
void hfsm_shadows_check(Checker *checker); // transitions that can never be taken
void hfsm_vital_check(Checker *checker);

#endif
