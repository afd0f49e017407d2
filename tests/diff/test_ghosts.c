// Rewinding and saving an edit, in the whole game with no window.
#include "engine/draw/draw_list.h"
#include "tests/diff/sentry.h"
#include "tests/support/data_copy.h"

#include <string.h>

static uint32_t cursor_tick(Seat *seat) {
    const Situation situation = play_situation(&seat->play);
    return situation_tick(&situation);
}

static const Contrast *seat_contrast(const Seat *seat) {
    return fight_contrast(&seat->play.fight);
}

// All the text on the screen, run together.
static const char *screen_read(Seat *seat) {
    Display *display = &seat->play.display;
    play_draw(&seat->play);
    const Situation situation = play_situation(&seat->play);
    canvas_reset(screen_canvas(display->screen));
    display_paint(display, &situation, &(DisplayDraw){1, .no_hud = true});
    const DrawList list = canvas_list(screen_canvas(display->screen));
    Buffer text = {0};
    for (size_t i = 0; i < list.count; i++) {
        buffer_put(&text, list.commands[i].kind == DRAW_TEXT ? list.commands[i].text.text : "");
    }
    const char *read = vg_arena_copy(&seat->scratch.arena, buffer_text(&text));
    buffer_free(&text);
    screen_render(display->screen);
    return read;
}

// Three seconds are played, and two rewound.
static Seat *rewound_open(void) {
    Seat *seat = sentry_open();
    sentry_wait(seat, 70);
    sentry_flee(seat, 110);
    SEAT_PRESS(seat, KEY_LEFT, KEY_LEFT);
    assert_int_equal(cursor_tick(seat), 60);
    return seat;
}

static void edit_save(Seat *seat, const char *key, const char *value) {
    sentry_set(seat, key, value);
    seat_wait(seat, 0.1);
}

TEST(a_save_keeps_the_cursor_and_one_key_goes_to_where_the_runs_part) {
    Seat *seat = rewound_open();
    edit_save(seat, "far", "100");
    assert_int_equal(cursor_tick(seat), 60);
    assert_int_equal(sentry_tick(seat), 180);
    const uint32_t parting = seat_contrast(seat)->parting.tick;
    assert_in_range(parting, 71, 179);
    SEAT_PRESS(seat, KEY_N);
    assert_int_equal(cursor_tick(seat), parting);
    assert_int_equal(overlay_pinned(seat->play.display.overlay), SENTRY);
    edit_save(seat, "far", "80");
    assert_in_range(seat_contrast(seat)->parting.tick, 71, parting - 1);
    seat_close(seat);
}

TEST(the_screen_says_from_the_parting_on_that_recorded_input_cannot_react) {
    Seat *seat = rewound_open();
    edit_save(seat, "far", "100");
    SEAT_PRESS(seat, KEY_N, KEY_COMMA);
    const char *before = screen_read(seat);
    assert_contains(before, "dummy.json:4 far: 200 → 100");
    assert_null(strstr(before, "cannot react"));
    assert_null(strstr(before, "old: "));
    SEAT_PRESS(seat, KEY_PERIOD);
    const char *after = screen_read(seat);
    assert_contains(after, "Recorded input cannot react");
    assert_contains(after, "old: Watch");
    SEAT_PRESS(seat, KEY_C);
    const char *taken = screen_read(seat);
    assert_contains(taken, "You have taken over");
    assert_null(strstr(taken, "cannot react"));
    seat_close(seat);
}

TEST(the_span_may_cross_rooms_and_lose_an_enemy) {
    Seat *seat = sentry_open();
    sentry_wait(seat, 30);
    assert_that(fight_enter(&seat->play.fight, "last"));
    sentry_wait(seat, 30);
    SEAT_PRESS(seat, KEY_HOME);
    data_copy_replace(&seat->scratch, "rooms/last.json", "dummy", "turret");
    seat_wait(seat, 0.1);
    assert_contains(screen_read(seat), "they part at 31");
    SEAT_PRESS(seat, KEY_N, KEY_PERIOD);
    assert_contains(screen_read(seat), "old: Rest");
    seat_close(seat);
}

