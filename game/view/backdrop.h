// All of the room that never moves: floor, walls, flat props and light. It is baked in square
// chunks as they come into view, at the very scale that they are shown, so a frame only copies it.
#ifndef VIEW_BACKDROP_H
#define VIEW_BACKDROP_H

#include "game/view/stage.h"

typedef struct Backdrop Backdrop;

// It lives in `arena`, but for its pixels.
Backdrop *backdrop_create(VgArena *arena);
void backdrop_free(Backdrop *backdrop);

// Copies an area of the world to the stage's raster, whose corner must be a whole pixel.
void backdrop_draw(Backdrop *backdrop, const Stage *stage, Rect area);

#endif
