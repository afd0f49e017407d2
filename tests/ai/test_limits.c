// The stated limits, at and past their edge; full queues; and loops.
#include "tests/ai/stage.h"

#include <string.h>

// `count` copies of `piece`, in each of which # stands for its number.
static const char *text_repeat(VgArena *arena, const char *piece, size_t count) {
    char *text = VG_NEW(arena, char, count *(strlen(piece) + 32) + 1);
    char *end = text;
    for (size_t i = 0; i < count; i++) {
        for (const char *at = piece; *at; at++) {
            end += *at == '#' ? sprintf(end, "%zu", i) : sprintf(end, "%c", *at);
        }
    }
    return text;
}

// A chart made of a head, many openers, a middle, as many closers, and a tail.
typedef struct Sandwich {
    const char *head, *opener, *middle, *closer, *tail;
} Sandwich;

static const char *sandwich_text(VgArena *arena, Sandwich sandwich, size_t count) {
    return vg_text_format(arena, "%s%s%s%s%s", sandwich.head,
                          text_repeat(arena, sandwich.opener, count), sandwich.middle,
                          text_repeat(arena, sandwich.closer, count), sandwich.tail);
}

static Stage *sandwich_open(Sandwich sandwich, size_t count) {
    VgArena arena = {0};
    Stage *stage = stage_open(sandwich_text(&arena, sandwich, count));
    vg_arena_free(&arena);
    return stage;
}

static void expect_past_limit(Sandwich sandwich, size_t count, const char *limit) {
    const HfsmHost host = stage_host();
    VgDiagnostics diagnostics = {0};
    const char *text = sandwich_text(&diagnostics.arena, sandwich, count);
    assert_null(hfsm_chart_parse(text, "test.json", &host, &diagnostics));
    assert_reported(&diagnostics, VG_LIMIT, 1, limit);
    vg_diagnostics_free(&diagnostics);
}

TEST(the_state_limit) {
    const Sandwich wide = {
        "{ \"layers\": { \"main\": { \"children\": {",
        "\"S#\": { \"transitions\": [{ \"event\": \"go\", \"target\": \"Last\" }] },",
        "\"Last\": {}", "", "} } } }"};
    Stage *stage = sandwich_open(wide, HFSM_STATE_LIMIT - 2);
    assert_tick(stage, "go", "Last", "");
    stage_close(stage);
    expect_past_limit(wide, HFSM_STATE_LIMIT - 1, "16384");
}

// Its table has room for few of the events, and there are plans for only some of the states.
TEST(a_chart_too_big_to_plan_still_runs) {
    enum { RING = 9000, WIDE = 100 };
    VgArena arena = {0};
    char *ring = VG_NEW(&arena, char, (size_t)RING * 2 * WIDE);
    for (size_t i = 0, length = 0; i < RING; i++) {
        length += (size_t)sprintf(
            ring + length,
            "\"S%zu\": { \"onEnter\": \"say(%zu)\", \"transitions\": [{ \"event\": \"e%zu\", "
            "\"target\": \"S%zu\" }] },",
            i, i, i % WIDE, (i + 1) % RING);
    }
    Stage *stage = stage_open_layer(vg_text_format(&arena, "{ \"children\": { %s } }", ring));
    stage->context.level = HFSM_LEVEL_OFF;
    for (size_t i = 0; i < RING; i++) {
        const size_t next = (i + 1) % RING;
        assert_tick(stage, vg_text_format(&arena, "e%zu", i % WIDE),
                    vg_text_format(&arena, "S%zu", next), vg_text_format(&arena, "say(%zu)", next));
    }
    stage_close(stage);
    vg_arena_free(&arena);
}

TEST(the_depth_limit) {
    const Sandwich deep = {"{ \"layers\": {", "\"S#\": { \"children\": {",
                           "\"Leaf\": { \"onExit\": \"out\", \"transitions\": [{ \"after\": 0, "
                           "\"target\": \"S0\" }] }",
                           "} }", "} }"};
    Stage *stage = sandwich_open(deep, HFSM_DEPTH_LIMIT - 1);
    assert_tick(stage, "", "Leaf", "out");
    stage_close(stage);
    expect_past_limit(deep, HFSM_DEPTH_LIMIT, "32");
}

