// An expression: as a query, and as a guard, an action and a timer in a chart. A guard must agree
// with the query, traced or not.
#include "game/check/stand_in.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

// Its arguments are the guard, and then one more member of Busy.
#define CHART                                                                                      \
    "{ \"vars\": { \"a\": 1, \"b\": -2.5, \"zero\": 0, \"huge\": 1e308, \"血\": 3 },"             \
    "  \"layers\": { \"main\": { \"tags\": [\"calm\"], \"children\": {"                            \
    "    \"Idle\": { \"transitions\": [{ \"guard\": %s, \"target\": \"Busy\" }] },"                \
    "    \"Busy\": { %s } } } } }"

typedef struct Trial {
    StandIn stand_in; // first, since its callbacks get the same `user` as the trace
    VgArena arena;
    VgDiagnostics diagnostics;
    HfsmChart *chart;
    HfsmCrowd *crowd;
    HfsmContext context;
} Trial;

static void record_check(void *user, const HfsmRecord *record) {
    const Trial *trial = user;
    fuzz_line_check(hfsm_record_line(hfsm_chart_outline(trial->chart), record).text);
}

// Starts and steps an instance. False if the chart is refused.
static bool chart_try(Trial *trial, const char *guard, const char *member, HfsmLevel level) {
    hfsm_crowd_free(trial->crowd);
    hfsm_chart_free(trial->chart);
    const char *text = vg_text_format(&trial->arena, CHART, guard, member);
    trial->chart = hfsm_chart_parse(text, "chart.json", &trial->stand_in.host, &trial->diagnostics);
    trial->crowd =
        trial->chart ? hfsm_crowd_create(&(HfsmCrowdDef){trial->chart, .capacity = 1}) : NULL;
    if (trial->crowd) {
        trial->context = (HfsmContext){trial, level, record_check, .near_misses = true};
        hfsm_instance_start(trial->crowd, 0, 1, &trial->context);
        hfsm_crowd_step(trial->crowd, NULL, 0, &trial->context);
    }
    return trial->crowd != NULL;
}

static void guard_compare(Trial *trial, const char *text) {
    fuzz_require(chart_try(trial, "\"false\"", "", HFSM_LEVEL_OFF));
    const HfsmQuery *query = hfsm_query_compile(&trial->arena, trial->chart, text,
                                                (VgPlace){"query", 1, 1}, &trial->diagnostics);
    fuzz_require(query || trial->diagnostics.error_count > 0);
    const bool expected = query && hfsm_query_value(query, trial->crowd, 0, &trial->context) != 0;
    if (query) {
        hfsm_query_explain(query, trial->crowd, 0, &trial->context);
    }
    const bool steady = !strstr(text, "rand") && !strstr(text, "chance") && !strstr(text, "time");
    static const HfsmLevel levels[] = {HFSM_LEVEL_OFF, HFSM_LEVEL_ALL};
    for (size_t i = 0; i < VG_COUNT(levels); i++) {
        if (chart_try(trial, vg_json_quote(&trial->arena, text), "", levels[i]) && query &&
            steady) {
            const HfsmId leaf = hfsm_instance_leaf(trial->crowd, 0, 0);
            const char *name = hfsm_chart_outline(trial->chart)->states[leaf].name;
            fuzz_require(expected == (strcmp(name, "Busy") == 0));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char *const keys[] = {"onEnter", "during", "duration"};
    Trial trial = {0};
    const char *text = fuzz_text(&trial.arena, bytes, size);
    if (text) {
        stand_in_open(&trial.stand_in, &trial.arena, NULL, true, &trial.diagnostics);
        guard_compare(&trial, text);
        const char *member = vg_text_format(&trial.arena, "\"%s\": %s", keys[size % VG_COUNT(keys)],
                                            vg_json_quote(&trial.arena, text));
        chart_try(&trial, "\"true\"", member, HFSM_LEVEL_ALL);
    }
    hfsm_crowd_free(trial.crowd);
    hfsm_chart_free(trial.chart);
    fuzz_diagnostics_close(&trial.diagnostics);
    vg_arena_free(&trial.arena);
    return 0;
}
