#include "game/check/role.h"

#include "engine/base/path.h"
#include "game/content/kind.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// The first that a path inside a data folder starts with.
static const struct {
    const char *start;
    Role role;
} PLACES[] = {
    {"player.json", ROLE_PLAYER}, {"enemies/", ROLE_ENEMY},      {"examples/", ROLE_ENEMY},
    {"levers/", ROLE_ENEMY},      {"fragments/", ROLE_FRAGMENT}, {"rooms/", ROLE_ROOM},
    {"art/rigs/", ROLE_RIG},      {"art/", ROLE_ART_TABLE},      {"sounds/", ROLE_SOUND},
    {"schema/", ROLE_OTHER},
};

// The first key that a file has, of those that only one kind of file has at its top.
static const struct {
    const char *key;
    Role role;
} MARKS[] = {
    {"tilecount", ROLE_OTHER}, {"definitions", ROLE_OTHER}, {"tilewidth", ROLE_ROOM},
    {"params", ROLE_FRAGMENT}, {"voices", ROLE_SOUND},      {"parts", ROLE_RIG},
    {"clips", ROLE_RIG},
};

const char *path_true(VgArena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? vg_arena_copy(arena, resolved) : vg_path_tidy(arena, path);
}

static bool text_starts(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool path_ends(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, extension) == 0;
}

// ---- Where it lies

typedef struct Home {
    const char *folder; // NULL if the file lies in no data folder
    const char *inside; // the rest of its path
} Home;

static bool folder_is_data(VgArena *arena, const char *folder) {
    return vg_path_is_folder(vg_path_join(arena, folder, "art")) &&
           vg_path_is_folder(vg_path_join(arena, folder, "enemies"));
}

// The folder keeps the path's own spelling, so that messages name files as the user does.
static Home home_find(VgArena *arena, const char *path) {
    const char *spelled = vg_path_folder(arena, path);
    const char *folder = path_true(arena, spelled);
    const char *inside = vg_path_name(path);
    while (!folder_is_data(arena, folder)) {
        if (*folder != '/' || folder[1] == '\0') {
            return (Home){NULL, ""};
        }
        inside = vg_text_format(arena, "%s/%s", vg_path_name(folder), inside);
        folder = vg_path_tidy(arena, vg_path_join(arena, folder, ".."));
        spelled = vg_path_join(arena, spelled, "..");
    }
    spelled = vg_path_tidy(arena, spelled);
    return (Home){strcmp(path_true(arena, spelled), folder) == 0 ? spelled : folder, inside};
}

// ---- What is in it

const VgJson *data_file_document(VgArena *arena, VgShelf *shelf, const DataFile *file,
                                 VgDiagnostics *diagnostics) {
    const HfsmHost host = kind_host(arena, &(HfsmHost){.shelf = shelf}, file->data);
    return hfsm_document_load(arena, file->path, &host, diagnostics);
}

const VgJson *data_file_trace(VgArena *arena, VgShelf *shelf, const DataFile *file,
                              VgNames *sources) {
    VgDiagnostics ignored = {0};
    VgShelf read = {0};
    const VgJson *document = NULL;
    const char *text = vg_shelf_read(shelf, arena, file->path, &ignored); // a pipe reads only once
    if (text) {
        vg_shelf_put(&read, file->path, text);
        document = data_file_document(arena, &read, file, &ignored);
    }
    for (size_t i = 0; i < read.paths.list.count; i++) {
        vg_names_add(sources, arena, path_true(arena, read.paths.list.items[i]));
    }
    vg_shelf_free(&read);
    vg_diagnostics_free(&ignored);
    return document;
}

