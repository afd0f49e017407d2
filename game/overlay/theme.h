// The overlay's colours, text styles and icons.
#ifndef OVERLAY_THEME_H
#define OVERLAY_THEME_H

#include "engine/draw/ui.h"
#include "game/why/verdict.h"

#define INK_VOID RGB(0x100E1A)
#define INK_PANEL RGB(0x171526)
#define INK_RAISED RGB(0x1F1C33)
#define INK_RULE RGB(0x2E2A48)
#define INK_KEY RGB(0x38334F)
#define INK_GUIDE RGB(0x4A4568)
#define INK_FAINT RGB(0x7B7699)
#define INK_DIM RGB(0x9C97B8)
#define INK_SOFT RGB(0xBDB8D4)
#define INK_PAPER RGB(0xF2E9D8)
#define INK_LANTERN RGB(0xFFB454)
#define INK_PLAYER RGB(0x5EE6D0)
#define INK_LINK RGB(0x7FB2FF)
#define INK_HEALTH RGB(0xD9714E)
#define INK_TAKEN RGB(0x7FE08C)
#define INK_BLOCKED RGB(0xC09CFF)
#define INK_OUTRANKED RGB(0xFFD35C)
#define INK_FALSE RGB(0xFF7D90)

enum {
    ROW_HEIGHT = 17,
    TEXT_SIZE = 12,
    SMALL_TEXT_SIZE = 10,
    SIGN_SIZE = 12,
    MARGIN = 12, // inside a panel
    GAP = 6,     // between the things on a line
};

static inline TextStyle style_plain(Color color) {
    return (TextStyle){FACE_SANS, TEXT_SIZE, color};
}

static inline TextStyle style_bold(Color color) {
    return (TextStyle){FACE_SANS_BOLD, TEXT_SIZE, color};
}

static inline TextStyle style_small(Color color) {
    return (TextStyle){FACE_SANS_BOLD, SMALL_TEXT_SIZE, color};
}

static inline TextStyle style_code(Color color) {
    return (TextStyle){FACE_MONO, TEXT_SIZE, color};
}

static inline TextStyle style_bold_code(Color color) {
    return (TextStyle){FACE_MONO_BOLD, TEXT_SIZE, color};
}

// The panel's colour with a `part` of another in it. It is opaque, which is quicker to draw.
static inline Color ink_wash(Color color, float part) {
    return color_mix(INK_PANEL, color, part);
}

Color ink_of_layer(size_t layer);

// Tells neighbouring branches of one tree apart.
Color ink_of_branch(size_t branch);

typedef enum Sign {
    SIGN_NONE,
    SIGN_TICK,
    SIGN_CROSS,
    SIGN_BLOCK,
    SIGN_OUTRANKED,
    SIGN_LOCK,
    SIGN_WAIT,
    SIGN_DOT,
    SIGN_DASH,
    SIGN_WARNING,
    SIGN_OPEN,
    SIGN_FOLDED,
    SIGN_PLAY,
    SIGN_SEQUENCE,
    SIGN_SELECTOR,
    SIGN_UTILITY,
    SIGN_GATE,
    SIGN_EXIT,
    SIGN_RELOAD,
    SIGN_BOOKMARK,
    SIGN_STEP_BACK,
    SIGN_RING, // for an actor's feet, and far larger than the rest
    SIGN_COUNT
} Sign;

typedef struct VerdictLook {
    const char *word;
    Sign sign;
    Color color;
} VerdictLook;

VerdictLook verdict_look(Verdict verdict);

// The ring's half-width as it is stored.
enum { SIGN_RING_RADIUS = 44 };

// White images, to be tinted.
typedef struct Signs {
    ImageId images[SIGN_COUNT];
    float density; // that they were made for
} Signs;

Signs signs_create(Canvas *canvas);
void signs_free(Signs *signs, Canvas *canvas);
void signs_draw(const Signs *signs, Canvas *canvas, Sign sign, VgVec middle, float scale,
                Color color);

#endif
