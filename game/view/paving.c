#include "game/view/paving.h"

#include "game/view/colors.h"
#include "game/view/curves.h"
#include "game/view/masonry.h"

enum { SEED_ROWS = 11, SEED_BOARDS = 13, SEED_SLABS, SEED_SAND, SEED_DUNES };

// Paving has no ends of its own: the walls cover it.
static const float ENDLESS = 1e6F;

// The numbers of the cells of a pattern that may reach into the picture.
typedef struct Cells {
    int left, top, right, bottom;
} Cells;

static Cells cells_seen(const Raster *raster, VgVec size) {
    const Rect seen = raster_bounds(raster);
    return (Cells){(int)floorf(seen.x / size.x) - 1, (int)floorf(seen.y / size.y) - 1,
                   (int)floorf((seen.x + seen.width) / size.x) + 1,
                   (int)floorf((seen.y + seen.height) / size.y) + 1};
}

static Color color_shade(Color color, float shade) {
    return shade < 0 ? color_mix(color, COLOR_VOID, -shade)
                     : color_mix(color, COLOR_PAPER, shade / 2);
}

static float row_top(int row, float height, float unevenness) {
    return roundf(((float)row + unevenness * chance_at(SEED_ROWS, 0, row)) * height);
}

static void courses_lay(Raster *raster, const Mood *mood, Stonework work, float height,
                        float unevenness) {
    work.color = RGB(mood->floor);
    work.cast = RGB(mood->inlay);
    const Cells cells = cells_seen(raster, (VgVec){height, height});
    for (int row = cells.top; row <= cells.bottom; row++) {
        const float top = row_top(row, height, unevenness);
        const float bottom = row_top(row + 1, height, unevenness);
        masonry_lay(raster, &work, (Rect){0, top, ENDLESS, bottom - top});
    }
}

static void board_draw(Raster *raster, const Mood *mood, Dice dice, Rect box) {
    const Color wood = color_mix(RGB(mood->floor), RGB(mood->inlay), dice_roll(&dice, 0, 1));
    raster_rect(raster, box, paint_flat(color_shade(wood, dice_roll(&dice, -0.1F, 0.06F)), 1));
    raster_rect(raster, (Rect){box.x, box.y, box.width, 1.3F}, paint_flat(COLOR_PAPER, 0.12F));
    for (int i = 0; i < 4; i++) {
        const float start = box.x + box.width * dice_roll(&dice, 0.02F, 0.5F);
        const float length = box.width * dice_roll(&dice, 0.2F, 0.48F);
        const float y = box.y + box.height * dice_roll(&dice, 0.2F, 0.85F);
        const VgVec grain[] = {{start, y},
                               {start + length / 2, y + dice_roll(&dice, -1.6F, 1.6F)},
                               {start + length, y}};
        raster_stroke(raster, grain, VG_COUNT(grain), 1, paint_flat(COLOR_INK, 0.15F));
    }
    if (dice_roll(&dice, 0, 1) < 0.25F) {
        const VgVec knot = {box.x + box.width * dice_roll(&dice, 0.2F, 0.8F),
                            box.y + box.height / 2};
        raster_ellipse(raster, knot, (VgVec){8, 4}, paint_flat(COLOR_INK, 0.14F));
        raster_ellipse(raster, knot, (VgVec){3.5F, 2}, paint_flat(COLOR_INK, 0.25F));
    }
    for (int i = 0; i < 4; i++) {
        const VgVec nail = {i < 2 ? box.x + 6 : box.x + box.width - 6,
                            box.y + box.height * (i % 2 ? 0.72F : 0.3F)};
        raster_ellipse(raster, nail, (VgVec){1.3F, 1.3F}, paint_flat(COLOR_INK, 0.5F));
    }
}

static void planks_lay(Raster *raster, const Mood *mood) {
    const VgVec size = {190, 27};
    const Cells cells = cells_seen(raster, size);
    for (int y = cells.top; y <= cells.bottom; y++) {
        const float stagger = (float)(y & 1) / 2 + 0.2F * chance_at(SEED_BOARDS, 0, y) - 0.25F;
        for (int x = cells.left; x <= cells.right; x++) {
            board_draw(raster, mood, dice_at(SEED_BOARDS, x, y),
                       (Rect){((float)x + stagger) * size.x, (float)y * size.y, size.x - 1.6F,
                              size.y - 1.8F});
        }
    }
}

