// The rooms of a data folder: the chain of doors from the first, and then all the others.
#ifndef APP_ROOM_LIST_H
#define APP_ROOM_LIST_H

#include "game/content/assets.h"
#include "game/menu/menu.h"

// Replaces the list, which is never left empty. It reads the rooms' own files and no more.
void room_list_load(RoomList *list, const char *data, const char *first, const Assets *assets);
void room_list_free(RoomList *list);

// The number of entries if it is not there.
size_t room_list_find(const RoomList *list, const char *name);

#endif
