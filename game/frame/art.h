// The files of data/art/ as immutable tables.
#ifndef FRAME_ART_H
#define FRAME_ART_H

#include "engine/base/names.h"

// Each table is in the order of its names, which are what charts and rooms use.
typedef struct Rig {
    VgNames clip_names;
    float height; // from its feet to the top of its head, in pixels
} Rig;

typedef struct Art {
    VgNames rig_names;
    const Rig *rigs;
    VgNames prop_names;
    VgNames icon_names;
    VgNames burst_names;
} Art;

#endif
