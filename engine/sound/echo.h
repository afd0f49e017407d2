// The echo of a small stone room.
#ifndef SOUND_ECHO_H
#define SOUND_ECHO_H

#include "engine/sound/samples.h"

// It has died away this many samples after its cause.
enum { ECHO_TAIL = SAMPLE_RATE * 8 / 10 };

// Adds `amount` (0 to 1) of echo to the values. `scratch` is for its working.
void echo_add(float *values, size_t count, float amount, VgArena *scratch);

#endif
