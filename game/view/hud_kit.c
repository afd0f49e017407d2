#include "game/view/hud_kit.h"

#include "engine/base/text.h"

#include <string.h>

static const VgVec DESIGN_SIZE = {1280, 720};

// The scale moves in steps, so that resizing a window seldom draws the pieces anew.
static const float SCALE_STEP = 0.125F;

static const char ELLIPSIS[] = "…";

void kit_free(Kit *kit) {
    for (size_t i = 0; i < HUD_PIECE_COUNT; i++) {
        image_bank_remove(canvas_images(kit->canvas), kit->pieces[i]);
    }
}

void kit_fit(Kit *kit, Rect screen) {
    const float room = vg_min(screen.width / DESIGN_SIZE.x, screen.height / DESIGN_SIZE.y);
    const float scale = vg_clamp(roundf(room / SCALE_STEP) * SCALE_STEP, 0.75F, 4);
    if (scale != kit->scale) {
        kit_free(kit);
        for (size_t i = 0; i < HUD_PIECE_COUNT; i++) {
            const char *svg = kit->art->drawings[kit->art->hud[i]].svg;
            kit->pieces[i] = image_bank_add(canvas_images(kit->canvas),
                                            canvas_rasterise(kit->canvas, svg, scale));
        }
    }
    kit->corner = (VgVec){screen.x, screen.y};
    kit->size = (VgVec){screen.width / scale, screen.height / scale};
    kit->scale = scale;
    kit->opacity = 1;
}

static VgVec kit_pixel(const Kit *kit, VgVec at) {
    return vg_vec_along(kit->corner, at, kit->scale);
}

static Sprite piece_sprite(const Kit *kit, HudPiece piece, VgVec at, float size) {
    const VgVec pivot = kit->art->drawings[kit->art->hud[piece]].pivot;
    const VgVec corner = kit_pixel(kit, vg_vec_along(at, pivot, -size));
    return (Sprite){.image = kit->pieces[piece],
                    .at = {roundf(corner.x), roundf(corner.y)},
                    .scale = {size, size},
                    .tint = color_fade(RGB(0xffffff), kit->opacity)};
}

void kit_piece(const Kit *kit, HudPiece piece, VgVec at, float size) {
    const Sprite sprite = piece_sprite(kit, piece, at, size);
    canvas_sprite(kit->canvas, &sprite);
}

void kit_strip(const Kit *kit, HudPiece piece, VgVec left, float width) {
    const Image *image = image_bank_get(canvas_images(kit->canvas), kit->pieces[piece]);
    if (!image) {
        return;
    }
    const float end = floorf((float)image->width / 3);
    const float middle = (float)image->width - 2 * end;
    const float sources[] = {end, middle, end};
    const float widths[] = {end, vg_max(roundf(width * kit->scale) - 2 * end, 0), end};
    Sprite sprite = piece_sprite(kit, piece, left, 1);
    sprite.source.height = (float)image->height;
    for (size_t i = 0; i < VG_COUNT(sources); i++) {
        sprite.source.width = sources[i];
        // A renderer rounds a width down.
        sprite.scale.x = (widths[i] + 0.01F) / sources[i];
        canvas_sprite(kit->canvas, &sprite);
        sprite.source.x += sources[i];
        sprite.at.x += widths[i];
    }
}

static TextStyle style_scaled(const Kit *kit, TextStyle style) {
    return (TextStyle){style.face, (int)lroundf((float)style.size * kit->scale),
                       color_fade(style.color, kit->opacity)};
}

float kit_text_width(const Kit *kit, TextStyle style, const char *text) {
    return canvas_text_width(kit->canvas, style_scaled(kit, style), text) / kit->scale;
}

float kit_text(const Kit *kit, VgVec left, TextStyle style, const char *text) {
    return canvas_text(kit->canvas, kit_pixel(kit, left), style_scaled(kit, style), text) /
           kit->scale;
}

void kit_text_centred(const Kit *kit, VgVec middle, TextStyle style, const char *text) {
    kit_text(kit, (VgVec){middle.x - kit_text_width(kit, style, text) / 2, middle.y}, style, text);
}

// Chinese may break before any character but its punctuation.
static bool breaks_between(uint32_t before, uint32_t after) {
    enum { FIRST_IDEOGRAPH = 0x3040, FIRST_FULL_WIDTH = 0xFF00 };
    return before == ' ' || (after >= FIRST_IDEOGRAPH && after < FIRST_FULL_WIDTH);
}

Line kit_line(const Kit *kit, TextStyle style, const char **cursor, float width, bool last) {
    const char *start = *cursor;
    const float room = width - (last ? kit_text_width(kit, style, ELLIPSIS) : 0);
    Line line = {{0}};
    size_t fits = 0;
    size_t fits_whole = 0;
    float used = 0;
    uint32_t before = 0;
    while (start[fits] && start[fits] != '\n') {
        const char *next = start + fits;
        const uint32_t character = vg_text_next(&next);
        const size_t end = (size_t)(next - start);
        fits_whole = breaks_between(before, character) ? fits : fits_whole;
        if (end + sizeof ELLIPSIS <= LINE_SIZE) {
            memcpy(line.text + fits, start + fits, end - fits);
            used += kit_text_width(kit, style, line.text + fits);
        }
        if (end + sizeof ELLIPSIS > LINE_SIZE || used > room) {
            fits = fits_whole > 0 && !last ? fits_whole : fits;
            break;
        }
        fits = end;
        before = character;
    }
    line.text[fits] = '\0';
    *cursor = start + fits + strspn(start + fits, " \n");
    if (last && **cursor) {
        vg_text_append(line.text, LINE_SIZE, "%s", ELLIPSIS);
    }
    return line;
}
