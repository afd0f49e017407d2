// Where each part of the overlay goes on a screen of some size.
#ifndef OVERLAY_LAYOUT_H
#define OVERLAY_LAYOUT_H

#include "engine/draw/canvas.h"

enum { LANE_HEIGHT = 22, LANE_RULER_HEIGHT = 42, LOG_TITLE_HEIGHT = 28 };

// The parts tile the screen.
typedef struct Layout {
    Rect bar;
    Rect world;
    Rect log;
    Rect summary;
    Rect trees;
    Rect card;
    Rect lanes;
} Layout;

// A screen below the least size is laid out as if it were that large.
Layout layout_compute(Rect screen, size_t layer_count);

#endif
