// The manual's examples, taken out of its pages and run.
#include "tests/ai/folder.h"
#include "tests/support/page.h"
#include "tests/support/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char TREES_PAGE[] = VIGIL_SOURCE "/docs/trees.md";

TEST(the_library_example_builds_as_its_own_project_and_prints_what_the_page_says) {
    static const char *const files[][2] = {
        {"cmake", "CMakeLists.txt"}, {"jsonc", "guard.json"}, {"c", "main.c"}};
    Scratch scratch = scratch_open();
    VgArena *arena = &scratch.arena;
    const char *page = page_read(arena, VIGIL_SOURCE "/docs/library.md");
    for (size_t i = 0; i < VG_COUNT(files); i++) {
        const char *block = page_next_block(arena, &page, files[i][0]);
        assert_that(block);
        scratch_write(&scratch, files[i][1], block);
    }
    assert_int_equal(symlink(VIGIL_SOURCE, scratch_path(&scratch, "vigil")), 0);
    const char *command =
        vg_text_format(arena,
                       "cd '%s' && cmake -B build -DCMAKE_C_FLAGS='-Wall -Werror'"
                       " && cmake --build build --parallel 2 && build/guard >output",
                       scratch.folder);
    assert_int_equal(system(command), 0);
    assert_string_equal(page_read(arena, scratch_path(&scratch, "output")),
                        page_next_block(arena, &page, "text"));
    scratch_close(&scratch);
}

// The page's chart with this number, started.
static Stage *example_open(const char *path, size_t index) {
    VgArena arena = {0};
    const char *page = page_read(&arena, path);
    const char *chart = page_next_block(&arena, &page, "jsonc");
    for (; chart && index > 0; index--) {
        chart = page_next_block(&arena, &page, "jsonc");
    }
    Stage *stage = chart ? stage_open(chart) : NULL;
    vg_arena_free(&arena);
    return stage;
}

TEST(every_chart_in_the_reference_loads) {
    static const char *const pages[] = {VIGIL_SOURCE "/docs/charts.md", TREES_PAGE};
    for (size_t i = 0; i < VG_COUNT(pages); i++) {
        size_t count = 0;
        for (Stage *stage; (stage = example_open(pages[i], count)); count++) {
            stage_close(stage);
        }
        assert_that(count >= 3);
    }
}

TEST(the_thief_does_what_the_page_says) {
    Stage *stage = example_open(TREES_PAGE, 0);
    assert_in(stage, "Approach");
    stage_set(stage, "gap", 0);
    assert_tick(stage, "", "Pry", "");
    assert_after(stage, 90, "Approach");
    assert_string_equal(stage->calls, "pocket");
    stage_set(stage, "gap", 0);
    assert_tick(stage, "", "Pry", "");
    stage_set(stage, "watched", 1);
    assert_tick(stage, "", "Whistle", "");
    stage_close(stage);
}

// Each example starts with its file's name, in a comment.
TEST(the_files_on_the_page_about_composing_load_together) {
    Folder folder = {0};
    VgArena arena = {0};
    const char *page = page_read(&arena, VIGIL_SOURCE "/docs/composing.md");
    size_t charts = 0;
    for (const char *text; (text = page_next_block(&arena, &page, "jsonc"));) {
        const char *name = vg_arena_slice(&arena, text + 3, strcspn(text + 3, "\n"));
        folder_put(&folder, name, text);
        if (!strstr(text, "\"params\"")) {
            folder_load(&folder, name);
            assert_clean(&folder.diagnostics);
            charts++;
        }
    }
    assert_int_equal(charts, 5);
    assert_string_equal(
        folder_text(&folder, "layers/combat/children/Slam/children/Windup/duration"), "0.7");
    folder_close(&folder);
    vg_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_library_example_builds_as_its_own_project_and_prints_what_the_page_says),
        cmocka_unit_test(every_chart_in_the_reference_loads),
        cmocka_unit_test(the_thief_does_what_the_page_says),
        cmocka_unit_test(the_files_on_the_page_about_composing_load_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
