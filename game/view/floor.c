#include "game/view/floor.h"

#include "game/view/colors.h"
#include "game/view/curves.h"
#include "game/view/paving.h"
#include "game/view/walls.h"

enum { SEED_LITTER = 12, GRASS_BLADES = 11, STRAWS = 14, DRIFT_LUMPS = 4 };

static void pebble_draw(Raster *raster, Dice *dice, VgVec near, Color floor) {
    const VgVec at = dice_near(dice, near, 14);
    const float size = dice_roll(dice, 1.5F, 3.6F);
    const VgVec radii = {size, size * 0.65F};
    raster_ellipse(raster, (VgVec){at.x + 0.6F, at.y + 1.4F}, radii, paint_flat(COLOR_INK, 0.5F));
    raster_ellipse(raster, at, radii, paint_flat(color_mix(floor, COLOR_PAPER, 0.3F), 1));
}

static void grass_draw(Raster *raster, Dice *dice, VgVec at, Color color) {
    Paint moss = paint_flat(color, 0.5F);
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
        const Color green = color_mix(color, RGB(0xc2e088), dice_roll(dice, 0, 0.5F));
        raster_polygon(raster, blade, VG_COUNT(blade), paint_flat(green, 1));
    }
}

static void straw_draw(Raster *raster, Dice *dice, VgVec at, Color color) {
    for (int i = 0; i < STRAWS; i++) {
        const VgVec root = dice_near(dice, at, 13);
        const VgVec way = vg_vec_from_degrees(dice_roll(dice, -50, 50));
        const VgVec stalk[] = {vg_vec_along(root, way, -7), vg_vec_along(root, way, 7)};
        raster_stroke(raster, stalk, VG_COUNT(stalk), 1.3F,
                      paint_flat(color, dice_roll(dice, 0.4F, 1)));
    }
}

// Of snow, or of ash.
static void drift_draw(Raster *raster, Dice *dice, VgVec at, Color color) {
    Paint dusting = paint_flat(color, 0.45F);
    dusting.fade = (Fade){.from = at, .gone = 48};
    raster_ellipse(raster, at, (VgVec){48, 48}, dusting);
    for (int i = 0; i < DRIFT_LUMPS; i++) {
        const VgVec lump = dice_near(dice, at, 12);
        const float width = dice_roll(dice, 10, 27);
        raster_ellipse(raster, lump, (VgVec){width, width * 0.42F}, paint_flat(color, 0.8F));
    }
}

// Litter gathers along the walls, where nobody treads.
static void litter_draw(Raster *raster, const Grid *grid, const Mood *mood, Tile tile) {
    static const Tile sides[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    static const struct {
        void (*draw)(Raster *raster, Dice *dice, VgVec at, Color color);
        float share; // of the tiles by a wall that have some
    } litters[LITTER_COUNT] = {[LITTER_GRASS] = {grass_draw, 0.26F},
                               [LITTER_STRAW] = {straw_draw, 0.4F},
                               [LITTER_DRIFTS] = {drift_draw, 0.8F}};
    if (!litters[mood->litter].draw) {
        return;
    }
    Dice dice = dice_at(SEED_LITTER, tile.x, tile.y);
    const VgVec centre = grid_tile_centre(grid, tile);
    while (dice_roll(&dice, 0, 1) < 0.13F) {
        pebble_draw(raster, &dice, centre, RGB(mood->floor));
    }
    for (size_t i = 0; i < VG_COUNT(sides); i++) {
        const bool walled =
            grid_has(grid, (Tile){tile.x + sides[i].x, tile.y + sides[i].y}, GRID_WALL);
        if (walled && dice_roll(&dice, 0, 1) < litters[mood->litter].share) {
            const VgVec toward = {(float)sides[i].x * 9, sides[i].y < 0 ? -7.0F : 2.0F};
            const VgVec at = dice_near(&dice, vg_vec_add(centre, toward), 3);
            litters[mood->litter].draw(raster, &dice, at, RGB(mood->litter_color));
        }
    }
}

void floor_draw(Raster *raster, const Grid *grid, const Mood *mood) {
    paving_draw(raster, mood);
    const TileSpan span = tiles_seen(raster, grid);
    for (int y = span.first.y; y <= span.last.y; y++) {
        for (int x = span.first.x; x <= span.last.x; x++) {
            if (!grid_has(grid, (Tile){x, y}, GRID_WALL)) {
                litter_draw(raster, grid, mood, (Tile){x, y});
            }
        }
    }
}
