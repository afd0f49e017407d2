// The things that a room places.
#ifndef VIEW_PROPS_H
#define VIEW_PROPS_H

#include "game/view/prints.h"
#include "game/view/stage.h"

// What has become of a door, a lever or rubble. Any other prop's is all zero.
typedef struct PropState {
    float on; // how far its parts have gone from their rest to their other pose
    bool near;
    float setback; // it sorts as if it stood this far behind its foot
    bool low;      // it lies on the floor, under the marks of sight and danger
} PropState;

// Whether any of it may show.
bool prop_shows(const Stage *stage, const SceneProp *placed);

// How far from its foot a prop may change the backdrop.
float prop_baked_reach(const Art *art, const Prop *prop);

// A standing or a front prop, at this moment and in the light at its foot.
void prop_draw(const Stage *stage, Prints *prints, const SceneProp *placed, PropState state);

// The parts of all flat props that have one finish. They take their light with the room.
void props_draw_flat(const Stage *stage, Finish finish);
void props_draw_shadows(const Stage *stage);

#endif
