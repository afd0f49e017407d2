#include "game/app/authoring.h"

#include <string.h>

DataChoice data_choice(VgArena *arena, const Options *options) {
    const char *here = vg_text_format(arena, "%s/", path_true(arena, "."));
    const char *own = options_own_data(arena);
    const bool within = strncmp(own, here, strlen(here)) == 0;
    return (DataChoice){.given = options->given & FLAG_DATA ? options->data : NULL,
                        .built_in = &own[within ? strlen(here) : 0]};
}

Draft draft_load(VgArena *arena, const Options *options, VgDiagnostics *diagnostics) {
    VgShelf shelf = {0};
    Draft draft = {.file = data_file_find(arena, &shelf, options->operands.items[0],
                                          data_choice(arena, options), diagnostics)};
    const Role role = draft.file.role;
    draft.actor = role == ROLE_ENEMY || role == ROLE_PLAYER;
    if (draft.actor || role == ROLE_CHART || role == ROLE_FRAGMENT) {
        draft.document = data_file_document(arena, &shelf, &draft.file, diagnostics);
    } else if (draft.file.path) {
        vg_diagnostics_add(diagnostics, VG_CONFLICT, (VgPlace){draft.file.path, 1, 1},
                           "this is %s, and not a chart; name an enemy's file",
                           role == ROLE_ROOM ? "a room" : "art, a sound or the like");
    }
    vg_shelf_free(&shelf);
    return draft;
}
