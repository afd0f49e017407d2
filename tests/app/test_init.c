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

// Each line of a help text that starts with "  --" is a flag.
static void flags_check(VgArena *arena, const char *help, const char *page) {
    const char *flag = strstr(help, "\n  --");
    assert_non_null(flag);
    for (; flag; flag = strstr(flag, "\n  --")) {
        flag += strlen("\n  --");
        assert_contains(
            page, vg_text_format(arena, "\n\\fB\\-\\-%.*s\\fR", (int)strcspn(flag, " "), flag));
    }
}

TEST(the_manual_page_has_every_command_and_flag) {
    Scratch scratch = scratch_open();
    VgArena *arena = &scratch.arena;
    const char *page = page_read(arena, VIGIL_SOURCE "/docs/vigil.6");
    const char *line = strstr(VIGIL(&scratch, "--help").out, "Commands:\n");
    size_t count = 0;
    for (; line && (line = strstr(line, "\n  ")); count++) {
        line += strlen("\n  ");
        const char *command = vg_arena_slice(arena, line, strcspn(line, " "));
        assert_contains(page, vg_text_format(arena, "\n\\fB%s\\fR", command));
        flags_check(arena, VIGIL(&scratch, command, "--help").out, page);
    }
    assert_that(count > 0);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_copy_is_whole),
        cmocka_unit_test(nothing_is_overwritten),
        cmocka_unit_test(the_manual_page_has_every_command_and_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
