// The checks, held against runs of random charts: no state that they call unreachable is entered,
// and no transition that they call shadowed fires. `test_ai_warnings COUNT` tries more seeds.
#include "tests/ai/witness.h"
#include "tests/support/check.h"

#include <stdlib.h>

enum { CHART_COUNT = 500, TICK_COUNT = 200 };

typedef struct Audit {
    Run run; // first, since the host takes its user for one
    Outside outside;
    VgDiagnostics diagnostics;
    const char *text;
    uint64_t seed;
} Audit;

// Each state and transition of a random chart starts a line.
static void claim_refute(const Audit *audit, VgProblem problem, VgPlace place) {
    for (size_t i = 0; i < audit->diagnostics.list.count; i++) {
        const VgDiagnostic *claim = &audit->diagnostics.list.items[i];
        if (claim->problem == problem && claim->place.line == place.line) {
            fail_because("%sseed %zu refutes line %u: %s", audit->text, (size_t)audit->seed,
                         place.line, claim->message);
        }
    }
}

static void audit_record(void *user, const HfsmRecord *record) {
    const Audit *audit = user;
    const HfsmOutline *outline = audit->run.outline;
    if (record->kind == HFSM_RECORD_ENTERED) {
        claim_refute(audit, VG_UNREACHABLE, outline->states[record->state].place);
    } else if (record->kind == HFSM_RECORD_TAKEN || record->kind == HFSM_RECORD_HANDLED) {
        claim_refute(audit, VG_SHADOWED, outline->rules[record->rule].place);
    }
}

static void audit_run(Audit *audit, const HfsmChart *chart) {
    Run *run = &audit->run;
    VgArena arena = {0};
    uint64_t dice = audit->seed;
    const HfsmContext context = {audit, HFSM_LEVEL_ALL, .record = audit_record};
    run->outsides = &audit->outside;
    run->outline = hfsm_chart_outline(chart);
    run->crowd = hfsm_crowd_create(&(HfsmCrowdDef){chart, .capacity = 1});
    for (int tick = 0; tick < TICK_COUNT; tick++) {
        vg_arena_reset(&arena);
        audit->outside = (Outside){&arena, .weather = dice_roll(&dice, UINT32_MAX)};
        if (tick % 50 == 0) {
            hfsm_instance_start(run->crowd, 0, 0, &context);
        }
        HfsmEvent event = {.name = (HfsmId)dice_roll(&dice, MODEL_EVENT_COUNT)};
        hfsm_crowd_step(run->crowd, &event, dice_roll(&dice, 2), &context);
    }
    hfsm_crowd_free(run->crowd);
    vg_arena_free(&arena);
}

static void no_run_refutes_a_warning(void **state) {
    const uint64_t count = *(uint64_t *)*state;
    if (!hfsm_trace_available()) {
        skip();
    }
    size_t claims[VG_PROBLEM_COUNT] = {0};
    for (uint64_t seed = 0; seed < count; seed++) {
        Audit audit = {.seed = seed};
        VgDiagnostics *diagnostics = &audit.diagnostics;
        const Model model = model_random(&diagnostics->arena, seed);
        audit.text = model_text(&diagnostics->arena, &model, false);
        const VgJson *document = vg_json_parse(&diagnostics->arena, audit.text, "", diagnostics);
        HfsmChart *chart =
            hfsm_chart_check(document, &WITNESS_HOST, &(HfsmCheckDef){0}, diagnostics);
        if (chart) {
            audit_run(&audit, chart);
        }
        for (size_t i = 0; chart && i < diagnostics->list.count; i++) {
            claims[diagnostics->list.items[i].problem]++;
        }
        hfsm_chart_free(chart);
        vg_diagnostics_free(diagnostics);
    }
    assert_that(claims[VG_UNREACHABLE] > count / 4 && claims[VG_SHADOWED] > count / 4);
}

int main(int argc, char **argv) {
    uint64_t count = argc == 2 ? strtoull(argv[1], NULL, 10) : CHART_COUNT;
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(no_run_refutes_a_warning, &count)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
