// Starting, stopping, skipping, saving and restoring instances.
#include "tests/ai/stage.h"

#include <string.h>

static const char SENTRY[] = JSON({ "vars": { "seen": 0 }, "layers": {
    "mind": { "onExit": "mind_off", "children": {
        "Watch": { "defer": { "order": 0.1 }, "transitions": [
            { "after": 0.1, "target": "Doze" },
            { "event": "see", "actions": ["seen = seen + 1", "send('bark')"] } ] },
        "Doze": { "transitions": [{ "event": "order", "actions": "obey" }] } } },
    "voice": { "onExit": "voice_off",
        "transitions": [{ "event": "bark", "actions": "bark" }] } } });

TEST(stopping_exits_the_last_layer_first_and_starting_is_afresh) {
    Stage *stage = stage_open(SENTRY);
    stage_wait(stage, 2);
    stage_tick(stage, "see order");
    hfsm_instance_start(stage->crowd, 0, STAGE_ACTOR, &stage->context);
    assert_string_equal(stage->calls, "voice_off mind_off");
    assert_near(stage_value(stage, "seen"), 0, 0);
    assert_tick(stage, "", "Watch voice", "");
    assert_after(stage, 5, "Doze voice");
    assert_tick(stage, "", "Doze voice", "");
    hfsm_instance_stop(stage->crowd, 0, &stage->context);
    hfsm_instance_stop(stage->crowd, 0, &stage->context);
    assert_string_equal(stage->calls, "voice_off mind_off");
    assert_in(stage, "- -");
    stage_close(stage);
}

TEST(events_with_nowhere_to_go_are_dropped_and_all_end_up_sorted) {
    Stage *stage = stage_open(SENTRY);
    const HfsmId see = hfsm_chart_event(stage->chart, "see");
    HfsmEvent events[] = {{UINT32_MAX, .name = see},
                          {STAGE_CAPACITY, .name = see},
                          {1, .name = see},
                          {0, .name = HFSM_NONE - 1},
                          {0, .name = see}};
    const uint32_t sorted[] = {0, 0, 1, STAGE_CAPACITY, UINT32_MAX};
    hfsm_crowd_step(stage->crowd, events, VG_COUNT(events), &stage->context);
    for (size_t i = 0; i < VG_COUNT(events); i++) {
        const bool good = events[i].instance == 0 && events[i].name == see;
        assert_int_equal(events[i].instance, sorted[i]);
        assert_int_equal(events[i].verdict, good ? HFSM_HANDLED : HFSM_DROPPED);
    }
    stage_close(stage);
}

TEST(a_skipped_instance_keeps_its_clocks_and_its_queues) {
    Stage *stage = stage_open(SENTRY);
    const bool skipped[STAGE_CAPACITY] = {true};
    hfsm_instance_start(stage->crowd, 1, STAGE_ACTOR + 1, &stage->context);
    stage_tick(stage, "see order");
    stage->context.skipped = skipped;
    for (int i = 0; i < 20; i++) {
        assert_tick(stage, "see", "Watch voice", "");
        assert_verdict(stage, 0, HFSM_WAITING);
    }
    assert_int_equal(hfsm_instance_leaf(stage->crowd, 1, 0), stage_state(stage, "Doze"));
    stage->context.skipped = NULL;
    assert_tick(stage, "", "Watch voice", "bark");
    assert_after(stage, 4, "Doze voice");
    assert_tick(stage, "", "Doze voice", "obey");
    stage_close(stage);
}

enum { THRONG = 10000 };

typedef struct Throng {
    HfsmCrowd *crowd;
    HfsmId root;
    uint32_t prepared;
    uint32_t ranges;
    bool skipped[THRONG];
} Throng;

static void throng_prepare(void *user, uint32_t first, uint32_t end) {
    Throng *throng = user;
    assert_int_equal(first, throng->prepared);
    for (uint32_t i = first; i < end; i++) {
        assert_int_equal(hfsm_instance_clock(throng->crowd, i, throng->root).ticks, 0);
        throng->skipped[i] = i % 3 == 0;
    }
    throng->prepared = end;
    throng->ranges++;
}

