// Flagstones, and the pebbles and grass on them.
#ifndef VIEW_FLOOR_H
#define VIEW_FLOOR_H

#include "engine/draw/raster.h"
#include "engine/space/grid.h"

// Covers all that the raster shows, unlit.
void floor_draw(Raster *raster, const Grid *grid);

#endif
