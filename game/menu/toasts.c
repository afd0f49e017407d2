#include "game/menu/toasts.h"

#include "game/menu/rows.h"
#include "game/view/colors.h"
#include "game/view/curves.h"

#include <string.h>

enum { TOAST_LINES = 5 };

static const float SECONDS[] = {[TOAST_NEWS] = 1.8F, [TOAST_WARNING] = 12};
static const float LINE_HEIGHT = 20;
static const float MOST_WIDTH = 520;
static const float PADDING = 36; // at both ends of the text together
static const float SPACING = 8;
static const TextStyle WORDS = {FACE_SANS, 14, RGB_INIT(0xf2e9d8)};

static void toast_remove(Toasts *toasts, size_t index) {
    toasts->count--;
    memmove(&toasts->items[index], &toasts->items[index + 1],
            (toasts->count - index) * sizeof(Toast));
}

void toasts_show(Toasts *toasts, ToastKind kind, const char *format, ...) {
    VgArena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    Toast toast = {kind, .seconds_left = SECONDS[kind]};
    vg_text_append(toast.text, TOAST_SIZE, "%s", vg_text_vformat(&arena, format, arguments));
    va_end(arguments);
    vg_arena_free(&arena);
    for (size_t i = 0; i < toasts->count; i++) {
        if (strcmp(toasts->items[i].text, toast.text) == 0) {
            toasts->items[i] = toast;
            return;
        }
    }
    if (toasts->count == TOAST_LIMIT) {
        toast_remove(toasts, 0);
    }
    toasts->items[toasts->count++] = toast;
}

void toasts_advance(Toasts *toasts, float seconds) {
    for (size_t i = toasts->count; i-- > 0;) {
        toasts->items[i].seconds_left -= seconds;
        if (toasts->items[i].seconds_left <= 0) {
            toast_remove(toasts, i);
        }
    }
}

// A toast in lines. The box is yet to be placed.
typedef struct Slip {
    Line lines[TOAST_LINES];
    size_t count;
    Rect box;
} Slip;

static Slip slip_make(const Toast *toast, const Kit *kit) {
    const float most = vg_min(MOST_WIDTH, kit->size.x - PADDING - 2 * SPACING);
    Slip slip = {0};
    float width = 0;
    for (const char *rest = toast->text; *rest && slip.count < TOAST_LINES; slip.count++) {
        slip.lines[slip.count] = kit_line(kit, WORDS, &rest, most, slip.count == TOAST_LINES - 1);
        width = vg_max(width, kit_text_width(kit, WORDS, slip.lines[slip.count].text));
    }
    slip.box = (Rect){0, 0, width + PADDING, (float)slip.count * LINE_HEIGHT + 14};
    return slip;
}

static void slip_draw(const Slip *slip, const Toast *toast, Kit kit) {
    const Rect box = slip->box;
    const Color accent = toast->kind == TOAST_NEWS ? RGB(0x5ee6d0) : COLOR_LANTERN;
    kit.opacity = ramp(toast->seconds_left, 0, 0.3F);
    kit_rect(&kit, box, MENU_PANEL);
    kit_border(&kit, box, 1, accent);
    kit_rect(&kit, (Rect){box.x, box.y, 5, box.height}, accent);
    for (size_t i = 0; i < slip->count; i++) {
        const VgVec at = {box.x + 20, box.y + 17 + (float)i * LINE_HEIGHT};
        kit_text(&kit, at, WORDS, slip->lines[i].text);
    }
}

void toasts_draw(const Toasts *toasts, Kit kit) {
    float top = 82;
    for (size_t i = 0; i < toasts->count; i++) {
        const Toast *toast = &toasts->items[i];
        Slip slip = slip_make(toast, &kit);
        // A warning comes as the game starts, and keeps clear of the logotype.
        slip.box.x = toast->kind == TOAST_NEWS ? 16 : kit.size.x - slip.box.width - 16;
        slip.box.y = top;
        slip_draw(&slip, toast, kit);
        top += slip.box.height + SPACING;
    }
}

void toasts_draw_low(const Toasts *toasts, Kit kit) {
    float bottom = kit.size.y;
    for (size_t i = toasts->count; i-- > 0;) {
        Slip slip = slip_make(&toasts->items[i], &kit);
        bottom -= slip.box.height + SPACING;
        if (bottom >= 0) {
            slip.box.x = SPACING;
            slip.box.y = bottom;
            slip_draw(&slip, &toasts->items[i], kit);
        }
    }
}