TEST(the_depth_limit_in_a_table) {
    const HfsmHost host = stage_host();
    VgDiagnostics diagnostics = {0};
    const char *states = "";
    for (int id = HFSM_DEPTH_LIMIT; id > 0; id--) {
        states = vg_text_format(&diagnostics.arena, "\"%d\": { \"children\": [%d] }, %s", id,
                                id - 1, states);
    }
    const char *text =
        vg_text_format(&diagnostics.arena, "{ \"root\": %d, \"states\": { %s \"0\": {} } }",
                       HFSM_DEPTH_LIMIT, states);
    assert_null(hfsm_chart_parse(text, "test.json", &host, &diagnostics));
    assert_reported(&diagnostics, VG_LIMIT, 1, "32");
    vg_diagnostics_free(&diagnostics);
}

TEST(the_layer_limit) {
    const Sandwich layers = {"{ \"layers\": {", "\"L#\": {},",
                             "\"last\": { \"onUpdate\": \"say(in('L0'))\" }", "", "} }"};
    Stage *stage = sandwich_open(layers, HFSM_LAYER_LIMIT - 1);
    stage_tick(stage, "");
    assert_string_equal(stage->calls, "say(1)");
    stage_close(stage);
    expect_past_limit(layers, HFSM_LAYER_LIMIT, "64");
}

TEST(the_event_limit) {
    const Sandwich events = {"{ \"layers\": { \"main\": { \"transitions\": [",
                             "{ \"event\": \"e#\", \"actions\": \"say(#)\" },", "", "", "] } } }"};
    Stage *stage = sandwich_open(events, HFSM_EVENT_LIMIT - 1); // and the host's one
    assert_tick(stage, "e32000", "main", "say(32000)");
    stage_close(stage);
    expect_past_limit(events, HFSM_EVENT_LIMIT, "32768");
}

TEST(the_transition_limit) {
    const Sandwich rules = {"{ \"layers\": { \"main\": { \"transitions\": [", "{},", "", "",
                            "] } } }"};
    expect_past_limit(rules, 200001, "200000");
}

TEST(a_huge_expression_is_worked_out_or_refused_but_never_overruns_the_stack) {
    static const char *const shapes[][2] = {
        {"(", ")"}, {"-", ""}, {"1 + (", ")"}, {"min(1, ", ")"}, {"0 ? 1 : ", ""}};
    Sandwich sum = {"{ \"layers\": { \"main\": { \"onEnter\": \"say(", "1+", "1", "", ")\" } } }"};
    Stage *stage = sandwich_open(sum, 2000);
    assert_string_equal(stage->calls, "say(2001)");
    stage_close(stage);
    expect_past_limit(sum, 2100, "4096 bytes");
    for (size_t i = 0; i < VG_COUNT(shapes); i++) {
        sum.opener = shapes[i][0];
        sum.closer = shapes[i][1];
        stage_close(sandwich_open(sum, 90));
        expect_past_limit(sum, 400, "deeper than 100");
    }
}

TEST(the_limits_on_names_and_variables) {
    const Sandwich name = {"{ \"layers\": { \"", "x", "", "", "\": {} } }"};
    stage_close(sandwich_open(name, 200));
    expect_past_limit(name, 201, "200 bytes");
    const Sandwich path = {
        "{ \"layers\": {",
        "\"A name of fifty bytes, with the dot that follows_\": { \"children\": {", "\"Leaf\": {}",
        "} }", "} }"};
    stage_close(sandwich_open(path, 19));
    expect_past_limit(path, 20, "1000 bytes");
    const Sandwich variables = {"{ \"vars\": {", "\"v#\": #,", "", "",
                                "}, \"layers\": { \"main\": {} } }"};
    Stage *stage = sandwich_open(variables, 4096);
    assert_near(stage_value(stage, "v4095"), 4095, 0);
    stage_close(stage);
    expect_past_limit(variables, 4097, "4096");
}

