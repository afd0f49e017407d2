// All of the room that never moves: floor, walls, flat props and light. It is baked in square
// chunks as they come into view, at the very scale that they are shown, so a frame only copies it.
#ifndef VIEW_BACKDROP_H
#define VIEW_BACKDROP_H

#include "game/view/prints.h"
#include "game/view/stage.h"

typedef struct Backdrop Backdrop;

// It lives in `arena`, but for its pixels.
Backdrop *backdrop_create(VgArena *arena);
void backdrop_free(Backdrop *backdrop);

// For the props that stand in front of it.
Prints *backdrop_prints(Backdrop *backdrop);

// Says which pillars are rubble in the frame about to be drawn, so that the chunks which their
// shadows and lamps reach are baked again. Both must last until that frame is drawn.
void backdrop_begin(Backdrop *backdrop, const Scene *scene, const Frame *frame);

// Copies an area of the world to the stage's raster, whose corner must be a whole pixel.
void backdrop_draw(Backdrop *backdrop, const Stage *stage, Rect area);

// Bakes one chunk that lies just outside the picture, unless this frame has baked any. A camera
// that scrolls then meets no whole row of new ones at once.
void backdrop_look_ahead(Backdrop *backdrop, const Stage *stage);

// How many chunks this frame has baked.
size_t backdrop_bake_count(const Backdrop *backdrop);

#endif
