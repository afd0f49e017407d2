#include "game/app/watch.h"

#include "engine/base/hash.h"
#include "engine/base/path.h"

#include <sys/stat.h>

static const double LOOK_INTERVAL = 0.04;

// Deep enough for any data folder, and an end to links that lead in a circle.
enum { FOLDER_DEPTH = 4 };

static const char *const DATA_ENTRIES[] = {"art",    "enemies", "examples", "fragments",
                                           "levers", "rooms",   "sounds",   "player.json"};

static uint64_t path_mix(uint64_t hash, VgArena *arena, const char *path, int depth) {
    struct stat status = {0};
    stat(path, &status);
    const int64_t marks[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                             status.st_ctim.tv_nsec};
    for (size_t i = 0; i < VG_COUNT(marks); i++) {
        hash = vg_hash_mix(hash, (uint64_t)marks[i]);
    }
    if (S_ISDIR(status.st_mode) && depth > 0) {
        const VgNames entries = vg_folder_entries(arena, path);
        for (size_t i = 0; i < entries.list.count; i++) {
            hash =
                path_mix(hash, arena, vg_path_join(arena, path, entries.list.items[i]), depth - 1);
        }
    }
    return hash;
}

// Files from outside the data folder are known by having been read, or by their errors.
static uint64_t outsiders_mix(uint64_t hash, VgArena *arena, const Fight *fight) {
    const VgNames *read = &fight->content->files.paths;
    for (size_t i = 0; i < read->list.count; i++) {
        hash = path_mix(hash, arena, read->list.items[i], 0);
    }
    for (size_t i = 0; i < fight->problems.list.count; i++) {
        const char *file = fight->problems.list.items[i].place.file;
        hash = path_mix(path_mix(hash, arena, file, 0), arena, vg_path_folder(arena, file), 0);
    }
    return path_mix(hash, arena, fight->room, 0);
}

bool watch_changed(Watch *watch, const Fight *fight, double now) {
    if (now < watch->next_look) {
        return false;
    }
    VgArena arena = {0};
    uint64_t signature = outsiders_mix(0, &arena, fight);
    for (size_t i = 0; i < VG_COUNT(DATA_ENTRIES); i++) {
        const char *path = vg_path_join(&arena, fight->data, DATA_ENTRIES[i]);
        signature = path_mix(signature, &arena, path, FOLDER_DEPTH);
    }
    vg_arena_free(&arena);
    const bool changed = signature != watch->signature;
    *watch = (Watch){signature, now + LOOK_INTERVAL};
    return changed;
}
