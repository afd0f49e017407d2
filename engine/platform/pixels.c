#include "engine/platform/pixels.h"

#include "engine/base/vec.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

int pixels_pitch(const Image *image) {
    return image->width * (int)sizeof(Color);
}

Image pixels_from_surface(SDL_Surface *surface) {
    if (!surface) {
        return (Image){0};
    }
    Image image = image_create(surface->w, surface->h);
    if (image.pixels) {
        SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                          surface->pitch, SDL_PIXELFORMAT_RGBA32, image.pixels,
                          pixels_pitch(&image));
    }
    SDL_FreeSurface(surface);
    return image;
}

// A width of 0 keeps the document's own size.
static SDL_Surface *svg_load(const char *svg, int width) {
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)strlen(svg));
    if (!stream) {
        return NULL;
    }
    // Given other text, the loader leaks.
    SDL_Surface *surface = strstr(svg, "<svg") ? IMG_LoadSizedSVG_RW(stream, width, 0) : NULL;
    SDL_RWclose(stream);
    return surface;
}

Image pixels_from_svg(const char *svg, float scale) {
    // SDL_image takes a size and not a scale, and tells a document's size only by drawing it.
    Image plain = pixels_from_surface(svg_load(svg, 0));
    if (!plain.pixels || scale == 1) {
        return plain;
    }
    const VgVec size = {(float)plain.width * scale, (float)plain.height * scale};
    image_free(&plain);
    if (!(scale > 0 && vg_max(size.x, size.y) <= IMAGE_SIDE_LIMIT)) {
        return (Image){0};
    }
    return pixels_from_surface(svg_load(svg, (int)vg_max(1, roundf(size.x))));
}

// SDL's own files lose the system's reason for a failure, and IMG_SavePNG misses a full disk.
static size_t stream_write(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    return fwrite(bytes, size, count, stream->hidden.unknown.data1);
}

static bool png_write(const Image *image, FILE *file) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 0, pixels_pitch(image), SDL_PIXELFORMAT_RGBA32);
    SDL_RWops stream = {.write = stream_write, .hidden.unknown.data1 = file};
    const bool encoded = surface && IMG_SavePNG_RW(surface, &stream, false) == 0;
    SDL_FreeSurface(surface);
    return encoded;
}

bool pixels_save_png(const Image *image, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        SDL_SetError("%s", strerror(errno));
        return false;
    }
    const bool encoded = png_write(image, file);
    const bool spoiled = ferror(file) != 0;
    if (fclose(file) != 0 || spoiled) {
        SDL_SetError("%s", strerror(errno));
        return false;
    }
    return encoded;
}
