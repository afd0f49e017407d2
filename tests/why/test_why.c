// Why a transition ran, and where an event went.
#include "game/why/cause.h"
#include "tests/why/hearing.h"

TEST(a_transition_gives_its_operands_its_states_and_its_source) {
    Studio *studio = studio_open_brute(2);
    studio_send(studio, "spotted");
    studio_set(studio, "dist", 1.25);
    studio_wait(studio, 1);
    const char *why = hearing_why(studio, HFSM_RECORD_TAKEN);
    assert_contains(why, "WHY? Chase → Charge\narmed | true\ndist 1.25 <= reach 1.5 | true\n");
    assert_contains(why, "Chase | exits\nCharge | enters\n");
    assert_contains(why, "\"in_reach\": {\"guard\": \"armed && dist <= reach && calm\", "
                         "\"target\": \"Charge\"}}}, | brute.json:11\n");
    assert_contains(why, "growl | runs\n");
    studio_close(studio);
}

TEST(operands_are_as_the_guard_read_them_and_not_as_actions_left_them) {
    Studio *studio = studio_open_chart(JSON({"vars": {"n": 1, "m": 0}, "layers": {"only": {
        "transitions": [{"event": "bump", "actions": "n = 50"}], "children": {
        "A": {"transitions": [{"event": "go", "guard": "m > 4 || n < 2", "target": "B"}]},
        "B": {"requires": "n + 1 == 2"}}}}}),
            2);
    studio_send(studio, "bump go");
    assert_contains(hearing_why(studio, HFSM_RECORD_TAKEN),
                    "m > 4 || n < 2 | true\nm 0 > 4; n 1 < 2\n(n + 1) 2 == 2 | required\n");
    studio_close(studio);
}

TEST(an_event_of_the_chart_s_own_names_the_state_that_posted_it) {
    Studio *studio = studio_open_chart(JSON({"layers": {"only": {"children": {
        "A": {"transitions": [{"event": "go", "target": "B"}]},
        "B": {"onEnter": "raise('soon')", "transitions": [{"event": "soon", "target": "C"}]},
        "C": {"onEnter": "send('later')", "transitions": [{"event": "later", "target": "A"}]}}},
        "other": {}}}),
        2);
    studio_send(studio, "go");
    const char *why = hearing_why(studio, HFSM_RECORD_TAKEN);
    assert_contains(why, "soon from its own B | arrived\n");
    assert_contains(why, "only: B → C | taken\nother | not seen\n");
    studio_wait(studio, 1);
    assert_contains(hearing_why(studio, HFSM_RECORD_TAKEN), "later from its own C | arrived\n");
    studio_close(studio);
}

TEST(an_event_s_route_has_a_verdict_in_each_layer) {
    Studio *studio = studio_open_brute(2);
    studio_send(studio, "spotted");
    studio_send(studio, "noise");
    assert_contains(hearing_why(studio, HFSM_RECORD_BLOCKED),
                    "combat: Combat keeps it from Chase | blocked\n"
                    "legs: no rule from Walk up | unhandled\n");
    studio_send(studio, "feint hit");
    assert_contains(hearing_why(studio, HFSM_RECORD_TAKEN),
                    "combat: Chase ↑ Fight ↑ Combat → Hurt | taken\n"
                    "legs: no rule from Walk up | unhandled\nlooks: Plain → Ruffled | taken\n");
    assert_contains(hearing_why(studio, HFSM_RECORD_OUTRANKED),
                    "combat: Chase ↑ Fight → Defend | outranked\n");

    const Inquiry inquiry = hearing_open(studio);
    const Hop *hops = cause_route(&inquiry, hearing_record(&inquiry, HFSM_RECORD_BLOCKED));
    assert_int_equal(hops[0].leaf, hearing_state(studio, "Chase"));
    assert_int_equal(hops[0].blocker, hearing_state(studio, "Combat"));
    assert_int_equal(hops[1].blocker, HFSM_NONE);
    studio_close(studio);
}

TEST(a_utility_gives_each_score_and_why_a_child_is_out) {
    Studio *studio = studio_open_chart(JSON({"vars": {"n": 3}, "layers": {"only": {
        "transitions": [{"event": "again", "target": "Pick", "reenter": true}], "children": {
        "Pick": {"type": "utility", "repeats": 1, "children": {
            "Low": {"score": 1}, "High": {"score": "n * 2"}, "Shut": {"requires": "n > 5"}}}}}}}),
                            2);
    const char *why = hearing_why(studio, HFSM_RECORD_STARTED);
    assert_contains(why, "Shut: Shut requires n 3 > 5 | out\nLow: 1 | 1\nHigh: n * 2 | 6\n");
    assert_contains(studio_read(studio, studio_layout(studio).trees), "Shut | closed");
    studio_send(studio, "again");
    assert_contains(hearing_why(studio, HFSM_RECORD_TAKEN), "High is out: it may not repeat again");
    assert_contains(studio_read(studio, studio_layout(studio).trees), "High | no repeat");
    assert_contains(studio_read(studio, studio_layout(studio).log), "Low | scored");
    studio_close(studio);
}

TEST(a_utility_with_nothing_to_pick_has_no_term_to_show) {
    Studio *studio = studio_open_chart(JSON({"layers": {"only": {"children": {
        "A": {"transitions": [{"guard": "true", "target": "Pick"}]},
        "Pick": {"type": "utility", "children": {"None": {"score": 0}}}}}}}),
        2);
    assert_contains(hearing_why(studio, HFSM_RECORD_GUARD_FALSE), "a child to pick | false\n");
    assert_contains(hearing_why_not(studio, "None", 0), "Pick requires a child to pick");
    studio_close(studio);
}

TEST(a_tree_s_move_says_how_the_child_before_had_ended) {
    Studio *studio = studio_open_chart(JSON({"vars": {"n": 0}, "layers": {"only": {
        "type": "selector", "children": {
        "Steps": {"type": "sequence", "children": {
            "One": {"duration": 0.05}, "Two": {"fails": "n > 0"}}},
        "Rest": {"succeeds": "n > 1"}}}}}),
                     2);
    studio_wait(studio, 3);
    assert_contains(hearing_why(studio, HFSM_RECORD_TAKEN), "One → Two\nOne | succeeded\n");
    assert_contains(studio_read(studio, studio_layout(studio).trees), "One | succeeded");
    assert_contains(studio_read(studio, studio_layout(studio).trees), "Steps | sequence");
    studio_set(studio, "n", 1);
    studio_wait(studio, 1);
    assert_contains(hearing_why(studio, HFSM_RECORD_TAKEN), "Two → Rest\nSteps | failed\n");
    assert_contains(hearing_why_not(studio, "Rest", 0), "leaf, running | type\n");
    studio_set(studio, "n", 2);
    studio_wait(studio, 1);
    assert_contains(hearing_why_not(studio, "Rest", 0), "leaf, succeeded | type\n");
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_transition_gives_its_operands_its_states_and_its_source),
        cmocka_unit_test(operands_are_as_the_guard_read_them_and_not_as_actions_left_them),
        cmocka_unit_test(an_event_of_the_chart_s_own_names_the_state_that_posted_it),
        cmocka_unit_test(an_event_s_route_has_a_verdict_in_each_layer),
        cmocka_unit_test(a_utility_gives_each_score_and_why_a_child_is_out),
        cmocka_unit_test(a_utility_with_nothing_to_pick_has_no_term_to_show),
        cmocka_unit_test(a_tree_s_move_says_how_the_child_before_had_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
