// The panel that shows what is wrong with the data files, until it is mended.
#ifndef MENU_ERRATA_H
#define MENU_ERRATA_H

#include "engine/base/diagnostics.h"
#include "game/view/hud_kit.h"

enum { ERRATA_SHOWN = 3 };

#define ERRATA_PAPER RGB(0x24142a)

typedef struct Erratum {
    const char *place; // file:line:column
    const char *message;
    const char *before; // the source line up to the column, or the end of that; NULL with no source
    const char *after;  // and from there on
} Erratum;

// A zeroed one shows nothing.
typedef struct Errata {
    VgArena arena;
    Erratum items[ERRATA_SHOWN];
    size_t count;
    size_t total;
} Errata;

// Takes the first few errors, and reads their lines from the files. Paths within `folder` are shown
// without it.
void errata_set(Errata *errata, const VgDiagnostics *errors, const char *folder);
void errata_free(Errata *errata);

void errata_draw(const Errata *errata, const Kit *kit);

#endif
