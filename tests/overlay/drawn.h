// Reads back the text that an overlay drew.
#ifndef TESTS_DRAWN_H
#define TESTS_DRAWN_H

#include "engine/base/arena.h"
#include "engine/base/text.h"
#include "engine/draw/draw_list.h"
#include "game/overlay/layout.h"

// The first text drawn in the area that holds `part`, or NULL.
const DrawText *drawn_find(DrawList drawn, Rect area, const char *part);

// All the text in an area, a line for each row, with " | " between its pieces.
const char *drawn_read(DrawList drawn, VgArena *arena, Rect area);

// Fails if any text touches another, or crosses the edge of a panel or of the screen.
void drawn_check_tidy(DrawList drawn, const Layout *layout);

#endif
