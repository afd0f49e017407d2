// Paths, and the shelf that files are read through.
#include "engine/base/path.h"
#include "engine/base/shelf.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

static const char *names_join(VgArena *arena, VgNames names) {
    const char *joined = "";
    for (size_t i = 0; i < names.list.count; i++) {
        joined = vg_text_format(arena, "%s%s;", joined, names.list.items[i]);
    }
    return joined;
}

TEST(a_tidy_path_has_no_dots_but_those_that_climb_from_its_start) {
    static const char *const cases[][2] = {
        {"", "."},
        {".", "."},
        {"/", "/"},
        {"//a//b/", "/a/b"},
        {"./a/./b", "a/b"},
        {"a/..", "."},
        {"a/b/../c", "a/c"},
        {"a/../../b", "../b"},
        {"../../a", "../../a"},
        {"/../a", "/a"},
        {"/a/..", "/"},
        {"..a/.../敌 人", "..a/.../敌 人"},
    };
    VgArena arena = {0};
    for (size_t i = 0; i < VG_COUNT(cases); i++) {
        assert_string_equal(vg_path_tidy(&arena, cases[i][0]), cases[i][1]);
    }
    vg_arena_free(&arena);
}

TEST(paths_come_apart_and_go_together) {
    VgArena arena = {0};
    assert_string_equal(vg_path_name("a.b/c.d.json"), "c.d.json");
    assert_string_equal(vg_path_stem(&arena, "a.b/c.d.json"), "c.d");
    assert_string_equal(vg_path_stem(&arena, "a.b/c"), "c");
    assert_string_equal(vg_path_folder(&arena, "a/b/c"), "a/b");
    assert_string_equal(vg_path_folder(&arena, "/c"), "/");
    assert_string_equal(vg_path_folder(&arena, "c"), ".");
    assert_string_equal(vg_path_join(&arena, "a/", "b"), "a/b");
    assert_string_equal(vg_path_join(&arena, ".", "b"), "b");
    assert_string_equal(vg_path_join(&arena, "a", "/b"), "/b");
    assert_true(vg_path_is_json("a.json"));
    assert_false(vg_path_is_json("a.json~"));
    assert_false(vg_path_is_json("a.json/b"));
    vg_arena_free(&arena);
}

TEST(a_shelf_keeps_what_it_read_and_once_sealed_has_nothing_else) {
    Scratch scratch = scratch_open();
    VgArena *arena = &scratch.arena;
    VgDiagnostics diagnostics = {0};
    VgShelf shelf = {0};
    const char *read = scratch_write(&scratch, "读.json", "\xEF\xBB\xBF[1]");
    const char *unread = scratch_write(&scratch, "other.json", "[2]");
    assert_string_equal(vg_shelf_read(&shelf, arena, read, &diagnostics), "[1]");
    assert_true(vg_shelf_has(&shelf, unread));
    scratch_write(&scratch, "读.json", "[3]");
    assert_string_equal(vg_shelf_read(&shelf, arena, read, &diagnostics), "[1]");
    assert_string_equal(vg_shelf_read(NULL, arena, read, &diagnostics), "[3]");

    shelf.sealed = true;
    assert_int_equal(remove(read), 0);
    const char *roundabout = scratch_path(&scratch, "x/.././读.json");
    assert_int_equal(vg_shelf_json(&shelf, arena, roundabout, &diagnostics)->count, 1);
    assert_clean(&diagnostics);
    assert_string_equal(names_join(arena, vg_shelf_names(&shelf, arena, scratch.folder)), "读;");
    assert_false(vg_shelf_has(&shelf, unread));
    assert_null(vg_shelf_read(&shelf, arena, unread, &diagnostics));
    assert_reported(&diagnostics, VG_UNREADABLE, 1, "not among the files");
    vg_diagnostics_free(&diagnostics);
    vg_shelf_free(&shelf);
    scratch_close(&scratch);
}

TEST(an_open_shelf_lists_the_json_files_of_the_disk_and_its_own) {
    static const char *const files[] = {"orc.json", "Zed.json", ".#orc.json", "orc.json~",
                                        "a/b.json"};
    Scratch scratch = scratch_open();
    VgArena *arena = &scratch.arena;
    for (size_t i = 0; i < VG_COUNT(files); i++) {
        scratch_write(&scratch, files[i], "{}");
    }
    VgShelf shelf = {0};
    vg_shelf_put(&shelf, scratch_path(&scratch, "orc.json"), "[]");
    vg_shelf_put(&shelf, scratch_path(&scratch, "imp.json"), "[]");
    assert_true(vg_shelf_has(&shelf, scratch_path(&scratch, "imp.json")));
    assert_string_equal(names_join(arena, vg_shelf_names(&shelf, arena, scratch.folder)),
                        "Zed;imp;orc;");
    assert_string_equal(names_join(arena, vg_shelf_names(NULL, arena, scratch.folder)), "Zed;orc;");
    assert_int_equal(vg_shelf_names(NULL, arena, scratch_path(&scratch, "none")).list.count, 0);

    VgDiagnostics diagnostics = {0};
    const VgPlace place = {"room.json", 4, 1};
    assert_string_equal(
        vg_shelf_find(&shelf, arena, scratch.folder, "enemy", "imp", place, &diagnostics),
        scratch_path(&scratch, "imp.json"));
    assert_null(vg_shelf_find(&shelf, arena, scratch.folder, "enemy", "Orc", place, &diagnostics));
    assert_reported(&diagnostics, VG_UNKNOWN_NAME, 4, "did you mean \"orc\"");
    vg_diagnostics_free(&diagnostics);
    vg_shelf_free(&shelf);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tidy_path_has_no_dots_but_those_that_climb_from_its_start),
        cmocka_unit_test(paths_come_apart_and_go_together),
        cmocka_unit_test(a_shelf_keeps_what_it_read_and_once_sealed_has_nothing_else),
        cmocka_unit_test(an_open_shelf_lists_the_json_files_of_the_disk_and_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
