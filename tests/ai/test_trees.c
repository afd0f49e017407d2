// Sequences, selectors and utilities, and how states end.
#include "tests/ai/stage.h"

// clang-format off
TEST(a_sequence_steps_on_each_success_and_is_done_after_the_last) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Plan": { "type": "sequence", "transitions": [{ "guard": "done", "target": "Over" }],
            "children": {
                "Walk": { "succeeds": "range > 0" },
                "Shout": { "type": "final", "onEnter": "shout" },
                "Wait": { "duration": 0.5, "during": "glow(progress)" } } },
        "Over": {} } }));
    assert_tick(stage, "", "Walk", "");
    stage->range = 1;
    assert_tick(stage, "", "Wait", "shout +glow(0) =glow(0)");
    stage_expect_logged(stage, "[Tree] Shout succeeded (next in Plan)");
    stage_wait(stage, 14);
    assert_tick(stage, "", "Wait", "=glow(0.5)");
    assert_after(stage, 15, "Over");
    stage_close(stage);
}

TEST(a_sequence_has_failed_while_its_next_child_is_closed) {
    Stage *stage = stage_open_layer(JSON({ "type": "sequence", "children": {
        "First": { "type": "final" },
        "Near": { "type": "final", "requires": "range > 0" },
        "Last": { "fails": "range > 1", "succeeds": "range > 1" } } }));
    assert_in(stage, "First");
    assert_true(stage_value(stage, "done && failed"));
    stage->range = 1;
    assert_tick(stage, "", "Last", "");
    assert_false(stage_value(stage, "done"));
    stage->range = 2;
    assert_true(stage_value(stage, "failed"));
    stage_close(stage);
}

TEST(a_selector_falls_back_to_the_next_open_child) {
    Stage *stage = stage_open_layer(JSON({ "type": "selector", "children": {
        "Try": { "fails": "range > 0" },
        "Shut": { "requires": "false" },
        "Spare": { "requires": "range > 0", "fails": "range > 1" } } }));
    stage->range = 1;
    assert_tick(stage, "", "Spare", "");
    stage_expect_logged(stage, "[Tree] Try failed");
    stage->range = 2;
    assert_tick(stage, "", "Spare", "");
    assert_true(stage_value(stage, "failed"));
    stage_close(stage);
}

TEST(a_tree_can_be_entered_only_if_a_child_can) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Idle": { "transitions": [{ "event": "go", "target": "Pick" }] },
        "Pick": { "type": "selector", "children": {
            "Plan": { "type": "sequence", "children": { "A": { "requires": "range == 1" } } },
            "Weigh": { "type": "utility", "children": { "B": { "score": "range - 1" } } } } } } }));
    assert_tick(stage, "go", "Idle", "");
    assert_verdict(stage, 0, HFSM_GUARD_FALSE);
    stage->range = 2;
    assert_tick(stage, "go", "B", "");
    stage_close(stage);
}

TEST(a_tree_with_no_open_child_stands_alone_but_has_not_failed_in_passing) {
    Stage *stage = stage_open_layer(JSON({
        "type": "selector", "onEnter": "say(failed)", "onExit": "say(failed)",
        "transitions": [{ "event": "again", "target": "main" }],
        "children": { "Near": { "requires": "range > 0" } } }));
    assert_in(stage, "main");
    assert_true(stage_value(stage, "failed"));
    stage->range = 1;
    assert_tick(stage, "again", "Near", "say(0) say(0)");
    assert_tick(stage, "again", "Near", "say(0) say(0)");
    stage_close(stage);
}

TEST(a_reactive_selector_passes_over_a_failed_child_until_that_has_been_closed) {
    Stage *stage = stage_open(JSON({ "vars": { "scared": 0, "hurt": 1, "stuck": 0 }, "layers": {
        "main": { "type": "selector", "reactive": true, "children": {
            "Flee": { "requires": "scared" },
            "Heal": { "requires": "hurt", "fails": "stuck" },
            "Idle": {} } } } }));
    stage_set(stage, "stuck", 1);
    assert_tick(stage, "", "Idle", "");
    stage_set(stage, "stuck", 0);
    assert_tick(stage, "", "Idle", "");

    // It is found closed even while an earlier child runs.
    stage_set(stage, "scared", 1);
    stage_set(stage, "hurt", 0);
    assert_tick(stage, "", "Flee", "");
    stage_set(stage, "scared", 0);
    stage_set(stage, "hurt", 1);
    assert_tick(stage, "", "Heal", "");
    stage_close(stage);
}

