#include "engine/platform/atlas.h"

#include "engine/base/hash.h"
#include "engine/base/text.h"
#include "engine/platform/pixels.h"

#include <string.h>

enum { PAGE_SIDE = 512, GLYPH_GAP = 1, BUCKET_COUNT = 4096, TEXT_SIZE_LIMIT = 256 };

typedef struct Entry {
    struct Entry *next; // in its bucket
    uint64_t key;
    Glyph glyph;
} Entry;

// A page fills in rows, from left to right.
struct Atlas {
    VgArena arena;
    Fonts *fonts;
    ImageBank *images;
    ImageId page;
    SDL_Point free; // where the next glyph goes
    int row_height;
    Entry *buckets[BUCKET_COUNT];
};

Atlas *atlas_create(Fonts *fonts, ImageBank *images) {
    VgArena arena = {0};
    Atlas *atlas = VG_NEW(&arena, Atlas, 1);
    atlas->arena = arena;
    atlas->fonts = fonts;
    atlas->images = images;
    return atlas;
}

void atlas_free(Atlas *atlas) {
    if (atlas) {
        vg_arena_free(&atlas->arena);
    }
}

// The smallest box round all that is not transparent.
static SDL_Rect image_ink(const Image *image) {
    SDL_Rect ink = {0};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (image->pixels[y * image->width + x].a > 0) {
                SDL_UnionRect(&ink, &(SDL_Rect){x, y, 1, 1}, &ink);
            }
        }
    }
    return ink;
}

static SDL_Rect atlas_reserve(Atlas *atlas, int width, int height) {
    if (atlas->free.x + width > PAGE_SIDE) {
        atlas->free = (SDL_Point){0, atlas->free.y + atlas->row_height + GLYPH_GAP};
        atlas->row_height = 0;
    }
    if (atlas->page == 0 || atlas->free.y + height > PAGE_SIDE) {
        atlas->page = image_bank_add(atlas->images, image_create(PAGE_SIDE, PAGE_SIDE));
        atlas->free = (SDL_Point){0, 0};
        atlas->row_height = 0;
    }
    const SDL_Rect place = {atlas->free.x, atlas->free.y, width, height};
    atlas->free.x += width + GLYPH_GAP;
    atlas->row_height = SDL_max(atlas->row_height, height);
    return place;
}

static void atlas_store(Atlas *atlas, const Image *drawn, SDL_Rect ink, Glyph *glyph) {
    glyph->source = atlas_reserve(atlas, ink.w, ink.h);
    glyph->page = atlas->page;
    Image *page = image_bank_edit(atlas->images, atlas->page);
    for (int y = 0; page && y < ink.h; y++) {
        memcpy(&page->pixels[(glyph->source.y + y) * PAGE_SIDE + glyph->source.x],
               &drawn->pixels[(ink.y + y) * drawn->width + ink.x], (size_t)ink.w * sizeof(Color));
    }
}

static Glyph atlas_draw(Atlas *atlas, TextStyle style, uint32_t character) {
    Glyph glyph = {0};
    int left = 0;
    int top = 0;
    TTF_Font *font = fonts_find(atlas->fonts, style.face, style.size, character);
    if (!font ||
        TTF_GlyphMetrics32(font, character, &left, NULL, NULL, &top, &glyph.advance) != 0) {
        return glyph;
    }
    const SDL_Color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    Image drawn = pixels_from_surface(TTF_RenderGlyph32_Blended(font, character, white));
    const SDL_Rect ink = image_ink(&drawn);
    if (ink.w > 0 && ink.w <= PAGE_SIDE && ink.h <= PAGE_SIDE) {
        // SDL_ttf draws a whole line, which it widens for a glyph that overhangs.
        glyph.shift.x = ink.x + SDL_min(left, 0);
        glyph.shift.y = ink.y - SDL_max(top, TTF_FontAscent(font));
        atlas_store(atlas, &drawn, ink, &glyph);
    }
    image_free(&drawn);
    return glyph;
}

Glyph atlas_glyph(Atlas *atlas, TextStyle style, uint32_t character) {
    style.size = SDL_clamp(style.size, 1, TEXT_SIZE_LIMIT);
    character = character < ' ' ? ' ' : character;
    const uint64_t key = ((uint64_t)style.size * FACE_COUNT + style.face) << 32 | character;
    Entry **bucket = &atlas->buckets[vg_hash_mix(0, key) % BUCKET_COUNT];
    for (const Entry *entry = *bucket; entry; entry = entry->next) {
        if (entry->key == key) {
            return entry->glyph;
        }
    }
    Entry *entry = VG_NEW(&atlas->arena, Entry, 1);
    *entry = (Entry){*bucket, key, atlas_draw(atlas, style, character)};
    *bucket = entry;
    return entry->glyph;
}

float atlas_text_width(Atlas *atlas, TextStyle style, const char *text) {
    float width = 0;
    while (*text) {
        width += (float)atlas_glyph(atlas, style, vg_text_next(&text)).advance;
    }
    return width;
}
