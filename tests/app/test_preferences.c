#include "engine/base/file.h"
#include "engine/base/path.h"
#include "game/app/preferences.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <string.h>

typedef struct Home {
    Scratch scratch;
    Preferences preferences;
    VgDiagnostics problems;
} Home;

static Settings *home_open(Home *home, const char *text) {
    *home = (Home){.scratch = scratch_open()};
    if (text) {
        scratch_write(&home->scratch, "settings.json", text);
    }
    preferences_open(&home->preferences, home->scratch.folder, &home->problems);
    return &home->preferences.settings;
}

static void home_close(Home *home) {
    vg_diagnostics_free(&home->problems);
    preferences_close(&home->preferences);
    scratch_close(&home->scratch);
}

static const char *text_of(Home *home, const char *path) {
    const char *text = vg_file_read(&home->scratch.arena, path, &home->problems);
    assert_that(text);
    return text;
}

TEST(every_setting_and_every_key_comes_back_as_it_was_saved) {
    Home home;
    Settings *settings = home_open(&home, NULL);
    settings->volumes[VOLUME_AMBIENCE] = 35;
    settings->toggles[TOGGLE_FLASH] = false;
    assert_that(bindings_set(&settings->bindings, CONTROL_USE, 2, KEY_BACKSLASH) == BIND_DONE);
    assert_that(preferences_win(&home.preferences, "庭院 \"1\""));
    const Saved saved = preferences_save(&home.preferences, &home.scratch.arena);
    assert_that(!saved.failure && !saved.copy);
    assert_int_equal(vg_folder_entries(&home.scratch.arena, home.scratch.folder).list.count, 1);

    Preferences again;
    preferences_open(&again, home.scratch.folder, &home.problems);
    assert_clean(&home.problems);
    assert_memory_equal(again.settings.volumes, settings->volumes, sizeof settings->volumes);
    assert_memory_equal(again.settings.toggles, settings->toggles, sizeof settings->toggles);
    assert_memory_equal(&again.settings.bindings, &settings->bindings, sizeof(Bindings));
    assert_that(!preferences_win(&again, "庭院 \"1\""));
    for (Key key = KEY_A; key < KEY_COUNT; key++) {
        assert_int_equal(key_named(key_name(key)), key);
    }
    preferences_close(&again);
    home_close(&home);
}

TEST(a_file_edited_by_hand_is_read_and_keeps_its_unknown_keys) {
    Home home;
    const Settings *settings =
        home_open(&home, "\xEF\xBB\xBF// mine\r\n{\"volume\": {\"master\": 1e1, \"music\": 7},\r\n"
                         "\"keys\": {\"use\": \"k\"}, \"备注\": [null, {\"a\": true}],}");
    assert_clean(&home.problems);
    assert_int_equal(settings->volumes[VOLUME_MASTER], 10);
    assert_int_equal(bindings_control(&settings->bindings, KEY_K), CONTROL_USE);
    assert_int_equal(bindings_key(&settings->bindings, CONTROL_DODGE, DEVICE_KEYBOARD, 1),
                     KEY_MOUSE_RIGHT);
    assert_null(preferences_save(&home.preferences, &home.scratch.arena).copy);
    assert_contains(text_of(&home, home.preferences.path), "\"music\":\t7");
    assert_contains(text_of(&home, home.preferences.path), "\"备注\":\t[null, {");
    home_close(&home);
}

TEST(a_damaged_file_gives_its_place_and_the_defaults_and_is_kept) {
    static const struct {
        const char *text;
        VgProblem problem;
    } files[] = {
        {"{\n\"shake\"：false}", VG_SYNTAX},
        {"{\n\"format\": 2, \"shake\": false}", VG_OUT_OF_RANGE},
        {"{\n\"volume\": {\"master\": 101}}", VG_OUT_OF_RANGE},
        {"{\n\"keys\": {\"use\": \"Esc\"}}", VG_UNKNOWN_NAME},
        {"{\n\"keys\": {\"use\": \"Q\", \"sneak\": \"Q\"}}", VG_DUPLICATE},
        {"{\n\"keys\": {\"use\": \"Shift\"}}", VG_MISSING},
        {"\n[]", VG_WRONG_TYPE},
    };
    const Settings defaults = settings_default();
    for (size_t i = 0; i < VG_COUNT(files); i++) {
        Home home;
        const Settings *settings = home_open(&home, files[i].text);
        assert_reported(&home.problems, files[i].problem, 2, "");
        assert_that(settings->toggles[TOGGLE_SHAKE] && settings->volumes[0] == defaults.volumes[0]);
        assert_memory_equal(&settings->bindings, &defaults.bindings, sizeof(Bindings));
        const char *copy = preferences_save(&home.preferences, &home.scratch.arena).copy;
        assert_that(copy);
        scratch_write(&home.scratch, "settings.json", "damaged again");
        assert_that(preferences_save(&home.preferences, &home.scratch.arena).copy);
        assert_string_equal(text_of(&home, copy), files[i].text);
        home_close(&home);
    }
}

TEST(a_folder_that_cannot_be_written_is_named) {
    Home home;
    home_open(&home, NULL);
    home.preferences.path = vg_path_join(&home.scratch.arena,
                                         scratch_write(&home.scratch, "file", ""), "settings.json");
    const Saved saved = preferences_save(&home.preferences, &home.scratch.arena);
    assert_that(saved.failure);
    assert_contains(saved.failure, "file/settings.json: Not a directory");
    home_close(&home);
}

TEST(a_key_in_use_is_swapped_and_no_control_is_left_without_one) {
    Bindings bindings = bindings_default();
    const Bindings defaults = bindings;
    assert_that(bindings_set(&bindings, CONTROL_SNEAK, 1, KEY_E) == BIND_STRANDS);
    assert_that(bindings_set(&bindings, CONTROL_SNEAK, 0, KEY_OTHER) == BIND_STRANDS);
    assert_that(bindings_set(&bindings, CONTROL_SNEAK, 0, KEY_F1) == BIND_RESERVED);
    assert_that(bindings_set(&bindings, CONTROL_SNEAK, 0, KEY_PAD_B) == BIND_WRONG_DEVICE);
    assert_memory_equal(&bindings, &defaults, sizeof bindings);
    assert_that(bindings_set(&bindings, CONTROL_SNEAK, 0, KEY_E) == BIND_DONE);
    assert_int_equal(bindings_control(&bindings, KEY_E), CONTROL_SNEAK);
    assert_int_equal(bindings_control(&bindings, KEY_SHIFT), CONTROL_USE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_and_every_key_comes_back_as_it_was_saved),
        cmocka_unit_test(a_file_edited_by_hand_is_read_and_keeps_its_unknown_keys),
        cmocka_unit_test(a_damaged_file_gives_its_place_and_the_defaults_and_is_kept),
        cmocka_unit_test(a_folder_that_cannot_be_written_is_named),
        cmocka_unit_test(a_key_in_use_is_swapped_and_no_control_is_left_without_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
