#include "engine/space/flow.h"

#include <string.h>

// A tile's steps are one more than its distance from the goal, or one of these.
#define UNREACHED 0U
#define BLOCKED UINT32_MAX

// Its tables have a border of blocked tiles, so that every tile of the grid has eight neighbours.
struct Flow {
    const Grid *grid;
    int stride;
    size_t size;
    uint32_t *blank; // the steps before a search
    uint32_t *steps;
    uint32_t *queue;
    bool *detours; // where the straight line to the goal will not do
    VgVec goal;
    Tile goal_tile;
    bool searched;
};

static int tile_index(const Flow *flow, Tile tile) {
    return (tile.y + 1) * flow->stride + tile.x + 1;
}

void flow_forget(Flow *flow) {
    for (int y = -1; y <= flow->grid->height; y++) {
        for (int x = -1; x <= flow->grid->width; x++) {
            const bool solid = grid_has(flow->grid, (Tile){x, y}, GRID_SOLID);
            flow->blank[tile_index(flow, (Tile){x, y})] = solid ? BLOCKED : UNREACHED;
        }
    }
    flow->searched = false;
}

Flow *flow_create(VgArena *arena, const Grid *grid) {
    Flow *flow = VG_NEW(arena, Flow, 1);
    flow->grid = grid;
    flow->stride = grid->width + 2;
    flow->size = (size_t)flow->stride * (size_t)(grid->height + 2);
    flow->blank = VG_NEW(arena, uint32_t, flow->size);
    flow->steps = VG_NEW(arena, uint32_t, flow->size);
    flow->queue = VG_NEW(arena, uint32_t, flow->size);
    flow->detours = VG_NEW(arena, bool, flow->size);
    flow_forget(flow);
    return flow;
}

static void flow_search(Flow *flow) {
    uint32_t *steps = memcpy(flow->steps, flow->blank, flow->size * sizeof *steps);
    const uint32_t goal = (uint32_t)tile_index(flow, flow->goal_tile);
    const uint32_t stride = (uint32_t)flow->stride;
    if (steps[goal] == BLOCKED) {
        return;
    }
    uint32_t *end = flow->queue;
    *end++ = goal;
    steps[goal] = 1;
    for (const uint32_t *next = flow->queue; next < end; next++) {
        const uint32_t tile = *next;
        const uint32_t further = steps[tile] + 1;
        const uint32_t sides[] = {tile - 1, tile + 1, tile - stride, tile + stride};
        for (size_t i = 0; i < VG_COUNT(sides); i++) {
            if (steps[sides[i]] == UNREACHED) {
                steps[sides[i]] = further;
                *end++ = sides[i];
            }
        }
    }
}

// The straight line is as good as any if each tile that it may enter next is on a shortest way.
// Marks part of a row, all of which has the goal on the same side.
static void detours_mark(Flow *flow, Tile first, int count, int across) {
    const int goal_row = flow->goal_tile.y;
    const int down = ((goal_row > first.y) - (goal_row < first.y)) * flow->stride;
    const uint32_t *restrict steps = &flow->steps[tile_index(flow, first)];
    bool *restrict detours = &flow->detours[tile_index(flow, first)];
    for (int i = 0; i < count; i++) {
        const uint32_t here = steps[i];
        const int worse = (steps[i + across] > here) | (steps[i + down] > here) |
                          (steps[i + across + down] > here);
        detours[i] = worse & (here != UNREACHED);
    }
}

static void detours_find(Flow *flow) {
    const int width = flow->grid->width;
    const int column = (int)vg_clamp((float)flow->goal_tile.x, 0, (float)width - 1);
    for (int y = 0; y < flow->grid->height; y++) {
        detours_mark(flow, (Tile){0, y}, column, 1);
        detours_mark(flow, (Tile){column, y}, 1, 0);
        detours_mark(flow, (Tile){column + 1, y}, width - column - 1, -1);
    }
}

void flow_aim(Flow *flow, VgVec goal) {
    const Tile tile = grid_tile_at(flow->grid, goal);
    flow->goal = goal;
    if (!flow->searched || tile.x != flow->goal_tile.x || tile.y != flow->goal_tile.y) {
        flow->goal_tile = tile;
        flow->searched = true;
        flow_search(flow);
        detours_find(flow);
    }
}

// The middle of the neighbour, of those a step nearer, that is closest as the crow flies.
// Few need it, so it is not inlined.
__attribute__((noinline)) static VgVec flow_descend(const Flow *flow, Tile tile) {
    static const Tile sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const uint32_t steps = flow->steps[tile_index(flow, tile)];
    VgVec best = flow->goal;
    float least = INFINITY;
    for (size_t i = 0; i < VG_COUNT(sides); i++) {
        const Tile next = {tile.x + sides[i].x, tile.y + sides[i].y};
        if (flow->steps[tile_index(flow, next)] < steps) {
            const VgVec centre = grid_tile_centre(flow->grid, next);
            const float distance = vg_vec_distance(centre, flow->goal);
            best = distance < least ? centre : best;
            least = vg_min(distance, least);
        }
    }
    return best;
}

VgVec flow_next_point(const Flow *flow, VgVec from) {
    const Tile tile = grid_tile_at(flow->grid, from);
    return flow->detours[tile_index(flow, tile)] ? flow_descend(flow, tile) : flow->goal;
}

void flow_fetch(const Flow *flow, VgVec from) {
    const Grid *grid = flow->grid;
    const Tile tile = grid_tile_at(grid, from);
    if (tile.y < 1 || tile.y >= grid->height - 1) {
        return;
    }
    const int index = tile_index(flow, tile);
    __builtin_prefetch(&flow->detours[index]);
    for (int row = -1; row <= 1; row++) {
        __builtin_prefetch(&flow->steps[index + row * flow->stride]);
        __builtin_prefetch(&grid->tiles[(tile.y + row) * grid->width + (tile.x < 0 ? 0 : tile.x)]);
    }
}
