// The recent past of each watched actor, gathered from frames: its trace, and the states that it
// went through. It is plain numbers that refer to outlines, whose scenes must outlive it.
#ifndef FRAME_JOURNAL_H
#define FRAME_JOURNAL_H

#include "game/frame/frame.h"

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
    const Scene *scene;
    const HfsmOutline *outline; // that all below refers to

    // The same actor before the last reload, under the outline that it had then; or NULL.
    struct ActorPast *earlier;

    // Oldest first. The actions of `onUpdate`, which would crowd out all else, are left out.
    FrameRecord *records;
    size_t record_count;

    JournalLane *lanes; // by layer
} ActorPast;

// A zeroed Journal is empty.
typedef struct Journal {
    VgArena arena;
    VG_LIST(ActorPast) pasts; // in order of actor
} Journal;

// NULL if the actor was never watched. It lasts until the journal next changes.
const ActorPast *journal_past(const Journal *journal, uint32_t actor);

// Leaves the journal empty.
void journal_free(Journal *journal);

// ---- For a Past, which keeps stays and records in place of whole frames, and fills journals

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
