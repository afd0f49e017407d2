#include "game/view/hud_kit.h"

#include "engine/base/text.h"
#include "game/view/colors.h"

#include <string.h>

static const VgVec DESIGN_SIZE = {1280, 720};

// The scale moves in steps, so that resizing a window seldom draws the pieces anew.
static const float SCALE_STEP = 0.125F;

static const char ELLIPSIS[] = "…";

static const float KEY_LEAST_WIDTH = 22;
static const float KEY_GAP = 4;
static const float HINT_GAP = 18;
static const TextStyle KEY_TEXT = {FACE_SANS_BOLD, 11, RGB_INIT(0xf2e9d8)};
static const TextStyle HINT_TEXT = {FACE_SANS, 12, RGB_INIT(0xb4aed0)};

void kit_images_free(KitImages *images, Canvas *canvas) {
    for (size_t i = 0; i < HUD_PIECE_COUNT; i++) {
        image_bank_remove(canvas_images(canvas), images->pieces[i]);
    }
    *images = (KitImages){0};
}

Kit kit_fit(Canvas *canvas, const Art *art, KitImages *images, Rect screen) {
    const float room = vg_min(screen.width / DESIGN_SIZE.x, screen.height / DESIGN_SIZE.y);
    const float scale = vg_clamp(roundf(room / SCALE_STEP) * SCALE_STEP, 0.75F, 4);
    if (images->scale != scale * canvas_density(canvas)) {
        kit_images_free(images, canvas);
        images->scale = scale * canvas_density(canvas);
    }
    return (Kit){.canvas = canvas,
                 .art = art,
                 .images = images,
                 .corner = {screen.x, screen.y},
                 .size = {screen.width / scale, screen.height / scale},
                 .scale = scale,
                 .opacity = 1};
}

static VgVec kit_point(const Kit *kit, VgVec at) {
    return vg_vec_along(kit->corner, at, kit->scale);
}

VgVec kit_locate(const Kit *kit, VgVec point) {
    return vg_vec_scale(vg_vec_sub(point, kit->corner), 1 / kit->scale);
}

void kit_rect(const Kit *kit, Rect rect, Color color) {
    const VgVec corner = kit_point(kit, (VgVec){rect.x, rect.y});
    canvas_rect(kit->canvas,
                (Rect){corner.x, corner.y, rect.width * kit->scale, rect.height * kit->scale},
                color_fade(color, kit->opacity));
}

void kit_border(const Kit *kit, Rect rect, float width, Color color) {
    // Whole pixels, so that the four sides match.
    width = vg_max(roundf(width * kit->images->scale), 1) / kit->images->scale;
    kit_rect(kit, (Rect){rect.x, rect.y, rect.width, width}, color);
    kit_rect(kit, (Rect){rect.x, rect.y + rect.height - width, rect.width, width}, color);
    kit_rect(kit, (Rect){rect.x, rect.y, width, rect.height}, color);
    kit_rect(kit, (Rect){rect.x + rect.width - width, rect.y, width, rect.height}, color);
}

void kit_dusk(const Kit *kit, float depth) {
    kit_rect(kit, (Rect){0, 0, kit->size.x, kit->size.y}, color_fade(COLOR_VOID, depth));
}

static const Drawing *piece_drawing(const Kit *kit, HudPiece piece) {
    return &kit->art->drawings[kit->art->hud[piece]];
}

// On whole pixels, where it is sharpest.
static Sprite piece_sprite(const Kit *kit, HudPiece piece, VgVec at, float size) {
    const Drawing *drawing = piece_drawing(kit, piece);
    ImageId *image = &kit->images->pieces[piece];
    if (*image == 0) {
        *image = image_bank_add(canvas_images(kit->canvas),
                                canvas_rasterise(kit->canvas, drawing->svg, kit->images->scale));
    }
    const float density = canvas_density(kit->canvas);
    const VgVec pixel =
        vg_vec_scale(kit_point(kit, vg_vec_along(at, drawing->pivot, -size)), density);
    return (Sprite){.image = *image,
                    .at = {roundf(pixel.x) / density, roundf(pixel.y) / density},
                    .scale = {size / density, size / density},
                    .tint = color_fade(COLOR_WHITE, kit->opacity)};
}

