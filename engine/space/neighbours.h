// Finds the points near a place without looking at all of them.
#ifndef SPACE_NEIGHBOURS_H
#define SPACE_NEIGHBOURS_H

#include "engine/base/arena.h"
#include "engine/space/grid.h"

typedef struct Neighbours Neighbours;

// For points numbered from 0 up to `capacity`. Allocates all that it will need.
Neighbours *neighbours_create(VgArena *arena, const Grid *grid, uint32_t capacity);

void neighbours_clear(Neighbours *neighbours);

// Each point may be added once between clears.
void neighbours_add(Neighbours *neighbours, uint32_t point, VgVec at);

typedef struct NeighbourSearch {
    const Neighbours *neighbours;
    Tile first;
    Tile last;
    Tile tile;
    uint32_t link;
} NeighbourSearch;

// Gives every point within `range`, and some beyond it, in an order that depends only on their
// places and on the order in which they were added.
NeighbourSearch neighbours_search(const Neighbours *neighbours, VgVec centre, float range);
bool neighbours_next(NeighbourSearch *search, uint32_t *point);

#endif
