// A finished sound, and the stereo that a mixer plays of it.
#ifndef SOUND_SAMPLES_H
#define SOUND_SAMPLES_H

#include "engine/base/arena.h"

#include <stdbool.h>

// Sounds are made at half the rate that they are played at, which halves the time to make them.
enum { SAMPLE_RATE = 24000, STEREO_RATE = 48000 };

// One channel at SAMPLE_RATE, from -1 to 1.
typedef struct Samples {
    const float *values;
    size_t count;
    bool loops; // its end runs on into its beginning
} Samples;

// Left and right in turn, at STEREO_RATE.
typedef struct Stereo {
    float *values;
    size_t frame_count;
} Stereo;

// The sound times `gain`, at `speed` (0.5 to 2) times its pitch. A loop's right side is half a
// turn ahead of its left, so that it surrounds the listener.
Stereo samples_to_stereo(const Samples *samples, float gain, float speed, VgArena *arena);

#endif
