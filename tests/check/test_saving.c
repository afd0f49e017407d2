// An enemy, a fragment and a script, as people save them: the same run, or the cause and the place.
#include "tests/check/desk.h"

#include <string.h>
#include <unistd.h>

enum { ENEMY, FRAGMENT, SCRIPT, FILE_COUNT };

// The scratch's own name has a space and Chinese in it too.
static const char *const NAMES[FILE_COUNT] = {"my foes/小鬼.json", "my foes/挥 砍.json",
                                              "剧 本.txt"};

static const char *const TEXTS[FILE_COUNT] = {
    "{\n"
    "  \"title\": \"Imp\", \"vars\": {\"near\": 100, \"pause\": 0.05},\n"
    "  \"layers\": {\"main\": {\n"
    "    \"transitions\": [{\"event\": \"died\", \"target\": \"Dead\", \"priority\": 130}],\n"
    "    \"children\": {\n"
    "      \"追击\": {\"transitions\": [{\"guard\": \"sees && dist < near\", \"target\": "
    "\"Hit\"}]},\n"
    "      \"Hit\": {\"use\": \"挥 砍\", \"onExit\": \"sound('hit')\", \"exits\": {\"over\": "
    "\"追击\"}},\n"
    "      \"Dead\": {\"type\": \"final\"}}}}\n"
    "}\n",
    "{\n"
    "  \"params\": {\"force\": 100, \"time\": 0.05}, \"tags\": \"追击\",\n"
    "  \"onEnter\": [\"shake($force)\", \"sound('hit')\"],\n"
    "  \"transitions\": [{\"after\": \"$time\", \"target\": \"over\"}]\n"
    "}\n",
    "sees=1 dist=100 pause=0.05\n"
    "expect in('追击')\n"
    "dist=99 hit\n"
    "wait 4\n",
};

// In the files from `first` to `last`, each `old` becomes `new`.
typedef struct Change {
    int first;
    int last;
    const char *old;
    const char *new;
    const char *cause; // or NULL, for the clean file's result
    int line;
} Change;

static const char *path_of(Scratch *scratch, int file) {
    return scratch_path(scratch, NAMES[file]);
}

static void files_write(Scratch *scratch) {
    for (int file = 0; file < FILE_COUNT; file++) {
        scratch_write(scratch, NAMES[file], TEXTS[file]);
    }
}

static Ran files_run(Scratch *scratch) {
    return VIGIL(scratch, "sim", path_of(scratch, ENEMY), path_of(scratch, SCRIPT), "--json");
}

static void assert_told(Scratch *scratch, int file, const char *cause, int line) {
    const Ran runs[] = {files_run(scratch), VIGIL(scratch, "check", path_of(scratch, ENEMY))};
    for (size_t i = 0; i < (file == SCRIPT ? 1 : VG_COUNT(runs)); i++) {
        assert_status(runs[i], 1);
        assert_contains(runs[i].err, vg_text_format(&scratch->arena, "%s:%d:", NAMES[file], line));
        assert_contains(runs[i].err, cause);
    }
}

static void change_try(Scratch *scratch, const Change *change, int file, const char *clean) {
    files_write(scratch);
    scratch_write(scratch, NAMES[file],
                  change->old ? text_replace(scratch, TEXTS[file], change->old, change->new)
                              : vg_text_format(&scratch->arena, "%s%s", change->new, TEXTS[file]));
    if (change->cause) {
        assert_told(scratch, file, change->cause, change->line);
        return;
    }
    const Ran ran = files_run(scratch);
    assert_status(ran, 0);
    assert_string_equal(ran.out, clean);
    if (file != SCRIPT) {
        assert_passes(scratch, path_of(scratch, file));
    }
}

static void changes_try(const Change *changes, size_t count) {
    Scratch scratch = scratch_open();
    files_write(&scratch);
    const Ran clean = files_run(&scratch);
    assert_status(clean, 0);
    assert_contains(clean.out,
                    "\"tick\":2,\"active\":[\"main.Hit\"],\"actions\":[\"shake\",\"sound\"]");
    for (size_t i = 0; i < count; i++) {
        for (int file = changes[i].first; file <= changes[i].last; file++) {
            change_try(&scratch, &changes[i], file, clean.out);
        }
    }
    scratch_close(&scratch);
}

// A test of some Changes. One with no `old` goes at the start of the file.
#define CHANGES(name, ...)                                                                         \
    TEST(name) {                                                                                   \
        static const Change changes[] = {__VA_ARGS__};                                             \
        changes_try(changes, VG_COUNT(changes));                                                   \
    }

// clang-format off
CHANGES(a_byte_order_mark_changes_nothing, {ENEMY, SCRIPT, NULL, .new = "\xEF\xBB\xBF"})
CHANGES(line_ends_change_nothing, {ENEMY, SCRIPT, "\n", .new = "\r\n"}, {ENEMY, SCRIPT, "\n", .new = "\r"})
CHANGES(tabs_change_nothing, {ENEMY, FRAGMENT, "  ", .new = "\t"}, {SCRIPT, SCRIPT, " ", .new = "\t"})

