// vigil run, through the program.
#include "engine/base/json.h"
#include "tests/app/picture.h"
#include "tests/support/check.h"
#include "tests/support/data_copy.h"
#include "tests/support/page.h"
#include "tests/support/program.h"

#include <string.h>

#define YARD (VIGIL_SOURCE "/data/rooms/yard.json")

typedef struct Report {
    double ticks;
    const char *outcome;
    const char *hash;
} Report;

// Of a run with --json, from its last line.
static Report report_read(Scratch *scratch, Ran ran) {
    assert_status(ran, 0);
    assert_string_equal(ran.err, "");
    const char *last = ran.out;
    for (const char *end = strchr(last, '\n'); end && end[1]; end = strchr(last, '\n')) {
        last = end + 1;
    }
    VgDiagnostics diagnostics = {0};
    const VgJson *json = vg_json_parse(&scratch->arena, last, "the last line", &diagnostics);
    assert_clean(&diagnostics);
    const VgJson *ticks = vg_json_get(json, "ticks");
    const VgJson *outcome = vg_json_get(json, "outcome");
    const VgJson *hash = vg_json_get(json, "hash");
    assert_that(ticks && outcome && outcome->string && hash && hash->string);
    return (Report){ticks->number, outcome->string, hash->string};
}

#define REPORT(scratch, ...) report_read(scratch, VIGIL(scratch, "run", "--json", __VA_ARGS__))

TEST(the_bot_wins_the_yard_and_says_so_in_words_or_json) {
    Scratch scratch = scratch_open();
    const Report report = REPORT(&scratch, "--room", "yard", "--seed", "1");
    assert_string_equal(report.outcome, "won");
    const Ran plain = VIGIL(&scratch, "run");
    assert_status(plain, 0);
    assert_contains(plain.out, vg_text_format(&scratch.arena, "won after %g ticks", report.ticks));
    assert_contains(plain.out, report.hash);
    scratch_close(&scratch);
}

TEST(it_stops_when_the_ticks_run_out) {
    Scratch scratch = scratch_open();
    const Report report = REPORT(&scratch, "--ticks=100");
    assert_string_equal(report.outcome, "running");
    assert_near(report.ticks, 100, 0);
    assert_near(REPORT(&scratch, "--ticks", "0").ticks, 0, 0);
    scratch_close(&scratch);
}

TEST(each_seed_has_its_own_fight) {
    Scratch scratch = scratch_open();
    const char *hash = REPORT(&scratch, "--seed", "0").hash;
    assert_string_equal(REPORT(&scratch, "--seed", "0").hash, hash);
    assert_string_not_equal(REPORT(&scratch, "--seed", "4294967296").hash, hash);
    assert_string_not_equal(REPORT(&scratch, "--seed", "18446744073709551615").hash, hash);
    scratch_close(&scratch);
}

TEST(each_log_level_says_more_of_the_same_fight) {
    static const char *const levels[] = {"off", "states", "events", "all"};
    Scratch scratch = scratch_open();
    const char *hash = REPORT(&scratch, "--seed", "1").hash;
    size_t length = 0;
    for (size_t i = 0; i < VG_COUNT(levels); i++) {
        const Ran ran = VIGIL(&scratch, "run", "--json", "--log", levels[i]);
        assert_string_equal(report_read(&scratch, ran).hash, hash);
        assert_int_equal(strstr(ran.out, " grunt#2 ") && strstr(ran.out, " -> Dead (died"), i > 0);
        assert_that(strlen(ran.out) > length);
        length = strlen(ran.out);
    }
    scratch_close(&scratch);
}

TEST(the_data_folder_may_be_anywhere_and_is_what_is_played) {
    Scratch scratch = scratch_open();
    const Report shipped = REPORT(&scratch, "--seed", "1");
    const char *data = data_copy(&scratch);
    assert_string_equal(REPORT(&scratch, "--data", data).hash, shipped.hash);
    assert_string_equal(REPORT(&scratch, "--data", scratch_path(&scratch, "data/")).hash,
                        shipped.hash);
    data_copy_set(&scratch, "enemies/grunt.json", "max_hp", "1");
    assert_that(REPORT(&scratch, "--data", data).ticks < shipped.ticks);

    data_copy_set(&scratch, "enemies/grunt.json", "max_hp", "100000");
    data_copy_set(&scratch, "player.json", "max_hp", "1");
    assert_string_equal(REPORT(&scratch, "--data", data).outcome, "lost");
    scratch_close(&scratch);
}

TEST(a_room_is_a_name_or_a_file) {
    Scratch scratch = scratch_open();
    const char *hash = REPORT(&scratch, "--room", "yard").hash;
    const char *data = data_copy(&scratch);
    const char *copy = scratch_path(&scratch, "data/rooms/后 院.json");
    assert_status(program_run(&scratch, ARGUMENTS("cp", YARD, copy), ""), 0);
    assert_string_equal(REPORT(&scratch, "--room", copy).hash, hash);
    assert_string_equal(REPORT(&scratch, "--data", data, "--room", "后 院").hash, hash);
    const Ran beside =
        program_run(&scratch,
                    ARGUMENTS("env", "-C", scratch_path(&scratch, "data/rooms"), VIGIL_PROGRAM,
                              "run", "--json", "--room", "后 院.json"),
                    "");
    assert_string_equal(report_read(&scratch, beside).hash, hash);
    scratch_close(&scratch);
}

