// The shown actor's facts, locals and variables.
#ifndef OVERLAY_VALUES_H
#define OVERLAY_VALUES_H

#include "game/overlay/sheet.h"

// The rows that the facts take with their title, and with room for any one state's locals.
size_t values_least_rows(const Sheet *sheet);

// With too few rows for all of them, the facts and the variables take turns under two tabs.
void values_draw(const Sheet *sheet, Rect area);

#endif
