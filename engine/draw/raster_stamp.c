// Images. Each pixel of the target looks up where it lies in the source, between four pixels.
#include "engine/draw/raster_box.h"
#include "engine/draw/raster_quad.h"

typedef enum Operation { OPERATION_COVER, OPERATION_MULTIPLY } Operation;

// What a Dye makes of each channel: so much of its own value, and so much of the pixel's alpha.
typedef struct Recipe {
    Quad own;
    Quad of_alpha;
} Recipe;

static Recipe recipe_of(Dye dye) {
    const uint32_t opacity = weight_of(dye.tint.a);
    const uint32_t washed = weight_of(dye.wash.a) * opacity / WEIGHT_ONE;
    const uint32_t kept = opacity - washed;
    return (Recipe){
        quad_repeat(weight_of(dye.tint.r) * kept / WEIGHT_ONE,
                    weight_of(dye.tint.g) * kept / WEIGHT_ONE,
                    weight_of(dye.tint.b) * kept / WEIGHT_ONE, opacity),
        quad_repeat(weight_of(dye.wash.r) * washed / WEIGHT_ONE,
                    weight_of(dye.wash.g) * washed / WEIGHT_ONE,
                    weight_of(dye.wash.b) * washed / WEIGHT_ONE, 0),
    };
}

static inline Quad quad_cover(Quad under, Quad source, const Recipe *recipe) {
    const Lanes alpha = quad_alpha(source);
    const Quad over = {
        (source.red_blue * recipe->own.red_blue + alpha * recipe->of_alpha.red_blue) >> WEIGHT_BITS,
        (source.green_alpha * recipe->own.green_alpha + alpha * recipe->of_alpha.green_alpha) >>
            WEIGHT_BITS};
    const Quad kept = quad_scale(under, WEIGHT_ONE - quad_alpha(over));
    return (Quad){kept.red_blue + over.red_blue, kept.green_alpha + over.green_alpha};
}

static inline Quad quad_multiply(Quad under, Quad light) {
    return (Quad){lanes_limit(under.red_blue * light.red_blue / RASTER_FULL_LIGHT),
                  lanes_limit(under.green_alpha * light.green_alpha / RASTER_FULL_LIGHT)};
}

static inline uint32_t pixel_bits(const Color *pixel) {
    uint32_t bits;
    memcpy(&bits, pixel, sizeof bits);
    return bits;
}

static inline Packed pixels_gather(const Color *pixels, Ints at) {
    return (Packed){pixel_bits(pixels + at[0]), pixel_bits(pixels + at[1]),
                    pixel_bits(pixels + at[2]), pixel_bits(pixels + at[3])};
}

// False if the source is clear at all four points, or does not reach them.
static inline bool source_sample(Image source, Floats x, Floats y, Quad *sample) {
    const Ints inside =
        (x >= 0) & (y >= 0) & (x < (float)(source.width - 1)) & (y < (float)(source.height - 1));
    if (!ints_any(inside)) {
        return false;
    }
    const Ints fine_x = __builtin_convertvector(floats_where(inside, x) * (float)WEIGHT_ONE, Ints);
    const Ints fine_y = __builtin_convertvector(floats_where(inside, y) * (float)WEIGHT_ONE, Ints);
    const Ints at = (fine_y >> WEIGHT_BITS) * source.width + (fine_x >> WEIGHT_BITS);
    const Packed upper_left = pixels_gather(source.pixels, at);
    const Packed upper_right = pixels_gather(source.pixels + 1, at);
    const Packed lower_left = pixels_gather(source.pixels + source.width, at);
    const Packed lower_right = pixels_gather(source.pixels + source.width + 1, at);
    if (!ints_any((Ints)(upper_left | upper_right | lower_left | lower_right) & inside)) {
        return false;
    }
    const Lanes across = lanes_spread((Packed)fine_x % WEIGHT_ONE);
    const Quad mixed = quad_mix(quad_mix(quad_unpack(upper_left), quad_unpack(upper_right), across),
                                quad_mix(quad_unpack(lower_left), quad_unpack(lower_right), across),
                                lanes_spread((Packed)fine_y % WEIGHT_ONE));
    *sample = (Quad){mixed.red_blue & (Lanes)inside, mixed.green_alpha & (Lanes)inside};
    return true;
}

