// Pictures in memory, and the bank that lends them to a renderer.
#ifndef DRAW_IMAGE_H
#define DRAW_IMAGE_H

#include <stdint.h>

// Alpha is straight, not premultiplied.
typedef struct Color {
    uint8_t r, g, b, a;
} Color;

// An opaque colour from 0xRRGGBB; the braces alone serve to initialise a constant.
#define RGB_INIT(hex)                                                                              \
    { (hex) >> 16 & 0xFF, (hex) >> 8 & 0xFF, (hex)&0xFF, 0xFF }
#define RGB(hex) ((Color)RGB_INIT(hex))

// The colour with its alpha multiplied by `opacity`, which is clamped to 0..1.
Color color_fade(Color color, float opacity);
Color color_mix(Color from, Color to, float part);

typedef struct Image {
    int width;
    int height;
    Color *pixels; // row by row; NULL in an image that could not be made
} Image;

enum { IMAGE_SIDE_LIMIT = 16384 };

// Clear and transparent. Each side must be from 1 to the limit, or there are no pixels.
Image image_create(int width, int height);
void image_free(Image *image);

// 0 is no image.
typedef uint32_t ImageId;

// Owns the images that draw lists refer to. A renderer uploads each when it first meets it, and
// again after it was edited. It does so when it carries the list out: all of a list's sprites show
// an image as it is by then, and its id must not be removed before.
typedef struct ImageBank ImageBank;

ImageBank *image_bank_create(void);
void image_bank_free(ImageBank *bank);

// Takes the pixels over. An image with none gets the id 0, which draws nothing.
ImageId image_bank_add(ImageBank *bank, Image image);
void image_bank_remove(ImageBank *bank, ImageId id);

// The pointers last until the next add or remove. NULL if there is no such image.
const Image *image_bank_get(const ImageBank *bank, ImageId id);
Image *image_bank_edit(ImageBank *bank, ImageId id);

// For a renderer: a number that changes whenever the id's image does, and is 0 while it has none.
uint64_t image_bank_revision(const ImageBank *bank, ImageId id);

#endif