static void diamond_draw(Raster *raster, VgVec centre, VgVec reach, Paint paint) {
    const VgVec corners[] = {{centre.x, centre.y - reach.y},
                             {centre.x + reach.x, centre.y},
                             {centre.x, centre.y + reach.y},
                             {centre.x - reach.x, centre.y}};
    raster_polygon(raster, corners, VG_COUNT(corners), paint);
}

// A chequer, laid on the diagonal.
static void tiles_lay(Raster *raster, const Mood *mood) {
    const VgVec step = {64, 24};
    const VgVec reach = {step.x / 2 - 1.4F, step.y - 1.1F};
    const Cells cells = cells_seen(raster, step);
    for (int y = cells.top; y <= cells.bottom; y++) {
        for (int x = cells.left; x <= cells.right; x++) {
            const VgVec centre = {((float)x + (float)(y & 1) / 2) * step.x, (float)y * step.y};
            const Color glaze = color_shade(RGB(y & 1 ? mood->inlay : mood->floor),
                                            0.09F * chance_at(SEED_SLABS, x, y));
            diamond_draw(raster, centre, reach, paint_flat(color_shade(glaze, 0.24F), 1));
            diamond_draw(raster, (VgVec){centre.x, centre.y + 0.8F},
                         (VgVec){reach.x - 1, reach.y - 0.8F}, paint_flat(glaze, 1));
            if (y & 1) {
                diamond_draw(raster, centre, (VgVec){7, 5}, paint_flat(COLOR_PAPER, 0.1F));
            }
        }
    }
}

static void slab_draw(Raster *raster, Color color, Dice dice, Rect box) {
    enum { VEIN_POINTS = 7 };
    raster_rect(raster, box, paint_flat(color_shade(color, dice_roll(&dice, -0.07F, 0.07F)), 1));
    Paint sheen = paint_flat(COLOR_PAPER, 0.07F);
    sheen.fade = (Fade){{box.x, box.y}, {0.6F, 0.8F}, 0, box.width};
    raster_rect(raster, box, sheen);
    raster_rect(raster, (Rect){box.x, box.y, box.width, 1.2F}, paint_flat(COLOR_PAPER, 0.14F));
    for (int i = 0; i < 2; i++) {
        VgVec vein[VEIN_POINTS];
        float down = dice_roll(&dice, 0, 0.6F);
        for (int j = 0; j < VEIN_POINTS; j++) {
            vein[j] = (VgVec){box.x + box.width * (float)j / (VEIN_POINTS - 1),
                              box.y + box.height * vg_clamp(down, 0, 1)};
            down += dice_roll(&dice, -0.1F, 0.24F);
        }
        raster_stroke(raster, vein, VEIN_POINTS, 1, paint_flat(COLOR_PAPER, 0.07F));
    }
}

// Large polished squares, with a stud where four meet.
static void marble_lay(Raster *raster, const Mood *mood) {
    const VgVec size = {80, 60};
    const Cells cells = cells_seen(raster, size);
    for (int y = cells.top; y <= cells.bottom; y++) {
        for (int x = cells.left; x <= cells.right; x++) {
            const VgVec corner = {(float)x * size.x, (float)y * size.y};
            slab_draw(raster, RGB((x + y) & 1 ? mood->inlay : mood->floor),
                      dice_at(SEED_SLABS, x, y),
                      (Rect){corner.x + 0.8F, corner.y + 0.8F, size.x - 1.6F, size.y - 1.6F});
            diamond_draw(raster, corner, (VgVec){8, 6}, paint_flat(COLOR_INK, 0.6F));
            diamond_draw(raster, corner, (VgVec){5.5F, 4}, paint_flat(RGB(mood->litter_color), 1));
        }
    }
}