TEST(locks_hold_all_through_a_sequence_but_not_once_it_has_ended) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Strike": { "type": "sequence",
            "transitions": [{ "event": "hit", "target": "Hurt" },
                            { "guard": "done", "target": "Idle" }],
            "children": {
                "Windup": { "duration": 0.1, "lock": "interrupt" },
                "Swing": { "duration": 0.1, "lock": "interrupt" } } },
        "Idle": {}, "Hurt": {} } }));
    for (int tick = 1; tick < 12; tick++) {
        assert_tick(stage, "hit", tick < 6 ? "Windup" : "Swing", "");
    }
    assert_tick(stage, "", "Idle", "");
    stage_close(stage);
}

TEST(a_machine_ends_as_its_final_child_does) {
    Stage *stage = stage_open_layer(JSON({ "type": "selector", "children": {
        "Machine": { "children": {
            "Aim": { "duration": 0.1, "transitions": [{ "event": "lost", "target": "Missed" }] },
            "Missed": { "type": "final", "fails": true } } },
        "Spare": {} } }));
    stage_wait(stage, 30);
    assert_false(stage_value(stage, "done"));
    assert_tick(stage, "lost", "Spare", "");
    stage_close(stage);
}

TEST(a_duration_is_resumed_and_capped_like_any_timer) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Fight": { "transitions": [{ "event": "hit", "target": "Hurt" }], "children": {
            "Back": { "type": "history", "deep": true },
            "Strike": { "type": "sequence", "children": {
                "Aim": { "duration": 0.1 },
                "Charge": { "duration": "twice(0.5)", "resume": "continue", "resumeLeft": 0.4 },
                "Swing": {} } } } },
        "Hurt": { "transitions": [{ "after": 0.1, "target": "Back" }] } } }));
    stage_wait(stage, 60);
    assert_tick(stage, "hit", "Hurt", "");
    assert_after(stage, 6, "Charge");
    assert_after(stage, 24, "Swing");
    stage_close(stage);
}

static Stage *utility_open(const char *keys, const char *children) {
    char root[STAGE_TEXT_SIZE] = "";
    vg_text_append(root, sizeof root, JSON({ "type": "utility", %s,
        "transitions": [{ "guard": "done && time > 0", "target": "main" }], "children": %s }),
        keys, children);
    return stage_open_layer(root);
}

// The first letter of the pick in each of so many ticks.
static const char *picks_play(Stage *stage, size_t count) {
    char *picks = VG_NEW(&stage->arena, char, count + 1);
    for (size_t i = 0; i < count; i++, stage_tick(stage, "")) {
        picks[i] = stage_leaves(stage)[0];
    }
    return picks;
}

TEST(a_utility_picks_the_best_score_and_the_first_of_equals) {
    Stage *stage = utility_open(JSON("pick": "best"), JSON({
        "A": { "type": "final", "score": "range" },
        "B": { "type": "final" },
        "C": { "type": "final", "score": 9, "requires": "range < 0" } }));
    assert_in(stage, "B");
    stage->range = 1;
    assert_tick(stage, "", "A", "");
    stage_expect_logged(stage, "[Utility] A scores 1 and is picked");
    stage_expect_logged(stage, "[Utility] C is out: it may not be entered");
    stage_close(stage);
}

TEST(a_limit_on_repeats_is_strict) {
    Stage *stage = utility_open(JSON("repeats": 2), JSON({
        "A": { "type": "final", "score": 5, "onEnter": "bite" },
        "B": { "type": "final", "score": "1 - range" } }));
    assert_string_equal(picks_play(stage, 7), "AABAABA");
    stage->range = 1;
    assert_tick(stage, "", "A", "");
    stage->range = 0;
    assert_tick(stage, "", "B", "");
    stage_close(stage);
}

