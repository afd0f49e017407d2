// Timers, progress and history.
#include "tests/ai/stage.h"

TEST(seconds_round_to_the_nearest_tick_and_at_least_one) {
    static const struct {
        double seconds;
        int ticks;
    } timers[] = {{0.5, 30}, {0.024, 1}, {0.025, 2}, {0, 1}, {-4, 1}, {1e300, 0}};
    for (size_t i = 0; i < VG_COUNT(timers); i++) {
        Stage *stage = stage_open_layer(JSON({ "children": {
            "Idle": { "transitions": [{ "event": "go", "target": "Timed" }] },
            "Timed": { "transitions": [{ "after": "range", "target": "Idle" }] } } }));
        stage->range = timers[i].seconds;
        stage_tick(stage, "go");
        stage->range = 3;
        assert_int_equal(stage_wait_for_change(stage), timers[i].ticks);
        stage_close(stage);
    }
}

TEST(a_timer_is_worked_out_after_on_enter) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Wait": { "vars": { "span": 1 }, "onEnter": "span = 0.25",
                  "transitions": [{ "after": "span", "target": "Over" }] },
        "Over": {} } }));
    assert_after(stage, 15, "Over");
    stage_close(stage);
}

TEST(a_timer_stays_due_unless_it_has_no_target) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Wait": { "transitions": [
            { "after": 0.05, "actions": "chime" },
            { "after": 0.05, "guard": "range > 0", "actions": "missed" },
            { "after": 0.05, "guard": "range > 0", "target": "Over", "actions": "say(time)" } ] },
        "Over": {} } }));
    stage_wait(stage, 2);
    assert_tick(stage, "", "Wait", "chime");
    stage_wait(stage, 26);
    stage->range = 1;
    assert_tick(stage, "", "Over", "say(0.5)");
    stage_close(stage);
}

TEST(a_parents_timer_is_taken_once_for_each_entry) {
    Stage *stage = stage_open_layer(JSON({
        "transitions": [{ "after": 0.1, "target": "Bell" }, { "event": "wind", "target": "main" }],
        "children": {
            "Quiet": {},
            "Bell": { "transitions": [{ "event": "hush", "target": "Quiet" }] } } }));
    assert_after(stage, 6, "Bell");
    assert_tick(stage, "hush", "Quiet", "");
    assert_int_equal(stage_wait_for_change(stage), 0);
    stage_tick(stage, "wind");
    assert_after(stage, 6, "Bell");
    stage_close(stage);
}

TEST(a_clock_does_not_wrap_in_a_long_state) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Wait": { "transitions": [{ "after": 1100, "target": "Over" }] }, "Over": {} } }));
    stage_wait(stage, 1100 * 60 - 10);
    assert_after(stage, 10, "Over");
    stage_close(stage);
}

TEST(progress_follows_the_first_timer_with_a_target_up_to_one) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Wind": { "during": "glow(progress)", "transitions": [
            { "after": 5, "actions": "ignored" },
            { "after": 0.2, "guard": "false", "target": "Over" },
            { "after": 9, "target": "Over" } ] },
        "Over": {} } }));
    stage_wait(stage, 2);
    assert_tick(stage, "", "Wind", "=glow(0.25)");
    assert_near(stage->progress, 0.25, 0);
    const HfsmClock clock = hfsm_instance_clock(stage->crowd, 0, stage_state(stage, "Wind"));
    assert_that(clock.ticks == 3 && clock.duration == 12);
    stage_wait(stage, 20);
    assert_tick(stage, "", "Wind", "=glow(1)");
    stage_close(stage);
}

TEST(progress_is_zero_on_a_fresh_entry_even_before_the_timer_is_known) {
    Stage *stage =
        stage_open_layer(JSON({ "onEnter": "say(progress)",
        "transitions": [{ "after": "range + 0.05", "target": "main" }] }));
    assert_string_equal(stage->calls, "say(0)");
    stage_wait(stage, 2);
    assert_tick(stage, "", "main", "say(0)");
    stage_close(stage);
}

static const char DUEL[] = JSON({ "children": {
    "Away": { "transitions": [{ "event": "deep", "target": "Deep" },
                              { "event": "shallow", "target": "Shallow" }] },
    "Duel": {
        "transitions": [{ "event": "leave", "target": "Away" }, { "event": "aim", "target": "Aim" },
                        { "event": "fire", "target": "Fire" }],
        "children": {
            "Deep": { "type": "history", "deep": true, "expires": 1, "default": "Taunt" },
            "Shallow": { "type": "history" },
            "Circle": {},
            "Taunt": {},
            "Bow": { "requires": "range == 0", "children": {
                "Draw": {},
                "Aim": { "resume": "continue", "resumeLeft": 0.25, "onEnter": "say(time)",
                         "transitions": [{ "after": 1, "target": "Fire" }] },
                "Fire": { "resume": "never" } } } } } } });

