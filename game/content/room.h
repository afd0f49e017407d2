// A room, read from a map that Tiled saved as JSON. docs/rooms.md says what goes in one.
#ifndef CONTENT_ROOM_H
#define CONTENT_ROOM_H

#include "game/frame/scene.h"

enum { ROOM_TILE_SIZE = 40, ROOM_SIDE_LIMIT = 512, ROOM_SPAWN_LIMIT = 1000 };

// Waypoints. A polygon is walked round and round, and a polyline there and back.
typedef struct Route {
    const VgVec *points;
    size_t count;
} Route;

typedef struct Spawn {
    const char *kind; // the name of an enemy's file, less ".json"; NULL for the player
    VgPlace place;
    VgVec at;
    VgVec facing;
    Route route; // a loop, and empty for one who stands
} Spawn;

typedef struct Room {
    SceneRoom seen;
    const Spawn *spawns; // the player's first
    size_t spawn_count;
} Room;

// The room lives in `arena`. Its props are looked up in `art`. NULL after any error.
const Room *room_load(VgArena *arena, const char *path, const Art *art, VgDiagnostics *diagnostics);

#endif