TEST(weighted_picks_follow_the_scores) {
    Stage *stage = utility_open(JSON("pick": "weighted"), JSON({
        "A": { "type": "final", "score": 1 }, "B": { "type": "final", "score": -5 },
        "C": { "type": "final", "score": 3 }, "D": { "type": "final", "score": 6 } }));
    int counts[4] = {0};
    for (const char *pick = picks_play(stage, 4000); *pick; pick++) {
        counts[*pick - 'A']++;
    }
    assert_near(counts[0], 400, 80);
    assert_int_equal(counts[1], 0);
    assert_near(counts[2], 1200, 120);
    assert_near(counts[3], 2400, 120);
    stage_close(stage);
}

TEST(a_limit_on_repeats_does_not_cut_short_the_pick_that_reached_it) {
    Stage *stage = stage_open_layer(JSON({ "type": "selector", "reactive": true, "children": {
        "Attack": { "type": "utility", "repeats": 1, "children": {
            "Bite": { "score": "range < 1" } } },
        "Chase": {} } }));
    assert_tick(stage, "", "Bite", "");
    stage->range = 1;
    assert_tick(stage, "", "Chase", "");
    stage->range = 0;
    assert_tick(stage, "", "Chase", "");
    stage_close(stage);
}

TEST(a_named_exit_is_a_target_that_is_found_after_real_children) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Attack": { "exits": { "won": "Cheer", "Rest": "Cheer" }, "children": {
            "Swing": { "transitions": [{ "event": "tired", "target": "Rest" }] },
            "Rest": { "transitions": [{ "event": "win", "target": "won" }] },
            "Cheer": {} } },
        "Cheer": { "onEnter": "outer" } } }));
    assert_tick(stage, "tired", "Rest", "");
    assert_tick(stage, "win", "Cheer", "outer");
    stage_expect_logged(stage, "(win; exit of Attack)");
    stage_close(stage);
}

TEST(declared_exits_do_not_bind_an_ancestor_or_a_restart) {
    Stage *stage = stage_open_layer(JSON({
        "transitions": [{ "event": "hit", "target": "Hurt" }],
        "children": {
            "Attack": { "exits": [], "onEnter": "start", "children": {
                "Swing": { "transitions": [{ "event": "again", "target": "Attack" }] } } },
            "Hurt": {} } }));
    assert_tick(stage, "again", "Swing", "start");
    assert_tick(stage, "hit", "Hurt", "");
    stage_close(stage);
}
// clang-format on

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sequence_steps_on_each_success_and_is_done_after_the_last),
        cmocka_unit_test(a_sequence_has_failed_while_its_next_child_is_closed),
        cmocka_unit_test(a_selector_falls_back_to_the_next_open_child),
        cmocka_unit_test(a_tree_can_be_entered_only_if_a_child_can),
        cmocka_unit_test(a_tree_with_no_open_child_stands_alone_but_has_not_failed_in_passing),
        cmocka_unit_test(a_reactive_selector_passes_over_a_failed_child_until_that_has_been_closed),
        cmocka_unit_test(locks_hold_all_through_a_sequence_but_not_once_it_has_ended),
        cmocka_unit_test(a_machine_ends_as_its_final_child_does),
        cmocka_unit_test(a_duration_is_resumed_and_capped_like_any_timer),
        cmocka_unit_test(a_utility_picks_the_best_score_and_the_first_of_equals),
        cmocka_unit_test(a_limit_on_repeats_is_strict),
        cmocka_unit_test(weighted_picks_follow_the_scores),
        cmocka_unit_test(a_limit_on_repeats_does_not_cut_short_the_pick_that_reached_it),
        cmocka_unit_test(a_named_exit_is_a_target_that_is_found_after_real_children),
        cmocka_unit_test(declared_exits_do_not_bind_an_ancestor_or_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
