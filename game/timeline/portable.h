// Paths as a recording stores them: from the data folder, and with nothing of the user's own.
// Files from elsewhere go under "outside/", from the nearest folder that holds them all.
#ifndef TIMELINE_PORTABLE_H
#define TIMELINE_PORTABLE_H

#include "game/content/content.h"

typedef struct Portable {
    VgArena arena;
    const char *here;    // the working folder
    const char *data;    // these two end in a slash
    const char *outside; // or NULL
} Portable;

// For the files of this content. Free its arena.
Portable portable_open(const Content *content);
const char *portable_path(Portable *portable, const char *path);

// What follows "outside/" in such a path, or NULL.
const char *portable_outside(const char *path);

// Whether a path is one that portable_path could have given.
bool portable_is(const char *path);

#endif
