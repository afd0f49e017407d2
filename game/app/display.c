#include "game/app/display.h"

// The screen that rooms are designed for. A larger window shows the same, larger.
enum { DESIGN_WIDTH = 1280, DESIGN_HEIGHT = 720 };

static Status error_tell(const ScreenError *error) {
    fprintf(stderr, "vigil: error: %s\n", error->message);
    return error->problem == SCREEN_NO_DISPLAY ? STATUS_NO_DISPLAY : STATUS_FAILED;
}

Status display_open(Display *display, Content *content, const Options *options, bool headless) {
    const ScreenDef def = {.width = DESIGN_WIDTH,
                           .height = DESIGN_HEIGHT,
                           .headless = headless,
                           .font = options->font,
                           .title = "Vigil",
                           .least_width = OVERLAY_LEAST_WIDTH,
                           .least_height = OVERLAY_LEAST_HEIGHT};
    ScreenError error;
    *display = (Display){.screen = screen_open(&def, &error),
                         .overlay_open = (options->given & FLAG_OVERLAY) != 0,
                         .camera.zoom = 1};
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
    if (!same_setting) {
        view_free(display->view);
    }
    content_free(display->content);
    display->content = content_keep(content);
    display->scene = content->scene;
    if (!same_setting) {
        display->view = view_create(&display->scene, canvas);
    }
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
    const float zoom = vg_min(screen.width / DESIGN_WIDTH, screen.height / DESIGN_HEIGHT);
    return camera_follow(screen, zoom, size, frame_actor_position(frame_player(frame), blend));
}

void display_draw(Display *display, const Frame *frame, float blend, bool paused) {
    const Rect screen = screen_bounds(display->screen);
    display->camera = display->overlay_open ? overlay_camera(display->overlay, frame, screen, blend)
                                            : play_camera(display, frame, screen, blend);
    view_draw_world(display->view, frame, &display->camera, blend);
    if (display->overlay_open) {
        overlay_draw(display->overlay, frame,
                     &(OverlayDraw){screen, display->camera, blend, paused});
    } else {
        view_draw_hud(display->view, frame, screen, paused);
    }
    screen_render(display->screen);
}

Status display_save(Display *display, const char *path) {
    ScreenError error;
    return screen_save_png(display->screen, path, &error) ? STATUS_OK : error_tell(&error);
}
