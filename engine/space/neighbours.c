#include "engine/space/neighbours.h"

#include <string.h>

Neighbours *neighbours_create(VgArena *arena, const Grid *grid, float cell_side,
                              uint32_t capacity) {
    Neighbours *neighbours = VG_NEW(arena, Neighbours, 1);
    neighbours->cell_side = cell_side;
    neighbours->last = (VgVec){floorf((float)grid->width * grid->tile_size / cell_side),
                               floorf((float)grid->height * grid->tile_size / cell_side)};
    neighbours->stride = (uint32_t)neighbours->last.x + 2;
    neighbours->cell_count = neighbours->stride * ((uint32_t)neighbours->last.y + 2) + 1;
    neighbours->starts = VG_NEW(arena, uint32_t, neighbours->cell_count);
    neighbours->sorted = VG_NEW(arena, Neighbour, capacity);
    neighbours->added = VG_NEW(arena, Neighbour, capacity);
    return neighbours;
}

void neighbours_clear(Neighbours *neighbours) {
    memset(neighbours->starts, 0, neighbours->cell_count * sizeof *neighbours->starts);
    neighbours->count = 0;
}

// Each cell's count becomes its end, and then falls to its start as the cell fills backward.
void neighbours_sort(Neighbours *neighbours) {
    uint32_t *starts = neighbours->starts;
    uint32_t total = 0;
    for (uint32_t cell = 0, count = neighbours->cell_count; cell < count; cell++) {
        total += starts[cell];
        starts[cell] = total;
    }
    for (uint32_t i = neighbours->count; i > 0; i--) {
        const Neighbour *added = &neighbours->added[i - 1];
        neighbours->sorted[--starts[added->cell]] = *added;
    }
}

NeighbourSearch neighbours_search(const Neighbours *neighbours, VgVec centre, float range) {
    const float reach = range + 1; // so that no way of rounding a distance leaves a point out
    const VgVec extent = {reach, reach};
    return (NeighbourSearch){.neighbours = neighbours,
                             .centre = centre,
                             .reach = reach * reach,
                             .first = neighbours_cell(neighbours, vg_vec_sub(centre, extent)),
                             .last = neighbours_cell(neighbours, vg_vec_add(centre, extent))};
}

bool neighbours_next(NeighbourSearch *search, uint32_t *point) {
    const Neighbours *neighbours = search->neighbours;
    while (true) {
        while (search->run.start < search->run.end) {
            const Neighbour *neighbour = &neighbours->sorted[search->run.start++];
            const VgVec offset = vg_vec_sub(neighbour->at, search->centre);
            if (vg_vec_dot(offset, offset) <= search->reach) {
                *point = neighbour->point;
                return true;
            }
        }
        if (search->first.y > search->last.y) {
            return false;
        }
        const uint32_t *row = &neighbours->starts[(size_t)search->first.y++ * neighbours->stride];
        search->run = (NeighbourRun){row[search->first.x], row[search->last.x + 1]};
    }
}
