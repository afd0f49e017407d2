// A data folder's art and sounds: what rooms and actors' files name.
#ifndef CONTENT_ASSETS_H
#define CONTENT_ASSETS_H

#include "engine/base/shelf.h"
#include "game/frame/art.h"
#include "game/frame/sounds.h"

typedef struct Assets {
    const Art *art;
    const Sounds *sounds;
} Assets;

// They live in `arena`. False after any error, and then either may be NULL.
bool assets_load(Assets *assets, VgArena *arena, VgShelf *shelf, const char *data,
                 VgDiagnostics *diagnostics);

#endif
