// The "summons" of an actor's file: the enemies that its chart may spawn, and how many of each.
#ifndef CONTENT_SUMMONS_H
#define CONTENT_SUMMONS_H

#include "engine/base/fields.h"

enum { SUMMONS_LIMIT = 8, SUMMON_MOST = 16 };

typedef struct Summon {
    VgPlace place;
    uint32_t most; // alive at once, for one summoner
    size_t kind;   // in the content, which fills it in
} Summon;

typedef struct Summons {
    Summon rows[SUMMONS_LIMIT];
    const char *names[SUMMONS_LIMIT];
    size_t count;
} Summons;

// The names point into `document`.
Summons summons_read(const VgJson *document, VgDiagnostics *diagnostics);

#endif
