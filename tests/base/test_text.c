// UTF-8 text, guesses at mistyped words, and diagnostics.
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

static const char *const KEYS[] = {"onEnter", "onExit", "transitions", "target", "追击"};

// The caller frees the text.
static char *diagnostics_text(VgDiagnostics *diagnostics) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    vg_diagnostics_print(diagnostics, stream);
    fclose(stream);
    vg_diagnostics_free(diagnostics);
    return text;
}

static const char *key_guess(const char *word) {
    const char *best = vg_guess_among(word, KEYS, VG_COUNT(KEYS)).best;
    return best ? best : "(none)";
}

TEST(formatting_has_no_length_limit) {
    VgArena arena = {0};
    assert_string_equal(vg_text_format(&arena, "%s %d", "追击", 3), "追击 3");
    assert_string_equal(vg_text_format(&arena, "%s", ""), "");
    assert_int_equal(strlen(vg_text_format(&arena, "%9000d", 1)), 9000);
    vg_arena_free(&arena);
}

TEST(appending_never_splits_a_character) {
    static const char whole[] = "a追é😀击z";
    for (size_t size = 1; size <= sizeof whole; size++) {
        char buffer[sizeof whole] = "";
        vg_text_append(buffer, size, "%s", whole);
        const size_t length = strlen(buffer);
        assert_that(length < size && length + 5 >= size);
        assert_memory_equal(buffer, whole, length);
        assert_int_equal(vg_text_characters(&whole[length], 1), 1);
    }
    char buffer[8] = "ab";
    vg_text_append(buffer, sizeof buffer, "%d", 1234567);
    assert_string_equal(buffer, "ab12345");
}

TEST(characters_of_every_width_are_read) {
    static const uint32_t expected[] = {'a', 0xE9, 0x8FFD, 0x1F600, 0xFFFD, 'b', 0xFFFD};
    const char *cursor = "aé追😀\x80"
                         "b\xE8\xBF";
    for (size_t i = 0; i < VG_COUNT(expected); i++) {
        assert_int_equal(vg_text_next(&cursor), expected[i]);
    }
    assert_int_equal(*cursor, 0);
    assert_int_equal(vg_text_characters("a追击b", 7), 3);
}

TEST(control_characters_are_found) {
    assert_true(vg_text_has_control("a\033[2J"));
    assert_true(vg_text_has_control("a\xC2\x9B"));
    assert_false(vg_text_has_control("追击 é"));
}

TEST(a_stray_character_is_named_with_its_plain_twin) {
    static const char *const explanations[][2] = {
        {"，", "， (U+FF0C) is a full-width character; type , instead"},
        {"（", "type ( instead"},
        {"”", "curly quote; type \" instead"},
        {"−", "typographic sign; type - instead"},
        {"\xE3\x80\x80", "(U+3000) is here; type a plain space"},
        {"\a", "control character (U+0007)"},
        {"追击", "追 does not belong here"},
    };
    VgArena arena = {0};
    for (size_t i = 0; i < VG_COUNT(explanations); i++) {
        assert_contains(vg_text_explain_stray(&arena, explanations[i][0]), explanations[i][1]);
    }
    assert_int_equal(vg_text_plain_twin(','), 0);
    vg_arena_free(&arena);
}

TEST(a_guess_is_close_or_is_not_made) {
    assert_string_equal(key_guess("ONENTER"), "onEnter");
    assert_string_equal(key_guess("traget"), "target");
    assert_string_equal(key_guess("onExt"), "onExit");
    assert_string_equal(key_guess("trans"), "transitions");
    assert_string_equal(key_guess("追机"), "追击");
    assert_string_equal(key_guess("colour"), "(none)");
    assert_string_equal(key_guess(""), "(none)");
    assert_string_equal(key_guess("a word that is longer than any that could be guessed at"),
                        "(none)");
}

