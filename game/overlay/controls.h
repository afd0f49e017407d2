// What keys, clicks and typing do to the overlay.
#ifndef OVERLAY_CONTROLS_H
#define OVERLAY_CONTROLS_H

#include "game/overlay/sheet.h"

// A key that means nothing here is not consumed.
OverlayReply controls_press(const Sheet *sheet, const InputEvent *event);

OverlayReply controls_click(const Sheet *sheet, const InputEvent *event);

// All other events: motion, the wheel, releases and text.
OverlayReply controls_move(Choices *choices, Ui *ui, const Situation *situation,
                           const InputEvent *event);

// ---- For the controls' own files

void choices_select(Choices *choices, Selection selection, uint64_t selected);

// The log's rows have changed, so it goes back to the selected record, or else to the cursor.
void choices_refilter(Choices *choices);

// Gives the keyboard back, and drops what an input method had not settled.
void choices_leave_field(Choices *choices);
void choices_empty_field(Choices *choices, Field field);

// Opens the drawer, or shuts it if it holds that already.
void choices_toggle_drawer(Choices *choices, Drawer drawer);

// To the past's nearest tick.
OverlayRequest request_seek(const Situation *situation, double tick);

#endif
