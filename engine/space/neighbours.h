// Finds the points near a place without looking at all of them.
#ifndef SPACE_NEIGHBOURS_H
#define SPACE_NEIGHBOURS_H

#include "engine/base/arena.h"
#include "engine/space/grid.h"

typedef struct Neighbour {
    VgVec at;
    uint32_t point;
    uint32_t cell;
} Neighbour;

// Points, sorted by square cells and then by the order in which they were added. An empty column of
// cells ends each row, and an empty row the whole, so that the cells round any point exist.
typedef struct Neighbours {
    Neighbour *sorted;
    Neighbour *added;
    uint32_t count;
    uint32_t *starts; // by cell, in `sorted`
    uint32_t stride;  // cells in a row
    uint32_t cell_count;
    float cell_side;
    VgVec last; // the column and row of the last cell of the floor
} Neighbours;

// From one place in `sorted` up to another.
typedef struct NeighbourRun {
    uint32_t start;
    uint32_t end;
} NeighbourRun;

// For points numbered from 0 up to `capacity`. Allocates all that it will need.
Neighbours *neighbours_create(VgArena *arena, const Grid *grid, float cell_side, uint32_t capacity);

void neighbours_clear(Neighbours *neighbours);

static inline Tile neighbours_cell(const Neighbours *neighbours, VgVec at) {
    return (Tile){(int)vg_clamp(at.x / neighbours->cell_side, 0, neighbours->last.x),
                  (int)vg_clamp(at.y / neighbours->cell_side, 0, neighbours->last.y)};
}

// Each point may be added once between a clear and a sort.
static inline void neighbours_add(Neighbours *neighbours, uint32_t point, VgVec at) {
    const Tile place = neighbours_cell(neighbours, at);
    const uint32_t cell = (uint32_t)place.y * neighbours->stride + (uint32_t)place.x;
    neighbours->starts[cell]++;
    neighbours->added[neighbours->count++] = (Neighbour){at, point, cell};
}

// Call it once all are added, before any of what follows.
void neighbours_sort(Neighbours *neighbours);

// Two runs that hold every later point of `sorted` within a cell's side of this one. A walk
// through all so meets each close pair once.
static inline void neighbours_after(const Neighbours *neighbours, uint32_t place,
                                    NeighbourRun runs[2]) {
    const uint32_t *cell = &neighbours->starts[neighbours->sorted[place].cell];
    const uint32_t *below = cell + neighbours->stride;
    runs[0] = (NeighbourRun){place + 1, cell[2]};
    runs[1] = (NeighbourRun){below[-1], below[2]};
}

typedef struct NeighbourSearch {
    const Neighbours *neighbours;
    VgVec centre;
    float reach; // squared
    Tile first;  // cells. Its row is the next to be searched.
    Tile last;
    NeighbourRun run;
} NeighbourSearch;

// Gives every point within `range`, and perhaps some just beyond it, in the order of `sorted`.
NeighbourSearch neighbours_search(const Neighbours *neighbours, VgVec centre, float range);
bool neighbours_next(NeighbourSearch *search, uint32_t *point);

#endif
