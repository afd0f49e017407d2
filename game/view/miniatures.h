// Small pictures that are painted once, at the scale that they are shown, and then pasted wherever
// they are wanted. Unlike a print, one serves any number of things, each in its own light.
#ifndef VIEW_MINIATURES_H
#define VIEW_MINIATURES_H

#include "engine/draw/raster.h"
#include "game/frame/art.h"

typedef struct Miniature {
    Image image; // with no pixels if it is all clear
    VgVec shift; // from its foot to its top left corner, in whole pixels
    float scale; // that it was painted at, or 0
} Miniature;

typedef struct Miniatures Miniatures;

// They live in `arena`, but for their pixels.
Miniatures *miniatures_create(VgArena *arena, const Art *art);
void miniatures_free(Miniatures *miniatures);

// The `count` miniatures of one of the art's rigs, or one for each part of one of its props.
Miniature *miniatures_of_rig(Miniatures *miniatures, size_t rig, size_t count);
Miniature *miniatures_of_prop(Miniatures *miniatures, size_t prop);

// Becomes what was painted on a sheet, on which its foot is the point (0, 0). Frees the sheet.
void miniature_take(Miniature *miniature, Raster *sheet);

// `foot` is a point times the raster's scale. It and the raster's corner must be whole.
void miniature_paste(const Miniature *miniature, Raster *raster, VgVec foot, Dye dye);

#endif
