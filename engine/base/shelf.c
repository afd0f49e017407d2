#include "engine/base/shelf.h"

#include "engine/base/file.h"
#include "engine/base/path.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool shelf_sealed(const VgShelf *shelf) {
    return shelf && shelf->sealed;
}

static const char *text_find(const VgShelf *shelf, const char *path) {
    VgArena scratch = {0};
    size_t index = 0;
    const bool found = vg_names_find(&shelf->paths, vg_path_tidy(&scratch, path), &index);
    vg_arena_free(&scratch);
    return found ? shelf->texts.items[index] : NULL;
}

void vg_shelf_put(VgShelf *shelf, const char *path, const char *text) {
    VgArena *arena = &shelf->arena;
    const size_t index = vg_names_add(&shelf->paths, arena, vg_path_tidy(arena, path));
    if (index == shelf->texts.count) {
        VG_PUSH(arena, shelf->texts, NULL);
    }
    shelf->texts.items[index] = vg_arena_copy(arena, text);
}

void vg_shelf_free(VgShelf *shelf) {
    vg_arena_free(&shelf->arena);
    *shelf = (VgShelf){0};
}

bool vg_shelf_has(const VgShelf *shelf, const char *path) {
    return (shelf && text_find(shelf, path)) || (!shelf_sealed(shelf) && access(path, F_OK) == 0);
}

const char *vg_shelf_read(VgShelf *shelf, VgArena *arena, const char *path,
                          VgDiagnostics *diagnostics) {
    const size_t bytes = vg_arena_size(arena) + (shelf ? vg_arena_size(&shelf->arena) : 0);
    if (!vg_load_fits(bytes, (VgPlace){path, 1, 1}, diagnostics)) {
        return NULL;
    }
    const char *kept = shelf ? text_find(shelf, path) : NULL;
    if (kept) {
        return vg_arena_copy(arena, kept);
    }
    if (shelf_sealed(shelf)) {
        vg_diagnostics_add(diagnostics, VG_UNREADABLE, (VgPlace){path, 1, 1},
                           "cannot open it: it is not among the files that were kept");
        return NULL;
    }
    const char *text = vg_file_read(arena, path, diagnostics);
    if (text && shelf) {
        vg_shelf_put(shelf, path, text);
    }
    return text;
}

const VgJson *vg_shelf_json(VgShelf *shelf, VgArena *arena, const char *path,
                            VgDiagnostics *diagnostics) {
    VgArena scratch = {0};
    const char *text = vg_shelf_read(shelf, &scratch, path, diagnostics);
    const VgJson *root = text ? vg_json_parse(arena, text, path, diagnostics) : NULL;
    vg_arena_free(&scratch);
    return root;
}

static int text_compare(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// What the shelf keeps of a folder and, while it is open, what the disk has there.
static VgNames entries_gather(const VgShelf *shelf, VgArena *arena, const char *folder) {
    VgNames entries = shelf_sealed(shelf) ? (VgNames){0} : vg_folder_entries(arena, folder);
    const char *tidy = vg_path_tidy(arena, folder);
    for (size_t i = 0; shelf && i < shelf->paths.list.count; i++) {
        const char *path = shelf->paths.list.items[i];
        if (strcmp(vg_path_folder(arena, path), tidy) == 0) {
            vg_names_add(&entries, arena, vg_path_name(path));
        }
    }
    return entries;
}

VgNames vg_shelf_names(const VgShelf *shelf, VgArena *arena, const char *folder) {
    const VgNames entries = entries_gather(shelf, arena, folder);
    const char **files = VG_NEW(arena, const char *, entries.list.count);
    size_t count = 0;
    for (size_t i = 0; i < entries.list.count; i++) {
        if (vg_path_is_json(entries.list.items[i])) {
            files[count++] = entries.list.items[i];
        }
    }
    qsort(files, count, sizeof *files, text_compare);
    VgNames names = {0};
    for (size_t i = 0; i < count; i++) {
        vg_names_add(&names, arena, vg_path_stem(arena, files[i]));
    }
    return names;
}

const char *vg_shelf_find(const VgShelf *shelf, VgArena *arena, const char *folder,
                          const char *noun, const char *name, VgPlace place,
                          VgDiagnostics *diagnostics) {
    const VgNames names = vg_shelf_names(shelf, arena, folder);
    size_t index = 0;
    if (!vg_names_find(&names, name, &index)) {
        vg_diagnostics_not_among(diagnostics, VG_UNKNOWN_NAME, place, noun, name, names.list.items,
                                 names.list.count);
        return NULL;
    }
    return vg_text_format(arena, "%s/%s.json", folder, name);
}
