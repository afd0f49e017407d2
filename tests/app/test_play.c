#include "game/menu/pages.h"
#include "tests/app/seat.h"
#include "tests/support/data_copy.h"

#include <stdlib.h>
#include <string.h>

static void room_win(Seat *seat) {
    SEAT_PRESS(seat, KEY_J);
    seat_wait(seat, 1.5);
    assert_that(seat->play.fight.frame.outcome == OUTCOME_WON);
}

static void door_walk(Seat *seat) {
    seat_send(seat, (InputEvent){INPUT_KEY_DOWN, .key = KEY_D});
    for (int i = 0; !seat->play.fight.frame.left; i++) {
        assert_that(i < 100);
        seat_wait(seat, 0.05);
    }
    seat_send(seat, (InputEvent){INPUT_KEY_UP, .key = KEY_D});
    seat_wait(seat, 0.6);
}

TEST(doors_lead_from_the_title_to_the_finale_and_wins_are_kept) {
    Seat *seat = seat_open(0);
    const Play *play = &seat->play;
    assert_that(seat_page(seat) == PAGE_TITLE);
    SEAT_PRESS(seat, KEY_ENTER);
    seat_wait(seat, 0.6);
    room_win(seat);
    assert_that(seat_page(seat) == PAGE_NONE);
    door_walk(seat);
    assert_string_equal(play->fight.room, "last");
    assert_that(page_next_room(&play->menu) == 1);
    room_win(seat);
    door_walk(seat);
    assert_that(seat_page(seat) == PAGE_FINALE);
    SEAT_PRESS(seat, KEY_ENTER);
    seat_wait(seat, 0.6);
    assert_that(seat_page(seat) == PAGE_TITLE && play->showing);

    Preferences kept;
    preferences_open(&kept, seat->scratch.folder, &(VgDiagnostics){0});
    assert_that(kept.settings.won.list.count == 2 && settings_won(&kept.settings, "last"));
    preferences_close(&kept);
    seat_close(seat);
}

TEST(the_bot_moves_on_behind_the_title_and_wins_nothing) {
    Seat *seat = seat_open(0);
    SEAT_PRESS(seat, KEY_DOWN, KEY_DOWN, KEY_ENTER);
    for (int i = 0; strcmp(seat->play.fight.room, "last") != 0; i++) {
        assert_that(i < 50);
        seat_wait(seat, 1);
    }
    assert_that(seat_page(seat) == PAGE_SETTINGS);
    assert_int_equal(seat->play.preferences.settings.won.list.count, 0);
    seat_close(seat);
}

TEST(the_rooms_are_the_chain_and_then_the_rest_and_one_with_no_door_goes_on_by_a_key) {
    Seat *seat = seat_open(FLAG_ROOM);
    const RoomList *rooms = &seat->play.rooms;
    assert_that(rooms->chain_count == 2 && rooms->entries.count == 3);
    assert_string_equal(rooms->entries.items[1].title, "最后");
    assert_string_equal(rooms->entries.items[2].title, "spare");
    SEAT_PRESS(seat, KEY_ESCAPE, KEY_DOWN, KEY_DOWN, KEY_ENTER, KEY_DOWN, KEY_DOWN, KEY_ENTER);
    seat_wait(seat, 0.6);
    assert_string_equal(seat->play.fight.room, "spare");
    room_win(seat);
    assert_that(seat_page(seat) == PAGE_WON);
    SEAT_PRESS(seat, KEY_ENTER);
    assert_that(seat_page(seat) == PAGE_ROOMS);
    seat_close(seat);
}

TEST(a_broken_room_behind_a_door_shows_its_line_and_is_entered_once_mended) {
    Seat *seat = seat_open(FLAG_ROOM);
    const Errata *errata = &seat->play.errata;
    scratch_write(&seat->scratch, "data/rooms/last.json", "{\r\n\t\"宽\": 3，\r\n}");
    room_win(seat);
    door_walk(seat);
    assert_int_equal(errata->count, 1);
    assert_string_equal(errata->items[0].place, "rooms/last.json:2:8");
    assert_string_equal(errata->items[0].before, "\"宽\": 3");
    assert_string_equal(errata->items[0].after, "，");
    seat_room_write(seat, "last", "Mended", "");
    seat_wait(seat, 0.1);
    assert_string_equal(seat->play.fight.room, "last");
    assert_int_equal(errata->count, 0);
    seat_close(seat);
}

