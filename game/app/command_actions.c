// vigil actions: the words that charts may use.
#include "game/app/options.h"
#include "game/check/reference.h"

// In the order of ReferenceFormat.
static const char *const FORMATS[] = {"text", "markdown", "json"};

static Status actions_command(const Options *options) {
    size_t format = 0;
    if (!options_format(&ACTIONS_COMMAND, options, (HfsmTexts){FORMATS, VG_COUNT(FORMATS)},
                        &format)) {
        return STATUS_WRONG_CALL;
    }
    const bool json = (options->given & FLAG_JSON) != 0;
    if (json && options->format && format != REFERENCE_JSON) {
        return options_refuse(&ACTIONS_COMMAND, "give either --json or --format");
    }
    reference_print(json ? REFERENCE_JSON : (ReferenceFormat)format, stdout);
    return STATUS_OK;
}

const Subcommand ACTIONS_COMMAND = {
    .name = "actions",
    .operands = "",
    .summary = "List the actions, variables and events that charts may use",
    .details = "The formats are text, markdown and json.\n",
    .flags = FLAG_FORMAT | FLAG_JSON,
    .run = actions_command,
};
