// What the HUD and the menus are made of. They are laid out in units that grow with the screen.
#ifndef VIEW_HUD_KIT_H
#define VIEW_HUD_KIT_H

#include "engine/draw/canvas.h"
#include "game/frame/art.h"

// The pieces as images, each made when it is first drawn. A zeroed one has none.
typedef struct KitImages {
    float scale; // pixels to a unit
    ImageId pieces[HUD_PIECE_COUNT];
} KitImages;

// Copy it to draw something at another opacity.
typedef struct Kit {
    Canvas *canvas;
    const Art *art;
    KitImages *images;
    VgVec corner; // on the screen
    VgVec size;   // in units
    float scale;  // points to a unit
    float opacity;
} Kit;

Kit kit_fit(Canvas *canvas, const Art *art, KitImages *images, Rect screen);
void kit_images_free(KitImages *images, Canvas *canvas);

// Where a point of the screen is, in units.
VgVec kit_locate(const Kit *kit, VgVec point);

void kit_rect(const Kit *kit, Rect rect, Color color);

// A line round the inside of a rectangle.
void kit_border(const Kit *kit, Rect rect, float width, Color color);

// Darkens the whole screen.
void kit_dusk(const Kit *kit, float depth);

// Draws a piece with its pivot at `at`.
void kit_piece(const Kit *kit, HudPiece piece, VgVec at, float size);

// The same at its own size, turned clockwise.
void kit_piece_turned(const Kit *kit, HudPiece piece, VgVec at, float degrees);

// Draws a piece from `left`, with its middle third stretched to make up the width.
void kit_strip(const Kit *kit, HudPiece piece, VgVec left, float width);

// Sizes of text are in units too.
float kit_text_width(const Kit *kit, TextStyle style, const char *text);
float kit_text(const Kit *kit, VgVec left, TextStyle style, const char *text);
void kit_text_centred(const Kit *kit, VgVec middle, TextStyle style, const char *text);

// Keys, and what they do. A key that is NULL or "" is left out.
typedef struct Hint {
    const char *keys[2];
    const char *meaning;
} Hint;

float kit_key_width(const Kit *kit, const char *key);
void kit_key(const Kit *kit, VgVec left, const char *key);
float kit_hint_width(const Kit *kit, const Hint *hint);
void kit_hint(const Kit *kit, VgVec left, const Hint *hint);

// A row of hints on a dark strip: as many as fit the screen.
void kit_hints(const Kit *kit, VgVec middle, const Hint *hints, size_t count);

enum { LINE_SIZE = 512 };

typedef struct Line {
    char text[LINE_SIZE];
} Line;

// Takes as much from `*cursor` as fits a width. It breaks after a space or a Chinese character, or,
// if this is the `last` line, anywhere and with an ellipsis.
Line kit_line(const Kit *kit, TextStyle style, const char **cursor, float width, bool last);

// Draws one line, cut to fit a width.
void kit_text_cut(const Kit *kit, VgVec left, TextStyle style, const char *text, float width);

#endif
