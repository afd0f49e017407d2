// What the raster's sources share.
#ifndef DRAW_RASTER_BOX_H
#define DRAW_RASTER_BOX_H

#include "engine/draw/raster.h"

// Weights are whole numbers, of which this one stands for 1.
enum { WEIGHT_BITS = 8, WEIGHT_ONE = 1 << WEIGHT_BITS };

// Pixels, less those of the right and the bottom edge.
typedef struct PixelBox {
    int left, top, right, bottom;
} PixelBox;

static inline VgVec raster_pixel(const Raster *raster, VgVec point) {
    return vg_vec_sub(vg_vec_scale(point, raster->scale), raster->corner);
}

// The image's pixels that hold all the points, and all within `margin` of them.
PixelBox raster_box(const Raster *raster, const VgVec *points, size_t count, float margin);

static inline unsigned weight_of(uint8_t channel) {
    return channel + (channel >> 7U);
}

static inline uint8_t channel_mix(unsigned from, unsigned to, unsigned weight) {
    return (uint8_t)((from * (WEIGHT_ONE - weight) + to * weight) >> WEIGHT_BITS);
}

static inline uint8_t channel_limit(unsigned value) {
    return (uint8_t)(value > UINT8_MAX ? UINT8_MAX : value);
}

#endif
