// The ribbon that a blade leaves in the air.
#ifndef VIEW_SLASH_H
#define VIEW_SLASH_H

#include "game/view/stage.h"

void slash_draw(const Stage *stage, const FrameCue *cue);

#endif
