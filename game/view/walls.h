// Raises a grid's walls: a cap of stones on top, a face toward the viewer, and darkness behind. A
// thick wall has a tall face, since no floor lies behind it to be hidden.
#ifndef VIEW_WALLS_H
#define VIEW_WALLS_H

#include "engine/draw/raster.h"
#include "engine/space/grid.h"
#include "game/frame/mood.h"

typedef struct TileSpan {
    Tile first;
    Tile last;
} TileSpan;

// The grid's tiles that the raster shows, with a margin for what reaches in from outside.
TileSpan tiles_seen(const Raster *raster, const Grid *grid);

// Paints the walls unlit, and the darkness round the room.
void walls_draw(Raster *raster, const Grid *grid, const Mood *mood);

// Whether a tile's cap hides a strip of the floor behind it, and which.
bool wall_overhangs(const Grid *grid, Tile tile, Rect *strip);

#endif