TEST(a_full_inbox_keeps_the_best) {
    Stage *stage = stage_open(JSON({ "events": { "died": 130, "noise": 10 },
        "vars": { "least": 99 },
        "layers": { "main": { "transitions": [
            { "event": "noise", "actions": "least = min(least, event.damage)" },
            { "event": "died", "actions": "fall" } ] } } }));
    stage->context.level = HFSM_LEVEL_OFF;
    const char *noises = text_repeat(&stage->arena, "noise:# ", HFSM_QUEUE_LIMIT + 2);
    assert_tick(stage, vg_text_format(&stage->arena, "%sdied", noises), "main", "fall");
    assert_near(stage_value(stage, "least"), 3, 0);
    assert_int_equal(stage_record_count(stage, HFSM_RECORD_OVERFLOW), 3);
    for (size_t i = 0; i < HFSM_QUEUE_LIMIT + 3; i++) {
        const HfsmEvent *event = &stage->events[i];
        const bool noise = event->name == hfsm_chart_event(stage->chart, "noise");
        assert_verdict(stage, i, noise && event->payload[0] < 3 ? HFSM_DROPPED : HFSM_HANDLED);
    }
    stage_close(stage);
}

TEST(full_queues_of_raised_and_sent_events_drop_the_newest) {
    static const char *const words[][2] = {{"\"raise('old')\",", "\"raise('new')\""},
                                           {"\"send('old')\",", "\"send('new')\""}};
    for (size_t i = 0; i < VG_COUNT(words); i++) {
        const Sandwich flood = {
            "{ \"vars\": { \"n\": 0 }, \"layers\": { \"main\": { \"onEnter\": [", words[i][0],
            words[i][1], "",
            "], \"transitions\": [{ \"event\": \"old\", \"actions\": \"n = n + 1\" }] } } }"};
        Stage *stage = sandwich_open(flood, HFSM_QUEUE_LIMIT);
        const HfsmRecord *record = stage_record(stage, HFSM_RECORD_OVERFLOW);
        assert_contains(hfsm_record_line(stage->outline, record).text, "new");
        stage_tick(stage, "");
        assert_near(stage_value(stage, "n"), HFSM_QUEUE_LIMIT, 0);
        stage_close(stage);
    }
}

static const char HOARD[] = JSON({ "vars": { "sum": 0 }, "layers": { "main": { "children": {
    "Busy": { "defer": { "coin": 9 }, "transitions": [{ "event": "free", "target": "Count" }] },
    "Count": { "transitions": [
        { "event": "coin", "actions": "sum = sum + event.damage" }] } } } } });

// The sum of the coins that are still held after these come to a queue with room for one.
static double hoard_sum(const char *last_coins) {
    Stage *stage = stage_open(HOARD);
    stage_tick(stage, text_repeat(&stage->arena, "coin:1 ", HFSM_QUEUE_LIMIT - 1));
    stage_tick(stage, last_coins);
    assert_int_equal(stage_record_count(stage, HFSM_RECORD_OVERFLOW), 1);
    stage_tick(stage, "free");
    stage_tick(stage, "");
    const double sum = stage_value(stage, "sum");
    stage_close(stage);
    return sum;
}

TEST(a_full_queue_of_deferred_events_drops_the_newest_whatever_their_order) {
    assert_near(hoard_sum("coin:100 coin:100"), HFSM_QUEUE_LIMIT - 1 + 100, 0);
    assert_near(hoard_sum("coin:100 coin:200"), hoard_sum("coin:200 coin:100"), 0);
}

TEST(a_crowd_with_little_room_for_sent_events_logs_those_that_it_drops) {
    Stage *stage = stage_open_layer(JSON({ "transitions": [
        { "event": "go", "actions": ["send('a')", "send('b')", "send('c')"] },
        { "event": "*", "actions": "heard" } ] }));
    hfsm_crowd_free(stage->crowd);
    stage->crowd = hfsm_crowd_create(&(HfsmCrowdDef){stage->chart, 1, .queue_capacity = 2});
    hfsm_instance_start(stage->crowd, 0, STAGE_ACTOR, &stage->context);
    stage_tick(stage, "go");
    assert_int_equal(stage_record(stage, HFSM_RECORD_OVERFLOW)->event,
                     hfsm_chart_event(stage->chart, "c"));
    assert_tick(stage, "", "main", "heard heard");
    stage_close(stage);
}

