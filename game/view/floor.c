#include "game/view/floor.h"

#include "game/view/colors.h"
#include "game/view/curves.h"
#include "game/view/masonry.h"
#include "game/view/walls.h"

enum { SEED_ROWS = 11, SEED_LITTER, ROW_HEIGHT = 46, GRASS_BLADES = 11 };

static const Stonework FLAGSTONES = {.seed = 1,
                                     .color = RGB_INIT(0x5a5872),
                                     .length = 62,
                                     .joint = 2.2F,
                                     .variety = 0.1F,
                                     .bevel = 1.5F,
                                     .cracks = 0.16F};

static float row_top(int row) {
    return roundf(((float)row + 0.16F * chance_at(SEED_ROWS, 0, row)) * ROW_HEIGHT);
}

static void pebble_draw(Raster *raster, Dice *dice, VgVec near) {
    const VgVec at = dice_near(dice, near, 14);
    const float size = dice_roll(dice, 1.5F, 3.6F);
    const VgVec radii = {size, size * 0.65F};
    raster_ellipse(raster, (VgVec){at.x + 0.6F, at.y + 1.4F}, radii, paint_flat(COLOR_INK, 0.5F));
    raster_ellipse(raster, at, radii, paint_flat(RGB(0x8984a0), 1));
}

static void grass_draw(Raster *raster, Dice *dice, VgVec at) {
    Paint moss = paint_flat(RGB(0x4c7c58), 0.5F);
    moss.fade = (Fade){.from = at, .gone = 22};
    raster_ellipse(raster, at, (VgVec){22, 22}, moss);
    for (int i = 0; i < GRASS_BLADES; i++) {
        const float side = dice_roll(dice, -1, 1);
        const VgVec root = dice_near(dice, (VgVec){at.x + side * 11, at.y + 3}, 3);
        const float height = dice_roll(dice, 7, 17);
        const VgVec blade[] = {{root.x - 1.4F, root.y},
                               {root.x + side * 2 - 1, root.y - height * 0.6F},
                               {root.x + side * 8, root.y - height},
                               {root.x + 1.4F, root.y}};
        const Color green = color_mix(RGB(0x4a8058), RGB(0x86b070), dice_roll(dice, 0, 1));
        raster_polygon(raster, blade, VG_COUNT(blade), paint_flat(green, 1));
    }
}

// Grass grows along the walls, where nobody treads.
static void litter_draw(Raster *raster, const Grid *grid, Tile tile) {
    static const Tile sides[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    Dice dice = dice_at(SEED_LITTER, tile.x, tile.y);
    const VgVec centre = grid_tile_centre(grid, tile);
    while (dice_roll(&dice, 0, 1) < 0.13F) {
        pebble_draw(raster, &dice, centre);
    }
    for (size_t i = 0; i < VG_COUNT(sides); i++) {
        const bool walled =
            grid_has(grid, (Tile){tile.x + sides[i].x, tile.y + sides[i].y}, GRID_WALL);
        if (walled && dice_roll(&dice, 0, 1) < 0.24F) {
            const VgVec toward = {(float)sides[i].x * 9, sides[i].y < 0 ? -7.0F : 2.0F};
            grass_draw(raster, &dice, dice_near(&dice, vg_vec_add(centre, toward), 3));
        }
    }
}

void floor_draw(Raster *raster, const Grid *grid) {
    const Rect seen = raster_bounds(raster);
    const float width = (float)grid->width * grid->tile_size;
    raster_rect(raster, (Rect){seen.x - 1, seen.y - 1, seen.width + 2, seen.height + 2},
                paint_flat(RGB(0x38354e), 1));
    const TileSpan span = tiles_seen(raster, grid);
    const int first = (int)((float)span.first.y * grid->tile_size) / ROW_HEIGHT - 1;
    const int last = (int)((float)span.last.y * grid->tile_size) / ROW_HEIGHT + 1;
    for (int row = first; row <= last; row++) {
        const Rect course = {0, row_top(row), width, row_top(row + 1) - row_top(row)};
        masonry_lay(raster, &FLAGSTONES, course);
    }
    for (int y = span.first.y; y <= span.last.y; y++) {
        for (int x = span.first.x; x <= span.last.x; x++) {
            if (!grid_has(grid, (Tile){x, y}, GRID_WALL)) {
                litter_draw(raster, grid, (Tile){x, y});
            }
        }
    }
}
