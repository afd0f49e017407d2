// One small room as Tiled saves it, in pieces that a test can swap.
#ifndef TESTS_MAP_H
#define TESTS_MAP_H

#include "game/content/room.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

// The plain room is 5 by 4 tiles. This is its walls layer, with other numbers for its tiles.
#define MAP_CELLS(a, b, c, d) "[" a ",0,0,0," b ", 0,0,0,0,0, 0,0," c ",0,0, 0,0,0,0," d "]"

#define MAP_WALLS(rest) "{'type': 'tilelayer', 'name': 'walls', " rest "}"
#define MAP_OBJECTS(list) "{'type': 'objectgroup', 'name': 'things', 'objects': [" list "]}"
#define MAP_PLAYER "{'id': 1, 'type': 'player', 'x': 60, 'y': 20, 'point': true}"

// JSON, written with single quotes. A piece that is NULL is the plain room's.
typedef struct MapText {
    const char *head;    // the map's members but for its size and layers
    const char *size;    // its width and height
    const char *walls;   // one or more layers
    const char *objects; // the same
} MapText;

// Where each piece starts in the file.
enum { MAP_HEAD_LINE = 1, MAP_SIZE_LINE, MAP_WALLS_LINE, MAP_OBJECTS_LINE };

typedef struct MapLoad {
    Scratch scratch;
    VgDiagnostics diagnostics;
    const Room *room;
} MapLoad;

// The art has the props "pillar", "urn" and "banner", in that order, and the moods "dusk" and "雪".
// The sounds are "thud" and "wind".
MapLoad map_load(MapText text);
MapLoad map_load_file(const char *name, const char *text);
void map_close(MapLoad *load);

// A row a line: # is a wall, X stops bodies and sight, and o stops only bodies.
const char *map_drawing(MapLoad *load);

#endif
