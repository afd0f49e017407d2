// The files of data/sounds/ as an immutable table. docs/sound.md says what each value means.
#ifndef FRAME_SOUNDS_H
#define FRAME_SOUNDS_H

#include "engine/base/names.h"

typedef struct Sounds {
    VgNames names; // which charts and rooms use
} Sounds;

#endif
