// The drawer's tools: breakpoints, and sending, setting and spawning. Each has a field, and a list
// of the names that fit what is typed there.
#ifndef OVERLAY_TOOLS_H
#define OVERLAY_TOOLS_H

#include "game/overlay/sheet.h"

typedef struct ToolOffer {
    const char *name;
    const FrameValue *value; // of a variable
} ToolOffer;

typedef VG_LIST(ToolOffer) ToolOffers;

ToolOffers tools_offers(const Sheet *sheet);

// A click on an offer, or on one of its buttons.
OverlayRequest tools_use(const Sheet *sheet, Action action, size_t offer);

// Enter in the field.
OverlayRequest tools_submit(const Sheet *sheet);

// As overlay_answer.
bool tools_answer(Typing *typing, const char *refusal);

// Spawns the enemy that was picked at a point of the screen.
OverlayRequest tools_place(const Sheet *sheet, VgVec point);

// The breakpoint for what the card explains: a state, or a record's event or target. False if it
// has none. `index` is its place in the list, or the list's count if it is not set.
bool tools_card_breakpoint(const Sheet *sheet, Breakpoint *breakpoint, size_t *index);

// Sets that breakpoint, or takes it away.
OverlayRequest tools_break_here(const Sheet *sheet);

void tools_draw(const Sheet *sheet, Rect area);

#endif
