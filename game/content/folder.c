#include "game/content/folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char EXTENSION[] = ".json";

bool path_is_json(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, EXTENSION) == 0;
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_check(const char *path, VgDiagnostics *diagnostics) {
    const bool found = path_is_folder(path);
    if (!found) {
        vg_diagnostics_add(diagnostics, VG_UNREADABLE, (VgPlace){path, 1, 1},
                           "there is no such folder; name one that is laid out like data/");
    }
    return found;
}

static int entry_compare(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

VgNames folder_entries(VgArena *arena, const char *folder) {
    VgNames names = {0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, entry_compare);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') {
            vg_names_add(&names, arena, vg_arena_copy(arena, entries[i]->d_name));
        }
        free(entries[i]);
    }
    free(entries);
    return names;
}

VgNames folder_names(VgArena *arena, const char *folder) {
    const VgNames entries = folder_entries(arena, folder);
    VgNames names = {0};
    for (size_t i = 0; i < entries.list.count; i++) {
        const char *entry = entries.list.items[i];
        if (path_is_json(entry)) {
            vg_names_add(&names, arena,
                         vg_arena_slice(arena, entry, strlen(entry) - strlen(EXTENSION)));
        }
    }
    return names;
}

const char *folder_find(VgArena *arena, const char *folder, const char *noun, const char *name,
                        VgPlace place, VgDiagnostics *diagnostics) {
    const VgNames names = folder_names(arena, folder);
    size_t index = 0;
    if (!vg_names_find(&names, name, &index)) {
        vg_diagnostics_not_among(diagnostics, VG_UNKNOWN_NAME, place, noun, name, names.list.items,
                                 names.list.count);
        return NULL;
    }
    return vg_text_format(arena, "%s/%s%s", folder, name, EXTENSION);
}
