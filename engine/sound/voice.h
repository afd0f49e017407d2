// Plays one voice of a recipe: each stroke is a wave, through a filter, under an envelope.
#ifndef SOUND_VOICE_H
#define SOUND_VOICE_H

#include "engine/sound/recipe.h"

#include <stdint.h>

// How many samples voice_add may write to. `loop` is the recipe's.
size_t voice_sample_count(const Voice *voice, float loop);

// Adds the voice to `mix`. The seed settles its noise and its scatter.
void voice_add(const Voice *voice, float loop, uint64_t seed, float *mix);

#endif
