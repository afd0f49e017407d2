// The overlay's colours, text styles and icons.
#ifndef OVERLAY_THEME_H
#define OVERLAY_THEME_H

#include "engine/draw/ui.h"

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
    MARK_SIZE = 12,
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

typedef enum Mark {
    MARK_NONE,
    MARK_TICK,
    MARK_CROSS,
    MARK_BLOCK,
    MARK_OUTRANKED,
    MARK_LOCK,
    MARK_WAIT,
    MARK_DOT,
    MARK_DASH,
    MARK_WARNING,
    MARK_OPEN,
    MARK_FOLDED,
    MARK_PLAY,
    MARK_RING, // for an actor's feet, and far larger than the rest
    MARK_COUNT
} Mark;

// The ring's half-width as it is stored.
enum { MARK_RING_RADIUS = 44 };

// White images, to be tinted.
typedef struct Marks {
    ImageId images[MARK_COUNT];
} Marks;

Marks marks_create(Canvas *canvas);
void marks_free(Marks *marks, Canvas *canvas);
void marks_draw(const Marks *marks, Canvas *canvas, Mark mark, VgVec middle, float scale,
                Color color);

#endif
