#include "engine/base/path.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char EXTENSION[] = ".json";

const char *vg_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *vg_path_stem(VgArena *arena, const char *path) {
    const char *name = vg_path_name(path);
    const char *dot = strrchr(name, '.');
    return vg_arena_slice(arena, name, dot ? (size_t)(dot - name) : strlen(name));
}

const char *vg_path_folder(VgArena *arena, const char *path) {
    const size_t length = (size_t)(vg_path_name(path) - path);
    return length == 0 ? "." : vg_arena_slice(arena, path, length > 1 ? length - 1 : 1);
}

const char *vg_path_join(VgArena *arena, const char *folder, const char *name) {
    if (name[0] == '/' || *folder == '\0' || strcmp(folder, ".") == 0) {
        return name;
    }
    return vg_text_format(arena, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                          name);
}

const char *vg_path_tidy(VgArena *arena, const char *path) {
    const bool absolute = path[0] == '/';
    VG_LIST(const char *) parts = {0};
    char *rest = NULL;
    for (const char *part = strtok_r(vg_arena_copy(arena, path), "/", &rest); part;
         part = strtok_r(NULL, "/", &rest)) {
        const bool climbs = strcmp(part, "..") == 0;
        if (climbs && parts.count > 0 && strcmp(parts.items[parts.count - 1], "..") != 0) {
            parts.count--;
        } else if (strcmp(part, ".") != 0 && !(climbs && absolute)) {
            VG_PUSH(arena, parts, part);
        }
    }
    if (parts.count == 0) {
        return absolute ? "/" : ".";
    }
    char *tidy = VG_NEW(arena, char, strlen(path) + 1);
    char *end = tidy;
    for (size_t i = 0; i < parts.count; i++) {
        end = stpcpy(stpcpy(end, i > 0 || absolute ? "/" : ""), parts.items[i]);
    }
    return tidy;
}

bool vg_path_is_json(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, EXTENSION) == 0;
}

bool vg_path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static int entry_compare(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

VgNames vg_folder_entries(VgArena *arena, const char *folder) {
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
