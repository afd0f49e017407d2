// Sounds from text, and measurements of samples.
#ifndef TESTS_LISTEN_H
#define TESTS_LISTEN_H

#include "engine/sound/samples.h"
#include "game/content/sounds_load.h"

// Write `text` with ' for ". A list of these ends at a zeroed one.
typedef struct SoundFile {
    const char *name;
    const char *text;
} SoundFile;

// NULL if the loader refuses them.
const Sounds *sound_files_try(VgArena *arena, const SoundFile *files, VgDiagnostics *diagnostics);

// These fail the test at a refusal, or a name that is not there.
const Sounds *sound_files_load(VgArena *arena, const SoundFile *files);
int sound_index(const Sounds *sounds, const char *name);

// The part between two times, in seconds.
Samples samples_between(Samples samples, double from, double to);

// Not a number if any sample is none.
float samples_peak(Samples samples);

// The root mean square.
double samples_level(Samples samples);

// How often a second they cross 0 upward.
double samples_pitch(Samples samples);

// The largest change from one sample to the next, a loop's seam left out.
float samples_steepest(Samples samples);

#endif
