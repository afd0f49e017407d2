// Targets, exits and entries, both spellings, effects, locals, entry guards and selectors.
#include "tests/ai/stage.h"

TEST(each_kind_of_target_exits_and_enters_what_it_should) {
    Stage *stage = stage_open_layer(JSON({ "onEnter": "R", "onExit": "r", "children": {
        "A": { "onEnter": "A", "onExit": "a",
            "transitions": [{ "event": "in", "target": "B.D", "actions": "act" },
                            { "event": "again", "target": "D", "reenter": true }],
            "children": { "B": { "onEnter": "B", "onExit": "b", "children": {
                "C": { "onEnter": "C", "onExit": "c", "transitions": [
                    { "event": "self", "target": "C" }, { "event": "top", "target": "main" } ] },
                "D": { "onEnter": "D", "onExit": "d", "transitions": [
                    { "event": "up", "target": "B" }, { "event": "out", "target": "E" } ] } } } } },
        "E": { "onEnter": "E" } } }));
    assert_string_equal(stage->calls, "R A B C");
    assert_tick(stage, "self", "C", "c C");
    assert_tick(stage, "top", "C", "c b a r R A B C");
    assert_tick(stage, "in", "D", "c b act B D");
    assert_tick(stage, "up", "C", "d b B C");
    assert_tick(stage, "again", "D", "c b a A B D");
    assert_tick(stage, "out", "E", "d b a E");
    stage_close(stage);
}

TEST(a_state_is_active_in_its_own_entry_and_exit_but_not_between) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "A": { "tags": ["old"], "onExit": "say(tagged('old'))",
            "transitions": [
                { "event": "go", "target": "B", "actions": "say(in('A') + in('B'))" }] },
        "B": { "onEnter": "say(in('B') * 10 + in('C'))", "children": { "C": {} } } } }));
    assert_tick(stage, "go", "C", "say(1) say(0) say(10)");
    stage_close(stage);
}

TEST(a_target_is_sought_among_children_then_outward_then_anywhere) {
    Stage *stage = stage_open_layer(
        JSON({ "children": {
        "Outer": { "children": {
            "Source": {
                "transitions": { "child": { "event": "a", "target": "Rest" },
                                 "sibling": { "event": "b", "target": "Wait" },
                                 "path": { "event": "c", "target": "Far.Rest" } },
                "children": { "Start": {}, "Rest": { "onEnter": "child" } } },
            "Rest": {},
            "Wait": { "onEnter": "sibling",
                "transitions": [{ "event": "a", "target": "Source" }] } } },
        "Wait": { "children": { "Far": { "children": { "Rest": { "onEnter": "far" } } } } } } }));
    assert_tick(stage, "a", "Rest", "child");
    assert_tick(stage, "b", "Wait", "sibling");
    assert_tick(stage, "a", "Start", "");
    assert_tick(stage, "c", "Rest", "far");
    stage_close(stage);
}

TEST(initial_may_name_any_descendant) {
    Stage *stage = stage_open_layer(
        JSON({ "initial": "B.Second", "children": {
        "A": {},
        "B": { "onEnter": "B", "children": {
            "First": {},
            "Second": { "children": { "Back": { "type": "history" }, "Leaf": {} } } } } } }));
    assert_in(stage, "Leaf");
    assert_string_equal(stage->calls, "B");
    stage_close(stage);
}

TEST(a_parents_polled_rule_rests_while_its_target_is_active) {
    Stage *stage = stage_open_layer(
        JSON({
        "transitions": [{ "guard": "range > 0", "target": "Panic" }],
        "children": {
            "Calm": {},
            "Panic": { "onEnter": "shriek",
                "transitions": [{ "event": "slap", "target": "Calm" }] } } }));
    stage->range = 1;
    assert_tick(stage, "", "Panic", "shriek");
    assert_tick(stage, "", "Panic", "");
    assert_tick(stage, "slap", "Panic", "shriek");
    stage_close(stage);
}

TEST(done_looks_at_the_active_child_alone) {
    Stage *stage = stage_open_layer(
        JSON({ "onUpdate": "say(done)", "children": {
        "Job": { "onUpdate": "say(done)", "children": {
            "Work": { "transitions": [{ "event": "finish", "target": "End" }] },
            "End": { "type": "final" } } } } }));
    assert_tick(stage, "", "Work", "say(0) say(0)");
    assert_tick(stage, "finish", "End", "say(0) say(1)");
    stage_close(stage);
}

TEST(a_table_takes_ids_before_names) {
    Stage *stage = stage_open(
        JSON({ "format": 1, "$schema": "chart.json", "art": { "any": [] },
        "root": 1, "states": {
            "3": { "name": "追击", "transitions": [{ "event": "a", "target": "Rest" }] },
            "1": { "name": "战斗", "children": [2, "3", "Rest"], "initial": 3 },
            "2": { "name": "Rest", "transitions": [{ "event": "a", "target": "追击" }] },
            "Rest": { "name": "Nap", "transitions": [{ "event": "a", "target": 2 }] } } }));
    assert_string_equal(stage->outline->states[stage_state(stage, "追击")].path, "战斗.追击");
    assert_in(stage, "追击");
    assert_tick(stage, "a", "Nap", "");
    assert_tick(stage, "a", "Rest", "");
    assert_tick(stage, "a", "追击", "");
    stage_close(stage);
}

