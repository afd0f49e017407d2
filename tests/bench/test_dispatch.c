// vigil-bench from outside: its checksums, sizes and exit statuses, but never its times.
#include "engine/base/file.h"
#include "engine/base/json.h"
#include "tests/support/check.h"

#include <sys/wait.h>

enum { INSTANCE_BYTE_LIMIT = 40 };

// All that it prints, errors too.
static const char *bench_call(VgArena *arena, const char *arguments, int expected_status) {
    VgDiagnostics diagnostics = {0};
    FILE *output =
        popen(vg_text_format(arena, "'%s/vigil-bench' %s 2>&1", VIGIL_BUILD, arguments), "r");
    assert_that(output);
    const char *text = vg_file_read_stream(arena, output, "output", &diagnostics);
    const int status = pclose(output);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != expected_status) {
        fail_because("%s did not exit with %d:\n%s", arguments, expected_status, text);
    }
    return text;
}

TEST(every_crowd_gives_its_checksum_in_little_memory) {
    static const char *const crowds[][2] = {{"--instances 100", "ae2224be"},
                                            {"--instances 1000", "c036194d"},
                                            {"", "f3dd7a50"},
                                            {"--instances 100000", "c91477cd"}};
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    for (size_t i = 0; i < VG_COUNT(crowds); i++) {
        const char *arguments =
            vg_text_format(&arena, "dispatch --json --repeats 1 %s", crowds[i][0]);
        const VgJson *line =
            vg_json_parse(&arena, bench_call(&arena, arguments, 0), "output", &diagnostics);
        assert_clean(&diagnostics);
        assert_string_equal(vg_json_get(line, "checksum")->string, crowds[i][1]);
        assert_that(vg_json_get(line, "bytes_per_instance")->number <= INSTANCE_BYTE_LIMIT);
        assert_that(vg_json_get(line, "ns_per_event") && vg_json_get(line, "switch_ns_per_event"));
    }
    vg_arena_free(&arena);
}

TEST(help_is_given_and_a_wrong_call_exits_with_2) {
    static const char *const calls[][2] = {
        {"", "usage"},
        {"despatch", "unknown workload"},
        {"dispatch --fast", "unknown option"},
        {"dispatch --instances", "whole number"},
        {"dispatch --instances 0", "whole number"},
        {"dispatch --instances -5", "whole number"},
        {"dispatch --instances 1e3", "whole number"},
        {"dispatch --instances 4294967297", "whole number"},
        {"dispatch --repeats ''", "whole number"},
    };
    VgArena arena = {0};
    assert_contains(bench_call(&arena, "--help", 0), "dispatch");
    assert_contains(bench_call(&arena, "dispatch --help", 0), "--instances");
    for (size_t i = 0; i < VG_COUNT(calls); i++) {
        assert_contains(bench_call(&arena, calls[i][0], 2), calls[i][1]);
    }
    vg_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_crowd_gives_its_checksum_in_little_memory),
        cmocka_unit_test(help_is_given_and_a_wrong_call_exits_with_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
