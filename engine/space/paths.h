// Ways round walls, by flow fields: one search outward from a goal serves all who go there.
//
// A field spreads only as far as someone has asked, and the last few are kept. An answer depends on
// the grid and the question alone, never on what is kept, so this is no part of a saved world.
#ifndef SPACE_PATHS_H
#define SPACE_PATHS_H

#include "engine/base/arena.h"
#include "engine/space/grid.h"

typedef struct Paths Paths;

// Allocates all that it will need. The grid must outlive it.
Paths *paths_create(VgArena *arena, const Grid *grid);

// Call it after the grid's tiles have changed.
void paths_forget(Paths *paths);

// The point that a round body should walk straight toward, to get to `goal`. Where there is no way,
// it is the goal itself.
VgVec paths_next_point(Paths *paths, VgVec from, VgVec goal, float radius);

#endif
