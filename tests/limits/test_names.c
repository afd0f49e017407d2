// Names from files stay text in all that the program prints, whatever is in them.
#include "tests/support/check.h"
#include "tests/support/data_copy.h"
#include "tests/support/page.h"
#include "tests/support/program.h"

#include <cjson/cJSON.h>
#include <string.h>

// What means something to DOT, Mermaid, HTML, JSON or printf, as it stands and as JSON writes it.
#define MARKUP "<b>\"]&amp;|#35;\\N`%n-->状"
#define MARKUP_JSON "<b>\\\"]&amp;|#35;\\\\N`%n-->状"

// What a terminal obeys: both ways to start an order, a return and a delete.
#define ORDERS "\x1b[2J\xc2\x9b\r\x7f"
#define ORDERS_JSON "\\u001b[2J\\u009b\\r\\u007f"

static const char CHART[] = "{\"layers\": {\"main\": {\"children\": {\"" MARKUP_JSON "\": "
                            "{\"transitions\": {\"" MARKUP_JSON "\": {\"guard\": \"1 >\\r\\n2\", "
                            "\"target\": \"End\"}}}, \"End\": {}}}}}";

static size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

static Ran output_check(Scratch *scratch, Ran ran, int worst_status) {
    char *text = vg_text_format(&scratch->arena, "%s%s", ran.out, ran.err);
    assert_that(*text && ran.status <= worst_status);
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (vg_text_has_control(line)) {
            fail_because("this gives orders: %s", vg_diagnostics_disarm(&scratch->arena, line));
        }
    }
    return ran;
}

#define HARMLESS(scratch, ...) output_check(scratch, VIGIL(scratch, __VA_ARGS__), 1)

// Each line, or the whole, must be JSON.
static void json_check(const char *text) {
    for (text += strspn(text, "\n"); *text; text += strspn(text, "\n")) {
        cJSON *json = cJSON_ParseWithOpts(text, &text, false);
        assert_that(json);
        cJSON_Delete(json);
    }
}

TEST(graphviz_draws_a_name_as_it_is_written) {
    Scratch scratch = scratch_open();
    const char *chart = scratch_write(&scratch, "chart.json", CHART);
    const Ran dot = HARMLESS(&scratch, "graph", chart, "--format", "dot");
    const Ran svg = program_run(&scratch, ARGUMENTS("dot", "-Tsvg"), dot.out);
    assert_status(svg, 0);
    assert_contains(svg.out, ">&lt;b&gt;&quot;]&amp;amp;|#35;\\N`%n&#45;&#45;&gt;状</text>");
    scratch_close(&scratch);
}

TEST(mermaid_gets_codes_for_all_that_it_would_act_on) {
    Scratch scratch = scratch_open();
    const char *chart = scratch_write(&scratch, "chart.json", CHART);
    const Ran ran = HARMLESS(&scratch, "graph", chart, "--format", "mermaid");
    assert_contains(ran.out,
                    "(\"#60;b#62;#34;]#38;amp#59;#124;#35;35#59;#92;N#96;#37;n--#62;状\")");
    assert_int_equal(occurrences(ran.out, "<b>"), 0);
    scratch_close(&scratch);
}

TEST(json_and_the_log_give_a_name_back_whole) {
    Scratch scratch = scratch_open();
    const char *chart = scratch_write(&scratch, "chart.json", CHART);
    const Ran json = HARMLESS(&scratch, "sim", chart, "--json");
    json_check(json.out);
    assert_contains(json.out, MARKUP_JSON);
    assert_contains(HARMLESS(&scratch, "sim", chart).out, MARKUP);
    assert_contains(HARMLESS(&scratch, "graph", chart).out, MARKUP);
    scratch_close(&scratch);
}

// False if it is refused.
static bool recording_check(Scratch *scratch, const char *path) {
    if (HARMLESS(scratch, "trace", path).status != 0) {
        return false;
    }
    json_check(HARMLESS(scratch, "trace", path, "--format", "json").out);
    json_check(HARMLESS(scratch, "trace", path, "--format", "perfetto").out);
    HARMLESS(scratch, "verify", path);
    HARMLESS(scratch, "why", path, "--actor", "2", "--tick", "4");
    HARMLESS(scratch, "why", path, "--actor", "2", "--tick", "6", "--not", "Dead", "--from", "1");
    output_check(scratch, VIGIL(scratch, "diff", path), 2);
    json_check(output_check(scratch, VIGIL(scratch, "diff", path, "--json"), 2).out);
    return true;
}