void kit_piece(const Kit *kit, HudPiece piece, VgVec at, float size) {
    const Sprite sprite = piece_sprite(kit, piece, at, size);
    canvas_sprite(kit->canvas, &sprite);
}

void kit_piece_turned(const Kit *kit, HudPiece piece, VgVec at, float degrees) {
    Sprite sprite = piece_sprite(kit, piece, at, 1);
    sprite.pivot = vg_vec_scale(piece_drawing(kit, piece)->pivot, kit->images->scale);
    sprite.at = kit_point(kit, at);
    sprite.degrees = degrees;
    canvas_sprite(kit->canvas, &sprite);
}

void kit_strip(const Kit *kit, HudPiece piece, VgVec left, float width) {
    Sprite sprite = piece_sprite(kit, piece, left, 1);
    const Image *image = image_bank_get(canvas_images(kit->canvas), sprite.image);
    if (!image) {
        return;
    }
    const float density = canvas_density(kit->canvas);
    const float end = floorf((float)image->width / 3);
    const float middle = (float)image->width - 2 * end;
    const float sources[] = {end, middle, end};
    const float widths[] = {end, vg_max(roundf(width * kit->images->scale) - 2 * end, 0), end};
    sprite.source.height = (float)image->height;
    // A renderer rounds a place and a width down.
    sprite.at.x += 0.01F;
    for (size_t i = 0; i < VG_COUNT(sources); i++) {
        sprite.source.width = sources[i];
        sprite.scale.x = (widths[i] + 0.01F) / sources[i] / density;
        canvas_sprite(kit->canvas, &sprite);
        sprite.source.x += sources[i];
        sprite.at.x += widths[i] / density;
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
    return canvas_text(kit->canvas, kit_point(kit, left), style_scaled(kit, style), text) /
           kit->scale;
}

void kit_text_centred(const Kit *kit, VgVec middle, TextStyle style, const char *text) {
    kit_text(kit, (VgVec){middle.x - kit_text_width(kit, style, text) / 2, middle.y}, style, text);
}

float kit_key_width(const Kit *kit, const char *key) {
    return vg_max(kit_text_width(kit, KEY_TEXT, key) + 12, KEY_LEAST_WIDTH);
}

void kit_key(const Kit *kit, VgVec left, const char *key) {
    const float width = kit_key_width(kit, key);
    kit_strip(kit, HUD_KEY, left, width);
    kit_text_centred(kit, (VgVec){left.x + width / 2, left.y - 1}, KEY_TEXT, key);
}

// With the gap after it.
static float key_room(const Kit *kit, const char *key) {
    return key && *key ? kit_key_width(kit, key) + KEY_GAP : 0;
}

float kit_hint_width(const Kit *kit, const Hint *hint) {
    return key_room(kit, hint->keys[0]) + key_room(kit, hint->keys[1]) + 2 +
           kit_text_width(kit, HINT_TEXT, hint->meaning);
}

void kit_hint(const Kit *kit, VgVec left, const Hint *hint) {
    for (size_t i = 0; i < VG_COUNT(hint->keys); i++) {
        const float room = key_room(kit, hint->keys[i]);
        if (room > 0) {
            kit_key(kit, left, hint->keys[i]);
        }
        left.x += room;
    }
    kit_text(kit, (VgVec){left.x + 2, left.y}, HINT_TEXT, hint->meaning);
}

void kit_hints(const Kit *kit, VgVec middle, const Hint *hints, size_t count) {
    size_t shown = 0;
    float width = HINT_GAP;
    while (shown < count && width + kit_hint_width(kit, &hints[shown]) + HINT_GAP <= kit->size.x) {
        width += kit_hint_width(kit, &hints[shown++]) + HINT_GAP;
    }
    if (shown == 0) {
        return;
    }
    VgVec left = {middle.x - width / 2, middle.y};
    kit_strip(kit, HUD_PANEL, left, width);
    left.x += HINT_GAP;
    for (size_t i = 0; i < shown; i++) {
        kit_hint(kit, left, &hints[i]);
        left.x += kit_hint_width(kit, &hints[i]) + HINT_GAP;
    }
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

void kit_text_cut(const Kit *kit, VgVec left, TextStyle style, const char *text, float width) {
    kit_text(kit, left, style, kit_line(kit, style, &text, width, true).text);
}
