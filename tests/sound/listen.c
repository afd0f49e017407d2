#include "tests/sound/listen.h"

#include "tests/support/check.h"

#include <math.h>
#include <string.h>

const Sounds *sound_files_try(VgArena *arena, const SoundFile *files, VgDiagnostics *diagnostics) {
    VgShelf shelf = {.sealed = true};
    for (; files->name; files++) {
        char *text = vg_arena_copy(arena, files->text);
        for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
            *quote = '"';
        }
        vg_shelf_put(&shelf, vg_text_format(arena, "data/sounds/%s.json", files->name), text);
    }
    const Sounds *sounds = sounds_load(arena, &shelf, "data", diagnostics);
    vg_shelf_free(&shelf);
    return sounds;
}

const Sounds *sound_files_load(VgArena *arena, const SoundFile *files) {
    VgDiagnostics diagnostics = {0};
    const Sounds *sounds = sound_files_try(arena, files, &diagnostics);
    assert_clean(&diagnostics);
    assert_that(sounds);
    return sounds;
}

int sound_index(const Sounds *sounds, const char *name) {
    size_t index = 0;
    assert_that(vg_names_find(&sounds->names, name, &index));
    return (int)index;
}

Samples samples_between(Samples samples, double from, double to) {
    const size_t first = (size_t)(from * SAMPLE_RATE);
    const size_t end = (size_t)(to * SAMPLE_RATE);
    assert_that(first < end && end <= samples.count);
    return (Samples){.values = samples.values + first, .count = end - first};
}

float samples_peak(Samples samples) {
    float peak = 0;
    for (size_t i = 0; i < samples.count; i++) {
        if (isnan(samples.values[i])) {
            return NAN;
        }
        peak = fmaxf(peak, fabsf(samples.values[i]));
    }
    return peak;
}

double samples_level(Samples samples) {
    double energy = 0;
    for (size_t i = 0; i < samples.count; i++) {
        energy += (double)samples.values[i] * samples.values[i];
    }
    return sqrt(energy / (double)samples.count);
}

double samples_pitch(Samples samples) {
    double crossings = 0;
    for (size_t i = 1; i < samples.count; i++) {
        crossings += samples.values[i - 1] < 0 && samples.values[i] >= 0;
    }
    return crossings * SAMPLE_RATE / (double)samples.count;
}

float samples_steepest(Samples samples) {
    float steepest = 0;
    for (size_t i = 1; i < samples.count; i++) {
        steepest = fmaxf(steepest, fabsf(samples.values[i] - samples.values[i - 1]));
    }
    return steepest;
}
