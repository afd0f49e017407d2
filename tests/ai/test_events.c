// Routing, blocks, rank, locks, settling, layers and deferred events.
#include "tests/ai/stage.h"

TEST(a_pattern_matches_whole_parts_of_a_name) {
    Stage *stage = stage_open_layer(JSON({ "transitions": [
        { "event": ["see.far", "声音"], "actions": "listed" },
        { "event": "see", "actions": "see" },
        { "event": "*", "actions": "other" } ] }));
    assert_tick(stage, "see.near.left", "main", "see");
    assert_tick(stage, "see.far.left", "main", "listed");
    assert_tick(stage, "声音.脚步", "main", "listed");
    assert_tick(stage, "seed", "main", "other");
    assert_tick(stage, "ping", "main", "other");
    assert_tick(stage, "", "main", "");
    stage_close(stage);
}

TEST(an_event_bubbles_past_a_false_guard_and_stops_at_a_handler) {
    Stage *stage = stage_open_layer(JSON({
        "transitions": [
            { "event": "poke", "guard": "range > 0", "actions": "outer", "priority": 99 }],
        "children": { "Inner": {
            "transitions": [{ "event": "poke", "guard": "range > 1", "actions": "inner" }] } } }));
    assert_tick(stage, "poke other", "Inner", "");
    assert_verdict(stage, 0, HFSM_GUARD_FALSE);
    assert_verdict(stage, 1, HFSM_UNHANDLED);
    stage->range = 1;
    assert_tick(stage, "poke", "Inner", "outer");
    stage->range = 2;
    assert_tick(stage, "poke", "Inner", "inner");
    assert_verdict(stage, 0, HFSM_HANDLED);
    stage_close(stage);
}

TEST(an_event_starts_at_the_outermost_state_that_blocks_it) {
    Stage *stage = stage_open_layer(JSON({ "block": { "hit": "event.damage > 5" },
        "transitions": [{ "event": "hit", "actions": "top" }],
        "children": { "Middle": { "block": ["hit.fire"],
            "transitions": [{ "event": "hit", "actions": "middle" }],
            "children": { "Low": { "transitions": [
                { "event": "hit", "actions": "low" }] } } } } }));
    assert_tick(stage, "hit:1", "Low", "low");
    assert_tick(stage, "hit.fire:1", "Low", "middle");
    assert_tick(stage, "hit.fire:9", "Low", "top");
    assert_verdict(stage, 0, HFSM_HANDLED);
    stage_close(stage);
}

TEST(rank_is_priority_then_depth_then_file_order_then_name_then_payload) {
    Stage *stage = stage_open_layer(JSON({
        "transitions": [{ "event": "a", "actions": "shallow" },
                        { "event": "z", "actions": "urgent", "priority": 11 }],
        "children": { "Deep": { "transitions": [
            { "event": "y", "actions": "first" },
            { "event": ["c", "b"], "actions": "say(event.damage * 10 + event.sender)" } ] } } }));
    const char *order = "urgent first say(10) say(32) say(31) say(29) shallow";
    assert_tick(stage, "a c:2:9 c:3:1 c:3:2 b:1 y z", "Deep", order);
    assert_tick(stage, "z y b:1 c:3:2 c:3:1 c:2:9 a", "Deep", order);
    stage_close(stage);
}

TEST(a_default_priority_comes_from_the_longest_declared_prefix) {
    Stage *stage = stage_open(JSON({
        "events": { "hit": "interrupt", "hit.graze": "recovery", "roll": "skill", "see.foe": 11 },
        "layers": { "main": { "transitions": [{ "event": "*", "actions": "say(event.damage)" },
                                              { "event": "see", "actions": "saw" }] } } }));
    assert_tick(stage, "hit.graze.arm:1 unheard:10 see.foe:11 roll:50 hit.hard:100", "main",
                "say(100) say(50) say(11) say(10) say(1)");
    stage_close(stage);
}

