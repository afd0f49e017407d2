// Turns paths into files, and hands each to the check for its kind.
#include "engine/base/path.h"
#include "game/check/checker.h"

static void file_add(Checker *checker, const char *path, DataChoice choice) {
    VgArena *arena = &checker->arena;
    if (vg_names_add(&checker->seen, arena, path_true(arena, path)) == checker->files.count) {
        const char *kept = vg_arena_copy(arena, path);
        VG_PUSH(arena, checker->files, data_file_identify(arena, checker->shelf, kept, choice));
    }
}

void checker_follow(Checker *checker, const char *path, const char *data) {
    if (path) {
        file_add(checker, vg_path_tidy(&checker->arena, path), (DataChoice){.given = data});
    }
}

static void path_add(Checker *checker, const char *path) {
    VgDiagnostics found = {0};
    if (!vg_path_is_folder(path) || vg_path_is_json(path)) {
        const DataFile file =
            data_file_find(&checker->arena, checker->shelf, path, checker->choice, &found);
        if (file.path) {
            file_add(checker, file.path, checker->choice);
        }
    } else {
        const VgNames files = folder_files(&checker->arena, path);
        for (size_t i = 0; i < files.list.count; i++) {
            file_add(checker, files.list.items[i], checker->choice);
        }
        if (files.list.count == 0) {
            vg_diagnostics_add(&found, VG_UNREADABLE, (VgPlace){path, 1, 1},
                               "this folder has nothing to check; name one with .json files in it");
        }
    }
    report_take(&checker->report, &found, NULL);
}

static void file_check(Checker *checker, DataFile file) {
    VgDiagnostics found = {0};
    switch (file.role) {
    case ROLE_OTHER:
        vg_shelf_json(checker->shelf, &checker->arena, file.path, &found);
        break;
    case ROLE_CHART:
        bare_chart_check(checker, &file, &found);
        break;
    case ROLE_ENEMY:
    case ROLE_PLAYER:
        actor_check(checker, &file, &found);
        break;
    case ROLE_FRAGMENT:
        fragment_check(checker, &file, &found);
        break;
    case ROLE_ROOM:
        room_check(checker, &file, &found);
        break;
    default:
        asset_check(checker, &file, &found);
    }
    report_take(&checker->report, &found, file.path);
}

Report paths_check(HfsmTexts paths, DataChoice choice) {
    Checker checker = {.choice = choice};
    checker.shelf = &checker.report.shelf;
    for (size_t i = 0; i < paths.count; i++) {
        path_add(&checker, paths.items[i]);
    }
    for (size_t i = 0; i < checker.files.count; i++) {
        file_check(&checker, checker.files.items[i]);
    }
    checker.report.file_count = checker.files.count;
    report_sort(&checker.report);
    vg_arena_free(&checker.arena);
    return checker.report;
}
