// What the two halves of the room's reader share: room.c reads the map and sorts its objects by
// class, and room_objects.c gives them their meaning.
#ifndef CONTENT_ROOM_READER_H
#define CONTENT_ROOM_READER_H

#include "game/content/room.h"
#include "game/content/tiled.h"

typedef enum ObjectClass {
    CLASS_PLAYER,
    CLASS_ENEMY,
    CLASS_PATROL,
    CLASS_PILLAR,
    CLASS_PROP,
    CLASS_DOOR,
    CLASS_LEVER,
    CLASS_MARKER,
    CLASS_CROWD,
    CLASS_COUNT
} ObjectClass;

typedef struct RoomReader {
    VgArena *arena;
    VgArena scratch;
    VgDiagnostics *diagnostics;
    const Assets *assets;
    const VgJson *map;
    Grid grid;
    uint8_t *tiles;
    VG_LIST(TiledObject) objects[CLASS_COUNT];
    bool overfull; // a limit on objects has been reported
    Route *routes; // of each patrol
    VG_LIST(SceneProp) props;
    VG_LIST(Spawn) spawns;
} RoomReader;

// Adds GridFlags to as much of a box of tiles as is on the map.
void room_tiles_mark(RoomReader *reader, Tile first, Tile last, unsigned flags);

// As tiled_properties, but errors about a value call it by the property's name.
void room_properties(RoomReader *reader, const VgJson *owner, const char *const *names,
                     size_t count, const VgJson **values);

// Gives the room its props, spawns, crowd, door and lever.
void room_objects_read(RoomReader *reader, Room *room);

#endif
