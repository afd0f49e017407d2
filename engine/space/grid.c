#include "engine/space/grid.h"

VgVec grid_tile_centre(const Grid *grid, Tile tile) {
    return vg_vec_scale((VgVec){(float)tile.x + 0.5F, (float)tile.y + 0.5F}, grid->tile_size);
}

bool grid_has(const Grid *grid, Tile tile, GridFlag flag) {
    const bool inside = tile.x >= 0 && tile.x < grid->width && tile.y >= 0 && tile.y < grid->height;
    return !inside || (grid->tiles[tile.y * grid->width + tile.x] & flag) != 0;
}

// A ray's progress across the tile edges of one axis.
typedef struct Crossing {
    int step;
    float next; // the distance along the ray at which it meets the next edge
    float gap;
} Crossing;

static Crossing crossing_start(float from, float direction, int tile, float tile_size) {
    if (fabsf(direction) < 1e-9F) {
        return (Crossing){0, INFINITY, 0};
    }
    const float edge = (float)(direction > 0 ? tile + 1 : tile) * tile_size;
    return (Crossing){direction > 0 ? 1 : -1, (edge - from) / direction,
                      tile_size / fabsf(direction)};
}

void grid_clear(const Grid *grid, uint8_t *tiles, Tile first, Tile last) {
    for (int y = first.y < 0 ? 0 : first.y; y <= last.y && y < grid->height; y++) {
        for (int x = first.x < 0 ? 0 : first.x; x <= last.x && x < grid->width; x++) {
            uint8_t *tile = &tiles[y * grid->width + x];
            *tile = *tile & GRID_WALL ? *tile : 0;
        }
    }
}

float grid_cast(const Grid *grid, VgVec from, VgVec direction, float range, GridFlag flag) {
    Tile tile = grid_tile_at(grid, from);
    Crossing x = crossing_start(from.x, direction.x, tile.x, grid->tile_size);
    Crossing y = crossing_start(from.y, direction.y, tile.y, grid->tile_size);
    float distance = 0;
    while (distance < range && !grid_has(grid, tile, flag)) {
        if (x.next < y.next) {
            distance = x.next;
            x.next += x.gap;
            tile.x += x.step;
        } else {
            distance = y.next;
            y.next += y.gap;
            tile.y += y.step;
        }
    }
    return vg_min(distance, range);
}

bool grid_line_clear(const Grid *grid, VgVec from, VgVec to, GridFlag flag) {
    const VgVec span = vg_vec_sub(to, from);
    const float length = vg_vec_length(span);
    return grid_cast(grid, from, vg_vec_unit(span, (VgVec){1, 0}), length, flag) >= length;
}

bool grid_walk_clear(const Grid *grid, VgVec from, VgVec to, float radius) {
    // No tile fits between the lines along the body's two flanks. They are drawn in a little, or a
    // body that touches a wall could never walk along it.
    const VgVec across = vg_vec_perpendicular(vg_vec_unit(vg_vec_sub(to, from), (VgVec){1, 0}));
    const VgVec flank = vg_vec_scale(across, radius * 0.9F);
    return grid_line_clear(grid, vg_vec_add(from, flank), vg_vec_add(to, flank), GRID_SOLID) &&
           grid_line_clear(grid, vg_vec_sub(from, flank), vg_vec_sub(to, flank), GRID_SOLID);
}

static VgVec tile_repel(const Grid *grid, Tile tile, VgVec body, float radius) {
    if (!grid_has(grid, tile, GRID_SOLID)) {
        return body;
    }
    const VgVec centre = grid_tile_centre(grid, tile);
    const float half = grid->tile_size / 2;
    const VgVec nearest = {vg_clamp(body.x, centre.x - half, centre.x + half),
                           vg_clamp(body.y, centre.y - half, centre.y + half)};
    const VgVec away = vg_vec_sub(body, nearest);
    if (vg_vec_dot(away, away) >= radius * radius) {
        return body;
    }
    return vg_vec_along(nearest, vg_vec_unit(away, (VgVec){0, 0}), radius);
}

// A body no wider than a tile can touch only the three tiles round the corner nearest to it. The
// sides go before the corner, or it would snag on the seams of a straight wall.
static VgVec walls_repel(const Grid *grid, VgVec body, float radius) {
    const Tile tile = grid_tile_at(grid, body);
    const VgVec centre = grid_tile_centre(grid, tile);
    const Tile corner = {tile.x + (body.x < centre.x ? -1 : 1),
                         tile.y + (body.y < centre.y ? -1 : 1)};
    body = tile_repel(grid, (Tile){corner.x, tile.y}, body, radius);
    body = tile_repel(grid, (Tile){tile.x, corner.y}, body, radius);
    return tile_repel(grid, corner, body, radius);
}

// Whether the square round a body is on the grid, and has no solid tile.
static bool floor_open(const Grid *grid, VgVec body, float radius) {
    const VgVec first = {(body.x - radius) / grid->tile_size, (body.y - radius) / grid->tile_size};
    const VgVec last = {(body.x + radius) / grid->tile_size, (body.y + radius) / grid->tile_size};
    if (!(first.x >= 0 && first.y >= 0 && last.x < (float)grid->width &&
          last.y < (float)grid->height)) {
        return false;
    }
    const uint8_t *top = &grid->tiles[(long)first.y * grid->width];
    const uint8_t *bottom = &grid->tiles[(long)last.y * grid->width];
    const long left = (long)first.x;
    const long right = (long)last.x;
    return !((top[left] | top[right] | bottom[left] | bottom[right]) & GRID_SOLID);
}

// Kept apart, so that a step on open floor need not make room for all this.
__attribute__((noinline)) static VgVec walls_follow(const Grid *grid, VgVec from, VgVec step,
                                                    float radius) {
    // Strides shorter than the radius cannot carry the centre into a tile.
    const int strides = (int)(vg_vec_length(step) / (radius * 0.5F)) + 1;
    const VgVec stride = vg_vec_scale(step, 1 / (float)strides);
    VgVec body = from;
    for (int i = 0; i < strides; i++) {
        const VgVec next = walls_repel(grid, vg_vec_add(body, stride), radius);
        if (!grid_has(grid, grid_tile_at(grid, next), GRID_SOLID)) {
            body = next;
        }
    }
    return body;
}

VgVec grid_slide(const Grid *grid, VgVec from, VgVec step, float radius) {
    const VgVec end = vg_vec_add(from, step);
    if (4 * vg_vec_dot(step, step) < radius * radius && floor_open(grid, end, radius)) {
        return end;
    }
    return walls_follow(grid, from, step, radius);
}
