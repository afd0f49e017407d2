// vigil graph, show and actions, and vigil sim on enemies' files.
#include "engine/base/file.h"
#include "engine/base/json.h"
#include "tests/check/desk.h"

#include <string.h>

TEST(graph_draws_an_enemy_by_name_in_each_format) {
    static const char *const formats[][2] = {{"tree", "├─ Combat"},
                                             {"dot", "digraph chart {"},
                                             {"mermaid", "flowchart LR"},
                                             {"matrix", "[combat] -> Dead"}};
    Scratch scratch = scratch_open();
    for (size_t i = 0; i < VG_COUNT(formats); i++) {
        const Ran ran = VIGIL(&scratch, "graph", "grunt", "--format", formats[i][0]);
        assert_status(ran, 0);
        assert_contains(ran.out, formats[i][1]);
    }
    assert_string_equal(
        VIGIL(&scratch, "graph", "player").out,
        VIGIL(&scratch, "graph", (VIGIL_SOURCE "/data/player.json"), "--format=tree").out);
    const Ran legs = VIGIL(&scratch, "graph", "grunt", "--layer", "locomotion");
    assert_contains(legs.out, "Travel");
    assert_null(strstr(legs.out, "Combat"));
    scratch_close(&scratch);
}

TEST(graphviz_takes_the_drawing_without_complaint) {
    Scratch scratch = scratch_open();
    if (!program_installed(&scratch, "dot")) {
        scratch_close(&scratch);
        skip();
    }
    const Ran ran = program_run(&scratch, ARGUMENTS("dot", "-Tsvg"),
                                VIGIL(&scratch, "graph", "grunt", "--format", "dot").out);
    assert_status(ran, 0);
    assert_string_equal(ran.err, "");
    assert_contains(ran.out, ">Charge</text>");
    scratch_close(&scratch);
}

static void assert_refused(Ran ran, int status, const char *part) {
    assert_status(ran, status);
    assert_string_equal(ran.out, "");
    assert_contains(ran.err, part);
}

TEST(a_wrong_call_or_file_is_named) {
    Scratch scratch = scratch_open();
    assert_refused(VIGIL(&scratch, "graph", "grunt", "--format", "png"), 2, "mermaid or matrix");
    assert_refused(VIGIL(&scratch, "graph", "grunt", "--layer", "legs"), 2, "combat, locomotion");
    assert_refused(VIGIL(&scratch, "graph", "grnut"), 1, "did you mean \"grunt\"?");
    assert_refused(VIGIL(&scratch, "show", (VIGIL_SOURCE "/data/rooms/yard.json")), 1, "a room");
    assert_refused(VIGIL(&scratch, "sim", (VIGIL_SOURCE "/data/fragments/strike.json")), 1,
                   "a fragment");
    assert_refused(VIGIL(&scratch, "graph", scratch_write(&scratch, "a.json", "{}")), 1, "layers");
    assert_refused(VIGIL(&scratch, "graph", "yard"), 1, "a room");
    assert_refused(VIGIL(&scratch, "graph", "strike"), 1, "a fragment");
    const char *recording = scratch_path(&scratch, "fight.jsonl.gz");
    assert_status(VIGIL(&scratch, "run", "--ticks=1", "--record", recording), 0);
    assert_refused(VIGIL(&scratch, "graph", recording), 1, "as a recording is");
    assert_refused(VIGIL(&scratch, "actions", "--json", "--format", "text"), 2, "either");
    scratch_close(&scratch);
}

TEST(show_says_where_each_value_is_from_and_loads_as_the_same_chart) {
    Scratch scratch = scratch_open();
    const char *path = scratch_write(&scratch, "imp.json",
                                     "{\"extends\": \"grunt\",\n\"vars\": {\"max_hp\": 77}}");
    const Ran ran = VIGIL(&scratch, "show", path);
    assert_status(ran, 0);
    const char *line = strstr(ran.out, "\"max_hp\": 77");
    assert_that(line && strstr(line, "// imp.json:2\n") == strstr(line, "//"));
    assert_contains(ran.out, "// base.json:");
    assert_contains(ran.out, "// strike.json:");
    const char *whole = scratch_write(&scratch, "whole.json", ran.out);
    assert_passes(&scratch, whole);
    assert_string_equal(VIGIL(&scratch, "graph", whole).out, VIGIL(&scratch, "graph", path).out);
    scratch_close(&scratch);
}

TEST(the_vocabulary_page_is_the_output_of_actions) {
    Scratch scratch = scratch_open();
    VgDiagnostics diagnostics = {0};
    const char *page =
        vg_file_read(&scratch.arena, VIGIL_SOURCE "/docs/vocabulary.md", &diagnostics);
    assert_clean(&diagnostics);
    if (strcmp(page, VIGIL(&scratch, "actions", "--format", "markdown").out) != 0) {
        fail_because("the page is out of date; run: build/vigil actions --format markdown "
                     ">docs/vocabulary.md");
    }
    assert_contains(VIGIL(&scratch, "actions").out, "  seek('place', speed, within = 10)");
    scratch_close(&scratch);
}

