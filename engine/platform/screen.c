#include "engine/platform/screen.h"

#include "engine/base/text.h"
#include "engine/platform/controllers.h"
#include "engine/platform/events.h"
#include "engine/platform/pixels.h"
#include "engine/platform/renderer.h"

#include <string.h>

struct Screen {
    VgArena arena;
    bool started;  // some of SDL is running
    float density; // that was asked for, or 0
    Controllers controllers;
    SDL_Window *window;   // NULL if headless
    SDL_Surface *surface; // NULL in a window
    SDL_Renderer *target;
    ImageBank *images;
    Fonts *fonts;
    Atlas *atlas;
    Canvas *canvas;
    Renderer *renderer;
};

static bool error_set(ScreenError *error, ScreenProblem problem, const char *what,
                      const char *why) {
    *error = (ScreenError){.problem = problem};
    vg_text_append(error->message, sizeof error->message, "%s: %s", what, why);
    return false;
}

// With no display SDL falls back on a driver that shows nothing, and calls that success.
static bool video_is_visible(void) {
    static const char *const unseen[] = {"offscreen", "dummy", "evdev"};
    for (size_t i = 0; i < VG_COUNT(unseen); i++) {
        if (strcmp(SDL_GetCurrentVideoDriver(), unseen[i]) == 0) {
            return false;
        }
    }
    return true;
}

static int length_asked(const ScreenDef *def, int points) {
    return def->density > 0 ? (int)ceilf((float)points * def->density) : points;
}

static bool screen_open_window(Screen *screen, const ScreenDef *def, ScreenError *error) {
#ifdef __linux__
    // Wayland cannot work without this folder, and prints an error of its own if it is tried.
    if (!SDL_getenv("XDG_RUNTIME_DIR")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm,offscreen");
    }
#endif
    // Otherwise a long composition comes in pieces, each of which would replace the last.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    screen->started = true;
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, SCREEN_NO_DISPLAY, "there is no display", SDL_GetError());
    }
    if (!video_is_visible()) {
        return error_set(error, SCREEN_NO_DISPLAY, "there is no display",
                         "neither X11 nor Wayland answers");
    }
    screen->window = SDL_CreateWindow(def->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      length_asked(def, def->width), length_asked(def, def->height),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!screen->window) {
        return error_set(error, SCREEN_FAILED, "cannot open a window", SDL_GetError());
    }
    if (def->least_width > 0 && def->least_height > 0) {
        SDL_SetWindowMinimumSize(screen->window, length_asked(def, def->least_width),
                                 length_asked(def, def->least_height));
    }
    // An input method would otherwise swallow the letter keys.
    SDL_StopTextInput();
    screen->target = SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_PRESENTVSYNC);
    return screen->target ||
           error_set(error, SCREEN_FAILED, "cannot draw in the window", SDL_GetError());
}

static bool screen_open_surface(Screen *screen, const ScreenDef *def, ScreenError *error) {
    screen->surface =
        SDL_CreateRGBSurfaceWithFormat(0, length_asked(def, def->width),
                                       length_asked(def, def->height), 0, SDL_PIXELFORMAT_XRGB8888);
    screen->target = screen->surface ? SDL_CreateSoftwareRenderer(screen->surface) : NULL;
    return screen->target ||
           error_set(error, SCREEN_FAILED, "cannot draw in memory", SDL_GetError());
}

static bool screen_open_target(Screen *screen, const ScreenDef *def, ScreenError *error) {
    if (def->width < 1 || def->height < 1 || def->width > IMAGE_SIDE_LIMIT ||
        def->height > IMAGE_SIDE_LIMIT) {
        return error_set(
            error, SCREEN_FAILED,
            vg_text_format(&screen->arena, "cannot draw at %dx%d", def->width, def->height),
            vg_text_format(&screen->arena, "each side must be from 1 to %d", IMAGE_SIDE_LIMIT));
    }
    return def->headless ? screen_open_surface(screen, def, error)
                         : screen_open_window(screen, def, error);
}

static bool screen_open_fonts(Screen *screen, const char *file, ScreenError *error) {
    screen->fonts = fonts_open(file);
    if (screen->fonts) {
        return true;
    }
    const char *what = file ? vg_text_format(&screen->arena, "cannot open the font '%s'", file)
                            : "cannot find a font";
    return error_set(error, SCREEN_NO_FONT, what, SDL_GetError());
}

static float host_text_width(void *user, TextStyle style, const char *text) {
    return atlas_text_width(user, style, text);
}

