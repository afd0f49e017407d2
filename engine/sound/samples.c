#include "engine/sound/samples.h"

// The sample before `index`, which may be a few past the end.
static float sample_before(const Samples *samples, size_t index) {
    if (index >= 1 && index <= samples->count) {
        return samples->values[index - 1];
    }
    return samples->loops ? samples->values[(index + samples->count - 1) % samples->count] : 0;
}

// A Catmull-Rom curve through the four samples round `position`.
static float sample_between(const Samples *samples, double position) {
    const long whole = (long)position;
    const float part = (float)(position - (double)whole);
    const float a = sample_before(samples, (size_t)whole);
    const float b = sample_before(samples, (size_t)whole + 1);
    const float c = sample_before(samples, (size_t)whole + 2);
    const float d = sample_before(samples, (size_t)whole + 3);
    const float square = 2 * a - 5 * b + 4 * c - d;
    const float cube = 3 * (b - c) + d - a;
    return b + part * (c - a + part * (square + part * cube)) / 2;
}

Stereo samples_to_stereo(const Samples *samples, float gain, float speed, VgArena *arena) {
    const size_t count = (size_t)((double)samples->count * STEREO_RATE / SAMPLE_RATE / speed);
    const Stereo stereo = {VG_NEW(arena, float, 2 * count), count};
    const double step = count ? (double)samples->count / (double)count : 0;
    size_t right = samples->loops ? count / 2 : 0;
    for (size_t left = 0; left < count; left++) {
        const float value = gain * sample_between(samples, (double)left * step);
        stereo.values[2 * left] = value;
        stereo.values[2 * right + 1] = value;
        right = right + 1 < count ? right + 1 : 0;
    }
    return stereo;
}
