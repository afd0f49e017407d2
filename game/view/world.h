// Puts the parts of the picture in order, from the floor up.
#ifndef VIEW_WORLD_H
#define VIEW_WORLD_H

#include "game/view/backdrop.h"

// Covers the whole of the stage's raster. It gathers the lighting itself.
void world_paint(const Stage *stage, const Frame *frame, Backdrop *backdrop, VgArena *scratch);

#endif
