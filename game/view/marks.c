#include "game/view/marks.h"

#include "game/view/colors.h"
#include "game/view/curves.h"
#include "game/view/footprint.h"

enum { TOOTH_LIMIT = 64, CHEVRON_LIMIT = 64 };

static const float TOOTH_GAP = 30;
static const float TOOTH_LENGTH = 13;
static const float CHEVRON_GAP = 44;

// A line narrower than this has no room for an edge, and is marked by its chevrons alone.
static const float THIN = 26;

static const Color LAMPLIGHT = RGB_INIT(0xffb012);
static const Color PALE = RGB_INIT(0xffe2d8);

// A telegraph, or a hitbox.
typedef struct Blow {
    Footprint footprint;
    float progress;
    float shown;    // 0 to 1, as it fades in
    float imminent; // 0 to 1, over the last of the warning
    bool falling;
} Blow;

typedef VG_LIST(Blow) Blows;

// A shape moves with its actor between ticks.
static Footprint footprint_now(const Stage *stage, const Grid *grid, const FrameActor *actor,
                               Shape shape) {
    shape.origin = vg_vec_along(shape.origin, actor->motion, stage->blend - 1);
    return footprint_cast(grid, shape);
}

static bool shape_shows(const Stage *stage, const Shape *shape) {
    const float width = shape->kind == SHAPE_LINE ? shape->spread : 0;
    return shape->kind != SHAPE_NONE && shape->reach > 0 &&
           raster_shows(stage->raster, shape->origin, shape->reach + width + TOOTH_LENGTH);
}

static void footprint_fill(Raster *raster, const Footprint *footprint, float share, Paint paint) {
    const Outline outline = footprint_outline(footprint, footprint->longest * share);
    raster_polygon(raster, outline.points, outline.count, paint);
}

static VgVec sight_middle(const Shape *sight) {
    return vg_vec_along(sight->origin, sight->direction, sight->reach / 2);
}

// About how many cones light the middle of this one, which counts too.
static float sight_overlap(const Frame *frame, const Shape *sight) {
    const VgVec middle = sight_middle(sight);
    float overlap = 0;
    for (size_t i = 0; i < frame->actor_count; i++) {
        const Shape *other = &frame->actors[i].sight;
        if (other->kind == SHAPE_ARC) {
            const float apart = vg_vec_distance(sight_middle(other), middle);
            overlap += 1 - ramp(apart, 0, sight->reach);
        }
    }
    return vg_max(overlap, 1);
}

static void sight_draw(const Stage *stage, const Grid *grid, const Frame *frame,
                       const FrameActor *actor) {
    if (actor->sight.kind != SHAPE_ARC || stage->far || !shape_shows(stage, &actor->sight)) {
        return;
    }
    const Footprint sight = footprint_now(stage, grid, actor, actor->sight);
    const float reach = sight.shape.reach;
    // Cones that lie on each other share their light, or it would burn the floor out.
    const float calm = 0.46F / sight_overlap(frame, &actor->sight);
    // It is still there at its full reach, so that the player can see where it ends.
    const Paint light = {color_fade(LAMPLIGHT, vg_lerp(calm, calm + 0.34F, actor->awareness)),
                         PAINT_LIGHT,
                         {.from = sight.shape.origin, .whole = -reach / 2, .gone = reach * 1.5F}};
    footprint_fill(stage->raster, &sight, 1, light);
}

// The player's own blow is no danger, and its ribbon already says most of it.
static void sweep_draw(const Stage *stage, const Grid *grid, const FrameActor *actor) {
    const Footprint sweep = footprint_now(stage, grid, actor, actor->hitbox);
    const Shape *shape = &sweep.shape;
    Paint glow = paint_flat(RGB(stage_rig(stage, actor->kind)->accent), 0.14F);
    glow.fade = (Fade){.from = shape->origin, .whole = shape->reach, .gone = shape->reach / 3};
    footprint_fill(stage->raster, &sweep, 1, glow);
}

static bool is_thin(const Shape *shape) {
    return shape->kind == SHAPE_LINE && shape->spread < THIN;
}

// The greater its area, the more of the floor shows through.
static void blow_fill(Raster *raster, const Blow *blow) {
    const Footprint *footprint = &blow->footprint;
    const Shape *shape = &footprint->shape;
    const float area =
        footprint_front(footprint) * shape->reach / (shape->kind == SHAPE_ARC ? 2.0F : 1.0F);
    const float weight = vg_lerp(1, 0.6F, ramp(area, 40000, 200000));
    if (blow->falling) {
        Paint glow = paint_flat(PALE, 0.6F * weight);
        glow.fade = (Fade){.from = shape->origin, .whole = shape->reach, .gone = shape->reach / 3};
        footprint_fill(raster, footprint, 1, paint_flat(COLOR_DANGER, 0.7F * weight));
        footprint_fill(raster, footprint, 1, glow);
        return;
    }
    const float filled = vg_lerp(0.42F, 0.58F, blow->imminent) + (is_thin(shape) ? 0.3F : 0);
    footprint_fill(raster, footprint, 1, paint_flat(COLOR_DANGER, 0.24F * weight * blow->shown));
    footprint_fill(raster, footprint, blow->progress, paint_flat(COLOR_DANGER, filled * weight));
}

