// vigil sim, through the program.
#include "tests/support/check.h"
#include "tests/support/program.h"

#include <string.h>

static const char CHART[] =
    "{'events': {'go': 50, 'hit': 90}, 'vars': {'n': 0}, 'layers': {\n"
    " 'main': {'block': ['hit'], 'transitions': [{'event': 'hit', 'actions': 'ouch()'}],\n"
    "  'children': {\n"
    "   'Rest': {'tags': ['a#b'], 'transitions': [{'event': 'go', 'target': '忙碌'}]},\n"
    "   '忙碌': {'onEnter': ['stop()', 'anything(1, 2)', 'n = n + 1'],\n"
    "           'transitions': [{'after': 0.05, 'target': 'Rest'}]}}},\n"
    " 'legs': {'children': {\n"
    "   'Walk': {'transitions': [{'guard': 'hp < 0', 'target': 'Lie'}]}, 'Lie': {}}}}}\n";

// The chart is written with single quotes.
static const char *chart_write(Scratch *scratch, const char *chart) {
    char *text = vg_arena_copy(&scratch->arena, chart);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return scratch_write(scratch, "图表.json", text);
}

static Ran script_run(Scratch *scratch, const char *script) {
    return program_run(
        scratch, ARGUMENTS(VIGIL_PROGRAM, "sim", chart_write(scratch, CHART), "--json"), script);
}

static const char SCRIPT[] = "# a comment\n\ngo unheard.of # another\nn=4 hp=-2.5\nwait 2\n";

static const char LINES[] =
    "{\"tick\":0,\"active\":[\"main.Rest\",\"legs.Walk\"],\"actions\":[],\"vars\":{\"n\":0}}\n"
    "{\"tick\":1,\"active\":[\"main.忙碌\",\"legs.Walk\"],\"actions\":[\"stop\",\"anything\"],"
    "\"vars\":{\"n\":1}}\n"
    "{\"tick\":2,\"active\":[\"main.忙碌\",\"legs.Lie\"],\"actions\":[],"
    "\"vars\":{\"n\":4,\"hp\":-2.5}}\n"
    "{\"tick\":3,\"active\":[\"main.忙碌\",\"legs.Lie\"],\"actions\":[],"
    "\"vars\":{\"n\":4,\"hp\":-2.5}}\n"
    "{\"tick\":4,\"active\":[\"main.Rest\",\"legs.Lie\"],\"actions\":[],"
    "\"vars\":{\"n\":4,\"hp\":-2.5}}\n";

static void assert_lines(Ran ran) {
    assert_status(ran, 0);
    assert_string_equal(ran.err, "");
    assert_string_equal(ran.out, LINES);
}

TEST(json_is_a_line_a_tick_however_the_script_was_saved) {
    static const char *const scripts[] = {
        SCRIPT,
        "\xEF\xBB\xBFgo\r\n\r\nn=4 hp=-2.5\r\nwait 2\r\n",
        "go\rn=4 hp=-2.5\rwait 2",
        "\t go\t# 出发，快！\nhp=-25e-1\tn=+4.0  \nwait 0\nwait\t1\nnothing#\n",
    };
    Scratch scratch = scratch_open();
    for (size_t i = 0; i < VG_COUNT(scripts); i++) {
        assert_lines(script_run(&scratch, scripts[i]));
        const char *path = scratch_write(&scratch, "脚本 one.txt", scripts[i]);
        assert_lines(VIGIL(&scratch, "sim", "--json", chart_write(&scratch, CHART), path));
    }
    const char *chart = chart_write(&scratch, CHART);
    assert_lines(
        program_run(&scratch, ARGUMENTS(VIGIL_PROGRAM, "sim", "--json", "--", chart, "-"), SCRIPT));
    scratch_close(&scratch);
}

