// Saving an instance, and moving it to an edit of its chart.
#include "tests/ai/stage.h"

// Closes the stage, and gives one of the edited chart that has all the calls of the move.
static Stage *stage_reload(Stage *old, const char *root, bool whole) {
    Stage *new = stage_open_layer(root);
    hfsm_instance_stop(new->crowd, 0, &new->context);
    new->calls[0] = '\0';
    new->records.count = 0;
    const HfsmSeat from = {old->crowd, 0, &new->context};
    assert_int_equal(hfsm_instance_move(from, (HfsmSeat){new->crowd, 0, &new->context}), whole);
    assert_in(old, "-");
    hfsm_crowd_free(old->crowd);
    old->crowd = NULL;
    stage_close(old);
    return new;
}

// clang-format off
TEST(a_reload_keeps_the_state_and_its_clock_and_a_new_length_counts_at_once) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "A": { "onExit": "out", "transitions": [{ "after": 1, "target": "B" }] }, "B": {} } }));
    stage_wait(stage, 20);
    stage = stage_reload(stage, JSON({ "children": { "New": {}, "B": {},
        "A": { "onEnter": "in_", "transitions": [{ "after": 0.5, "target": "B" }] } } }), true);
    assert_string_equal(stage->calls, "");
    assert_after(stage, 10, "B");
    stage_close(stage);
}

TEST(a_timer_keeps_its_length_unless_its_text_changes) {
    static const char root[] = JSON({ "duration": "range + 1", "children": {
        "A": { "transitions": [{ "after": "range + 1", "target": "B" }] }, "B": {} } });
    Stage *stage = stage_open_layer(root);
    stage->range = 5;
    stage_wait(stage, 10);
    stage = stage_reload(stage, JSON({ "duration": "range + 2", "children": {
        "A": { "transitions": [{ "after": "range + 1", "target": "B" }] }, "B": {} } }), true);
    assert_int_equal(hfsm_instance_clock(stage->crowd, 0, 0).duration, 120);
    assert_after(stage, 50, "B");
    stage_close(stage);
}

TEST(timers_that_are_written_alike_each_keep_their_own_length) {
    static const char root[] = JSON({ "children": { "A": { "transitions": [
        { "after": "rand(0, 9)", "actions": "say(1)" },
        { "after": "rand(0, 9)", "actions": "say(2)" }] } } });
    Stage *plain = stage_open_layer(root);
    Stage *moved = stage_reload(stage_open_layer(root), root, true);
    int said = 0;
    for (int tick = 0; tick < 9 * HFSM_TICKS_PER_SECOND; tick++) {
        stage_tick(plain, "");
        assert_tick(moved, "", "A", plain->calls);
        said += *plain->calls != '\0';
    }
    assert_int_equal(said, 2);
    stage_close(plain);
    stage_close(moved);
}

TEST(a_variable_follows_the_file_unless_the_run_has_changed_it) {
    Stage *stage = stage_open_layer(JSON({
        "vars": { "gone": 0, "tuned": 1, "count": 1 }, "onEnter": ["count = 7", "gone = 3"] }));
    stage = stage_reload(stage, JSON({ "vars": { "count": 2, "fresh": 3, "tuned": 4 } }), true);
    assert_near(stage_value(stage, "count * 100 + fresh * 10 + tuned"), 734, 0);
    stage_close(stage);
}

TEST(where_a_state_is_gone_its_nearest_ancestor_starts_again) {
    Stage *stage = stage_open_layer(JSON({ "onExit": "wrong", "children": {
        "Fight": { "onExit": "old_out", "children": {
            "Swing": { "during": "glow(1)", "onExit": "swing_out" } } } } }));
    stage_wait(stage, 5);
    stage = stage_reload(stage, JSON({ "onEnter": "wrong", "children": {
        "Fight": { "onEnter": "new_in", "children": { "Stab": { "during": "glow(2)" } } } } }),
        false);
    assert_in(stage, "Stab");
    assert_string_equal(stage->calls, "swing_out -glow(1) old_out new_in +glow(2) =glow(2)");
    stage_expect_logged(stage, "[Reload] Fight starts again");
    assert_int_equal(hfsm_instance_clock(stage->crowd, 0, 0).ticks, 5);
    stage_close(stage);
}

TEST(edited_effects_are_ended_and_begun_and_a_leaf_enters_its_new_children) {
    Stage *stage = stage_open_layer(JSON({ "during": ["glow(1)", "glow(2)", "glow(1)"] }));
    stage = stage_reload(stage, JSON({ "during": ["glow(1)", "glow(3)"],
                                       "children": { "A": { "onEnter": "hello" } } }), true);
    assert_in(stage, "A");
    assert_string_equal(stage->calls, "-glow(1) -glow(2) +glow(3) hello =glow(1) =glow(3)");
    stage_close(stage);
}

