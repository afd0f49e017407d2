// Which records hold a text. Each name is looked at once, and not once for each record.
#ifndef OVERLAY_LOG_MATCH_H
#define OVERLAY_LOG_MATCH_H

#include "game/why/verdict.h"

typedef struct LogMatch {
    const HfsmOutline *outline;
    bool *states;
    bool *events;
    bool *rules;
    bool *actions;
    bool verdicts[VERDICT_COUNT];
} LogMatch;

// In either case of ASCII's letters. Every text holds "".
bool text_holds(const char *text, const char *part);

LogMatch log_match_create(VgArena *arena, const HfsmOutline *outline, const char *text);

// By its event, states, rule, guard, action, verdict or place.
bool log_match_record(const LogMatch *match, const HfsmRecord *record);

#endif
