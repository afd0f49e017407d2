// Checks rooms, art and sounds.
#include "engine/base/path.h"
#include "game/check/checker.h"
#include "game/content/art_svg.h"
#include "game/content/muster.h"
#include "game/content/setting.h"

#include <string.h>

// ---- Rooms

static void name_follow(Checker *checker, const DataFile *file, const char *folder,
                        const char *noun, const char *name, VgPlace place, VgDiagnostics *found) {
    checker_follow(checker,
                   vg_shelf_find(checker->shelf, &checker->arena, folder, noun, name, place, found),
                   file->data);
}

static void lever_follow(Checker *checker, const DataFile *file, const Room *room,
                         VgDiagnostics *found) {
    VgArena *arena = &checker->arena;
    const char *folder = lever_folder(arena, file->data, room);
    const VgNames names = lever_variants(checker->shelf, arena, file->data, room, found);
    for (size_t i = 0; i < names.list.count; i++) {
        checker_follow(checker, vg_text_format(arena, "%s/%s.json", folder, names.list.items[i]),
                       file->data);
    }
}

// While the art or the sounds are broken, no name of theirs can be judged.
static const Room *room_load_unnamed(Checker *checker, const char *path, VgDiagnostics *found) {
    const Assets none = {VG_NEW(&checker->arena, Art, 1), VG_NEW(&checker->arena, Sounds, 1)};
    VgDiagnostics all = {0};
    const Room *room = room_load(&checker->arena, checker->shelf, path, &none, &all);
    for (size_t i = 0; i < all.list.count; i++) {
        if (all.list.items[i].problem != VG_UNKNOWN_NAME) {
            diagnostic_copy(found, &all.list.items[i]);
        }
    }
    vg_diagnostics_free(&all);
    return room;
}

void room_check(Checker *checker, const DataFile *file, VgDiagnostics *found) {
    const Assets *assets = &folder_open(checker, file->data)->assets;
    const Room *room = assets->art && assets->sounds
                           ? room_load(&checker->arena, checker->shelf, file->path, assets, found)
                           : room_load_unnamed(checker, file->path, found);
    checker_follow(checker, vg_path_join(&checker->arena, file->data, "player.json"), file->data);
    if (!room) {
        return;
    }
    for (size_t i = 1; i < room->spawn_count; i++) {
        const Spawn *spawn = &room->spawns[i];
        const char *folder = enemy_folder(checker->shelf, &checker->arena, file->data, spawn->kind);
        name_follow(checker, file, folder, "enemy", spawn->kind, spawn->place, found);
    }
    if (room->crowd.count > 0) {
        const Spawn *member = &room->crowd.member;
        const char *folder =
            enemy_folder(checker->shelf, &checker->arena, file->data, member->kind);
        name_follow(checker, file, folder, "enemy", member->kind, member->place, found);
        room_muster(&checker->arena, room, 0, found);
    }
    if (room->next) {
        const char *folder = vg_path_join(&checker->arena, file->data, "rooms");
        name_follow(checker, file, folder, "room", room->next, room->next_place, found);
    }
    if (room->lever) {
        lever_follow(checker, file, room, found);
    }
}

// ---- Art and sounds

// Loads the data folder's assets as if the file were among them.
static void loose_asset_check(Checker *checker, const DataFile *file, VgDiagnostics *found) {
    static const char *const places[] = {
        [ROLE_RIG] = "art/rigs", [ROLE_ART_TABLE] = "art", [ROLE_SOUND] = "sounds"};
    VgArena arena = {0};
    VgShelf shelf = {0};
    VgDiagnostics all = {0};
    const char *seat = vg_text_format(&arena, "%s/%s/%s.json", file->data, places[file->role],
                                      vg_path_stem(&arena, file->path));
    const char *text = vg_shelf_read(checker->shelf, &arena, file->path, found);
    if (text) {
        vg_shelf_put(&shelf, seat, text);
        assets_load(&(Assets){0}, &arena, &shelf, file->data, &all);
    }
    for (size_t i = 0; i < all.list.count; i++) {
        VgDiagnostic said = all.list.items[i];
        if (strcmp(said.place.file, seat) == 0) {
            said.place.file = file->path;
        }
        diagnostic_copy(found, &said);
    }
    vg_diagnostics_free(&all);
    vg_shelf_free(&shelf);
    vg_arena_free(&arena);
}

void asset_check(Checker *checker, const DataFile *file, VgDiagnostics *found) {
    if (file->role == ROLE_DRAWING) {
        art_svg_load(&checker->arena, checker->shelf, file->path, (VgPlace){file->path, 1, 1},
                     &(Drawing){0}, found);
    } else if (file->loose) {
        loose_asset_check(checker, file, found);
    } else {
        // The folder's assets leave out a file that is missing or misnamed.
        folder_open(checker, file->data);
        vg_shelf_json(checker->shelf, &checker->arena, file->path, found);
    }
}
