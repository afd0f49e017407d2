#include "game/overlay/theme.h"

#define SVG(width, height, shapes)                                                                 \
    "<svg width='" #width "' height='" #height "'><g fill='none' stroke='#fff' "                   \
    "stroke-width='1.6' stroke-linecap='round' stroke-linejoin='round'>" shapes "</g></svg>"
#define ICON(shapes) SVG(12, 12, shapes)
#define STROKE(path) "<path d='" path "'/>"
#define SOLID(path) "<path fill='#fff' stroke='none' d='" path "'/>"

static const char *const SIGN_DRAWINGS[SIGN_COUNT] = {
    [SIGN_TICK] = ICON(STROKE("M1.5 6.5L4.5 9.5L10.5 2.5")),
    [SIGN_CROSS] = ICON(STROKE("M2.5 2.5L9.5 9.5M9.5 2.5L2.5 9.5")),
    [SIGN_BLOCK] = ICON("<circle cx='6' cy='6' r='4.5'/>" STROKE("M3 9L9 3")),
    [SIGN_OUTRANKED] = ICON(STROKE("M2 2L6 5.5L10 2M2 6.5L6 10L10 6.5")),
    [SIGN_LOCK] = ICON(SOLID("M2 5H10V11H2Z") STROKE("M3.8 5V3.8A2.2 2.2 0 0 1 8.2 3.8V5")),
    [SIGN_WAIT] = ICON(SOLID("M2 1H10V2.5L7 6L10 9.5V11H2V9.5L5 6L2 2.5Z")),
    [SIGN_DOT] = ICON("<circle cx='6' cy='6' r='2.4' fill='#fff'/>"),
    [SIGN_DASH] = ICON(STROKE("M3 6H9")),
    [SIGN_WARNING] = ICON(STROKE("M6 1.2L11 10.6H1ZM6 5V7.4")),
    [SIGN_OPEN] = ICON(SOLID("M2.5 3.5H9.5L6 9Z")),
    [SIGN_FOLDED] = ICON(SOLID("M3.5 2.5L9 6L3.5 9.5Z")),
    [SIGN_PLAY] = ICON(SOLID("M3 2L10.5 6L3 10Z")),
    [SIGN_SEQUENCE] = ICON(STROKE("M1.5 6H10.5M7 2.5L10.5 6L7 9.5")),
    [SIGN_SELECTOR] = ICON(STROKE("M3.5 3.8A2.5 2.4 0 1 1 6 6.2V7.6M6 10.4V10.5")),
    [SIGN_UTILITY] = ICON(SOLID("M1 7H3.6V11H1ZM4.7 1H7.3V11H4.7ZM8.4 4.5H11V11H8.4Z")),
    [SIGN_GATE] = ICON(STROKE("M6 1.8L10.2 6L6 10.2L1.8 6Z")),
    [SIGN_EXIT] = ICON(STROKE("M4.5 2H1.8V10H4.5M5 6H10.5M8.2 3.7L10.5 6L8.2 8.3")),
    [SIGN_RELOAD] = ICON(STROKE("M9.8 7.5A4 4 0 1 1 9.3 3.6M10 1.2V4.2H7")),
    [SIGN_BOOKMARK] = ICON(SOLID("M2.5 1H9.5V11L6 8L2.5 11Z")),
    [SIGN_STEP_BACK] = ICON(SOLID("M10 2L4 6L10 10ZM2 2H4V10H2Z")),
    // Open at the back, where the actor's legs would hide it.
    [SIGN_RING] = SVG(96, 40,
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

VerdictLook verdict_look(Verdict verdict) {
    const VerdictLook looks[VERDICT_COUNT] = {
        [VERDICT_STEP] = {.sign = SIGN_NONE, INK_DIM},
        [VERDICT_STARTED] = {.sign = SIGN_PLAY, INK_LINK},
        [VERDICT_TAKEN] = {.sign = SIGN_TICK, INK_TAKEN},
        [VERDICT_HANDLED] = {.sign = SIGN_DOT, INK_PLAYER},
        [VERDICT_BLOCKED] = {.sign = SIGN_BLOCK, INK_BLOCKED},
        [VERDICT_LOCKED] = {.sign = SIGN_LOCK, INK_BLOCKED},
        [VERDICT_OUTRANKED] = {.sign = SIGN_OUTRANKED, INK_OUTRANKED},
        [VERDICT_GUARD_FALSE] = {.sign = SIGN_CROSS, INK_FALSE},
        [VERDICT_DEFERRED] = {.sign = SIGN_WAIT, INK_LINK},
        [VERDICT_LAPSED] = {.sign = SIGN_WAIT, INK_DIM},
        [VERDICT_UNHANDLED] = {.sign = SIGN_DASH, INK_DIM},
        [VERDICT_SUCCEEDED] = {.sign = SIGN_TICK, INK_PLAYER},
        [VERDICT_FAILED] = {.sign = SIGN_CROSS, INK_LANTERN},
        [VERDICT_SCORED] = {.sign = SIGN_UTILITY, INK_LINK},
        [VERDICT_PASSED_OVER] = {.sign = SIGN_GATE, INK_FALSE},
        [VERDICT_RELOADED] = {.sign = SIGN_RELOAD, INK_LINK},
        [VERDICT_FAULT] = {.sign = SIGN_WARNING, INK_FALSE},
    };
    VerdictLook look = looks[verdict];
    look.word = verdict_word(verdict);
    return look;
}

Signs signs_create(Canvas *canvas) {
    Signs signs = {.density = canvas_density(canvas)};
    for (size_t sign = SIGN_NONE + 1; sign < SIGN_COUNT; sign++) {
        const Image image = canvas_rasterise(canvas, SIGN_DRAWINGS[sign], signs.density);
        signs.images[sign] = image_bank_add(canvas_images(canvas), image);
    }
    return signs;
}

void signs_free(Signs *signs, Canvas *canvas) {
    for (size_t sign = 0; sign < SIGN_COUNT; sign++) {
        image_bank_remove(canvas_images(canvas), signs->images[sign]);
    }
    *signs = (Signs){0};
}

void signs_draw(const Signs *signs, Canvas *canvas, Sign sign, VgVec middle, float scale,
                Color color) {
    const Image *image = image_bank_get(canvas_images(canvas), signs->images[sign]);
    if (!image) {
        return;
    }
    const Sprite sprite = {
        .image = signs->images[sign],
        .pivot = {(float)image->width / 2, (float)image->height / 2},
        .at = {roundf(middle.x), roundf(middle.y)},
        .scale = {scale / signs->density, scale / signs->density},
        .tint = color,
    };
    canvas_sprite(canvas, &sprite);
}
