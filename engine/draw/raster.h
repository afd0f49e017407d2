// Paints into an Image on the processor. Unlike a renderer's sprites, it has smooth
// edges, shear and light, and gives the same pixels on every machine.
//
// Images here have premultiplied alpha, which for an opaque one makes no difference.
#ifndef DRAW_RASTER_H
#define DRAW_RASTER_H

#include "engine/base/arena.h"
#include "engine/draw/canvas.h"
#include "engine/draw/raster_affine.h"

// A point is painted at `scale` times itself, less `corner`, which is in pixels.
typedef struct Raster {
    Image image;
    float scale;
    VgVec corner;
    float *cover; // scratch for filling, all zero between calls
} Raster;

// Clear, at a scale of 1.
Raster raster_create(int width, int height);
void raster_free(Raster *raster);

// Frees all but the image, which becomes the caller's.
Image raster_finish(Raster *raster);

// All that the image shows, in the units of its points.
Rect raster_bounds(const Raster *raster);

// Whether anything within `reach` of `centre`, along both axes, may show.
bool raster_shows(const Raster *raster, VgVec centre, float reach);

typedef enum PaintMode {
    PAINT_OVER,
    PAINT_LIGHT, // brightens what is there, as a lamp of this colour would
} PaintMode;

// Thins a paint by distance from a point: in every direction, or only `along` a unit vector.
// A zeroed Fade leaves it whole.
typedef struct Fade {
    VgVec from;
    VgVec along;
    float whole; // the distance at which it is all there
    float gone;
} Fade;

typedef struct Paint {
    Color color; // with straight alpha
    PaintMode mode;
    Fade fade;
} Paint;

static inline Paint paint_flat(Color color, float opacity) {
    return (Paint){.color = color_fade(color, opacity)};
}

void raster_polygon(Raster *raster, const VgVec *points, size_t count, Paint paint);
void raster_rect(Raster *raster, Rect rect, Paint paint);
void raster_ellipse(Raster *raster, VgVec centre, VgVec radii, Paint paint);

// A line through the points. It is a loop if the last is the same as the first.
void raster_stroke(Raster *raster, const VgVec *points, size_t count, float width, Paint paint);

// A stroke round a centre, clockwise from one angle to another.
void raster_arc(Raster *raster, VgVec centre, float radius, float from, float to, float width,
                Paint paint);

// How a stamp's colours change.
typedef struct Dye {
    Color tint; // multiplies them; its alpha is the stamp's opacity
    Color wash; // then replaces them, as far as its alpha says
} Dye;

// Paints an image, whose pixels `place` maps to points. Its outermost pixels should be clear.
void raster_stamp(Raster *raster, const Image *image, Affine place, Dye dye);

// Paints an image pixel for pixel, which is far quicker. Its top left goes to `pixel`, a point
// times the scale. That and the raster's corner must be whole.
void raster_paste(Raster *raster, const Image *image, VgVec pixel, Dye dye);

// Multiplies by an opaque image in which this value stands for 1. It must reach a pixel beyond the
// raster on every side.
enum { RASTER_FULL_LIGHT = 128 };
void raster_multiply(Raster *raster, const Image *light, Affine place);

// Turns straight alpha into premultiplied.
void raster_premultiply(Image *image);

#endif
