#include "engine/base/vec.h"

VgVec vg_vec_from_degrees(float degrees) {
    // Whole quarter turns are exact, and leave at most 45 degrees to a short Taylor series.
    const float quarters = floorf(degrees / 90 + 0.5F);
    const float angle = (degrees - quarters * 90) * 0.017453292F;
    const float square = angle * angle;
    VgVec unit = {
        1 - square / 2 * (1 - square / 12 * (1 - square / 30 * (1 - square / 56))),
        angle * (1 - square / 6 * (1 - square / 20 * (1 - square / 42))),
    };
    const int turns = (int)vg_clamp(quarters - 4 * floorf(quarters / 4), 0, 3);
    for (int i = 0; i < turns; i++) {
        unit = vg_vec_perpendicular(unit);
    }
    return unit;
}

VgVec vg_vec_turn_toward(VgVec from, VgVec to, float degrees) {
    // Most turns are well within what is allowed, which takes no cosine to see: up to a half turn,
    // cos x <= 1 - 0.2 x^2.
    const float radians = vg_clamp(degrees, 0, 180) * 0.017453292F;
    if (vg_vec_dot(from, to) > 1 - 0.2F * radians * radians) {
        return to;
    }
    VgVec turn = vg_vec_from_degrees(vg_clamp(degrees, 0, 180));
    if (vg_vec_dot(from, to) >= turn.x) {
        return to;
    }
    if (vg_vec_cross(from, to) < 0) {
        turn.y = -turn.y;
    }
    return vg_vec_unit(vg_vec_rotate(from, turn), to);
}
