// Random charts with a word put in the wrong place. Each is refused, or else runs like any other.
// Under the sanitizers this finds what a loader's paths for errors get wrong.
#include "tests/ai/model.h"
#include "tests/ai/printed.h"
#include "tests/support/check.h"

#include <string.h>

enum { CHART_COUNT = 1500, TICK_COUNT = 20 };

typedef struct Span {
    const char *start;
    int length;
} Span;

// A run of text in quotes, with the quotes.
static Span quoted_pick(const char *text, uint64_t *dice) {
    size_t quotes = 0;
    for (const char *at = text; *at; at++) {
        quotes += *at == '"';
    }
    const char *start = strchr(text, '"');
    for (size_t left = dice_roll(dice, quotes / 2) * 2; left > 0; left--) {
        start = strchr(start + 1, '"');
    }
    return (Span){start, (int)(strchr(start + 1, '"') + 1 - start)};
}

static const char *text_damage(VgArena *arena, const char *text, uint64_t *dice) {
    static const char *const strays[] = {
        "null", "[]",          "{}",           "-1",        "1e300",        "true",
        "\"\"", "\"history\"", "\"selector\"", "\"final\"", "\"sequence\"", "\"utility\""};
    const Span hole = quoted_pick(text, dice);
    const bool key = hole.start[hole.length] == ':';
    Span filling = quoted_pick(text, dice);
    while (key != (filling.start[filling.length] == ':')) {
        filling = quoted_pick(text, dice);
    }
    if (!key && dice_roll(dice, 3) == 0) {
        filling.start = strays[dice_roll(dice, VG_COUNT(strays))];
        filling.length = (int)strlen(filling.start);
    }
    return vg_text_format(arena, "%.*s%.*s%s", (int)(hole.start - text), text, filling.length,
                          filling.start, hole.start + hole.length);
}

static void action_ignore(const HfsmCall *call) {
    assert_non_null(call->name);
}

static double sensor_read(const HfsmCall *call) {
    return call->arguments[0].number;
}

static void chart_run(const HfsmChart *chart, uint64_t *dice) {
    const HfsmOutline *outline = hfsm_chart_outline(chart);
    const HfsmContext context = {0};
    HfsmCrowd *crowd = hfsm_crowd_create(&(HfsmCrowdDef){chart, .capacity = 1});
    hfsm_instance_start(crowd, 0, 0, &context);
    for (int tick = 0; tick < TICK_COUNT; tick++) {
        HfsmEvent event = {.name = (HfsmId)dice_roll(dice, MODEL_EVENT_COUNT)};
        hfsm_crowd_step(crowd, &event, 1, &context);
        for (size_t layer = 0; layer < outline->layer_count; layer++) {
            const HfsmStateOutline *leaf = &outline->states[hfsm_instance_leaf(crowd, 0, layer)];
            assert_that(leaf->layer == layer);
            assert_that(leaf->type != HFSM_HIERARCHICAL && leaf->type != HFSM_HISTORY);
        }
    }
    hfsm_crowd_free(crowd);
}

// The checks go on through a chart that has errors.
static void text_check(const char *text, const HfsmHost *host) {
    VgDiagnostics diagnostics = {0};
    const HfsmCheckDef def = {.vital_event = "died"};
    const VgJson *document = vg_json_parse(&diagnostics.arena, text, "damaged.json", &diagnostics);
    hfsm_chart_free(document ? hfsm_chart_check(document, host, &def, &diagnostics) : NULL);
    vg_diagnostics_free(&diagnostics);
}

TEST(a_damaged_chart_is_refused_or_runs) {
    const HfsmWord sensor = {HFSM_FUNCTION, "sensor", .parameters = {{.name = "which"}},
                             .read = sensor_read};
    const HfsmHost host = {&sensor,
                           1,
                           .events = MODEL_EVENTS,
                           .event_count = MODEL_EVENT_COUNT,
                           .payload = {"damage", "sender"},
                           .any_action = action_ignore};
    size_t refused = 0;
    for (uint64_t seed = 0; seed < CHART_COUNT; seed++) {
        VgDiagnostics diagnostics = {0};
        VgArena *arena = &diagnostics.arena;
        uint64_t dice = seed;
        const Model model = model_random(arena, seed);
        const char *text = model_text(arena, &model, model.layers.count == 1 && seed % 2 == 0);
        do {
            text = text_damage(arena, text, &dice);
        } while (dice_roll(&dice, 2) == 0);
        text_check(text, &host);
        HfsmChart *chart = hfsm_chart_parse(text, "damaged.json", &host, &diagnostics);
        assert_that((chart == NULL) == (diagnostics.error_count > 0));
        if (chart) {
            chart_run(chart, &dice);
            assert_that(*printed_graph(arena, chart, (HfsmGraphFormat)(seed % 4), HFSM_NONE));
        }
        refused += chart == NULL;
        hfsm_chart_free(chart);
        vg_diagnostics_free(&diagnostics);
    }
    assert_in_range(refused, CHART_COUNT / 2, CHART_COUNT - 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_chart_is_refused_or_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
