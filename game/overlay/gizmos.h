// What actors sense and mean to do, drawn on the floor of the world.
#ifndef OVERLAY_GIZMOS_H
#define OVERLAY_GIZMOS_H

#include "engine/space/paths.h"
#include "game/overlay/sheet.h"

// A frame has an actor's goal and not its way there, which is found again on a copy of the grid.
// A zeroed one has none yet.
typedef struct Trails {
    VgArena arena;
    Grid grid;
    Paths *paths;
} Trails;

void trails_free(Trails *trails);

// Draws those that are switched on.
void gizmos_draw(const Sheet *sheet, Trails *trails);

#endif
