// Filters, the timeline, the tools and the gizmos, as keys and clicks work them.
#include "tests/overlay/studio.h"

#include <string.h>

static bool log_has(const Studio *studio, const char *part) {
    Rect rows = studio_layout(studio).log;
    rows.y += LOG_TITLE_HEIGHT;
    rows.height -= LOG_TITLE_HEIGHT;
    return studio_find(studio, rows, part) != NULL;
}

static OverlayRequest drawer_click(Studio *studio, const char *part) {
    return studio_click_text(studio, studio_layout(studio).drawer, part).request;
}

static VgVec lane_point(const Studio *studio, float along) {
    const Layout layout = studio_layout(studio);
    return (VgVec){layout_strip(&layout).x + along, layout.lanes.y + LANE_RULER_HEIGHT + 5};
}

// Spotted on tick 1, and hit on tick 102.
static Studio *studio_hurt(void) {
    Studio *studio = studio_open_brute(3);
    studio_send(studio, "spotted");
    studio_wait(studio, 100);
    studio_send(studio, "feint hit");
    return studio;
}

TEST(the_log_filters_by_layer_and_by_actor_and_folds) {
    Studio *studio = studio_hurt();
    const Rect log = studio_layout(studio).log;
    studio_click_text(studio, log, "fold");
    assert_that(log_has(studio, "Chase → Hurt") && log_has(studio, "+3") &&
                !log_has(studio, "feint"));
    studio_click_text(studio, log, "Chase → Hurt");
    assert_that(log_has(studio, "feint"));
    studio_press(studio, KEY_END);

    studio_click_text(studio, log, "all layers");
    studio_click_text(studio, log, "combat");
    assert_that(log_has(studio, "Walk → Limp") && !log_has(studio, "Hurt"));
    studio_click_text(studio, log, "#2");
    assert_that(log_has(studio, "#1") && log_has(studio, "#3"));
    studio_click_text(studio, log, "#3");
    assert_int_equal(overlay_shown(studio->overlay), 3);
    assert_contains(studio_read(studio, studio_layout(studio).card), "at tick 0");
    studio_close(studio);
}

TEST(the_log_is_searched_as_one_types_and_keys_do_nothing_else_then) {
    Studio *studio = studio_hurt();
    assert_that(!overlay_typing(studio->overlay) && !studio_type(studio, "x").consumed);
    studio_press(studio, KEY_SLASH);
    assert_that(rect_overlaps(*overlay_typing(studio->overlay), studio_layout(studio).log));
    const OverlayReply letter = studio_press(studio, KEY_P);
    assert_that(letter.consumed && letter.request.verb == ASK_NOTHING);
    studio_type(studio, "RUFF");
    assert_that(log_has(studio, "Plain → Ruffled") && !log_has(studio, "Hurt"));
    studio_press(studio, KEY_ESCAPE);
    assert_that(!overlay_typing(studio->overlay) && log_has(studio, "Chase → Hurt"));
    studio_close(studio);
}

TEST(chinese_is_composed_typed_and_rubbed_out_by_characters) {
    Studio *studio = studio_open_sprawl((Sprawl){1, 0, 3, 0, "追击"}, 2);
    studio_send(studio, "next");
    studio_click_text(studio, studio_layout(studio).log, "search");
    studio_type(studio, "追");
    studio_handle(studio, (InputEvent){INPUT_COMPOSING, .text = "bu"});
    studio_press(studio, KEY_BACKSPACE); // the input method's own
    assert_contains(studio_read(studio, studio_layout(studio).log), "追 | bu");
    studio_type(studio, "捕");
    assert_that(log_has(studio, "Nothing passes"));
    studio_press(studio, KEY_BACKSPACE);
    assert_that(log_has(studio, "追击Leaf0 →"));
    // A composition that a click leaves behind must not hold on to the keys.
    studio_handle(studio,
                  (InputEvent){INPUT_COMPOSING, .text = "ji de shi hou wei shen me bu gong ji"});
    assert_that(studio_find(studio, studio_layout(studio).log, "gong ji"));
    studio_click(studio, (VgVec){0});
    studio_press(studio, KEY_SLASH);
    studio_press(studio, KEY_BACKSPACE);
    assert_that(studio_find(studio, studio_layout(studio).log, "search"));
    for (int i = 0; i < DEBUG_TEXT_SIZE; i++) {
        studio_type(studio, "击");
    }
    studio_check_tidy(studio);
    studio_close(studio);
}

