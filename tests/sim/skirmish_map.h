// Turns a skirmish's drawing of a room into a map as Tiled saves it.
#ifndef TESTS_SKIRMISH_MAP_H
#define TESTS_SKIRMISH_MAP_H

#include "tests/sim/skirmish.h"

// Gives the file's path. SkirmishDef explains the drawing.
const char *skirmish_room_write(Scratch *scratch, const SkirmishDef *def);

// The same for a room with one kind of enemy.
const char *skirmish_map_write(Scratch *scratch, const char *map, const char *enemy);

#endif
