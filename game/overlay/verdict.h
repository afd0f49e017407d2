// What a record says became of an event or a rule, and how that is shown.
#ifndef OVERLAY_VERDICT_H
#define OVERLAY_VERDICT_H

#include "ai/hfsm.h"
#include "game/overlay/theme.h"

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
    VERDICT_FAULT,
    VERDICT_COUNT
} Verdict;

typedef struct VerdictLook {
    const char *word;
    const char *heading; // of its card
    Mark mark;
    Color color;
} VerdictLook;

Verdict verdict_of(const HfsmRecord *record);
VerdictLook verdict_look(Verdict verdict);

// Whether steps may follow such a record.
bool verdict_runs(Verdict verdict);

#endif
