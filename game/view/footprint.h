// The floor that a shape really covers, once opaque tiles have cut it.
#ifndef VIEW_FOOTPRINT_H
#define VIEW_FOOTPRINT_H

#include "engine/space/grid.h"
#include "engine/space/shape.h"

#include <stddef.h>

enum { FOOTPRINT_GAP_LIMIT = 1080 };

// Rays at even steps across a shape: an arc's fan out, and a line's run side by side.
typedef struct Footprint {
    Shape shape;
    size_t gaps; // there is one ray more than this
    float lengths[FOOTPRINT_GAP_LIMIT + 1];
    float longest;
} Footprint;

// A closed line: its last point is its first.
typedef struct Outline {
    VgVec points[FOOTPRINT_GAP_LIMIT + 4];
    size_t count;
} Outline;

Footprint footprint_cast(const Grid *grid, Shape shape);

// In these two, `across` runs from 0 on one side of the shape to 1 on the other.
VgVec footprint_point(const Footprint *footprint, float across, float distance);
float footprint_length(const Footprint *footprint, float across);

// The length of its far edge, were nothing in the way.
float footprint_front(const Footprint *footprint);

// Round all of it that is within `distance` of its start.
Outline footprint_outline(const Footprint *footprint, float distance);

#endif
