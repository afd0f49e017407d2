#include "game/timeline/portable.h"

#include "engine/base/path.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

#define OUTSIDE "outside/"

static const char *path_absolute(Portable *portable, const char *path) {
    return vg_path_tidy(&portable->arena, vg_path_join(&portable->arena, portable->here, path));
}

static bool path_under(const char *path, const char *folder) {
    return folder && strncmp(path, folder, strlen(folder)) == 0;
}

static void outside_widen(Portable *portable, const VgShelf *files) {
    for (size_t i = 0; i < files->paths.list.count; i++) {
        const char *path = path_absolute(portable, files->paths.list.items[i]);
        if (path_under(path, portable->data)) {
            continue;
        }
        const char *other = portable->outside ? portable->outside : path;
        size_t shared = 0;
        for (size_t at = 0; path[at] && path[at] == other[at]; at++) {
            shared = path[at] == '/' ? at + 1 : shared;
        }
        portable->outside = vg_arena_slice(&portable->arena, path, shared);
    }
}

Portable portable_open(const Content *content) {
    Portable portable = {0};
    char here[PATH_MAX];
    portable.here = vg_arena_copy(&portable.arena, getcwd(here, sizeof here) ? here : "/");
    const char *data = path_absolute(&portable, content->def.data);
    portable.data = vg_text_format(&portable.arena, "%s%s", data, data[1] ? "/" : "");
    outside_widen(&portable, &content->setting->files);
    outside_widen(&portable, &content->files);
    return portable;
}

const char *portable_path(Portable *portable, const char *path) {
    const char *absolute = path_absolute(portable, path);
    if (path_under(absolute, portable->data)) {
        return absolute + strlen(portable->data);
    }
    const bool kept = path_under(absolute, portable->outside);
    return vg_text_format(&portable->arena, OUTSIDE "%s",
                          kept ? absolute + strlen(portable->outside) : vg_path_name(path));
}

const char *portable_outside(const char *path) {
    return path_under(path, OUTSIDE) ? path + strlen(OUTSIDE) : NULL;
}

bool portable_is(const char *path) {
    const bool climbs = strncmp(path, "../", strlen("../")) == 0 || strstr(path, "/../");
    return *path && *path != '/' && !climbs && strcmp(vg_path_name(path), "..") != 0 &&
           strlen(path) < PATH_MAX && !vg_text_has_control(path);
}