static SDL_Point screen_pixels(const Screen *screen) {
    SDL_Point size = {0, 0};
    SDL_GetRendererOutputSize(screen->target, &size.x, &size.y);
    return size;
}

// Pixels to one of the units in which the system measures the window and the pointer.
static float system_density(const Screen *screen) {
    int width = 0;
    if (screen->window) {
        SDL_GetWindowSize(screen->window, &width, NULL);
    }
    return width > 0 ? vg_max((float)screen_pixels(screen).x / (float)width, 1) : 1;
}

// A window may be dragged to another display.
static void density_refresh(Screen *screen) {
    canvas_set_density(screen->canvas,
                       screen->density > 0 ? screen->density : system_density(screen));
}

Screen *screen_open(const ScreenDef *def, ScreenError *error) {
    VgArena arena = {0};
    Screen *screen = VG_NEW(&arena, Screen, 1);
    screen->arena = arena;
    screen->density = def->density;
    if (!screen_open_fonts(screen, def->font, error) || !screen_open_target(screen, def, error)) {
        screen_close(screen);
        return NULL;
    }
    screen->images = image_bank_create();
    screen->atlas = atlas_create(screen->fonts, screen->images);
    screen->canvas = canvas_create(screen->images,
                                   (CanvasHost){screen->atlas, host_text_width, pixels_from_svg});
    screen->renderer = renderer_create(screen->target, screen->images, screen->atlas);
    density_refresh(screen);
    return screen;
}

void screen_close(Screen *screen) {
    if (!screen) {
        return;
    }
    renderer_free(screen->renderer);
    canvas_free(screen->canvas);
    atlas_free(screen->atlas);
    image_bank_free(screen->images);
    fonts_close(screen->fonts);
    if (screen->target) {
        SDL_DestroyRenderer(screen->target);
    }
    if (screen->window) {
        SDL_DestroyWindow(screen->window);
    }
    SDL_FreeSurface(screen->surface);
    if (screen->started) {
        controllers_close(&screen->controllers);
        SDL_Quit();
    }
    vg_arena_free(&screen->arena);
}

Canvas *screen_canvas(Screen *screen) {
    return screen->canvas;
}

Rect screen_bounds(const Screen *screen) {
    const SDL_Point size = screen_pixels(screen);
    const float density = canvas_density(screen->canvas);
    return (Rect){0, 0, (float)size.x / density, (float)size.y / density};
}

void screen_set_full(Screen *screen, bool full) {
    if (screen->window) {
        SDL_SetWindowFullscreen(screen->window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void screen_use_controllers(Screen *screen) {
    screen->started = true;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void screen_render(Screen *screen) {
    renderer_run(screen->renderer, canvas_list(screen->canvas));
    canvas_reset(screen->canvas);
}

void screen_present(Screen *screen) {
    SDL_RenderPresent(screen->target);
}

Image screen_capture(Screen *screen) {
    const SDL_Point size = screen_pixels(screen);
    Image image = image_create(size.x, size.y);
    const SDL_Rect all = {0, 0, image.width, image.height};
    if (image.pixels && SDL_RenderReadPixels(screen->target, &all, SDL_PIXELFORMAT_RGBA32,
                                             image.pixels, pixels_pitch(&image)) != 0) {
        image_free(&image);
    }
    return image;
}

bool screen_save_png(Screen *screen, const char *path, ScreenError *error) {
    Image image = screen_capture(screen);
    const bool saved = image.pixels && pixels_save_png(&image, path);
    image_free(&image);
    return saved ||
           error_set(error, SCREEN_FAILED, vg_text_format(&screen->arena, "cannot save '%s'", path),
                     SDL_GetError());
}

void screen_take_text(Screen *screen, const Rect *field) {
    if (!screen->window) {
        return;
    }
    if (field && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!field && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
    if (field) {
        const float scale = canvas_density(screen->canvas) / system_density(screen);
        SDL_Rect place = {(int)(field->x * scale), (int)(field->y * scale),
                          (int)(field->width * scale), (int)(field->height * scale)};
        SDL_SetTextInputRect(&place);
    }
}

bool screen_poll(Screen *screen, InputEvent *event) {
    SDL_Event raw;
    while (screen->started && SDL_PollEvent(&raw)) {
        if (raw.type == SDL_WINDOWEVENT) {
            density_refresh(screen);
        }
        if (event_translate(&raw, event) ||
            controllers_translate(&screen->controllers, &raw, event)) {
            event->at =
                vg_vec_scale(event->at, system_density(screen) / canvas_density(screen->canvas));
            return true;
        }
    }
    return false;
}
