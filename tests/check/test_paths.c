// What vigil check does with each kind of path, and how it prints.
#include "tests/check/desk.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(the_shipped_data_is_clean) {
    Scratch scratch = scratch_open();
    const Ran ran = VIGIL(&scratch, "check", "--strict");
    assert_string_equal(ran.err, "");
    assert_status(ran, 0);
    assert_contains(ran.out, "No problems in ");
    scratch_close(&scratch);
}

TEST(the_caret_lines_up_under_tabs_and_chinese) {
    Scratch scratch = scratch_open();
    const char *path =
        scratch_write(&scratch, "a.json",
                      "{\r\n\t\"layers\": {\"追击\":\t{\"tgas\": 1}}} // \x1b[2J\xc2\x9b\r\n");
    const Ran ran = VIGIL(&scratch, "check", path);
    assert_string_equal(
        ran.err, vg_text_format(&scratch.arena,
                                "%s:2:20: error: unknown key \"tgas\"; did you mean \"tags\"?\n"
                                "    \"layers\": {\"追击\":  {\"tgas\": 1}}} // \uFFFD[2J\uFFFD\n"
                                "                         ^\n",
                                path));
    assert_contains(ran.out, "1 error and 0 warnings in 1 file");
    scratch_close(&scratch);
}

TEST(a_files_name_gives_no_orders_to_the_terminal) {
    Scratch scratch = scratch_open();
    const Ran ran = VIGIL(&scratch, "check", scratch_write(&scratch, "a\x1b\x9b.json", "{}"));
    assert_contains(ran.err, "a\\u001b\\ufffd.json:1:1: error");
    assert_int_equal(text_count(ran.err, "\n"), 1);
    scratch_close(&scratch);
}

TEST(a_long_line_is_quoted_round_the_caret) {
    Scratch scratch = scratch_open();
    const char *text = vg_text_format(&scratch.arena, "{%9000s\"layers\": 7%9000s}", "", "");
    const Ran ran = VIGIL(&scratch, "check", scratch_write(&scratch, "a.json", text));
    const char *quote = strstr(ran.err, "\n...");
    assert_that(quote && strlen(quote) < 300);
    assert_int_equal(strchr(quote, '7') - quote, strchr(quote, '^') - strchr(quote + 1, '\n'));
    scratch_close(&scratch);
}

TEST(json_is_one_object_on_standard_output) {
    Scratch scratch = scratch_open();
    const char *path = scratch_write(&scratch, "a.json", "{\"layers\": {\"a\": {\n \"Tags\": 1}}}");
    const Ran ran = VIGIL(&scratch, "check", path, "--json", path);
    assert_string_equal(ran.err, "");
    assert_string_equal(
        ran.out,
        vg_text_format(&scratch.arena,
                       "{\"errors\":1,\"warnings\":0,\"files\":1,\"problems\":[{\"file\":\"%s\","
                       "\"line\":2,\"column\":2,\"severity\":\"error\",\"code\":\"unknown-key\","
                       "\"message\":\"unknown key \\\"Tags\\\"; did you mean \\\"tags\\\"?\"}]}\n",
                       path));
    scratch_close(&scratch);
}

TEST(one_run_tells_every_problem_of_a_data_folder_once) {
    Scratch scratch = scratch_open();
    const char *data = data_copy(&scratch);
    desk_replace(&scratch, "data/enemies/base.json",
                 "\"search_time\":", "\"maxhp\": 1, \"search_time\":");
    desk_replace(&scratch, "data/fragments/strike.json", "flash()", "flahs()");
    desk_replace(&scratch, "data/sounds/hit.json", "\"voices\"", "\"ecko\": 0, \"voices\"");
    desk_replace(&scratch, "data/art/rigs/keg.json", "\"parts\"", "\"shaddow\": 0, \"parts\"");
    scratch_write(&scratch, "data/rooms/torn.json", "{\"width\":");
    scratch_write(&scratch, "data/art/spare.svg", "not a drawing");
    assert_int_equal(symlink("..", scratch_path(&scratch, "data/enemies/loop")), 0);
    static const char *const parts[] = {"variable \"maxhp\"", "action \"flahs\"", "key \"ecko\"",
                                        "key \"shaddow\"",    "torn.json:1:",     "spare.svg:1:"};
    const Ran runs[] = {VIGIL(&scratch, "check", data), VIGIL(&scratch, "check", "--data", data)};
    for (size_t run = 0; run < VG_COUNT(runs); run++) {
        assert_status(runs[run], 1);
        assert_contains(runs[run].out, "5 errors and 1 warning in ");
        for (size_t i = 0; i < VG_COUNT(parts); i++) {
            assert_int_equal(text_count(runs[run].err, parts[i]), 1);
        }
    }
    scratch_close(&scratch);
}

