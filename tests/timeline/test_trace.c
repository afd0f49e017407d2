// vigil trace, in its three formats.
#include "tests/timeline/bout.h"

#include <string.h>

// Gives what jq makes of all the values in a text, as one array.
static const char *text_query(Scratch *scratch, const char *text, const char *filter) {
    const Ran ran = program_run(scratch, ARGUMENTS("jq", "-cs", filter), text);
    assert_status(ran, 0);
    return ran.out;
}

static size_t lines_count(const char *text) {
    size_t count = 0;
    for (; (text = strchr(text, '\n')); text++) {
        count++;
    }
    return count;
}

TEST(the_text_has_every_decision_of_the_live_log) {
    Scratch scratch = scratch_open();
    const char *trace = VIGIL(&scratch, "trace", yard_record(&scratch, "400")).out;
    const char *log = VIGIL(&scratch, "run", "--ticks", "400", "--log", "states", "--json").out;
    assert_contains(log, "[State]");
    while (*log != '{') {
        const char *line = vg_arena_slice(&scratch.arena, log, strcspn(log, "\n") + 1);
        assert_contains(trace, line);
        trace = strstr(trace, line);
        log += strlen(line);
    }
    scratch_close(&scratch);
}

TEST(an_actor_and_a_span_can_be_picked) {
    Scratch scratch = scratch_open();
    const char *path = yard_record(&scratch, "400");
    const char *all = VIGIL(&scratch, "trace", path, "--format", "json").out;
    const char *some =
        VIGIL(&scratch, "trace", path, "--format=json", "--actor=2", "--from=100", "--to=300").out;
    assert_that(lines_count(some) > 10);
    assert_string_equal(
        text_query(&scratch, some, "."),
        text_query(&scratch, all, "map(select(.actor == 2 and .tick >= 100 and .tick <= 300))"));
    assert_int_equal(
        lines_count(VIGIL(&scratch, "trace", path, "--actor=2", "--from=100", "--to=300").out),
        lines_count(some));
    assert_string_equal(
        text_query(&scratch, some, "all(.kind and .layer and .text and .file and .line)"),
        "true\n");
    scratch_close(&scratch);
}

TEST(perfetto_has_a_track_for_each_layer_that_its_root_fills) {
    Scratch scratch = scratch_open();
    const char *events = VIGIL(&scratch, "trace", yard_record(&scratch, "299"), "--format",
                               "perfetto", "--actor", "2")
                             .out;
    assert_string_equal(
        text_query(&scratch, events, "[.[0].traceEvents[] | select(.ph == \"M\").args.name]"),
        "[\"grunt#2\",\"combat\",\"locomotion\",\"presentation\"]\n");
    const char *slices = "[.[0].traceEvents[] | select(.ph == \"X\")] | group_by(.tid)";
    const char *roots =
        vg_text_format(&scratch.arena, "%s | map(.[0] | [.ts, .dur]) | unique", slices);
    assert_string_equal(text_query(&scratch, events, roots), "[[0,5000000]]\n");
    const char *crossings = vg_text_format(
        &scratch.arena,
        "%s | [.[] | .[] as $a | .[] | select($a.ts < .ts and .ts < $a.ts + $a.dur and "
        "$a.ts + $a.dur < .ts + .dur)]",
        slices);
    assert_string_equal(text_query(&scratch, events, crossings), "[]\n");
    scratch_close(&scratch);
}

TEST(what_it_lacks_is_told) {
    Scratch scratch = scratch_open();
    const char *path = yard_record(&scratch, "10");
    assert_contains(VIGIL(&scratch, "trace", path, "--actor", "99").err, "no actor 99");
    assert_contains(VIGIL(&scratch, "trace", path, "--from", "11").err, "ticks from 0 to 10");
    assert_status(VIGIL(&scratch, "trace", path, "--from", "5", "--to", "4"), 2);
    assert_status(VIGIL(&scratch, "trace", path, "--format", "xml"), 2);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_text_has_every_decision_of_the_live_log),
        cmocka_unit_test(an_actor_and_a_span_can_be_picked),
        cmocka_unit_test(perfetto_has_a_track_for_each_layer_that_its_root_fills),
        cmocka_unit_test(what_it_lacks_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
