// The room as it stands in one frame: with its door and its lever among its props, and rubble in
// place of each pillar that has been smashed.
#ifndef VIEW_SCENERY_H
#define VIEW_SCENERY_H

#include "game/view/props.h"

typedef struct Scenery {
    Scene scene;
    const PropState *states; // one for each of the scene's props
} Scenery;

// It lives in `arena`.
Scenery scenery_gather(const Stage *stage, const Frame *frame, VgArena *arena);

// Arrows at the player's feet that point to an open door, while it is out of the picture.
void scenery_draw_way_out(const Stage *stage, const Frame *frame);

#endif