TEST(the_data_folder_is_the_given_one_or_the_nearest_or_the_games) {
    Scratch scratch = scratch_open();
    const char *data = data_copy(&scratch);
    scratch_write(&scratch, "data/sounds/mine.json", desk_read(&scratch, "data/sounds/hit.json"));
    const char *text = enemy_text(&scratch, "", JSON("onEnter": "sound('mine')"));
    const char *inside = scratch_write(&scratch, "data/drafts/old/imp.json", text);
    const char *outside = scratch_write(&scratch, "imp.json", text);
    assert_passes(&scratch, inside);
    assert_finds(&scratch, outside, "error", "unknown-name", "sound \"mine\"");
    assert_status(VIGIL(&scratch, "check", outside, "--data", data), 0);
    assert_status(VIGIL(&scratch, "check", inside, "--data", SHIPPED_DATA), 1);
    assert_status(program_run(&scratch,
                              ARGUMENTS("env", "-C", scratch_path(&scratch, "data/drafts/old"),
                                        VIGIL_PROGRAM, "check", "imp.json"),
                              ""),
                  0);
    scratch_close(&scratch);
}

TEST(an_event_that_another_enemy_shouts_is_sent) {
    Scratch scratch = scratch_open();
    data_copy(&scratch);
    const char *path = scratch_write(
        &scratch, "data/enemies/imp.json",
        enemy_text(&scratch, "", JSON("transitions": [{"event": "psst", "actions": "flash"}])));
    assert_finds(&scratch, path, "warning", "unsent-event", "psst");
    scratch_write(&scratch, "data/enemies/spy.json",
                  enemy_text(&scratch, "", JSON("onEnter": "shout('psst', 99)")));
    assert_passes(&scratch, path);
    scratch_close(&scratch);
}

TEST(a_fragment_is_checked_alone_and_then_through_its_users) {
    Scratch scratch = scratch_open();
    const char *path = scratch_write(
        &scratch, "step.json",
        JSON({
        "params": {"clip": null, "seconds": null}, "exits": {"over": null},
        "during": "pose('$clip')", "onEnter": "shake(force)",
        "transitions": [{"after": "$seconds", "target": "over"}]}));
    assert_passes(&scratch, path);
    scratch_write(&scratch, "imp.json",
                  enemy_text(&scratch, "",
                             JSON(
        "use": "step", "with": {"clip": "idle", "seconds": 1}, "exits": {"over": "Live"})));
    assert_finds(&scratch, path, "error", "unknown-name", "variable \"force\"");
    assert_contains(VIGIL(&scratch, "check", path).err, "imp.json)\n");
    const char *text = desk_read(&scratch, "step.json");
    assert_finds(&scratch,
                 scratch_write(&scratch, "a.json", text_replace(&scratch, text, "shake", "shaek")),
                 "error", "unknown-name", "did you mean \"shake\"?");
    assert_finds(&scratch,
                 scratch_write(&scratch, "a.json", text_replace(&scratch, text, "$clip", "$clpi")),
                 "error", "unknown-name", "did you mean \"clip\"?");
    scratch_close(&scratch);
}

// A room with one enemy, a door and a lever.
static const char *room_write(Scratch *scratch, const char *name, const char *enemy,
                              const char *next, const char *lever) {
    return scratch_write(
        scratch, name,
        vg_text_format(
            &scratch->arena,
            "{\"width\": 3, \"height\": 1, \"tilewidth\": 40, \"tileheight\": 40, \"layers\": ["
            "{\"type\": \"tilelayer\", \"name\": \"walls\", \"width\": 3, \"height\": 1, \"data\": "
            "[0, 0, 0]},"
            "{\"type\": \"objectgroup\", \"name\": \"things\", \"objects\": ["
            "{\"id\": 1, \"type\": \"player\", \"x\": 20, \"y\": 20},"
            "{\"id\": 2, \"type\": \"enemy\", \"name\": \"%s\", \"x\": 60, \"y\": 20},"
            "{\"id\": 3, \"type\": \"door\", \"name\": \"%s\", \"x\": 80, \"y\": 0, \"width\": 40, "
            "\"height\": 40},"
            "{\"id\": 4, \"type\": \"lever\", \"name\": \"%s\", \"x\": 100, \"y\": 20}]}]}",
            enemy, next, lever));
}

