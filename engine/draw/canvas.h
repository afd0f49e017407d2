// What the picture and the overlay draw on. It gathers a list of commands, for a renderer to
// carry out in order, so that drawing needs no window and no SDL.
//
// It is drawn on in points. On a dense screen a point is more than one pixel.
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "engine/base/vec.h"
#include "engine/draw/image.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Rect {
    float x, y, width, height;
} Rect;

bool rect_contains(Rect rect, VgVec point);
bool rect_overlaps(Rect a, Rect b);

// Smaller by `margin` on every side.
Rect rect_inset(Rect rect, float margin);

// Multiplying ignores alpha.
typedef enum Blend { BLEND_ALPHA, BLEND_ADD, BLEND_MULTIPLY, BLEND_NONE } Blend;

typedef struct Sprite {
    ImageId image;
    Rect source;   // the part of the image; a zero width means all of it
    VgVec pivot;   // in that part's pixels
    VgVec at;      // where the pivot lands
    VgVec scale;   // about the pivot, before turning; a negative factor mirrors
    float degrees; // clockwise
    Color tint;    // multiplies the image
    Blend blend;
} Sprite;

typedef enum Face {
    FACE_SANS,
    FACE_SANS_BOLD,
    FACE_MONO,
    FACE_MONO_BOLD,
    FACE_SERIF_BOLD,
    FACE_SERIF_ITALIC,
    FACE_COUNT
} Face;

typedef struct TextStyle {
    Face face;
    int size; // in points
    Color color;
} TextStyle;

typedef struct Canvas Canvas;

// Pixels to a point. Text is sharp at any density. For an image to be, make it this many times
// larger, and draw it as many times smaller.
float canvas_density(const Canvas *canvas);

// The bank that this canvas's sprites come from.
ImageBank *canvas_images(Canvas *canvas);

// Draws an SVG document at `scale` times its own size. The pixels are NULL if it cannot be read.
Image canvas_rasterise(Canvas *canvas, const char *svg, float scale);

// Limits what follows to a rectangle, until the next call or the end of the list.
void canvas_clip(Canvas *canvas, Rect clip);

void canvas_rect(Canvas *canvas, Rect rect, Color color);
void canvas_sprite(Canvas *canvas, const Sprite *sprite);

// Draws one line of UTF-8 from `at`, its left end at half its height, and gives its width.
float canvas_text(Canvas *canvas, VgVec at, TextStyle style, const char *text);
float canvas_text_width(Canvas *canvas, TextStyle style, const char *text);

#endif
