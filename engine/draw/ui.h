// Immediate-mode pieces for panels: rounded boxes, text that is cut to fit, scrolling by rows, and
// a memory of where things were drawn, for the pointer to act on afterward.
#ifndef DRAW_UI_H
#define DRAW_UI_H

#include "engine/base/text.h"
#include "engine/draw/canvas.h"

// Which rows of a list show. A zeroed one is at the top.
typedef struct UiScroll {
    size_t first;
    size_t most; // that `first` could be when the list was last drawn
} UiScroll;

// A part of the screen that answers the pointer. Its numbers are the caller's own.
typedef struct UiZone {
    Rect rect;
    int action;
    uint64_t value;
    UiScroll *scroll; // if not NULL, the zone is for the wheel and not for clicks
} UiZone;

typedef struct Ui {
    Canvas *canvas;
    VgArena arena; // emptied by ui_begin, and the caller's to use too
    VG_LIST(UiZone) zones;
    ImageId disc;      // whose quarters are the corners of boxes
    float disc_radius; // in pixels
    VgVec pointer;
    float wheel; // the part of a row that is still to be scrolled
} Ui;

// The free stretch of a line. What is put at either end shortens it.
typedef struct UiLine {
    float left;
    float right;
    float y; // its middle
} UiLine;

// The canvas must outlive it.
Ui ui_create(Canvas *canvas);
void ui_free(Ui *ui);

// Forgets the zones and the text of the frame before.
void ui_begin(Ui *ui);

// The text lasts until the next ui_begin.
const char *ui_format(Ui *ui, const char *format, ...) VG_PRINTF(2, 3);

void ui_box(Ui *ui, Rect rect, Color color);

// A box with a border one pixel wide. The fill must be opaque.
void ui_framed_box(Ui *ui, Rect rect, Color fill, Color border);

// A level bar, filled from the left by `part`, which is clamped to 0..1.
void ui_meter(Ui *ui, Rect rect, float part, Color fill, Color rest);

UiLine ui_line(Rect rect, float margin);
float ui_line_room(UiLine line);

// Splits `width`, or what there is of it, off the line's left end.
UiLine ui_line_take(UiLine *line, float width);

float ui_width(Ui *ui, TextStyle style, const char *text);

// The text, or as much of it as fits with an ellipsis, or "".
const char *ui_fit(Ui *ui, TextStyle style, const char *text, float width);

// Takes as much off the front of `*text` as fits a line, and at least one character. It breaks at
// a space if it can.
const char *ui_wrap(Ui *ui, TextStyle style, const char **text, float width);

// Each draws the text at that end of the line, cut to fit.
void ui_left(Ui *ui, UiLine *line, TextStyle style, const char *text);
void ui_right(Ui *ui, UiLine *line, TextStyle style, const char *text);

// Text in a box at the line's left end, cut to fit. Gives the box, which is empty if nothing fits.
Rect ui_chip(Ui *ui, UiLine *line, TextStyle style, Color fill, const char *text);
float ui_chip_width(Ui *ui, TextStyle style, const char *text);

// Makes a rectangle answer clicks, and tells whether the pointer is over it.
bool ui_zone(Ui *ui, Rect rect, int action, uint64_t value);

// The last drawn of the zones for clicks that hold the point, or NULL.
const UiZone *ui_zone_at(const Ui *ui, VgVec point);

// Keeps a list of `total` rows, of which `shown` fit `area`, within its ends. If some are out of
// sight, draws a bar down the area's right edge and makes the area answer the wheel. The scroll
// must stay where it is until the next ui_begin.
void ui_scroll(Ui *ui, Rect area, UiScroll *scroll, size_t total, size_t shown, Color bar);

// Scrolls as little as will show this row.
void ui_scroll_reveal(UiScroll *scroll, size_t row, size_t shown);

// Scrolls the list under the point; false if there is none.
bool ui_wheel(Ui *ui, VgVec point, float notches);

#endif
