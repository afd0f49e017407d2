// Each thing that can stop a way into a state.
#include "tests/why/hearing.h"

static Obstacle obstacle(Studio *studio, const char *state, uint32_t ticks) {
    return hearing_nearest_way(studio, state, ticks).obstacle;
}

TEST(a_source_that_is_not_active_and_an_event_that_never_came) {
    Studio *studio = studio_open_brute(2);
    studio_wait(studio, 5);
    assert_int_equal(obstacle(studio, "Hurt", 5), OBSTACLE_SOURCE_INACTIVE);
    assert_contains(hearing_why_not(studio, "Hurt", 0), "Combat → Hurt (hit) | not active\n");
    assert_int_equal(obstacle(studio, "Combat", 5), OBSTACLE_NO_EVENT);
    studio_send(studio, "hit");
    assert_int_equal(obstacle(studio, "Hurt", 0), OBSTACLE_SOURCE_INACTIVE);
    studio_send(studio, "spotted");
    studio_wait(studio, 1);
    assert_contains(hearing_why_not(studio, "Hurt", 0), "no event\nlast came at tick 6: unhandled");
    studio_close(studio);
}

TEST(ways_go_through_initial_children_history_and_descendants) {
    Studio *studio = studio_open_brute(2);
    studio_wait(studio, 1);
    const char *chase = hearing_why_not(studio, "Chase", 0);
    assert_contains(chase, "Patrol → Combat (spotted), as initial | no event\n");
    assert_contains(chase, "Hurt → Back (after 0.25), by history | not active\n");
    const Inquiry inquiry = hearing_open(studio);
    const TickSpan now = {1, 1};
    assert_int_equal(ways_find(&inquiry, hearing_state(studio, "Chase"), now).count, 2);
    assert_int_equal(ways_find(&inquiry, hearing_state(studio, "Swipe"), now).count, 2);
    // Not its own rules, nor those of the states inside it.
    assert_int_equal(ways_find(&inquiry, hearing_state(studio, "Combat"), now).count, 1);
    studio_close(studio);
}

TEST(a_false_guard_stands_and_a_span_has_its_nearest_miss) {
    Studio *studio = studio_open_brute(2);
    studio_send(studio, "spotted");
    const double distances[] = {6, 2, 5, 8, 3, 4, 7, 7};
    for (size_t i = 0; i < VG_COUNT(distances); i++) {
        studio_set(studio, "dist", distances[i]);
        studio_wait(studio, 1);
    }
    assert_contains(hearing_why_not(studio, "Charge", 0),
                    "dist 9 <= reach 1.5: false since tick 1\ndist is now 7\n");
    assert_contains(hearing_why_not(studio, "Charge", 8),
                    "dist 2 <= reach 1.5: nearest miss at tick 3\n");
    assert_contains(hearing_why_not(studio, "Charge", 4),
                    "dist 3 <= reach 1.5: nearest miss at tick 6\n");
    studio_close(studio);
}

TEST(an_approach_that_is_cut_short_is_a_near_miss_too) {
    Studio *studio = studio_open_brute(2);
    studio_send(studio, "spotted");
    studio_set(studio, "dist", 1.75);
    studio_wait(studio, 1);
    studio_send(studio, "hit");
    studio_wait(studio, 2);
    assert_contains(hearing_why_not(studio, "Charge", 5), "dist 1.75 <= reach 1.5: nearest miss");
    studio_close(studio);
}

