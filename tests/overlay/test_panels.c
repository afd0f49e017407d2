// The trees, the values, the lanes, and how they all fit.
#include "engine/base/hash.h"
#include "tests/overlay/studio.h"

#include <string.h>

static const char *trees_text(Studio *studio) {
    return studio_read(studio, studio_layout(studio).trees);
}

static const DrawText *trees_find(const Studio *studio, const char *part) {
    return studio_find(studio, studio_layout(studio).trees, part);
}

static bool is_lit(const Studio *studio, const char *state) {
    const DrawText *text = trees_find(studio, state);
    return text && text->style.face == FACE_SANS_BOLD;
}

TEST(the_active_path_is_lit_with_its_clocks_tags_and_marks) {
    Studio *studio = studio_open_brute(2);
    studio_send(studio, "spotted");
    studio_set(studio, "dist", 1);
    studio_wait(studio, 16);
    assert_that(is_lit(studio, "Combat") && is_lit(studio, "Fight") && is_lit(studio, "Charge"));
    assert_that(is_lit(studio, "Walk") && !is_lit(studio, "Chase") && !is_lit(studio, "Limp"));
    assert_contains(trees_text(studio), "Combat | noise | 0.27s");
    assert_contains(trees_text(studio), "Charge | 0.25/0.50s");
    assert_contains(trees_text(studio), "Swipe | next");
    assert_contains(trees_text(studio), "Chase | 0.25s ago");
    assert_contains(studio_read(studio, studio_layout(studio).summary), "attacking");
    assert_contains(studio_read(studio, studio_layout(studio).summary), "40/40");

    studio_send(studio, "hit");
    studio_wait(studio, 6);
    assert_contains(trees_text(studio), "Fight | H* | Charge | 0.10s old");
    assert_contains(trees_text(studio), "Hurt | 100 | 0.10/0.25s");
    assert_that(!trees_find(studio, "Back"));
    studio_close(studio);
}

TEST(a_click_on_a_state_says_why_it_is_not_active) {
    Studio *studio = studio_open_brute(2);
    studio_send(studio, "spotted");
    studio_click_text(studio, studio_layout(studio).trees, "Charge");
    const char *card = studio_read(studio, studio_layout(studio).card);
    assert_contains(card, "WHY NOT? | Charge | now");
    assert_contains(card, "Chase → Charge (in_reach) | guard false");
    assert_contains(card, "dist 9 <= reach 1.5: false at tick 1");
    assert_contains(card, "brute.json:13 | combat.Combat.Fight.Charge");
    studio_close(studio);
}

TEST(a_long_tree_keeps_its_active_path_and_unfolds_on_request) {
    Studio *studio = studio_open_sprawl((Sprawl){1, 3, 60, 0, ""}, 2);
    for (int i = 0; i < 45; i++) {
        studio_send(studio, "next");
    }
    assert_that(is_lit(studio, "Level1") && is_lit(studio, "Level3") && is_lit(studio, "Leaf45"));
    assert_that(trees_find(studio, "Leaf44") && !trees_find(studio, "Leaf59"));

    const Rect trees = studio_layout(studio).trees;
    studio_click_text(studio, trees, "+");
    studio_wheel(studio, trees, -100);
    assert_that(trees_find(studio, "Leaf59"));
    studio_close(studio);
}

TEST(values_share_a_narrow_column_under_tabs) {
    Studio *studio = studio_open_sprawl((Sprawl){3, 1, 9, 20, ""}, 2);
    assert_contains(trees_text(studio), "awake | true");
    assert_that(!trees_find(studio, "Var0"));
    studio_click_text(studio, studio_layout(studio).trees, "VARIABLES");
    assert_contains(trees_text(studio), "Var0 | -1.50");
    studio_press(studio, KEY_V);
    assert_that(!trees_find(studio, "Var0"));

    studio->bounds = (Rect){0, 0, 1920, 1080};
    studio_draw(studio);
    assert_that(trees_find(studio, "awake") && trees_find(studio, "Var19"));
    studio_close(studio);
}

TEST(lanes_show_each_layer_in_order_of_time) {
    Studio *studio = studio_open_brute(2);
    studio_wait(studio, 40);
    studio_send(studio, "spotted");
    studio_wait(studio, 40);
    studio_send(studio, "hit");
    studio_wait(studio, 60);
    const char *lanes = studio_read(studio, studio_layout(studio).lanes);
    assert_contains(lanes, "combat | Patrol | Fight › Chase | Hurt | Fight › Chase\n");
    assert_contains(lanes, "legs | Walk | Limp | Walk\n");
    studio_close(studio);
}

static void check_every_view(Studio *studio) {
    const Rect screens[] = {{0, 0, 1024, 600},  {0, 0, 1280, 720},  {0, 0, 1366, 768},
                            {0, 0, 1024, 1400}, {0, 0, 1920, 1080}, {0, 0, 3441, 601}};
    const Key keys[] = {KEY_UP, KEY_L,     KEY_V, KEY_PAGE_UP, KEY_L,     KEY_UP, KEY_END,
                        KEY_L,  KEY_U,     KEY_Y, KEY_H,       KEY_G,     KEY_T,  KEY_X,
                        KEY_O,  KEY_MINUS, KEY_X, KEY_U,       KEY_EQUALS};
    studio->paused = true;
    for (size_t i = 0; i < VG_COUNT(screens); i++) {
        studio->bounds = screens[i];
        for (size_t key = 0; key < VG_COUNT(keys); key++) {
            studio_press(studio, keys[key]);
            studio_check_tidy(studio);
        }
    }
}

