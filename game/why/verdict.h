// What a record says became of an event, a rule or a state.
#ifndef WHY_VERDICT_H
#define WHY_VERDICT_H

#include "ai/hfsm.h"

typedef enum Verdict {
    VERDICT_STEP, // none: the record is a part of carrying a rule out, such as an exit or an action
    VERDICT_STARTED,
    VERDICT_TAKEN,
    VERDICT_HANDLED,
    VERDICT_BLOCKED,
    VERDICT_LOCKED,
    VERDICT_OUTRANKED,
    VERDICT_GUARD_FALSE,
    VERDICT_DEFERRED,
    VERDICT_LAPSED,
    VERDICT_UNHANDLED,
    VERDICT_SUCCEEDED,
    VERDICT_FAILED,
    VERDICT_SCORED,
    VERDICT_PASSED_OVER,
    VERDICT_RELOADED,
    VERDICT_FAULT,
    VERDICT_COUNT
} Verdict;

Verdict verdict_of(const HfsmRecord *record);

// "guard false".
const char *verdict_word(Verdict verdict);

// Whether steps may follow such a record.
bool verdict_runs(Verdict verdict);

// NULL if the record has none.
const HfsmRuleOutline *record_rule(const HfsmOutline *outline, const HfsmRecord *record);

// Whether it looks back on how close a false comparison came.
bool record_is_miss(const HfsmRecord *record);

// Whether the record is a verdict on its event, or on a rule that heard it.
bool record_judges_event(const HfsmRecord *record);

#endif
