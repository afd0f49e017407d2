// The tutorial's files, taken out of its page and run as it says.
#include "tests/support/check.h"
#include "tests/support/data_copy.h"
#include "tests/support/page.h"
#include "tests/support/program.h"

// Gives the log of the bot's fight.
static const char *imp_try(Scratch *scratch, const char *data, const char *text) {
    assert_that(text);
    const char *path = scratch_write(scratch, "data/enemies/imp.json", text);
    assert_status(VIGIL(scratch, "check", "--strict", path), 0);
    const Ran ran = VIGIL(scratch, "run", "--data", data, "--enemy", "imp", "--log", "states");
    assert_status(ran, 0);
    assert_string_equal(ran.err, "");
    return ran.out;
}

TEST(each_step_is_clean_and_does_what_the_page_says) {
    Scratch scratch = scratch_open();
    VgArena *arena = &scratch.arena;
    const char *data = data_copy(&scratch);
    const char *page = page_read(arena, VIGIL_SOURCE "/docs/tutorial.md");
    const char *first = page_read(arena, VIGIL_SOURCE "/data/enemies/template.json");
    assert_contains(imp_try(&scratch, data, first), "Charge -> Swipe");

    const char *imp = scratch_path(&scratch, "data/enemies/imp.json");
    data_copy_replace(&scratch, "enemies/imp.json", "\"target\": \"Attack\"",
                      "\"target\": \"Atack\"");
    const Ran mistyped = VIGIL(&scratch, "check", imp);
    assert_status(mistyped, 1);
    assert_contains(mistyped.err, "did you mean \"Attack\"");

    assert_contains(imp_try(&scratch, data, page_next_block(arena, &page, "jsonc")), "-> Hop");
    assert_contains(imp_try(&scratch, data, page_next_block(arena, &page, "jsonc")), "-> Roar");
    const char *script = page_next_block(arena, &page, "script");
    assert_that(script);
    assert_status(VIGIL(&scratch, "sim", imp, scratch_write(&scratch, "imp.txt", script)), 0);
    assert_null(page_next_block(arena, &page, "jsonc"));
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_is_clean_and_does_what_the_page_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