TEST(nothing_overlaps_or_is_clipped_at_any_size) {
    const Sprawl sprawls[] = {
        {1, 0, 2, 0, ""},
        {3, 4, 25, 15, "AVeryLongNameThatNoColumnOfAnyPanelHasRoomToShowInFull"},
        {3, 4, 25, 15, "追击并且绕到目标背后"},
        {12, 29, 3, 40, "W"},
        {64, 0, 2, 1, ""},
    };
    for (size_t i = 0; i < VG_COUNT(sprawls); i++) {
        Studio *studio = studio_open_sprawl(sprawls[i], 6);
        for (int tick = 0; tick < 100; tick++) {
            studio_step(studio, tick % 7 == 0 ? "next" : "");
        }
        check_every_view(studio);
        studio_close(studio);
    }
    Studio *studio = studio_open_brute(6);
    const char *const script[] = {"jam", "spotted", "noise wind", "feint hit", "poke"};
    for (size_t i = 0; i < VG_COUNT(script); i++) {
        studio_send(studio, script[i]);
        check_every_view(studio);
    }
    studio_close(studio);
}

static uint32_t roll(uint64_t *state, size_t sides) {
    *state = vg_hash_mix(*state, 1);
    return (uint32_t)(*state % sides);
}

// Events pile up between draws, as they do in a slow frame, and so act on zones that are stale.
TEST(random_keys_clicks_and_events_leave_it_tidy) {
    const char *const events[] = {"", "", "spotted", "hit feint", "noise", "poke", "wind", "jam"};
    const InputKind kinds[] = {INPUT_KEY_DOWN, INPUT_BUTTON_DOWN, INPUT_WHEEL, INPUT_MOTION};
    Studio *studio = studio_open_brute(3);
    studio->bounds = (Rect){0, 0, OVERLAY_LEAST_WIDTH, OVERLAY_LEAST_HEIGHT};
    uint64_t seed = 1;
    for (int round = 0; round < 1500; round++) {
        studio_step(studio, events[roll(&seed, VG_COUNT(events))]);
        for (int i = 0; i < 4; i++) {
            InputEvent event = {.kind = kinds[roll(&seed, VG_COUNT(kinds))]};
            event.key = (Key)roll(&seed, KEY_COUNT);
            event.at.x = (float)roll(&seed, OVERLAY_LEAST_WIDTH);
            event.at.y = (float)roll(&seed, OVERLAY_LEAST_HEIGHT);
            event.wheel = (float)roll(&seed, 7) - 3;
            const Situation situation = studio_situation(studio);
            overlay_handle(studio->overlay, &situation, &event);
        }
        studio->paused = roll(&seed, 2);
        if (roll(&seed, 200) == 0) {
            studio_restart(studio);
        }
        studio_draw(studio);
        studio_check_tidy(studio);
    }
    studio_close(studio);
}

TEST(chinese_names_show_and_long_ones_end_in_an_ellipsis) {
    Studio *studio = studio_open_sprawl((Sprawl){1, 0, 2, 0, "追击"}, 2);
    assert_that(is_lit(studio, "追击Leaf0"));
    assert_that(studio_find(studio, studio_layout(studio).world, "追击Leaf0"));
    studio_close(studio);
    studio =
        studio_open_sprawl((Sprawl){1, 0, 2, 0, "绕到目标背后然后趁其不备发起一次猛烈的攻击"}, 2);
    const DrawText *cut = trees_find(studio, "绕到目标");
    assert_that(cut && strstr(cut->text, "…"));
    studio_close(studio);
}

TEST(the_panels_cover_all_but_the_viewport) {
    Studio *studio = studio_open_brute(2);
    const Rect world = studio->camera.viewport;
    screen_render(studio->screen);
    Image image = screen_capture(studio->screen);
    size_t bare_in_world = 0;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            const Color color = image.pixels[y * image.width + x];
            const bool bare = color.r + color.g + color.b == 0;
            assert_that(!bare || rect_contains(world, (VgVec){(float)x, (float)y}));
            bare_in_world += bare;
        }
    }
    assert_that((float)bare_in_world > 0.95F * world.width * world.height);
    image_free(&image);
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_active_path_is_lit_with_its_clocks_tags_and_marks),
        cmocka_unit_test(a_click_on_a_state_says_why_it_is_not_active),
        cmocka_unit_test(a_long_tree_keeps_its_active_path_and_unfolds_on_request),
        cmocka_unit_test(values_share_a_narrow_column_under_tabs),
        cmocka_unit_test(lanes_show_each_layer_in_order_of_time),
        cmocka_unit_test(nothing_overlaps_or_is_clipped_at_any_size),
        cmocka_unit_test(random_keys_clicks_and_events_leave_it_tidy),
        cmocka_unit_test(chinese_names_show_and_long_ones_end_in_an_ellipsis),
        cmocka_unit_test(the_panels_cover_all_but_the_viewport),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
