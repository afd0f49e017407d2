#include "game/menu/toasts.h"

#include "game/menu/rows.h"
#include "game/view/colors.h"
#include "game/view/curves.h"

#include <string.h>

enum { TOAST_LINES = 5 };

static const float SECONDS[] = {[TOAST_NEWS] = 1.8F, [TOAST_WARNING] = 12};
static const float LINE_HEIGHT = 20;
static const float MOST_WIDTH = 520;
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

// Gives its height.
static float toast_draw(const Toast *toast, const Kit *kit, float top) {
    Line lines[TOAST_LINES];
    size_t count = 0;
    float width = 0;
    for (const char *rest = toast->text; *rest && count < TOAST_LINES; count++) {
        lines[count] = kit_line(kit, WORDS, &rest, MOST_WIDTH, count == TOAST_LINES - 1);
        width = vg_max(width, kit_text_width(kit, WORDS, lines[count].text));
    }
    // A warning comes as the game starts, and keeps clear of the logotype.
    const float left = toast->kind == TOAST_NEWS ? 16 : kit->size.x - width - 52;
    const Rect box = {left, top, width + 36, (float)count * LINE_HEIGHT + 14};
    const Color accent = toast->kind == TOAST_NEWS ? RGB(0x5ee6d0) : COLOR_LANTERN;
    kit_rect(kit, box, MENU_PANEL);
    kit_border(kit, box, 1, accent);
    kit_rect(kit, (Rect){box.x, box.y, 5, box.height}, accent);
    for (size_t i = 0; i < count; i++) {
        kit_text(kit, (VgVec){box.x + 20, top + 17 + (float)i * LINE_HEIGHT}, WORDS, lines[i].text);
    }
    return box.height;
}

void toasts_draw(const Toasts *toasts, Kit kit) {
    float top = 82;
    for (size_t i = 0; i < toasts->count; i++) {
        kit.opacity = ramp(toasts->items[i].seconds_left, 0, 0.3F);
        top += toast_draw(&toasts->items[i], &kit, top) + 8;
    }
}
