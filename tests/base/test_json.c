// JSON as people write it, and as they miswrite it.
#include "engine/base/hash.h"
#include "engine/base/json.h"
#include "tests/support/check.h"

#include <string.h>

static void expect_mistake(const char *text, VgProblem problem, uint32_t line, uint32_t column,
                           const char *part) {
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    assert_null(vg_json_parse(&arena, text, "a.json", &diagnostics));
    assert_reported(&diagnostics, problem, line, part);
    if (diagnostics.list.items[0].place.column != column) {
        fail_because("%s: column %u, not %u", text, diagnostics.list.items[0].place.column, column);
    }
    vg_diagnostics_free(&diagnostics);
    vg_arena_free(&arena);
}

static const char *brackets_nested(VgArena *arena, size_t depth) {
    char *text = memset(VG_NEW(arena, char, depth * 2 + 1), '[', depth);
    memset(text + depth, ']', depth);
    return text;
}

static const char SAMPLE[] =
    "// a comment, with \"quotes\" and ，\n"
    "{ \"血量\": -1.5e2, /* over\n"
    "  two lines */ \"list\": [true, false, null, /* last */ ],\n"
    "  \"url\": \"a//b /* c */ ,] \\\\\", \"esc\": \"\\u8ffd\\n\\\" ，\",\n"
    "  \"inner\": { \"List\": {}, }, // the end\n"
    "}";

TEST(comments_and_trailing_commas_leave_values_alone) {
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    const VgJson *root = vg_json_parse(&arena, SAMPLE, "a.json", &diagnostics);
    assert_clean(&diagnostics);
    assert_that(root->type == VG_JSON_OBJECT && root->count == 5);
    assert_near(vg_json_get(root, "血量")->number, -150, 0);
    const VgJson *list = vg_json_get(root, "list");
    assert_that(list->type == VG_JSON_ARRAY && list->count == 3);
    assert_that(list->items[0].type == VG_JSON_BOOL && list->items[0].number == 1);
    assert_that(list->items[1].type == VG_JSON_BOOL && list->items[1].number == 0);
    assert_that(list->items[2].type == VG_JSON_NULL && !list->items[2].key);
    assert_string_equal(vg_json_get(root, "url")->string, "a//b /* c */ ,] \\");
    assert_string_equal(vg_json_get(root, "esc")->string, "追\n\" ，");
    assert_null(vg_json_get(vg_json_get(root, "inner"), "list"));
    assert_null(vg_json_get(list, "list"));
    assert_null(vg_json_get(NULL, "list"));
    vg_arena_free(&arena);
}

TEST(every_key_and_value_knows_its_place) {
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    const VgJson *root = vg_json_parse(&arena, SAMPLE, "a.json", &diagnostics);
    const VgJson *items = root->items;
    const VgPlace places[] = {root->place,        items[0].key_place,      items[0].place,
                              items[1].key_place, items[1].items[2].place, items[4].items[0].place};
    const uint32_t expected[][2] = {{2, 1}, {2, 3}, {2, 9}, {3, 16}, {3, 38}, {5, 22}};
    for (size_t i = 0; i < VG_COUNT(places); i++) {
        assert_string_equal(places[i].file, "a.json");
        assert_int_equal(places[i].line, expected[i][0]);
        assert_int_equal(places[i].column, expected[i][1]);
    }
    vg_arena_free(&arena);
}

TEST(a_duplicate_key_or_an_infinite_number_still_leaves_a_tree) {
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    const char *text = "{\"a\": 1,\n\"\\u0061\": [2, 3],\n\"A\": 1e999,\n\"b\": 4}";
    const VgJson *root = vg_json_parse(&arena, text, "a.json", &diagnostics);
    assert_reported(&diagnostics, VG_DUPLICATE, 2, "\"a\", first on line 1");
    assert_reported(&diagnostics, VG_OUT_OF_RANGE, 3, "too large");
    assert_that(root && root->count == 3);
    assert_near(vg_json_get(root, "a")->number, 1, 0);
    assert_near(vg_json_get(root, "A")->number, 0, 0);
    assert_int_equal(vg_json_get(root, "b")->place.line, 4);
    vg_diagnostics_free(&diagnostics);
    vg_arena_free(&arena);
}

TEST(what_an_input_method_types_is_named) {
    expect_mistake("{\"血\": 1，\"b\": 2}", VG_SYNTAX, 1, 8, "， (U+FF0C)");
    expect_mistake("{\"a\"：1}", VG_SYNTAX, 1, 5, "type : instead");
    expect_mistake("{\"a\": 【1】}", VG_SYNTAX, 1, 7, "type [ instead");
    expect_mistake("{\n\xE3\x80\x80\"a\": 1}", VG_SYNTAX, 2, 1, "plain space");
    expect_mistake("{\"a\":\xC2\xA0 1}", VG_SYNTAX, 1, 6, "U+00A0");
    expect_mistake("{\"a\": １}", VG_SYNTAX, 1, 7, "type 1 instead");
    expect_mistake("{“a”: 1}", VG_SYNTAX, 1, 2, "curly quote");
    expect_mistake("{\"a\": \"b”}", VG_SYNTAX, 1, 9, "curly quote");
}

