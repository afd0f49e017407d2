// Schroeder's reverberator: a few echoes that repeat side by side, then two stages that smear them.
#include "engine/sound/echo.h"

#include <math.h>

// In samples. They are prime, so that the repeats seldom fall together.
static const size_t REPEAT_DELAYS[] = {613, 751, 887, 1049, 1213};
static const size_t SMEAR_DELAYS[] = {127, 41};

// `line` is for its working. Each repeat is the mean of two samples, and so duller than the last.
static void repeats_add(const float *dry, float *wet, float *line, size_t count, size_t delay) {
    const float keep = powf(0.001F, (float)delay / ECHO_TAIL);
    for (size_t i = 0; i < count && i <= delay; i++) {
        line[i] = dry[i];
    }
    for (size_t i = delay + 1; i < count; i++) {
        const float repeat = keep * (line[i - delay] + line[i - delay - 1]) / 2;
        line[i] = dry[i] + repeat;
        wet[i] += repeat;
    }
}

static void smear(float *wet, float *line, size_t count, size_t delay) {
    const float keep = 0.6F;
    for (size_t i = 0; i < count; i++) {
        const float earlier = i < delay ? 0 : line[i - delay];
        line[i] = wet[i] + keep * earlier;
        wet[i] = earlier - keep * line[i];
    }
}

void echo_add(float *values, size_t count, float amount, VgArena *scratch) {
    float *wet = VG_NEW(scratch, float, count);
    float *line = VG_NEW(scratch, float, count);
    for (size_t i = 0; i < VG_COUNT(REPEAT_DELAYS); i++) {
        repeats_add(values, wet, line, count, REPEAT_DELAYS[i]);
    }
    for (size_t i = 0; i < VG_COUNT(SMEAR_DELAYS); i++) {
        smear(wet, line, count, SMEAR_DELAYS[i]);
    }
    for (size_t i = 0; i < count; i++) {
        values[i] += 0.4F * amount * wet[i];
    }
}
