// The command line: help, wrong calls, and the status of each.
#include "tests/support/check.h"
#include "tests/support/program.h"

#include <string.h>

static void command_help_check(Scratch *scratch, const char *command) {
    const Ran help = VIGIL(scratch, command, "--help");
    assert_status(help, 0);
    assert_string_equal(help.err, "");
    assert_contains(help.out, vg_text_format(&scratch->arena, "Usage: vigil %s ", command));
    assert_string_equal(VIGIL(scratch, command, "-h").out, help.out);
    assert_string_equal(VIGIL(scratch, "help", command).out, help.out);

    const Ran wrong = VIGIL(scratch, command, "--no-such-option");
    assert_status(wrong, 2);
    assert_contains(wrong.err, vg_text_format(&scratch->arena, "vigil %s --help", command));
}

TEST(every_command_in_the_overview_has_help) {
    Scratch scratch = scratch_open();
    const Ran overview = VIGIL(&scratch, "--help");
    assert_status(overview, 0);
    assert_string_equal(VIGIL(&scratch, "-h").out, overview.out);
    assert_string_equal(VIGIL(&scratch, "help").out, overview.out);
    size_t commands = 0;
    for (const char *row = strstr(overview.out, "\n  "); row; row = strstr(row + 1, "\n  ")) {
        const char *name = row + strspn(row, "\n ");
        command_help_check(&scratch, vg_arena_slice(&scratch.arena, name, strcspn(name, " ")));
        commands++;
    }
    assert_that(commands >= 3);
    scratch_close(&scratch);
}

TEST(the_help_of_run_lists_all_its_options) {
    static const char *const options[] = {"--room NAME|FILE", "--seed N", "--ticks N",
                                          "--data DIR",       "--log",    "--screenshot F.png",
                                          "--overlay",        "--font",   "--json"};
    Scratch scratch = scratch_open();
    const Ran help = VIGIL(&scratch, "run", "--help");
    for (size_t i = 0; i < VG_COUNT(options); i++) {
        assert_contains(help.out, options[i]);
    }
    scratch_close(&scratch);
}

TEST(the_version_is_one_line) {
    Scratch scratch = scratch_open();
    const Ran ran = VIGIL(&scratch, "--version");
    assert_status(ran, 0);
    assert_int_equal(strspn(ran.out, "vigil 0123456789.") + 1, strlen(ran.out));
    assert_contains(ran.out, "vigil ");
    scratch_close(&scratch);
}

TEST(a_wrong_call_exits_2_and_says_how_to_mend_it) {
    static const struct {
        const char *arguments[4];
        const char *says;
    } calls[] = {
        {{"paly"}, "did you mean \"play\""},
        {{"奔跑"}, "unknown command \"奔跑\""},
        {{"run", "--sead", "1"}, "did you mean --seed"},
        {{"run", "--seed"}, "--seed needs a value"},
        {{"run", "--seed="}, "--seed needs a value"},
        {{"run", "--room", "--json"}, "--room needs a value"},
        {{"run", "--seed", "-1"}, "--seed must be a whole number"},
        {{"run", "--seed", "1.5"}, "--seed must be a whole number"},
        {{"run", "--seed", "18446744073709551616"}, "--seed must be a whole number"},
        {{"run", "--ticks", "2147483648"}, "--ticks must be a whole number"},
        {{"run", "--ticks", "１０"}, "--ticks must be a whole number"},
        {{"run", "--log", "loud"}, "off, states, events or all"},
        {{"run", "--json=yes"}, "--json takes no value"},
        {{"run", "--overlay"}, "add --screenshot"},
        {{"run", "yard"}, "unexpected argument \"yard\"; a room is named with --room"},
        {{"version"}, "did you mean \"--version\""},
        {{"--data", "mine", "check"}, "the command comes first; write vigil check"},
        {{"--json", "run"}, "the command comes first; write vigil run"},
        {{"--record", "trace", "--json"}, "play has no option --json"},
        {{"play", "--json"}, "--json"},
        {{"--no-such-option"}, "--no-such-option"},
        {{"sim"}, "vigil sim CHART"},
        {{"sim", "chart", "script", "more"}, "unexpected argument \"more\""},
    };
    Scratch scratch = scratch_open();
    for (size_t i = 0; i < VG_COUNT(calls); i++) {
        const char *const *words = calls[i].arguments;
        const Ran ran = VIGIL(&scratch, words[0], words[1], words[2], words[3]);
        assert_status(ran, 2);
        assert_string_equal(ran.out, "");
        assert_contains(ran.err, "vigil: error: ");
        assert_contains(ran.err, calls[i].says);
    }
    scratch_close(&scratch);
}

TEST(with_no_display_playing_exits_3_and_points_to_run) {
    Scratch scratch = scratch_open();
    // Wayland would look for a display in the runtime folder, and X11 for none without DISPLAY.
    const char *runtime = vg_text_format(&scratch.arena, "XDG_RUNTIME_DIR=%s", scratch.folder);
    static const char *const commands[] = {"play", NULL};
    for (size_t i = 0; i < VG_COUNT(commands); i++) {
        const Ran ran = program_run(&scratch,
                                    ARGUMENTS("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY",
                                              runtime, "SDL_VIDEODRIVER=x11,wayland,offscreen",
                                              VIGIL_PROGRAM, commands[i]),
                                    "");
        assert_status(ran, 3);
        assert_contains(ran.err, "there is no display");
        assert_contains(ran.err, "vigil run");
    }
    scratch_close(&scratch);
}

TEST(output_that_cannot_be_written_is_a_failure) {
    Scratch scratch = scratch_open();
    const Ran ran = program_run(
        &scratch, ARGUMENTS("sh", "-c", "\"$0\" run --ticks 1 > /dev/full", VIGIL_PROGRAM), "");
    assert_status(ran, 1);
    assert_contains(ran.err, "cannot write the output");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_in_the_overview_has_help),
        cmocka_unit_test(the_help_of_run_lists_all_its_options),
        cmocka_unit_test(the_version_is_one_line),
        cmocka_unit_test(a_wrong_call_exits_2_and_says_how_to_mend_it),
        cmocka_unit_test(with_no_display_playing_exits_3_and_points_to_run),
        cmocka_unit_test(output_that_cannot_be_written_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
