// What floats over an actor's head: its icon, and the health and poise of a hurt enemy.
#ifndef VIEW_BADGES_H
#define VIEW_BADGES_H

#include "game/view/stage.h"

void badges_draw(const Stage *stage, const FrameActor *actor);

// The player again, over all else, under a pointer that shows from far off.
void badges_draw_beacon(const Stage *stage, const FrameActor *player);

#endif
