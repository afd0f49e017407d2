// Labels, picking, the camera, and what the overlay leaves to the game.
#include "tests/overlay/studio.h"

static VgVec actor_on_screen(const Studio *studio, uint32_t id) {
    return camera_to_screen(&studio->camera, studio->actors[id - 1].position);
}

TEST(it_follows_the_nearest_living_enemy_without_flitting) {
    Studio *studio = studio_open_brute(4);
    assert_that(overlay_shown(studio->overlay) == STUDIO_ENEMY);
    studio->actors[3].position = studio->actors[0].position;
    studio_wait(studio, 10);
    assert_that(overlay_shown(studio->overlay) == STUDIO_ENEMY);
    studio_wait(studio, 120);
    assert_that(overlay_shown(studio->overlay) == 4);
    studio->actors[3].health = 0;
    studio_wait(studio, 120);
    assert_that(overlay_shown(studio->overlay) == STUDIO_ENEMY);
    studio_close(studio);
}

TEST(a_pick_stays_until_it_is_let_go) {
    Studio *studio = studio_open_brute(4);
    overlay_pick(studio->overlay, 4);
    studio_wait(studio, 200);
    studio_restart(studio);
    assert_that(studio_find(studio, studio_layout(studio).summary, "#4"));
    studio_press(studio, KEY_F);
    studio_wait(studio, 200);
    assert_that(overlay_shown(studio->overlay) == STUDIO_ENEMY);
    overlay_pick(studio->overlay, 99);
    studio_wait(studio, 1);
    assert_that(overlay_shown(studio->overlay) == STUDIO_ENEMY);
    studio_close(studio);
}

TEST(tab_goes_round_the_living) {
    Studio *studio = studio_open_brute(4);
    studio->actors[2].health = 0;
    const uint32_t expected[] = {4, STUDIO_PLAYER, STUDIO_ENEMY};
    for (size_t i = 0; i < VG_COUNT(expected); i++) {
        assert_that(studio_press(studio, KEY_TAB).consumed);
        assert_int_equal(overlay_shown(studio->overlay), expected[i]);
    }
    const InputEvent back = {INPUT_KEY_DOWN, .key = KEY_TAB, .shift = true};
    studio_handle(studio, back);
    assert_that(overlay_shown(studio->overlay) == STUDIO_PLAYER);
    studio_close(studio);
}

TEST(a_click_picks_and_in_play_is_a_blow_as_well) {
    Studio *studio = studio_open_brute(3);
    const VgVec chest = vg_vec_sub(actor_on_screen(studio, 3), (VgVec){0, 50});
    assert_that(!studio_click(studio, chest).consumed);
    assert_that(overlay_shown(studio->overlay) == 3);

    studio->paused = true;
    studio_draw(studio);
    assert_that(studio_click_text(studio, studio_layout(studio).world, "you").consumed);
    assert_that(overlay_shown(studio->overlay) == STUDIO_PLAYER);
    studio_close(studio);
}

TEST(play_keys_and_releases_are_left_to_the_game) {
    Studio *studio = studio_open_brute(2);
    const Key keys[] = {KEY_W, KEY_A, KEY_S,    KEY_D,     KEY_J,      KEY_K,
                        KEY_E, KEY_R, KEY_LEFT, KEY_ENTER, KEY_ESCAPE, KEY_SPACE};
    for (size_t i = 0; i < VG_COUNT(keys); i++) {
        assert_that(!studio_press(studio, keys[i]).consumed);
    }
    const Rect card = studio_layout(studio).card;
    const InputEvent release = {INPUT_BUTTON_UP, .at = {card.x + 1, card.y + 1}};
    assert_that(studio_click(studio, release.at).consumed);
    assert_that(!studio_handle(studio, release).consumed);
    studio_close(studio);
}

