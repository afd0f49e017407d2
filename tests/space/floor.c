#include "tests/space/floor.h"

#include "engine/base/hash.h"

#include <string.h>

enum { WALL = GRID_SOLID | GRID_OPAQUE | GRID_WALL, SCATTER_WIDTH = 14, SCATTER_HEIGHT = 10 };

Grid floor_draw(VgArena *arena, const char *rows) {
    const int width = (int)strcspn(rows, "\n");
    uint8_t *tiles = VG_NEW(arena, uint8_t, strlen(rows));
    int count = 0;
    for (; *rows; rows++) {
        if (*rows != '\n') {
            tiles[count++] = *rows == '#' ? WALL : *rows == 'o' ? GRID_SOLID : 0;
        }
    }
    assert_that(width > 0 && count % width == 0);
    return (Grid){width, count / width, TILE, tiles};
}

float dice_between(Dice *dice, float least, float most) {
    return vg_lerp(least, most, (float)vg_hash_unit(vg_hash_mix(dice->seed, dice->throws++)));
}

VgVec dice_direction(Dice *dice) {
    return vg_vec_from_degrees(dice_between(dice, 0, 360));
}

VgVec dice_point(Dice *dice, VgVec size, float margin) {
    const float x = dice_between(dice, -margin, size.x + margin);
    const float y = dice_between(dice, -margin, size.y + margin);
    return (VgVec){x, y};
}

Grid floor_scatter(VgArena *arena, Dice *dice) {
    const int count = SCATTER_WIDTH * SCATTER_HEIGHT;
    uint8_t *tiles = VG_NEW(arena, uint8_t, (size_t)count);
    for (int i = 0; i < count; i++) {
        tiles[i] = dice_between(dice, 0, 1) < 0.25F ? WALL : 0;
    }
    return (Grid){SCATTER_WIDTH, SCATTER_HEIGHT, TILE, tiles};
}

VgVec floor_size(const Grid *grid) {
    return vg_vec_scale((VgVec){(float)grid->width, (float)grid->height}, TILE);
}

float floor_clearance(const Grid *grid, VgVec point) {
    const VgVec size = floor_size(grid);
    float nearest = vg_min(vg_min(point.x, size.x - point.x), vg_min(point.y, size.y - point.y));
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (grid->tiles[i] & GRID_SOLID) {
            const VgVec centre = grid_tile_centre(grid, (Tile){i % grid->width, i / grid->width});
            const VgVec gap = {vg_max(fabsf(point.x - centre.x) - TILE / 2.0F, 0),
                               vg_max(fabsf(point.y - centre.y) - TILE / 2.0F, 0)};
            nearest = vg_min(nearest, vg_vec_length(gap));
        }
    }
    return vg_max(nearest, 0);
}

VgVec floor_spot(const Grid *grid, Dice *dice, float radius) {
    while (true) {
        const VgVec point = dice_point(dice, floor_size(grid), 0);
        if (floor_clearance(grid, point) >= radius) {
            return point;
        }
    }
}

int floor_steps(const Grid *grid, VgVec from, VgVec to) {
    static const Tile sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const int count = grid->width * grid->height;
    const Tile start = grid_tile_at(grid, from);
    const Tile end = grid_tile_at(grid, to);
    VgArena arena = {0};
    int *wave = VG_NEW(&arena, int, (size_t)count); // one more than the steps, or 0
    wave[start.y * grid->width + start.x] = 1;
    for (int front = 1; front < count; front++) {
        for (int i = 0; i < count; i++) {
            for (size_t side = 0; wave[i] == front && side < VG_COUNT(sides); side++) {
                const Tile next = {i % grid->width + sides[side].x,
                                   i / grid->width + sides[side].y};
                const int index = next.y * grid->width + next.x;
                if (!grid_has(grid, next, GRID_SOLID) && wave[index] == 0) {
                    wave[index] = front + 1;
                }
            }
        }
    }
    const int steps = wave[end.y * grid->width + end.x] - 1;
    vg_arena_free(&arena);
    return steps;
}
