// A folder for one test's files, under the build folder. Its name has a space and Chinese in it.
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include "engine/base/arena.h"

typedef struct Scratch {
    VgArena arena; // holds the paths, and is the test's to use too
    const char *folder;
} Scratch;

Scratch scratch_open(void);

// Removes the folder and all in it.
void scratch_close(Scratch *scratch);

const char *scratch_path(Scratch *scratch, const char *name);

// Makes any folders in `name`, writes the file, and gives its path.
const char *scratch_write(Scratch *scratch, const char *name, const char *text);

#endif
