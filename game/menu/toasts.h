// Short messages that show over everything, and go by themselves.
#ifndef MENU_TOASTS_H
#define MENU_TOASTS_H

#include "engine/base/text.h"
#include "game/view/hud_kit.h"

enum { TOAST_LIMIT = 4, TOAST_SIZE = 1024 };

// A warning stays long enough to be read twice.
typedef enum ToastKind { TOAST_NEWS, TOAST_WARNING } ToastKind;

typedef struct Toast {
    ToastKind kind;
    char text[TOAST_SIZE];
    float seconds_left;
} Toast;

// A zeroed one shows nothing.
typedef struct Toasts {
    Toast items[TOAST_LIMIT]; // oldest first
    size_t count;
} Toasts;

// The same words again only stay longer. With too many, the oldest goes.
void toasts_show(Toasts *toasts, ToastKind kind, const char *format, ...) VG_PRINTF(3, 4);

void toasts_advance(Toasts *toasts, float seconds);
void toasts_draw(const Toasts *toasts, Kit kit);

// For a kit that is only a part of the screen, with no HUD: they stand on its bottom edge.
void toasts_draw_low(const Toasts *toasts, Kit kit);

#endif