// The duel, left after `ticks` in the state that `event` leads to.
static Stage *duel_interrupt(const char *event, int ticks) {
    Stage *stage = stage_open_layer(DUEL);
    stage_tick(stage, "shallow");
    stage_tick(stage, event);
    stage_wait(stage, ticks - 1);
    assert_tick(stage, "leave", "Away", "");
    return stage;
}

TEST(empty_history_leads_to_its_default_or_else_the_initial_state) {
    Stage *stage = stage_open_layer(DUEL);
    assert_tick(stage, "deep", "Taunt", "");
    hfsm_instance_start(stage->crowd, 0, STAGE_ACTOR, &stage->context);
    assert_tick(stage, "shallow", "Circle", "");
    stage_close(stage);
}

TEST(shallow_history_enters_the_child_through_its_initial_state) {
    Stage *stage = duel_interrupt("fire", 1);
    assert_tick(stage, "shallow", "Draw", "");
    stage_close(stage);
}

TEST(deep_history_continues_a_clock_and_another_way_in_restarts_it) {
    Stage *stage = duel_interrupt("aim", 30);
    assert_tick(stage, "deep", "Aim", "say(0.5)");
    assert_after(stage, 30, "Fire");
    assert_tick(stage, "aim", "Aim", "say(0)");
    assert_after(stage, 60, "Fire");
    stage_close(stage);
}

TEST(resume_left_puts_the_clock_back_after_on_enter) {
    Stage *stage = duel_interrupt("aim", 57);
    assert_tick(stage, "deep", "Aim", "say(0.95)");
    assert_after(stage, 15, "Fire");
    stage_close(stage);
}

TEST(a_memory_expires_on_the_very_tick) {
    for (int age = 59; age <= 60; age++) {
        Stage *stage = duel_interrupt("aim", 1);
        stage_wait(stage, age - 1);
        const HfsmMemory memory = hfsm_instance_memory(stage->crowd, 0, stage_state(stage, "Deep"));
        assert_int_equal(memory.state, stage_state(stage, "Aim"));
        assert_int_equal(memory.age, age - 1);
        stage_tick(stage, "deep");
        assert_in(stage, age < 60 ? "Aim" : "Taunt");
        stage_close(stage);
    }
}

TEST(never_and_requires_send_history_to_its_default) {
    Stage *stage = duel_interrupt("fire", 1);
    assert_tick(stage, "deep", "Taunt", "");
    stage_close(stage);
    stage = duel_interrupt("aim", 1);
    stage->range = 1;
    assert_tick(stage, "deep", "Taunt", "");
    stage_close(stage);
}

TEST(history_is_written_before_on_exit_and_read_after_the_transitions_actions) {
    Stage *stage = stage_open_layer(JSON({
        "transitions": [{ "event": "bounce", "target": "Back" },
                        { "event": "wipe", "target": "Back", "actions": "forget()" }],
        "children": { "Pair": { "onExit": "exit", "onEnter": "enter", "children": {
            "Back": { "type": "history" },
            "One": { "transitions": [{ "event": "next", "target": "Two" }] },
            "Two": {} } } } }));
    stage_tick(stage, "next");
    assert_tick(stage, "bounce", "Two", "exit enter");
    assert_tick(stage, "wipe", "One", "exit enter");
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seconds_round_to_the_nearest_tick_and_at_least_one),
        cmocka_unit_test(a_timer_is_worked_out_after_on_enter),
        cmocka_unit_test(a_timer_stays_due_unless_it_has_no_target),
        cmocka_unit_test(a_parents_timer_is_taken_once_for_each_entry),
        cmocka_unit_test(a_clock_does_not_wrap_in_a_long_state),
        cmocka_unit_test(progress_follows_the_first_timer_with_a_target_up_to_one),
        cmocka_unit_test(progress_is_zero_on_a_fresh_entry_even_before_the_timer_is_known),
        cmocka_unit_test(empty_history_leads_to_its_default_or_else_the_initial_state),
        cmocka_unit_test(shallow_history_enters_the_child_through_its_initial_state),
        cmocka_unit_test(deep_history_continues_a_clock_and_another_way_in_restarts_it),
        cmocka_unit_test(resume_left_puts_the_clock_back_after_on_enter),
        cmocka_unit_test(a_memory_expires_on_the_very_tick),
        cmocka_unit_test(never_and_requires_send_history_to_its_default),
        cmocka_unit_test(history_is_written_before_on_exit_and_read_after_the_transitions_actions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
