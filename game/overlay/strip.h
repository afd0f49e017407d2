// Which of the past's ticks the timeline shows, and where.
#ifndef OVERLAY_STRIP_H
#define OVERLAY_STRIP_H

#include "engine/draw/canvas.h"
#include "game/frame/past.h"

// A zeroed one starts at tick 0, at the usual zoom.
typedef struct Strip {
    Rect area;
    double first;    // the tick at its left edge
    float zoom;      // in steps from the usual, and positive for closer
    uint32_t cursor; // as last followed
} Strip;

// Points to a tick.
float strip_scale(const Strip *strip);

// The ticks that show, whole or in part.
TickSpan strip_span(const Strip *strip);

// It stays within the area.
float strip_x(const Strip *strip, uint32_t tick);

// The past's nearest tick to a place along the strip; or along the overview, which has all of it.
uint32_t strip_tick(const Strip *strip, const Past *past, float x);
uint32_t strip_overview_tick(const Strip *strip, const Past *past, float x);
float strip_overview_x(const Strip *strip, const Past *past, uint32_t tick);

// Puts it in an area, and moves it as little as will show a cursor that has moved.
void strip_follow(Strip *strip, Rect area, const Past *past, uint32_t cursor);

// The tick at `x` stays where it is.
void strip_zoom(Strip *strip, float steps, float x);

#endif