static const char BUSY[] = JSON({ "children": {
    "Fight": { "transitions": [{ "event": "hit", "target": "Hurt" }], "children": {
        "Back": { "type": "history" },
        "Aim": { "transitions": [{ "event": "go", "target": "Swing" }] },
        "Swing": { "transitions": [{ "event": "press", "actions": "say(event.damage)" }] } } },
    "Hurt": { "onEnter": "send('mend')", "defer": { "press": 1 },
              "transitions": [{ "event": "mend", "target": "Back" }] } } });

// In Hurt, with a memory and a sent event.
static Stage *busy_open(void) {
    Stage *stage = stage_open_layer(BUSY);
    stage_tick(stage, "go");
    assert_tick(stage, "hit", "Hurt", "");
    return stage;
}

TEST(history_and_waiting_events_are_carried_by_name) {
    Stage *stage = stage_reload(busy_open(), JSON({ "children": {
        "Hurt": { "transitions": [{ "event": "other", "actions": "send('other')" },
                                  { "event": "mend", "target": "Back" }] },
        "Fight": { "children": { "Aim": {}, "New": {}, "Swing": {},
                                 "Back": { "type": "history" } } } } }), true);
    assert_tick(stage, "", "Swing", "");
    stage_close(stage);
}
// clang-format on

TEST(a_save_restores_into_another_crowd_and_instance_with_no_calls) {
    Stage *stage = busy_open();
    assert_tick(stage, "press:4", "Swing", "");
    unsigned char bytes[256];
    const size_t size = hfsm_instance_save(stage->crowd, 0, bytes, sizeof bytes);
    Stage *other = stage_open_layer(BUSY);
    other->instance = 2;
    assert_true(hfsm_instance_restore(other->crowd, 2, bytes, size, &other->context));
    assert_string_equal(other->calls, "");
    stage_expect_logged(other, "[Restore] Swing");
    assert_tick(other, "", "Swing", "say(4)");
    stage_close(other);
    stage_close(stage);
}

TEST(damaged_bytes_are_refused_and_change_nothing) {
    Stage *stage = busy_open();
    unsigned char bytes[256] = {0};
    const size_t size = hfsm_instance_save(stage->crowd, 0, bytes, 1);
    assert_int_equal(bytes[0], 0);
    assert_int_equal(hfsm_instance_save(stage->crowd, 0, bytes, size), size);
    Stage *other = stage_open_layer(BUSY);
    for (size_t bit = 0; bit < size * 8; bit++) {
        bytes[bit / 8] ^= (unsigned char)(1U << bit % 8);
        assert_false(hfsm_instance_restore(other->crowd, 0, bytes, size, &other->context));
        bytes[bit / 8] ^= (unsigned char)(1U << bit % 8);
    }
    for (size_t length = 0; length <= sizeof bytes; length++) {
        assert_int_equal(hfsm_instance_restore(other->crowd, 1, bytes, length, &other->context),
                         length == size);
    }
    assert_in(other, "Aim");
    stage_close(other);
    stage_close(stage);
}

TEST(a_save_is_refused_by_a_chart_of_another_shape_and_by_a_full_queue) {
    Stage *stage = stage_open_layer(JSON({ "onEnter": "send('a')", "children": { "A": {} } }));
    unsigned char bytes[256];
    const size_t size = hfsm_instance_save(stage->crowd, 0, bytes, sizeof bytes);
    Stage *other = stage_open_layer(JSON({ "onEnter": "send('a')", "children": { "B": {} } }));
    assert_false(hfsm_instance_restore(other->crowd, 0, bytes, size, &other->context));

    HfsmCrowd *tight = hfsm_crowd_create(&(HfsmCrowdDef){stage->chart, 2, .queue_capacity = 1});
    assert_true(hfsm_instance_restore(tight, 0, bytes, size, &stage->context));
    assert_true(hfsm_instance_restore(tight, 0, bytes, size, &stage->context));
    assert_false(hfsm_instance_restore(tight, 1, bytes, size, &stage->context));
    hfsm_crowd_free(tight);
    stage_close(other);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_keeps_the_state_and_its_clock_and_a_new_length_counts_at_once),
        cmocka_unit_test(a_timer_keeps_its_length_unless_its_text_changes),
        cmocka_unit_test(timers_that_are_written_alike_each_keep_their_own_length),
        cmocka_unit_test(a_variable_follows_the_file_unless_the_run_has_changed_it),
        cmocka_unit_test(where_a_state_is_gone_its_nearest_ancestor_starts_again),
        cmocka_unit_test(edited_effects_are_ended_and_begun_and_a_leaf_enters_its_new_children),
        cmocka_unit_test(history_and_waiting_events_are_carried_by_name),
        cmocka_unit_test(a_save_restores_into_another_crowd_and_instance_with_no_calls),
        cmocka_unit_test(damaged_bytes_are_refused_and_change_nothing),
        cmocka_unit_test(a_save_is_refused_by_a_chart_of_another_shape_and_by_a_full_queue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