// From a pixel of the target to the source. In both, a pixel's middle is half a pixel in.
static Affine lookup_of(const Raster *raster, Affine place) {
    const VgVec half = {0.5F, 0.5F};
    const Affine to_pixels =
        affine_scaled(vg_vec_scale(vg_vec_add(raster->corner, half), -1), raster->scale);
    return affine_inverse(affine_chain(affine_chain(to_pixels, place), affine_scaled(half, 1)));
}

static void image_apply(Raster *raster, Image source, Affine place, Operation operation, Dye dye) {
    if (source.width < 2 || source.height < 2) {
        return;
    }
    const VgVec size = {(float)source.width, (float)source.height};
    const VgVec corners[] = {place.at, affine_point(place, (VgVec){size.x, 0}),
                             affine_point(place, (VgVec){0, size.y}), affine_point(place, size)};
    const PixelBox box = raster_box(raster, corners, VG_COUNT(corners), 0);
    const Affine lookup = lookup_of(raster, place);
    const Recipe recipe = recipe_of(dye);
    const int width = raster->image.width;
    for (int y = box.top; y < box.bottom; y++) {
        Color *row = raster->image.pixels + (ptrdiff_t)y * width;
        const VgVec start = affine_point(lookup, (VgVec){0, (float)y});
        for (int x = box.left; x < box.right; x += QUAD) {
            const Floats along = floats_from(x);
            Quad sample;
            if (source_sample(source, start.x + lookup.x.x * along, start.y + lookup.x.y * along,
                              &sample)) {
                const Quad under = quad_load(row + x, width - x);
                quad_store(row + x, width - x,
                           operation == OPERATION_COVER ? quad_cover(under, sample, &recipe)
                                                        : quad_multiply(under, sample));
            }
        }
    }
}

void raster_stamp(Raster *raster, const Image *image, Affine place, Dye dye) {
    image_apply(raster, *image, place, OPERATION_COVER, dye);
}

static inline void quad_paste(Color *under, const Color *source, int left, const Recipe *recipe) {
    quad_store(under, left, quad_cover(quad_load(under, left), quad_load(source, left), recipe));
}

static inline bool quad_clear(const Color *pixels) {
    Ints bits;
    memcpy(&bits, pixels, sizeof bits);
    return !ints_any(bits);
}

// In a narrow image clear pixels are painted too: a branch would cost more than it saves.
static inline void row_paste(Color *under, const Color *source, int count, const Recipe *recipe) {
    enum { NARROW = 32 };
    int x = 0;
    for (; x + QUAD <= count; x += QUAD) {
        if (count <= NARROW || !quad_clear(source + x)) {
            quad_paste(under + x, source + x, QUAD, recipe);
        }
    }
    if (x < count) {
        quad_paste(under + x, source + x, count - x, recipe);
    }
}

void raster_paste(Raster *raster, const Image *image, VgVec pixel, Dye dye) {
    const Image target = raster->image;
    const int left = (int)(pixel.x - raster->corner.x);
    const int top = (int)(pixel.y - raster->corner.y);
    const int start = left < 0 ? -left : 0;
    const int end = left + image->width > target.width ? target.width - left : image->width;
    const int rows = top + image->height > target.height ? target.height - top : image->height;
    const int first = top < 0 ? -top : 0;
    // Asking for all rows at once spares a wait for memory at each.
    for (int y = first; y < rows && start < end; y++) {
        __builtin_prefetch(&target.pixels[(top + y) * target.width + left + start], 1);
        __builtin_prefetch(&target.pixels[(top + y) * target.width + left + end - 1], 1);
    }
    const Recipe recipe = recipe_of(dye);
    for (int y = first; y < rows && start < end; y++) {
        row_paste(&target.pixels[(top + y) * target.width + left + start],
                  &image->pixels[y * image->width + start], end - start, &recipe);
    }
}

void raster_multiply(Raster *raster, const Image *light, Affine place) {
    image_apply(raster, *light, place, OPERATION_MULTIPLY, (Dye){0});
}

void raster_premultiply(Image *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        Color *pixel = &image->pixels[i];
        pixel->r = (uint8_t)(pixel->r * pixel->a / UINT8_MAX);
        pixel->g = (uint8_t)(pixel->g * pixel->a / UINT8_MAX);
        pixel->b = (uint8_t)(pixel->b * pixel->a / UINT8_MAX);
    }
}
