// Each limit from both sides, with the program held to a gigabyte of address space.
#include "tests/limits/giants.h"
#include "tests/support/check.h"
#include "tests/support/program.h"

static Ran giant_read(Scratch *scratch, const Giant *giant, size_t count) {
    const char *const *confined = ARGUMENTS("sh", "-c", "ulimit -v 1000000 && exec \"$@\"", "sh");
    const char *const *const pieces[] = {confined, giant_write(scratch, giant, count)};
    VG_LIST(const char *) words = {0};
    for (size_t i = 0; i < VG_COUNT(pieces); i++) {
        for (const char *const *word = pieces[i]; *word; word++) {
            VG_PUSH(&scratch->arena, words, *word);
        }
    }
    VG_PUSH(&scratch->arena, words, NULL);
    return program_run(scratch, words.items, "");
}

static void limit_check(void **state) {
    const Giant *giant = *state;
    Scratch scratch = scratch_open();
    assert_status(giant_read(&scratch, giant, giant->most), 0);
    scratch_close(&scratch);

    scratch = scratch_open();
    const Ran refused = giant_read(&scratch, giant, giant->past ? giant->past : giant->most + 1);
    assert_status(refused, 1);
    assert_contains(refused.err, giant->refusal);
    scratch_close(&scratch);
}

// An argument picks the limits of that name.
int main(int argc, char **argv) {
    cmocka_set_test_filter(argc > 1 ? argv[1] : NULL);
    struct CMUnitTest tests[GIANT_COUNT];
    for (size_t i = 0; i < GIANT_COUNT; i++) {
        tests[i] =
            (struct CMUnitTest){GIANTS[i].name, limit_check, .initial_state = (void *)&GIANTS[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
