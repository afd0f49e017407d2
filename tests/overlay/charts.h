// Charts for the overlay to show.
#ifndef TESTS_OVERLAY_CHARTS_H
#define TESTS_OVERLAY_CHARTS_H

#include "engine/base/arena.h"

// Three layers, with every kind of verdict within a few events. Tests cite its line numbers.
const char *brute_chart(VgArena *arena);

typedef struct Sprawl {
    int layers;
    int depth;  // of each layer's first branch
    int leaves; // at the bottom of it
    int variables;
    const char *stem; // that every name begins with
} Sprawl;

// The event `next` moves every layer on to its next leaf.
const char *sprawling_chart(VgArena *arena, Sprawl sprawl);

#endif
