// The surface of the floor, in each of the styles that a mood may pick.
#ifndef VIEW_PAVING_H
#define VIEW_PAVING_H

#include "engine/draw/raster.h"
#include "game/frame/mood.h"

// Covers all that the raster shows, unlit.
void paving_draw(Raster *raster, const Mood *mood);

#endif
