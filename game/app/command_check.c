// vigil check: all that is wrong with data files.
#include "game/app/authoring.h"
#include "game/check/check.h"

static Status check_command(const Options *options) {
    VgArena arena = {0};
    const DataChoice choice = data_choice(&arena, options);
    HfsmTexts paths = {options->operands.items, options->operands.count};
    const char *all = vg_text_format(&arena, "%s/", choice.given ? choice.given : choice.built_in);
    Report report = paths_check(paths.count > 0 ? paths : (HfsmTexts){&all, 1}, choice);
    if (options->given & FLAG_JSON) {
        report_print_json(&report, stdout);
    } else {
        report_print(&report, stderr);
        report_print_summary(&report, stdout);
    }
    const bool failed =
        report.error_count > 0 || ((options->given & FLAG_STRICT) && report.warning_count > 0);
    report_free(&report);
    vg_arena_free(&arena);
    return failed ? STATUS_FAILED : STATUS_OK;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operands = "[PATH...]",
    .summary = "Find the mistakes in enemies, rooms, art and sounds",
    .details = "A PATH is a file, a folder, or the name of an enemy, a room or a fragment.\n"
               "The default is all of the data.\n"
               "A file is checked against the data folder that it lies in, else the game's own.\n"
               "The exit status is 1 after an error.\n",
    .flags = FLAG_DATA | FLAG_STRICT | FLAG_JSON,
    .most_operands = SIZE_MAX,
    .run = check_command,
};
