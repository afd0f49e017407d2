#include "game/view/missiles.h"

#include "game/view/colors.h"
#include "game/view/curves.h"

// A trail shows the way of this many ticks, but no more pixels than its limit.
static const float TRAIL_TICKS = 14;
static const float TRAIL_LIMIT = 150;

static const Missile *missile_art(const Stage *stage, const FrameMissile *missile) {
    return &stage->scene->art->missiles[missile->missile];
}

static VgVec missile_ground(const Stage *stage, const FrameMissile *missile) {
    return vg_vec_along(missile->position, missile->motion, stage->blend - 1);
}

bool missile_shows(const Stage *stage, const FrameMissile *missile) {
    if (missile->missile == FRAME_NO_ART) {
        return false;
    }
    const Missile *art = missile_art(stage, missile);
    const VgVec size = stage->scene->art->drawings[art->drawing].size;
    return raster_shows(stage->raster, missile->position,
                        TRAIL_LIMIT + art->height + art->glow + vg_vec_length(size));
}

void missile_draw_shadow(const Stage *stage, const FrameMissile *missile) {
    const float radius = vg_clamp(missile->radius, 6, 40) * 1.5F;
    shadow_draw(stage->raster, missile_ground(stage, missile), (VgVec){radius, radius / 2}, 0.8F);
}

// A wedge that thins to nothing behind the tip.
static void streak_draw(Raster *raster, VgVec tip, VgVec back, VgVec size, Paint paint) {
    const VgVec aside = vg_vec_perpendicular(back);
    const VgVec neck = vg_vec_along(tip, back, vg_min(size.y * 2, size.x / 2));
    const VgVec points[] = {tip, vg_vec_along(neck, aside, size.y), vg_vec_along(tip, back, size.x),
                            vg_vec_along(neck, aside, -size.y)};
    paint.fade = (Fade){.from = tip, .along = back, .gone = size.x};
    raster_polygon(raster, points, VG_COUNT(points), paint);
}

// It reaches no further back than the missile has come.
static void trail_draw(const Stage *stage, const FrameMissile *missile, VgVec tip, Color color) {
    const float ticks = stage_seconds(stage, missile->age) * HFSM_TICKS_PER_SECOND;
    const float length =
        vg_min(vg_vec_length(missile->motion) * vg_min(ticks, TRAIL_TICKS), TRAIL_LIMIT);
    if (length < 1) {
        return;
    }
    const VgVec back = vg_vec_scale(missile->direction, -1);
    const float width = vg_clamp(missile->radius, 4, 14);
    streak_draw(stage->raster, tip, back, (VgVec){length, width}, paint_flat(color, 0.75F));
    streak_draw(stage->raster, tip, back, (VgVec){length * 0.8F, width * 0.3F},
                paint_flat(COLOR_WHITE, 0.9F));
}

void missile_draw(const Stage *stage, const FrameMissile *missile) {
    const Missile *art = missile_art(stage, missile);
    const float seconds = stage_seconds(stage, missile->age);
    VgVec tip = missile_ground(stage, missile);
    tip.y -= art->height;
    if (art->glow > 0) {
        const float radius = art->glow * (1 + 0.1F * wave(6 * seconds));
        const Paint light = {
            color_fade(RGB(art->trail), 0.9F), PAINT_LIGHT, {.from = tip, .gone = radius}};
        raster_ellipse(stage->raster, tip, (VgVec){radius, radius}, light);
    }
    trail_draw(stage, missile, tip, RGB(art->trail));
    const float degrees = degrees_of(missile->direction) + fmodf(art->spin * seconds, 360);
    cutouts_draw(stage->cutouts, stage->raster, art->drawing, 1,
                 affine_place(tip, degrees, (VgVec){1, 1}), (Dye){.tint = COLOR_WHITE});
}