// Each built-in that is listed is one that the language has, with those arguments.
TEST(actions_as_json_has_help_for_all_and_built_ins_that_compile) {
    Scratch scratch = scratch_open();
    VgDiagnostics diagnostics = {0};
    const VgJson *topics = vg_json_parse(&scratch.arena, VIGIL(&scratch, "actions", "--json").out,
                                         "output", &diagnostics);
    assert_clean(&diagnostics);
    const char *actions = "";
    for (uint32_t i = 0; i < topics->count; i++) {
        const VgJson *topic = &topics->items[i];
        assert_that(topic->count > 0);
        for (const VgJson *entry = topic->items; entry < topic->items + topic->count; entry++) {
            assert_that(*vg_json_get(entry, "help")->string);
            const VgJson *built_in = vg_json_get(entry, "built_in");
            if (built_in && built_in->number != 0) {
                actions = vg_text_format(&scratch.arena, "%s\"%s%s\",", actions,
                                         i == 0 ? "" : "a = ", vg_json_get(entry, "usage")->string);
            }
        }
    }
    assert_contains(actions, "a = clamp(value, least, most)");
    const char *idle = vg_text_format(
        &scratch.arena,
        "\"children\": {\"state\": {\"tags\": \"tag\", \"duration\": 1, \"onEnter\": [%s]}}",
        actions);
    const char *top = JSON("vars": {"a": 0, "b": 0, "p": 0, "value": 0, "least": 0, "most": 0});
    assert_passes(&scratch, scratch_write(&scratch, "imp.json", enemy_text(&scratch, top, idle)));
    scratch_close(&scratch);
}

static Ran script_run(Scratch *scratch, const char *chart, const char *script) {
    return program_run(scratch, ARGUMENTS(VIGIL_PROGRAM, "sim", chart, "--json"), script);
}

TEST(sim_runs_an_enemy_with_the_script_as_its_senses) {
    Scratch scratch = scratch_open();
    const char *path = scratch_write(
        &scratch, "imp.json", JSON({"extends": "template", "attacks": {"jab": {"windup": 0.5}}}));
    const Ran ran = script_run(&scratch, path,
                               "expect radius == 19 && hp == 0 && windup('jab') == 0.5\n"
                               "sees=1 tracking=1 on_screen=1 dist=20 sight.spotted\n"
                               "wait 60\nexpect in('Chase')\n"
                               "ready('jab')=1\nexpect in('Attack.Charge')\n"
                               "wait 29\nexpect in('Attack.Charge')\n"
                               "wait 1\nexpect in('Attack.Swipe')\n");
    assert_string_equal(ran.err, "");
    assert_status(ran, 0);
    assert_contains(ran.out, "\"ready('jab')\":1");
    scratch_close(&scratch);
}

TEST(sim_sets_a_function_for_all_arguments_or_for_one) {
    Scratch scratch = scratch_open();
    assert_status(script_run(&scratch, "template",
                             "distance(home)=3 distance=9 allies(2e2)=2 radius=5\n"
                             "expect distance('home') == 3 && distance('noise') == 9\n"
                             "expect allies(200) == 2 && allies(100) == 0 && radius == 5\n"),
                  0);
    assert_refused(script_run(&scratch, "template", "ready('jba')=1"), 1, "did you mean \"jab\"?");
    assert_refused(script_run(&scratch, "template", "raedy(jab)=1"), 1, "did you mean \"ready\"?");
    assert_refused(script_run(&scratch, "template", "allies(far)=1"), 1, "allies(range)=1");
    assert_refused(script_run(&scratch, "template", "distance('home=1"), 1, "distance('place')=1");
    assert_refused(script_run(&scratch, "template", "hp(1)=1"), 1, "write hp=1");
    const char *bare = scratch_write(&scratch, "a.json", JSON({"layers": {"a": {}}}));
    assert_status(script_run(&scratch, bare, "expect radius == 0 && max_hp == 0"), 0);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(graph_draws_an_enemy_by_name_in_each_format),
        cmocka_unit_test(graphviz_takes_the_drawing_without_complaint),
        cmocka_unit_test(a_wrong_call_or_file_is_named),
        cmocka_unit_test(show_says_where_each_value_is_from_and_loads_as_the_same_chart),
        cmocka_unit_test(the_vocabulary_page_is_the_output_of_actions),
        cmocka_unit_test(actions_as_json_has_help_for_all_and_built_ins_that_compile),
        cmocka_unit_test(sim_runs_an_enemy_with_the_script_as_its_senses),
        cmocka_unit_test(sim_sets_a_function_for_all_arguments_or_for_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
