#include "tests/app/picture.h"

#include "game/overlay/theme.h"
#include "tests/support/check.h"

#include <SDL_image.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, LEAST_COLORS = 1000 };

static size_t colors_count(const Color *pixels, size_t count) {
    VgArena arena = {0};
    bool *seen = VG_NEW(&arena, bool, 1 << 24);
    size_t colors = 0;
    for (size_t i = 0; i < count; i++) {
        bool *color = &seen[pixels[i].r << 16 | pixels[i].g << 8 | pixels[i].b];
        colors += !*color;
        *color = true;
    }
    vg_arena_free(&arena);
    return colors;
}

double picture_share(const char *path, Color color) {
    SDL_Surface *file = IMG_LoadTyped_RW(SDL_RWFromFile(path, "rb"), true, "PNG");
    assert_that(file && file->w == WIDTH && file->h == HEIGHT);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGBA32, 0);
    assert_that(picture && picture->pitch == WIDTH * sizeof(Color));
    const Color *pixels = picture->pixels;
    const size_t count = (size_t)WIDTH * HEIGHT;
    assert_that(colors_count(pixels, count) > LEAST_COLORS);
    size_t matches = 0;
    for (size_t i = 0; i < count; i++) {
        matches += memcmp(&pixels[i], &color, sizeof color) == 0;
    }
    SDL_FreeSurface(picture);
    SDL_FreeSurface(file);
    return (double)matches / (double)count;
}

bool picture_has_overlay(const char *path) {
    return picture_share(path, INK_PANEL) > 0.1;
}
