// Inheritance: how files are found and merged, and where each value says that it came from.
#include "tests/ai/folder.h"
#include "tests/ai/printed.h"

// clang-format off
static const char BASE[] =
    "{ \"$schema\": \"x\", \"vars\": { \"a\": 1, \"b\": 2, \"c\": 3 },\n"
    "  \"layers\": { \"main\": { \"tags\": [\"x\", \"y\"],\n"
    "    \"transitions\": { \"go\": { \"after\": 1, \"target\": \"B\" } },\n"
    "    \"children\": { \"A\": {}, \"B\": {} } } } }";

static bool derived_load(Folder *folder, const char *text) {
    folder_put(folder, "lib/base.json", BASE);
    folder_put(folder, "my/imp.json", text);
    return folder_load(folder, "my/imp.json");
}

TEST(objects_merge_by_key_null_deletes_and_the_rest_replaces) {
    Folder folder = {0};
    derived_load(&folder, JSON({ "vars": { "d": 4, "c": 30, "b": null, "a": 10 }, "extends": "base",
        "layers": { "main": { "tags": ["z"], "transitions": { "go": { "after": 2 } } } } }));
    assert_string_equal(folder_text(&folder, ""),
        "{vars:{a:10,c:30,d:4},layers:{main:{tags:['z'],transitions:{go:{after:2,target:'B'}},"
        "children:{A:{},B:{}}}}}");
    folder_close(&folder);
}

TEST(every_value_keeps_its_file_and_line_and_the_print_shows_them) {
    Folder folder = {0};
    folder_put(&folder, "lib/mid.json", "{ \"extends\": \"base\",\n\"vars\": { \"b\": 20 } }");
    derived_load(&folder, "{ \"extends\": \"mid\",\n\n\"vars\": { \"c\": 30 } }");
    static const char *const places[][2] = {{"vars/a", "lib/base.json:1:34"},
        {"vars/b", "lib/mid.json:2:16"}, {"vars/c", "my/imp.json:3:16"}};
    for (size_t i = 0; i < VG_COUNT(places); i++) {
        const VgPlace place = folder_value(&folder, places[i][0])->place;
        assert_string_equal(folder_place(&folder, place), places[i][1]);
    }
    VgArena *arena = &folder.shelf.arena;
    const char *print = printed_document(arena, folder.document);
    assert_contains(print, vg_text_format(arena, "%-76s // mid.json:2\n", "    \"b\": 20,"));

    const char *merged = folder_text(&folder, "");
    derived_load(&folder, print);
    assert_string_equal(folder_text(&folder, ""), merged);
    folder_close(&folder);
}

TEST(a_file_is_sought_beside_the_one_that_names_it_and_then_in_the_folders_of_the_host) {
    static const char *const cases[][2] = {
        {"base", "5"}, {"base.json", "5"}, {"./sub/../base", "5"}, {"../lib/base", "1"},
        {"shared", "1"}, {"/far/基础 一", "7"}};
    Folder folder = {0};
    folder_put(&folder, "my/base.json", JSON({ "extends": "../lib/base", "vars": { "a": 5 } }));
    folder_put(&folder, "lib/shared.json", JSON({ "extends": "base" }));
    folder_put(&folder, "/far/基础 一.json", JSON({ "extends": "base", "vars": { "a": 7 } }));
    for (size_t i = 0; i < VG_COUNT(cases); i++) {
        derived_load(&folder,
                     vg_text_format(&folder.shelf.arena, JSON({ "extends": "%s" }), cases[i][0]));
        assert_string_equal(folder_text(&folder, "vars/a"), cases[i][1]);
    }
    folder_close(&folder);
}

TEST(mistakes_are_shown_in_the_file_that_has_them) {
    static const struct {
        const char *text; VgProblem problem; const char *place; const char *part;
    } cases[] = {
        {JSON({ "extends": "bsae" }), VG_UNKNOWN_NAME, "my/imp.json:1:14", "mean \"base\""},
        {JSON({ "extends": "zzzzzz" }), VG_UNKNOWN_NAME, "my/imp.json", "none in my or lib"},
        {JSON({ "extends": ["base"] }), VG_WRONG_TYPE, "my/imp.json", "extends"},
        {JSON({ "extends": "imp" }), VG_CYCLE, "my/imp.json", "imp.json -> imp.json"},
        {JSON({ "extends": "hen" }), VG_CYCLE, "lib/hen.json",
         ": hen.json -> egg.json -> hen.json"},
        {JSON({ "extends": "cut" }), VG_SYNTAX, "lib/cut.json", ""},
        {JSON({ "extends": "new" }), VG_OUT_OF_RANGE, "lib/new.json", "format 2"},
        {JSON({ "extends": "part" }), VG_CONFLICT, "my/imp.json", "fragment"},
        {JSON({ "params": {} }), VG_CONFLICT, "my/imp.json", "fragment"},
        {JSON({ "extends": "base", "layers": { "main": { "tgas": null } } }),
         VG_UNKNOWN_KEY, "my/imp.json", "mean \"tags\""},
        {JSON({ "extends": "base", "layers": { "main": { "children": { "B": null } } } }),
         VG_UNKNOWN_NAME, "lib/base.json:3", "\"B\""},
    };
    Folder folder = {0};
    folder_put(&folder, "lib/hen.json", JSON({ "extends": "egg" }));
    folder_put(&folder, "lib/egg.json", JSON({ "extends": "hen" }));
    folder_put(&folder, "lib/cut.json", "{ \"vars\": ");
    folder_put(&folder, "lib/new.json", JSON({ "format": 2 }));
    folder_put(&folder, "lib/part.json", JSON({ "params": {} }));
    for (size_t i = 0; i < VG_COUNT(cases); i++) {
        assert_false(derived_load(&folder, cases[i].text));
        folder_expect(&folder, cases[i].problem, cases[i].place, cases[i].part);
    }
    folder_close(&folder);
}

TEST(files_may_extend_each_other_32_deep) {
    Folder folder = {0};
    VgArena *arena = &folder.shelf.arena;
    folder_put(&folder, "0.json", BASE);
    for (int i = 1; i <= 33; i++) {
        folder_put(&folder, vg_text_format(arena, "%d.json", i),
                   vg_text_format(arena, JSON({ "extends": "%d" }), i - 1));
    }
    assert_true(folder_load(&folder, "32.json"));
    assert_false(folder_load(&folder, "33.json"));
    folder_expect(&folder, VG_LIMIT, "1.json", "32 deep");
    folder_close(&folder);
}
// clang-format on

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_merge_by_key_null_deletes_and_the_rest_replaces),
        cmocka_unit_test(every_value_keeps_its_file_and_line_and_the_print_shows_them),
        cmocka_unit_test(
            a_file_is_sought_beside_the_one_that_names_it_and_then_in_the_folders_of_the_host),
        cmocka_unit_test(mistakes_are_shown_in_the_file_that_has_them),
        cmocka_unit_test(files_may_extend_each_other_32_deep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
