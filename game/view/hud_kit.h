// What the HUD is made of. It is laid out in units that grow with the screen.
#ifndef VIEW_HUD_KIT_H
#define VIEW_HUD_KIT_H

#include "engine/draw/canvas.h"
#include "game/frame/art.h"

// Zeroed but for its canvas and art, it is ready for kit_fit.
typedef struct Kit {
    Canvas *canvas;
    const Art *art;
    VgVec corner; // on the screen
    VgVec size;   // in units
    float scale;  // pixels to a unit
    float opacity;
    ImageId pieces[HUD_PIECE_COUNT];
} Kit;

void kit_fit(Kit *kit, Rect screen);
void kit_free(Kit *kit);

// Draws a piece with its pivot at `at`.
void kit_piece(const Kit *kit, HudPiece piece, VgVec at, float size);

// Draws a piece from `left`, with its middle third stretched to make up the width.
void kit_strip(const Kit *kit, HudPiece piece, VgVec left, float width);

// Sizes of text are in units too.
float kit_text_width(const Kit *kit, TextStyle style, const char *text);
float kit_text(const Kit *kit, VgVec left, TextStyle style, const char *text);
void kit_text_centred(const Kit *kit, VgVec middle, TextStyle style, const char *text);

enum { LINE_SIZE = 512 };

typedef struct Line {
    char text[LINE_SIZE];
} Line;

// Takes as much from `*cursor` as fits a width. It breaks after a space or a Chinese character, or,
// if this is the `last` line, anywhere and with an ellipsis.
Line kit_line(const Kit *kit, TextStyle style, const char **cursor, float width, bool last);

#endif
