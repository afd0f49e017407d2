// Arrows, bolts and the like, in flight.
#ifndef VIEW_MISSILES_H
#define VIEW_MISSILES_H

#include "game/view/stage.h"

// Whether any of it, its trail or its shadow may show.
bool missile_shows(const Stage *stage, const FrameMissile *missile);

// The shadow lies where the missile really is, and so shows what it will hit.
void missile_draw_shadow(const Stage *stage, const FrameMissile *missile);
void missile_draw(const Stage *stage, const FrameMissile *missile);

#endif
