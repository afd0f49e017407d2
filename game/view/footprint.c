#include "game/view/footprint.h"

#include <math.h>

// How far apart the rays end, in pixels.
static const float RAY_GAP = 2;

// The area, in square pixels, that an outline may lose or gain to save a point.
static const float SLIVER = 0.5F;

static VgVec ray_start(const Shape *shape, float across) {
    const float aside = shape->kind == SHAPE_LINE ? (across - 0.5F) * shape->spread : 0;
    return vg_vec_along(shape->origin, vg_vec_perpendicular(shape->direction), aside);
}

static VgVec ray_heading(const Shape *shape, float across) {
    const float degrees = shape->kind == SHAPE_ARC ? (across - 0.5F) * shape->spread : 0;
    return vg_vec_rotate(shape->direction, vg_vec_from_degrees(degrees));
}

float footprint_front(const Footprint *footprint) {
    const Shape *shape = &footprint->shape;
    return shape->spread * (shape->kind == SHAPE_ARC ? shape->reach * (float)(M_PI / 180) : 1);
}

Footprint footprint_cast(const Grid *grid, Shape shape) {
    shape.spread = shape.kind == SHAPE_ARC ? vg_clamp(shape.spread, 0, 360) : shape.spread;
    Footprint footprint = {.shape = shape};
    footprint.gaps =
        (size_t)vg_clamp(footprint_front(&footprint) / RAY_GAP, 1, FOOTPRINT_GAP_LIMIT);
    for (size_t i = 0; i <= footprint.gaps; i++) {
        const float across = (float)i / (float)footprint.gaps;
        footprint.lengths[i] = grid_cast(grid, ray_start(&shape, across),
                                         ray_heading(&shape, across), shape.reach, GRID_OPAQUE);
        footprint.longest = vg_max(footprint.longest, footprint.lengths[i]);
    }
    return footprint;
}

VgVec footprint_point(const Footprint *footprint, float across, float distance) {
    return vg_vec_along(ray_start(&footprint->shape, across),
                        ray_heading(&footprint->shape, across), distance);
}

float footprint_length(const Footprint *footprint, float across) {
    return footprint->lengths[(size_t)roundf(vg_clamp(across, 0, 1) * (float)footprint->gaps)];
}

// The point takes the place of the last one if that lies on the way to it.
static void outline_extend(Outline *outline, VgVec point) {
    if (outline->count >= 2) {
        const VgVec from = outline->points[outline->count - 2];
        const VgVec last = vg_vec_sub(outline->points[outline->count - 1], from);
        const VgVec next = vg_vec_sub(point, from);
        const float area = fabsf(vg_vec_dot(vg_vec_perpendicular(last), next)) / 2;
        if (area <= SLIVER && vg_vec_dot(last, vg_vec_sub(next, last)) >= 0) {
            outline->count--;
        }
    }
    outline->points[outline->count++] = point;
}

Outline footprint_outline(const Footprint *footprint, float distance) {
    const Shape *shape = &footprint->shape;
    Outline outline = {.count = 0};
    for (size_t i = 0; i <= footprint->gaps; i++) {
        outline_extend(&outline, footprint_point(footprint, (float)i / (float)footprint->gaps,
                                                 vg_min(distance, footprint->lengths[i])));
    }
    if (shape->kind == SHAPE_LINE) {
        outline.points[outline.count++] = ray_start(shape, 1);
    }
    if (shape->kind == SHAPE_LINE || shape->spread < 360) {
        outline.points[outline.count++] = ray_start(shape, 0);
    } else {
        outline.count--;
    }
    outline.points[outline.count++] = outline.points[0];
    return outline;
}
