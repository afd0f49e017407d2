// vigil diff: what today's data changes in recorded fights.
#include "engine/base/path.h"
#include "game/app/errors.h"
#include "game/app/options.h"
#include "game/app/witness.h"
#include "game/diff/diff.h"
#include "game/timeline/outlet.h"

#include <string.h>
#include <sys/stat.h>

// Each is the exit status too, as with diff(1). The worst of them stands.
typedef enum Result { RESULT_SAME, RESULT_CHANGED, RESULT_ERROR, RESULT_COUNT } Result;

typedef struct Suite {
    const Options *options;
    VgArena arena;
    size_t counts[RESULT_COUNT];
} Suite;

// JSON must be UTF-8, which a file's name need not be.
static const char *name_of(Suite *suite, const char *path) {
    return vg_diagnostics_disarm(&suite->arena, path);
}

// The reason has gone to standard error.
static void error_count(Suite *suite, const char *path) {
    suite->counts[RESULT_ERROR]++;
    if (suite->options->given & FLAG_JSON) {
        printf("{\"file\":%s,\"result\":\"error\"}\n",
               vg_json_quote(&suite->arena, name_of(suite, path)));
    }
}

static void recording_diff(Suite *suite, const char *path) {
    Witness witness;
    if (!witness_open(&witness, path)) {
        error_count(suite, path);
        return;
    }
    VgDiagnostics diagnostics = {0};
    Diff diff;
    if (!diff_run(&diff, witness.recording, suite->options->data, &diagnostics)) {
        errors_print(&diagnostics);
        fprintf(stderr, "%s: error: it cannot be run again%s\n", name_of(suite, path),
                diagnostics.error_count == 0 ? ", since it holds no commands" : "");
        error_count(suite, path);
    } else {
        suite->counts[diff_same(&diff) ? RESULT_SAME : RESULT_CHANGED]++;
        if (suite->options->given & FLAG_JSON) {
            diff_print_json(&diff, name_of(suite, path), stdout);
        } else {
            diff_print(&diff, name_of(suite, path), stdout);
        }
    }
    fflush(stdout);
    diff_free(&diff);
    vg_diagnostics_free(&diagnostics);
    witness_close(&witness);
}

// One that is damaged from its first byte is still known by its name.
static bool entry_is_recording(const char *path) {
    const char *name = vg_path_name(path);
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           (strstr(name, ".jsonl") || file_is_recording(path));
}

static void folder_diff(Suite *suite, const char *folder) {
    const VgNames entries = vg_folder_entries(&suite->arena, folder);
    size_t found = 0;
    for (size_t i = 0; i < entries.list.count; i++) {
        const char *path =
            vg_path_tidy(&suite->arena, vg_path_join(&suite->arena, folder, entries.list.items[i]));
        if (entry_is_recording(path)) {
            recording_diff(suite, path);
            found++;
        }
    }
    if (found == 0) {
        fprintf(stderr, "%s: error: there is no recording in this folder\n",
                name_of(suite, folder));
        error_count(suite, folder);
    }
}

static Status diff_command(const Options *options) {
    Suite suite = {.options = options};
    for (size_t i = 0; i < options->operands.count; i++) {
        const char *path = options->operands.items[i];
        if (vg_path_is_folder(path)) {
            folder_diff(&suite, path);
        } else {
            recording_diff(&suite, path);
        }
    }
    vg_arena_free(&suite.arena);
    const size_t same = suite.counts[RESULT_SAME];
    const size_t changed = suite.counts[RESULT_CHANGED];
    const size_t failed = suite.counts[RESULT_ERROR];
    if (same + changed + failed > 1 && !(options->given & FLAG_JSON)) {
        printf("%zu of %zu recordings differ", changed, same + changed);
        printf(failed > 0 ? ", and %zu more could not be run\n" : "\n", failed);
    }
    if (failed > 0) {
        return (Status)RESULT_ERROR;
    }
    return (Status)(changed > 0 ? RESULT_CHANGED : RESULT_SAME);
}

const Subcommand DIFF_COMMAND = {
    .name = "diff",
    .operands = "FILE...",
    .summary = "Replay recordings under today's data, and show what changes",
    .details =
        "For each it prints \"same\", or the first decision that differs and the values that\n"
        "were edited; then outcome and damage, old beside new. A folder stands for the\n"
        "recordings in it. It exits with 0 if all are the same, 1 if any has changed, and 2\n"
        "if any cannot be run.\n",
    .flags = FLAG_DATA | FLAG_JSON,
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .run = diff_command,
};
