#include "ai/chart.h"

#include "ai/document.h"
#include "engine/base/file.h"

#include <math.h>
#include <string.h>

void hfsm_index_add(StateIndex *index, VgArena *arena, const char *key, HfsmId state) {
    const size_t at = vg_names_add(&index->keys, arena, key);
    if (at == index->sets.count) {
        VG_PUSH(arena, index->sets, (StateSet){0});
    }
    VG_PUSH(arena, index->sets.items[at], state);
}

StateSet hfsm_index_find(const StateIndex *index, const char *key) {
    size_t at = 0;
    return vg_names_find(&index->keys, key, &at) ? index->sets.items[at] : (StateSet){0};
}

HfsmId hfsm_path_find(const HfsmChart *chart, const char *path) {
    const StateSet matches = hfsm_index_find(&chart->by_path_end, path);
    for (size_t i = 0; i < matches.count; i++) {
        if (strcmp(chart->outline.states[matches.items[i]].path, path) == 0) {
            return matches.items[i];
        }
    }
    return HFSM_NONE;
}

uint32_t hfsm_ticks_from_seconds(double seconds) {
    const double ticks = floor(seconds * HFSM_TICKS_PER_SECOND + 0.5);
    if (ticks >= INT32_MAX) {
        return INT32_MAX;
    }
    return ticks >= 1 ? (uint32_t)ticks : 1;
}

HfsmChart *hfsm_chart_parse(const char *text, const char *file, const HfsmHost *host,
                            VgDiagnostics *diagnostics) {
    VgArena arena = {0};
    const size_t errors_before = diagnostics->error_count;
    const VgJson *document = vg_json_parse(&arena, text, file, diagnostics);
    document = document ? hfsm_document_resolve(&arena, document, host, diagnostics) : NULL;
    HfsmChart *chart = document ? hfsm_chart_compile(document, host, diagnostics) : NULL;
    vg_arena_free(&arena);
    if (diagnostics->error_count > errors_before) {
        hfsm_chart_free(chart);
        return NULL;
    }
    return chart;
}

HfsmChart *hfsm_chart_load(const char *path, const HfsmHost *host, VgDiagnostics *diagnostics) {
    VgArena arena = {0};
    const char *text = vg_shelf_read(host->shelf, &arena, path, diagnostics);
    HfsmChart *chart = text ? hfsm_chart_parse(text, path, host, diagnostics) : NULL;
    vg_arena_free(&arena);
    return chart;
}

void hfsm_chart_free(HfsmChart *chart) {
    if (chart) {
        vg_arena_free(&chart->arena); // which holds the chart itself
    }
}

size_t hfsm_chart_size(const HfsmChart *chart) {
    return vg_arena_size(&chart->arena);
}

bool hfsm_chart_variable(const HfsmChart *chart, const char *name, size_t *index) {
    return vg_names_find(&chart->variables.names, name, index);
}

const HfsmOutline *hfsm_chart_outline(const HfsmChart *chart) {
    return &chart->outline;
}
