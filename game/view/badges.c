#include "game/view/badges.h"

#include "game/view/colors.h"
#include "game/view/curves.h"
#include "game/view/puppet.h"

static const float BAR_WIDTH = 48;
static const float BAR_HEIGHT = 4;
static const float ICON_RADIUS = 18;
static const float POP_SECONDS = 0.35F;

static void bar_draw(Raster *raster, VgVec at, float share) {
    const float left = at.x - BAR_WIDTH / 2;
    const float right = at.x + BAR_WIDTH / 2;
    const float edge = BAR_HEIGHT / 2 + 1.6F;
    const VgVec plate[] = {{left - 5, at.y},  {left - 1, at.y - edge},  {right + 1, at.y - edge},
                           {right + 5, at.y}, {right + 1, at.y + edge}, {left - 1, at.y + edge}};
    raster_polygon(raster, plate, VG_COUNT(plate), paint_flat(COLOR_INK, 0.92F));
    Rect bar = {left, at.y - BAR_HEIGHT / 2, BAR_WIDTH, BAR_HEIGHT};
    raster_rect(raster, bar, paint_flat(RGB(0x45405f), 1));
    bar.width *= share;
    raster_rect(raster, bar, paint_flat(RGB(0xe98a52), 1));
    bar.height /= 3;
    raster_rect(raster, bar, paint_flat(RGB(0xffcf9a), 1));
}

// It pops up from its point.
static void icon_draw(const Stage *stage, FrameIcon shown, VgVec point) {
    Raster *raster = stage->raster;
    const Icon *icon = &stage->scene->art->icons[shown.icon];
    const float size = 1 - 0.7F * spring(stage_seconds(stage, shown.age) / POP_SECONDS, 2.5F);
    const float radius = ICON_RADIUS * size;
    const VgVec centre = {point.x, point.y - radius * 1.3F};
    const VgVec tail[] = {
        point, {centre.x - radius * 0.8F, centre.y}, {centre.x + radius * 0.8F, centre.y}};
    raster_polygon(raster, tail, VG_COUNT(tail), paint_flat(COLOR_VOID, 1));
    raster_ellipse(raster, centre, (VgVec){radius, radius}, paint_flat(COLOR_VOID, 1));
    const float ring = radius * 0.83F;
    raster_arc(raster, centre, ring, 0, 360, 1.4F * size, paint_flat(RGB(icon->color), 0.35F));
    if (shown.fill > 0) {
        raster_arc(raster, centre, ring, -90, -90 + 360 * vg_min(shown.fill, 1), 3 * size,
                   paint_flat(RGB(icon->color), 1));
    }
    cutouts_draw(stage->cutouts, raster, icon->drawing, 1, affine_scaled(centre, size * 0.95F),
                 (Dye){.tint = COLOR_WHITE});
}

void badges_draw(const Stage *stage, const FrameActor *actor) {
    VgVec at = puppet_feet(stage, actor);
    at.y -= stage_rig(stage, actor->kind)->height + 4;
    if (!actor->player && actor->health > 0 && actor->health < actor->max_health) {
        bar_draw(stage->raster, (VgVec){at.x, at.y - 4}, actor->health / actor->max_health);
        at.y -= 9;
    }
    if (actor->icon.icon != FRAME_NO_ART) {
        icon_draw(stage, actor->icon, at);
    }
}
