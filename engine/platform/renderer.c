#include "engine/platform/renderer.h"

#include "engine/base/text.h"
#include "engine/platform/pixels.h"

// The middle of a capital letter is about this part of the text's size above the baseline.
static const float BASELINE_DROP = 0.36F;

// Far off any screen, yet safe to turn into an int.
static const float COORDINATE_LIMIT = 1e6F;

static const SDL_BlendMode BLEND_MODES[] = {
    [BLEND_ALPHA] = SDL_BLENDMODE_BLEND,
    [BLEND_ADD] = SDL_BLENDMODE_ADD,
    [BLEND_MULTIPLY] = SDL_BLENDMODE_MOD,
    [BLEND_NONE] = SDL_BLENDMODE_NONE,
};

typedef struct Upload {
    SDL_Texture *texture;
    uint64_t revision; // of the image in it
    int width;
    int height;
} Upload;

struct Renderer {
    VgArena arena;
    SDL_Renderer *target;
    const ImageBank *images;
    Atlas *atlas;
    VG_LIST(Upload) uploads; // by image id
    bool hidden;             // the clip is empty, which SDL would take for no clip
};

Renderer *renderer_create(SDL_Renderer *target, const ImageBank *images, Atlas *atlas) {
    VgArena arena = {0};
    Renderer *renderer = VG_NEW(&arena, Renderer, 1);
    *renderer = (Renderer){.arena = arena, .target = target, .images = images, .atlas = atlas};
    return renderer;
}

static void upload_drop(Upload *upload) {
    if (upload->texture) {
        SDL_DestroyTexture(upload->texture);
    }
    *upload = (Upload){0};
}

void renderer_free(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    for (size_t id = 0; id < renderer->uploads.count; id++) {
        upload_drop(&renderer->uploads.items[id]);
    }
    vg_arena_free(&renderer->arena);
}

static void upload_refresh(Upload *upload, SDL_Renderer *target, const Image *image) {
    if (upload->width != image->width || upload->height != image->height) {
        upload_drop(upload);
        // The software renderer has its fast paths for this order of channels alone.
        upload->texture =
            SDL_CreateTexture(target, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                              image->width, image->height);
        upload->width = image->width;
        upload->height = image->height;
        SDL_SetTextureScaleMode(upload->texture, SDL_ScaleModeLinear);
    }
    SDL_Surface *surface = NULL;
    if (SDL_LockTextureToSurface(upload->texture, NULL, &surface) == 0) {
        SDL_ConvertPixels(image->width, image->height, SDL_PIXELFORMAT_RGBA32, image->pixels,
                          pixels_pitch(image), SDL_PIXELFORMAT_ARGB8888, surface->pixels,
                          surface->pitch);
        SDL_UnlockTexture(upload->texture);
    }
}

