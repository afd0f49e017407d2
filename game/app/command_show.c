// vigil show: a chart with all that it inherits and uses.
#include "game/app/authoring.h"

static Status show_command(const Options *options) {
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    const Draft draft = draft_load(&arena, options, &diagnostics);
    if (draft.document) {
        hfsm_document_print(draft.document, stdout);
    }
    fflush(stdout);
    vg_diagnostics_print(&diagnostics, stderr);
    const Status status = diagnostics.error_count > 0 ? STATUS_FAILED : STATUS_OK;
    vg_diagnostics_free(&diagnostics);
    vg_arena_free(&arena);
    return status;
}

const Subcommand SHOW_COMMAND = {
    .name = "show",
    .operands = "FILE",
    .summary = "Print a chart whole, with the file and line of each value",
    .details = "FILE may be an enemy's name. What it extends is merged in, and its fragments are\n"
               "expanded. The output is a file that loads as the same chart.\n",
    .flags = FLAG_DATA,
    .least_operands = 1,
    .most_operands = 1,
    .run = show_command,
};
