// One entry of data/art/moods.json: how a room is built and lit. docs/scenery.md says what each
// value means.
#ifndef FRAME_MOOD_H
#define FRAME_MOOD_H

#include "engine/base/vec.h"

#include <stddef.h>
#include <stdint.h>

typedef enum Paving {
    PAVING_FLAGSTONES,
    PAVING_COBBLES,
    PAVING_BRICKS,
    PAVING_PLANKS,
    PAVING_TILES,
    PAVING_MARBLE,
    PAVING_SAND,
    PAVING_COUNT
} Paving;

// What gathers along the walls.
typedef enum Litter { LITTER_NONE, LITTER_GRASS, LITTER_STRAW, LITTER_DRIFTS, LITTER_COUNT } Litter;

typedef enum MoteShape { MOTE_SPECK, MOTE_GLOW, MOTE_LEAF, MOTE_MIST, MOTE_SHAPE_COUNT } MoteShape;

// One kind of thing that hangs in the air.
typedef struct Air {
    MoteShape shape;
    uint32_t color;
    float opacity;
    float spacing; // between two motes, on average
    float size;
    float seconds;
    VgVec drift; // in a second
    float wander;
} Air;

typedef enum Fixture { FIXTURE_DOOR, FIXTURE_LEVER, FIXTURE_RUBBLE, FIXTURE_COUNT } Fixture;

typedef struct Mood {
    Paving paving;
    Litter litter;
    uint32_t floor;
    uint32_t inlay; // the floor's second colour
    uint32_t litter_color;
    uint32_t wall;
    uint32_t cap;
    uint32_t ambient;
    const Air *airs;
    size_t air_count;
    size_t fixtures[FIXTURE_COUNT]; // the props that they are drawn as
} Mood;

#endif
