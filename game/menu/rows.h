// Draws a page's rows, and notes where they are for the pointer.
#ifndef MENU_ROWS_H
#define MENU_ROWS_H

#include "game/menu/pages.h"

#define MENU_GOLD RGB(0xd8b46e)
#define MENU_PANEL RGB(0x171526)
#define MENU_RULE RGB(0x3a3556)

extern const TextStyle MENU_ASIDE;

void row_draw(Menu *menu, const Kit *kit, size_t index, Rect rect);

// The page's rows from `first` to its last, each below the one before.
void rows_draw(Menu *menu, const Kit *kit, size_t first, Rect first_rect);

// Where a control's row has one of its slots.
Rect row_slot(Rect row, size_t slot);

#endif
