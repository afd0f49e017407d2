#include "game/app/display.h"

#include "engine/platform/clock.h"
#include "game/app/errors.h"
#include "game/menu/hints.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

// The screen that rooms are designed for. A larger window shows the same, larger.
enum { DESIGN_WIDTH = 1280, DESIGN_HEIGHT = 720 };

// Zooms come in steps, since the picture is baked anew for each.
static const float ZOOM_STEP = 0.05F;
static const float STEPS_TO_HALVE = 2; // of those that a person takes

static const VgVec REACH = {SURE_VIEW_X, SURE_VIEW_Y};

// The camera makes up this part of its lag in a tick, and jumps if it has missed too many.
static const float CHASE_PART = 0.12F;
static const double CHASE_MOST_TICKS = 30;

// Where presenting does not wait for the display, the loop still rests.
static const double SHORTEST_FRAME = 1.0 / 125;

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
    error_print("%s", error->message);
    return error->problem == SCREEN_NO_DISPLAY ? STATUS_NO_DISPLAY : STATUS_FAILED;
}

// A slip such as `--screenshot fight.jsonl.gz` must not cost the file.
static bool picture_would_destroy(const char *path) {
    const char *extension = strrchr(path, '.');
    struct stat status;
    return !(extension && strcasecmp(extension, ".png") == 0) && stat(path, &status) == 0 &&
           S_ISREG(status.st_mode) && status.st_size > 0;
}

Status display_open(Display *display, Content *content, const Options *options, bool headless) {
    if (options->screenshot && picture_would_destroy(options->screenshot)) {
        *display = (Display){0};
        error_print("cannot save '%s': it is there already, and is no .png; choose another name",
                    options->screenshot);
        return STATUS_FAILED;
    }
    const bool sized = (options->given & FLAG_SIZE) != 0;
    const ScreenDef def = {.width = sized ? (int)options->size.x : DESIGN_WIDTH,
                           .height = sized ? (int)options->size.y : DESIGN_HEIGHT,
                           .density = density_asked(),
                           .headless = headless,
                           .font = options->font,
                           .title = "Vigil",
                           .least_width = OVERLAY_LEAST_WIDTH,
                           .least_height = OVERLAY_LEAST_HEIGHT};
    ScreenError error;
    *display = (Display){.screen = screen_open(&def, &error),
                         .overlay_open = (options->given & FLAG_OVERLAY) != 0,
                         .crowd_steps = {INFINITY, 1},
                         .camera.zoom = 1,
                         .moment = -INFINITY};
    if (!display->screen) {
        return error_tell(&error);
    }
    display->overlay = overlay_create(screen_canvas(display->screen));
    display_follow(display, content);
    return STATUS_OK;
}

// The old setting is let go last, since the new view takes drawings over from the old one.
static void view_rebake(Display *display, Setting *setting) {
    display->view = display->view ? view_renew(display->view, &display->scene)
                                  : view_create(&display->scene, screen_canvas(display->screen));
    setting_free(display->baked);
    display->baked = setting_keep(setting);
}

void display_follow(Display *display, Content *content) {
    if (content == display->content) {
        return;
    }
    display->scene = content->scene;
    if (display->baked && setting_looks_same(display->baked, content->setting)) {
        display->scene.art = display->baked->assets.art;
        display->scene.room = display->baked->room->seen;
        display->scene.room.ambience = content->scene.room.ambience;
    } else {
        view_rebake(display, content->setting);
    }
    content_free(display->content);
    display->content = content_keep(content);
}

void display_close(Display *display) {
    if (display->screen) {
        overlay_free(display->overlay);
        view_free(display->view);
        setting_free(display->baked);
        content_free(display->content);
        screen_close(display->screen);
    }
    *display = (Display){0};
}

static VgVec room_size(const Display *display) {
    const Grid *grid = &display->scene.room.grid;
    return vg_vec_scale((VgVec){(float)grid->width, (float)grid->height}, grid->tile_size);
}

// How far out the picture is zoomed, or NULL where it cannot be.
static float *steps_out(Display *display) {
    if (display->scene.room.crowd_count > 0) {
        return &display->crowd_steps[display->overlay_open];
    }
    return display->overlay_open ? &display->room_steps : NULL;
}

// The zoom that is so many steps out from `nearest`, but no further than shows the whole room.
static float zoom_take(Display *display, Rect viewport, float nearest) {
    float *out = steps_out(display);
    if (!out) {
        return nearest;
    }
    const VgVec size = room_size(display);
    const float whole = vg_min(viewport.width / size.x, viewport.height / size.y);
    const float most = vg_max(roundf(STEPS_TO_HALVE * log2f(nearest / whole)), 0);
    *out = vg_min(*out, most);
    const float steps = roundf(*out);
    return steps > 0 && steps == most ? whole : nearest * exp2f(-steps / STEPS_TO_HALVE);
}