TEST(a_room_leads_to_its_enemies_its_next_room_and_its_variants) {
    Scratch scratch = scratch_open();
    data_copy(&scratch);
    const char *clean = enemy_text(&scratch, "", "");
    const char *faulty = enemy_text(&scratch, "", JSON("onEnter": "flahs"));
    const char *hall = room_write(&scratch, "data/rooms/hall.json", "imp", "den", "trick");
    room_write(&scratch, "data/rooms/den.json", "ogre", "hall", "trick");
    static const char *const files[] = {"data/enemies/imp.json", "data/enemies/ogre.json",
                                        "data/levers/trick/imp.json"};
    for (size_t i = 0; i < VG_COUNT(files); i++) {
        scratch_write(&scratch, files[i], clean);
    }
    assert_passes(&scratch, hall);
    for (size_t i = 0; i < VG_COUNT(files); i++) {
        scratch_write(&scratch, files[i], faulty);
        assert_finds(&scratch, hall, "error", "unknown-name", "flahs");
        scratch_write(&scratch, files[i], clean);
    }
    const Ran ran =
        VIGIL(&scratch, "check", room_write(&scratch, "data/a.json", "impp", "dem", "trik"));
    assert_contains(ran.err, "enemy \"impp\"; did you mean \"imp\"?");
    assert_contains(ran.err, "room \"dem\"; did you mean \"den\"?");
    assert_contains(ran.err, "this lever swaps nothing");
    scratch_write(&scratch, "data/levers/trick/orge.json", clean);
    assert_finds(&scratch, hall, "warning", "near-miss", "ogre.json");
    scratch_close(&scratch);
}

TEST(art_and_sounds_are_known_outside_a_data_folder) {
    static const char *const cases[][4] = {
        {"data/sounds/hit.json", "bang.json", "\"voices\"", "\"ecko\": 0, \"voices\""},
        {"data/art/rigs/keg.json", "tub.json", "\"parts\"", "\"ecko\": 0, \"parts\""},
        {"data/art/hud.json", "hud.json", "\"portrait\"", "\"ecko\": 0, \"portrait\""},
    };
    Scratch scratch = scratch_open();
    data_copy(&scratch);
    for (size_t i = 0; i < VG_COUNT(cases); i++) {
        assert_passes(&scratch,
                      scratch_write(&scratch, cases[i][1], desk_read(&scratch, cases[i][0])));
        const char *path = desk_replace(&scratch, cases[i][1], cases[i][2], cases[i][3]);
        assert_finds(&scratch, path, "error", "unknown-key", "ecko");
        assert_contains(VIGIL(&scratch, "check", path).err, path);
    }
    scratch_close(&scratch);
}

TEST(a_path_with_nothing_to_check_is_an_error) {
    Scratch scratch = scratch_open();
    assert_int_equal(mkfifo(scratch_path(&scratch, "pipe.json"), 0600), 0);
    assert_finds(&scratch, scratch.folder, "error", "unreadable", "nothing to check");
    assert_finds(&scratch, scratch_path(&scratch, "a.json"), "error", "unreadable", "No such file");
    assert_finds(&scratch, "grnut", "error", "unknown-name", "did you mean \"grunt\"?");
    const Ran ran = VIGIL(&scratch, "check", "--data", scratch_path(&scratch, "nowhere"));
    assert_status(ran, 1);
    assert_contains(ran.err, "nowhere");
    assert_contains(VIGIL(&scratch, "check", "grunt", "--data", "nowhere").err, "no such folder");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_data_is_clean),
        cmocka_unit_test(the_caret_lines_up_under_tabs_and_chinese),
        cmocka_unit_test(a_files_name_gives_no_orders_to_the_terminal),
        cmocka_unit_test(a_long_line_is_quoted_round_the_caret),
        cmocka_unit_test(json_is_one_object_on_standard_output),
        cmocka_unit_test(one_run_tells_every_problem_of_a_data_folder_once),
        cmocka_unit_test(the_data_folder_is_the_given_one_or_the_nearest_or_the_games),
        cmocka_unit_test(an_event_that_another_enemy_shouts_is_sent),
        cmocka_unit_test(a_fragment_is_checked_alone_and_then_through_its_users),
        cmocka_unit_test(a_room_leads_to_its_enemies_its_next_room_and_its_variants),
        cmocka_unit_test(art_and_sounds_are_known_outside_a_data_folder),
        cmocka_unit_test(a_path_with_nothing_to_check_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
