// The outline, the trace's records, and the lines of the log.
#include "tests/ai/stage.h"

static const char BRUTE[] = JSON({
    "events": { "hit": "interrupt", "roll": "skill", "shout": 10, "order": 10 },
    "vars": { "reach": 1.5, "armed": true },
    "layers": { "combat": {
        "transitions": [{ "event": "shout", "target": "Hurt" }],
        "children": {
            "Fight": { "block": { "hit": "false", "roll": "range == 7" },
                "transitions": [{ "event": "hit", "target": "Hurt" }],
                "children": {
                    "Back": { "type": "history", "expires": 1 },
                    "Chase": { "transitions": {
                        "near": { "guard": "armed && 5 - range <= reach", "target": "Attack" },
                        "roll": { "event": "roll", "guard": "armed", "target": "Attack" } } },
                    "Attack": { "lock": 20, "tags": ["busy"], "during": "glow(1)",
                        "onEnter": "roar", "defer": { "order": 0.05 }, "vars": { "power": 0 },
                        "transitions": [{ "after": 0.6, "target": "Chase" }] } } },
            "Hurt": { "transitions": [{ "event": "roll", "target": "Back" },
                                      { "event": "order", "actions": "groan" }] } } } } });

static Stage *brute_open(void) {
    if (!hfsm_trace_available()) {
        skip();
    }
    return stage_open(BRUTE);
}

static const char *line_of(Stage *stage, HfsmRecordKind kind) {
    const HfsmText line = hfsm_record_line(stage->outline, stage_record(stage, kind));
    return vg_arena_copy(&stage->arena, line.text);
}

TEST(the_outline_is_the_chart_as_written) {
    Stage *stage = stage_open(BRUTE);
    const HfsmOutline *outline = stage->outline;
    assert_that(outline->layer_count == 1 && outline->state_count == 6 && outline->rule_count == 7);
    const HfsmStateOutline *fight = &outline->states[1];
    assert_that(fight->type == HFSM_HIERARCHICAL && fight->parent == 0 && fight->end == 5);
    assert_string_equal(fight->blocks.items[1], "roll");
    const HfsmStateOutline *attack = &outline->states[4];
    assert_string_equal(attack->path, "combat.Fight.Attack");
    assert_that(attack->depth == 2 && attack->locks && attack->lock == 20);
    assert_string_equal(attack->place.file, "test.json");
    assert_string_equal(attack->tags.items[0], "busy");
    assert_string_equal(attack->effects.items[0], "glow(1)");
    assert_string_equal(attack->defers.items[0], "order");
    assert_string_equal(attack->locals.items[0], "power");
    assert_that(!outline->variables[0].flag && outline->variables[1].flag);
    const HfsmRuleOutline *near = &outline->rules[2];
    assert_string_equal(near->name, "near");
    assert_that(near->source == 3 && near->target == 4 && near->term_count == 2);
    assert_null(outline->terms[near->first_term].left);
    assert_string_equal(outline->terms[near->first_term + 1].left, "5 - range");
    assert_string_equal(outline->terms[near->first_term + 1].comparison, "<=");
    assert_string_equal(outline->rules[4].after, "0.6");
    stage_close(stage);
}

TEST(a_transition_is_logged_with_its_cause_indented_by_depth) {
    Stage *stage = brute_open();
    assert_int_equal(stage_record(stage, HFSM_RECORD_STARTED)->tick, 0);
    stage->range = 4;
    stage_tick(stage, "");
    const HfsmRecord *taken = stage_record(stage, HFSM_RECORD_TAKEN);
    assert_that(taken->actor == STAGE_ACTOR && taken->tick == 1 && taken->event == HFSM_NONE);
    assert_contains(line_of(stage, HFSM_RECORD_TAKEN), "    [State] Chase -> Attack");
    assert_contains(line_of(stage, HFSM_RECORD_EXITED), "Chase");
    assert_contains(line_of(stage, HFSM_RECORD_ENTERED), "Attack");
    assert_contains(line_of(stage, HFSM_RECORD_ACTED), "roar");
    assert_contains(line_of(stage, HFSM_RECORD_BEGAN), "glow(1)");
    stage->range = 0;
    assert_after(stage, 36, "Chase");
    taken = stage_record(stage, HFSM_RECORD_TAKEN);
    assert_string_equal(hfsm_record_cause(stage->outline, taken).text, "after 0.6");
    assert_int_equal(stage_record(stage, HFSM_RECORD_EXITED)->ticks, 36);
    assert_contains(line_of(stage, HFSM_RECORD_RELEASED), "glow(1)");
    stage_close(stage);
}

TEST(the_trace_says_why_an_event_did_nothing) {
    Stage *stage = brute_open();
    stage->range = 7;
    stage_set(stage, "armed", 0);
    stage_tick(stage, "roll order");
    assert_contains(line_of(stage, HFSM_RECORD_BLOCKED), "[State] BlockEvent roll in Fight");
    stage->range = 0;
    stage_tick(stage, "order");
    assert_contains(line_of(stage, HFSM_RECORD_UNHANDLED), "order");
    stage_tick(stage, "roll");
    assert_contains(line_of(stage, HFSM_RECORD_GUARD_FALSE), "armed");
    stage_set(stage, "armed", 1);
    stage_tick(stage, "roll");
    stage_tick(stage, "shout");
    const HfsmRecord *locked = stage_record(stage, HFSM_RECORD_LOCKED);
    assert_that(locked->other == stage_state(stage, "Attack") && locked->state == 0);
    assert_that(locked->priority == 10 && locked->rival == 20);
    stage_close(stage);
}