// A chart's names may not have control characters, but its file's name and its comments may.
TEST(the_name_of_a_file_gives_no_orders) {
    Scratch scratch = scratch_open();
    const char *data = data_copy(&scratch);
    const char *enemy = scratch_write(
        &scratch, "data/enemies/" ORDERS ".json",
        "{\"extends\": \"grunt\", \"vars\": {\"max_hpp\": 1}, // " ORDERS "\n\"layers\": {}}");
    const char *user =
        scratch_write(&scratch, "data/enemies/user.json", "{\"extends\": \"" ORDERS_JSON "\"}");
    const char *path = scratch_path(&scratch, "fight.vigil");
    HARMLESS(&scratch, "check", data);
    json_check(HARMLESS(&scratch, "check", data, "--json").out);
    const char *const enemies[] = {enemy, user};
    for (size_t i = 0; i < VG_COUNT(enemies); i++) {
        HARMLESS(&scratch, "show", enemies[i]);
        HARMLESS(&scratch, "graph", enemies[i]);
        HARMLESS(&scratch, "sim", enemies[i]);
        HARMLESS(&scratch, "run", "--data", data, "--enemy", enemies[i], "--log", "all", "--ticks",
                 "60", "--record", path);
        recording_check(&scratch, path);
    }
    scratch_close(&scratch);
}

TEST(trace_why_and_diff_show_names_and_sources_as_text) {
    Scratch scratch = scratch_open();
    const char *data = data_copy(&scratch);
    const char *path = scratch_path(&scratch, "fight.vigil");
    scratch_write(&scratch, "data/enemies/odd.json",
                  "{\"extends\": \"grunt\", \"vars\": {\"pause\": 0.04}, \"layers\": {\"odd\": {\n"
                  "\"children\": {\"Start\": {\"transitions\": {\"" MARKUP_JSON "\": { /* " ORDERS
                  " */"
                  "\"guard\": \"time >\\r\\npause\", \"target\": \"End\"}}},\n"
                  "\"End\": {\"children\": {\"" MARKUP_JSON "\": {}}}}}}}");
    HARMLESS(&scratch, "run", "--data", data, "--enemy", "odd", "--ticks", "9", "--record", path);
    assert_that(recording_check(&scratch, path));
    assert_contains(HARMLESS(&scratch, "trace", path).out, MARKUP);
    assert_contains(HARMLESS(&scratch, "trace", path, "--format", "json").out, MARKUP_JSON);
    assert_contains(HARMLESS(&scratch, "trace", path, "--format", "perfetto").out, MARKUP_JSON);
    assert_contains(HARMLESS(&scratch, "why", path, "--actor", "2", "--tick", "3").out, MARKUP);
    assert_contains(
        HARMLESS(&scratch, "why", path, "--actor", "2", "--tick", "1", "--not", "End").out, MARKUP);
    data_copy_set(&scratch, "enemies/odd.json", "pause", "9");
    assert_contains(HARMLESS(&scratch, "diff", path, "--data", data).out, MARKUP);
    const Ran json = HARMLESS(&scratch, "diff", path, "--data", data, "--json");
    json_check(json.out);
    assert_contains(json.out, MARKUP_JSON);
    scratch_close(&scratch);
}

static const char *text_suffix_each(VgArena *arena, const char *text, const char *word,
                                    const char *suffix) {
    const size_t count = occurrences(text, word);
    assert_that(count > 0);
    char *result = VG_NEW(arena, char, strlen(text) + count * strlen(suffix) + 1);
    char *end = result;
    for (const char *at = strstr(text, word); at; at = strstr(text, word)) {
        end += sprintf(end, "%.*s%s%s", (int)(at - text), text, word, suffix);
        text = at + strlen(word);
    }
    sprintf(end, "%s", text);
    return result;
}

// Nothing has checked the names in a recording that was not made here.
TEST(the_names_in_a_recording_give_no_orders) {
    static const char *const words[] = {
        "Aim",         "Pick",   "mind",   "\"go",         "\"sees",      "小鬼",       "\"imp",
        "enemies/imp", "\"cell", "\"dist", "\"guard\":\"", "\"text\":\"", "\"name\":\""};
    Scratch scratch = scratch_open();
    const char *lines = page_read(&scratch.arena, VIGIL_SOURCE "/tests/fuzz/cases/recording/lines");
    size_t opened = 0;
    for (size_t i = 0; i < VG_COUNT(words); i++) {
        const char *text =
            text_suffix_each(&scratch.arena, lines, words[i], ORDERS_JSON MARKUP_JSON);
        opened += recording_check(&scratch, scratch_write(&scratch, "fight.vigil", text));
    }
    assert_that(opened >= 3);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(graphviz_draws_a_name_as_it_is_written),
        cmocka_unit_test(mermaid_gets_codes_for_all_that_it_would_act_on),
        cmocka_unit_test(json_and_the_log_give_a_name_back_whole),
        cmocka_unit_test(the_name_of_a_file_gives_no_orders),
        cmocka_unit_test(trace_why_and_diff_show_names_and_sources_as_text),
        cmocka_unit_test(the_names_in_a_recording_give_no_orders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
