#include "engine/draw/ui.h"

#include <string.h>

enum {
    CORNER_RADIUS = 4,
    CHIP_PADDING = 6,
    CHIP_HEIGHT = 16,
    BAR_WIDTH = 2,
    BAR_LEAST_HEIGHT = 10,
    ROWS_PER_NOTCH = 2,
    NOTCH_LIMIT = 1000,
};

static const char ELLIPSIS[] = "…";

static Image disc_draw(float radius) {
    Image disc = image_create(2 * (int)radius, 2 * (int)radius);
    for (int y = 0; y < disc.height; y++) {
        for (int x = 0; x < disc.width; x++) {
            const VgVec offset = {(float)x + 0.5F - radius, (float)y + 0.5F - radius};
            const float cover = radius + 0.5F - vg_vec_length(offset);
            disc.pixels[y * disc.width + x] = color_fade(RGB(0xFFFFFF), cover);
        }
    }
    return disc;
}

Ui ui_create(Canvas *canvas) {
    const float radius = ceilf(CORNER_RADIUS * canvas_density(canvas));
    return (Ui){
        .canvas = canvas,
        .disc = image_bank_add(canvas_images(canvas), disc_draw(radius)),
        .disc_radius = radius,
        .pointer = {-1, -1},
    };
}

void ui_free(Ui *ui) {
    image_bank_remove(canvas_images(ui->canvas), ui->disc);
    vg_arena_free(&ui->arena);
}

void ui_begin(Ui *ui) {
    vg_arena_reset(&ui->arena);
    ui->zones.items = NULL;
    ui->zones.count = 0;
}

const char *ui_format(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = vg_text_vformat(&ui->arena, format, arguments);
    va_end(arguments);
    return text;
}

static void box_corner(Ui *ui, VgVec at, VgVec quarter, Color color) {
    const float radius = ui->disc_radius;
    const float scale = CORNER_RADIUS / radius;
    const Rect source = {quarter.x * radius, quarter.y * radius, radius, radius};
    canvas_sprite(ui->canvas,
                  &(Sprite){ui->disc, source, .at = at, .scale = {scale, scale}, .tint = color});
}

void ui_box(Ui *ui, Rect rect, Color color) {
    const float radius = CORNER_RADIUS;
    const float left = roundf(rect.x);
    const float top = roundf(rect.y);
    const float right = roundf(rect.x + rect.width) - radius;
    const float bottom = roundf(rect.y + rect.height) - radius;
    const VgVec inner = {right - left - radius, bottom - top - radius};
    if (inner.x < 0 || inner.y < 0) {
        canvas_rect(ui->canvas, rect, color);
        return;
    }
    canvas_rect(ui->canvas, (Rect){left + radius, top, inner.x, radius}, color);
    canvas_rect(ui->canvas, (Rect){left, top + radius, inner.x + 2 * radius, inner.y}, color);
    canvas_rect(ui->canvas, (Rect){left + radius, bottom, inner.x, radius}, color);
    box_corner(ui, (VgVec){left, top}, (VgVec){0, 0}, color);
    box_corner(ui, (VgVec){right, top}, (VgVec){1, 0}, color);
    box_corner(ui, (VgVec){left, bottom}, (VgVec){0, 1}, color);
    box_corner(ui, (VgVec){right, bottom}, (VgVec){1, 1}, color);
}

void ui_framed_box(Ui *ui, Rect rect, Color fill, Color border) {
    ui_box(ui, rect, border);
    ui_box(ui, rect_inset(rect, 1), fill);
}

void ui_meter(Ui *ui, Rect rect, float part, Color fill, Color rest) {
    canvas_rect(ui->canvas, rect, rest);
    rect.width *= vg_clamp(part, 0, 1);
    canvas_rect(ui->canvas, rect, fill);
}

UiLine ui_line(Rect rect, float margin) {
    return (UiLine){rect.x + margin, rect.x + rect.width - margin,
                    floorf(rect.y + rect.height / 2)};
}

float ui_line_room(UiLine line) {
    return line.right - line.left;
}

UiLine ui_line_take(UiLine *line, float width) {
    const UiLine taken = {line->left, vg_min(line->left + width, line->right), line->y};
    line->left = taken.right;
    return taken;
}

float ui_width(Ui *ui, TextStyle style, const char *text) {
    return canvas_text_width(ui->canvas, style, text);
}

// How many bytes of whole characters fit.
static size_t text_fitting(Ui *ui, TextStyle style, const char *text, float width) {
    const char *end = text;
    while (*end) {
        const char *next = end;
        vg_text_next(&next);
        char character[sizeof(uint32_t) + 1] = {0};
        memcpy(character, end, (size_t)(next - end));
        width -= ui_width(ui, style, character);
        if (width < 0) {
            break;
        }
        end = next;
    }
    return (size_t)(end - text);
}

