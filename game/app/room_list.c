#include "game/app/room_list.h"

#include "game/content/room.h"

#include <string.h>

// Gives the name of the room behind its door. NULL if there is none, or if it was listed already.
static const char *entry_add(RoomList *list, const char *folder, const char *name,
                             const Assets *assets) {
    if (room_list_find(list, name) < list->entries.count) {
        return NULL;
    }
    VgArena scratch = {0};
    VgDiagnostics problems = {0};
    VgArena *arena = &list->arena;
    const char *path = vg_text_format(&scratch, "%s/%s.json", folder, name);
    const Room *room = room_load(&scratch, NULL, path, assets, &problems);
    const RoomEntry entry = {
        .name = vg_arena_copy(arena, name),
        .title = vg_arena_copy(arena, room && *room->seen.title ? room->seen.title : name),
        .caption = vg_arena_copy(arena, room ? room->seen.caption : ""),
        .broken = !room};
    VG_PUSH(arena, list->entries, entry);
    const char *next = room && room->next ? vg_arena_copy(arena, room->next) : NULL;
    vg_diagnostics_free(&problems);
    vg_arena_free(&scratch);
    return next;
}

void room_list_load(RoomList *list, const char *data, const char *first, const Assets *assets) {
    room_list_free(list);
    const char *folder = vg_text_format(&list->arena, "%s/rooms", data);
    const VgNames names = vg_shelf_names(NULL, &list->arena, folder);
    const bool has_first = names.list.count == 0 || vg_names_find(&names, first, &(size_t){0});
    const char *name = has_first ? first : names.list.items[0];
    do {
        name = entry_add(list, folder, name, assets);
    } while (name);
    list->chain_count = list->entries.count;
    for (size_t i = 0; i < names.list.count; i++) {
        entry_add(list, folder, names.list.items[i], assets);
    }
}

void room_list_free(RoomList *list) {
    vg_arena_free(&list->arena);
    *list = (RoomList){0};
}

size_t room_list_find(const RoomList *list, const char *name) {
    size_t index = 0;
    while (index < list->entries.count && strcmp(list->entries.items[index].name, name) != 0) {
        index++;
    }
    return index;
}
