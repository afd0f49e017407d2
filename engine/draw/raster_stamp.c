// Images. Each pixel of the target looks up where it lies in the source, between four pixels.
#include "engine/draw/raster_box.h"

#include <string.h>

// A pixel's four channels, each in 16 bits of its own, so that one multiplication scales them all.
typedef uint64_t Lanes;
static const Lanes LANE_MASK = 0x00FF00FF00FF00FFU;

typedef struct Sampler {
    Image source;
    Affine lookup; // from a pixel of the target to the source
    PixelBox box;
} Sampler;

static inline Lanes lanes_of(uint32_t pixel) {
    return (pixel | (Lanes)pixel << 24) & LANE_MASK;
}

static inline Lanes lanes_mix(Lanes from, Lanes to, unsigned weight) {
    return (from * (WEIGHT_ONE - weight) + to * weight) >> WEIGHT_BITS & LANE_MASK;
}

static Sampler sampler_create(const Raster *raster, const Image *source, Affine place) {
    const float width = (float)source->width;
    const float height = (float)source->height;
    const VgVec corners[] = {place.at, affine_point(place, (VgVec){width, 0}),
                             affine_point(place, (VgVec){0, height}),
                             affine_point(place, (VgVec){width, height})};
    // The middle of a pixel lies half a pixel from its corner, in the target and in the source.
    const VgVec half = {0.5F, 0.5F};
    const Affine to_pixels =
        affine_scaled(vg_vec_scale(vg_vec_add(raster->corner, half), -1), raster->scale);
    const Affine onto = affine_chain(affine_chain(to_pixels, place), affine_scaled(half, 1));
    return (Sampler){*source, affine_inverse(onto),
                     raster_box(raster, corners, VG_COUNT(corners), 0)};
}

// False where the source is clear, or does not reach.
static inline bool sampler_read(const Sampler *sampler, VgVec at, Color *color) {
    const Image *source = &sampler->source;
    if (!(at.x >= 0 && at.y >= 0 && at.x < (float)(source->width - 1) &&
          at.y < (float)(source->height - 1))) {
        return false;
    }
    const int x = (int)(at.x * WEIGHT_ONE);
    const int y = (int)(at.y * WEIGHT_ONE);
    const Color *first =
        source->pixels + (ptrdiff_t)(y >> WEIGHT_BITS) * source->width + (x >> WEIGHT_BITS);
    uint32_t upper[2];
    uint32_t lower[2];
    memcpy(upper, first, sizeof upper);
    memcpy(lower, first + source->width, sizeof lower);
    uint32_t pixel = upper[0];
    if (pixel != upper[1] || pixel != lower[0] || pixel != lower[1]) {
        const unsigned across = (unsigned)x % WEIGHT_ONE;
        const Lanes mixed = lanes_mix(lanes_mix(lanes_of(upper[0]), lanes_of(upper[1]), across),
                                      lanes_mix(lanes_of(lower[0]), lanes_of(lower[1]), across),
                                      (unsigned)y % WEIGHT_ONE);
        pixel = (uint32_t)(mixed | mixed >> 24);
    }
    memcpy(color, &pixel, sizeof pixel);
    return pixel != 0;
}

// What a Dye does to one channel: so much of its own value, and so much of the pixel's alpha.
typedef struct Recipe {
    unsigned own;
    unsigned of_alpha;
} Recipe;

static Recipe recipe_of(Dye dye, uint8_t tint, uint8_t wash) {
    const unsigned opacity = weight_of(dye.tint.a);
    const unsigned washed = weight_of(dye.wash.a);
    return (Recipe){weight_of(tint) * (WEIGHT_ONE - washed) * opacity >> 2 * WEIGHT_BITS,
                    weight_of(wash) * washed * opacity >> 2 * WEIGHT_BITS};
}

static inline uint8_t channel_stamp(unsigned under, unsigned kept, unsigned over, unsigned alpha,
                                    Recipe recipe) {
    return channel_limit((under * kept + over * recipe.own + alpha * recipe.of_alpha) >>
                         WEIGHT_BITS);
}

void raster_stamp(Raster *raster, const Image *image, Affine place, Dye dye) {
    const Sampler sampler = sampler_create(raster, image, place);
    const Recipe red = recipe_of(dye, dye.tint.r, dye.wash.r);
    const Recipe green = recipe_of(dye, dye.tint.g, dye.wash.g);
    const Recipe blue = recipe_of(dye, dye.tint.b, dye.wash.b);
    const unsigned opacity = weight_of(dye.tint.a);
    for (int y = sampler.box.top; y < sampler.box.bottom; y++) {
        Color *pixels = raster->image.pixels + (ptrdiff_t)y * raster->image.width;
        const VgVec start = affine_point(sampler.lookup, (VgVec){0, (float)y});
        for (int x = sampler.box.left; x < sampler.box.right; x++) {
            Color over;
            if (sampler_read(&sampler, vg_vec_along(start, sampler.lookup.x, (float)x), &over)) {
                const Color under = pixels[x];
                const unsigned covered = weight_of(over.a) * opacity >> WEIGHT_BITS;
                const unsigned kept = WEIGHT_ONE - covered;
                pixels[x] = (Color){channel_stamp(under.r, kept, over.r, over.a, red),
                                    channel_stamp(under.g, kept, over.g, over.a, green),
                                    channel_stamp(under.b, kept, over.b, over.a, blue),
                                    channel_mix(under.a, UINT8_MAX, covered)};
            }
        }
    }
}

static inline uint8_t channel_multiply(unsigned under, unsigned light) {
    return channel_limit(under * light / RASTER_FULL_LIGHT);
}

void raster_multiply(Raster *raster, const Image *light, Affine place) {
    const Sampler sampler = sampler_create(raster, light, place);
    for (int y = sampler.box.top; y < sampler.box.bottom; y++) {
        Color *pixels = raster->image.pixels + (ptrdiff_t)y * raster->image.width;
        const VgVec start = affine_point(sampler.lookup, (VgVec){0, (float)y});
        for (int x = sampler.box.left; x < sampler.box.right; x++) {
            Color by;
            if (sampler_read(&sampler, vg_vec_along(start, sampler.lookup.x, (float)x), &by)) {
                const Color under = pixels[x];
                pixels[x] =
                    (Color){channel_multiply(under.r, by.r), channel_multiply(under.g, by.g),
                            channel_multiply(under.b, by.b), under.a};
            }
        }
    }
}

void raster_premultiply(Image *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        const Color color = image->pixels[i];
        const unsigned weight = weight_of(color.a);
        image->pixels[i] = (Color){channel_mix(0, color.r, weight), channel_mix(0, color.g, weight),
                                   channel_mix(0, color.b, weight), color.a};
    }
}
