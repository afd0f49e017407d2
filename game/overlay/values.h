// The shown actor's facts, locals and variables.
#ifndef OVERLAY_VALUES_H
#define OVERLAY_VALUES_H

#include "game/overlay/sheet.h"

// The rows that the facts take with their title, and with room for any one state's locals.
size_t values_least_rows(const Sheet *sheet);

// The rows that all the values take. It does not change as locals come and go.
size_t values_most_rows(const Sheet *sheet);

// With fewer than the most rows, the facts and the variables take turns under two tabs.
void values_draw(const Sheet *sheet, Rect area);

#endif
