// The past, for looking at: the last minute of a live fight, or all of a recording.
//
// Its ticks count from the start of play, and go on counting through retries and changes of room,
// each of which begins a new *run*. A Frame's, a record's and a Journal's ticks count from the
// start of their run: add `Frame.origin` to get the past's, which is the one to show to people.
// Playing on from an earlier tick drops all that came after it, and the count goes on from there.
#ifndef FRAME_PAST_H
#define FRAME_PAST_H

#include "game/frame/journal.h"

typedef enum MarkKind {
    MARK_BOOKMARK,
    MARK_START,  // of a run: a room is entered, or tried again
    MARK_RELOAD, // of files, by an edit or a lever
    MARK_EDIT,   // from the debugger
    MARK_REWIND, // play went on from here a second time
    MARK_KIND_COUNT
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    uint32_t tick;
    const char *text; // for people
} Mark;

// Both ends are included.
typedef struct TickSpan {
    uint32_t from;
    uint32_t to;
} TickSpan;

typedef struct Moment {
    const Scene *scene;
    const Frame *frame;
} Moment;

// All that it points to or gives, scenes too, lasts until the fight next changes or the recording
// is closed.
typedef struct Past {
    uint32_t first;
    uint32_t last;
    bool live;         // it can be played on from, and edited
    bool cut_short;    // a recording that was never finished
    const char *error; // why the last call below failed; only a damaged recording does that
    const Mark *marks; // in order of tick
    size_t mark_count;

    Moment (*at)(struct Past *past, uint32_t tick);
    bool (*journal)(struct Past *past, TickSpan span, uint32_t actor, Journal *journal);
} Past;

// The past's nearest tick to this one.
static inline uint32_t past_clamp(const Past *past, uint32_t tick) {
    if (tick < past->first) {
        return past->first;
    }
    return tick < past->last ? tick : past->last;
}

// How things stood after a tick, and after any reload or edit that followed it. A tick outside the
// past stands for its nearer end. The frame lasts only until the next past_at, and its numbers are
// rounded as docs/recordings.md says. Both are NULL if a recording is damaged there.
static inline Moment past_at(Past *past, uint32_t tick) {
    return past->at(past, tick);
}

// Replaces what `journal` held with what one actor, or each if `actor` is 0, did in a span. Ids
// start again with each run, so the span is cut to the run of its last tick. Tell records apart by
// their tick and their rank within it, since an index depends on the span. It is cheap enough to
// call for each picture, once a recording's span has been read the first time.
static inline bool past_journal(Past *past, TickSpan span, uint32_t actor, Journal *journal) {
    return past->journal(past, span, actor, journal);
}

#endif