// A chart is the game's if it has one of the game's sections, or builds on one of the game's files.
static Role chart_role(VgArena *arena, VgShelf *shelf, const DataFile *file) {
    VgNames sources = {0};
    const VgJson *document = data_file_trace(arena, shelf, file, &sources);
    const char *data = vg_text_format(arena, "%s/", path_true(arena, file->data));
    bool actor = strcmp(vg_path_name(vg_path_folder(arena, file->path)), "enemies") == 0;
    bool player = false;
    for (size_t i = 0; i < KIND_SECTION_COUNT; i++) {
        actor |= vg_json_get(document, KIND_SECTIONS[i]) != NULL;
    }
    for (size_t i = 0; i < sources.list.count; i++) {
        actor |= i > 0 && text_starts(sources.list.items[i], data);
        player |= strcmp(vg_path_name(sources.list.items[i]), "player.json") == 0;
    }
    if (!actor) {
        return ROLE_CHART;
    }
    return player ? ROLE_PLAYER : ROLE_ENEMY;
}

static Role json_role(VgArena *arena, VgShelf *shelf, const DataFile *file, const char *inside) {
    VgDiagnostics ignored = {0};
    const VgJson *json = vg_shelf_json(shelf, arena, file->path, &ignored);
    vg_diagnostics_free(&ignored);
    const bool table_or_sound = text_starts(inside, "art/") || text_starts(inside, "sounds/");
    for (size_t i = 0; i < VG_COUNT(MARKS) && !table_or_sound; i++) {
        if (vg_json_get(json, MARKS[i].key)) {
            return MARKS[i].role;
        }
    }
    for (size_t i = 0; i < VG_COUNT(PLACES); i++) {
        if (text_starts(inside, PLACES[i].start)) {
            return PLACES[i].role;
        }
    }
    const char *table = vg_text_format(arena, "%s/art/%s", file->data, vg_path_name(file->path));
    const bool named_as_table = vg_path_is_json(table) && vg_shelf_has(shelf, table);
    return named_as_table && !vg_json_get(json, "layers") ? ROLE_ART_TABLE
                                                          : chart_role(arena, shelf, file);
}

DataFile data_file_identify(VgArena *arena, VgShelf *shelf, const char *path, DataChoice choice) {
    const Home home = home_find(arena, path);
    DataFile file = {.path = path, .data = home.folder ? home.folder : choice.built_in};
    if (choice.given) {
        file.data = choice.given;
    }
    file.loose =
        !home.folder || strcmp(path_true(arena, home.folder), path_true(arena, file.data)) != 0;
    if (path_ends(path, ".svg")) {
        file.role = ROLE_DRAWING;
    } else if (path_ends(path, ".tmj") || path_ends(path, ".tmx")) {
        file.role = ROLE_ROOM;
    } else {
        VgArena scratch = {0};
        file.role = json_role(&scratch, shelf, &file, home.inside);
        vg_arena_free(&scratch);
    }
    return file;
}

static const char *name_locate(VgArena *arena, VgShelf *shelf, const char *name, const char *data,
                               VgDiagnostics *diagnostics) {
    static const char *const folders[] = {"enemies", "examples", ".", "rooms", "fragments"};
    for (size_t i = 0; i < VG_COUNT(folders); i++) {
        const char *path = vg_text_format(arena, "%s/%s/%s.json", data, folders[i], name);
        if (vg_shelf_has(shelf, path)) {
            return vg_path_tidy(arena, path);
        }
    }
    return vg_shelf_find(shelf, arena, vg_path_join(arena, data, "enemies"), "enemy", name,
                         (VgPlace){name, 1, 1}, diagnostics);
}

DataFile data_file_find(VgArena *arena, VgShelf *shelf, const char *name, DataChoice choice,
                        VgDiagnostics *diagnostics) {
    if (choice.given && !vg_path_is_folder(choice.given)) {
        vg_diagnostics_add(diagnostics, VG_UNREADABLE, (VgPlace){choice.given, 1, 1},
                           "there is no such folder; give --data one that is laid out like data/");
        return (DataFile){0};
    }
    const char *path = name;
    if (!strpbrk(name, "/.") && !vg_shelf_has(shelf, name)) {
        const char *data = choice.given ? choice.given : choice.built_in;
        path = name_locate(arena, shelf, name, data, diagnostics);
    }
    return path ? data_file_identify(arena, shelf, path, choice) : (DataFile){0};
}
