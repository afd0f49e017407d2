#include "engine/draw/draw_list.h"

#include "engine/base/arena.h"

struct Canvas {
    VgArena arena;
    VgArena list_arena; // the commands, with their text and vertices
    VG_LIST(DrawCommand) commands;
    ImageBank *images;
    CanvasHost host;
    float density;
};

bool rect_contains(Rect rect, VgVec point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

bool rect_overlaps(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

Rect rect_inset(Rect rect, float margin) {
    return (Rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                  rect.height - 2 * margin};
}

Canvas *canvas_create(ImageBank *images, CanvasHost host) {
    VgArena arena = {0};
    Canvas *canvas = VG_NEW(&arena, Canvas, 1);
    *canvas = (Canvas){.arena = arena, .images = images, .host = host, .density = 1};
    return canvas;
}

void canvas_free(Canvas *canvas) {
    if (canvas) {
        vg_arena_free(&canvas->list_arena);
        vg_arena_free(&canvas->arena);
    }
}

DrawList canvas_list(const Canvas *canvas) {
    return (DrawList){canvas->commands.items, canvas->commands.count};
}

void canvas_reset(Canvas *canvas) {
    vg_arena_reset(&canvas->list_arena);
    canvas->commands.items = NULL;
    canvas->commands.count = 0;
}

void canvas_set_density(Canvas *canvas, float density) {
    canvas->density = density;
}

float canvas_density(const Canvas *canvas) {
    return canvas->density;
}

ImageBank *canvas_images(Canvas *canvas) {
    return canvas->images;
}

Image canvas_rasterise(Canvas *canvas, const char *svg, float scale) {
    return canvas->host.rasterise(svg, scale);
}

static void canvas_add(Canvas *canvas, DrawCommand command) {
    VG_PUSH(&canvas->list_arena, canvas->commands, command);
}

static Rect rect_in_pixels(const Canvas *canvas, Rect rect) {
    const float by = canvas->density;
    return (Rect){rect.x * by, rect.y * by, rect.width * by, rect.height * by};
}

static TextStyle style_in_pixels(const Canvas *canvas, TextStyle style) {
    style.size = (int)lroundf((float)style.size * canvas->density);
    return style;
}

void canvas_clip(Canvas *canvas, Rect clip) {
    canvas_add(canvas, (DrawCommand){DRAW_CLIP, .clip = rect_in_pixels(canvas, clip)});
}

void canvas_rect(Canvas *canvas, Rect rect, Color color) {
    if (rect.width > 0 && rect.height > 0 && color.a > 0) {
        canvas_add(canvas, (DrawCommand){DRAW_RECT, .rect = {rect_in_pixels(canvas, rect), color}});
    }
}

void canvas_sprite(Canvas *canvas, const Sprite *sprite) {
    if (sprite->image != 0) {
        Sprite placed = *sprite;
        placed.at = vg_vec_scale(sprite->at, canvas->density);
        placed.scale = vg_vec_scale(sprite->scale, canvas->density);
        canvas_add(canvas, (DrawCommand){DRAW_SPRITE, .sprite = placed});
    }
}

float canvas_text(Canvas *canvas, VgVec at, TextStyle style, const char *text) {
    if (!*text) {
        return 0;
    }
    const float width = canvas_text_width(canvas, style, text);
    const DrawText placed = {vg_arena_copy(&canvas->list_arena, text),
                             vg_vec_scale(at, canvas->density), width * canvas->density,
                             style_in_pixels(canvas, style)};
    canvas_add(canvas, (DrawCommand){DRAW_TEXT, .text = placed});
    return width;
}

float canvas_text_width(Canvas *canvas, TextStyle style, const char *text) {
    return canvas->host.text_width(canvas->host.user, style_in_pixels(canvas, style), text) /
           canvas->density;
}
