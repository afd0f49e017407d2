#include "game/view/prints.h"

#include <string.h>

enum { PRINT_LIMIT = 256 };

// Neighbouring pixels of one row, of which none is clear.
typedef struct Run {
    int x;
    int y;
    int length;
    bool opaque;
} Run;

struct Print {
    uint64_t key;
    uint64_t last_use; // 0 while the slot is free
    float scale;
    int left; // in pixels, at its scale
    int top;
    Image image;
    VgArena arena;
    VG_LIST(Run) runs;
};

struct Prints {
    Print slots[PRINT_LIMIT];
    uint64_t uses;
};

Prints *prints_create(VgArena *arena) {
    return VG_NEW(arena, Prints, 1);
}

static void print_free(Print *print) {
    image_free(&print->image);
    vg_arena_free(&print->arena);
    *print = (Print){0};
}

void prints_free(Prints *prints) {
    for (size_t i = 0; i < PRINT_LIMIT; i++) {
        print_free(&prints->slots[i]);
    }
}

const Print *prints_find(Prints *prints, uint64_t key) {
    for (size_t i = 0; i < PRINT_LIMIT; i++) {
        Print *print = &prints->slots[i];
        if (print->key == key && print->last_use > 0) {
            print->last_use = ++prints->uses;
            return print;
        }
    }
    return NULL;
}

Raster print_sheet(const Raster *target, Rect area) {
    const float scale = target->scale;
    Raster sheet = raster_create((int)(area.width * scale) + 2, (int)(area.height * scale) + 2);
    sheet.scale = scale;
    sheet.corner = (VgVec){floorf(area.x * scale), floorf(area.y * scale)};
    return sheet;
}

static void runs_find(Print *print, int y) {
    const int width = print->image.width;
    const Color *row = &print->image.pixels[(ptrdiff_t)y * width];
    for (int x = 0, end = 1; x < width; x = end++) {
        if (row[x].a == 0) {
            continue;
        }
        const bool opaque = row[x].a == UINT8_MAX;
        while (end < width && row[end].a > 0 && (row[end].a == UINT8_MAX) == opaque) {
            end++;
        }
        VG_PUSH(&print->arena, print->runs, (Run){x, y, end - x, opaque});
    }
}

const Print *prints_add(Prints *prints, uint64_t key, Raster *sheet) {
    Print *stalest = &prints->slots[0];
    for (size_t i = 0; i < PRINT_LIMIT; i++) {
        Print *print = &prints->slots[i];
        // Those of another zoom would only hold memory.
        if (print->last_use > 0 && print->scale != sheet->scale) {
            print_free(print);
        }
        stalest = print->last_use < stalest->last_use ? print : stalest;
    }
    print_free(stalest);
    *stalest = (Print){.key = key,
                       .last_use = ++prints->uses,
                       .scale = sheet->scale,
                       .left = (int)sheet->corner.x,
                       .top = (int)sheet->corner.y};
    stalest->image = raster_finish(sheet);
    for (int y = 0; y < stalest->image.height; y++) {
        runs_find(stalest, y);
    }
    return stalest;
}

static uint8_t channel_cover(uint8_t under, uint8_t over, uint8_t alpha) {
    return (uint8_t)(over + (under * (256 - alpha) >> 8));
}

static void pixels_cover(Color *restrict under, const Color *restrict over, int count) {
    for (int i = 0; i < count; i++) {
        const Color top = over[i];
        under[i] = (Color){
            channel_cover(under[i].r, top.r, top.a), channel_cover(under[i].g, top.g, top.a),
            channel_cover(under[i].b, top.b, top.a), channel_cover(under[i].a, top.a, top.a)};
    }
}

void print_draw(const Print *print, Raster *raster) {
    const Image *target = &raster->image;
    const int left = print->left - (int)raster->corner.x;
    const int top = print->top - (int)raster->corner.y;
    for (size_t i = 0; i < print->runs.count; i++) {
        const Run *run = &print->runs.items[i];
        const int y = top + run->y;
        const int x = left + run->x;
        const int start = x > 0 ? x : 0;
        const int end = x + run->length < target->width ? x + run->length : target->width;
        if (y < 0 || y >= target->height || start >= end) {
            continue;
        }
        Color *to = &target->pixels[y * target->width + start];
        const Color *from = &print->image.pixels[run->y * print->image.width + start - left];
        if (run->opaque) {
            memcpy(to, from, (size_t)(end - start) * sizeof(Color));
        } else {
            pixels_cover(to, from, end - start);
        }
    }
}
