// What fights say about balance, and how surely.
#ifndef PLAYTEST_FIGURES_H
#define PLAYTEST_FIGURES_H

#include "game/frame/frame.h"

// How one fight went.
typedef struct Result {
    Outcome outcome;
    uint32_t ticks;      // until it was decided or given up
    uint32_t kills;      // of enemies that had been wounded
    uint32_t kill_ticks; // from the first wound of each to its death, summed
    float damage;        // to the player
} Result;

typedef enum Measure {
    MEASURE_WIN_RATE,
    MEASURE_TIME_TO_WIN,
    MEASURE_TIME_TO_KILL,
    MEASURE_DAMAGE,
    MEASURE_COUNT
} Measure;

typedef struct MeasureInfo {
    const char *key; // in JSON
    const char *title;
    const char *unit;
    double scale; // from its value to its unit
    int decimals;
} MeasureInfo;

extern const MeasureInfo MEASURES[MEASURE_COUNT];

// Running sums over fights. A zeroed Figures has seen none.
typedef struct Figures {
    size_t undecided;
    struct Sample {
        size_t count;
        double mean;
        double squares; // of the distances from the mean
    } samples[MEASURE_COUNT];
} Figures;

void figures_add(Figures *figures, const Result *result);

// A mean with its 95% interval.
typedef struct Estimate {
    size_t count; // of the fights behind it; with none, the rest means nothing
    double value;
    double low;
    double high;
    bool bounded; // false for the mean of a single fight, whose ends are its value
} Estimate;

// The interval is Wilson's for the rate, and Student's for the means.
Estimate figures_estimate(const Figures *figures, Measure measure);

// In the measure's unit: "62% (48-74)", or "-" if no fight gave it.
HfsmText estimate_text(Estimate estimate, Measure measure);

// A round number, in the measure's unit, that an axis from 0 can end at to hold `most`.
double measure_axis_end(Measure measure, double most);

#endif
