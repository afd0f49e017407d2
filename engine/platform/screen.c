#include "engine/platform/screen.h"

#include "engine/base/text.h"
#include "engine/platform/events.h"
#include "engine/platform/pixels.h"
#include "engine/platform/renderer.h"

#include <string.h>

struct Screen {
    VgArena arena;
    bool video;           // SDL's video is running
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

static bool screen_open_window(Screen *screen, const ScreenDef *def, ScreenError *error) {
#ifdef __linux__
    // Wayland cannot work without this folder, and prints an error of its own if it is tried.
    if (!SDL_getenv("XDG_RUNTIME_DIR")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm,offscreen");
    }
#endif
    screen->video = true;
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, SCREEN_NO_DISPLAY, "there is no display", SDL_GetError());
    }
    if (!video_is_visible()) {
        return error_set(error, SCREEN_NO_DISPLAY, "there is no display",
                         "neither X11 nor Wayland answers");
    }
    screen->window = SDL_CreateWindow(def->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      def->width, def->height, SDL_WINDOW_RESIZABLE);
    if (!screen->window) {
        return error_set(error, SCREEN_FAILED, "cannot open a window", SDL_GetError());
    }
    if (def->least_width > 0 && def->least_height > 0) {
        SDL_SetWindowMinimumSize(screen->window, def->least_width, def->least_height);
    }
    // An input method would otherwise swallow the letter keys.
    SDL_StopTextInput();
    screen->target = SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_PRESENTVSYNC);
    return screen->target ||
           error_set(error, SCREEN_FAILED, "cannot draw in the window", SDL_GetError());
}

static bool screen_open_surface(Screen *screen, const ScreenDef *def, ScreenError *error) {
    screen->surface =
        SDL_CreateRGBSurfaceWithFormat(0, def->width, def->height, 0, SDL_PIXELFORMAT_XRGB8888);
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

Screen *screen_open(const ScreenDef *def, ScreenError *error) {
    VgArena arena = {0};
    Screen *screen = VG_NEW(&arena, Screen, 1);
    screen->arena = arena;
    if (!screen_open_fonts(screen, def->font, error) || !screen_open_target(screen, def, error)) {
        screen_close(screen);
        return NULL;
    }
    screen->images = image_bank_create();
    screen->atlas = atlas_create(screen->fonts, screen->images);
    screen->canvas = canvas_create(screen->images,
                                   (CanvasHost){screen->atlas, host_text_width, pixels_from_svg});
    screen->renderer = renderer_create(screen->target, screen->images, screen->atlas);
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
    if (screen->video) {
        SDL_Quit();
    }
    vg_arena_free(&screen->arena);
}

Canvas *screen_canvas(Screen *screen) {
    return screen->canvas;
}

Rect screen_bounds(const Screen *screen) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(screen->target, &width, &height);
    return (Rect){0, 0, (float)width, (float)height};
}

void screen_render(Screen *screen) {
    renderer_run(screen->renderer, canvas_list(screen->canvas));
    canvas_reset(screen->canvas);
}

void screen_present(Screen *screen) {
    SDL_RenderPresent(screen->target);
}

Image screen_capture(Screen *screen) {
    const Rect bounds = screen_bounds(screen);
    Image image = image_create((int)bounds.width, (int)bounds.height);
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

bool screen_poll(Screen *screen, InputEvent *event) {
    SDL_Event raw;
    while (screen->window && SDL_PollEvent(&raw)) {
        if (event_translate(&raw, event)) {
            return true;
        }
    }
    return false;
}