TEST(the_host_prepares_each_range_once_before_it_steps) {
    Stage *stage = stage_open(JSON({"layers": {"mind": {}}}));
    Throng throng = {.crowd = hfsm_crowd_create(&(HfsmCrowdDef){stage->chart, .capacity = THRONG}),
                     .root = stage_state(stage, "mind")};
    const HfsmContext context = {&throng, .skipped = throng.skipped, .prepare = throng_prepare};
    for (uint32_t i = 0; i < THRONG; i++) {
        hfsm_instance_start(throng.crowd, i, i, &context);
    }
    hfsm_crowd_step(throng.crowd, NULL, 0, &context);
    assert_int_equal(throng.prepared, THRONG);
    assert_true(throng.ranges > 1);
    for (uint32_t i = 0; i < THRONG; i++) {
        assert_int_equal(hfsm_instance_clock(throng.crowd, i, throng.root).ticks, i % 3 != 0);
    }
    hfsm_crowd_free(throng.crowd);
    stage_close(stage);
}

TEST(copying_the_memory_saves_and_restores_a_crowd) {
    Stage *stage = stage_open(SENTRY);
    HfsmCrowdDef def = {stage->chart, .capacity = STAGE_CAPACITY};
    const size_t size = hfsm_crowd_size(&def);
    def.memory = VG_NEW(&stage->arena, unsigned char, size);
    hfsm_crowd_free(stage->crowd);
    stage->crowd = hfsm_crowd_create(&def);
    hfsm_instance_start(stage->crowd, 0, STAGE_ACTOR, &stage->context);
    stage_tick(stage, "see order");
    const void *saved = memcpy(VG_NEW(&stage->arena, unsigned char, size), def.memory, size);
    for (int take = 0; take < 2; take++) {
        memcpy(def.memory, saved, size);
        assert_tick(stage, "", "Watch voice", "bark");
        assert_near(stage_value(stage, "seen"), 1, 0);
        stage_tick(stage, "see");
        assert_after(stage, 3, "Doze voice");
        assert_tick(stage, "", "Doze voice", "obey");
        hfsm_instance_stop(stage->crowd, 0, &stage->context);
    }
    stage_close(stage);
}

TEST(a_zeroed_context_and_an_empty_crowd_are_valid) {
    Stage *stage = stage_open_layer(JSON({ "children": {
        "A": { "transitions": [{ "after": "1 / 0", "target": "B" }] }, "B": {} } }));
    stage->context = (HfsmContext){0};
    hfsm_instance_start(stage->crowd, 0, STAGE_ACTOR, &stage->context);
    assert_after(stage, 1, "B");
    HfsmCrowd *nobody = hfsm_crowd_create(&(HfsmCrowdDef){.chart = stage->chart});
    hfsm_crowd_step(nobody, NULL, 0, &stage->context);
    hfsm_crowd_free(nobody);
    hfsm_crowd_free(NULL);
    stage_close(stage);
}

TEST(the_hosts_events_keep_their_index_and_unknown_ones_their_prefix) {
    Stage *stage = stage_open(SENTRY);
    assert_int_equal(hfsm_chart_event(stage->chart, "ping"), 0);
    assert_int_equal(hfsm_chart_event(stage->chart, "ping.far.off"), 0);
    assert_int_not_equal(hfsm_chart_event(stage->chart, "pings"), 0);
    assert_string_equal(stage->outline->events.items[hfsm_chart_event(stage->chart, "see")], "see");
    size_t index = 0;
    assert_false(hfsm_chart_variable(stage->chart, "range", &index));
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stopping_exits_the_last_layer_first_and_starting_is_afresh),
        cmocka_unit_test(events_with_nowhere_to_go_are_dropped_and_all_end_up_sorted),
        cmocka_unit_test(a_skipped_instance_keeps_its_clocks_and_its_queues),
        cmocka_unit_test(the_host_prepares_each_range_once_before_it_steps),
        cmocka_unit_test(copying_the_memory_saves_and_restores_a_crowd),
        cmocka_unit_test(a_zeroed_context_and_an_empty_crowd_are_valid),
        cmocka_unit_test(the_hosts_events_keep_their_index_and_unknown_ones_their_prefix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
