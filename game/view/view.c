// The world is painted on the processor into one image, which the canvas shows as one sprite.
#include "game/view/view.h"

#include "game/view/curves.h"
#include "game/view/hud.h"
#include "game/view/world.h"

// Beyond these the world is painted smaller and stretched, which keeps a huge window quick.
static const float PIXEL_LIMIT = 2560 * 1600;
static const float SCALE_LIMIT = 4;

// Under this zoom a crowd is far off.
static const float FAR_ZOOM = 0.45F;

static const float SHAKE_SECONDS = 0.3F;
static const float SHAKE_LIMIT = 24;

struct View {
    VgArena arena;
    VgArena scratch;
    const Scene *scene;
    Canvas *canvas;
    Cutouts *cutouts;
    Miniatures *miniatures;
    Backdrop *backdrop;
    Hud *hud;
    Raster raster; // whose pixels are the picture's, and belong to the canvas's bank
    ImageId picture;
    ViewCalm calm;
    Ghosts ghosts;
};

View *view_create(const Scene *scene, Canvas *canvas) {
    VgArena arena = {0};
    View *view = VG_NEW(&arena, View, 1);
    *view = (View){.arena = arena, .scene = scene, .canvas = canvas};
    view->cutouts = cutouts_create(&view->arena, scene->art, canvas);
    view->miniatures = miniatures_create(&view->arena, scene->art);
    view->backdrop = backdrop_create(&view->arena);
    view->hud = hud_create(&view->arena, scene, canvas);
    return view;
}

static void picture_drop(View *view) {
    raster_finish(&view->raster);
    image_bank_remove(canvas_images(view->canvas), view->picture);
}

void view_free(View *view) {
    if (!view) {
        return;
    }
    picture_drop(view);
    hud_free(view->hud);
    backdrop_free(view->backdrop);
    miniatures_free(view->miniatures);
    cutouts_free(view->cutouts);
    vg_arena_free(&view->scratch);
    vg_arena_free(&view->arena);
}

View *view_renew(View *view, const Scene *scene) {
    View *renewed = view_create(scene, view->canvas);
    cutouts_inherit(renewed->cutouts, view->cutouts);
    view_free(view);
    return renewed;
}

// Readies the raster to be painted at this size.
static void picture_open(View *view, int width, int height) {
    ImageBank *bank = canvas_images(view->canvas);
    if (view->raster.image.width != width || view->raster.image.height != height) {
        picture_drop(view);
        view->raster = raster_create(width, height);
        view->picture = image_bank_add(bank, view->raster.image);
    }
    view->raster.image = *image_bank_edit(bank, view->picture);
}

// A jolt along the blow, and a smaller rattle across it.
static VgVec shake_of(const Stage *stage, const Frame *frame) {
    VgVec shake = {0, 0};
    for (size_t i = 0; i < frame->cue_count; i++) {
        const FrameCue *cue = &frame->cues[i];
        if (cue->kind == CUE_SHAKE) {
            const float part = stage_seconds(stage, frame->tick - cue->tick) / SHAKE_SECONDS;
            const VgVec jolt = {-spring(part, 6), 0.5F * spring(part, 9)};
            shake = vg_vec_along(shake, vg_vec_rotate(jolt, cue->direction), cue->strength);
        }
    }
    return vg_vec_limit(shake, SHAKE_LIMIT);
}

void view_set_calm(View *view, ViewCalm calm) {
    view->calm = calm;
}

void view_set_ghosts(View *view, Ghosts ghosts) {
    view->ghosts = ghosts;
}

// The same frame, as if nobody had ever flashed.
static const Frame *frame_unflashed(const Frame *frame, VgArena *arena) {
    FrameActor *actors = VG_NEW(arena, FrameActor, frame->actor_count);
    for (size_t i = 0; i < frame->actor_count; i++) {
        actors[i] = frame->actors[i];
        actors[i].flash_age = FRAME_NEVER;
    }
    Frame *copy = VG_NEW(arena, Frame, 1);
    *copy = *frame;
    copy->actors = actors;
    return copy;
}

void view_draw_world(View *view, const Frame *frame, const Camera *camera, float blend) {
    const Rect port = camera->viewport;
    const Ghosts ghosts = view->ghosts;
    view->ghosts = (Ghosts){0};
    if (!(port.width >= 1 && port.height >= 1 && camera->zoom > 0)) {
        return;
    }
    // Points to one of the picture's pixels.
    const float stretch =
        vg_max(vg_max(sqrtf(port.width * port.height / PIXEL_LIMIT), camera->zoom / SCALE_LIMIT),
               1 / canvas_density(view->canvas));
    const VgVec size = {ceilf(port.width / stretch), ceilf(port.height / stretch)};
    picture_open(view, (int)size.x, (int)size.y);

    Raster *raster = &view->raster;
    Stage stage = {raster,
                   view->scene,
                   view->cutouts,
                   view->miniatures,
                   .far = view->scene->room.crowd_count > 0 && camera->zoom < FAR_ZOOM,
                   .ghosts = ghosts,
                   .tick = frame->tick,
                   .blend = blend};
    const VgVec shake = view->calm.no_shake ? (VgVec){0, 0} : shake_of(&stage, frame);
    const VgVec corner = vg_vec_add(camera_to_world(camera, (VgVec){port.x, port.y}), shake);
    raster->scale = camera->zoom / stretch;
    raster->corner = (VgVec){roundf(corner.x * raster->scale), roundf(corner.y * raster->scale)};
    vg_arena_reset(&view->scratch);
    frame = view->calm.no_flash ? frame_unflashed(frame, &view->scratch) : frame;
    world_paint(&stage, frame, view->backdrop, &view->scratch);

    canvas_sprite(view->canvas, &(Sprite){.image = view->picture,
                                          .at = {port.x, port.y},
                                          .scale = {port.width / size.x, port.height / size.y},
                                          .tint = RGB(0xffffff),
                                          .blend = BLEND_NONE});
}

void view_draw_hud(View *view, const Frame *frame, const HudDraw *draw) {
    hud_draw(view->hud, frame, draw);
}

Kit view_kit(View *view, Rect screen) {
    return hud_kit(view->hud, screen);
}
