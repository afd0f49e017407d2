// vigil graph: a chart as a drawing or a table.
#include "game/app/authoring.h"
#include "game/check/stand_in.h"

#include <string.h>

// In the order of HfsmGraphFormat.
static const char *const FORMATS[] = {"tree", "dot", "mermaid", "matrix"};

static Status chart_draw(const HfsmChart *chart, HfsmGraphFormat format, const char *layer) {
    const HfsmOutline *outline = hfsm_chart_outline(chart);
    HfsmId root = HFSM_NONE;
    HfsmText names = {""};
    for (size_t i = 0; layer && i < outline->layer_count; i++) {
        const char *name = outline->states[outline->layers[i]].name;
        root = strcmp(name, layer) == 0 ? outline->layers[i] : root;
        vg_text_append(names.text, sizeof names.text, "%s%s", i > 0 ? ", " : "", name);
    }
    if (layer && root == HFSM_NONE) {
        return options_refuse(&GRAPH_COMMAND, "the chart has no layer \"%s\"; use one of %s", layer,
                              names.text);
    }
    hfsm_chart_graph(chart, format, root, stdout);
    return STATUS_OK;
}

static Status graph_command(const Options *options) {
    size_t format = 0;
    if (!options_format(&GRAPH_COMMAND, options, (HfsmTexts){FORMATS, VG_COUNT(FORMATS)},
                        &format)) {
        return STATUS_WRONG_CALL;
    }
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    const Draft draft = draft_load(&arena, options, &diagnostics);
    HfsmChart *chart = NULL;
    if (draft.document) {
        StandIn stand_in;
        stand_in_open(&stand_in, &arena, draft.document, draft.actor, &diagnostics);
        chart = hfsm_chart_compile(draft.document, &stand_in.host, &diagnostics);
    }
    const Status status = chart && diagnostics.error_count == 0
                              ? chart_draw(chart, (HfsmGraphFormat)format, options->layer)
                              : STATUS_FAILED;
    vg_diagnostics_print(&diagnostics, stderr);
    hfsm_chart_free(chart);
    vg_diagnostics_free(&diagnostics);
    vg_arena_free(&arena);
    return status;
}

const Subcommand GRAPH_COMMAND = {
    .name = "graph",
    .operands = "FILE",
    .summary = "Draw a chart's states and transitions",
    .details = "FILE may be an enemy's name. The formats are:\n"
               "  tree     an outline, for the terminal\n"
               "  dot      for Graphviz: vigil graph FILE --format dot | dot -Tsvg >chart.svg\n"
               "  mermaid  a flowchart, for Markdown\n"
               "  matrix   state by event: what happens, and who blocks it\n",
    .flags = FLAG_DATA | FLAG_FORMAT | FLAG_LAYER,
    .least_operands = 1,
    .most_operands = 1,
    .run = graph_command,
};