TEST(an_empty_script_runs_tick_0) {
    Scratch scratch = scratch_open();
    const Ran ran = script_run(&scratch, "");
    assert_status(ran, 0);
    assert_string_equal(ran.out, vg_arena_slice(&scratch.arena, LINES, strcspn(LINES, "\n") + 1));
    scratch_close(&scratch);
}

TEST(the_log_has_the_tick_the_actor_and_the_cause) {
    Scratch scratch = scratch_open();
    const Ran ran =
        program_run(&scratch, ARGUMENTS(VIGIL_PROGRAM, "sim", chart_write(&scratch, CHART)),
                    "wait 11\ngo\nhit.light\n");
    assert_status(ran, 0);
    assert_contains(ran.out, " 12 图表#1 ");
    assert_contains(ran.out, "[State] Rest -> 忙碌 (go)");
    assert_contains(ran.out, "[State] BlockEvent hit.light in main");
    scratch_close(&scratch);
}

TEST(expectations_that_hold_take_no_tick) {
    Scratch scratch = scratch_open();
    assert_lines(script_run(&scratch, "expect in('Rest') && dist == 0 # the game's are 0\n"
                                      "expect tagged('a#b')\n"
                                      "expect\ttagged('a#b')\n"
                                      "expect-actions\n"
                                      "go\n"
                                      "expect-actions stop anything\n"
                                      "n=4 hp=-2.5\n"
                                      "expect in('忙碌') && hp < 0\n"
                                      "wait 2\n"));
    scratch_close(&scratch);
}

TEST(each_failed_expectation_names_its_line_and_the_values) {
    Scratch scratch = scratch_open();
    const Ran ran = script_run(&scratch, "go\n"
                                         "expect n == 5\n"
                                         "expect-actions anything stop\n"
                                         "expect-actions stop\n"
                                         "expect-actions stop anything more\n");
    assert_status(ran, 1);
    assert_contains(ran.err, "<stdin>:2:1: error: expect n == 5 failed on tick 1: n = 1");
    assert_contains(ran.err, "<stdin>:3:1: error: expect-actions anything stop failed on tick 1: "
                             "the actions were stop anything\n");
    assert_contains(ran.err, "<stdin>:4:1: error: ");
    assert_contains(ran.err, "<stdin>:5:1: error: ");
    scratch_close(&scratch);
}

TEST(all_bad_lines_are_told_in_one_run_and_nothing_is_run) {
    static const struct {
        const char *line;
        int column;
        const char *says;
    } lines[] = {
        {"wait", 1, "one whole number"},
        {"wait -1", 1, "one whole number"},
        {"wait 1.5", 1, "one whole number"},
        {"wait 3 go", 1, "one whole number"},
        {"Wait 3", 1, "is no command"},
        {"expect_actions stop", 1, "is no command"},
        {"expect", 1, "needs an expression"},
        {"expect(n>5)", 1, "put a space after it"},
        {"expect!in('Rest')", 1, "put a space after it"},
        {"expect nn", 8, "did you mean \"n\""},
        {"走 n＝1", 4, "full-width"},
        {"go　hit", 3, "U+3000"},
        {"go, hit", 1, "only spaces between events"},
        {"n = 1", 3, "name=number"},
        {"go n=1,5", 4, "decimal point"},
        {"n=1e999", 1, "not a number"},
        {"n=nan", 1, "not a number"},
        {"dsit=1", 1, "did you mean \"dist\""},
        {"wait 99999999999999999999", 1, "at most 10000000 ticks"},
    };
    Scratch scratch = scratch_open();
    char script[1024] = "";
    for (size_t i = 0; i < VG_COUNT(lines); i++) {
        vg_text_append(script, sizeof script, "%s\r\n", lines[i].line);
    }
    const Ran ran = script_run(&scratch, script);
    assert_status(ran, 1);
    assert_string_equal(ran.out, "");
    const char *rest = ran.err;
    for (size_t i = 0; i < VG_COUNT(lines); i++) {
        const char *error = vg_arena_slice(&scratch.arena, rest, strcspn(rest, "\n"));
        assert_contains(error, vg_text_format(&scratch.arena, "<stdin>:%zu:%d: error: ", i + 1,
                                              lines[i].column));
        assert_contains(error, lines[i].says);
        rest += strlen(error) + 1;
    }
    assert_string_equal(rest, "");
    scratch_close(&scratch);
}

