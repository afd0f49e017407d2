// vigil init, and the manual page.
#include "tests/support/check.h"
#include "tests/support/data_copy.h"
#include "tests/support/page.h"
#include "tests/support/program.h"

#include <string.h>

TEST(the_copy_is_whole) {
    Scratch scratch = scratch_open();
    const char *folder = scratch_path(&scratch, "我的 data");
    assert_status(VIGIL(&scratch, "init", folder), 0);
    assert_status(program_run(&scratch, ARGUMENTS("diff", "-r", SHIPPED_DATA, folder), ""), 0);
    scratch_close(&scratch);
}

TEST(nothing_is_overwritten) {
    Scratch scratch = scratch_open();
    const char *mine = scratch_write(&scratch, "data/player.json", "mine");
    const char *const targets[] = {scratch_path(&scratch, "data"), mine};
    for (size_t i = 0; i < VG_COUNT(targets); i++) {
        const Ran ran = VIGIL(&scratch, "init", targets[i]);
        assert_status(ran, 1);
        assert_contains(ran.err, targets[i]);
        assert_string_equal(page_read(&scratch.arena, mine), "mine");
    }
    scratch_close(&scratch);
}

TEST(the_manual_page_has_every_command) {
    Scratch scratch = scratch_open();
    VgArena *arena = &scratch.arena;
    const char *page = page_read(arena, VIGIL_SOURCE "/docs/vigil.6");
    const char *line = strstr(VIGIL(&scratch, "--help").out, "Commands:\n");
    size_t count = 0;
    for (; line && (line = strstr(line, "\n  ")); count++) {
        line += strlen("\n  ");
        assert_contains(page,
                        vg_text_format(arena, "\n\\fB%.*s\\fR", (int)strcspn(line, " "), line));
    }
    assert_that(count > 0);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_copy_is_whole),
        cmocka_unit_test(nothing_is_overwritten),
        cmocka_unit_test(the_manual_page_has_every_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
