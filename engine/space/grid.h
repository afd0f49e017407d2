// A floor of square tiles, and what bodies and sight can do on it. Distances are in pixels.
#ifndef SPACE_GRID_H
#define SPACE_GRID_H

#include "engine/base/vec.h"

#include <stdbool.h>
#include <stdint.h>

// What a tile stops. All outside the grid stops everything.
typedef enum GridFlag {
    GRID_SOLID = 1,  // bodies
    GRID_OPAQUE = 2, // sight
    GRID_WALL = 4,   // nothing more, but it is masonry, not a prop's footprint
} GridFlag;

typedef struct Grid {
    int width; // in tiles
    int height;
    float tile_size;
    const uint8_t *tiles; // GridFlags, row by row
} Grid;

typedef struct Tile {
    int x;
    int y;
} Tile;

static inline int grid_index_at(float tiles, int count) {
    return tiles >= 0 ? (int)vg_min(tiles, (float)count) : -1;
}

// A point off the grid gives a tile just outside it.
static inline Tile grid_tile_at(const Grid *grid, VgVec point) {
    return (Tile){grid_index_at(point.x / grid->tile_size, grid->width),
                  grid_index_at(point.y / grid->tile_size, grid->height)};
}

VgVec grid_tile_centre(const Grid *grid, Tile tile);
bool grid_has(const Grid *grid, Tile tile, GridFlag flag);

// Frees a box of `tiles`, which are laid out like the grid's, of all but masonry.
void grid_clear(const Grid *grid, uint8_t *tiles, Tile first, Tile last);

// How far a ray goes along the unit vector `direction` before it meets a tile with `flag`, up to
// `range`.
float grid_cast(const Grid *grid, VgVec from, VgVec direction, float range, GridFlag flag);

// Whether no tile with `flag` lies between two points.
bool grid_line_clear(const Grid *grid, VgVec from, VgVec to, GridFlag flag);

// Whether a round body can walk straight between two points.
bool grid_walk_clear(const Grid *grid, VgVec from, VgVec to, float radius);

// Where a round body ends up after trying to move by `step`: it slides along solid tiles, and never
// passes through one. Its radius must be at most half a tile.
VgVec grid_slide(const Grid *grid, VgVec from, VgVec step, float radius);

#endif
