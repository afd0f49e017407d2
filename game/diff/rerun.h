// Keeps a live fight as it was played, and follows it beside a second go at its last span.
#ifndef DIFF_RERUN_H
#define DIFF_RERUN_H

#include "game/diff/parting.h"
#include "game/timeline/timeline.h"

typedef struct Rerun Rerun;

// Copies the timeline as it stands.
Rerun *rerun_create(const Timeline *timeline);

// Takes NULL.
void rerun_free(Rerun *rerun);

// Forgets any earlier go. The new run must stand as the old one did on the tick before `from`.
void rerun_begin(Rerun *rerun, uint32_t from);

// The old run's next deed, or NULL at its end.
const Deed *rerun_next(const Rerun *rerun);

// Call the first before the new run does that deed in its own way, and the second after. A reload
// must not come between them if the deed is a step.
void rerun_prepare(Rerun *rerun, Contender new);
void rerun_follow(Rerun *rerun, Contender new);

// Puts what was found into the contrast.
void rerun_end(Rerun *rerun, const Content *new);

// The new run goes its own way after this tick.
void rerun_leave(Rerun *rerun, uint32_t tick);

// NULL for NULL. It lasts until the next rerun_begin.
const Contrast *rerun_contrast(const Rerun *rerun);

#endif
