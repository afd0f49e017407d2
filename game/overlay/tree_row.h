// One row of a state tree.
#ifndef OVERLAY_TREE_ROW_H
#define OVERLAY_TREE_ROW_H

#include "game/overlay/sheet.h"
#include "game/overlay/tree_fit.h"

// Draws row `index` of one or more layers' rows. A root's row is its layer's title.
void tree_row_draw(const Sheet *sheet, Rect rect, TreeRows rows, size_t index);

#endif
