// Lines for a terminal, made of text from files, which must not be able to give it orders.
#ifndef BASE_PAGE_H
#define BASE_PAGE_H

#include "engine/base/diagnostics.h"

// Free its arena when it is done.
typedef struct VgPage {
    VgArena arena;
    FILE *stream;
} VgPage;

// Prints one line, with any control characters in it escaped.
VG_PRINTF(2, 3) void vg_page_line(VgPage *page, const char *format, ...);

#endif