const char *ui_fit(Ui *ui, TextStyle style, const char *text, float width) {
    if (ui_width(ui, style, text) <= width) {
        return text;
    }
    const size_t length = text_fitting(ui, style, text, width - ui_width(ui, style, ELLIPSIS));
    return length > 0 ? ui_format(ui, "%.*s%s", (int)length, text, ELLIPSIS) : "";
}

const char *ui_wrap(Ui *ui, TextStyle style, const char **text, float width) {
    const char *start = *text;
    const char *end = start + text_fitting(ui, style, start, width);
    if (end == start && *end) {
        vg_text_next(&end);
    }
    const char *space = end;
    while (*end && space > start && *space != ' ') {
        space--;
    }
    end = space > start ? space : end;
    *text = end + strspn(end, " ");
    return vg_arena_slice(&ui->arena, start, (size_t)(end - start));
}

void ui_left(Ui *ui, UiLine *line, TextStyle style, const char *text) {
    text = ui_fit(ui, style, text, ui_line_room(*line));
    line->left += canvas_text(ui->canvas, (VgVec){line->left, line->y}, style, text);
}

void ui_right(Ui *ui, UiLine *line, TextStyle style, const char *text) {
    text = ui_fit(ui, style, text, ui_line_room(*line));
    line->right -= ui_width(ui, style, text);
    canvas_text(ui->canvas, (VgVec){line->right, line->y}, style, text);
}

float ui_chip_width(Ui *ui, TextStyle style, const char *text) {
    return ui_width(ui, style, text) + 2 * CHIP_PADDING;
}

Rect ui_chip(Ui *ui, UiLine *line, TextStyle style, Color fill, const char *text) {
    text = ui_fit(ui, style, text, ui_line_room(*line) - 2 * CHIP_PADDING);
    if (!*text) {
        return (Rect){line->left, line->y, 0, 0};
    }
    const Rect box = {line->left, line->y - CHIP_HEIGHT / 2.0F, ui_chip_width(ui, style, text),
                      CHIP_HEIGHT};
    ui_box(ui, box, fill);
    canvas_text(ui->canvas, (VgVec){box.x + CHIP_PADDING, line->y}, style, text);
    line->left += box.width;
    return box;
}

bool ui_zone(Ui *ui, Rect rect, int action, uint64_t value) {
    VG_PUSH(&ui->arena, ui->zones, (UiZone){rect, action, value, NULL});
    return rect_contains(rect, ui->pointer);
}

static const UiZone *zone_find(const Ui *ui, VgVec point, bool scrolls) {
    for (size_t i = ui->zones.count; i-- > 0;) {
        const UiZone *zone = &ui->zones.items[i];
        if ((zone->scroll != NULL) == scrolls && rect_contains(zone->rect, point)) {
            return zone;
        }
    }
    return NULL;
}

const UiZone *ui_zone_at(const Ui *ui, VgVec point) {
    return zone_find(ui, point, false);
}

void ui_scroll(Ui *ui, Rect area, UiScroll *scroll, size_t total, size_t shown, Color bar) {
    scroll->most = total > shown ? total - shown : 0;
    scroll->first = scroll->first < scroll->most ? scroll->first : scroll->most;
    if (scroll->most == 0) {
        return;
    }
    const float height = vg_max(area.height * (float)shown / (float)total, BAR_LEAST_HEIGHT);
    const float top = (area.height - height) * (float)scroll->first / (float)scroll->most;
    const float left = area.x + area.width - 2 * BAR_WIDTH;
    canvas_rect(ui->canvas, (Rect){left, area.y + top, BAR_WIDTH, height}, bar);
    VG_PUSH(&ui->arena, ui->zones, (UiZone){area, .scroll = scroll});
}

void ui_scroll_reveal(UiScroll *scroll, size_t row, size_t shown) {
    if (row < scroll->first) {
        scroll->first = row;
    } else if (row - scroll->first >= shown) {
        scroll->first = row + 1 - shown;
    }
}

bool ui_wheel(Ui *ui, VgVec point, float notches) {
    const UiZone *zone = zone_find(ui, point, true);
    if (!zone) {
        return false;
    }
    // A touchpad sends small parts of a notch, which add up.
    ui->wheel += vg_clamp(notches, -NOTCH_LIMIT, NOTCH_LIMIT) * ROWS_PER_NOTCH;
    const float rows = truncf(ui->wheel);
    ui->wheel -= rows;
    UiScroll *scroll = zone->scroll;
    scroll->first = (size_t)vg_clamp((float)scroll->first - rows, 0, (float)scroll->most);
    return true;
}
