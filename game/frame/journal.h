// The recent past of each watched actor, gathered from frames: its trace, and the states that it
// went through. It is plain numbers that refer to outlines, whose scenes must outlive it.
#ifndef FRAME_JOURNAL_H
#define FRAME_JOURNAL_H

#include "game/frame/frame.h"

// For each actor and for each of its layers. When journal_add reaches one, it forgets the older
// half.
enum { JOURNAL_RECORD_LIMIT = 8192, JOURNAL_SPAN_LIMIT = 1024 };

// A stay in a leaf, from the tick that ended in it up to, but not including, `until`.
typedef struct JournalSpan {
    HfsmId leaf;
    uint32_t from;
    uint32_t until;
} JournalSpan;

typedef struct JournalLane {
    JournalSpan *spans; // oldest first
    size_t count;
    size_t most;    // that it has ever had
    uint32_t clock; // the leaf's, as last seen
} JournalLane;

typedef struct ActorPast {
    VgArena arena;
    uint32_t actor;
    const Scene *scene;
    const HfsmOutline *outline; // that all below refers to

    // The same actor before the last reload, under the outline that it had then; or NULL.
    struct ActorPast *earlier;

    // Oldest first. The actions of `onUpdate`, which would crowd out all else, are left out.
    FrameRecord *records;
    size_t record_count;
    size_t most_records;
    uint64_t forgotten; // records before these; with an index it makes a number that lasts

    JournalLane *lanes;     // by layer
    uint32_t *active_until; // by state: the tick after the last that ended in it, or 0
} ActorPast;

// A zeroed Journal is empty.
typedef struct Journal {
    VgArena arena;
    VG_LIST(ActorPast) pasts; // in order of actor
} Journal;

// Adds a frame, which must be no earlier than any before. Actors that it lacks are forgotten.
void journal_add(Journal *journal, const Scene *scene, const Frame *frame);

// NULL if the actor was never watched. It lasts until the next journal_add.
const ActorPast *journal_past(const Journal *journal, uint32_t actor);

// Leaves the journal empty.
void journal_free(Journal *journal);

// ---- The parts of journal_add, for a Past, which keeps them in place of whole frames

typedef struct JournalStay {
    uint32_t actor;
    size_t kind;
    JournalSpan span;
    uint32_t first_clock; // the leaf's
    uint32_t last_clock;
} JournalStay;

// Whether one of a watched actor's active states is a leaf. If so, `stay` is this tick in it.
bool journal_stay_of(const Scene *scene, const Frame *frame, const FrameActor *actor, size_t active,
                     JournalStay *stay);

bool journal_keeps(const HfsmRecord *record);

// Each in the order of time. A record counts only after a stay of its actor's.
void journal_add_stay(Journal *journal, const Scene *scene, const JournalStay *stay);
void journal_add_record(Journal *journal, const Scene *scene, const FrameRecord *record);

#endif
