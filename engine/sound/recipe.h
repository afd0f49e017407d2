// What a sound is made of. Times are in seconds and pitches in hertz; docs/sound.md gives the
// range of each value, which the synthesiser relies on.
#ifndef SOUND_RECIPE_H
#define SOUND_RECIPE_H

#include <stdbool.h>
#include <stddef.h>

enum { RECIPE_VOICE_LIMIT = 8, VOICE_NOTE_LIMIT = 8 };

typedef enum Wave {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_NOISE,
    // Struck or plucked things, whose overtones die sooner than their note.
    WAVE_WOOD,
    WAVE_DRUM,
    WAVE_STRING,
    WAVE_METAL,
    WAVE_BELL,
    WAVE_GONG,
    WAVE_COUNT
} Wave;

typedef enum Filter { FILTER_NONE, FILTER_LOW, FILTER_BAND, FILTER_HIGH, FILTER_COUNT } Filter;

typedef struct Sweep {
    float from;
    float to;
} Sweep;

typedef struct Wobble {
    float rate; // in hertz
    float depth;
} Wobble;

typedef struct Voice {
    Wave wave;
    float volume; // beside the other voices
    Sweep pitch;
    float glide; // how long the pitch takes; 0 for the whole stroke

    bool steady; // it sounds all through a loop, and has no envelope or strokes
    float delay;
    float attack;
    float hold;
    float decay;

    Filter filter;
    Sweep cutoff;
    float resonance;
    Wobble vibrato; // in semitones, of the pitch and the cutoff
    Wobble tremolo; // 0 to 1, of the volume

    int strokes; // how many times it sounds
    float every;
    float scatter;                 // 0 to 1: how unlike the strokes are in time, pitch and volume
    float notes[VOICE_NOTE_LIMIT]; // semitones that the strokes take in turn
    size_t note_count;
} Voice;

typedef struct Recipe {
    float volume; // 0 to 1: how loud its loudest moment is made
    float vary;   // semitones either way, from one playing to the next
    float echo;   // 0 to 1
    float loop;   // its length if it loops, else 0
    Voice voices[RECIPE_VOICE_LIMIT];
    size_t voice_count;
} Recipe;

// A steady voice runs this far past the end of its loop, and fades into its own beginning.
#define STEADY_OVERLAP 0.5F

// How long one stroke of a voice lasts.
static inline float voice_stroke_length(const Voice *voice, float loop) {
    return voice->steady ? loop + STEADY_OVERLAP : voice->attack + voice->hold + voice->decay;
}

// The time by which its last stroke has ended, however it is scattered.
static inline float voice_end(const Voice *voice, float loop) {
    const float last_start = voice->every * ((float)(voice->strokes - 1) + voice->scatter);
    return voice->delay + last_start + voice_stroke_length(voice, loop);
}

#endif