CHANGES(comments_change_nothing,
    {ENEMY, FRAGMENT, "\n", .new = " // 注释，“好” it's {\n"},
    {ENEMY, FRAGMENT, ": ", .new = " /* \" */ : "},
    {SCRIPT, SCRIPT, "\n", .new = " # 注释，“好” it's\n"})

CHANGES(trailing_commas_change_nothing, {ENEMY, FRAGMENT, "}]", .new = ",},]"}, {ENEMY, FRAGMENT, "\n}", .new = ",\n}"})

CHANGES(the_order_of_keys_changes_nothing,
    {ENEMY, ENEMY, "\"use\": \"挥 砍\", \"onExit\": \"sound('hit')\"", .new = "\"onExit\": \"sound('hit')\", \"use\": \"挥 砍\""},
    {FRAGMENT, FRAGMENT, "\"after\": \"$time\", \"target\": \"over\"", .new = "\"target\": \"over\", \"after\": \"$time\""},
    {SCRIPT, SCRIPT, "dist=99 hit", .new = "hit dist=99"})

CHANGES(exponents_and_escapes_change_nothing,
    {ENEMY, SCRIPT, "100", .new = "1e2"},
    {ENEMY, SCRIPT, "0.05", .new = "5E-2"},
    {ENEMY, FRAGMENT, "追", .new = "\\u8ffd"},
    {ENEMY, FRAGMENT, "'", .new = "\\u0027"})

CHANGES(full_width_punctuation_is_named,
    {ENEMY, FRAGMENT, "100,", "100，", "full-width", 2},
    {ENEMY, FRAGMENT, "\":", "\"：", "full-width", 2},
    {ENEMY, ENEMY, "sound(", "sound（", "full-width", 7},
    {FRAGMENT, FRAGMENT, "sound(", "sound（", "full-width", 3},
    {SCRIPT, SCRIPT, "dist=99", "dist＝99", "full-width", 3})

CHANGES(curly_and_single_quotes_are_named,
    {ENEMY, ENEMY, "\"Imp\"", "“Imp”", "curly", 2},
    {FRAGMENT, FRAGMENT, "'hit'", "‘hit’", "curly", 3},
    {SCRIPT, SCRIPT, "'追击'", "‘追击’", "curly", 2},
    {ENEMY, FRAGMENT, "\"", "'", "single quote", 2})

CHANGES(a_decimal_comma_is_named,
    {ENEMY, FRAGMENT, "0.05", "0,05", "decimal", 2},
    {ENEMY, ENEMY, "< near", "< 1,5", "decimal", 6},
    {SCRIPT, SCRIPT, "0.05", "0,05", "decimal", 1})

CHANGES(a_key_in_the_wrong_case_is_named,
    {ENEMY, FRAGMENT, "transitions", "Transitions", "did you mean \"transitions\"?", 4},
    {ENEMY, ENEMY, "layers", "LAYERS", "did you mean \"layers\"?", 3},
    {ENEMY, ENEMY, "\"use\"", "\"Use\"", "did you mean \"use\"?", 7},
    {ENEMY, ENEMY, "\"use\"", "\"With\": {}, \"use\"", "did you mean \"with\"?", 7},
    {FRAGMENT, FRAGMENT, "params", "Params", "did you mean \"params\"?", 2},
    {SCRIPT, SCRIPT, "wait", "Wait", "write wait", 4})

CHANGES(another_encoding_is_named,
    {ENEMY, ENEMY, "追击", "\xD7\xB7\xBB\xF7", "UTF-8", 6},
    {FRAGMENT, SCRIPT, "追击", "\xD7\xB7\xBB\xF7", "UTF-8", 2},
    {ENEMY, SCRIPT, NULL, "\xFF\xFE", "not UTF-8", 1})
// clang-format on

TEST(an_empty_file_and_a_folder_are_named) {
    for (int file = 0; file < FILE_COUNT; file++) {
        Scratch scratch = scratch_open();
        files_write(&scratch);
        scratch_write(&scratch, NAMES[file], "");
        if (file == SCRIPT) {
            assert_int_equal(text_count(files_run(&scratch).out, "\"tick\""), 1); // it only starts
        } else {
            assert_told(&scratch, file, "empty", 1);
        }
        assert_int_equal(unlink(path_of(&scratch, file)), 0);
        scratch_write(&scratch, vg_text_format(&scratch.arena, "%s/a", NAMES[file]), "");
        assert_told(&scratch, file, "folder", 1);
        scratch_close(&scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_byte_order_mark_changes_nothing),
        cmocka_unit_test(line_ends_change_nothing),
        cmocka_unit_test(tabs_change_nothing),
        cmocka_unit_test(comments_change_nothing),
        cmocka_unit_test(trailing_commas_change_nothing),
        cmocka_unit_test(the_order_of_keys_changes_nothing),
        cmocka_unit_test(exponents_and_escapes_change_nothing),
        cmocka_unit_test(full_width_punctuation_is_named),
        cmocka_unit_test(curly_and_single_quotes_are_named),
        cmocka_unit_test(a_decimal_comma_is_named),
        cmocka_unit_test(a_key_in_the_wrong_case_is_named),
        cmocka_unit_test(another_encoding_is_named),
        cmocka_unit_test(an_empty_file_and_a_folder_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
