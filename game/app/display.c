#include "game/app/display.h"

#include "game/menu/hints.h"

#include <stdlib.h>

// The screen that rooms are designed for. A larger window shows the same, larger.
enum { DESIGN_WIDTH = 1280, DESIGN_HEIGHT = 720 };

// Zooms come in steps, since the picture is baked anew for each.
static const float ZOOM_STEP = 0.05F;

// How far round the player is always in view. No enemy attacks from further off.
static const VgVec REACH = {600, 290};

// The camera makes up this part of its lag in a tick, and jumps if it has missed too many.
static const float CHASE_PART = 0.12F;
static const double CHASE_MOST_TICKS = 30;

// For systems that do not say how dense a screen is, as X11 does not. 0 leaves it to the system.
static float density_asked(void) {
    const char *text = getenv("VIGIL_SCALE");
    if (!text || !*text) {
        return 0;
    }
    char *end = NULL;
    const float density = strtof(text, &end);
    if (*end || !(density >= 1 && density <= 4)) {
        fputs("vigil: VIGIL_SCALE is ignored; set it to a number from 1 to 4, such as 1.5\n",
              stderr);
        return 0;
    }
    return density;
}

static Status error_tell(const ScreenError *error) {
    fprintf(stderr, "vigil: error: %s\n", error->message);
    return error->problem == SCREEN_NO_DISPLAY ? STATUS_NO_DISPLAY : STATUS_FAILED;
}

Status display_open(Display *display, Content *content, const Options *options, bool headless) {
    const ScreenDef def = {.width = DESIGN_WIDTH,
                           .height = DESIGN_HEIGHT,
                           .density = density_asked(),
                           .headless = headless,
                           .font = options->font,
                           .title = "Vigil",
                           .least_width = OVERLAY_LEAST_WIDTH,
                           .least_height = OVERLAY_LEAST_HEIGHT};
    ScreenError error;
    *display = (Display){.screen = screen_open(&def, &error),
                         .overlay_open = (options->given & FLAG_OVERLAY) != 0,
                         .camera.zoom = 1,
                         .moment = -INFINITY};
    if (!display->screen) {
        return error_tell(&error);
    }
    display_follow(display, content);
    return STATUS_OK;
}

void display_follow(Display *display, Content *content) {
    if (content == display->content) {
        return;
    }
    Canvas *canvas = screen_canvas(display->screen);
    const uint32_t picked = display->overlay ? overlay_picked(display->overlay) : 0;
    const bool same_setting = display->content && display->content->setting == content->setting;
    overlay_free(display->overlay);
    display->scene = content->scene;
    if (!display->view) {
        display->view = view_create(&display->scene, canvas);
    } else if (!same_setting) {
        display->view = view_renew(display->view, &display->scene);
    }
    content_free(display->content);
    display->content = content_keep(content);
    display->overlay = overlay_create(&display->scene, canvas);
    overlay_pick(display->overlay, picked);
}

void display_close(Display *display) {
    if (display->screen) {
        overlay_free(display->overlay);
        view_free(display->view);
        content_free(display->content);
        screen_close(display->screen);
    }
    *display = (Display){0};
}

static Camera play_camera(const Display *display, const Frame *frame, Rect screen, float blend) {
    const Grid *grid = &display->scene.room.grid;
    const VgVec size =
        vg_vec_scale((VgVec){(float)grid->width, (float)grid->height}, grid->tile_size);
    const float fit = vg_min(screen.width / DESIGN_WIDTH, screen.height / DESIGN_HEIGHT);
    const float zoom = vg_max(floorf(fit / ZOOM_STEP + 0.001F), 1) * ZOOM_STEP;
    const VgVec player = frame_actor_position(frame_player(frame), blend);
    // A pause shows the end of a tick, so time may go back by part of one.
    const double ticks = (double)frame->tick + blend - display->moment;
    const bool jumped = ticks < -1 || ticks > CHASE_MOST_TICKS;
    const float part = jumped ? 1 : 1 - powf(1 - CHASE_PART, vg_max((float)ticks, 0));
    return camera_chase((Camera){screen, display->camera.centre, zoom}, size, player, part, player,
                        REACH);
}

void display_paint(Display *display, const Frame *frame, const DisplayDraw *draw) {
    const Rect screen = screen_bounds(display->screen);
    display->camera = display->overlay_open
                          ? overlay_camera(display->overlay, frame, screen, draw->blend)
                          : play_camera(display, frame, screen, draw->blend);
    display->moment = display->overlay_open ? -INFINITY : (double)frame->tick + draw->blend;
    view_set_calm(display->view, display->calm);
    view_draw_world(display->view, frame, &display->camera, draw->blend);
    if (display->overlay_open) {
        overlay_draw(display->overlay, frame,
                     &(OverlayDraw){screen, display->camera, draw->blend, draw->paused});
    } else if (!draw->no_hud) {
        view_draw_hud(display->view, frame, &(HudDraw){display->camera, draw->keys, draw->paused});
    }
}

void display_draw(Display *display, const Frame *frame, float blend, bool paused) {
    VgArena arena = {0};
    const Bindings bindings = bindings_default();
    const HudKeys keys = hints_for(&arena, &bindings, DEVICE_KEYBOARD);
    display_paint(display, frame, &(DisplayDraw){blend, paused, .keys = &keys});
    screen_render(display->screen);
    vg_arena_free(&arena);
}

Status display_save(Display *display, const char *path) {
    ScreenError error;
    return screen_save_png(display->screen, path, &error) ? STATUS_OK : error_tell(&error);
}
