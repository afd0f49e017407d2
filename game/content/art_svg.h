// Reads an SVG file far enough to know its pivot, and to refuse what would be drawn wrong in
// silence.
#ifndef CONTENT_ART_SVG_H
#define CONTENT_ART_SVG_H

#include "engine/base/shelf.h"
#include "game/frame/art.h"

// Fills all of `drawing` but its edge. A file that cannot be read is reported at `named_at`.
bool art_svg_load(VgArena *arena, VgShelf *shelf, const char *path, VgPlace named_at,
                  Drawing *drawing, VgDiagnostics *diagnostics);

#endif