TEST(the_key_goes_on_from_a_first_effect_to_the_first_decision) {
    Seat *seat = rewound_open();
    sentry_set(seat, "max_hp", "60");
    edit_save(seat, "far", "100");
    SEAT_PRESS(seat, KEY_N);
    assert_int_equal(cursor_tick(seat), 61);
    SEAT_PRESS(seat, KEY_N);
    assert_int_equal(cursor_tick(seat), seat_contrast(seat)->decision.tick);
    assert_that(cursor_tick(seat) > 70);
    SEAT_PRESS(seat, KEY_N);
    assert_int_equal(cursor_tick(seat), 61);
    seat_close(seat);
}

TEST(playing_shows_the_span_drops_nothing_and_stops_at_its_end) {
    Seat *seat = rewound_open();
    edit_save(seat, "far", "100");
    const uint64_t hash = sim_hash(seat->play.fight.sim);
    SEAT_PRESS(seat, KEY_P);
    seat_wait(seat, 1);
    assert_in_range(cursor_tick(seat), 120, 123);
    seat_wait(seat, 2);
    assert_int_equal(cursor_tick(seat), 180);
    assert_that(seat->play.frozen);
    assert_int_equal(sim_hash(seat->play.fight.sim), hash);
    edit_save(seat, "far", "200");
    assert_false(seat_contrast(seat)->parting.found);
    SEAT_PRESS(seat, KEY_P);
    assert_null(seat_contrast(seat));
    seat_close(seat);
}

TEST(the_player_takes_over_at_the_cursor_under_the_edit) {
    Seat *seat = rewound_open();
    edit_save(seat, "far", "100");
    SEAT_PRESS(seat, KEY_C);
    assert_that(seat_contrast(seat)->taken_over);
    assert_in_range(sentry_tick(seat), 61, 62);
    seat_send(seat, (InputEvent){INPUT_KEY_DOWN, .key = KEY_W});
    seat_wait(seat, 0.9);
    play_draw(&seat->play);
    const Frame *frame = &seat->play.fight.frame;
    assert_near(frame_player(frame)->position.x, 100, 1);
    assert_that(frame_player(frame)->position.y < 250);
    assert_that(frame_actor(frame, SENTRY)->position.y < 345);
    seat_close(seat);
}

TEST(a_win_by_recorded_input_is_not_the_players) {
    Seat *seat = sentry_open();
    sentry_beat(seat, 120);
    SEAT_PRESS(seat, KEY_HOME);
    edit_save(seat, "max_hp", "1");
    assert_int_equal(seat->play.fight.frame.outcome, OUTCOME_WON);
    assert_that(preferences_win(&seat->play.preferences, DEFAULT_ROOM));
    seat_close(seat);
}

TEST(a_save_with_errors_is_shown_and_the_next_is_taken_up) {
    Seat *seat = rewound_open();
    edit_save(seat, "far", ",");
    assert_that(seat->play.errata.count > 0);
    assert_null(seat_contrast(seat));
    sentry_replace(seat, "\"far\": ,", "\"far\": 100");
    seat_wait(seat, 0.1);
    assert_int_equal(seat->play.errata.count, 0);
    assert_that(seat_contrast(seat)->parting.found);
    seat_close(seat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_keeps_the_cursor_and_one_key_goes_to_where_the_runs_part),
        cmocka_unit_test(the_screen_says_from_the_parting_on_that_recorded_input_cannot_react),
        cmocka_unit_test(the_span_may_cross_rooms_and_lose_an_enemy),
        cmocka_unit_test(the_key_goes_on_from_a_first_effect_to_the_first_decision),
        cmocka_unit_test(playing_shows_the_span_drops_nothing_and_stops_at_its_end),
        cmocka_unit_test(the_player_takes_over_at_the_cursor_under_the_edit),
        cmocka_unit_test(a_win_by_recorded_input_is_not_the_players),
        cmocka_unit_test(a_save_with_errors_is_shown_and_the_next_is_taken_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
