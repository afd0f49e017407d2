#include "engine/base/file.h"
#include "game/menu/errata.h"
#include "tests/app/desk.h"
#include "tests/app/picture.h"
#include "tests/sim/skirmish_map.h"
#include "tests/support/data_copy.h"

// The grunt cannot see this far.
static const char CORRIDOR[] = "##################\n"
                               "#P..............<#\n"
                               "##################\n";

static const char FLANKED[] = "#######\n"
                              "#<.P.>#\n"
                              "#######\n";

static void fight_begin(Desk *desk, const char *map) {
    desk_open(desk);
    desk_start(desk, ARGUMENTS("--room", skirmish_map_write(&desk->scratch, map, "grunt")));
    log_await(desk, "Start presentation");
}

// Waits for the game to end, and gives whether its last frame had the overlay.
static bool fight_end(Desk *desk) {
    desk_finish(desk);
    const bool overlay = picture_has_overlay(desk->screenshot);
    desk_close(desk);
    return overlay;
}

static void desk_retry(Desk *desk) {
    XDOTOOL(desk, "key", "r");
    // Ticks count on through a retry.
    assert_that(log_await(desk, "player#1   [State] Start combat") > 0);
}

TEST(the_keyboard_attacks_launches_dodges_moves_retries_and_quits) {
    Desk desk;
    fight_begin(&desk, CORRIDOR);
    XDOTOOL(&desk, "keydown", "j");
    log_await(&desk, "(input.attack");
    log_await(&desk, "-> Launch ");
    XDOTOOL(&desk, "keyup", "j");
    desk_retry(&desk);
    XDOTOOL(&desk, "key", "space");
    log_await(&desk, "-> Dodge (input.dodge");
    desk_retry(&desk);
    XDOTOOL(&desk, "keydown", "d");
    log_await(&desk, "-> Run ");
    log_await(&desk, "(sight.spotted");
    XDOTOOL(&desk, "keyup", "d");
    log_await(&desk, "-> Hurt ");
    XDOTOOL(&desk, "key", "Escape", "Up", "Return");
    desk_finish(&desk);
    desk_close(&desk);
}

TEST(the_mouse_attacks_where_it_points_and_dodges) {
    static const struct {
        const char *x;
        const char *victim;
    } clicks[] = {{"20", "grunt#2"}, {"1260", "grunt#3"}};
    Desk desk;
    fight_begin(&desk, FLANKED);
    for (size_t i = 0; i < VG_COUNT(clicks); i++) {
        XDOTOOL(&desk, "mousemove", clicks[i].x, "360", "click", "1");
        log_await(&desk, "(input.attack");
        size_t from_attack = desk.read;
        const long tick = log_await(&desk, "(hit.light");
        // The other grunt hears of it only on the next tick.
        assert_int_equal(line_await(&desk.game, &from_attack, clicks[i].victim), tick);
        desk_retry(&desk);
    }
    XDOTOOL(&desk, "click", "3");
    log_await(&desk, "-> Dodge (input.dodge");
    desk_dismiss(&desk);
    assert_that(!fight_end(&desk));
}

TEST(with_the_overlay_open_a_paused_game_moves_only_by_steps) {
    enum { STEPS = 30 }; // for longer than a dodge
    Desk desk;
    fight_begin(&desk, CORRIDOR);
    XDOTOOL(&desk, "key", "F1", "F1", "F1", "Tab", "p", "space", "period");
    const long dodged = log_await(&desk, "(input.dodge");
    for (int i = 1; i < STEPS; i++) {
        XDOTOOL(&desk, "key", "period");
    }
    XDOTOOL(&desk, "key", "j", "period");
    assert_int_equal(log_await(&desk, "(input.attack"), dodged + STEPS);
    XDOTOOL(&desk, "key", "p", "keydown", "Right");
    log_await(&desk, "(sight.spotted");
    XDOTOOL(&desk, "keyup", "Right");
    desk_dismiss(&desk);
    assert_that(fight_end(&desk));
}

