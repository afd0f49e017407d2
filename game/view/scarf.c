#include "game/view/scarf.h"

#include "game/view/colors.h"
#include "game/view/curves.h"

// The outline is two sides, a notch at the tip, and its first point again.
enum { JOINTS = 12, OUTLINE_POINTS = 2 * JOINTS + 2 };

typedef struct Tail {
    float length; // as a share of the scarf's
    float width;
    float weight;
    float phase;
    float shade;
} Tail;

static const Tail TAILS[] = {{0.72F, 4.2F, 0.55F, 0.37F, 0.34F}, {1, 5.2F, 0.12F, 0, 0}};

// Cloth falls as it gets further from the knot, and ripples run down it.
static VgVec heading_at(const ScarfDef *def, const Tail *tail, float along) {
    const float gale = vg_min(vg_vec_length(def->wind), 1);
    const VgVec pull = {def->wind.x, def->wind.y + tail->weight + (1 - gale) * along * 0.75F};
    const float drift = wave(def->seconds * 0.8F - along * 0.9F + tail->phase);
    const float flutter = wave(def->seconds * 4 - along * 1.3F + tail->phase);
    const float ripple = vg_lerp(drift * 22, flutter * 36, ease_in(gale)) * (0.3F + 0.7F * along);
    return vg_vec_rotate(vg_vec_unit(pull, (VgVec){0, 1}), vg_vec_from_degrees(ripple));
}

static void tail_draw(Raster *raster, const ScarfDef *def, const Tail *tail) {
    const float stretch = vg_lerp(0.7F, 1.15F, vg_min(vg_vec_length(def->wind), 1));
    const float step = def->length * tail->length * stretch / (JOINTS - 1);
    VgVec outline[OUTLINE_POINTS];
    VgVec at = def->knot;
    for (size_t i = 0; i < JOINTS; i++) {
        const float along = (float)i / (JOINTS - 1);
        const VgVec heading = heading_at(def, tail, along);
        const VgVec across = vg_vec_perpendicular(heading);
        const float half = tail->width * (0.6F + 0.5F * along);
        outline[i] = vg_vec_along(at, across, half);
        outline[OUTLINE_POINTS - 2 - i] = vg_vec_along(at, across, -half);
        outline[JOINTS] = vg_vec_along(at, heading, -half);
        at = vg_vec_along(at, heading, step);
    }
    outline[OUTLINE_POINTS - 1] = outline[0];
    const float opacity = (float)def->color.a / UINT8_MAX;
    raster_stroke(raster, outline, OUTLINE_POINTS, 2.8F, paint_flat(COLOR_INK, opacity));
    const Color cloth = color_mix(def->color, color_fade(RGB(0x0c3c50), opacity), tail->shade);
    raster_polygon(raster, outline, OUTLINE_POINTS, paint_flat(cloth, 1));
}

void scarf_draw(Raster *raster, const ScarfDef *def) {
    for (size_t i = 0; i < VG_COUNT(TAILS); i++) {
        tail_draw(raster, def, &TAILS[i]);
    }
}