void display_zoom(Display *display, const InputEvent *event) {
    float closer = 0;
    if (event->kind == INPUT_WHEEL && rect_contains(display->camera.viewport, event->at)) {
        closer = event->wheel;
    } else if (event->kind == INPUT_KEY_DOWN) {
        closer = (float)((event->key == KEY_EQUALS || event->key == KEY_PAD_RS) -
                         (event->key == KEY_MINUS || event->key == KEY_PAD_LS));
    }
    float *out = steps_out(display);
    if (out) {
        *out = vg_max(*out - closer, 0);
    }
}

static Camera camera_zoomed(Display *display, Camera camera) {
    const float zoom = zoom_take(display, camera.viewport, camera.zoom);
    return camera_follow(camera.viewport, zoom, room_size(display), camera.centre);
}

static Camera play_camera(Display *display, const Frame *frame, Rect screen, float blend) {
    const float fit = vg_min(screen.width / DESIGN_WIDTH, screen.height / DESIGN_HEIGHT);
    const float zoom =
        zoom_take(display, screen, vg_max(floorf(fit / ZOOM_STEP + 0.001F), 1) * ZOOM_STEP);
    const VgVec player = frame_actor_position(frame_player(frame), blend);
    // A pause shows the end of a tick, so time may go back by part of one.
    const double ticks = (double)frame->tick + blend - display->moment;
    const bool jumped = ticks < -1 || ticks > CHASE_MOST_TICKS;
    const float part = jumped ? 1 : 1 - powf(1 - CHASE_PART, vg_max((float)ticks, 0));
    return camera_chase((Camera){screen, display->camera.centre, zoom}, room_size(display), player,
                        part, player, REACH);
}

Situation fight_situation(Fight *fight) {
    return (Situation){.scene = &fight->content->scene,
                       .frame = &fight->frame,
                       .past = fight->timeline ? fight_past(fight) : NULL,
                       .speed = 1,
                       .recording = fight_recording(fight),
                       .breaks = &fight->breakpoints,
                       .contrast = fight_contrast(fight)};
}

static void typing_follow(Display *display) {
    screen_take_text(display->screen,
                     display->overlay_open ? overlay_typing(display->overlay) : NULL);
}

OverlayReply display_offer(Display *display, const Situation *situation, const InputEvent *event) {
    const OverlayReply reply = display->overlay_open
                                   ? overlay_handle(display->overlay, situation, event)
                                   : (OverlayReply){0};
    if (reply.consumed) {
        typing_follow(display);
    }
    return reply;
}

void display_paint(Display *display, const Situation *situation, const DisplayDraw *draw) {
    const Frame *frame = situation->frame;
    const Rect screen = screen_bounds(display->screen);
    if (display->overlay_open) {
        overlay_observe(display->overlay, situation);
        display->camera = camera_zoomed(
            display, overlay_camera(display->overlay, situation, screen, draw->blend));
    } else {
        display->camera = play_camera(display, frame, screen, draw->blend);
    }
    display->moment = display->overlay_open ? -INFINITY : (double)frame->tick + draw->blend;
    view_set_calm(display->view, display->calm);
    VgArena arena = {0};
    view_set_ghosts(display->view,
                    contrast_ghosts(display->overlay_open ? situation->contrast : NULL,
                                    (Moment){situation->scene, frame}, &arena));
    view_draw_world(display->view, frame, &display->camera, draw->blend);
    vg_arena_free(&arena);
    if (display->overlay_open) {
        overlay_draw(display->overlay, situation,
                     &(OverlayDraw){screen, display->camera, draw->blend});
    } else if (!draw->no_hud) {
        view_draw_hud(display->view, frame,
                      &(HudDraw){display->camera, draw->keys, situation->paused});
    }
    typing_follow(display);
}

void display_draw(Display *display, const Situation *situation, float blend) {
    VgArena arena = {0};
    const Bindings bindings = bindings_default();
    const HudKeys keys = hints_for(&arena, &bindings, DEVICE_KEYBOARD);
    display_paint(display, situation, &(DisplayDraw){blend, .keys = &keys});
    screen_render(display->screen);
    vg_arena_free(&arena);
}

void display_present(Display *display, double began) {
    screen_present(display->screen);
    clock_sleep(began + SHORTEST_FRAME - clock_seconds());
}

Status display_save(Display *display, const char *path) {
    ScreenError error;
    return screen_save_png(display->screen, path, &error) ? STATUS_OK : error_tell(&error);
}
