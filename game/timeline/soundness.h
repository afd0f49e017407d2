// Whether what a recording holds is safe to draw: all that the simulation and the compiler promise
// of their own frames and outlines. Each gives what is wrong, or NULL.
#ifndef TIMELINE_SOUNDNESS_H
#define TIMELINE_SOUNDNESS_H

#include "game/frame/frame.h"

const char *outline_flaw(const HfsmOutline *outline);

// The scene's outlines must have none.
const char *frame_flaw(const Frame *frame, const Scene *scene);

#endif