// The image's texture, up to date and set to draw in this tint and blend. NULL if there is none.
static const Upload *renderer_prepare(Renderer *renderer, ImageId id, Color tint, Blend blend) {
    const uint64_t revision = image_bank_revision(renderer->images, id);
    if (revision == 0) {
        return NULL;
    }
    while (renderer->uploads.count <= id) {
        VG_PUSH(&renderer->arena, renderer->uploads, (Upload){0});
    }
    Upload *upload = &renderer->uploads.items[id];
    if (upload->revision != revision) {
        upload_refresh(upload, renderer->target, image_bank_get(renderer->images, id));
        upload->revision = revision;
    }
    SDL_SetTextureColorMod(upload->texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(upload->texture, tint.a);
    SDL_SetTextureBlendMode(upload->texture, BLEND_MODES[blend]);
    return upload->texture ? upload : NULL;
}

static void renderer_drop_removed(Renderer *renderer) {
    for (ImageId id = 0; id < renderer->uploads.count; id++) {
        if (image_bank_revision(renderer->images, id) == 0) {
            upload_drop(&renderer->uploads.items[id]);
        }
    }
}

static int pixel_round(float coordinate) {
    return (int)floorf(vg_clamp(coordinate, -COORDINATE_LIMIT, COORDINATE_LIMIT) + 0.5F);
}

// Rounds the edges and not the size, so that rectangles that touch still do.
static SDL_Rect rect_round(Rect rect) {
    const int x = pixel_round(rect.x);
    const int y = pixel_round(rect.y);
    return (SDL_Rect){x, y, pixel_round(rect.x + rect.width) - x,
                      pixel_round(rect.y + rect.height) - y};
}

static void renderer_clip(Renderer *renderer, Rect clip) {
    const SDL_Rect rounded = rect_round(clip);
    renderer->hidden = SDL_RectEmpty(&rounded);
    SDL_RenderSetClipRect(renderer->target, &rounded);
}

static void renderer_rect(Renderer *renderer, const DrawRect *command) {
    const SDL_Rect rounded = rect_round(command->rect);
    const Color color = command->color;
    if (SDL_RectEmpty(&rounded)) {
        return;
    }
    SDL_SetRenderDrawBlendMode(renderer->target,
                               color.a == UINT8_MAX ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer->target, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(renderer->target, &rounded);
}

static void renderer_sprite(Renderer *renderer, const Sprite *sprite) {
    const Upload *upload = renderer_prepare(renderer, sprite->image, sprite->tint, sprite->blend);
    if (!upload) {
        return;
    }
    const SDL_Rect source = sprite->source.width > 0
                                ? rect_round(sprite->source)
                                : (SDL_Rect){0, 0, upload->width, upload->height};
    const VgVec scale = {fabsf(sprite->scale.x), fabsf(sprite->scale.y)};
    const VgVec size = {(float)source.w * scale.x, (float)source.h * scale.y};
    if (!(size.x >= 1 && size.y >= 1)) {
        return;
    }
    // SDL mirrors within the rectangle, so the pivot is mirrored to match.
    SDL_FPoint pivot = {sprite->pivot.x * scale.x, sprite->pivot.y * scale.y};
    unsigned flip = SDL_FLIP_NONE;
    if (sprite->scale.x < 0) {
        pivot.x = size.x - pivot.x;
        flip |= SDL_FLIP_HORIZONTAL;
    }
    if (sprite->scale.y < 0) {
        pivot.y = size.y - pivot.y;
        flip |= SDL_FLIP_VERTICAL;
    }
    const SDL_FRect place = {sprite->at.x - pivot.x, sprite->at.y - pivot.y, size.x, size.y};
    SDL_RenderCopyExF(renderer->target, upload->texture, &source, &place, sprite->degrees, &pivot,
                      (SDL_RendererFlip)flip);
}

static void renderer_text(Renderer *renderer, const DrawText *command) {
    const TextStyle style = command->style;
    SDL_Point pen = {pixel_round(command->at.x),
                     pixel_round(command->at.y + (float)style.size * BASELINE_DROP)};
    ImageId page = 0;
    const Upload *upload = NULL;
    for (const char *cursor = command->text; *cursor;) {
        const Glyph glyph = atlas_glyph(renderer->atlas, style, vg_text_next(&cursor));
        if (glyph.page != 0 && glyph.page != page) {
            page = glyph.page;
            upload = renderer_prepare(renderer, page, style.color, BLEND_ALPHA);
        }
        if (glyph.page != 0 && upload) {
            const SDL_Rect place = {pen.x + glyph.shift.x, pen.y + glyph.shift.y, glyph.source.w,
                                    glyph.source.h};
            SDL_RenderCopy(renderer->target, upload->texture, &glyph.source, &place);
        }
        pen.x += glyph.advance;
    }
}

static void renderer_command(Renderer *renderer, const DrawCommand *command) {
    switch (command->kind) {
    case DRAW_CLIP:
        renderer_clip(renderer, command->clip);
        break;
    case DRAW_RECT:
        renderer_rect(renderer, &command->rect);
        break;
    case DRAW_SPRITE:
        renderer_sprite(renderer, &command->sprite);
        break;
    case DRAW_TEXT:
        renderer_text(renderer, &command->text);
        break;
    }
}

void renderer_run(Renderer *renderer, DrawList list) {
    renderer_drop_removed(renderer);
    renderer->hidden = false;
    SDL_RenderSetClipRect(renderer->target, NULL);
    SDL_SetRenderDrawColor(renderer->target, 0, 0, 0, UINT8_MAX);
    SDL_RenderClear(renderer->target);
    for (size_t i = 0; i < list.count; i++) {
        if (!renderer->hidden || list.commands[i].kind == DRAW_CLIP) {
            renderer_command(renderer, &list.commands[i]);
        }
    }
    SDL_RenderFlush(renderer->target);
}
