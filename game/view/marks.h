// What actors cast on the floor.
#ifndef VIEW_MARKS_H
#define VIEW_MARKS_H

#include "game/view/stage.h"

// Cones of sight as lantern light, which brightens with awareness, and over them the telegraphs
// and hitboxes. Opaque tiles cut them all, as they stop sight and blows.
void marks_paint(const Stage *stage, const Frame *frame, VgArena *scratch);

// The outlines of blows again, for painting over a crowd that hides the floor.
void marks_paint_edges(const Stage *stage, const Frame *frame, VgArena *scratch);

#endif
