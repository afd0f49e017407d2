// Images to and from the formats that SDL knows.
#ifndef PLATFORM_PIXELS_H
#define PLATFORM_PIXELS_H

#include "engine/draw/image.h"

#include <SDL.h>
#include <stdbool.h>

// The bytes in one of an image's rows.
int pixels_pitch(const Image *image);

// Takes the surface over, and frees it. NULL gives an image with no pixels.
Image pixels_from_surface(SDL_Surface *surface);

// As canvas_rasterise.
Image pixels_from_svg(const char *svg, float scale);

// SDL_GetError says why not.
bool pixels_save_png(const Image *image, const char *path);

#endif