TEST(outranked_locked_not_due_and_led_elsewhere) {
    Studio *studio = studio_open_brute(2);
    studio_send(studio, "spotted");
    studio_send(studio, "feint hit");
    assert_contains(hearing_why_not(studio, "Defend", 0),
                    "outranked\nat tick 2 priority 50 loses to 100, and Chase → Hurt (hit) won\n");
    studio_send(studio, "poke");
    assert_contains(hearing_why_not(studio, "Patrol", 0),
                    "locked\nat tick 3 priority 10 is under Hurt's lock of 100\n");
    studio_wait(studio, 5);
    assert_contains(hearing_why_not(studio, "Swipe", 0), "not due\nHurt had lasted 0.10s\n");
    studio_wait(studio, 10);
    assert_contains(hearing_why_not(studio, "Swipe", 2),
                    "led elsewhere\nat tick 17 it entered Fight, Chase: resumed from history\n");
    assert_int_equal(obstacle(studio, "Hurt", 17), OBSTACLE_NONE);
    studio_close(studio);
}

TEST(an_event_may_be_blocked_above_or_eaten_below) {
    Studio *studio = studio_open_chart(JSON({"layers": {"only": {"children": {
        "Outer": {"block": ["shout"], "transitions": [{"event": "tap", "target": "Away"}],
                  "children": {
            "Inner": {"transitions": [{"event": "shout", "target": "Awake"},
                                      {"event": "tap", "actions": "shrug"}]},
            "Awake": {}}},
        "Away": {}}}}}),
        2);
    studio_send(studio, "shout.loud tap");
    assert_contains(hearing_why_not(studio, "Awake", 0),
                    "blocked\nat tick 1 Outer blocked shout\n");
    assert_contains(hearing_why_not(studio, "Away", 0),
                    "eaten\nat tick 1 in Inner (tap) had it first\n");
    studio_close(studio);
}

TEST(a_false_requires_names_its_state_and_the_values_of_its_parts) {
    Studio *studio = studio_open_chart(JSON({"vars": {"n": 2, "key": false}, "layers": {"only": {
        "children": {
        "A": {"transitions": [{"event": "go", "target": "Inner"}]},
        "Gate": {"requires": "key || n > 7", "children": {"Inner": {}}},
        "Island": {}}}}}),
            2);
    studio_send(studio, "go");
    assert_contains(hearing_why_not(studio, "Inner", 0),
                    "Gate requires key || n > 7: false at tick 1\nkey is false; n 2 > 7\n");
    assert_contains(hearing_why_not(studio, "Island", 0), "Nothing in the chart leads here.");
    studio_close(studio);
}

TEST(a_tree_s_child_waits_for_its_turn_or_for_its_requires) {
    Studio *studio = studio_open_chart(JSON({"vars": {"n": 0}, "layers": {"only": {
        "type": "selector", "reactive": true, "children": {
        "Flee": {"requires": "n > 5"},
        "Work": {"type": "sequence", "children": {"Fetch": {"succeeds": "n > 0"}, "Carry": {}}},
        "Idle": {}}}}}),
                                   2);
    studio_wait(studio, 3);
    assert_contains(hearing_why_not(studio, "Flee", 0),
                    "Flee requires n 0 > 5: false since tick 0");
    assert_contains(hearing_why_not(studio, "Idle", 0), "Work comes before it, and is open");
    assert_contains(hearing_why_not(studio, "Carry", 0),
                    "Fetch comes before it, and has not succeeded");
    assert_contains(hearing_why_not(studio, "Flee", 3),
                    "the start, if picked | led elsewhere\nat tick 0 it entered only, Work, Fetch\n"
                    "Flee: Flee requires n 0 > 5\n");
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_source_that_is_not_active_and_an_event_that_never_came),
        cmocka_unit_test(ways_go_through_initial_children_history_and_descendants),
        cmocka_unit_test(a_false_guard_stands_and_a_span_has_its_nearest_miss),
        cmocka_unit_test(an_approach_that_is_cut_short_is_a_near_miss_too),
        cmocka_unit_test(outranked_locked_not_due_and_led_elsewhere),
        cmocka_unit_test(an_event_may_be_blocked_above_or_eaten_below),
        cmocka_unit_test(a_false_requires_names_its_state_and_the_values_of_its_parts),
        cmocka_unit_test(a_tree_s_child_waits_for_its_turn_or_for_its_requires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
