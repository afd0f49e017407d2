// A live fight whose last span was simulated again under an edit, beside the run that it replaced.
#ifndef FRAME_CONTRAST_H
#define FRAME_CONTRAST_H

#include "game/frame/past.h"

// Of all that shows the old run.
enum { GHOST_COLOR = 0x9FD8FF };

typedef enum Side { SIDE_OLD, SIDE_NEW, SIDE_COUNT } Side;

// A tick on which the two differ, in words.
typedef struct Landmark {
    bool found;
    uint32_t tick;  // the past's
    uint32_t actor; // or 0
    const char *who;
    const char *words[SIDE_COUNT];
    const char *reasons[SIDE_COUNT]; // perhaps ""
} Landmark;

typedef struct Contrast {
    Past *old;
    TickSpan span;     // that was simulated again
    const char *edit;  // "grunt.json:22 windup: 0.75 → 0.5", or "" if no value differs
    Landmark parting;  // the first difference of any kind
    Landmark decision; // the same one, or a later one, or none
    bool taken_over;   // the fight has gone its own way since, and has no landmarks after that
} Contrast;

// The old run on the tick of one of the new run's frames, as past_at gives it. Both are NULL if it
// was not in the same run then. Takes a NULL contrast.
Moment contrast_moment(const Contrast *contrast, const Frame *frame);

// Actors of the old run, with the new scene's kinds and clips. They have no detail.
typedef struct Ghosts {
    const FrameActor *actors;
    size_t count;
} Ghosts;

// Those who were watched, and who stand or pose otherwise than they do now. Takes a NULL contrast.
Ghosts contrast_ghosts(const Contrast *contrast, Moment now, VgArena *arena);

#endif