TEST(the_timeline_scrubs_and_zooms_about_the_pointer) {
    Studio *studio = studio_hurt();
    const OverlayRequest pressed = studio_click(studio, lane_point(studio, 150)).request;
    assert_that(pressed.verb == ASK_SEEK && pressed.tick == 50);
    const InputEvent move = {INPUT_MOTION, .at = lane_point(studio, 900)};
    assert_int_equal(studio_handle(studio, move).request.tick, 102);
    studio_handle(studio, (InputEvent){.kind = INPUT_BUTTON_UP});
    assert_that(studio_handle(studio, move).request.verb == ASK_NOTHING);

    studio_wait(studio, 200);
    studio_handle(studio, (InputEvent){INPUT_WHEEL, .at = lane_point(studio, 150), .wheel = 4});
    assert_int_equal(studio_click(studio, lane_point(studio, 150)).request.tick, 50);
    assert_int_equal(studio_click(studio, lane_point(studio, 236)).request.tick, 60);
    studio_close(studio);
}

TEST(keys_ask_to_move_time) {
    Studio *studio = studio_hurt();
    studio->paused = true;
    assert_int_equal(studio_press(studio, KEY_COMMA).request.tick, 101);
    assert_int_equal(studio_press(studio, KEY_LEFT).request.tick, 42);
    assert_int_equal(studio_press(studio, KEY_RIGHT).request.tick, 102);
    const InputEvent earlier = {INPUT_KEY_DOWN, .key = KEY_COMMA, .shift = true};
    assert_int_equal(studio_handle(studio, earlier).request.tick, 1);
    assert_near(studio_press(studio, KEY_LEFT_BRACKET).request.speed, 0.5, 0);
    assert_that(studio_click_text(studio, studio_layout(studio).bar, "record").request.verb ==
                ASK_RECORD);
    assert_that(studio_click_text(studio, studio_layout(studio).bar, "save").request.verb ==
                ASK_SAVE_MINUTE);
    assert_that(studio_click_text(studio, studio_layout(studio).lanes, "mark").request.verb ==
                ASK_BOOKMARK);
    studio_close(studio);
}

TEST(why_not_looks_over_the_span_that_is_dragged_out) {
    Studio *studio = studio_hurt();
    studio_wait(studio, 5);
    studio_click_text(studio, studio_layout(studio).trees, "Defend");
    studio_press(studio, KEY_X);
    const Rect card = studio_layout(studio).card;
    assert_contains(studio_read(studio, card), "Fight → Defend (feint) | not active");
    studio_handle(studio, (InputEvent){INPUT_BUTTON_DOWN, .button = BUTTON_RIGHT,
                                       .at = lane_point(studio, 312)});
    studio_handle(studio, (InputEvent){INPUT_MOTION, .at = lane_point(studio, 270)});
    assert_contains(studio_read(studio, card), "Fight → Defend (feint) | outranked");
    studio_click_text(studio, card, "Fight → Defend");
    assert_contains(studio_read(studio, card), "priority 50 against 100");
    studio_close(studio);
}

TEST(breakpoints_are_set_from_the_card_the_list_and_the_field) {
    Studio *studio = studio_hurt();
    studio_click_text(studio, studio_layout(studio).trees, "Swipe");
    OverlayRequest request = studio_click_text(studio, studio_layout(studio).card, "break").request;
    assert_that(request.verb == ASK_BREAK && request.breakpoint.kind == BREAK_ON_STATE);
    assert_string_equal(request.breakpoint.text, "combat.Combat.Fight.Swipe");
    assert_int_equal(request.breakpoint.actor, STUDIO_ENEMY);
    studio->breaks = (BreakList){{request.breakpoint}, .count = 1};
    assert_that(studio_press(studio, KEY_B).request.verb == ASK_UNBREAK);

    studio_press(studio, KEY_T);
    drawer_click(studio, "of #2");
    drawer_click(studio, "event");
    request = drawer_click(studio, "noise");
    assert_that(request.breakpoint.kind == BREAK_ON_EVENT && request.breakpoint.actor == 0);
    drawer_click(studio, "expression");
    studio_type(studio, "dist ＜ 2 ");
    request = studio_press(studio, KEY_ENTER).request;
    assert_that(request.verb == ASK_BREAK && request.breakpoint.kind == BREAK_ON_EXPRESSION);
    assert_string_equal(request.breakpoint.text, "dist < 2");
    studio_close(studio);
}

