// The files of data/sounds/ as an immutable table. docs/sound.md says what each value means.
#ifndef FRAME_SOUNDS_H
#define FRAME_SOUNDS_H

#include "engine/base/names.h"
#include "engine/sound/recipe.h"

enum { SOUND_NONE = -1, SOUND_LIMIT = 256 };

typedef struct Sound {
    Recipe recipe;
    uint64_t fingerprint; // of its file: while that is the same, so is the sound
} Sound;

typedef struct Sounds {
    VgNames names;      // which charts and rooms use
    const Sound *items; // one for each name
} Sounds;

#endif
