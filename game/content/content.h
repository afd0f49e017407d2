// All that one room needs from a data folder, loaded into tables that never change.
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "game/content/kind.h"
#include "game/content/room.h"

typedef struct Content {
    VgArena arena;
    Scene scene;
    const Room *room;
    Kind *kinds; // as in the scene: the player's first, then those that the room names
    size_t kind_count;
    const size_t *spawn_kinds; // by the room's spawn
} Content;

typedef struct ContentDef {
    const char *data; // a folder laid out like data/
    const char *room; // the name of a room in it, or a file's path, which has a / or ends in .json
    const HfsmHost *vocabulary;
} ContentDef;

// NULL after reporting every error that it can find.
Content *content_load(const ContentDef *def, VgDiagnostics *diagnostics);

// Takes NULL.
void content_free(Content *content);

#endif
