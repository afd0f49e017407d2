// A map of the plane that keeps lines straight: it moves, turns, scales and shears.
#ifndef DRAW_RASTER_AFFINE_H
#define DRAW_RASTER_AFFINE_H

#include "engine/base/vec.h"

// Where the two unit vectors and the origin land.
typedef struct Affine {
    VgVec x;
    VgVec y;
    VgVec at;
} Affine;

// Scales, then turns clockwise, then moves to `at`.
static inline Affine affine_place(VgVec at, float degrees, VgVec scale) {
    const VgVec turn = vg_vec_from_degrees(degrees);
    return (Affine){vg_vec_scale(turn, scale.x), vg_vec_scale(vg_vec_perpendicular(turn), scale.y),
                    at};
}

static inline Affine affine_scaled(VgVec at, float scale) {
    return (Affine){{scale, 0}, {0, scale}, at};
}

static inline VgVec affine_direction(Affine map, VgVec direction) {
    return vg_vec_along(vg_vec_scale(map.x, direction.x), map.y, direction.y);
}

static inline VgVec affine_point(Affine map, VgVec point) {
    return vg_vec_add(map.at, affine_direction(map, point));
}

// The map that applies `inner` and then `outer`.
static inline Affine affine_chain(Affine outer, Affine inner) {
    return (Affine){affine_direction(outer, inner.x), affine_direction(outer, inner.y),
                    affine_point(outer, inner.at)};
}

// A map that flattens the plane has none, and gives values that are not finite.
static inline Affine affine_inverse(Affine map) {
    const float area = vg_vec_cross(map.x, map.y);
    Affine inverse = {.x = {map.y.y / area, -map.x.y / area},
                      .y = {-map.y.x / area, map.x.x / area}};
    inverse.at = vg_vec_scale(affine_direction(inverse, map.at), -1);
    return inverse;
}

#endif
