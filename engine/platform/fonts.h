// Finds and opens the font that draws a character.
#ifndef PLATFORM_FONTS_H
#define PLATFORM_FONTS_H

#include "engine/draw/canvas.h"

#include <SDL_ttf.h>

typedef struct Fonts Fonts;

// `file`, unless it is NULL, stands in for the system's font in every face. NULL if it cannot be
// opened or the system has no font, and SDL_GetError says why.
Fonts *fonts_open(const char *file);
void fonts_close(Fonts *fonts);

// The face's own font if it has the character, else the system's nearest that does, else the
// face's own again, which draws a box. NULL if no font opens at this size.
TTF_Font *fonts_find(Fonts *fonts, Face face, int size, uint32_t character);

#endif
