// A chart: loaded, checked, shown, drawn, stepped, saved and reloaded. It may name the shipped
// enemies and fragments, and "part", which is whatever follows a form feed in the input.
#include "engine/base/hash.h"
#include "game/check/stand_in.h"
#include "game/content/kind.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

enum { TICK_COUNT = 24, EVENTS_A_TICK = 2 };

typedef struct Trial {
    StandIn stand_in; // first, since its callbacks get the same `user` as the trace
    VgArena arena;
    VgDiagnostics diagnostics;
    const VgJson *document;
    HfsmChart *chart;
    HfsmContext context;
} Trial;

static void shelf_fill(VgShelf *shelf, VgArena *arena, const char *text) {
    static VgShelf shipped;
    if (shipped.texts.count == 0) {
        fuzz_shelve(&shipped, "enemies");
        fuzz_shelve(&shipped, "fragments");
    }
    for (size_t i = 0; i < shipped.texts.count; i++) {
        vg_shelf_put(shelf, shipped.paths.list.items[i], shipped.texts.items[i]);
    }
    const size_t length = strcspn(text, "\f");
    vg_shelf_put(shelf, "chart.json", vg_arena_slice(arena, text, length));
    vg_shelf_put(shelf, "part.json", text + length + (text[length] != '\0'));
    shelf->sealed = true;
}

static void drawings_check(const Trial *trial) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    hfsm_document_print(trial->document, stream);
    for (int format = 0; trial->chart && format <= HFSM_GRAPH_MATRIX; format++) {
        hfsm_chart_graph(trial->chart, (HfsmGraphFormat)format, HFSM_NONE, stream);
    }
    fclose(stream);
    fuzz_lines_check(text);
    free(text);
}

static void record_check(void *user, const HfsmRecord *record) {
    const Trial *trial = user;
    fuzz_line_check(hfsm_record_line(hfsm_chart_outline(trial->chart), record).text);
}

static void tick_run(Trial *trial, HfsmCrowd *crowd, uint32_t tick) {
    const HfsmOutline *outline = hfsm_chart_outline(trial->chart);
    HfsmEvent events[EVENTS_A_TICK] = {0};
    const size_t count = outline->events.count > 0 ? tick % (EVENTS_A_TICK + 1) : 0;
    for (size_t i = 0; i < count; i++) {
        const char *name = outline->events.items[vg_hash_mix(tick, i) % outline->events.count];
        events[i] = (HfsmEvent){.name = hfsm_chart_event(trial->chart, name), .payload = {1}};
    }
    trial->stand_in.actions.count = 0;
    hfsm_crowd_step(crowd, events, count, &trial->context);
    for (size_t layer = 0; layer < outline->layer_count; layer++) {
        const HfsmId leaf = hfsm_instance_leaf(crowd, 0, layer);
        fuzz_require(leaf < outline->state_count && outline->states[leaf].layer == layer);
        fuzz_require(outline->states[leaf].type != HFSM_HISTORY);
    }
}

static void chart_run(Trial *trial) {
    const HfsmCrowdDef def = {.chart = trial->chart, .capacity = 1};
    HfsmCrowd *first = hfsm_crowd_create(&def);
    HfsmCrowd *second = hfsm_crowd_create(&def);
    HfsmContext *context = &trial->context;
    *context = (HfsmContext){trial, HFSM_LEVEL_ALL, record_check, .near_misses = true};
    hfsm_instance_start(first, 0, 1, context);
    for (uint32_t tick = 0; tick < TICK_COUNT; tick++) {
        context->level = tick < TICK_COUNT / 2 ? HFSM_LEVEL_ALL : HFSM_LEVEL_OFF;
        tick_run(trial, first, tick);
    }
    const size_t size = hfsm_instance_save(first, 0, NULL, 0);
    unsigned char *saved = VG_NEW(&trial->arena, unsigned char, size);
    hfsm_instance_save(first, 0, saved, size);
    fuzz_require(hfsm_instance_restore(first, 0, saved, size, context));
    fuzz_require(hfsm_instance_move((HfsmSeat){first, 0, context}, (HfsmSeat){second, 0, context}));
    tick_run(trial, second, TICK_COUNT + 1);
    hfsm_instance_stop(second, 0, context);
    hfsm_crowd_free(first);
    hfsm_crowd_free(second);
}

static void document_try(Trial *trial) {
    const HfsmCheckDef def = {.vital_event = "died", .passive_layer = "presentation"};
    stand_in_open(&trial->stand_in, &trial->arena, trial->document, true, &trial->diagnostics);
    const HfsmHost *host = &trial->stand_in.host;
    trial->chart = hfsm_chart_check(trial->document, host, &def, &trial->diagnostics);
    if (!trial->chart) {
        // `vigil sim` runs a chart that only the checks refuse, such as one that loops.
        trial->chart = hfsm_chart_compile(trial->document, host, &trial->diagnostics);
    }
    fuzz_require(trial->chart || trial->diagnostics.error_count > 0);
    drawings_check(trial);
    if (trial->chart) {
        chart_run(trial);
    }
    hfsm_chart_free(trial->chart);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Trial trial = {0};
    VgShelf shelf = {0};
    const char *text = fuzz_text(&trial.arena, bytes, size);
    if (text) {
        shelf_fill(&shelf, &trial.arena, text);
        const HfsmHost host = kind_host(&trial.arena, &(HfsmHost){.shelf = &shelf}, FUZZ_DATA);
        trial.document = hfsm_document_load(&trial.arena, "chart.json", &host, &trial.diagnostics);
        fuzz_require(trial.document || trial.diagnostics.error_count > 0);
    }
    if (trial.document) {
        document_try(&trial);
    }
    fuzz_diagnostics_close(&trial.diagnostics);
    vg_shelf_free(&shelf);
    vg_arena_free(&trial.arena);
    return 0;
}
