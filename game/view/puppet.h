// An actor as a jointed paper figure.
#ifndef VIEW_PUPPET_H
#define VIEW_PUPPET_H

#include "game/view/stage.h"

// Whether any of it, or of its shadow, may show.
bool puppet_shows(const Stage *stage, const FrameActor *actor);

void puppet_draw_shadow(const Stage *stage, const FrameActor *actor);
void puppet_paint(const Stage *stage, const FrameActor *actor, Dye dye);

// The stage's ghosts, pale and half clear.
void puppet_draw_ghosts(const Stage *stage);

// The light that it stands in, and its flash.
Dye puppet_dye(const Stage *stage, const FrameActor *actor);

// The player's shape in its own colour, where a much taller puppet stands in front of it.
void puppet_draw_hidden_player(const Stage *stage, const Frame *frame);

// Where its feet are drawn: above its place on the floor, if it is in the air.
VgVec puppet_feet(const Stage *stage, const FrameActor *actor);

// -1 if one who looks this way is drawn mirrored, else 1.
float puppet_side(VgVec facing);

#endif
