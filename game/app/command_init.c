// vigil init: a copy of the data, for changing.
#include "engine/base/path.h"
#include "game/app/errors.h"
#include "game/app/options.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static bool failure_tell(const char *what, const char *path) {
    return error_print("cannot %s %s: %s", what, path, strerror(errno));
}

static bool stream_copy(FILE *source, const char *to) {
    FILE *copy = fopen(to, "wbx");
    if (!copy) {
        return failure_tell("make", to);
    }
    char block[BUFSIZ];
    size_t length = 0;
    do {
        length = fread(block, 1, sizeof block, source);
    } while (length > 0 && fwrite(block, 1, length, copy) == length);
    const bool whole = !ferror(source) && !ferror(copy);
    return (fclose(copy) == 0 && whole) || failure_tell("write", to);
}

static bool file_copy(const char *from, const char *to) {
    FILE *source = fopen(from, "rb");
    if (!source) {
        return failure_tell("read", from);
    }
    const bool copied = stream_copy(source, to);
    fclose(source);
    return copied;
}

typedef VG_LIST(const char *) Paths;

// All is listed before anything is made, in case the copy lies inside the original.
static void tree_list(VgArena *arena, const char *root, const char *folder, Paths *paths) {
    const VgNames entries = vg_folder_entries(arena, vg_path_join(arena, root, folder));
    for (size_t i = 0; i < entries.list.count; i++) {
        const char *path = vg_path_join(arena, folder, entries.list.items[i]);
        VG_PUSH(arena, *paths, path);
        tree_list(arena, root, path, paths);
    }
}

static bool tree_copy(VgArena *arena, const char *from, const char *to) {
    Paths paths = {0};
    tree_list(arena, from, ".", &paths);
    if (paths.count == 0) {
        return error_print("the game's data is missing from %s", from);
    }
    bool copied = vg_path_is_folder(to) || mkdir(to, 0777) == 0 || failure_tell("make", to);
    for (size_t i = 0; copied && i < paths.count; i++) {
        const char *source = vg_path_join(arena, from, paths.items[i]);
        const char *copy = vg_path_join(arena, to, paths.items[i]);
        copied = vg_path_is_folder(source) ? mkdir(copy, 0777) == 0 || failure_tell("make", copy)
                                           : file_copy(source, copy);
    }
    return copied;
}

static Status init_command(const Options *options) {
    const char *folder = options->operands.items[0];
    VgArena arena = {0};
    bool copied = false;
    if (vg_folder_entries(&arena, folder).list.count > 0) {
        error_print("%s is not empty; name a new folder", folder);
    } else {
        copied = tree_copy(&arena, options->data, folder);
    }
    if (copied) {
        printf(
            "Copied the data to %s. Give that folder to --data, and edit its files as you play.\n",
            folder);
    }
    vg_arena_free(&arena);
    return copied ? STATUS_OK : STATUS_FAILED;
}

const Subcommand INIT_COMMAND = {
    .name = "init",
    .operands = "DIR",
    .summary = "Copy the game's data to a folder, for changing",
    .details = "The folder must be new or empty. Then: vigil play --data DIR\n",
    .least_operands = 1,
    .most_operands = 1,
    .run = init_command,
};
