#include "engine/sound/voice.h"

#include "engine/base/hash.h"
#include "engine/base/vec.h"
#include "engine/sound/oscillator.h"

static const float PI = 3.14159265F;
static const float BLOCK_TIME = (float)BLOCK / SAMPLE_RATE;

// One sounding of a voice.
typedef struct Stroke {
    const Voice *voice;
    float loop;
    float length;
    float volume;
    float transpose; // in semitones
    uint64_t seed;
} Stroke;

// A state-variable filter, which stays stable however fast its cutoff moves.
typedef struct FilterState {
    float band;
    float low;
} FilterState;

static void filter_run(FilterState *state, const Voice *voice, float cutoff, float block[BLOCK]) {
    const float slope = tanf(PI * cutoff / SAMPLE_RATE);
    const float damping = 1 / voice->resonance;
    const float a = 1 / (1 + slope * (slope + damping));
    const float b = slope * a;
    const float c = slope * b;
    FilterState now = *state;
    for (size_t i = 0; i < BLOCK; i++) {
        const float input = block[i] - now.low;
        const float band = a * now.band + b * input;
        const float low = now.low + b * now.band + c * input;
        now = (FilterState){2 * band - now.band, 2 * low - now.low};
        if (voice->filter == FILTER_LOW) {
            block[i] = low;
        } else if (voice->filter == FILTER_BAND) {
            block[i] = damping * band;
        } else {
            block[i] -= damping * band + low;
        }
    }
    *state = now;
}

// Gives noise back the power that its filter takes, so that "volume" means the same for any cutoff.
static float filter_makeup(const Voice *voice, float cutoff) {
    const float whole = SAMPLE_RATE / 2.0F;
    if (voice->wave != WAVE_NOISE || voice->filter == FILTER_HIGH) {
        return 1;
    }
    const float width = voice->filter == FILTER_LOW ? voice->resonance : 1 / voice->resonance;
    return sqrtf(whole / vg_min(PI / 2 * cutoff * width, whole));
}

// In a steady voice, the nearest rate that fits the loop a whole number of times.
static float rate_fit(const Stroke *stroke, float rate) {
    return stroke->voice->steady ? vg_max(roundf(rate * stroke->loop), 1) / stroke->loop : rate;
}

// From -depth to depth.
static float wobble_at(const Stroke *stroke, Wobble wobble, float time) {
    if (wobble.depth == 0) {
        return 0;
    }
    return wobble.depth * sinf(2 * PI * rate_fit(stroke, wobble.rate) * time);
}

// Equal steps in time are equal musical steps.
static float sweep_at(Sweep sweep, float part) {
    if (sweep.from == sweep.to || part >= 1) {
        return sweep.to;
    }
    return sweep.from * powf(sweep.to / sweep.from, part);
}

// The two ends of a steady voice add up to an even level: in power for noise, else in height.
static float steady_envelope(const Stroke *stroke, float time) {
    const float part = vg_clamp(vg_min(time, stroke->length - time) / STEADY_OVERLAP, 0, 1);
    return stroke->voice->wave == WAVE_NOISE ? sqrtf(part) : part;
}

static float struck_envelope(const Voice *voice, float time) {
    const float steepness = 5;
    if (time < voice->attack) {
        const float part = time / voice->attack;
        return part * part * (3 - 2 * part);
    }
    const float part = vg_clamp((time - voice->attack - voice->hold) / voice->decay, 0, 1);
    const float last = expf(-steepness);
    return (expf(-steepness * part) - last) / (1 - last);
}

static float gain_at(const Stroke *stroke, float time) {
    const Voice *voice = stroke->voice;
    const float envelope =
        voice->steady ? steady_envelope(stroke, time) : struck_envelope(voice, time);
    const float dip = (voice->tremolo.depth - wobble_at(stroke, voice->tremolo, time)) / 2;
    return stroke->volume * envelope * (1 - dip);
}

static void stroke_add(const Stroke *stroke, float *mix) {
    const Voice *voice = stroke->voice;
    Oscillator oscillator =
        oscillator_start(voice->wave, voice->steady ? 0 : stroke->length, stroke->seed);
    FilterState filter = {0};
    const float glide = voice->glide > 0 ? voice->glide : stroke->length;
    const size_t block_count = (size_t)ceilf(stroke->length / BLOCK_TIME);
    float gain = 0; // it slides through each block, so that nothing starts or ends with a click
    for (size_t b = 0; b < block_count; b++, mix += BLOCK) {
        const float time = (float)b * BLOCK_TIME;
        const float bend =
            exp2f((stroke->transpose + wobble_at(stroke, voice->vibrato, time)) / 12);
        float block[BLOCK];
        oscillator_run(&oscillator, bend * rate_fit(stroke, sweep_at(voice->pitch, time / glide)),
                       block);
        float next_gain = b + 1 < block_count ? gain_at(stroke, time + BLOCK_TIME) : 0;
        if (voice->filter != FILTER_NONE) {
            const float swept = bend * sweep_at(voice->cutoff, time / stroke->length);
            const float cutoff = vg_clamp(swept, 20, HIGHEST_PITCH);
            filter_run(&filter, voice, cutoff, block);
            next_gain *= filter_makeup(voice, cutoff);
        }
        for (int i = 0; i < BLOCK; i++) {
            mix[i] += block[i] * vg_lerp(gain, next_gain, (float)i / BLOCK);
        }
        gain = next_gain;
    }
}

size_t voice_sample_count(const Voice *voice, float loop) {
    const size_t rounding = (size_t)2 * BLOCK;
    return (size_t)(voice_end(voice, loop) * SAMPLE_RATE) + rounding;
}

// From 0 up to the voice's scatter.
static float scatter_draw(const Voice *voice, uint64_t seed, uint64_t purpose) {
    return voice->scatter * (float)vg_hash_unit(vg_hash_mix(seed, purpose));
}

void voice_add(const Voice *voice, float loop, uint64_t seed, float *mix) {
    enum { FOR_TIME, FOR_VOLUME, FOR_PITCH, SCATTERED_SEMITONES = 12 };
    for (int i = 0; i < voice->strokes; i++) {
        const uint64_t own = vg_hash_mix(seed, (uint64_t)i);
        const float note = voice->note_count ? voice->notes[(size_t)i % voice->note_count] : 0;
        const float detune = scatter_draw(voice, own, FOR_PITCH) - voice->scatter / 2;
        const Stroke stroke = {
            .voice = voice,
            .loop = loop,
            .length = voice_stroke_length(voice, loop),
            .volume = voice->volume * (1 - 0.8F * scatter_draw(voice, own, FOR_VOLUME)),
            .transpose = note + SCATTERED_SEMITONES * detune,
            .seed = own,
        };
        const float turn = (float)i + scatter_draw(voice, own, FOR_TIME);
        stroke_add(&stroke, mix + (size_t)((voice->delay + voice->every * turn) * SAMPLE_RATE));
    }
}
