// What an actor casts on the floor.
#ifndef VIEW_MARKS_H
#define VIEW_MARKS_H

#include "game/view/stage.h"

// Its cone of sight as lantern light, which brightens with its awareness.
void marks_draw_sight(const Stage *stage, const FrameActor *actor);

// Its telegraph and its hitbox.
void marks_draw_blow(const Stage *stage, const FrameActor *actor);

#endif
