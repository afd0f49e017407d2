#include "game/playtest/figures.h"

const MeasureInfo MEASURES[MEASURE_COUNT] = {
    [MEASURE_WIN_RATE] = {"win_rate", "win rate", "%", 100, 0},
    [MEASURE_TIME_TO_WIN] = {"time_to_win", "time to win", " s", 1, 1},
    [MEASURE_TIME_TO_KILL] = {"time_to_kill", "time to kill", " s", 1, 1},
    [MEASURE_DAMAGE] = {"damage_taken", "damage taken", "", 1, 1},
};

// The point of the normal distribution that leaves 2.5% above it.
static const double Z = 1.959964;

// Welford's method.
static void sample_add(struct Sample *sample, double value) {
    const double step = value - sample->mean;
    sample->mean += step / (double)++sample->count;
    sample->squares += step * (value - sample->mean);
}

void figures_add(Figures *figures, const Result *result) {
    const double tick = 1.0 / HFSM_TICKS_PER_SECOND;
    const bool won = result->outcome == OUTCOME_WON;
    figures->undecided += result->outcome == OUTCOME_RUNNING;
    sample_add(&figures->samples[MEASURE_WIN_RATE], won);
    sample_add(&figures->samples[MEASURE_DAMAGE], result->damage);
    if (won) {
        sample_add(&figures->samples[MEASURE_TIME_TO_WIN], result->ticks * tick);
    }
    // Kills in one fight are not independent, so each fight counts once, with its mean.
    if (result->kills > 0) {
        sample_add(&figures->samples[MEASURE_TIME_TO_KILL],
                   result->kill_ticks * tick / result->kills);
    }
}

// The same point of Student's distribution. Past the table, Fisher's series is good to 0.001.
static double student_point(size_t freedom) {
    static const double first[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447,
                                   2.365,  2.306, 2.262, 2.228, 2.201, 2.179};
    if (freedom <= VG_COUNT(first)) {
        return first[freedom - 1];
    }
    const double n = (double)freedom;
    return Z + 2.3723 / n + 2.8225 / (n * n) + 2.5558 / (n * n * n);
}

static Estimate rate_estimate(const struct Sample *sample) {
    const double n = (double)sample->count;
    const double rate = round(sample->mean * n) / n;
    const double shrink = 1 + Z * Z / n;
    const double middle = (rate + Z * Z / (2 * n)) / shrink;
    const double reach = Z * sqrt(rate * (1 - rate) / n + Z * Z / (4 * n * n)) / shrink;
    return (Estimate){sample->count, rate, rate == 0 ? 0 : middle - reach,
                      rate == 1 ? 1 : middle + reach, true};
}

static Estimate mean_estimate(const struct Sample *sample) {
    const double n = (double)sample->count;
    const bool bounded = sample->count > 1;
    const double reach =
        bounded ? student_point(sample->count - 1) * sqrt(sample->squares / (n - 1) / n) : 0;
    return (Estimate){sample->count, sample->mean, fmax(sample->mean - reach, 0),
                      sample->mean + reach, bounded};
}

Estimate figures_estimate(const Figures *figures, Measure measure) {
    const struct Sample *sample = &figures->samples[measure];
    if (sample->count == 0) {
        return (Estimate){0};
    }
    return measure == MEASURE_WIN_RATE ? rate_estimate(sample) : mean_estimate(sample);
}

HfsmText estimate_text(Estimate estimate, Measure measure) {
    const MeasureInfo *info = &MEASURES[measure];
    if (estimate.count == 0) {
        return (HfsmText){"-"};
    }
    HfsmText text = {""};
    vg_text_append(text.text, sizeof text.text, "%.*f%s", info->decimals,
                   estimate.value * info->scale, info->unit);
    if (estimate.bounded) {
        vg_text_append(text.text, sizeof text.text, " (%.*f-%.*f)", info->decimals,
                       estimate.low * info->scale, info->decimals, estimate.high * info->scale);
    }
    return text;
}

double measure_axis_end(Measure measure, double most) {
    static const double steps[] = {1, 2, 3, 4, 6, 8};
    if (measure == MEASURE_WIN_RATE) {
        return MEASURES[measure].scale;
    }
    double decade = 1;
    while (steps[VG_COUNT(steps) - 1] * decade < most) {
        decade *= 10;
    }
    size_t step = 0;
    while (steps[step] * decade < most) {
        step++;
    }
    return steps[step] * decade;
}
