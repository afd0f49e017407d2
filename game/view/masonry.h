// Rows of uneven stones. A stone's shape follows from its place alone, so pieces of a room that
// are painted apart fit together.
#ifndef VIEW_MASONRY_H
#define VIEW_MASONRY_H

#include "engine/draw/raster.h"

typedef struct Stonework {
    uint64_t seed;
    Color color;
    Color cast;    // that some stones lean to
    float length;  // of an average stone
    float joint;   // the gap between two
    float variety; // how far a stone's shade may stray
    float bevel;   // the width of its lit upper edge
    float cracks;  // the share of stones that have one
    float wear;    // how much rounder than usual its corners are
} Stonework;

// Lays as much of one row as the raster shows. Its end stones are cut to fit.
void masonry_lay(Raster *raster, const Stonework *work, Rect course);

#endif
