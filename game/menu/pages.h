// What the menu's sources share: the rows of each page.
#ifndef MENU_PAGES_H
#define MENU_PAGES_H

#include "game/menu/menu.h"

// Each kind's comment says what its row's value is.
typedef enum RowKind {
    ROW_REQUEST, // a MenuRequest
    ROW_PAGE,    // a Page to open
    ROW_BEGIN,   // the room's index, as for the next
    ROW_ROOM,
    ROW_VOLUME,
    ROW_TOGGLE,
    ROW_CONTROL, // which has a column for each slot
    ROW_RESET,
    ROW_BACK,
} RowKind;

typedef struct Row {
    const char *label;
    RowKind kind;
    size_t value;
} Row;

// Of the top page.
size_t page_row_count(const Menu *menu);
Row page_row(const Menu *menu, size_t index);

// The first of the chain that is not won, else the very first.
size_t page_next_room(const Menu *menu);

// A slider's track, within its row's zone.
Rect page_track(Rect row);

static inline MenuLevel *menu_top(Menu *menu) {
    return &menu->levels[menu->depth - 1];
}

#endif
