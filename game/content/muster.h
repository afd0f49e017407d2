// Makes room for a crowd, and stands it there. The rows and columns of the crowd's patch are
// repeated, with all that is in them, so the floor is as thickly filled at any count.
#ifndef CONTENT_MUSTER_H
#define CONTENT_MUSTER_H

#include "game/content/room.h"

// Of a room that has grown.
enum { MUSTER_TILE_LIMIT = 1 << 20, MUSTER_PROP_LIMIT = 100000, MUSTER_ENEMY_LIMIT = 10000 };

// The room with `count` members, up to CROWD_LIMIT, after its other spawns; 0 asks for its own
// count. One with no crowd is given back as it is. NULL after an error.
const Room *room_muster(VgArena *arena, const Room *drawn, uint32_t count,
                        VgDiagnostics *diagnostics);

#endif
