// The trace as text: the log on standard output, and faults on standard error.
#ifndef APP_LOG_H
#define APP_LOG_H

#include "ai/hfsm.h"
#include "engine/base/names.h"

// A zeroed Log prints faults alone.
typedef struct Log {
    HfsmLevel level;
    bool looped; // a loop was cut short

    // A fault may come sixty times a second, and is told once.
    VgArena arena;
    VgNames faults;
} Log;

// `who` is the name of the record's kind of actor.
void log_record(Log *log, uint32_t tick, const char *who, const HfsmOutline *outline,
                const HfsmRecord *record);

// One line of the log, whatever its level.
void log_line_print(uint32_t tick, const char *who, const HfsmOutline *outline,
                    const HfsmRecord *record, FILE *stream);

void log_free(Log *log);

#endif
