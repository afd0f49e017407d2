// Which of an actor's records the log shows, and how they nest. A tick is one group: what mattered
// most in it comes first, and the rest hangs under that.
#ifndef OVERLAY_LOG_ROWS_H
#define OVERLAY_LOG_ROWS_H

#include "game/why/trail.h"

typedef enum LogDetail {
    LOG_DECISIONS, // the ticks in which the first layer decided something, and faults
    LOG_LAYERS,    // every layer's verdicts, with guards that are polled and events nobody wanted
    LOG_STEPS,     // every record
    LOG_DETAIL_COUNT
} LogDetail;

typedef struct LogFilter {
    LogDetail detail;
    bool muted[VERDICT_COUNT];
} LogFilter;

typedef struct LogRow {
    size_t record;  // in the past
    size_t repeats; // how many like ticks came just before, and are folded into this row
    int depth;      // 0 for the head of a group, 1 under it, and 2 for a step of one of those
    bool last;      // of its group
    bool exits;     // it sums up the exits of its record, whose own row is the one above
} LogRow;

typedef VG_LIST(LogRow) LogRows;

// Oldest first.
LogRows log_rows_build(VgArena *arena, const ActorPast *past, const LogFilter *filter);

// The first row of a record, or the count of rows if it has none.
size_t log_rows_find(LogRows rows, size_t record);

#endif
