// What the raster's sources share.
#ifndef DRAW_RASTER_BOX_H
#define DRAW_RASTER_BOX_H

#include "engine/draw/raster.h"

// Pixels, less those of the right and the bottom edge.
typedef struct PixelBox {
    int left, top, right, bottom;
} PixelBox;

static inline VgVec raster_pixel(const Raster *raster, VgVec point) {
    return vg_vec_sub(vg_vec_scale(point, raster->scale), raster->corner);
}

// The image's pixels that hold all the points, and all within `margin` of them.
PixelBox raster_box(const Raster *raster, const VgVec *points, size_t count, float margin);

#endif
