// Glyphs, each drawn once in white and kept on a page in an image bank.
#ifndef PLATFORM_ATLAS_H
#define PLATFORM_ATLAS_H

#include "engine/platform/fonts.h"

typedef struct Glyph {
    ImageId page;    // 0 if it has no ink
    SDL_Rect source; // on the page
    SDL_Point shift; // of its top left corner, from the pen on the baseline
    int advance;
} Glyph;

typedef struct Atlas Atlas;

// The fonts and the bank must outlive the atlas.
Atlas *atlas_create(Fonts *fonts, ImageBank *images);
void atlas_free(Atlas *atlas);

Glyph atlas_glyph(Atlas *atlas, TextStyle style, uint32_t character);
float atlas_text_width(Atlas *atlas, TextStyle style, const char *text);

#endif
