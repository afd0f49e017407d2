// A piece of the floor that something covers: a blow, its warning, or a field of view.
#ifndef SPACE_SHAPE_H
#define SPACE_SHAPE_H

#include "engine/base/vec.h"

#include <stdbool.h>

typedef enum ShapeKind {
    SHAPE_NONE,
    SHAPE_ARC,  // a sector; one of 360 degrees is a disc
    SHAPE_LINE, // a rectangle that starts at the origin
} ShapeKind;

typedef struct Shape {
    ShapeKind kind;
    VgVec origin;
    VgVec direction; // a unit vector
    float reach;
    float spread; // an arc's whole angle in degrees, or a line's whole width
} Shape;

// Whether the shape and a disc overlap.
bool shape_touches(const Shape *shape, VgVec centre, float radius);

#endif