TEST(events_are_sent_and_variables_set) {
    Studio *studio = studio_hurt();
    studio_click_text(studio, studio_layout(studio).bar, "tools");
    drawer_click(studio, "send");
    Edit edit = drawer_click(studio, "poke").edit;
    assert_that(edit.kind == EDIT_SEND && edit.actor == STUDIO_ENEMY && !strcmp(edit.name, "poke"));

    drawer_click(studio, "set");
    edit = drawer_click(studio, "armed").edit;
    assert_that(edit.kind == EDIT_SET && edit.value == 0 && !strcmp(edit.name, "armed"));
    assert_near(drawer_click(studio, "+").edit.value, 10, 0);
    drawer_click(studio, "reach");
    studio_type(studio, "2,5");
    assert_that(studio_press(studio, KEY_ENTER).request.verb == ASK_NOTHING);
    assert_that(studio_find(studio, studio_layout(studio).drawer, "Write a name"));
    studio_press(studio, KEY_BACKSPACE);
    studio_press(studio, KEY_BACKSPACE);
    studio_type(studio, ".5");
    edit = studio_press(studio, KEY_ENTER).request.edit;
    assert_that(edit.kind == EDIT_SET && edit.value == 2.5 && !strcmp(edit.name, "reach"));
    studio_close(studio);
}

TEST(an_enemy_is_spawned_where_the_world_is_clicked) {
    Studio *studio = studio_hurt();
    studio_press(studio, KEY_T);
    drawer_click(studio, "spawn");
    drawer_click(studio, "pick below");
    studio_type(studio, "ogre");
    studio_press(studio, KEY_ENTER);
    const VgVec place = {500, 400};
    const OverlayReply reply = studio_click(studio, camera_to_screen(&studio->camera, place));
    assert_that(reply.consumed && reply.request.edit.kind == EDIT_SPAWN);
    assert_string_equal(reply.request.edit.name, "ogre");
    assert_near(vg_vec_distance(reply.request.edit.at, place), 0, 0);
    studio_close(studio);
}

TEST(an_actor_with_no_detail_can_be_picked_and_shows_once_it_is_watched) {
    Studio *studio = studio_hurt();
    studio->actors[2].detail = NULL;
    const VgVec chest = vg_vec_sub(studio->actors[2].position, (VgVec){0, 20});
    studio_click(studio, camera_to_screen(&studio->camera, chest));
    assert_int_equal(overlay_shown(studio->overlay), 3);
    assert_that(studio_find(studio, studio_layout(studio).summary, "#3 was not watched"));
    studio_wait(studio, 1);
    assert_that(studio_find(studio, studio_layout(studio).trees, "Patrol"));
    studio_close(studio);
}

TEST(a_branch_folds_and_opens_by_its_triangle) {
    Studio *studio = studio_hurt();
    const Rect trees = studio_layout(studio).trees;
    for (int shut = 1; shut >= 0; shut--) {
        const VgVec name = studio_find(studio, trees, "Fight")->at;
        studio_click(studio, (VgVec){name.x - 8, name.y});
        assert_int_equal(studio_find(studio, trees, "Swipe") == NULL, shut);
    }
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_log_filters_by_layer_and_by_actor_and_folds),
        cmocka_unit_test(the_log_is_searched_as_one_types_and_keys_do_nothing_else_then),
        cmocka_unit_test(chinese_is_composed_typed_and_rubbed_out_by_characters),
        cmocka_unit_test(the_timeline_scrubs_and_zooms_about_the_pointer),
        cmocka_unit_test(keys_ask_to_move_time),
        cmocka_unit_test(why_not_looks_over_the_span_that_is_dragged_out),
        cmocka_unit_test(breakpoints_are_set_from_the_card_the_list_and_the_field),
        cmocka_unit_test(events_are_sent_and_variables_set),
        cmocka_unit_test(an_enemy_is_spawned_where_the_world_is_clicked),
        cmocka_unit_test(an_actor_with_no_detail_can_be_picked_and_shows_once_it_is_watched),
        cmocka_unit_test(a_branch_folds_and_opens_by_its_triangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
