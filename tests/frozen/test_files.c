// Files as release 0.1 left them.
#include "engine/base/file.h"
#include "game/app/preferences.h"
#include "tests/support/check.h"
#include "tests/support/program.h"

#include "ai/hfsm.h"

#define FROZEN VIGIL_SOURCE "/tests/frozen/0.1"

static const char DATA[] = FROZEN "/data";

TEST(the_data_has_no_errors_and_each_room_plays) {
    static const char *const ROOMS[] = {"yard",   "gallery", "range",  "powder", "forge",
                                        "belfry", "pit",     "throne", "horde"};
    Scratch scratch = scratch_open();
    assert_status(VIGIL(&scratch, "check", "--data", DATA), 0);
    for (size_t i = 0; i < VG_COUNT(ROOMS); i++) {
        const Ran ran = VIGIL(&scratch, "run", "--data", DATA, "--room", ROOMS[i], "--ticks", "200",
                              "--log", "states");
        assert_status(ran, 0);
        assert_string_equal(ran.err, "");
        assert_contains(ran.out, "[State]");
        assert_contains(ran.out, "after 200 ticks");
    }
    scratch_close(&scratch);
}

TEST(the_grunt_decides_as_it_did) {
    static const char SCRIPT[] = FROZEN "/grunt.txt";
    Scratch scratch = scratch_open();
    assert_status(VIGIL(&scratch, "sim", "grunt", SCRIPT, "--data", DATA), 0);
    scratch_close(&scratch);
}

TEST(each_setting_is_read) {
    Preferences preferences;
    VgDiagnostics problems = {0};
    preferences_open(&preferences, FROZEN, &problems);
    assert_clean(&problems);
    const Settings *settings = &preferences.settings;
    assert_int_equal(settings->volumes[VOLUME_MASTER], 55);
    assert_int_equal(settings->volumes[VOLUME_EFFECTS], 90);
    assert_int_equal(settings->volumes[VOLUME_AMBIENCE], 20);
    assert_true(settings->toggles[TOGGLE_FULL_SCREEN]);
    assert_false(settings->toggles[TOGGLE_SHAKE]);
    assert_false(settings->toggles[TOGGLE_FLASH]);
    assert_int_equal(bindings_control(&settings->bindings, KEY_L), CONTROL_DODGE);
    assert_int_equal(bindings_control(&settings->bindings, key_named("Pad RB")), CONTROL_DODGE);
    assert_true(settings_won(settings, "庭院"));
    preferences_close(&preferences);
}

static double lamp_value(HfsmCrowd *crowd, const HfsmChart *chart, const char *text) {
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    const HfsmQuery *query = hfsm_query_compile(&arena, chart, text, (VgPlace){0}, &diagnostics);
    assert_clean(&diagnostics);
    const double value = hfsm_query_value(query, crowd, 0, &(HfsmContext){0});
    vg_arena_free(&arena);
    return value;
}

// It was saved after `light`, 30 ticks, `gust`, and a `light` that Out holds for later.
TEST(a_saved_instance_has_its_clock_its_history_and_its_waiting_event) {
    const HfsmContext context = {0};
    VgDiagnostics diagnostics = {0};
    HfsmChart *chart = hfsm_chart_load(FROZEN "/lamp.json", &(HfsmHost){0}, &diagnostics);
    assert_clean(&diagnostics);
    HfsmCrowd *crowd = hfsm_crowd_create(&(HfsmCrowdDef){.chart = chart, .capacity = 1});
    FILE *file = fopen(FROZEN "/lamp.saved", "rb");
    assert_that(file);
    unsigned char bytes[1024];
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);

    assert_true(hfsm_instance_restore(crowd, 0, bytes, size, &context));
    assert_true(lamp_value(crowd, chart, "in('Out') && gusts == 1") != 0);
    for (int tick = 1; tick < HFSM_TICKS_PER_SECOND - 1; tick++) {
        hfsm_crowd_step(crowd, NULL, 0, &context);
    }
    assert_true(lamp_value(crowd, chart, "in('Out')") != 0);
    hfsm_crowd_step(crowd, NULL, 0, &context);
    hfsm_crowd_step(crowd, NULL, 0, &context);
    assert_true(lamp_value(crowd, chart, "in('Bright')") != 0);
    hfsm_crowd_free(crowd);
    hfsm_chart_free(chart);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_data_has_no_errors_and_each_room_plays),
        cmocka_unit_test(the_grunt_decides_as_it_did),
        cmocka_unit_test(each_setting_is_read),
        cmocka_unit_test(a_saved_instance_has_its_clock_its_history_and_its_waiting_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
