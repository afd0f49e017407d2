// Looks at screenshots.
#ifndef TESTS_PICTURE_H
#define TESTS_PICTURE_H

#include "engine/draw/image.h"

#include <stdbool.h>

// Fails unless the file is a PNG. The image is the caller's to free.
Image picture_load(const char *path);

// Fails unless the file is a PNG of 1280 by 720 with a lit room in it. Gives whether the overlay's
// panels are there too.
bool picture_has_overlay(const char *path);

// The same checks, and the part of it that has exactly this colour.
double picture_share(const char *path, Color color);

#endif
