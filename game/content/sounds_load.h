// Reads data/sounds/.
#ifndef CONTENT_SOUNDS_LOAD_H
#define CONTENT_SOUNDS_LOAD_H

#include "engine/base/shelf.h"
#include "game/frame/sounds.h"

// The sounds of the data folder `data`, living in `arena`. NULL after any error.
const Sounds *sounds_load(VgArena *arena, VgShelf *shelf, const char *data,
                          VgDiagnostics *diagnostics);

#endif
