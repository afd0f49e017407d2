// A room, read from a map that Tiled saved as JSON. docs/rooms.md says what goes in one.
#ifndef CONTENT_ROOM_H
#define CONTENT_ROOM_H

#include "game/content/assets.h"
#include "game/frame/scene.h"

enum { ROOM_TILE_SIZE = 40, ROOM_SIDE_LIMIT = 512, ROOM_SPAWN_LIMIT = 1000 };
enum { CROWD_LIMIT = 100000, CROWD_WINDOW_LIMIT = 10000 };

// Waypoints. A polygon is walked round and round, and a polyline there and back.
typedef struct Route {
    const VgVec *points;
    size_t count;
} Route;

typedef struct Spawn {
    const char *kind; // the name of an enemy's file, less ".json"; NULL for the player
    VgPlace place;
    int object; // its id in Tiled, by which a reload knows it
    bool in_crowd;
    VgVec at;
    VgVec facing;
    Route route;  // a loop, and empty for one who stands
    VgVec marker; // the one that it names, else the room's nearest, else where it starts
} Spawn;

// Many of one enemy, who always know where the player is. room_muster turns it into spawns.
typedef struct Crowd {
    uint32_t count; // 0 in a room with none
    float spacing;
    Tile first; // the corners of its patch, as it is drawn
    Tile last;
    Spawn member; // what all share
} Crowd;

typedef struct Room {
    SceneRoom seen;
    const Spawn *spawns; // the player's first
    size_t spawn_count;
    Crowd crowd;
    bool immortal;    // the player loses no health
    const char *next; // the name of the room that its door leads to, or NULL
    VgPlace next_place;
    const char *lever; // the name of its lever's folder in levers/, or NULL
    VgPlace lever_place;
} Room;

// The room lives in `arena`. Its props and sounds are looked up in `assets`. NULL after any error.
const Room *room_load(VgArena *arena, VgShelf *shelf, const char *path, const Assets *assets,
                      VgDiagnostics *diagnostics);

#endif
