// The recent past of each watched actor, gathered from frames: its trace, and the states that it
// went through. It is plain numbers that refer to the Scene's outlines, and goes with that Scene.
#ifndef FRAME_JOURNAL_H
#define FRAME_JOURNAL_H

#include "game/frame/frame.h"

// For each actor and for each of its layers. When one is reached, the older half is forgotten.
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
    uint32_t clock; // the leaf's, as last seen
} JournalLane;

typedef struct ActorPast {
    VgArena arena;
    uint32_t actor;
    const HfsmOutline *outline;

    // Oldest first. The actions of `onUpdate`, which would crowd out all else, are left out.
    FrameRecord *records;
    size_t record_count;
    uint64_t forgotten; // records before these; with an index it makes a number that lasts

    JournalLane *lanes;     // by layer
    uint32_t *active_until; // by state: the tick after the last that ended in it, or 0
} ActorPast;

// A zeroed Journal is empty.
typedef struct Journal {
    VgArena arena;
    VG_LIST(ActorPast) pasts; // in order of actor
} Journal;

// Adds a frame, which must be later than all before. Actors that it lacks are forgotten.
void journal_add(Journal *journal, const Scene *scene, const Frame *frame);

// NULL if the actor was never watched. It lasts until the next journal_add.
const ActorPast *journal_past(const Journal *journal, uint32_t actor);

// Leaves the journal empty.
void journal_free(Journal *journal);

#endif
