// Reads data/art/.
#ifndef CONTENT_ART_LOAD_H
#define CONTENT_ART_LOAD_H

#include "engine/base/shelf.h"
#include "game/frame/art.h"

// The art of the data folder `data`, living in `arena`. NULL after any error.
const Art *art_load(VgArena *arena, VgShelf *shelf, const char *data, VgDiagnostics *diagnostics);

#endif