TEST(the_bar_shows_the_tick_and_asks_the_app_to_act) {
    Studio *studio = studio_open_brute(2);
    const Rect bar = studio_layout(studio).bar;
    studio_wait(studio, 42);
    assert_contains(studio_read(studio, bar), "RUNNING | tick  | 42");
    assert_that(studio_click_text(studio, bar, "pause").request.verb == ASK_TOGGLE_PAUSE);
    studio->paused = true;
    assert_that(studio_click_text(studio, bar, "step").request.verb == ASK_STEP);
    assert_that(studio_find(studio, bar, "PAUSED"));
    assert_that(studio_click_text(studio, bar, "close").request.verb == ASK_CLOSE);
    studio_close(studio);
}

TEST(labels_of_a_huddle_keep_apart) {
    Studio *studio = studio_open_brute(STUDIO_ACTOR_LIMIT);
    for (size_t i = 1; i < STUDIO_ACTOR_LIMIT; i++) {
        studio->actors[i].position = vg_vec_add(studio->actors[0].position, (VgVec){(float)i, 0});
    }
    studio_send(studio, "spotted");
    studio_check_tidy(studio);
    const Rect world = studio_layout(studio).world;
    assert_contains(studio_read(studio, world), "#2  | Fight › Chase");
    assert_that(studio_find(studio, world, "you") && studio_find(studio, world, "#9 "));
    studio_close(studio);
}

TEST(a_label_moves_off_a_body_behind_its_own) {
    Studio *studio = studio_open_brute(2);
    studio->actors[1].position = vg_vec_sub(studio->actors[0].position, (VgVec){0, 50});
    studio_wait(studio, 60);
    const VgVec feet = actor_on_screen(studio, STUDIO_ENEMY);
    const DrawText *label = studio_find(studio, studio_layout(studio).world, "you");
    const Rect torso = {feet.x - 25, feet.y - 100, 50, 100};
    assert_that(label && !rect_overlaps(torso, (Rect){label->at.x, label->at.y, 70, 1}));
    studio_close(studio);
}

TEST(the_camera_keeps_the_player_in_play_and_the_pick_in_a_pause) {
    Studio *studio = studio_open_brute(2);
    const Rect world = studio_layout(studio).world;
    studio->actors[0].position = (VgVec){100, 650};
    studio->actors[1].position = (VgVec){1200, 200};
    studio_wait(studio, 200);
    assert_that(rect_contains(world, actor_on_screen(studio, STUDIO_PLAYER)));
    assert_that(!rect_contains(world, actor_on_screen(studio, STUDIO_ENEMY)));
    assert_that(studio_find(studio, world, "#2"));

    studio->paused = true;
    for (int frame = 0; frame < 60; frame++) {
        studio_draw(studio);
    }
    assert_that(rect_contains(world, actor_on_screen(studio, STUDIO_ENEMY)));
    studio_close(studio);
}

TEST(an_empty_room_draws_and_takes_keys) {
    Studio *studio = studio_open_brute(0);
    for (Key key = 0; key < KEY_COUNT; key++) {
        studio_press(studio, key);
    }
    assert_that(overlay_shown(studio->overlay) == 0);
    assert_that(studio_find(studio, studio->bounds, "No actor is watched"));
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_the_nearest_living_enemy_without_flitting),
        cmocka_unit_test(a_pick_stays_until_it_is_let_go),
        cmocka_unit_test(tab_goes_round_the_living),
        cmocka_unit_test(a_click_picks_and_in_play_is_a_blow_as_well),
        cmocka_unit_test(play_keys_and_releases_are_left_to_the_game),
        cmocka_unit_test(the_bar_shows_the_tick_and_asks_the_app_to_act),
        cmocka_unit_test(labels_of_a_huddle_keep_apart),
        cmocka_unit_test(a_label_moves_off_a_body_behind_its_own),
        cmocka_unit_test(the_camera_keeps_the_player_in_play_and_the_pick_in_a_pause),
        cmocka_unit_test(an_empty_room_draws_and_takes_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
