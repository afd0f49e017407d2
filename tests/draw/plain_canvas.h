// A canvas with no fonts or SVG behind it, on which every character is equally wide.
#ifndef TESTS_PLAIN_CANVAS_H
#define TESTS_PLAIN_CANVAS_H

#include "engine/draw/draw_list.h"

enum { PLAIN_CHARACTER_WIDTH = 10 };

Canvas *plain_canvas_open(void);
void plain_canvas_close(Canvas *canvas);

#endif
