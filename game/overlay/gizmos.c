#include "game/overlay/gizmos.h"

#include <string.h>

enum {
    ARC_STEP_DEGREES = 5,
    RING_TICKS = 40, // for which a call's ring shows
    RING_LIMIT = 12,
    PATH_POINT_LIMIT = 40,
    GHOST_HEIGHT = 52,
    GHOST_RADIUS = 13,
};

// Lines are rows of dots, which a software renderer draws quickly.
typedef struct Pen {
    const Sheet *sheet;
    Color color;
    float spacing; // from dot to dot, on the screen
    VgVec at;      // on the screen
    float due;     // how far along the next dot comes
} Pen;

static const float SOLID = 1.5F;
static const float DOTTED = 7;

static Pen pen_open(const Sheet *sheet, VgVec start, Color color, float spacing) {
    return (Pen){sheet, color, spacing, camera_to_screen(&sheet->draw->camera, start), 0};
}

static void pen_line(Pen *pen, VgVec to) {
    const VgVec end = camera_to_screen(&pen->sheet->draw->camera, to);
    const Rect world = pen->sheet->layout.world;
    const float length = vg_min(vg_vec_distance(pen->at, end), 2 * (world.width + world.height));
    const VgVec way = vg_vec_unit(vg_vec_sub(end, pen->at), (VgVec){0});
    while (pen->due < length) {
        const VgVec dot = vg_vec_along(pen->at, way, pen->due);
        if (rect_contains(world, dot)) {
            canvas_rect(pen->sheet->ui->canvas, (Rect){floorf(dot.x), floorf(dot.y), 2, 2},
                        pen->color);
        }
        pen->due += pen->spacing;
    }
    pen->due -= length;
    pen->at = end;
}

// With a grid, the arc is cut by what is opaque.
static void arc_draw(const Sheet *sheet, Shape arc, const Grid *grid, Color color, float spacing) {
    const float spread = vg_clamp(arc.spread, 0, 360);
    const int steps = (int)ceilf(spread / ARC_STEP_DEGREES) + 1;
    Pen pen = pen_open(sheet, arc.origin, color, spacing);
    for (int i = 0; i <= steps; i++) {
        const float degrees = spread * ((float)i / (float)steps - 0.5F);
        const VgVec way = vg_vec_rotate(arc.direction, vg_vec_from_degrees(degrees));
        const float reach =
            grid ? grid_cast(grid, arc.origin, way, arc.reach, GRID_OPAQUE) : arc.reach;
        const VgVec point = vg_vec_along(arc.origin, way, reach);
        pen = i == 0 && spread == 360 ? pen_open(sheet, point, color, spacing) : pen;
        pen_line(&pen, point);
    }
    if (spread < 360) {
        pen_line(&pen, arc.origin);
    }
}

static void ring_draw(const Sheet *sheet, VgVec centre, float radius, Color color, float spacing) {
    arc_draw(sheet, (Shape){SHAPE_ARC, centre, {1, 0}, radius, 360}, NULL, color, spacing);
}

static void shape_draw(const Sheet *sheet, Shape shape, Color color, float spacing) {
    if (shape.kind == SHAPE_ARC) {
        arc_draw(sheet, shape, NULL, color, spacing);
    } else if (shape.kind == SHAPE_LINE) {
        const VgVec side = vg_vec_scale(vg_vec_perpendicular(shape.direction), shape.spread / 2);
        const VgVec tip = vg_vec_along(shape.origin, shape.direction, shape.reach);
        Pen pen = pen_open(sheet, vg_vec_add(shape.origin, side), color, spacing);
        pen_line(&pen, vg_vec_add(tip, side));
        pen_line(&pen, vg_vec_sub(tip, side));
        pen_line(&pen, vg_vec_sub(shape.origin, side));
        pen_line(&pen, vg_vec_add(shape.origin, side));
    }
}

