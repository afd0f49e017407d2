// A copy of the game's data folder, for a test to change.
#ifndef TESTS_DATA_COPY_H
#define TESTS_DATA_COPY_H

#include "tests/support/scratch.h"

#define SHIPPED_DATA (VIGIL_SOURCE "/data")

// Copies it to "data" in the scratch, and gives that folder's path.
const char *data_copy(Scratch *scratch);

// In a file of the copy, such as "player.json", replaces the number after the first `"key":`.
void data_copy_set(Scratch *scratch, const char *file, const char *key, const char *value);

// The same for the first place where `before` stands.
void data_copy_replace(Scratch *scratch, const char *file, const char *before, const char *after);

#endif