// They stand only where an arc reaches its full length.
static void teeth_draw(Raster *raster, const Footprint *footprint, float size, Paint paint) {
    const float front = vg_max(footprint_front(footprint), 1);
    const float reach = footprint->shape.reach;
    const int count = (int)vg_clamp(roundf(front / TOOTH_GAP), 1, TOOTH_LIMIT);
    const float half = vg_min(5.5F * size / front, 0.5F / (float)count);
    for (int i = 0; i < count; i++) {
        const float across = ((float)i + 0.5F) / (float)count;
        if (footprint_length(footprint, across) < reach) {
            continue;
        }
        const VgVec tooth[] = {
            footprint_point(footprint, across - half, reach),
            footprint_point(footprint, across + half, reach),
            footprint_point(footprint, across, vg_max(reach - TOOTH_LENGTH * size, 0))};
        raster_polygon(raster, tooth, VG_COUNT(tooth), paint);
    }
}

// They point the way along a line, and light up as the warning passes them.
static void chevrons_draw(Raster *raster, const Blow *blow, Color color) {
    const Footprint *footprint = &blow->footprint;
    const float width = vg_max(footprint->shape.spread, 1);
    const float half = vg_clamp(width * 0.3F, 4.5F, 16);
    const float end = footprint_length(footprint, 0.5F);
    const int count = (int)vg_min(end / CHEVRON_GAP, CHEVRON_LIMIT);
    for (int i = 0; i < count; i++) {
        const float tip = end - 3 - CHEVRON_GAP * (float)i;
        const bool lit = tip <= footprint->longest * blow->progress;
        const VgVec points[] = {footprint_point(footprint, 0.5F, tip),
                                footprint_point(footprint, 0.5F + half / width, tip - 8 - half),
                                footprint_point(footprint, 0.5F, tip - 8),
                                footprint_point(footprint, 0.5F - half / width, tip - 8 - half)};
        raster_polygon(raster, points, VG_COUNT(points),
                       paint_flat(color, lit ? 1 : 0.6F * blow->shown));
    }
}

static void blow_edge(Raster *raster, const Blow *blow) {
    const Footprint *footprint = &blow->footprint;
    const Outline edge = footprint_outline(footprint, footprint->longest);
    const Color pale = blow->falling ? COLOR_WHITE : PALE;
    const Paint danger = paint_flat(COLOR_DANGER, blow->shown);
    if (is_thin(&footprint->shape)) {
        raster_stroke(raster, edge.points, edge.count, 1.2F + 1.6F * blow->imminent, danger);
    } else {
        raster_stroke(raster, edge.points, edge.count, 4.4F + 2 * blow->imminent, danger);
        raster_stroke(raster, edge.points, edge.count, 1.5F + blow->imminent,
                      paint_flat(pale, blow->shown));
    }
    if (footprint->shape.kind == SHAPE_LINE) {
        chevrons_draw(raster, blow, pale);
    } else {
        teeth_draw(raster, footprint, blow->falling ? 1.7F : 0.85F + 0.45F * blow->imminent,
                   paint_flat(pale, blow->shown));
    }
}

// The front of the fill, which tells the time that is left even in greyscale.
static void blow_front(Raster *raster, const Blow *blow) {
    if (!blow->falling && !is_thin(&blow->footprint.shape)) {
        const Outline front =
            footprint_outline(&blow->footprint, blow->footprint.longest * blow->progress);
        raster_stroke(raster, front.points, front.count, 1.5F, paint_flat(PALE, 0.55F));
    }
}

static Blow blow_of(const Footprint *footprint, float progress, bool falling) {
    return (Blow){.footprint = *footprint,
                  .progress = vg_clamp(progress, 0, 1),
                  .shown = vg_lerp(0.45F, 1, ramp(progress, 0, 0.12F)),
                  .imminent = ramp(progress, 0.7F, 1),
                  .falling = falling};
}

static Blows blows_gather(const Stage *stage, const Grid *grid, const Frame *frame,
                          VgArena *scratch) {
    Blows blows = {0};
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        if (shape_shows(stage, &actor->telegraph)) {
            const Footprint footprint = footprint_now(stage, grid, actor, actor->telegraph);
            VG_PUSH(scratch, blows, blow_of(&footprint, actor->telegraph_progress, false));
        }
        if (!actor->player && shape_shows(stage, &actor->hitbox)) {
            const Footprint footprint = footprint_now(stage, grid, actor, actor->hitbox);
            VG_PUSH(scratch, blows, blow_of(&footprint, 1, true));
        }
    }
    return blows;
}

static void edges_draw(Raster *raster, const Blows *blows) {
    for (size_t i = 0; i < blows->count; i++) {
        blow_front(raster, &blows->items[i]);
        blow_edge(raster, &blows->items[i]);
    }
}

void marks_paint_edges(const Stage *stage, const Frame *frame, VgArena *scratch) {
    const Grid grid = frame_grid(frame, stage->scene, scratch);
    const Blows blows = blows_gather(stage, &grid, frame, scratch);
    edges_draw(stage->raster, &blows);
}

void marks_paint(const Stage *stage, const Frame *frame, VgArena *scratch) {
    const Grid grid = frame_grid(frame, stage->scene, scratch);
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        sight_draw(stage, &grid, frame, actor);
        if (actor->player && shape_shows(stage, &actor->hitbox)) {
            sweep_draw(stage, &grid, actor);
        }
    }
    // Every edge lies over every fill, so that blows which overlap can still be told apart.
    const Blows blows = blows_gather(stage, &grid, frame, scratch);
    for (size_t i = 0; i < blows.count; i++) {
        blow_fill(stage->raster, &blows.items[i]);
    }
    edges_draw(stage->raster, &blows);
}