// A word under a point of the world.
static void tag_draw(const Sheet *sheet, VgVec point, Color color, const char *text) {
    const VgVec at = camera_to_screen(&sheet->draw->camera, point);
    labels_draw_tag(sheet, (VgVec){at.x, at.y + ROW_HEIGHT}, style_small(color), text);
}

static VgVec actor_feet(const Sheet *sheet, const FrameActor *actor) {
    return frame_actor_position(actor, sheet->draw->blend);
}

static void ray_draw(const Sheet *sheet, const Grid *grid, Shape cone, const FrameActor *player) {
    const VgVec target = actor_feet(sheet, player);
    const VgVec way = vg_vec_unit(vg_vec_sub(target, cone.origin), cone.direction);
    const float distance = vg_vec_distance(cone.origin, target);
    const float clear = grid_cast(grid, cone.origin, way, distance, GRID_OPAQUE);
    const bool sees = sheet->actor->detail->senses.sees;
    const VgVec stop = vg_vec_along(cone.origin, way, sees ? distance : vg_min(clear, cone.reach));
    const Color color = sees ? INK_TAKEN : INK_FALSE;
    Pen pen = pen_open(sheet, cone.origin, color, SOLID);
    pen_line(&pen, stop);
    pen.spacing = DOTTED;
    pen_line(&pen, target);
    const char *reason = shape_touches(&cone, target, 0) ? "not looked yet" : "outside the cone";
    reason = distance > cone.reach ? "too far" : reason;
    reason = clear < vg_min(distance, cone.reach) ? "blocked" : reason;
    if (!sees) {
        signs_draw(sheet->signs, sheet->ui->canvas, SIGN_CROSS,
                   camera_to_screen(&sheet->draw->camera, stop), 1.5F, INK_PAPER);
    }
    tag_draw(sheet, vg_vec_lerp(cone.origin, stop, 0.6F), color, sees ? "sees" : reason);
}

static void sight_draw(const Sheet *sheet, const Grid *grid, const FrameActor *actor, Color color) {
    const FrameSenses *senses = &actor->detail->senses;
    const FrameActor *player = frame_player(sheet->frame);
    const Shape cone = {SHAPE_ARC, actor_feet(sheet, actor), actor->facing, senses->sight_range,
                        senses->sight_angle};
    if (cone.reach > 0) {
        arc_draw(sheet, cone, grid, color, DOTTED);
    }
    if (cone.reach > 0 && actor == sheet->actor && player) {
        ray_draw(sheet, grid, cone, player);
    }
}

static void ghost_draw(const Sheet *sheet, const FrameActor *actor, Color color) {
    const VgVec at = actor->detail->senses.last_seen;
    const VgVec neck = {at.x, at.y - GHOST_HEIGHT + GHOST_RADIUS};
    Pen pen = pen_open(sheet, (VgVec){neck.x - GHOST_RADIUS, neck.y}, color, SOLID);
    for (int degrees = 180; degrees <= 360; degrees += 4 * ARC_STEP_DEGREES) {
        pen_line(&pen, vg_vec_along(neck, vg_vec_from_degrees((float)degrees), GHOST_RADIUS));
    }
    for (int fold = 2; fold >= -2; fold--) {
        const float lift = fold % 2 == 0 ? 0 : GHOST_RADIUS / 2.0F;
        pen_line(&pen, (VgVec){at.x + (float)fold * GHOST_RADIUS / 2, at.y - lift});
    }
    pen_line(&pen, (VgVec){neck.x - GHOST_RADIUS, neck.y});
    if (actor == sheet->actor) {
        tag_draw(sheet, at, color, "last seen");
    }
}

void trails_free(Trails *trails) {
    vg_arena_free(&trails->arena);
    *trails = (Trails){0};
}

static void trails_follow(Trails *trails, const Grid *grid) {
    const size_t size = (size_t)grid->width * (size_t)grid->height;
    if (trails->paths && trails->grid.width == grid->width && trails->grid.height == grid->height &&
        trails->grid.tile_size == grid->tile_size &&
        memcmp(trails->grid.tiles, grid->tiles, size) == 0) {
        return;
    }
    trails_free(trails);
    trails->grid = *grid;
    trails->grid.tiles = memcpy(VG_NEW(&trails->arena, uint8_t, size), grid->tiles, size);
    trails->paths = paths_create(&trails->arena, &trails->grid);
}

