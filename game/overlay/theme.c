#include "game/overlay/theme.h"

#define SVG(width, height, shapes)                                                                 \
    "<svg width='" #width "' height='" #height "'><g fill='none' stroke='#fff' "                   \
    "stroke-width='1.6' stroke-linecap='round' stroke-linejoin='round'>" shapes "</g></svg>"
#define ICON(shapes) SVG(12, 12, shapes)
#define STROKE(path) "<path d='" path "'/>"
#define SOLID(path) "<path fill='#fff' stroke='none' d='" path "'/>"

static const char *const mark_drawings[MARK_COUNT] = {
    [MARK_TICK] = ICON(STROKE("M1.5 6.5L4.5 9.5L10.5 2.5")),
    [MARK_CROSS] = ICON(STROKE("M2.5 2.5L9.5 9.5M9.5 2.5L2.5 9.5")),
    [MARK_BLOCK] = ICON("<circle cx='6' cy='6' r='4.5'/>" STROKE("M3 9L9 3")),
    [MARK_OUTRANKED] = ICON(STROKE("M2 2L6 5.5L10 2M2 6.5L6 10L10 6.5")),
    [MARK_LOCK] = ICON(SOLID("M2 5H10V11H2Z") STROKE("M3.8 5V3.8A2.2 2.2 0 0 1 8.2 3.8V5")),
    [MARK_WAIT] = ICON(SOLID("M2 1H10V2.5L7 6L10 9.5V11H2V9.5L5 6L2 2.5Z")),
    [MARK_DOT] = ICON("<circle cx='6' cy='6' r='2.4' fill='#fff'/>"),
    [MARK_DASH] = ICON(STROKE("M3 6H9")),
    [MARK_WARNING] = ICON(STROKE("M6 1.2L11 10.6H1ZM6 5V7.4")),
    [MARK_OPEN] = ICON(SOLID("M2.5 3.5H9.5L6 9Z")),
    [MARK_FOLDED] = ICON(SOLID("M3.5 2.5L9 6L3.5 9.5Z")),
    [MARK_PLAY] = ICON(SOLID("M3 2L10.5 6L3 10Z")),
    // Open at the back, where the actor's legs would hide it.
    [MARK_RING] = SVG(96, 40,
                      "<path stroke-width='2' stroke-dasharray='8 6' "
                      "d='M22 7.1A44 16 0 0 0 4 20A44 16 0 0 0 92 20A44 16 0 0 0 74 7.1'/>"),
};

Color ink_of_layer(size_t layer) {
    const Color inks[] = {INK_LANTERN, INK_PLAYER, INK_LINK, INK_BLOCKED, INK_TAKEN, INK_FALSE};
    return inks[layer % VG_COUNT(inks)];
}

Color ink_of_branch(size_t branch) {
    const Color inks[] = {INK_SOFT,  INK_OUTRANKED, RGB(0xF0806C), INK_LANTERN,
                          INK_TAKEN, INK_BLOCKED,   INK_FAINT};
    return inks[branch % VG_COUNT(inks)];
}

Marks marks_create(Canvas *canvas) {
    Marks marks = {0};
    for (size_t mark = MARK_NONE + 1; mark < MARK_COUNT; mark++) {
        const Image image = canvas_rasterise(canvas, mark_drawings[mark], 1);
        marks.images[mark] = image_bank_add(canvas_images(canvas), image);
    }
    return marks;
}

void marks_free(Marks *marks, Canvas *canvas) {
    for (size_t mark = 0; mark < MARK_COUNT; mark++) {
        image_bank_remove(canvas_images(canvas), marks->images[mark]);
    }
    *marks = (Marks){0};
}

void marks_draw(const Marks *marks, Canvas *canvas, Mark mark, VgVec middle, float scale,
                Color color) {
    const Image *image = image_bank_get(canvas_images(canvas), marks->images[mark]);
    if (!image) {
        return;
    }
    const Sprite sprite = {
        .image = marks->images[mark],
        .pivot = {(float)image->width / 2, (float)image->height / 2},
        .at = {roundf(middle.x), roundf(middle.y)},
        .scale = {scale, scale},
        .tint = color,
    };
    canvas_sprite(canvas, &sprite);
}
