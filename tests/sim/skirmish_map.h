// Turns a skirmish's drawing of a room into a map as Tiled saves it.
#ifndef TESTS_SKIRMISH_MAP_H
#define TESTS_SKIRMISH_MAP_H

#include "tests/support/scratch.h"

// Gives the file's path. SkirmishDef explains the drawing.
const char *skirmish_map_write(Scratch *scratch, const char *map, const char *enemy);

#endif
