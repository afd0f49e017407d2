#include "game/view/badges.h"

#include "game/view/colors.h"
#include "game/view/curves.h"
#include "game/view/puppet.h"

typedef struct Bar {
    VgVec size;
    Color color;
    Color shine;
} Bar;

static const Bar HEALTH_BAR = {{48, 4}, RGB_INIT(0xe98a52), RGB_INIT(0xffcf9a)};
static const Bar POISE_BAR = {{38, 3}, RGB_INIT(0xa9c2ff), RGB_INIT(0xe6f0ff)};

static const float ICON_RADIUS = 18;
static const float POP_SECONDS = 0.35F;

// In a crowd, only the watched and those this near to the player have badges.
static const float CROWD_BADGE_RANGE = 130;

static void bar_draw(Raster *raster, const Bar *style, VgVec at, float share) {
    const float left = at.x - style->size.x / 2;
    const float right = at.x + style->size.x / 2;
    const float edge = style->size.y / 2 + 1.6F;
    const VgVec plate[] = {{left - 5, at.y},  {left - 1, at.y - edge},  {right + 1, at.y - edge},
                           {right + 5, at.y}, {right + 1, at.y + edge}, {left - 1, at.y + edge}};
    raster_polygon(raster, plate, VG_COUNT(plate), paint_flat(COLOR_INK, 0.92F));
    Rect bar = {left, at.y - style->size.y / 2, style->size.x, style->size.y};
    raster_rect(raster, bar, paint_flat(RGB(0x45405f), 1));
    bar.width *= vg_clamp(share, 0, 1);
    raster_rect(raster, bar, paint_flat(style->color, 1));
    bar.height /= 3;
    raster_rect(raster, bar, paint_flat(style->shine, 1));
}

// The player's health, and that of one with a banner, are the HUD's to show.
static bool has_bars(const FrameActor *actor) {
    return !actor->player && !actor->bystander && !actor->banner && actor->health > 0 &&
           (actor->health < actor->max_health || actor->poise < actor->max_poise);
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
    if (stage_crowded(stage) && !actor->detail &&
        vg_vec_distance(actor->position, stage->focus) > CROWD_BADGE_RANGE) {
        return;
    }
    VgVec at = puppet_feet(stage, actor);
    at.y -= stage_rig(stage, actor->kind)->height + 4;
    if (has_bars(actor)) {
        if (actor->max_poise > 0) {
            bar_draw(stage->raster, &POISE_BAR, (VgVec){at.x, at.y - 3},
                     actor->poise / actor->max_poise);
            at.y -= 5;
        }
        bar_draw(stage->raster, &HEALTH_BAR, (VgVec){at.x, at.y - 4},
                 actor->health / actor->max_health);
        at.y -= 9;
    }
    if (actor->icon.icon != FRAME_NO_ART) {
        icon_draw(stage, actor->icon, at);
    }
}

void badges_draw_beacon(const Stage *stage, const FrameActor *player) {
    Raster *raster = stage->raster;
    const Rig *rig = stage_rig(stage, player->kind);
    // It keeps its share of the picture, whatever the zoom.
    const float unit = raster_bounds(raster).width / 1280;
    const VgVec feet = puppet_feet(stage, player);
    const VgVec heart = {feet.x, feet.y - rig->height / 2};
    const float radius = rig->height / 2 + 9 * unit;
    Paint shade = paint_flat(COLOR_VOID, 0.62F);
    shade.fade = (Fade){.from = heart, .whole = radius * 0.55F, .gone = radius * 1.5F};
    raster_ellipse(raster, heart, (VgVec){shade.fade.gone, shade.fade.gone}, shade);
    if (stage->far) {
        raster_arc(raster, heart, radius, 0, 360, 1.6F * unit, paint_flat(RGB(rig->accent), 1));
    }
    puppet_paint(stage, player, puppet_dye(stage, player));
    const VgVec tip = {feet.x, heart.y - radius * 1.2F - (5 + 2 * wave(stage_clock(stage))) * unit};
    const VgVec pointer[] = {tip,
                             {tip.x - 8 * unit, tip.y - 16 * unit},
                             {tip.x, tip.y - 12 * unit},
                             {tip.x + 8 * unit, tip.y - 16 * unit},
                             tip};
    raster_stroke(raster, pointer, VG_COUNT(pointer), 4 * unit, paint_flat(COLOR_INK, 1));
    raster_polygon(raster, pointer, VG_COUNT(pointer), paint_flat(RGB(rig->accent), 1));
}
