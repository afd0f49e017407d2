// The other side of a canvas: how a renderer, or a test, makes one and reads what was drawn on it.
#ifndef DRAW_DRAW_LIST_H
#define DRAW_DRAW_LIST_H

#include "engine/draw/canvas.h"

typedef enum DrawKind { DRAW_CLIP, DRAW_RECT, DRAW_SPRITE, DRAW_TEXT } DrawKind;

typedef struct DrawRect {
    Rect rect;
    Color color;
} DrawRect;

typedef struct DrawText {
    const char *text;
    VgVec at;
    float width;
    TextStyle style;
} DrawText;

typedef struct DrawCommand {
    DrawKind kind;
    union {
        Rect clip;
        DrawRect rect;
        Sprite sprite;
        DrawText text;
    };
} DrawCommand;

typedef struct DrawList {
    const DrawCommand *commands;
    size_t count;
} DrawList;

// What a canvas cannot do by itself.
typedef struct CanvasHost {
    void *user;
    float (*text_width)(void *user, TextStyle style, const char *text);
    Image (*rasterise)(const char *svg, float scale);
} CanvasHost;

// The bank must outlive the canvas.
Canvas *canvas_create(ImageBank *images, CanvasHost host);
void canvas_free(Canvas *canvas);

// It is 1 at first.
void canvas_set_density(Canvas *canvas, float density);

// All that was drawn since the last reset, in pixels. It lasts until the canvas is next drawn on or
// reset.
DrawList canvas_list(const Canvas *canvas);
void canvas_reset(Canvas *canvas);

#endif