TEST(a_setting_changed_in_a_pause_is_there_on_the_next_start) {
    Desk desk;
    desk_open(&desk);
    desk_start(&desk, ARGUMENTS("--seed", "1"));
    XDOTOOL(&desk, "key", "Return");
    log_await(&desk, "Start presentation");
    XDOTOOL(&desk, "keydown", "d");
    log_await(&desk, "-> Run ");
    XDOTOOL(&desk, "keyup", "d", "key", "j");
    log_await(&desk, "(input.attack");
    // From the pause to the settings, to the keys, to the first that dodges, and out to quit.
    XDOTOOL(&desk, "key", "F1", "Escape", "Down", "Down", "Down", "Return", "Left");
    XDOTOOL(&desk, "key", "Up", "Up", "Return", "Up", "Up", "Up", "Up", "Up", "Return", "q");
    XDOTOOL(&desk, "key", "Escape", "Escape", "Down", "Down", "Return");
    assert_string_equal(desk_finish(&desk), "");
    VgDiagnostics problems = {0};
    const char *path = scratch_path(&desk.scratch, "vigil/settings.json");
    const char *saved = vg_file_read(&desk.scratch.arena, path, &problems);
    assert_clean(&problems);
    assert_contains(saved, "\"master\":\t75");

    desk_start(&desk, ARGUMENTS("--room", "yard"));
    log_await(&desk, "Start presentation");
    XDOTOOL(&desk, "key", "q");
    log_await(&desk, "(input.dodge");
    desk_dismiss(&desk);
    assert_that(!fight_end(&desk));
}

// It goes to a state of this name, and stays there.
static const char *idler_write(Desk *desk, const char *file, const char *state) {
    static const char text[] =
        "{\"extends\": \"base\", \"layers\": {\"combat\": {\n"
        "  \"transitions\": {\"idle\": {\"guard\": \"!in('%s')\", \"target\": \"%s\"}},\n"
        "  \"children\": {\"%s\": {}}}}}\n";
    Scratch *scratch = &desk->scratch;
    return scratch_write(scratch, file, vg_text_format(&scratch->arena, text, state, state, state));
}

// Gives whether the last frame had the panel of errors.
static bool edits_make(bool mend) {
    Desk desk;
    desk_open(&desk);
    Scratch *scratch = &desk.scratch;
    const char *data = data_copy(scratch);
    const char *path = idler_write(&desk, "data/enemies/idler.json", "First");
    desk_start(&desk,
               ARGUMENTS("--data", data, "--room", skirmish_map_write(scratch, CORRIDOR, "idler")));
    XDOTOOL(&desk, "key", "space");
    const long begun = log_await(&desk, "(input.dodge");
    idler_write(&desk, "data/enemies/idler.json", "InPlace");
    assert_that(log_await(&desk, "-> InPlace") >= begun);
    assert_that(rename(idler_write(&desk, "draft", "Renamed"), path) == 0);
    assert_that(log_await(&desk, "-> Renamed") >= begun);

    scratch_write(scratch, "data/enemies/idler.json", "{\n  \"title\": \"闲人\"，\n}");
    complaint_await(&desk, "idler.json:2:16: error");
    XDOTOOL(&desk, "key", "r");
    log_await(&desk, "-> Renamed");
    XDOTOOL(&desk, "key", "j");
    log_await(&desk, "(input.attack");
    if (mend) {
        idler_write(&desk, "data/enemies/idler.json", "Mended");
        log_await(&desk, "-> Mended");
    }
    desk_dismiss(&desk);
    desk_finish(&desk);
    const bool panel = picture_share(desk.screenshot, ERRATA_PAPER) > 0.03;
    desk_close(&desk);
    return panel;
}

TEST(saves_reach_the_fight_and_an_error_shows_until_it_is_mended) {
    assert_that(edits_make(false));
    assert_that(!edits_make(true));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keyboard_attacks_launches_dodges_moves_retries_and_quits),
        cmocka_unit_test(the_mouse_attacks_where_it_points_and_dodges),
        cmocka_unit_test(with_the_overlay_open_a_paused_game_moves_only_by_steps),
        cmocka_unit_test(a_setting_changed_in_a_pause_is_there_on_the_next_start),
        cmocka_unit_test(saves_reach_the_fight_and_an_error_shows_until_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
