#include "game/content/setting.h"

#include "engine/base/path.h"
#include "game/content/muster.h"

#include <string.h>

bool file_is_path(const char *name) {
    return strchr(name, '/') || vg_path_is_json(name);
}

const char *file_locate(const VgShelf *shelf, VgArena *arena, const char *folder, const char *noun,
                        const char *name, VgDiagnostics *diagnostics) {
    if (file_is_path(name)) {
        return vg_arena_copy(arena, name);
    }
    return vg_shelf_find(shelf, arena, folder, noun, name, (VgPlace){folder, 1, 1}, diagnostics);
}

const char *enemy_folder(const VgShelf *shelf, VgArena *arena, const char *data, const char *name) {
    const char *enemies = vg_path_join(arena, data, "enemies");
    const char *examples = vg_path_join(arena, data, "examples");
    const bool example = vg_shelf_has(shelf, vg_text_format(arena, "%s/%s.json", examples, name)) &&
                         !vg_shelf_has(shelf, vg_text_format(arena, "%s/%s.json", enemies, name));
    return example ? examples : enemies;
}

const char *lever_folder(VgArena *arena, const char *data, const Room *room) {
    return vg_path_join(arena, vg_text_format(arena, "%s/levers", data), room->lever);
}

VgNames lever_variants(const VgShelf *shelf, VgArena *arena, const char *data, const Room *room,
                       VgDiagnostics *diagnostics) {
    const char *folder = lever_folder(arena, data, room);
    const VgNames names = vg_shelf_names(shelf, arena, folder);
    if (names.list.count == 0) {
        vg_diagnostics_add(diagnostics, VG_UNKNOWN_NAME, room->lever_place,
                           "this lever swaps nothing; put variants of enemies' files in %s",
                           folder);
    }
    return names;
}

bool files_same(const VgShelf *a, const VgShelf *b) {
    bool same = a->texts.count == b->texts.count;
    for (size_t i = 0; same && i < a->texts.count; i++) {
        same = strcmp(a->paths.list.items[i], b->paths.list.items[i]) == 0 &&
               strcmp(a->texts.items[i], b->texts.items[i]) == 0;
    }
    return same;
}

void files_seal(VgShelf *shelf, const VgShelf *from) {
    for (size_t i = 0; i < from->texts.count; i++) {
        vg_shelf_put(shelf, from->paths.list.items[i], from->texts.items[i]);
    }
    shelf->sealed = true;
}

Setting *setting_load(const char *data, const char *room, uint32_t crowd,
                      VgDiagnostics *diagnostics) {
    return setting_load_from((VgShelf){0}, data, room, crowd, diagnostics);
}

Setting *setting_load_from(VgShelf shelf, const char *data, const char *room, uint32_t crowd,
                           VgDiagnostics *diagnostics) {
    VgArena first = {0};
    Setting *setting = VG_NEW(&first, Setting, 1);
    *setting = (Setting){.arena = first, .holders = 1, .files = shelf};
    VgArena *arena = &setting->arena;
    VgShelf *files = &setting->files;
    if (assets_load(&setting->assets, arena, files, data, diagnostics)) {
        const char *folder = vg_text_format(arena, "%s/rooms", data);
        const char *path = file_locate(files, arena, folder, "room", room, diagnostics);
        const Room *drawn =
            path ? room_load(arena, files, path, &setting->assets, diagnostics) : NULL;
        setting->room = drawn ? room_muster(arena, drawn, crowd, diagnostics) : NULL;
    }
    if (!setting->room) {
        setting_free(setting);
        return NULL;
    }
    return setting;
}

Setting *setting_keep(Setting *setting) {
    setting->holders++;
    return setting;
}

void setting_free(Setting *setting) {
    if (setting && --setting->holders == 0) {
        vg_shelf_free(&setting->files);
        vg_arena_free(&setting->arena); // which holds the setting itself
    }
}

// Moves past a shelf's sounds, and gives whether any other file is left.
static bool sounds_skip(const VgShelf *files, size_t *at) {
    static const char sounds[] = "sounds/";
    for (; *at < files->texts.count; ++*at) {
        const char *path = files->paths.list.items[*at];
        const size_t folder = (size_t)(vg_path_name(path) - path);
        const size_t length = strlen(sounds);
        if (folder < length || strncmp(path + folder - length, sounds, length) != 0 ||
            !vg_path_is_json(path)) {
            return true;
        }
    }
    return false;
}

bool setting_looks_same(const Setting *a, const Setting *b) {
    for (size_t i = 0, j = 0;; i++, j++) {
        const bool more_a = sounds_skip(&a->files, &i);
        const bool more_b = sounds_skip(&b->files, &j);
        if (!more_a || !more_b) {
            return more_a == more_b;
        }
        if (strcmp(a->files.paths.list.items[i], b->files.paths.list.items[j]) != 0 ||
            strcmp(a->files.texts.items[i], b->files.texts.items[j]) != 0) {
            return false;
        }
    }
}
