// Where each part of the overlay goes on a screen of some size.
#ifndef OVERLAY_LAYOUT_H
#define OVERLAY_LAYOUT_H

#include "engine/draw/canvas.h"

enum { LANE_HEIGHT = 22, LANE_RULER_HEIGHT = 42, OVERVIEW_HEIGHT = 9, LOG_TITLE_HEIGHT = 28 };

// What takes a column off the world's right.
typedef enum Aside { ASIDE_NONE, ASIDE_DRAWER, ASIDE_CARD } Aside;

// The parts tile the screen, except that a card which stands aside is the drawer too.
typedef struct Layout {
    Rect bar;
    Rect banner; // empty unless ghosts_lay_out makes room for it
    Rect world;
    Rect drawer; // empty with nothing aside
    Rect log;
    Rect summary;
    Rect trees;
    Rect card;
    Rect lanes;
} Layout;

// A screen below the least size is laid out as if it were that large.
Layout layout_compute(Rect screen, size_t layer_count, Aside aside);

// The part of the lanes that time runs along.
Rect layout_strip(const Layout *layout);

#endif