TEST(death_opens_a_menu_and_one_key_retries_at_once) {
    Seat *seat = seat_open(FLAG_ROOM);
    const Frame *frame = &seat->play.fight.frame;
    scratch_write(&seat->scratch, "data/enemies/dummy.json", "{\"extends\": \"template\"}");
    seat_wait(seat, 0.1);
    SEAT_PRESS(seat, KEY_J);
    for (int i = 0; seat_page(seat) != PAGE_LOST; i++) {
        assert_that(i < 100);
        seat_wait(seat, 1);
    }
    SEAT_PRESS(seat, KEY_R);
    assert_that(seat_page(seat) == PAGE_NONE && frame->outcome == OUTCOME_RUNNING &&
                frame->tick <= 2);
    seat_close(seat);
}

TEST(losing_focus_pauses_unless_one_is_watching_and_a_pause_still_reloads) {
    static const unsigned flags[] = {FLAG_ROOM, FLAG_OVERLAY, FLAG_BOT};
    for (size_t i = 0; i < VG_COUNT(flags); i++) {
        Seat *seat = seat_open(flags[i]);
        seat_send(seat, (InputEvent){.kind = INPUT_FOCUS_LOST});
        seat_room_write(seat, DEFAULT_ROOM, "Edited", "last");
        seat_wait(seat, 0.2);
        assert_int_equal(seat->play.fight.frame.tick == 0, flags[i] == FLAG_ROOM);
        assert_string_equal(seat->play.display.scene.room.title, "Edited");
        assert_string_equal(seat->play.toasts.items[0].text, "Reloaded");
        seat_close(seat);
    }
}

TEST(a_saved_sound_leaves_the_picture_baked_and_a_saved_drawing_does_not) {
    Seat *seat = seat_open(FLAG_ROOM);
    const Display *display = &seat->play.display;
    data_copy_replace(&seat->scratch, "sounds/hit.json", "{", "{ ");
    seat_wait(seat, 0.1);
    assert_that(display->content == seat->play.fight.content &&
                display->baked != display->content->setting);
    play_draw(&seat->play);
    data_copy_replace(&seat->scratch, "art/hud/heart.svg", "<path", " <path");
    seat_wait(seat, 0.1);
    assert_that(display->content == seat->play.fight.content &&
                display->baked == display->content->setting);
    seat_close(seat);
}

TEST(a_saved_example_is_noticed) {
    Seat *seat = seat_open(FLAG_ROOM);
    Watch watch = {0};
    assert_that(watch_changed(&watch, &seat->play.fight, 0));
    assert_that(!watch_changed(&watch, &seat->play.fight, 1));
    data_copy_replace(&seat->scratch, "examples/bomber.json", "{", "{ ");
    assert_that(watch_changed(&watch, &seat->play.fight, 2));
    seat_close(seat);
}

static Rect row_on_screen(Seat *seat, size_t row) {
    play_draw(&seat->play);
    assert_that(seat->play.menu.zone_count > row && seat->play.menu.scale == 1);
    return seat->play.menu.zones[row].rect;
}

static void row_click(Seat *seat, size_t row) {
    const Rect rect = row_on_screen(seat, row);
    const VgVec at = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    seat_send(seat, (InputEvent){INPUT_BUTTON_DOWN, .at = at});
    seat_send(seat, (InputEvent){INPUT_BUTTON_UP, .at = at});
}

