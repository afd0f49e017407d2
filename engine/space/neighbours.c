#include "engine/space/neighbours.h"

// A linked list for each tile. A link is a point's number plus one, and 0 ends a list.
struct Neighbours {
    const Grid *grid;
    uint32_t *heads;
    uint32_t *links;
    uint32_t *used; // the tile of each point added, so that clearing costs points and not tiles
    uint32_t used_count;
};

Neighbours *neighbours_create(VgArena *arena, const Grid *grid, uint32_t capacity) {
    Neighbours *neighbours = VG_NEW(arena, Neighbours, 1);
    neighbours->grid = grid;
    neighbours->heads = VG_NEW(arena, uint32_t, (size_t)grid->width * (size_t)grid->height);
    neighbours->links = VG_NEW(arena, uint32_t, capacity);
    neighbours->used = VG_NEW(arena, uint32_t, capacity);
    return neighbours;
}

void neighbours_clear(Neighbours *neighbours) {
    while (neighbours->used_count > 0) {
        neighbours->heads[neighbours->used[--neighbours->used_count]] = 0;
    }
}

static Tile tile_inside(const Grid *grid, VgVec point) {
    const VgVec last = grid_tile_centre(grid, (Tile){grid->width - 1, grid->height - 1});
    return grid_tile_at(grid, (VgVec){vg_clamp(point.x, 0, last.x), vg_clamp(point.y, 0, last.y)});
}

static uint32_t tile_head(const Neighbours *neighbours, Tile tile) {
    return (uint32_t)(tile.y * neighbours->grid->width + tile.x);
}

void neighbours_add(Neighbours *neighbours, uint32_t point, VgVec at) {
    const uint32_t head = tile_head(neighbours, tile_inside(neighbours->grid, at));
    neighbours->links[point] = neighbours->heads[head];
    neighbours->heads[head] = point + 1;
    neighbours->used[neighbours->used_count++] = head;
}

NeighbourSearch neighbours_search(const Neighbours *neighbours, VgVec centre, float range) {
    const VgVec extent = {range, range};
    const Tile first = tile_inside(neighbours->grid, vg_vec_sub(centre, extent));
    const Tile last = tile_inside(neighbours->grid, vg_vec_add(centre, extent));
    return (NeighbourSearch){neighbours, first, last, first,
                             neighbours->heads[tile_head(neighbours, first)]};
}

bool neighbours_next(NeighbourSearch *search, uint32_t *point) {
    while (search->link == 0) {
        if (search->tile.x < search->last.x) {
            search->tile.x++;
        } else if (search->tile.y < search->last.y) {
            search->tile = (Tile){search->first.x, search->tile.y + 1};
        } else {
            return false;
        }
        search->link = search->neighbours->heads[tile_head(search->neighbours, search->tile)];
    }
    *point = search->link - 1;
    search->link = search->neighbours->links[*point];
    return true;
}
