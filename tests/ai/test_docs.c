// The manual's examples, taken out of its pages and run.
#include "engine/base/file.h"
#include "tests/ai/stage.h"
#include "tests/support/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *file_read(VgArena *arena, const char *path) {
    VgDiagnostics diagnostics = {0};
    const char *text = vg_file_read(arena, path, &diagnostics);
    assert_clean(&diagnostics);
    return text;
}

// The next fenced block in this language, which `*page` moves past. NULL if there is none.
static const char *block_next(VgArena *arena, const char **page, const char *language) {
    const char *fence = vg_text_format(arena, "```%s\n", language);
    const char *start = strstr(*page, fence);
    if (!start) {
        return NULL;
    }
    start += strlen(fence);
    *page = strstr(start, "```");
    assert_that(*page);
    return vg_arena_slice(arena, start, (size_t)(*page - start));
}

TEST(the_library_example_builds_as_its_own_project_and_prints_what_the_page_says) {
    static const char *const files[][2] = {
        {"cmake", "CMakeLists.txt"}, {"jsonc", "guard.json"}, {"c", "main.c"}};
    Scratch scratch = scratch_open();
    VgArena *arena = &scratch.arena;
    const char *page = file_read(arena, VIGIL_SOURCE "/docs/library.md");
    for (size_t i = 0; i < VG_COUNT(files); i++) {
        const char *block = block_next(arena, &page, files[i][0]);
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
    assert_string_equal(file_read(arena, scratch_path(&scratch, "output")),
                        block_next(arena, &page, "text"));
    scratch_close(&scratch);
}

TEST(every_chart_in_the_reference_loads) {
    VgArena arena = {0};
    const char *page = file_read(&arena, VIGIL_SOURCE "/docs/charts.md");
    size_t count = 0;
    for (const char *chart; (chart = block_next(&arena, &page, "jsonc")); count++) {
        stage_close(stage_open(chart));
    }
    assert_that(count >= 3);
    vg_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_library_example_builds_as_its_own_project_and_prints_what_the_page_says),
        cmocka_unit_test(every_chart_in_the_reference_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
