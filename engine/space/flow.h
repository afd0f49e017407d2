// The way to one goal from everywhere, for a crowd. An answer costs a few reads, but hugs corners
// more than those of paths.h do. It depends on the grid, the goal and the question alone.
#ifndef SPACE_FLOW_H
#define SPACE_FLOW_H

#include "engine/base/arena.h"
#include "engine/space/grid.h"

typedef struct Flow Flow;

// Allocates all that it will need. The grid must outlive it.
Flow *flow_create(VgArena *arena, const Grid *grid);

// Call it after the grid's tiles have changed.
void flow_forget(Flow *flow);

// Searches the whole grid again if the goal is in another tile than the last.
void flow_aim(Flow *flow, VgVec goal);

// The point that a body should walk straight toward. Where there is no way, it is the goal itself.
VgVec flow_next_point(const Flow *flow, VgVec from);

// Has the field and the grid round a point fetched from memory, for a body that moves there soon.
void flow_fetch(const Flow *flow, VgVec from);

#endif
