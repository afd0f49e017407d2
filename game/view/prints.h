// Pictures of the parts of props that hold still, painted once at the very scale and place that
// they are shown. A frame then copies their pixels, where it would have to resample a drawing.
#ifndef VIEW_PRINTS_H
#define VIEW_PRINTS_H

#include "engine/draw/raster.h"

typedef struct Prints Prints;
typedef struct Print Print;

// They live in `arena`, but for their pixels.
Prints *prints_create(VgArena *arena);
void prints_free(Prints *prints);

// `key` stands for all that decides how a print looks, the raster's scale included. NULL if there
// is none. A print lasts until the next is added.
const Print *prints_find(Prints *prints, uint64_t key);

// A clear raster that covers an area of the world, with its pixels in line with `target`'s.
Raster print_sheet(const Raster *target, Rect area);

// Takes the sheet over, in place of the print that has gone longest unused.
const Print *prints_add(Prints *prints, uint64_t key, Raster *sheet);

// The raster's corner must be a whole pixel.
void print_draw(const Print *print, Raster *raster);

#endif