TEST(a_screenshot_shows_the_overlay_if_asked_and_does_not_change_the_fight) {
    Scratch scratch = scratch_open();
    const char *hash = REPORT(&scratch, "--ticks", "200").hash;
    const char *path = scratch_path(&scratch, "截图 1.png");
    assert_string_equal(REPORT(&scratch, "--ticks", "200", "--screenshot", path).hash, hash);
    assert_that(!picture_has_overlay(path));
    assert_string_equal(REPORT(&scratch, "--ticks", "200", "--screenshot", path, "--overlay").hash,
                        hash);
    assert_that(picture_has_overlay(path));
    scratch_close(&scratch);
}

static void assert_fails(Ran ran, const char *place, const char *cause) {
    assert_status(ran, 1);
    assert_contains(ran.err, place);
    assert_contains(ran.err, cause);
}

TEST(what_is_not_there_exits_1) {
    Scratch scratch = scratch_open();
    const char *missing = scratch_path(&scratch, "no/such.png");
    const char *picture = scratch_path(&scratch, "a.png");
    assert_fails(VIGIL(&scratch, "run", "--room", "yrad"), "rooms", "did you mean \"yard\"");
    assert_fails(VIGIL(&scratch, "run", "--room", missing), missing, ":1:1: error: ");
    assert_fails(VIGIL(&scratch, "run", "--room", scratch.folder), scratch.folder, "folder");
    assert_fails(VIGIL(&scratch, "run", "--data", missing), missing, "no such folder");
    assert_fails(VIGIL(&scratch, "run", "--data", scratch.folder), scratch.folder, "has no art/");
    assert_fails(VIGIL(&scratch, "run", "--room", "throne", "--lever"), "throne", "has no lever");
    assert_fails(VIGIL(&scratch, "run", "--ticks=0", "--screenshot", missing), missing,
                 "cannot save");
    assert_fails(VIGIL(&scratch, "run", "--screenshot", picture, "--font", YARD), YARD, "font");
    scratch_close(&scratch);
}

TEST(a_screenshot_replaces_no_file_but_a_png) {
    Scratch scratch = scratch_open();
    const char *enemy = scratch_write(&scratch, "imp.json", "{}");
    assert_fails(VIGIL(&scratch, "run", "--ticks=0", "--screenshot", enemy), enemy, "is no .png");
    assert_string_equal(page_read(&scratch.arena, enemy), "{}");
    const char *picture = scratch_write(&scratch, "old.PNG", "old");
    assert_status(VIGIL(&scratch, "run", "--ticks=0", "--screenshot", picture), 0);
    scratch_close(&scratch);
}

TEST(mistakes_in_several_files_are_told_in_one_run) {
    Scratch scratch = scratch_open();
    const char *data = data_copy(&scratch);
    data_copy_set(&scratch, "enemies/grunt.json", "max_hp", "0");
    data_copy_set(&scratch, "player.json", "max_hp", "5，");
    const Ran ran = VIGIL(&scratch, "run", "--json", "--data", data);
    assert_fails(ran, "/data/enemies/grunt.json:", "\"max_hp\" is 0");
    assert_fails(ran, "/data/player.json:", "full-width");
    assert_string_equal(ran.out, "");
    scratch_close(&scratch);
}

TEST(an_enemy_with_no_file_is_reported_where_the_room_names_it) {
    Scratch scratch = scratch_open();
    const char *room = scratch_write(
        &scratch, "room.json",
        "{\"width\": 2, \"height\": 1, \"layers\": [\n"
        "{\"type\": \"tilelayer\", \"name\": \"walls\", \"data\": [0, 0]},\n"
        "{\"type\": \"objectgroup\", \"objects\": [{\"type\": \"player\", \"x\": 20, \"y\": 20},\n"
        "{\"name\": \"gruntt\", \"type\": \"enemy\", \"x\": 60, \"y\": 20}]}]}\n");
    assert_fails(VIGIL(&scratch, "run", "--room", room),
                 "room.json:4:10: error: ", "did you mean \"grunt\"");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_wins_the_yard_and_says_so_in_words_or_json),
        cmocka_unit_test(it_stops_when_the_ticks_run_out),
        cmocka_unit_test(each_seed_has_its_own_fight),
        cmocka_unit_test(each_log_level_says_more_of_the_same_fight),
        cmocka_unit_test(the_data_folder_may_be_anywhere_and_is_what_is_played),
        cmocka_unit_test(a_room_is_a_name_or_a_file),
        cmocka_unit_test(a_screenshot_shows_the_overlay_if_asked_and_does_not_change_the_fight),
        cmocka_unit_test(what_is_not_there_exits_1),
        cmocka_unit_test(a_screenshot_replaces_no_file_but_a_png),
        cmocka_unit_test(mistakes_in_several_files_are_told_in_one_run),
        cmocka_unit_test(an_enemy_with_no_file_is_reported_where_the_room_names_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
