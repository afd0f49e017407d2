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

Image picture_load(const char *path) {
    SDL_Surface *file = IMG_LoadTyped_RW(SDL_RWFromFile(path, "rb"), true, "PNG");
    assert_that(file);
    SDL_Surface *plain = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGBA32, 0);
    assert_that(plain && (size_t)plain->pitch == (size_t)plain->w * sizeof(Color));
    const Image image = image_create(plain->w, plain->h);
    memcpy(image.pixels, plain->pixels, (size_t)plain->pitch * (size_t)plain->h);
    SDL_FreeSurface(plain);
    SDL_FreeSurface(file);
    return image;
}

double picture_share(const char *path, Color color) {
    Image picture = picture_load(path);
    assert_that(picture.width == WIDTH && picture.height == HEIGHT);
    const Color *pixels = picture.pixels;
    const size_t count = (size_t)WIDTH * HEIGHT;
    assert_that(colors_count(pixels, count) > LEAST_COLORS);
    size_t matches = 0;
    for (size_t i = 0; i < count; i++) {
        matches += memcmp(&pixels[i], &color, sizeof color) == 0;
    }
    image_free(&picture);
    return (double)matches / (double)count;
}

bool picture_has_overlay(const char *path) {
    return picture_share(path, INK_PANEL) > 0.1;
}
