#include "game/view/marks.h"

#include "game/view/colors.h"
#include "game/view/curves.h"

enum { RAYS_A_DEGREE = 3, RAY_LIMIT = 360 * RAYS_A_DEGREE, ARC_STEPS = 48, TOOTH_LIMIT = 64 };

static const float TOOTH_GAP = 30;
static const float TOOTH_LENGTH = 13;
static const Color LAMPLIGHT = RGB_INIT(0xffb012);
static const Color PALE = RGB_INIT(0xffe2d8);

// A closed line: its last point is its first.
typedef struct Outline {
    VgVec points[ARC_STEPS + 3];
    size_t count;
} Outline;

// A shape moves with its actor between ticks.
static Shape shape_now(const Stage *stage, const FrameActor *actor, Shape shape) {
    shape.origin = vg_vec_along(shape.origin, actor->motion, stage->blend - 1);
    shape.spread = shape.kind == SHAPE_ARC ? vg_clamp(shape.spread, 0, 360) : shape.spread;
    return shape;
}

static bool shape_shows(const Stage *stage, const Shape *shape) {
    const float width = shape->kind == SHAPE_LINE ? shape->spread : 0;
    return shape->kind != SHAPE_NONE &&
           raster_shows(stage->raster, shape->origin, shape->reach + width);
}

// `across` runs from 0 on one side of a shape to 1 on the other.
static VgVec shape_heading(const Shape *shape, float across) {
    const float degrees = shape->kind == SHAPE_ARC ? (across - 0.5F) * shape->spread : 0;
    return vg_vec_rotate(shape->direction, vg_vec_from_degrees(degrees));
}

static VgVec shape_point(const Shape *shape, float across, float distance) {
    const float aside = shape->kind == SHAPE_LINE ? (across - 0.5F) * shape->spread : 0;
    return vg_vec_along(vg_vec_along(shape->origin, vg_vec_perpendicular(shape->direction), aside),
                        shape_heading(shape, across), distance);
}

static Outline shape_outline(const Shape *shape, float share) {
    Outline outline = {.count = 0};
    const int steps = shape->kind == SHAPE_ARC ? ARC_STEPS : 1;
    for (int i = 0; i <= steps; i++) {
        outline.points[outline.count++] =
            shape_point(shape, (float)i / (float)steps, shape->reach * share);
    }
    if (shape->kind == SHAPE_LINE) {
        outline.points[outline.count++] = shape_point(shape, 1, 0);
    } else if (shape->spread == 360) {
        return outline;
    }
    outline.points[outline.count++] = shape_point(shape, 0, 0);
    outline.points[outline.count++] = outline.points[0];
    return outline;
}

static void sight_draw(const Stage *stage, const Grid *grid, const FrameActor *actor) {
    const Shape sight = shape_now(stage, actor, actor->sight);
    if (sight.kind != SHAPE_ARC || !shape_shows(stage, &sight)) {
        return;
    }
    const size_t rays = (size_t)vg_max(sight.spread * RAYS_A_DEGREE, 1);
    VgVec points[RAY_LIMIT + 2];
    for (size_t i = 0; i <= rays; i++) {
        const VgVec heading = shape_heading(&sight, (float)i / (float)rays);
        const float distance = grid_cast(grid, sight.origin, heading, sight.reach, GRID_OPAQUE);
        points[i] = vg_vec_along(sight.origin, heading, distance);
    }
    points[rays + 1] = sight.origin;
    // It is still there at its full reach, so that the player can see where it ends.
    const Paint light = {
        color_fade(LAMPLIGHT, vg_lerp(0.46F, 0.8F, actor->awareness)),
        PAINT_LIGHT,
        {.from = sight.origin, .whole = -sight.reach / 2, .gone = sight.reach * 1.5F}};
    raster_polygon(stage->raster, points, rays + 2, light);
}

static void teeth_draw(Raster *raster, const Shape *shape, float size, Paint paint) {
    const float front = shape->kind == SHAPE_ARC
                            ? shape->reach * shape->spread * (float)(M_PI / 180)
                            : shape->spread;
    const int count = (int)vg_clamp(roundf(front / TOOTH_GAP), 1, TOOTH_LIMIT);
    const float half = vg_min(5.5F * size / front, 0.5F / (float)count);
    const float tip = vg_max(shape->reach - TOOTH_LENGTH * size, 0);
    for (int i = 0; i < count; i++) {
        const float across = ((float)i + 0.5F) / (float)count;
        const VgVec tooth[] = {shape_point(shape, across - half, shape->reach),
                               shape_point(shape, across + half, shape->reach),
                               shape_point(shape, across, tip)};
        raster_polygon(raster, tooth, VG_COUNT(tooth), paint);
    }
}

static void telegraph_draw(Raster *raster, const Shape *shape, float progress) {
    const float shown = vg_lerp(0.45F, 1, ramp(progress, 0, 0.12F));
    const float imminent = ramp(progress, 0.7F, 1);
    const Outline whole = shape_outline(shape, 1);
    const Outline filled = shape_outline(shape, progress);
    raster_polygon(raster, whole.points, whole.count, paint_flat(COLOR_DANGER, 0.24F * shown));
    raster_polygon(raster, filled.points, filled.count,
                   paint_flat(COLOR_DANGER, vg_lerp(0.42F, 0.58F, imminent)));
    raster_stroke(raster, whole.points, whole.count, 4.4F + 2 * imminent,
                  paint_flat(COLOR_DANGER, shown));
    raster_stroke(raster, whole.points, whole.count, 1.5F + imminent, paint_flat(PALE, shown));
    teeth_draw(raster, shape, 0.85F + 0.45F * imminent, paint_flat(PALE, shown));
}

// The player's own blow is no danger, and its ribbon already says most of it.
static void hitbox_draw(const Stage *stage, const FrameActor *actor, const Shape *shape) {
    Raster *raster = stage->raster;
    const Outline whole = shape_outline(shape, 1);
    Paint glow = actor->player ? paint_flat(RGB(stage_rig(stage, actor->kind)->accent), 0.14F)
                               : paint_flat(PALE, 0.6F);
    glow.fade = (Fade){.from = shape->origin, .whole = shape->reach, .gone = shape->reach / 3};
    if (actor->player) {
        raster_polygon(raster, whole.points, whole.count, glow);
        return;
    }
    raster_polygon(raster, whole.points, whole.count, paint_flat(COLOR_DANGER, 0.7F));
    raster_polygon(raster, whole.points, whole.count, glow);
    raster_stroke(raster, whole.points, whole.count, 3, paint_flat(COLOR_WHITE, 1));
    teeth_draw(raster, shape, 1.7F, paint_flat(COLOR_WHITE, 1));
}

static void blow_draw(const Stage *stage, const FrameActor *actor) {
    const Shape telegraph = shape_now(stage, actor, actor->telegraph);
    if (shape_shows(stage, &telegraph)) {
        telegraph_draw(stage->raster, &telegraph, vg_clamp(actor->telegraph_progress, 0, 1));
    }
    const Shape hitbox = shape_now(stage, actor, actor->hitbox);
    if (shape_shows(stage, &hitbox)) {
        hitbox_draw(stage, actor, &hitbox);
    }
}

void marks_paint(const Stage *stage, const Frame *frame, VgArena *scratch) {
    const Grid grid = frame_grid(frame, stage->scene, scratch);
    for (size_t i = 0; i < frame->actor_count; i++) {
        sight_draw(stage, &grid, &frame->actors[i]);
    }
    for (size_t i = 0; i < frame->actor_count; i++) {
        blow_draw(stage, &frame->actors[i]);
    }
}
