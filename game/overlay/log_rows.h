// Which records the log shows, and how they nest. A tick is one group: what mattered
// most in it comes first, and the rest hangs under that.
#ifndef OVERLAY_LOG_ROWS_H
#define OVERLAY_LOG_ROWS_H

#include "game/frame/debug.h"
#include "game/why/trail.h"

// Names a record in any journal that holds it: its tick, its actor, and its rank in the tick.
typedef uint64_t RecordKey;

RecordKey record_key(const ActorPast *past, size_t record);
uint32_t record_key_tick(RecordKey key);
uint32_t record_key_actor(RecordKey key);

// Looks in the past and in those before it.
Clue record_key_find(const ActorPast *past, RecordKey key);

typedef enum LogDetail {
    LOG_DECISIONS, // the ticks in which the first layer decided something, and faults
    LOG_VERDICTS,  // every layer's, with guards that are polled and events nobody wanted
    LOG_STEPS,     // every record
    LOG_DETAIL_COUNT
} LogDetail;

// A zeroed one shows one actor's decisions.
typedef struct LogFilter {
    LogDetail detail;
    bool everyone;
    size_t layer; // counted from 1, or 0 for all
    bool muted[VERDICT_COUNT];
    char text[DEBUG_TEXT_SIZE]; // is looked for among all verdicts, even at the calmest detail
    bool folded;                // only the head of each group shows,
    RecordKey open;             // but for the group that has this record
} LogFilter;

typedef struct LogRow {
    const ActorPast *past;
    size_t record;
    size_t repeats; // how many like ticks came just before, and are folded into this row
    size_t hidden;  // rows that are folded under it
    int depth;      // 0 for the head of a group, 1 under it, and 2 for a step of one of those
    bool last;      // of its group
    bool exits;     // it sums up the exits of its record, whose own row is the one above
} LogRow;

typedef struct LogRows {
    LogRow *items; // oldest first
    size_t count;
    size_t counts[VERDICT_COUNT]; // of the records that pass all of the filter but `muted`
} LogRows;

// The journal must have a past of the actor `shown`.
LogRows log_rows_build(VgArena *arena, const Journal *journal, uint32_t shown,
                       const LogFilter *filter);

// The first row of a record, or the count of rows if it has none.
size_t log_rows_find(LogRows rows, RecordKey key);

static inline uint32_t log_row_tick(const LogRow *row) {
    return row->past->records[row->record].tick;
}

static inline RecordKey log_row_key(const LogRow *row) {
    return record_key(row->past, row->record);
}

#endif
