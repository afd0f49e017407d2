// The art's drawings as pixels, with their rims and outlines. Each is made when first needed, at
// the fineness that the zoom calls for.
#ifndef VIEW_CUTOUTS_H
#define VIEW_CUTOUTS_H

#include "engine/draw/raster.h"
#include "game/frame/art.h"

typedef struct Cutouts Cutouts;

// They live in `arena`, but for their pixels.
Cutouts *cutouts_create(VgArena *arena, const Art *art, Canvas *canvas);
void cutouts_free(Cutouts *cutouts);

// Takes over the pixels of every drawing that is the same in both arts.
void cutouts_inherit(Cutouts *cutouts, Cutouts *old);

// Paints a drawing, whose own units `place` maps into the world. `size` is the scale that it has at
// rest: were the fineness to follow `place`, a squashed part would shimmer.
void cutouts_draw(Cutouts *cutouts, Raster *raster, int drawing, float size, Affine place, Dye dye);

#endif
