// Arithmetic on four neighbouring pixels at once, in the vector types that gcc and clang share.
#ifndef DRAW_RASTER_QUAD_H
#define DRAW_RASTER_QUAD_H

#include "engine/draw/image.h"

#include <stdbool.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "alpha must be a pixel's highest byte");

// Weights are whole numbers, of which WEIGHT_ONE stands for 1.
enum { QUAD = 4, WEIGHT_BITS = 8, WEIGHT_ONE = 1 << WEIGHT_BITS };

// One value for each pixel. A comparison gives Ints, with all bits set where it holds.
typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef uint32_t Packed __attribute__((vector_size(16)));

// Two for each pixel, with room to multiply a channel by a weight.
typedef uint16_t Lanes __attribute__((vector_size(16)));

typedef struct Quad {
    Lanes red_blue;
    Lanes green_alpha;
} Quad;

static inline bool ints_any(Ints values) {
    uint64_t halves[2];
    memcpy(halves, &values, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

// 0 where the condition fails.
static inline Floats floats_where(Ints condition, Floats values) {
    return (Floats)((Ints)values & condition);
}

static inline Floats floats_from(int first) {
    return (Floats){0, 1, 2, 3} + (float)first;
}

// Each pixel's weight, in both of its lanes.
static inline Lanes lanes_spread(Packed weights) {
    return (Lanes)(weights | weights << 16);
}

static inline Lanes lanes_limit(Lanes channels) {
    return (channels | (Lanes)(channels > UINT8_MAX)) & UINT8_MAX;
}

static inline uint16_t weight_of(uint8_t channel) {
    return (uint16_t)(channel + (channel >> 7));
}

static inline Quad quad_unpack(Packed pixels) {
    return (Quad){(Lanes)pixels & UINT8_MAX, (Lanes)pixels >> 8};
}

// The same channels, or weights, for all four pixels.
static inline Quad quad_repeat(uint32_t r, uint32_t g, uint32_t b, uint32_t a) {
    const Packed none = {0};
    return (Quad){(Lanes)(none + (r | b << 16)), (Lanes)(none + (g | a << 16))};
}

// `left` is how many pixels the row still has; none beyond them is touched.
static inline Quad quad_load(const Color *pixels, int left) {
    Packed packed = {0};
    if (left >= QUAD) {
        memcpy(&packed, pixels, sizeof packed);
    } else {
        memcpy(&packed, pixels, (size_t)left * sizeof(Color));
    }
    return quad_unpack(packed);
}

static inline void quad_store(Color *pixels, int left, Quad quad) {
    const Lanes packed = quad.red_blue | quad.green_alpha << 8;
    if (left >= QUAD) {
        memcpy(pixels, &packed, sizeof packed);
    } else {
        memcpy(pixels, &packed, (size_t)left * sizeof(Color));
    }
}

static inline Lanes quad_alpha(Quad quad) {
    return lanes_spread((Packed)quad.green_alpha >> 16);
}

static inline Quad quad_scale(Quad quad, Lanes weights) {
    return (Quad){quad.red_blue * weights >> WEIGHT_BITS,
                  quad.green_alpha * weights >> WEIGHT_BITS};
}

static inline Quad quad_mix(Quad from, Quad to, Lanes weights) {
    const Lanes rest = WEIGHT_ONE - weights;
    return (Quad){(from.red_blue * rest + to.red_blue * weights) >> WEIGHT_BITS,
                  (from.green_alpha * rest + to.green_alpha * weights) >> WEIGHT_BITS};
}

#endif
