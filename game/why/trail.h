// Finding one's way in an actor's past. Records go by their index in it, and ticks are the run's.
#ifndef WHY_TRAIL_H
#define WHY_TRAIL_H

#include "game/frame/past.h"
#include "game/why/verdict.h"

#define NO_RECORD SIZE_MAX

// Records from `first` up to `end`.
typedef struct RecordRange {
    size_t first;
    size_t end;
} RecordRange;

// A record in one of an actor's pasts: each reload begins another. Zero stands for none.
typedef struct Clue {
    const ActorPast *past;
    size_t record;
} Clue;

static inline const HfsmRecord *trail_record(const ActorPast *past, size_t record) {
    return &past->records[record].record;
}

// Whether `inner` is `outer` or a descendant of it.
static inline bool state_within(const HfsmOutline *outline, HfsmId inner, HfsmId outer) {
    return inner >= outer && inner < outline->states[outer].end;
}

// The child of `outer` that `inner` is, or lies in.
HfsmId state_child_toward(const HfsmOutline *outline, HfsmId outer, HfsmId inner);

// HFSM_NONE if the outline has no state of this path.
HfsmId state_find(const HfsmOutline *outline, const char *path);

size_t trail_layer(const ActorPast *past, size_t record);

// The records of the ticks from `from` to `to`, both included.
RecordRange trail_between(const ActorPast *past, uint32_t from, uint32_t to);

// All the records of this record's tick.
RecordRange trail_tick(const ActorPast *past, size_t record);

// The steps that carried this record's rule out, with the choices and faults among them. None
// unless it ran.
RecordRange trail_steps(const ActorPast *past, size_t record);

// The first record of a kind in the range, or NULL.
const HfsmRecord *trail_find(const ActorPast *past, RecordRange range, HfsmRecordKind kind);

// Every layer gets every event, so most go unhandled in most layers. That is news only if no layer
// had anything else to say of it, and then once. Every other record is news.
bool trail_is_news(const ActorPast *past, RecordRange tick, size_t record);

// The past's last tick before the next run, whose ids are others.
uint32_t trail_horizon(const Past *past, uint32_t tick);

// The leaf that a tick ended in, or HFSM_NONE if the past does not reach it.
HfsmId trail_leaf(const ActorPast *past, size_t layer, uint32_t tick);

// The last unbroken stay in a state that began no later than `tick`, cut off after that tick. Its
// `until` is 0 if there was none.
JournalSpan trail_stay(const ActorPast *past, HfsmId state, uint32_t tick);

#endif
