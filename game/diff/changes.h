// The values that differ between two loads of the data, file by file. Comments and layout are none.
#ifndef DIFF_CHANGES_H
#define DIFF_CHANGES_H

#include "game/content/content.h"

enum { CHANGE_LIMIT = 1000 };

typedef struct Change {
    VgPlace place;      // in the new file; for a value that is gone, of what held it
    const char *key;    // "attacks.swipe.windup", or "" for a whole file
    const char *before; // as JSON, cut short; NULL if there was none
    const char *after;  // the same
} Change;

typedef struct Changes {
    VG_LIST(Change) list; // the first CHANGE_LIMIT
    size_t count;
} Changes;

// `before` may be a recording's, whose files have portable paths. All is copied into the arena.
Changes changes_find(VgArena *arena, const Content *before, const Content *after);

#endif
