// Two tails of cloth that hang at rest, and stream out behind a body that moves.
#ifndef VIEW_SCARF_H
#define VIEW_SCARF_H

#include "engine/draw/raster.h"

typedef struct ScarfDef {
    VgVec knot;
    VgVec wind; // about 1 long at a run
    float length;
    float seconds;
    Color color;
} ScarfDef;

void scarf_draw(Raster *raster, const ScarfDef *def);

#endif