TEST(guards_are_read_first_then_handlers_run_then_one_transition) {
    Stage *stage = stage_open(JSON({ "vars": { "open": true }, "layers": { "main": { "children": {
        "Hall": { "transitions": [
            { "event": "left", "target": "Left", "priority": 20, "guard": "open" },
            { "event": "right", "target": "Right", "actions": "never" },
            { "event": "slam", "actions": ["open = false", "bang"], "priority": 1 } ] },
        "Left": { "onEnter": "say(open)",
            "transitions": [{ "event": "right", "target": "Right" }] },
        "Right": {} } } } }));
    assert_tick(stage, "right slam left", "Left", "bang say(0)");
    assert_verdict(stage, 0, HFSM_OUTRANKED);
    assert_verdict(stage, 1, HFSM_HANDLED);
    assert_verdict(stage, 2, HFSM_TAKEN);
    assert_tick(stage, "", "Left", "");
    stage_close(stage);
}

TEST(a_lock_holds_back_only_an_ancestors_transitions_that_have_targets) {
    Stage *stage = stage_open_layer(JSON({
        "transitions": [
            { "guard": "range > 0", "target": "Free" },
            { "event": "push", "target": "Free", "priority": 49 },
            { "event": "shove", "target": "Free", "priority": 50 },
            { "event": "tap", "actions": "felt", "priority": 1 },
            { "event": "grab", "target": "Held" } ],
        "children": {
            "Held": { "lock": "skill", "transitions": [{ "event": "slip", "target": "Free" }] },
            "Free": {} } }));
    stage->range = 1;
    assert_tick(stage, "push tap", "Held", "felt");
    assert_verdict(stage, 0, HFSM_LOCKED);
    stage->range = 0;
    assert_tick(stage, "shove", "Free", "");
    assert_tick(stage, "grab", "Held", "");
    assert_tick(stage, "slip", "Free", "");
    stage_close(stage);
}

TEST(settling_takes_polled_rules_before_raised_events_and_the_oldest_first) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "A": { "transitions": [
            { "event": "go", "target": "B", "actions": ["raise('one')", "raise('two')"] } ] },
        "B": { "transitions": [
            { "guard": "true", "target": "C" }, { "event": "one", "target": "A" }] },
        "C": { "transitions": [
            { "event": "two", "target": "A", "priority": 99 },
                { "event": "one", "target": "D" } ] },
        "D": { "onUpdate": "update",
            "transitions": [{ "event": "two", "actions": "second" }] } } }));
    assert_tick(stage, "go", "D", "second update");
    stage_close(stage);
}

TEST(tick_zero_settles_but_does_not_update) {
    Stage *stage = stage_open_layer(
        JSON({ "onEnter": "raise('wake')", "onUpdate": "outer", "children": {
        "Asleep": { "onEnter": "snore", "transitions": [{ "event": "wake", "target": "Awake" }] },
        "Awake": { "onEnter": "blink", "onUpdate": "inner" } } }));
    assert_string_equal(stage->calls, "snore blink");
    assert_tick(stage, "", "Awake", "outer inner");
    stage_close(stage);
}

TEST(a_later_layer_sees_an_earlier_one_at_once_and_the_reverse_a_tick_later) {
    Stage *stage = stage_open(JSON({ "layers": {
        "face": { "children": {
            "Smile": { "transitions": [
                { "guard": "tagged('wet')", "target": "Frown" }] }, "Frown": {} } },
        "body": { "children": {
            "Dry": { "transitions": [{ "event": "rain", "target": "Wet" }] },
            "Wet": { "tags": ["cold", "wet"] } } },
        "legs": { "children": {
            "Walk": { "transitions": [
                { "guard": "in('body.Wet')", "target": "Run" }] }, "Run": {} } } } }));
    assert_tick(stage, "rain", "Smile Wet Run", "");
    assert_verdict(stage, 0, HFSM_TAKEN);
    assert_tick(stage, "", "Frown Wet Run", "");
    stage_close(stage);
}

