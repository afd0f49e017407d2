// What charts decided in a tick. Two runs' decisions are matched by name, since their charts
// differ.
#ifndef DIFF_DECISIONS_H
#define DIFF_DECISIONS_H

#include "game/frame/past.h"

// A start or a transition, with the leaf that it led to. Those that only show are none.
typedef struct Decision {
    const HfsmOutline *outline;
    const HfsmRecord *record; // NULL for none
    size_t first;             // its record's index in the frame
    size_t end;               // that of its actor's next decision, or the count
    HfsmId leaf;
} Decision;

// Where two runs decide otherwise. One of the two may have decided nothing.
typedef struct Disagreement {
    uint32_t actor; // 0 if they agree
    const char *layer;
    Decision before;
    Decision after;
} Disagreement;

// That of the lowest actor, in its first layer to have one. It points into the frames.
Disagreement decisions_compare(VgArena *arena, Moment before, Moment after);

// The same actor's active leaf in the layer of this name, or NULL.
const HfsmStateOutline *layer_leaf(Moment moment, uint32_t actor, const char *layer);

// The event that set it off, or "".
const char *decision_event(const Decision *decision);

#endif
