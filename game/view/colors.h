// The colours that the picture shares. Red means danger and nothing else.
#ifndef VIEW_COLORS_H
#define VIEW_COLORS_H

#include "engine/draw/image.h"

#define COLOR_WHITE RGB(0xffffff)
#define COLOR_VOID RGB(0x12101c)
#define COLOR_INK RGB(0x171226)
#define COLOR_PAPER RGB(0xf2e9d8)
#define COLOR_LANTERN RGB(0xffb454)
#define COLOR_DANGER RGB(0xff2e4d)

#endif