TEST(the_mouse_picks_toggles_and_drags) {
    Seat *seat = seat_open(0);
    row_click(seat, 2);
    row_click(seat, VOLUME_COUNT + TOGGLE_SHAKE);
    assert_that(seat->play.display.calm.no_shake && !seat->play.display.calm.no_flash);
    const Rect track = page_track(row_on_screen(seat, VOLUME_EFFECTS));
    seat_send(seat, (InputEvent){INPUT_BUTTON_DOWN, .at = {track.x, track.y}});
    seat_send(seat, (InputEvent){INPUT_MOTION, .at = {track.x + track.width / 4, 0}});
    seat_send(seat, (InputEvent){.kind = INPUT_BUTTON_UP});
    seat_send(seat, (InputEvent){INPUT_MOTION, .at = {track.x, track.y}});
    assert_int_equal(seat->play.preferences.settings.volumes[VOLUME_EFFECTS], 25);
    seat_send(seat, (InputEvent){INPUT_KEY_DOWN, .key = KEY_ENTER, .alt = true});
    assert_that(seat->play.full_screen);
    SEAT_PRESS(seat, KEY_F11);
    assert_that(!seat->play.full_screen);
    seat_close(seat);
}

TEST(the_camera_glides_and_keeps_the_players_surroundings_in_view) {
    Seat *seat = seat_open(FLAG_ROOM);
    const Camera *camera = &seat->play.display.camera;
    play_draw(&seat->play);
    seat_send(seat, (InputEvent){INPUT_KEY_DOWN, .key = KEY_D});
    seat_send(seat, (InputEvent){INPUT_KEY_DOWN, .key = KEY_S});
    for (int i = 0; i < 60; i++) {
        const VgVec before = camera->centre;
        SEAT_PRESS(seat, KEY_SPACE);
        seat_wait(seat, 0.05);
        play_draw(&seat->play);
        const VgVec player = frame_actor_position(frame_player(&seat->play.fight.frame), 0);
        const VgVec far = camera_to_screen(camera, vg_vec_add(player, (VgVec){600, 290}));
        assert_that(far.x <= 1280.5F && far.y <= 720.5F);
        assert_that(vg_vec_distance(before, camera->centre) < 80);
    }
    assert_that(camera->centre.x > 700 && camera->centre.y > 700);
    seat_close(seat);
}

// The mean step in brightness between neighbours, which stretching a picture would halve.
static double sharpness_at(const char *scale, int width) {
    assert_that(setenv("VIGIL_SCALE", scale, true) == 0);
    Seat *seat = seat_open(FLAG_OVERLAY);
    assert_that(unsetenv("VIGIL_SCALE") == 0);
    play_draw(&seat->play);
    assert_near(screen_bounds(seat->play.display.screen).width, 1280, 0);
    Image shot = screen_capture(seat->play.display.screen);
    assert_int_equal(shot.width, width);
    double steps = 0;
    double squares = 0;
    for (int i = 1; i < shot.width * shot.height; i++) {
        const int step = abs(shot.pixels[i].g - shot.pixels[i - 1].g);
        steps += step;
        squares += step * step;
    }
    image_free(&shot);
    seat_close(seat);
    return squares / steps;
}

TEST(a_dense_screen_has_the_same_layout_and_edges_as_sharp) {
    assert_that(sharpness_at("2", 2560) > 0.9 * sharpness_at("1", 1280));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doors_lead_from_the_title_to_the_finale_and_wins_are_kept),
        cmocka_unit_test(the_bot_moves_on_behind_the_title_and_wins_nothing),
        cmocka_unit_test(
            the_rooms_are_the_chain_and_then_the_rest_and_one_with_no_door_goes_on_by_a_key),
        cmocka_unit_test(a_broken_room_behind_a_door_shows_its_line_and_is_entered_once_mended),
        cmocka_unit_test(death_opens_a_menu_and_one_key_retries_at_once),
        cmocka_unit_test(losing_focus_pauses_unless_one_is_watching_and_a_pause_still_reloads),
        cmocka_unit_test(a_saved_example_is_noticed),
        cmocka_unit_test(a_saved_sound_leaves_the_picture_baked_and_a_saved_drawing_does_not),
        cmocka_unit_test(the_mouse_picks_toggles_and_drags),
        cmocka_unit_test(the_camera_glides_and_keeps_the_players_surroundings_in_view),
        cmocka_unit_test(a_dense_screen_has_the_same_layout_and_edges_as_sharp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