static void assert_refused(Scratch *scratch, Ran ran, const char *path, const char *place) {
    assert_status(ran, 1);
    assert_string_equal(ran.out, "");
    assert_contains(ran.err, vg_text_format(&scratch->arena, "%s:%s: error: ", path, place));
}

TEST(a_file_that_is_refused_or_unreadable_exits_1) {
    Scratch scratch = scratch_open();
    const char *missing = scratch_path(&scratch, "missing");
    const char *utf16 = scratch_write(&scratch, "utf16.txt", "\xFF\xFEg");
    const char *const unreadable[] = {missing, scratch.folder, utf16};
    const char *chart = chart_write(&scratch, CHART);
    for (size_t i = 0; i < VG_COUNT(unreadable); i++) {
        assert_refused(&scratch, VIGIL(&scratch, "sim", unreadable[i]), unreadable[i], "1:1");
        assert_refused(&scratch, VIGIL(&scratch, "sim", chart, unreadable[i]), unreadable[i],
                       "1:1");
    }
    chart = chart_write(&scratch, "{'layers': {'main': {'children': {'甲': {\n"
                                  "'onEntr': 'x()',\n"
                                  "'transitions': [{'after': 1, 'target': '乙'}]}}}}}");
    const Ran ran = VIGIL(&scratch, "sim", chart);
    assert_refused(&scratch, ran, chart, "2:1");
    assert_refused(&scratch, ran, chart, "3:40");
    scratch_close(&scratch);
}

TEST(a_loop_is_cut_short_and_exits_1) {
    Scratch scratch = scratch_open();
    const char *chart =
        chart_write(&scratch, "{'layers': {'main': {'children': {\n"
                              "'A': {'onEnter': 'raise(\\u0027x\\u0027)', 'transitions': "
                              "[{'event': 'x', 'target': 'A'}]}}}}}");
    const Ran ran =
        program_run(&scratch, ARGUMENTS(VIGIL_PROGRAM, "sim", chart, "--json"), "wait 3");
    assert_status(ran, 1);
    assert_contains(ran.err, "图表.json:2:");
    assert_contains(ran.err, ": error: ");
    scratch_close(&scratch);
}

TEST(the_game_s_own_charts_run_with_no_game) {
    Scratch scratch = scratch_open();
    assert_status(
        program_run(&scratch,
                    ARGUMENTS(VIGIL_PROGRAM, "sim", (VIGIL_SOURCE "/data/enemies/grunt.json")),
                    "sight.spotted\nexpect in('Combat')\n"
                    "hit.light hit.launch\nexpect in('Airborne') && in('Air')\n"),
        0);
    assert_status(program_run(&scratch,
                              ARGUMENTS(VIGIL_PROGRAM, "sim", (VIGIL_SOURCE "/data/player.json")),
                              "input.attack\nwait 6\nexpect in('Slash1')\n"),
                  0);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_is_a_line_a_tick_however_the_script_was_saved),
        cmocka_unit_test(an_empty_script_runs_tick_0),
        cmocka_unit_test(the_log_has_the_tick_the_actor_and_the_cause),
        cmocka_unit_test(expectations_that_hold_take_no_tick),
        cmocka_unit_test(each_failed_expectation_names_its_line_and_the_values),
        cmocka_unit_test(all_bad_lines_are_told_in_one_run_and_nothing_is_run),
        cmocka_unit_test(a_file_that_is_refused_or_unreadable_exits_1),
        cmocka_unit_test(a_loop_is_cut_short_and_exits_1),
        cmocka_unit_test(the_game_s_own_charts_run_with_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
