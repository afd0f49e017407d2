// The figures of a crowd who are not in the thick of the fight. Each is one miniature, painted from
// its puppet with shadow and all, where a puppet is many parts that are resampled in every frame.
#ifndef VIEW_EXTRAS_H
#define VIEW_EXTRAS_H

#include "game/view/stage.h"

// Whether there is a crowd, and the actor is either drawn small or out of the fight.
bool extra_suits(const Stage *stage, const FrameActor *actor);

// In a far picture its colour stands for its icon and its warning.
void extra_draw(const Stage *stage, const FrameActor *actor);

#endif
