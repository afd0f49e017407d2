#include "engine/sound/synth.h"

#include "engine/base/hash.h"
#include "engine/base/vec.h"
#include "engine/sound/echo.h"
#include "engine/sound/voice.h"

enum {
    SETTLING = SAMPLE_RATE / 20, // for the offset filter to come to rest
    FADE = SAMPLE_RATE / 200,
    MOMENT = SAMPLE_RATE / 50, // loudness is judged over a few of these
    MOMENTS_JUDGED = 5,
};

// The root mean square of the loudest tenth of a second, at a volume of 1.
static const float FULL_LOUDNESS = 0.26F;

typedef struct Mix {
    float *values;
    size_t count;
} Mix;

static Mix voices_mix(const Recipe *recipe, VgArena *scratch) {
    size_t longest = (size_t)(recipe->loop * SAMPLE_RATE);
    for (size_t i = 0; i < recipe->voice_count; i++) {
        const size_t count = voice_sample_count(&recipe->voices[i], recipe->loop);
        longest = count > longest ? count : longest;
    }
    const size_t count = longest + (recipe->echo > 0 ? ECHO_TAIL : 0) + SETTLING;
    const Mix mix = {VG_NEW(scratch, float, count), count};
    for (size_t i = 0; i < recipe->voice_count; i++) {
        voice_add(&recipe->voices[i], recipe->loop, vg_hash_mix(0, i), mix.values);
    }
    return mix;
}

// Follows what is below some pitch in a run of samples, and gives the rest.
typedef struct LowCut {
    float rate; // the pitch in radians a sample
    float low;
} LowCut;

static float low_cut(LowCut *cut, float value) {
    // Without it a silence would sink into subnormal numbers, which are very slow.
    const float trickle = 1e-15F;
    const float high = value - cut->low;
    cut->low = cut->low * (1 - cut->rate) + (cut->rate * value + trickle);
    return high;
}

static void offset_remove(Mix mix) {
    LowCut cut = {.rate = 0.006F}; // 23 Hz
    for (size_t i = 0; i < mix.count; i++) {
        mix.values[i] = low_cut(&cut, mix.values[i]);
    }
}

// What runs past the end of a loop is heard at its beginning, so there is no seam.
static Mix loop_fold(Mix mix, size_t count) {
    for (size_t i = mix.count; i-- > count;) {
        mix.values[i - count] += mix.values[i];
    }
    return (Mix){mix.values, count};
}

static float peak_measure(Mix mix) {
    float peak = 0;
    for (size_t i = 0; i < mix.count; i++) {
        peak = vg_max(peak, fabsf(mix.values[i]));
    }
    return peak;
}

// Drops the end that nobody could hear, and brings the rest down to 0.
static Mix tail_trim(Mix mix, float peak) {
    while (mix.count > 1 && fabsf(mix.values[mix.count - 1]) <= peak / 1000) {
        mix.count--;
    }
    for (size_t i = 0; i < FADE && i < mix.count; i++) {
        mix.values[mix.count - 1 - i] *= (float)i / FADE;
    }
    return mix;
}

// Low notes count for less, as they do to the ear.
static float loudness_measure(Mix mix) {
    LowCut cut = {.rate = 0.04F}; // 150 Hz
    float energies[MOMENTS_JUDGED] = {0};
    float most = 0;
    for (size_t start = 0; start < mix.count; start += MOMENT) {
        float energy = 0;
        for (size_t i = start; i < start + MOMENT && i < mix.count; i++) {
            const float heard = low_cut(&cut, mix.values[i]);
            energy += heard * heard;
        }
        energies[start / MOMENT % MOMENTS_JUDGED] = energy;
        float sum = 0;
        for (size_t i = 0; i < MOMENTS_JUDGED; i++) {
            sum += energies[i];
        }
        most = vg_max(most, sum);
    }
    return sqrtf(most / (MOMENT * MOMENTS_JUDGED));
}

// What brings the mix to its volume, or as near as its peak allows.
static float gain_choose(Mix mix, float peak, float volume) {
    const float silence = 1e-6F;
    const float loudness = loudness_measure(mix);
    if (loudness < silence) {
        return 0;
    }
    return vg_min(volume * FULL_LOUDNESS / loudness, SYNTH_PEAK * 0.999F / peak);
}

Samples synth_make(const Recipe *recipe, VgArena *arena, VgArena *scratch) {
    vg_arena_reset(scratch);
    const bool loops = recipe->loop > 0;
    Mix mix = voices_mix(recipe, scratch);
    offset_remove(mix);
    if (recipe->echo > 0) {
        echo_add(mix.values, mix.count, recipe->echo, scratch);
    }
    if (loops) {
        mix = loop_fold(mix, (size_t)(recipe->loop * SAMPLE_RATE));
    }
    const float peak = peak_measure(mix);
    if (!loops) {
        mix = tail_trim(mix, peak);
    }
    const float gain = gain_choose(mix, peak, recipe->volume);
    float *values = VG_NEW(arena, float, mix.count);
    for (size_t i = 0; i < mix.count; i++) {
        values[i] = gain * mix.values[i];
    }
    return (Samples){values, mix.count, loops};
}
