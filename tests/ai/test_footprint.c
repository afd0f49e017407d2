// What the library takes from the program around it: no memory in a step, and no bare names.
#include "tests/ai/stage.h"
#include "tests/support/allocations.h"

#include <stdlib.h>
#include <string.h>

enum { CROWD_SIZE = 50, EVENT_COUNT = 2000 };

static const char BUSY[] = JSON({ "vars": { "n": 0 }, "layers": {
    "main": { "children": {
        "Work": { "transitions": [{ "event": "a", "target": "Rest" }], "children": {
            "Back": { "type": "history", "deep": true },
            "One": { "defer": { "b": 1 }, "transitions": [{ "after": 0, "target": "Two" }] },
            "Two": { "during": "glow(rand(0, 1) / n)", "onEnter": "send('b')" } } },
        "Rest": { "onEnter": "raise('c')",
            "transitions": [{ "event": "c", "target": "Back" }] } } },
    "loop": { "transitions": [{ "event": "b", "actions": "n = !n" },
                              { "guard": "n && chance(0.1)", "target": "loop" }] } } });

static void record_count(void *user, const HfsmRecord *record) {
    Stage *stage = user;
    stage->range += record->kind == HFSM_RECORD_OVERFLOW;
}

TEST(starting_stepping_and_stopping_allocate_nothing) {
    const size_t at_first = allocations_add(0);
    Stage *stage = stage_open(BUSY);
    HfsmCrowd *crowd = hfsm_crowd_create(&(HfsmCrowdDef){stage->chart, .capacity = CROWD_SIZE});
    HfsmEvent *events = VG_NEW(&stage->arena, HfsmEvent, EVENT_COUNT);
    const HfsmId names[] = {hfsm_chart_event(stage->chart, "a"),
                            hfsm_chart_event(stage->chart, "b")};
    stage->context.record = record_count;
    const size_t before = allocations_add(0);
    assert_that(before > at_first);
    for (uint32_t i = 0; i < CROWD_SIZE; i++) {
        hfsm_instance_start(crowd, i, i, &stage->context);
    }
    for (uint32_t tick = 0; tick < 20; tick++) {
        // Out of order, and far too many for instance 0.
        for (uint32_t i = 0; i < EVENT_COUNT; i++) {
            const uint32_t instance = i % 5 == 0 ? 0 : i * 7 % CROWD_SIZE;
            events[i] = (HfsmEvent){instance, .name = names[(i / 3 + tick) % 2]};
        }
        hfsm_crowd_step(crowd, events, EVENT_COUNT, &stage->context);
    }
    hfsm_instance_stop(crowd, 0, &stage->context);
    assert_int_equal(allocations_add(0), before);
    assert_that(stage->range > 0);
    hfsm_crowd_free(crowd);
    stage_close(stage);
}

TEST(every_exported_symbol_has_a_prefix) {
    FILE *symbols = popen("nm --extern-only --defined-only --format=just-symbols"
                          " '" VIGIL_BUILD "/libvigil_hfsm.a' '" VIGIL_BUILD "/libvigil_base.a'",
                          "r");
    assert_that(symbols);
    size_t library = 0;
    size_t base = 0;
    char name[256];
    while (fgets(name, sizeof name, symbols)) {
        if (strncmp(name, "hfsm_", strlen("hfsm_")) == 0) {
            library++;
        } else if (strncmp(name, "vg_", strlen("vg_")) == 0) {
            base++;
        } else if (!strstr(name, "asan")) {
            fail_because("this has no prefix: %s", name);
        }
    }
    assert_int_equal(pclose(symbols), 0);
    assert_that(library > 0 && base > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starting_stepping_and_stopping_allocate_nothing),
        cmocka_unit_test(every_exported_symbol_has_a_prefix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
