// Why not: every way into a state, and what stopped each.
#ifndef WHY_WAYS_H
#define WHY_WAYS_H

#include "game/why/inquiry.h"

// How a transition's target leads on to the state that is asked about.
typedef enum Passage {
    PASSAGE_NONE,
    PASSAGE_DIRECT,  // the target is the state, or lies inside it
    PASSAGE_INITIAL, // through initial children
    PASSAGE_CHOICE,  // if a selector or a utility picks it
    PASSAGE_HISTORY, // if a history node leads there
} Passage;

// From the furthest from getting in to the nearest. Each comment gives the fields of the Way.
typedef enum Obstacle {
    OBSTACLE_SOURCE_INACTIVE, // record: the last that became of the rule, if anything has
    OBSTACLE_NO_EVENT,        // record: the event's last arrival, if it has had one
    OBSTACLE_TARGET_ACTIVE,   // a polled rule does not go where the actor is already
    OBSTACLE_SIBLING,         // state: the child that a sequence or a selector is running instead
    OBSTACLE_TIMER,           // ticks: the longest that the source had been active
    OBSTACLE_CONSUMED,        // record: what took or deferred the event first
    OBSTACLE_BLOCKED,         // record
    OBSTACLE_GUARD,           // record: the nearest miss
    OBSTACLE_LOCKED,          // record
    OBSTACLE_OUTRANKED,       // record
    OBSTACLE_DIVERTED,        // record: it was taken, but history or a choice went elsewhere
    OBSTACLE_NONE,            // record: it got in
} Obstacle;

typedef struct Way {
    uint32_t rule; // HFSM_NO_RULE for the layer's start
    Passage passage;
    Obstacle obstacle;
    size_t record; // or NO_RECORD
    HfsmId state;
    uint32_t ticks;
} Way;

typedef VG_LIST(Way) Ways;

// The nearest first. The span is in the run's ticks, and each way has its best attempt within it.
Ways ways_find(const Inquiry *inquiry, HfsmId goal, TickSpan span);

// The tick that a record's values are from.
uint32_t record_moment(const FrameRecord *entry);

// ---- For ways_find alone

// Fills in what stopped a way whose rule is set.
void way_judge(const Inquiry *inquiry, HfsmId goal, TickSpan span, Way *way);

// Whether `a` came nearer to getting in than `b`.
bool way_is_nearer(const Inquiry *inquiry, const Way *a, const Way *b);

#endif