TEST(who_finds_the_queue_full_does_not_depend_on_who_is_traced) {
    Stage *stage = stage_open_layer(JSON({ "transitions": [
        { "event": "ping", "actions": "send('echo')" }, { "event": "echo", "target": "Heard" } ],
        "children": { "Deaf": {}, "Heard": {} } }));
    hfsm_crowd_free(stage->crowd);
    stage->crowd = hfsm_crowd_create(&(HfsmCrowdDef){stage->chart, 2, .queue_capacity = 1});
    const bool watched[][2] = {{false, false}, {true, false}, {false, true}, {true, true}};
    for (size_t i = 0; i < VG_COUNT(watched); i++) {
        HfsmEvent pings[] = {{.instance = 0}, {.instance = 1}};
        stage->context.watched = watched[i];
        hfsm_instance_start(stage->crowd, 0, 0, &stage->context);
        hfsm_instance_start(stage->crowd, 1, 1, &stage->context);
        hfsm_crowd_step(stage->crowd, pings, VG_COUNT(pings), &stage->context);
        hfsm_crowd_step(stage->crowd, NULL, 0, &stage->context);
        assert_int_equal(hfsm_instance_leaf(stage->crowd, 0, 0), stage_state(stage, "Heard"));
        assert_int_equal(hfsm_instance_leaf(stage->crowd, 1, 0), stage_state(stage, "Deaf"));
    }
    stage_close(stage);
}

TEST(settling_may_take_256_rounds_and_no_more) {
    for (int rounds = HFSM_ROUND_LIMIT; rounds <= HFSM_ROUND_LIMIT + 1; rounds++) {
        Stage *stage = stage_open(
            JSON({ "vars": { "left": 0 }, "layers": { "main": { "transitions": [
            { "event": "go", "actions": "left = event.damage" },
            { "guard": "left > 0", "target": "main", "actions": "left = left - 1" } ] } } }));
        stage_tick(stage, vg_text_format(&stage->arena, "go:%d", rounds));
        assert_near(stage_value(stage, "left"), rounds - HFSM_ROUND_LIMIT, 0);
        assert_int_equal(stage_record_count(stage, HFSM_RECORD_LOOP), rounds - HFSM_ROUND_LIMIT);
        stage_close(stage);
    }
}

TEST(a_loop_is_named_and_the_game_goes_on) {
    Stage *stage = stage_open(JSON({ "layers": {
        "main": { "onUpdate": "update", "children": {
            "Calm": { "transitions": [{ "event": "go", "target": "Ping" }] },
            "Ping": { "onEnter": "raise('hop')",
                "transitions": [{ "event": "hop", "target": "Pong" }] },
            "Pong": { "onEnter": "raise('hop')",
                "transitions": [{ "event": "hop", "target": "Ping" }] } } },
        "other": { "transitions": [{ "event": "*", "actions": "heard" }] } } }));
    stage->context.level = HFSM_LEVEL_OFF;
    assert_tick(stage, "go", "Ping other", "update heard");
    const HfsmText line = hfsm_record_line(stage->outline, stage_record(stage, HFSM_RECORD_LOOP));
    assert_contains(line.text, "Ping");
    assert_contains(line.text, "Pong");
    assert_null(strstr(line.text, "Calm"));
    assert_tick(stage, "", "Ping other", "update");
    assert_int_equal(stage->records.count, 0);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_state_limit),
        cmocka_unit_test(a_chart_too_big_to_plan_still_runs),
        cmocka_unit_test(the_depth_limit),
        cmocka_unit_test(the_depth_limit_in_a_table),
        cmocka_unit_test(the_layer_limit),
        cmocka_unit_test(the_event_limit),
        cmocka_unit_test(the_transition_limit),
        cmocka_unit_test(a_huge_expression_is_worked_out_or_refused_but_never_overruns_the_stack),
        cmocka_unit_test(the_limits_on_names_and_variables),
        cmocka_unit_test(a_full_inbox_keeps_the_best),
        cmocka_unit_test(full_queues_of_raised_and_sent_events_drop_the_newest),
        cmocka_unit_test(a_full_queue_of_deferred_events_drops_the_newest_whatever_their_order),
        cmocka_unit_test(a_crowd_with_little_room_for_sent_events_logs_those_that_it_drops),
        cmocka_unit_test(who_finds_the_queue_full_does_not_depend_on_who_is_traced),
        cmocka_unit_test(settling_may_take_256_rounds_and_no_more),
        cmocka_unit_test(a_loop_is_named_and_the_game_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
