// vigil verify: runs a recording again from its own data.
#include "game/app/options.h"
#include "game/app/witness.h"
#include "game/timeline/replay.h"

static void difference_print(const char *path, const Difference *difference) {
    printf("%s differs at tick %u, ", path, difference->tick);
    if (difference->actor) {
        printf("actor %u, ", difference->actor);
    }
    char what[4 * HFSM_TEXT_SIZE] = "";
    vg_text_append(what, sizeof what, "field %s: recorded %s, but now %s", difference->field.text,
                   difference->recorded.text, difference->replayed.text);
    vg_text_flatten(what);
    puts(what);
}

static Status verify_command(const Options *options) {
    const char *path = options->operands.items[0];
    Witness witness;
    if (!witness_open(&witness, path)) {
        return STATUS_FAILED;
    }
    const Past *past = recording_past(witness.recording);
    VgDiagnostics diagnostics = {0};
    Difference difference;
    const bool ran = recording_verify(witness.recording, &difference, &diagnostics);
    if (ran && *difference.field.text) {
        difference_print(path, &difference);
    } else if (ran) {
        printf("%s matches, from tick %u to tick %u\n", path, past->first, past->last);
    } else if (witness_sound(&witness)) {
        vg_diagnostics_print(&diagnostics, stderr);
        witness_refuse(&witness, "its own files do not load, so it cannot be run again");
    }
    vg_diagnostics_free(&diagnostics);
    witness_close(&witness);
    return ran && !*difference.field.text ? STATUS_OK : STATUS_FAILED;
}

const Subcommand VERIFY_COMMAND = {
    .name = "verify",
    .operands = "FILE",
    .summary = "Run a recording again from its own data, and compare",
    .details = "It exits with 0 if the two match, and else with 1 and the first tick, actor and\n"
               "field that differ.\n",
    .least_operands = 1,
    .most_operands = 1,
    .run = verify_command,
};