TEST(raise_stays_in_its_layer_and_send_reaches_all_in_the_next_tick) {
    Stage *stage = stage_open(JSON({ "layers": {
        "one": { "transitions": [{ "event": "go", "actions": ["send('echo')", "raise('echo')"] },
                                 { "event": "echo", "actions": "first" }] },
        "two": { "transitions": [{ "event": "echo", "actions": "second" }] } } }));
    assert_tick(stage, "go", "one two", "first");
    assert_tick(stage, "", "one two", "first second");
    assert_tick(stage, "", "one two", "");
    stage_close(stage);
}

TEST(the_payload_reaches_exits_actions_entries_and_timers) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Stand": { "onEnter": "say(event.damage)", "onExit": "say(event.sender)", "transitions": [
            { "event": "hit", "guard": "event.damage > 1", "target": "Reel",
              "actions": "say(-event.damage)" } ] },
        "Reel": { "onEnter": "say(event.damage)",
            "transitions": [{ "after": "event.damage / 10", "target": "Stand" }] } } }));
    assert_tick(stage, "hit:1:7", "Stand", "");
    assert_tick(stage, "hit:3:7", "Reel", "say(7) say(-3) say(3)");
    assert_after(stage, 18, "Stand");
    assert_string_equal(stage->calls, "say(0)");
    stage_close(stage);
}

static const char BUFFER[] = JSON({
    "transitions": [{ "event": "jump", "guard": "in('Busy')", "actions": "leaked" }],
    "children": {
        "Busy": { "defer": { "jump": 0.1 }, "transitions": [
            { "event": "free", "target": "Ready" },
            { "event": "wish", "actions": "raise('jump')" } ] },
        "Ready": { "transitions": [{ "event": "jump", "actions": "say(event.damage)" }] } } });

TEST(a_deferred_event_is_offered_once_up_to_its_last_tick) {
    for (int busy = 0; busy < 7; busy++) {
        Stage *stage = stage_open_layer(BUFFER);
        assert_tick(stage, "jump:4", "Busy", "");
        assert_verdict(stage, 0, HFSM_DEFERRED);
        stage_wait(stage, busy);
        assert_tick(stage, "free", "Ready", "");
        assert_tick(stage, "", "Ready", busy + 2 <= 6 ? "say(4)" : "");
        assert_tick(stage, "", "Ready", "");
        stage_close(stage);
    }
}

TEST(a_raised_event_is_deferred_too) {
    Stage *stage = stage_open_layer(BUFFER);
    assert_tick(stage, "wish:9", "Busy", "");
    assert_tick(stage, "free", "Ready", "");
    assert_tick(stage, "", "Ready", "say(0)");
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pattern_matches_whole_parts_of_a_name),
        cmocka_unit_test(an_event_bubbles_past_a_false_guard_and_stops_at_a_handler),
        cmocka_unit_test(an_event_starts_at_the_outermost_state_that_blocks_it),
        cmocka_unit_test(rank_is_priority_then_depth_then_file_order_then_name_then_payload),
        cmocka_unit_test(a_default_priority_comes_from_the_longest_declared_prefix),
        cmocka_unit_test(guards_are_read_first_then_handlers_run_then_one_transition),
        cmocka_unit_test(a_lock_holds_back_only_an_ancestors_transitions_that_have_targets),
        cmocka_unit_test(settling_takes_polled_rules_before_raised_events_and_the_oldest_first),
        cmocka_unit_test(tick_zero_settles_but_does_not_update),
        cmocka_unit_test(a_later_layer_sees_an_earlier_one_at_once_and_the_reverse_a_tick_later),
        cmocka_unit_test(raise_stays_in_its_layer_and_send_reaches_all_in_the_next_tick),
        cmocka_unit_test(the_payload_reaches_exits_actions_entries_and_timers),
        cmocka_unit_test(a_deferred_event_is_offered_once_up_to_its_last_tick),
        cmocka_unit_test(a_raised_event_is_deferred_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