static void path_draw(const Sheet *sheet, Trails *trails, const FrameActor *actor, Color color) {
    const FrameSenses *senses = &actor->detail->senses;
    VgVec at = actor_feet(sheet, actor);
    Pen pen = pen_open(sheet, at, color, DOTTED / 2);
    for (int i = 0; i < PATH_POINT_LIMIT && vg_vec_distance(at, senses->goal) > 1; i++) {
        at = senses->direct ? senses->goal
                            : paths_next_point(trails->paths, at, senses->goal, actor->radius);
        pen_line(&pen, at);
    }
    ring_draw(sheet, senses->goal, GAP, color, SOLID);
}

static void shapes_draw(const Sheet *sheet, const FrameActor *actor) {
    ring_draw(sheet, actor_feet(sheet, actor), actor->radius, actor->safe ? INK_LINK : INK_TAKEN,
              actor->safe ? DOTTED : SOLID);
    shape_draw(sheet, actor->telegraph, INK_PAPER, DOTTED);
    shape_draw(sheet, actor->hitbox, INK_PAPER, SOLID);
}

// The shown actor's are the brightest.
static void actor_draw(const Sheet *sheet, Trails *trails, const Grid *grid,
                       const FrameActor *actor) {
    const bool *on = sheet->choices->gizmos;
    const FrameDetail *detail = actor->detail;
    const float fade = actor == sheet->actor ? 0 : 0.4F;
    if (on[GIZMO_SIGHT]) {
        sight_draw(sheet, grid, actor, color_mix(INK_OUTRANKED, INK_GUIDE, fade));
    }
    if (on[GIZMO_GHOST] && detail->senses.remembers) {
        ghost_draw(sheet, actor, color_mix(INK_PLAYER, INK_GUIDE, fade));
    }
    if (on[GIZMO_PATH] && detail->senses.travels) {
        trails_follow(trails, grid);
        path_draw(sheet, trails, actor, color_mix(INK_LINK, INK_GUIDE, fade));
    }
    if (on[GIZMO_SHAPES]) {
        shapes_draw(sheet, actor);
    }
    if (on[GIZMO_TOKENS] && detail->token) {
        tag_draw(sheet, actor_feet(sheet, actor), INK_LINK, detail->token);
    }
}

// A call is heard at once, so its ring has its whole size from the start, and thins out.
static void calls_draw(const Sheet *sheet) {
    size_t drawn = 0;
    for (size_t i = sheet->frame->cue_count; i-- > 0 && drawn < RING_LIMIT;) {
        const FrameCue *cue = &sheet->frame->cues[i];
        const float age = (float)(sheet->frame->tick - cue->tick) / RING_TICKS;
        if (cue->kind == CUE_CALL && age < 1) {
            ring_draw(sheet, cue->position, cue->strength, color_mix(INK_BLOCKED, INK_GUIDE, age),
                      DOTTED * (0.5F + 2 * age));
            drawn++;
        }
    }
}

void gizmos_draw(const Sheet *sheet, Trails *trails) {
    const Frame *frame = sheet->frame;
    const Grid grid = frame_grid(frame, sheet->scene, sheet->arena);
    if (sheet->choices->gizmos[GIZMO_NOISE]) {
        calls_draw(sheet);
    }
    for (size_t i = 0; sheet->choices->gizmos[GIZMO_SHAPES] && i < frame->missile_count; i++) {
        ring_draw(sheet, frame->missiles[i].position, frame->missiles[i].radius, INK_PAPER, SOLID);
    }
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        if (actor->detail && actor->health > 0 && actor != sheet->actor) {
            actor_draw(sheet, trails, &grid, actor);
        }
    }
    if (sheet->actor && sheet->actor->health > 0) {
        actor_draw(sheet, trails, &grid, sheet->actor);
    }
}
