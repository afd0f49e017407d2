#include "engine/space/shape.h"

// Both take the disc's centre in the shape's own frame, folded onto the side where y is positive.
static bool arc_touches(const Shape *arc, VgVec centre, float radius) {
    const VgVec edge = vg_vec_from_degrees(arc->spread / 2);
    const float distance = vg_vec_length(centre);
    if (centre.x >= edge.x * distance) {
        return distance <= arc->reach + radius;
    }
    const float along = vg_clamp(vg_vec_dot(centre, edge), 0, arc->reach);
    return vg_vec_distance(centre, vg_vec_scale(edge, along)) <= radius;
}

static bool line_touches(const Shape *line, VgVec centre, float radius) {
    const VgVec nearest = {vg_clamp(centre.x, 0, line->reach), vg_min(centre.y, line->spread / 2)};
    return vg_vec_distance(centre, nearest) <= radius;
}

bool shape_touches(const Shape *shape, VgVec centre, float radius) {
    const VgVec offset = vg_vec_sub(centre, shape->origin);
    const VgVec local = {vg_vec_dot(shape->direction, offset),
                         fabsf(vg_vec_cross(shape->direction, offset))};
    switch (shape->kind) {
    case SHAPE_ARC:
        return arc_touches(shape, local, radius);
    case SHAPE_LINE:
        return line_touches(shape, local, radius);
    case SHAPE_NONE:
        break;
    }
    return false;
}
