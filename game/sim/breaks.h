// Breakpoints. Those on states and events read the trace, so the sim must make all of it.
#ifndef SIM_BREAKS_H
#define SIM_BREAKS_H

#include "game/sim/sim.h"

// A list's expressions, compiled for one sim. A zeroed one is empty.
typedef struct Breaks {
    VgArena arena;
    const HfsmQuery **queries[BREAKPOINT_LIMIT]; // by kind; NULL where it does not compile
    uint32_t *true_of[BREAKPOINT_LIMIT];         // by seat: the actor of whom it held, or 0
} Breaks;

// Whether it can ever be hit by an actor of this sim. If not, `why` says so.
bool breakpoint_fits(const Breakpoint *breakpoint, const Sim *sim, HfsmText *why);

// Call it when the list or the sim is another. What is true now has not turned true.
void breaks_arm(Breaks *breaks, const BreakList *list, const Sim *sim);

// Call it after each step. It sets the list's hit.
void breaks_check(Breaks *breaks, BreakList *list, const Sim *sim);

void breaks_free(Breaks *breaks);

#endif
