#include "engine/sound/oscillator.h"

#include <math.h>
#include <string.h>

// One of the sines that a wave is the sum of.
typedef struct Partial {
    float ratio; // of its pitch to the note's
    float level;
    float damping; // how much sooner than the note it dies
} Partial;

// Each list ends at a level of 0. Two ratios that nearly agree beat, as a real bell does.
// clang-format off
static const Partial PARTIALS[WAVE_COUNT][PARTIAL_LIMIT] = {
    [WAVE_SINE] = {{1, 1, 0}},
    [WAVE_TRIANGLE] = {{1, 0.9F, 0}, {3, -0.1F, 0}, {5, 0.036F, 0}, {7, -0.018F, 0}},
    [WAVE_WOOD] = {{1, 1, 0}, {2.57F, 0.55F, 5}, {4.2F, 0.35F, 10}, {6.3F, 0.2F, 18}},
    [WAVE_DRUM] = {{1, 1, 0}, {1.59F, 0.55F, 3}, {2.14F, 0.4F, 5}, {2.65F, 0.3F, 8},
                   {3.5F, 0.22F, 12}, {4.6F, 0.15F, 18}},
    [WAVE_STRING] = {{1, 0.8F, 0}, {2, 0.55F, 1.5F}, {3.005F, 0.42F, 3}, {4.01F, 0.22F, 5},
                     {5.02F, 0.2F, 8}, {6.04F, 0.14F, 11}, {8.08F, 0.1F, 16}},
    [WAVE_METAL] = {{1, 0.6F, 0}, {1.47F, 0.45F, 1}, {2.09F, 0.45F, 1.5F}, {2.76F, 0.4F, 2},
                    {3.42F, 0.3F, 4}, {4.07F, 0.25F, 6}, {5.4F, 0.2F, 9}},
    [WAVE_BELL] = {{1, 0.6F, 0.5F}, {0.5F, 0.3F, 0}, {1.19F, 0.35F, 1.5F}, {1.5F, 0.15F, 3},
                   {2, 0.45F, 2}, {2.009F, 0.22F, 2}, {2.51F, 0.2F, 5}, {3.01F, 0.3F, 6},
                   {4.17F, 0.22F, 10}, {5.43F, 0.15F, 16}},
    [WAVE_GONG] = {{1, 0.65F, 0}, {1.016F, 0.3F, 0}, {1.52F, 0.4F, 0.5F}, {2.03F, 0.3F, 1},
                   {2.41F, 0.32F, 1}, {2.97F, 0.25F, 2}, {3.56F, 0.22F, 2}, {4.34F, 0.18F, 3},
                   {5.19F, 0.14F, 4}, {6.7F, 0.1F, 6}},
};
// clang-format on

static const float INAUDIBLE = 1e-3F;

Oscillator oscillator_start(Wave wave, float ring, uint64_t seed) {
    Oscillator oscillator = {.wave = wave, .noise = (uint32_t)seed | 1};
    for (size_t i = 0; i < PARTIAL_LIMIT; i++) {
        const Partial *partial = &PARTIALS[wave][i];
        oscillator.levels[i] = partial->level;
        oscillator.keeps[i] = ring > 0 ? expf(-partial->damping * BLOCK / SAMPLE_RATE / ring) : 1;
        // Partials that all set out upward together would make one tall spike.
        oscillator.phases[i] = partial->damping > 0 && i % 2 ? 1U << 31 : 0;
    }
    return oscillator;
}

// A phase as a number from -1 to 1.
static float phase_signed(uint32_t phase) {
    return (float)(int32_t)phase * 0x1p-31F;
}

static uint32_t phase_step(float pitch) {
    return (uint32_t)(pitch * (0x1p32F / SAMPLE_RATE));
}

// Two parabolas, true to a thousandth, which the compiler can work out four at a time.
static float sine(uint32_t phase) {
    const float x = phase_signed(phase);
    const float rough = 4 * x * (1 - fabsf(x));
    return rough * (0.775F + 0.225F * fabsf(rough));
}

static void partials_run(Oscillator *oscillator, float pitch, float block[BLOCK]) {
    const Partial *partials = PARTIALS[oscillator->wave];
    for (size_t p = 0; p < PARTIAL_LIMIT && partials[p].level != 0; p++) {
        const float level = oscillator->levels[p];
        if (fabsf(level) < INAUDIBLE) {
            continue;
        }
        oscillator->levels[p] *= oscillator->keeps[p];
        if (pitch * partials[p].ratio > HIGHEST_PITCH) {
            continue;
        }
        const uint32_t step = phase_step(pitch * partials[p].ratio);
        uint32_t phase = oscillator->phases[p];
        for (size_t i = 0; i < BLOCK; i++) {
            block[i] += level * sine(phase);
            phase += step;
        }
        oscillator->phases[p] = phase;
    }
}

// A ramp whose drop is rounded over a sample each way, since a sheer one folds back as a whine.
static float saw(uint32_t phase, uint32_t step) {
    const float ramp = phase_signed(phase);
    const float nearness = 1 - (1 - fabsf(ramp)) / phase_signed(step);
    return nearness > 0 ? ramp - copysignf(nearness * nearness, ramp) : ramp;
}

static void edges_run(Oscillator *oscillator, float pitch, float block[BLOCK]) {
    const uint32_t step = phase_step(pitch < HIGHEST_PITCH ? pitch : HIGHEST_PITCH);
    for (size_t i = 0; i < BLOCK; i++) {
        block[i] = saw(oscillator->phases[0], step);
        if (oscillator->wave == WAVE_SQUARE) {
            block[i] -= saw(oscillator->phases[0] + (1U << 31), step);
        }
        oscillator->phases[0] += step;
    }
}

static void noise_run(Oscillator *oscillator, float block[BLOCK]) {
    uint32_t bits = oscillator->noise;
    for (size_t i = 0; i < BLOCK; i++) {
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
        block[i] = phase_signed(bits);
    }
    oscillator->noise = bits;
}

void oscillator_run(Oscillator *oscillator, float pitch, float block[BLOCK]) {
    if (oscillator->wave == WAVE_NOISE) {
        noise_run(oscillator, block);
    } else if (oscillator->wave == WAVE_SAW || oscillator->wave == WAVE_SQUARE) {
        edges_run(oscillator, pitch, block);
    } else {
        memset(block, 0, BLOCK * sizeof *block);
        partials_run(oscillator, pitch, block);
    }
}
