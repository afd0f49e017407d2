// What is in a folder, and what a data folder's actors mean to each other.
#include "engine/base/path.h"
#include "game/check/checker.h"
#include "game/check/mentions.h"
#include "game/content/kind.h"
#include "game/sim/vocabulary.h"

#include <string.h>
#include <sys/stat.h>

typedef struct Walk {
    VgArena *arena;
    VgNames entered; // true paths, since links can make a loop
    VgNames files;
} Walk;

// Reading a pipe that nobody has named could wait for ever.
static bool file_wanted(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISFIFO(status.st_mode)) {
        return false;
    }
    const char *dot = strrchr(path, '.');
    return vg_path_is_json(path) || (dot && (strcmp(dot, ".tmj") == 0 || strcmp(dot, ".svg") == 0));
}

static void folder_walk(Walk *walk, const char *folder) {
    VgArena *arena = walk->arena;
    const size_t known = walk->entered.list.count;
    if (vg_names_add(&walk->entered, arena, path_true(arena, folder)) < known) {
        return;
    }
    const VgNames entries = vg_folder_entries(arena, folder);
    for (size_t i = 0; i < entries.list.count; i++) {
        const char *path = vg_path_tidy(arena, vg_path_join(arena, folder, entries.list.items[i]));
        if (file_wanted(path)) {
            vg_names_add(&walk->files, arena, path);
        } else if (vg_path_is_folder(path)) {
            folder_walk(walk, path);
        }
    }
}

VgNames folder_files(VgArena *arena, const char *folder) {
    Walk walk = {.arena = arena};
    folder_walk(&walk, folder);
    return walk.files;
}

static void actor_survey(Checker *checker, Folder *folder, const char *path) {
    VgArena *arena = &checker->arena;
    Actor actor = {.path = path};
    const DataFile file = {.path = path, .data = folder->path};
    const VgJson *document = data_file_trace(arena, checker->shelf, &file, &actor.sources);
    subjects_gather(arena, document, "shout", &folder->shouts);
    VG_PUSH(arena, folder->actors, actor);
}

// The folder's own actors, and the loose ones that are checked along with them.
static void actors_survey(Checker *checker, Folder *folder) {
    static const char *const places[] = {"enemies", "examples", "levers"};
    VgArena *arena = &checker->arena;
    Walk walk = {.arena = arena};
    vg_names_add(&walk.files, arena, vg_path_join(arena, folder->path, "player.json"));
    for (size_t i = 0; i < VG_COUNT(places); i++) {
        folder_walk(&walk, vg_path_join(arena, folder->path, places[i]));
    }
    for (size_t i = 0; i < checker->files.count; i++) {
        const DataFile *file = &checker->files.items[i];
        if (file->role == ROLE_ENEMY && strcmp(file->data, folder->path) == 0) {
            vg_names_add(&walk.files, arena, file->path);
        }
    }
    for (size_t i = 0; i < walk.files.list.count; i++) {
        actor_survey(checker, folder, walk.files.list.items[i]);
    }
}

Folder *folder_open(Checker *checker, const char *path) {
    VgArena *arena = &checker->arena;
    const size_t index = vg_names_add(&checker->folder_paths, arena, path);
    if (index < checker->folders.count) {
        return checker->folders.items[index];
    }
    Folder *folder = VG_NEW(arena, Folder, 1);
    VG_PUSH(arena, checker->folders, folder);
    const HfsmHost vocabulary = vocabulary_host(arena);
    folder->path = path;
    folder->host = kind_host(arena, &vocabulary, path);
    folder->host.shelf = checker->shelf;
    VgDiagnostics found = {0};
    assets_load(&folder->assets, arena, checker->shelf, path, &found);
    report_take(&checker->report, &found, NULL);
    actors_survey(checker, folder);
    return folder;
}