TEST(host_actions_get_names_numbers_and_fallbacks) {
    Stage *stage = stage_open_layer(
        JSON({ "onEnter": ["play('swing')", "play('walk', twice(1.5))", "other()", "挥刀"] }));
    assert_string_equal(stage->calls, "play(swing1,1) play(walk0,3) other 挥刀");
    stage_close(stage);
}

TEST(effects_begin_after_entry_hold_each_tick_and_end_in_reverse) {
    Stage *stage = stage_open_layer(
        JSON({ "during": "glow(range)", "onUpdate": "outer", "children": {
        "A": { "during": ["glow(1)", "glow(2)"], "onEnter": "enter", "onExit": "exit",
               "onUpdate": "inner", "transitions": [{ "event": "go", "target": "B" }] },
        "B": {} } }));
    assert_string_equal(stage->calls,
                        "+glow(0) enter +glow(1) +glow(2) =glow(0) =glow(1) =glow(2)");
    stage->range = 9;
    assert_tick(stage, "", "A", "outer inner =glow(9) =glow(1) =glow(2)");
    assert_tick(stage, "go", "B", "exit -glow(2) -glow(1) outer =glow(9)");
    assert_near(stage->progress, -1, 0);
    stage_close(stage);
}

TEST(locals_hide_outer_names_and_are_reset_on_every_entry) {
    Stage *stage = stage_open(JSON({ "vars": { "n": 100 }, "layers": { "main": { "children": {
        "Count": { "vars": { "range": 5, "n": 1 }, "onEnter": "say(n + range)",
            "transitions": [{ "event": "again", "target": "Count", "actions": "say(n)" }],
            "children": { "Inner": { "transitions": [
                { "event": "up", "actions": "n = n + 1" }] } } } } } } }));
    stage_tick(stage, "up up");
    assert_near(hfsm_instance_local(stage->crowd, 0, stage_state(stage, "Count"), 1), 3, 0);
    assert_tick(stage, "again", "Inner", "say(3) say(6)");
    assert_near(stage_value(stage, "n"), 100, 0);
    stage_close(stage);
}

TEST(requires_guards_every_state_on_the_way_in) {
    Stage *stage = stage_open_layer(
        JSON({
        "transitions": [{ "event": "go", "actions": "bubbled" }],
        "children": {
            "Wait": { "transitions": [{ "event": "go", "target": "Leap" }] },
            "Attack": { "requires": "range > 1", "children": {
                "Jab": {}, "Leap": { "requires": "range < 5" } } } } }));
    assert_tick(stage, "go", "Wait", "bubbled");
    stage->range = 5;
    assert_tick(stage, "go", "Wait", "bubbled");
    stage->range = 3;
    assert_tick(stage, "go", "Leap", "");
    stage->range = 0;
    assert_tick(stage, "", "Leap", "");
    stage_close(stage);
}

TEST(a_selector_picks_once_after_its_own_entry) {
    Stage *stage = stage_open(JSON({ "vars": { "turn": 0 }, "layers": { "main": {
        "type": "selector", "onEnter": "turn = turn + 1",
        "transitions": [{ "event": "next", "target": "main" }],
        "children": { "One": { "requires": "turn == 1" }, "Few": { "requires": "turn < 3" },
                      "Many": {} } } } }));
    assert_in(stage, "One");
    assert_tick(stage, "next", "Few", "");
    assert_tick(stage, "next", "Many", "");
    stage_set(stage, "turn", 1);
    assert_tick(stage, "", "Many", "");
    stage_close(stage);
}

TEST(a_reactive_selector_follows_the_first_child_that_holds) {
    Stage *stage = stage_open_layer(
        JSON({ "type": "selector", "reactive": true, "children": {
        "Run": { "requires": "range > 5", "onEnter": "run" },
        "Walk": { "requires": "range > 1", "onEnter": "walk" },
        "Stand": { "onEnter": "stand" } } }));
    stage->range = 9;
    assert_tick(stage, "", "Run", "run");
    assert_tick(stage, "", "Run", "");
    stage->range = 2;
    assert_tick(stage, "", "Walk", "walk");
    stage->range = 0;
    assert_tick(stage, "", "Stand", "stand");
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_target_exits_and_enters_what_it_should),
        cmocka_unit_test(a_state_is_active_in_its_own_entry_and_exit_but_not_between),
        cmocka_unit_test(a_target_is_sought_among_children_then_outward_then_anywhere),
        cmocka_unit_test(initial_may_name_any_descendant),
        cmocka_unit_test(a_parents_polled_rule_rests_while_its_target_is_active),
        cmocka_unit_test(done_looks_at_the_active_child_alone),
        cmocka_unit_test(a_table_takes_ids_before_names),
        cmocka_unit_test(host_actions_get_names_numbers_and_fallbacks),
        cmocka_unit_test(effects_begin_after_entry_hold_each_tick_and_end_in_reverse),
        cmocka_unit_test(locals_hide_outer_names_and_are_reset_on_every_entry),
        cmocka_unit_test(requires_guards_every_state_on_the_way_in),
        cmocka_unit_test(a_selector_picks_once_after_its_own_entry),
        cmocka_unit_test(a_reactive_selector_follows_the_first_child_that_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
