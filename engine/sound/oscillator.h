// The raw waves. They are made a block at a time, and pitch holds still within a block.
#ifndef SOUND_OSCILLATOR_H
#define SOUND_OSCILLATOR_H

#include "engine/sound/recipe.h"
#include "engine/sound/samples.h"

#include <stdint.h>

enum { BLOCK = SAMPLE_RATE / 1000, PARTIAL_LIMIT = 10 };

// Nothing higher is made, since it would fold back as a false note.
#define HIGHEST_PITCH (0.45F * SAMPLE_RATE)

typedef struct Oscillator {
    Wave wave;
    uint32_t noise;
    uint32_t phases[PARTIAL_LIMIT]; // a whole turn is 2^32
    float levels[PARTIAL_LIMIT];
    float keeps[PARTIAL_LIMIT]; // what is left of each level after a block
} Oscillator;

// A struck thing's overtones die away in a part of `ring` seconds; with 0 they last.
Oscillator oscillator_start(Wave wave, float ring, uint64_t seed);

// Writes the next block.
void oscillator_run(Oscillator *oscillator, float pitch, float block[BLOCK]);

#endif