TEST(one_run_finds_every_full_width_comma) {
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    assert_null(vg_json_parse(&arena, "[1，2，\n3，4]", "a.json", &diagnostics));
    assert_int_equal(diagnostics.error_count, 3);
    assert_int_equal(diagnostics.list.items[1].place.column, 5);
    assert_int_equal(diagnostics.list.items[2].place.line, 2);
    vg_diagnostics_free(&diagnostics);
    vg_arena_free(&arena);
}

TEST(habits_from_other_languages_are_named) {
    expect_mistake("{'a': 1}", VG_SYNTAX, 1, 2, "no single quotes");
    expect_mistake("{\"a\": 1,5}", VG_SYNTAX, 1, 9, "decimal comma");
    expect_mistake("{a: 1}", VG_SYNTAX, 1, 2, "key in double quotes");
    expect_mistake("{\"a\": True}", VG_SYNTAX, 1, 7, "a value belongs here");
    expect_mistake("{\"a\": .5}", VG_SYNTAX, 1, 7, "such as 0.5");
    expect_mistake("{\"a\" = 1}", VG_SYNTAX, 1, 6, "colon is missing");
}

TEST(an_escape_never_cuts_a_string_short) {
    expect_mistake("[\"art\\units.png\"]", VG_SYNTAX, 1, 6, "no valid escape");
    expect_mistake("[\"art\\grunt.png\"]", VG_SYNTAX, 1, 6, "no valid escape");
    expect_mistake("[\"a\\u0000b\"]", VG_SYNTAX, 1, 4, "no valid escape");
    expect_mistake("[\"a\\", VG_SYNTAX, 1, 4, "no valid escape");
    expect_mistake("[\n\"a\\ud83d\"]", VG_SYNTAX, 2, 3, "half of a \\u pair");
}

TEST(missing_and_extra_punctuation_is_placed) {
    expect_mistake("[1 2]", VG_SYNTAX, 1, 4, "comma or a closing bracket");
    expect_mistake("[1,,2]", VG_SYNTAX, 1, 4, "a value belongs here");
    expect_mistake("[,]", VG_SYNTAX, 1, 2, "a value belongs here");
    expect_mistake("{\"a\": }", VG_SYNTAX, 1, 7, "a value belongs here");
    expect_mistake("{\"a\"}", VG_SYNTAX, 1, 5, "colon is missing");
    expect_mistake("{\"a\":\n[1}", VG_SYNTAX, 2, 3, "opened on line 2 needs ]");
    expect_mistake("{\"a\":\n {\"b\": 1", VG_SYNTAX, 2, 2, "add the missing }");
    expect_mistake("{}}", VG_SYNTAX, 1, 3, "after the last closing bracket");
    expect_mistake("{},", VG_SYNTAX, 1, 3, "after the last closing bracket");
    expect_mistake("[\"a\n\"]", VG_SYNTAX, 1, 2, "does not end on its line");
    expect_mistake("[1] /*/", VG_SYNTAX, 1, 5, "comment never ends");
    expect_mistake(" // nothing\n", VG_UNREADABLE, 1, 1, "empty");
}

TEST(depth_and_size_have_limits) {
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    const char *deepest = brackets_nested(&arena, VG_JSON_DEPTH_LIMIT);
    assert_non_null(vg_json_parse(&arena, deepest, "a.json", &diagnostics));
    expect_mistake(brackets_nested(&arena, 100000), VG_LIMIT, 1, VG_JSON_DEPTH_LIMIT + 1, "200");

    const size_t count = VG_JSON_VALUE_LIMIT;
    char *zeros = VG_NEW(&arena, char, count * 2 + 1);
    for (size_t i = 0; i < count * 2; i++) {
        zeros[i] = "0,"[i % 2];
    }
    expect_mistake(vg_text_format(&arena, "[%s]", zeros), VG_LIMIT, 1, (uint32_t)count * 2,
                   "more values");
    vg_arena_free(&arena);
}

TEST(damaged_text_gives_a_tree_or_an_error) {
    static const char damage[] = "{}[]\",:/*\\ue1-. \n\0";
    size_t refused = 0;
    for (uint64_t round = 0; round < 5000; round++) {
        VgArena arena = {0};
        VgDiagnostics diagnostics = {0};
        char *text = vg_arena_copy(&arena, SAMPLE);
        const uint64_t dice = vg_hash_mix(1, round);
        text[dice % (sizeof SAMPLE - 1)] = damage[(dice >> 32) % sizeof damage];
        const VgJson *root = vg_json_parse(&arena, text, "a.json", &diagnostics);
        assert_that(root || diagnostics.error_count > 0);
        refused += !root;
        vg_diagnostics_free(&diagnostics);
        vg_arena_free(&arena);
    }
    assert_in_range(refused, 1000, 4000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_and_trailing_commas_leave_values_alone),
        cmocka_unit_test(every_key_and_value_knows_its_place),
        cmocka_unit_test(a_duplicate_key_or_an_infinite_number_still_leaves_a_tree),
        cmocka_unit_test(what_an_input_method_types_is_named),
        cmocka_unit_test(one_run_finds_every_full_width_comma),
        cmocka_unit_test(habits_from_other_languages_are_named),
        cmocka_unit_test(an_escape_never_cuts_a_string_short),
        cmocka_unit_test(missing_and_extra_punctuation_is_placed),
        cmocka_unit_test(depth_and_size_have_limits),
        cmocka_unit_test(damaged_text_gives_a_tree_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
