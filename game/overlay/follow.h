// Whom the overlay shows, and where its camera looks.
#ifndef OVERLAY_FOLLOW_H
#define OVERLAY_FOLLOW_H

#include "engine/draw/camera.h"
#include "game/frame/frame.h"

// A zeroed one follows the fight.
typedef struct Follow {
    uint32_t pinned;      // whom a person picked, or 0
    uint32_t shown;       // 0 while no actor is watched
    uint32_t rival_ticks; // for how long there has been a better one to show
    VgVec lean;           // of the camera, from the player toward the shown actor
} Follow;

// Unless an actor is pinned, it shows the living enemy nearest to the player, and is slow to change
// its mind. `ticks` is how many have gone by that count toward that.
void follow_choose(Follow *follow, const Frame *frame, uint32_t ticks);

// The actor after the shown one in order of id, or before it, round and round. The dead and
// the unwatched are passed over. 0 if there is none.
uint32_t follow_neighbour(const Follow *follow, const Frame *frame, bool backward);

// Moves the lean a `part` of the way to where it belongs. In play it keeps the player in sight, and
// in a pause the shown actor.
void follow_lean(Follow *follow, const Frame *frame, const Camera *camera, bool paused, float part);

Camera follow_camera(const Follow *follow, const Scene *scene, const Frame *frame, Rect viewport,
                     float blend);

#endif