// A crest that the wind has left: a shadow, and a lit edge above it.
static void ripple_draw(Raster *raster, Dice *dice, VgVec centre) {
    enum { POINTS = 7 };
    const float step = dice_roll(dice, 6, 12);
    const float phase = dice_roll(dice, 0, 1);
    const float slope = 0.3F * noise_at(SEED_DUNES, vg_vec_scale(centre, 1.0F / 260));
    VgVec crest[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const float along = ((float)i - (float)(POINTS - 1) / 2) * step;
        crest[i] =
            (VgVec){centre.x + along, centre.y + slope * along + 2 * wave(phase + along / 60)};
    }
    Paint paint = paint_flat(COLOR_INK, 0.17F);
    paint.fade = (Fade){.from = centre, .whole = step, .gone = 3 * step};
    raster_stroke(raster, crest, POINTS, 2.4F, paint);
    for (int i = 0; i < POINTS; i++) {
        crest[i].y -= 2;
    }
    paint.color = color_fade(COLOR_PAPER, 0.15F);
    raster_stroke(raster, crest, POINTS, 1.6F, paint);
}

static void sand_lay(Raster *raster, const Mood *mood) {
    raster_rect(raster, rect_inset(raster_bounds(raster), -1), paint_flat(RGB(mood->floor), 1));
    const VgVec patch = {110, 110};
    Cells cells = cells_seen(raster, patch);
    for (int y = cells.top; y <= cells.bottom; y++) {
        for (int x = cells.left; x <= cells.right; x++) {
            Dice dice = dice_at(SEED_DUNES, x, y);
            const VgVec at = dice_near(&dice, (VgVec){(float)x * patch.x, (float)y * patch.y}, 35);
            Paint damp = paint_flat(RGB(mood->inlay), dice_roll(&dice, 0, 0.9F));
            damp.fade = (Fade){.from = at, .gone = 70};
            raster_ellipse(raster, at, (VgVec){70, 70}, damp);
        }
    }
    const VgVec size = {56, 22};
    cells = cells_seen(raster, size);
    for (int y = cells.top; y <= cells.bottom; y++) {
        for (int x = cells.left; x <= cells.right; x++) {
            Dice dice = dice_at(SEED_SAND, x, y);
            const VgVec cell = {((float)x + (float)(y & 1) / 2) * size.x, (float)y * size.y};
            if (dice_roll(&dice, 0, 1) < 0.55F) {
                ripple_draw(raster, &dice, dice_near(&dice, cell, 7));
            }
            raster_ellipse(raster, dice_near(&dice, cell, 18), (VgVec){1.3F, 0.9F},
                           paint_flat(COLOR_INK, 0.3F));
        }
    }
}

void paving_draw(Raster *raster, const Mood *mood) {
    static const Stonework flagstones = {
        .seed = 1, .length = 62, .joint = 2.2F, .variety = 0.1F, .bevel = 1.5F, .cracks = 0.16F};
    static const Stonework cobbles = {
        .seed = 7, .length = 34, .joint = 2.4F, .variety = 0.13F, .bevel = 1.8F, .wear = 7};
    static const Stonework bricks = {
        .seed = 9, .length = 50, .joint = 2, .variety = 0.16F, .bevel = 1.2F, .cracks = 0.08F};
    raster_rect(raster, rect_inset(raster_bounds(raster), -1),
                paint_flat(color_mix(RGB(mood->floor), COLOR_INK, 0.5F), 1));
    switch (mood->paving) {
    case PAVING_COBBLES:
        courses_lay(raster, mood, cobbles, 27, 0.12F);
        break;
    case PAVING_BRICKS:
        courses_lay(raster, mood, bricks, 23, 0);
        break;
    case PAVING_PLANKS:
        planks_lay(raster, mood);
        break;
    case PAVING_TILES:
        tiles_lay(raster, mood);
        break;
    case PAVING_MARBLE:
        marble_lay(raster, mood);
        break;
    case PAVING_SAND:
        sand_lay(raster, mood);
        break;
    default:
        courses_lay(raster, mood, flagstones, 46, 0.16F);
    }
}
