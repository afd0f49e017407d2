// Grids to test on, drawn as text or thrown at random.
#ifndef TESTS_FLOOR_H
#define TESTS_FLOOR_H

#include "engine/space/grid.h"
#include "tests/support/check.h"

enum { TILE = 40 };

// Each row ends in a newline. # is a wall, and o stops bodies but not sight.
Grid floor_draw(VgArena *arena, const char *rows);

// A seeded run of random numbers.
typedef struct Dice {
    uint64_t seed;
    uint64_t throws;
} Dice;

float dice_between(Dice *dice, float least, float most);
VgVec dice_direction(Dice *dice);

// Anywhere in a box from the origin to `size`, or up to `margin` outside it.
VgVec dice_point(Dice *dice, VgVec size, float margin);

// About a quarter of it is wall.
Grid floor_scatter(VgArena *arena, Dice *dice);

VgVec floor_size(const Grid *grid);

// The distance to the nearest solid tile or to the grid's edge, by looking at every tile.
float floor_clearance(const Grid *grid, VgVec point);

// A place where a body of this radius fits.
VgVec floor_spot(const Grid *grid, Dice *dice, float radius);

// The steps from tile to tile, side by side, between two points; -1 if there is no way.
int floor_steps(const Grid *grid, VgVec from, VgVec to);

#endif
