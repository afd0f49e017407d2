// Instances that are moved through random edits of a random chart. Whatever the edit, each entry
// gets its exit and each effect its end. `test_ai_edits COUNT` tries more seeds.
#include "tests/ai/witness.h"
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

enum { CHART_COUNT = 300, EDIT_COUNT = 8, TICK_COUNT = 5 };

// What the instance has entered or begun, and not yet left or ended.
typedef struct Ledger {
    Run run; // first, since the host takes its user for one
    VgArena arena;
    uint64_t dice;
    VG_LIST(const char *) open;
} Ledger;

static void ledger_record(void *user, const HfsmRecord *record) {
    Ledger *ledger = user;
    const HfsmOutline *outline = ledger->run.outline;
    const bool effect = record->kind == HFSM_RECORD_BEGAN || record->kind == HFSM_RECORD_RELEASED;
    if (!effect && record->kind != HFSM_RECORD_ENTERED && record->kind != HFSM_RECORD_EXITED) {
        return;
    }
    const char *entry = vg_text_format(&ledger->arena, "%s %s", outline->states[record->state].path,
                                       effect ? outline->actions.items[record->action] : "");
    size_t at = 0;
    while (at < ledger->open.count && strcmp(ledger->open.items[at], entry) != 0) {
        at++;
    }
    if (record->kind == HFSM_RECORD_ENTERED || record->kind == HFSM_RECORD_BEGAN) {
        assert_that(effect || at == ledger->open.count);
        VG_PUSH(&ledger->arena, ledger->open, entry);
    } else {
        assert_that(at < ledger->open.count);
        ledger->open.items[at] = ledger->open.items[--ledger->open.count];
    }
}

// The records of the move's second half speak of the new chart.
typedef struct Arrival {
    Run run;
    Ledger *ledger;
} Arrival;

static void arrival_record(void *user, const HfsmRecord *record) {
    const Arrival *arrival = user;
    arrival->ledger->run.outline = arrival->run.outline;
    ledger_record(arrival->ledger, record);
}

static void state_edit(Ledger *ledger, State *state) {
    const size_t kind = dice_roll(&ledger->dice, 5);
    if (kind == 0) {
        state->name = vg_text_format(&ledger->arena, "%sx", state->name);
    } else if (kind == 1 && state->effects.count > 0) {
        state->effects.count--;
    } else if (kind == 2 && state->effects.count > 0) {
        const Expression *first = state->effects.items[0];
        VG_PUSH(&ledger->arena, state->effects, first);
    } else if (kind == 3 && state->type == HFSM_HISTORY) {
        state->deep = !state->deep;
    } else if (kind == 4 && state->type == HFSM_SELECTOR) {
        state->reactive = !state->reactive;
    }
}

// Another random chart is a drastic edit: its states have the same names, and other parts.
static HfsmChart *chart_edit(Ledger *ledger, Model *model) {
    if (dice_roll(&ledger->dice, 3) == 0) {
        *model = model_random(&ledger->arena, ledger->dice);
    }
    for (size_t left = 4; left > 0; left--) {
        state_edit(ledger, model->states.items[dice_roll(&ledger->dice, model->states.count)]);
    }
    return witness_compile(model_text(&ledger->arena, model, false));
}

static void ticks_run(Ledger *ledger) {
    Run *run = &ledger->run;
    for (int tick = 0; tick < TICK_COUNT; tick++) {
        for (size_t layer = 0; layer < run->outline->layer_count; layer++) {
            const HfsmId leaf = hfsm_instance_leaf(run->crowd, 0, layer);
            assert_that(leaf != HFSM_NONE && run->outline->states[leaf].layer == layer);
            const HfsmStateType type = run->outline->states[leaf].type;
            assert_that(type != HFSM_HIERARCHICAL && type != HFSM_HISTORY);
        }
        run->outsides[0].weather++;
        HfsmEvent event = {.name = (HfsmId)dice_roll(&ledger->dice, MODEL_EVENT_COUNT)};
        hfsm_crowd_step(run->crowd, &event, 1, &run->context);
    }
}

// Whether every active state was kept.
static bool ledger_move(Ledger *ledger, const HfsmChart *chart) {
    Run *run = &ledger->run;
    HfsmCrowd *crowd = hfsm_crowd_create(&(HfsmCrowdDef){chart, .capacity = 1});
    Outside outside = run->outsides[0];
    outside.deeds = (Deeds){0};
    Arrival arrival = {{hfsm_chart_outline(chart), .crowd = crowd, .outsides = &outside}, ledger};
    const HfsmContext context = {&arrival, HFSM_LEVEL_ALL, .record = arrival_record};
    const bool whole = hfsm_instance_move((HfsmSeat){run->crowd, 0, &run->context},
                                          (HfsmSeat){crowd, 0, &context});
    hfsm_crowd_free(run->crowd);
    run->crowd = crowd;
    run->outline = arrival.run.outline;
    return whole;
}

// Gives how many of the moves kept every active state.
static size_t edits_try(uint64_t seed) {
    Ledger ledger = {.dice = seed};
    Run *run = &ledger.run;
    Model model = model_random(&ledger.arena, seed);
    HfsmChart *chart = chart_edit(&ledger, &model);
    Outside outside = {.arena = &ledger.arena};
    *run = (Run){hfsm_chart_outline(chart), .outsides = &outside};
    run->crowd = hfsm_crowd_create(&(HfsmCrowdDef){chart, .capacity = 1});
    run->context = (HfsmContext){&ledger, HFSM_LEVEL_ALL, .record = ledger_record};
    hfsm_instance_start(run->crowd, 0, 0, &run->context);
    size_t whole = 0;
    for (int edit = 0; edit < EDIT_COUNT; edit++) {
        HfsmChart *next = chart_edit(&ledger, &model);
        whole += ledger_move(&ledger, next);
        hfsm_chart_free(chart);
        chart = next;
        ticks_run(&ledger);
    }
    hfsm_instance_stop(run->crowd, 0, &run->context);
    assert_int_equal(ledger.open.count, 0);
    hfsm_crowd_free(run->crowd);
    hfsm_chart_free(chart);
    vg_arena_free(&ledger.arena);
    return whole;
}

static void entries_and_effects_stay_paired_through_any_edit(void **state) {
    const uint64_t count = *(uint64_t *)*state;
    if (!hfsm_trace_available()) {
        skip();
    }
    size_t whole = 0;
    for (uint64_t seed = 0; seed < count; seed++) {
        whole += edits_try(seed);
    }
    assert_in_range(whole, count * EDIT_COUNT / 5, count * EDIT_COUNT * 4 / 5);
}

int main(int argc, char **argv) {
    uint64_t count = argc == 2 ? strtoull(argv[1], NULL, 10) : CHART_COUNT;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(entries_and_effects_stay_paired_through_any_edit, &count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
