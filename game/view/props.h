// The things that a room places.
#ifndef VIEW_PROPS_H
#define VIEW_PROPS_H

#include "game/view/stage.h"

// Whether any of it may show.
bool prop_shows(const Stage *stage, const SceneProp *placed);

// A standing or a front prop, at this moment and in the light at its foot.
void prop_draw(const Stage *stage, const SceneProp *placed);

// The parts of all flat props that have one finish. They take their light with the room.
void props_draw_flat(const Stage *stage, Finish finish);
void props_draw_shadows(const Stage *stage);

#endif
