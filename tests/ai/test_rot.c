// The classic ways in which state machines rot, one test each.
#include "tests/ai/stage.h"

TEST(two_conditions_true_at_once) {
    Stage *stage = stage_open(JSON({ "vars": { "hp": 9, "dist": 9 },
        "layers": { "main": { "children": {
        "Chase": { "onExit": "halt", "transitions": [
            { "guard": "dist < 2", "target": "Attack" },
            { "guard": "hp < 3", "target": "Flee", "priority": "skill" } ] },
        "Attack": { "onEnter": "swing" },
        "Flee": { "onEnter": "scream" } } } } }));
    stage_set(stage, "dist", 1);
    stage_set(stage, "hp", 1);
    assert_tick(stage, "", "Flee", "halt scream");
    stage_close(stage);
}

TEST(a_knockdown_timer_left_over_from_last_time) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Up": { "transitions": [{ "event": "launch", "target": "Down" }] },
        "Down": { "transitions": [
            { "after": 1, "target": "Up" },
            { "event": "helped", "target": "Up" } ] } } }));
    stage_tick(stage, "launch");
    stage_wait(stage, 50);
    stage_tick(stage, "helped");
    stage_tick(stage, "launch");
    assert_after(stage, 60, "Up");
    stage_close(stage);
}

TEST(an_event_that_a_parent_blocked) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Armoured": { "block": ["hit"], "children": {
            "Charge": { "transitions": [
                { "event": "hit", "target": "Hurt", "priority": 999 }] } } },
        "Hurt": {} } }));
    assert_tick(stage, "hit.light", "Charge", "");
    assert_verdict(stage, 0, HFSM_BLOCKED);
    stage_close(stage);
}

// An update can only change what guards read. The change of state comes in the next tick, whole.
TEST(an_attack_cut_short_by_a_change_of_state_from_inside_an_update) {
    Stage *stage = stage_open(JSON({ "vars": { "tired": false }, "layers": { "main": { "children": {
        "Attack": { "onUpdate": ["tired = true", "aim"], "onExit": "sheathe",
            "transitions": [{ "guard": "tired", "target": "Rest" }],
            "children": { "Swipe": { "during": "glow(1)", "onUpdate": "cut", "onExit": "stop" } } },
        "Rest": { "onUpdate": "pant" } } } } }));
    assert_tick(stage, "", "Swipe", "aim cut =glow(1)");
    assert_tick(stage, "", "Rest", "stop -glow(1) sheathe pant");
    stage_close(stage);
}

TEST(history_that_survives_death) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Alive": { "transitions": [{ "event": "died", "target": "Dead" }], "children": {
            "Back": { "type": "history" },
            "Calm": { "transitions": [{ "event": "taunt", "target": "Rage" }] },
            "Rage": { "transitions": [{ "event": "trip", "target": "Fallen" }] } } },
        "Fallen": { "transitions": [{ "event": "rise", "target": "Back" }] },
        "Dead": { "onEnter": "forget()",
            "transitions": [{ "event": "rise", "target": "Back" }] } } }));
    stage_tick(stage, "taunt");
    stage_tick(stage, "died");
    assert_tick(stage, "rise", "Calm", "");

    // Nor does the next enemy to use the instance inherit a memory.
    stage_tick(stage, "taunt");
    stage_tick(stage, "trip");
    const HfsmId back = stage_state(stage, "Back");
    assert_int_equal(hfsm_instance_memory(stage->crowd, 0, back).state, stage_state(stage, "Rage"));
    hfsm_instance_start(stage->crowd, 0, STAGE_ACTOR + 1, &stage->context);
    assert_int_equal(hfsm_instance_memory(stage->crowd, 0, back).state, HFSM_NONE);
    stage_close(stage);
}

TEST(damage_taken_twice_by_parent_and_child) {
    Stage *stage = stage_open(JSON({ "vars": { "hp": 20 }, "layers": { "main": {
        "transitions": [{ "event": "hit", "actions": "hp = hp - event.damage" }],
        "children": {
            "Shield": { "transitions": [
                { "event": "hit", "actions": "hp = hp - event.damage / 2" },
                { "event": "lower", "target": "Open" } ] },
            "Open": {} } } } }));
    stage_tick(stage, "hit:6");
    assert_near(stage_value(stage, "hp"), 17, 0);
    stage_tick(stage, "lower");
    stage_tick(stage, "hit:6");
    assert_near(stage_value(stage, "hp"), 11, 0);
    stage_close(stage);
}

TEST(a_renamed_state) {
    const HfsmHost host = stage_host();
    VgDiagnostics diagnostics = {0};
    const char *chart =
        "{ \"layers\": { \"main\": { \"initial\": \"Lunge\", \"children\": {\n"
        "  \"Wait\": { \"transitions\": [{ \"after\": 1, \"target\": \"Lunge\" }],\n"
        "            \"onUpdate\": \"say(in('Lunge'))\" },\n"
        "  \"Lunge2\": {} } } } }";
    assert_null(hfsm_chart_parse(chart, "test.json", &host, &diagnostics));
    for (uint32_t line = 1; line <= 3; line++) {
        assert_reported(&diagnostics, VG_UNKNOWN_NAME, line, "Lunge2");
    }
    vg_diagnostics_free(&diagnostics);
}

TEST(two_enemies_sharing_one_states_data) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "Charge": { "vars": { "power": 0 }, "transitions": [
            { "event": "feed", "actions": "power = power + event.damage" },
            { "after": 0.5, "target": "Release", "actions": "say(power)" } ] },
        "Release": {} } }));
    stage_tick(stage, "feed:5");
    stage_wait(stage, 9);
    hfsm_instance_start(stage->crowd, 1, STAGE_ACTOR + 1, &stage->context);
    stage->instance = 1;
    stage_tick(stage, "feed:2");
    stage_wait(stage, 18);
    assert_tick(stage, "", "Charge", "say(5)");
    assert_after(stage, 10, "Release");
    assert_string_equal(stage->calls, "say(2)");
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_conditions_true_at_once),
        cmocka_unit_test(a_knockdown_timer_left_over_from_last_time),
        cmocka_unit_test(an_event_that_a_parent_blocked),
        cmocka_unit_test(an_attack_cut_short_by_a_change_of_state_from_inside_an_update),
        cmocka_unit_test(history_that_survives_death),
        cmocka_unit_test(damage_taken_twice_by_parent_and_child),
        cmocka_unit_test(a_renamed_state),
        cmocka_unit_test(two_enemies_sharing_one_states_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
