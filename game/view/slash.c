#include "game/view/slash.h"

#include "game/view/colors.h"
#include "game/view/curves.h"
#include "game/view/puppet.h"

enum { STEPS = 28 };

static const float SWEEP_SECONDS = 0.09F;
static const float LIFE_SECONDS = 0.28F;

// A blade swings at about this share of a body's height, and is seen a little from the side.
static const float BLADE_HEIGHT = 0.3F;
static const float FORESHORTENING = 0.85F;

typedef struct Ribbon {
    Shape shape;
    float sweep; // 1 for clockwise, -1 against
    float tail;  // 0 to 1, along the blade's way
    float head;
} Ribbon;

// One crescent of a ribbon. Its distances are shares of the reach.
typedef struct Band {
    float inset;
    float depth;
    float whiteness;
    float opacity;
} Band;

static const Band BANDS[] = {
    {0.01F, 0.5F, 0, 0.14F}, {0, 0.32F, 0, 0.85F}, {0, 0.13F, 1, 1}, {0.36F, 0.04F, 0.6F, 0.55F}};

// `side` is -1 on the outer edge of a band and 1 on the inner.
static VgVec ribbon_point(const Ribbon *ribbon, const Band *band, float along, float side,
                          float swell) {
    const Shape *shape = &ribbon->shape;
    if (shape->kind == SHAPE_LINE) {
        const VgVec middle = vg_vec_along(shape->origin, shape->direction, along * shape->reach);
        return vg_vec_along(middle, vg_vec_perpendicular(shape->direction),
                            side * swell * band->depth * shape->spread);
    }
    const float spread = vg_clamp(shape->spread * 1.15F, 60, 360);
    const VgVec heading = vg_vec_rotate(
        shape->direction, vg_vec_from_degrees((along - 0.5F) * spread * ribbon->sweep));
    const float radius = 1 - band->inset - band->depth * swell * (side + 1) / 2;
    return vg_vec_along(shape->origin, (VgVec){heading.x, heading.y * FORESHORTENING},
                        radius * shape->reach);
}

static void band_draw(Raster *raster, const Ribbon *ribbon, const Band *band, float fullness,
                      Paint paint) {
    VgVec points[2 * (STEPS + 1)];
    for (size_t i = 0; i <= STEPS; i++) {
        const float part = (float)i / STEPS;
        const float along = vg_lerp(ribbon->tail, ribbon->head, part);
        // Pointed at both ends, and fullest near the head.
        const float swell = fullness * wave(part * part / 2);
        points[i] = ribbon_point(ribbon, band, along, -1, swell);
        points[VG_COUNT(points) - 1 - i] = ribbon_point(ribbon, band, along, 1, swell);
    }
    raster_polygon(raster, points, VG_COUNT(points), paint);
}

void slash_draw(const Stage *stage, const FrameCue *cue) {
    const float seconds = stage_seconds(stage, stage->tick - cue->tick + 1);
    if (cue->shape.kind == SHAPE_NONE || seconds >= LIFE_SECONDS) {
        return;
    }
    const Rig *rig = stage_rig(stage, cue->actor_kind);
    const float dying = ramp(seconds, SWEEP_SECONDS, LIFE_SECONDS);
    Ribbon ribbon = {
        .shape = cue->shape,
        .sweep = (cue->strength < 0 ? -1.0F : 1.0F) * puppet_side(cue->shape.direction),
        .tail = 0.7F * ease_in(dying),
        .head = ease_out(ramp(seconds, 0, SWEEP_SECONDS)),
    };
    ribbon.shape.origin.y -= cue->height + rig->height * BLADE_HEIGHT;
    ribbon.shape.reach *= 1 + 0.07F * dying;
    for (size_t i = 0; i < VG_COUNT(BANDS); i++) {
        const Color color = color_mix(RGB(rig->accent), COLOR_WHITE, BANDS[i].whiteness);
        band_draw(stage->raster, &ribbon, &BANDS[i], 1 - ease_smooth(dying),
                  paint_flat(color, BANDS[i].opacity * (1 - ease_in(dying))));
    }
}
