// The sound device. Open one at a time, use it from the main thread, and close it before the
// screen. It copies the samples that it is given.
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include "engine/sound/samples.h"

typedef struct Audio Audio;

// Each has voices and a volume of its own.
typedef enum AudioBus { AUDIO_EFFECTS, AUDIO_MENU, AUDIO_AMBIENCE, AUDIO_BUS_COUNT } AudioBus;

typedef struct AudioPlay {
    AudioBus bus;
    float volume; // 0 to 1
    float pan;    // from -1 on the left to 1 on the right
    float speed;  // 0.5 to 2
} AudioPlay;

enum { AUDIO_MESSAGE_SIZE = 256 };

// NULL if no device opens, after filling in `why`.
Audio *audio_open(char why[AUDIO_MESSAGE_SIZE]);
void audio_close(Audio *audio);

// Plays it once. If all the bus's voices are busy, the oldest gives way.
void audio_play(Audio *audio, const Samples *samples, AudioPlay play);

// Fades to this ambience, which repeats for ever. NULL fades to none.
void audio_set_ambience(Audio *audio, const Samples *samples);

// From 0 to 1, for what is playing too.
void audio_set_volume(Audio *audio, AudioBus bus, float volume);

// Holds the ambience and the effects that are playing.
void audio_pause(Audio *audio, bool paused);

#endif
