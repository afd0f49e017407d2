// The paving, and the litter on it.
#ifndef VIEW_FLOOR_H
#define VIEW_FLOOR_H

#include "engine/draw/raster.h"
#include "engine/space/grid.h"
#include "game/frame/mood.h"

// Covers all that the raster shows, unlit.
void floor_draw(Raster *raster, const Grid *grid, const Mood *mood);

#endif