TEST(a_loser_is_logged_with_the_priority_that_beat_it) {
    Stage *stage = brute_open();
    stage_tick(stage, "roll hit");
    const HfsmRecord *record = stage_record(stage, HFSM_RECORD_OUTRANKED);
    assert_string_equal(hfsm_record_cause(stage->outline, record).text, "roll");
    assert_contains(hfsm_record_detail(stage->outline, record).text, "50 loses to 100");
    stage_close(stage);
}

TEST(a_deferred_event_is_logged_when_it_is_held_and_when_it_lapses) {
    Stage *stage = brute_open();
    stage_tick(stage, "roll");
    stage_tick(stage, "order");
    assert_int_equal(stage_record(stage, HFSM_RECORD_DEFERRED)->ticks, 3);
    for (int i = 1; i <= 4; i++) {
        stage_tick(stage, "");
        assert_int_equal(stage_record_count(stage, HFSM_RECORD_LAPSED), i == 3);
        assert_int_equal(stage_record_count(stage, HFSM_RECORD_DEFERRED), 0);
    }
    stage_close(stage);
}

TEST(history_is_logged_with_why_it_led_where_it_did) {
    Stage *stage = brute_open();
    stage_tick(stage, "roll");
    stage_tick(stage, "hit");
    assert_int_equal(stage_record(stage, HFSM_RECORD_REMEMBERED)->other,
                     stage_state(stage, "Attack"));
    stage_tick(stage, "roll");
    assert_int_equal(stage_record(stage, HFSM_RECORD_RECALLED)->recall, HFSM_RECALL_MEMORY);
    stage_tick(stage, "hit");
    stage_wait(stage, 60);
    stage_tick(stage, "roll order");
    assert_contains(line_of(stage, HFSM_RECORD_HANDLED), "order");
    const HfsmRecord *record = stage_record(stage, HFSM_RECORD_RECALLED);
    assert_that(record->recall == HFSM_RECALL_EXPIRED &&
                record->other == stage_state(stage, "Chase"));
    stage_close(stage);
}

TEST(a_polled_guard_is_logged_when_its_false_term_changes_with_the_nearest_miss) {
    static const double ranges[] = {1, 3, 2};
    Stage *stage = brute_open();
    const HfsmRecord *record = stage_record(stage, HFSM_RECORD_GUARD_FALSE);
    assert_string_equal(hfsm_term_text(stage->outline, &record->term).text,
                        "(5 - range) 5 <= reach 1.5");
    for (size_t i = 0; i < VG_COUNT(ranges); i++) {
        stage->range = ranges[i];
        stage_tick(stage, "");
        assert_int_equal(stage->records.count, 0);
    }
    stage_set(stage, "armed", 0);
    stage_tick(stage, "");
    record = stage_record(stage, HFSM_RECORD_NEAREST_MISS);
    assert_that(record->term.left == 2 && record->term.right == 1.5 && record->ticks == 2);
    assert_contains(line_of(stage, HFSM_RECORD_GUARD_FALSE), "armed");
    stage_close(stage);
}

TEST(a_guard_over_several_lines_is_logged_on_one) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "A": { "transitions": [{ "guard": "range > 0 &&\n1 / (range - 1) == 0", "target": "B" }] },
        "B": {} } }));
    stage->range = 1;
    stage_tick(stage, "");
    assert_contains(line_of(stage, HFSM_RECORD_ZERO_DIVISOR), "when range > 0 && 1 / (range");
    stage_close(stage);
}

TEST(each_level_adds_records_to_the_one_below) {
    size_t below = 0;
    for (HfsmLevel level = HFSM_LEVEL_OFF; level <= HFSM_LEVEL_ALL; level++) {
        Stage *stage = stage_open(BRUTE);
        stage->context.level = level;
        stage_tick(stage, "roll hit order");
        for (size_t i = 0; i < stage->records.count; i++) {
            assert_that(hfsm_record_level(&stage->records.items[i]) <= level);
        }
        const bool traced = level > HFSM_LEVEL_OFF && hfsm_trace_available();
        assert_that(traced ? stage->records.count > below : stage->records.count == 0);
        below = stage->records.count;
        stage_close(stage);
    }
}

TEST(only_the_watched_are_traced_but_faults_are_everyones) {
    Stage *stage = stage_open_layer(JSON({ "transitions": [
        { "event": "go", "target": "main", "actions": "say(1 / range)" } ] }));
    const bool watched[STAGE_CAPACITY] = {[1] = true};
    stage->context.watched = watched;
    stage_tick(stage, "go");
    assert_int_equal(stage->records.count, 1);
    assert_int_equal(stage_record(stage, HFSM_RECORD_ZERO_DIVISOR)->actor, STAGE_ACTOR);
    hfsm_instance_start(stage->crowd, 1, STAGE_ACTOR + 1, &stage->context);
    assert_int_equal(stage_record_count(stage, HFSM_RECORD_STARTED), hfsm_trace_available());
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_outline_is_the_chart_as_written),
        cmocka_unit_test(a_transition_is_logged_with_its_cause_indented_by_depth),
        cmocka_unit_test(the_trace_says_why_an_event_did_nothing),
        cmocka_unit_test(a_loser_is_logged_with_the_priority_that_beat_it),
        cmocka_unit_test(a_deferred_event_is_logged_when_it_is_held_and_when_it_lapses),
        cmocka_unit_test(history_is_logged_with_why_it_led_where_it_did),
        cmocka_unit_test(
            a_polled_guard_is_logged_when_its_false_term_changes_with_the_nearest_miss),
        cmocka_unit_test(a_guard_over_several_lines_is_logged_on_one),
        cmocka_unit_test(each_level_adds_records_to_the_one_below),
        cmocka_unit_test(only_the_watched_are_traced_but_faults_are_everyones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
