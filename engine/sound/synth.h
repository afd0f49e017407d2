// Turns a recipe into samples. The same recipe always gives the same ones.
#ifndef SOUND_SYNTH_H
#define SOUND_SYNTH_H

#include "engine/sound/recipe.h"
#include "engine/sound/samples.h"

// No sample is further than this from 0.
#define SYNTH_PEAK 0.95F

// The samples live in `arena`, and there is at least one. A loop is exactly its length; any other
// sound begins and ends at 0. `scratch` is reset: share one between calls, to spare fresh memory.
Samples synth_make(const Recipe *recipe, VgArena *arena, VgArena *scratch);

#endif
