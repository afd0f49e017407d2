#include "engine/space/paths.h"

enum { FIELD_COUNT = 16, LOOK_AHEAD = 5, UNREACHED = 0 };

static const Tile SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

// A breadth-first search that can be taken up again.
typedef struct Field {
    uint32_t *steps; // by tile: one more than its distance from the goal, or UNREACHED
    uint32_t *queue; // every tile reached so far, the goal first
    uint32_t reached;
    uint32_t expanded;
    uint64_t last_used;
} Field;

struct Paths {
    const Grid *grid;
    Field fields[FIELD_COUNT];
    uint64_t uses;
};

Paths *paths_create(VgArena *arena, const Grid *grid) {
    Paths *paths = VG_NEW(arena, Paths, 1);
    const size_t tiles = (size_t)grid->width * (size_t)grid->height;
    paths->grid = grid;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        paths->fields[i].steps = VG_NEW(arena, uint32_t, tiles);
        paths->fields[i].queue = VG_NEW(arena, uint32_t, tiles);
    }
    return paths;
}

static uint32_t tile_index(const Grid *grid, Tile tile) {
    return (uint32_t)(tile.y * grid->width + tile.x);
}

static void field_reach(Field *field, uint32_t tile, uint32_t steps) {
    field->steps[tile] = steps;
    field->queue[field->reached++] = tile;
}

static void field_clear(Field *field) {
    while (field->reached > 0) {
        field->steps[field->queue[--field->reached]] = UNREACHED;
    }
    field->expanded = 0;
}

void paths_forget(Paths *paths) {
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        field_clear(&paths->fields[i]);
    }
}

static Field *paths_field(Paths *paths, uint32_t goal) {
    Field *stalest = &paths->fields[0];
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        Field *field = &paths->fields[i];
        if (field->reached > 0 && field->queue[0] == goal) {
            return field;
        }
        stalest = field->last_used < stalest->last_used ? field : stalest;
    }
    field_clear(stalest);
    field_reach(stalest, goal, 1);
    return stalest;
}

// Once a tile is reached, so is every tile that is nearer to the goal.
static bool field_spread_to(Field *field, const Grid *grid, uint32_t wanted) {
    while (field->steps[wanted] == UNREACHED && field->expanded < field->reached) {
        const uint32_t index = field->queue[field->expanded++];
        const Tile tile = {(int)index % grid->width, (int)index / grid->width};
        for (size_t i = 0; i < VG_COUNT(SIDES); i++) {
            const Tile next = {tile.x + SIDES[i].x, tile.y + SIDES[i].y};
            if (!grid_has(grid, next, GRID_SOLID) &&
                field->steps[tile_index(grid, next)] == UNREACHED) {
                field_reach(field, tile_index(grid, next), field->steps[index] + 1);
            }
        }
    }
    return field->steps[wanted] != UNREACHED;
}

// Of the neighbours that are a step nearer, the one closest to the goal as the crow flies.
static Tile field_descend(const Field *field, const Grid *grid, Tile tile, VgVec goal) {
    const uint32_t nearer = field->steps[tile_index(grid, tile)] - 1;
    Tile best = tile;
    float best_distance = INFINITY;
    for (size_t i = 0; i < VG_COUNT(SIDES) && nearer != UNREACHED; i++) {
        const Tile next = {tile.x + SIDES[i].x, tile.y + SIDES[i].y};
        if (grid_has(grid, next, GRID_SOLID) || field->steps[tile_index(grid, next)] != nearer) {
            continue;
        }
        const float distance = vg_vec_distance(grid_tile_centre(grid, next), goal);
        if (distance < best_distance) {
            best = next;
            best_distance = distance;
        }
    }
    return best;
}

VgVec paths_next_point(Paths *paths, VgVec from, VgVec goal, float radius) {
    const Grid *grid = paths->grid;
    const Tile start = grid_tile_at(grid, from);
    const Tile end = grid_tile_at(grid, goal);
    if (grid_has(grid, start, GRID_SOLID) || grid_has(grid, end, GRID_SOLID) ||
        grid_walk_clear(grid, from, goal, radius)) {
        return goal;
    }
    Field *field = paths_field(paths, tile_index(grid, end));
    field->last_used = ++paths->uses;
    if (field->queue[0] == tile_index(grid, start) ||
        !field_spread_to(field, grid, tile_index(grid, start))) {
        return goal;
    }
    // Heading for the farthest tile in plain view turns a staircase of tiles into a straight line.
    Tile tile = field_descend(field, grid, start, goal);
    VgVec point = grid_tile_centre(grid, tile);
    for (int i = 0; i < LOOK_AHEAD; i++) {
        tile = field_descend(field, grid, tile, goal);
        if (!grid_walk_clear(grid, from, grid_tile_centre(grid, tile), radius)) {
            break;
        }
        point = grid_tile_centre(grid, tile);
    }
    return point;
}