TEST(diagnostics_print_in_order_of_place_and_once_each) {
    VgDiagnostics diagnostics = {0};
    char file[] = "b.json";
    vg_diagnostics_add(&diagnostics, VG_SYNTAX, (VgPlace){file, 10, 1}, "fourth");
    vg_diagnostics_add(&diagnostics, VG_SYNTAX, (VgPlace){file, 2, 9}, "third");
    vg_diagnostics_add(&diagnostics, VG_SYNTAX, (VgPlace){file, 2, 3}, "second");
    vg_diagnostics_add(&diagnostics, VG_SYNTAX, (VgPlace){file, 2, 9}, "third");
    file[0] = 'a';
    vg_diagnostics_add(&diagnostics, VG_SYNTAX, (VgPlace){file, 50, 1}, "number %d", 1);
    char *text = diagnostics_text(&diagnostics);
    assert_string_equal(text, "a.json:50:1: error: number 1\n"
                              "b.json:2:3: error: second\n"
                              "b.json:2:9: error: third\n"
                              "b.json:10:1: error: fourth\n");
    free(text);
}

TEST(a_message_cannot_give_orders_to_the_terminal) {
    VgDiagnostics diagnostics = {0};
    vg_diagnostics_add(&diagnostics, VG_SYNTAX, (VgPlace){"a\nb", 1, 1}, "%s", "追\033[2J");
    char *text = diagnostics_text(&diagnostics);
    assert_string_equal(text, "a\\u000ab:1:1: error: 追\\u001b[2J\n");
    free(text);
}

TEST(problems_past_the_limit_are_counted) {
    VgDiagnostics diagnostics = {0};
    for (uint32_t line = 1; line <= VG_DIAGNOSTIC_LIMIT + 7; line++) {
        assert_int_equal(vg_diagnostics_full(&diagnostics), line > VG_DIAGNOSTIC_LIMIT);
        vg_diagnostics_add(&diagnostics, VG_SYNTAX, (VgPlace){"a", line, 1}, "wrong");
    }
    assert_int_equal(diagnostics.list.count, VG_DIAGNOSTIC_LIMIT);
    char *text = diagnostics_text(&diagnostics);
    assert_contains(text, "a:1000:1: error: wrong\nand 7 more errors\n");
    free(text);
}

TEST(an_unknown_name_gets_a_guess_or_the_choices) {
    VgDiagnostics diagnostics = {0};
    const VgPlace place = {"a", 4, 1};
    vg_diagnostics_not_among(&diagnostics, VG_UNKNOWN_KEY, place, "key", "onexit", KEYS, 2);
    vg_diagnostics_not_among(&diagnostics, VG_UNKNOWN_KEY, place, "key", "colour", KEYS, 2);
    vg_diagnostics_not_among(&diagnostics, VG_UNKNOWN_NAME, place, "clip", "run", KEYS, 0);
    assert_reported(&diagnostics, VG_UNKNOWN_KEY, 4, "\"onexit\"; did you mean \"onExit\"?");
    assert_reported(&diagnostics, VG_UNKNOWN_KEY, 4, "\"colour\"; use one of onEnter, onExit");
    assert_reported(&diagnostics, VG_UNKNOWN_NAME, 4, "unknown clip \"run\"; there are none");
    vg_diagnostics_free(&diagnostics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formatting_has_no_length_limit),
        cmocka_unit_test(appending_never_splits_a_character),
        cmocka_unit_test(characters_of_every_width_are_read),
        cmocka_unit_test(control_characters_are_found),
        cmocka_unit_test(a_stray_character_is_named_with_its_plain_twin),
        cmocka_unit_test(a_guess_is_close_or_is_not_made),
        cmocka_unit_test(diagnostics_print_in_order_of_place_and_once_each),
        cmocka_unit_test(a_message_cannot_give_orders_to_the_terminal),
        cmocka_unit_test(problems_past_the_limit_are_counted),
        cmocka_unit_test(an_unknown_name_gets_a_guess_or_the_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
