// A table for each layer, of its leaves by the events that it listens for.
#include "ai/foresee.h"
#include "ai/graph.h"

#include <string.h>

// A wider table is printed in bands, each with some of the events.
enum { CELL_LIMIT = 1000000, EFFORT_LIMIT = 100000000, BAND_WIDTH = 120, DIVIDER_WIDTH = 3 };

static const char LEGEND[] = "-> X: goes to X   runs: actions only   held: deferred   "
                             "?: if a guard allows   [X]: blocked by X   .: nothing\n";

typedef VG_LIST(HfsmId) Events;

static void pattern_mark(const HfsmChart *chart, HfsmId pattern, bool *heard) {
    heard[pattern == PATTERN_ANY ? chart->unknown_event : pattern] = true;
}

// A prefix stands for all that extend it, unless one has a priority of its own.
static Events events_heard(Graph *graph, HfsmId root) {
    const HfsmChart *chart = graph->chart;
    bool *heard = VG_NEW(&graph->arena, bool, chart->outline.events.count);
    for (HfsmId id = root; id < chart->states[root].end; id++) {
        const State *state = &chart->states[id];
        for (uint32_t i = 0; i < state->rule_count; i++) {
            const Rule *rule = &chart->rules.items[state->first_rule + i];
            for (size_t j = 0; j < rule->patterns.count; j++) {
                pattern_mark(chart, rule->patterns.items[j], heard);
            }
        }
        for (size_t i = 0; i < state->blocks.count; i++) {
            pattern_mark(chart, state->blocks.items[i].pattern, heard);
        }
        for (size_t i = 0; i < state->deferrals.count; i++) {
            pattern_mark(chart, state->deferrals.items[i].pattern, heard);
        }
    }
    Events events = {0};
    for (HfsmId id = 0; id < chart->outline.events.count; id++) {
        const Event *event = &chart->events[id];
        if (heard[id] || (event->prefix != HFSM_NONE && heard[event->prefix] &&
                          event->priority != chart->events[event->prefix].priority)) {
            VG_PUSH(&graph->arena, events, id);
        }
    }
    return events;
}

static void fates_append(const Graph *graph, const Forecast *forecast, HfsmText *cell) {
    const HfsmStateOutline *states = graph->outline->states;
    for (size_t i = 0; i < forecast->count; i++) {
        const Fate *fate = &forecast->fates[i];
        const char *words[] = {[FATE_TAKEN] = "-> ",
                               [FATE_HANDLED] = "runs",
                               [FATE_LOCKED] = "locked by ",
                               [FATE_DEFERRED] = "held"};
        HfsmId named = fate->kind == FATE_LOCKED ? fate->state : HFSM_NONE;
        named = fate->kind == FATE_TAKEN ? graph->outline->rules[fate->rule].target : named;
        vg_text_append(cell->text, sizeof cell->text, "%s%s%s%s", i > 0 ? ", " : "",
                       words[fate->kind], named == HFSM_NONE ? "" : states[named].name,
                       fate->certain ? "" : "?");
    }
    vg_text_append(cell->text, sizeof cell->text, "%s", forecast->count == 0 ? "." : "");
}

static const char *cell_text(Graph *graph, HfsmId leaf, HfsmId event) {
    const HfsmStateOutline *states = graph->outline->states;
    const Forecast forecast = hfsm_event_foresee(graph->chart, leaf, leaf, event);
    graph->effort += forecast.effort;
    HfsmText cell = {""};
    if (forecast.maybe_blocker != HFSM_NONE) {
        const Forecast blocked =
            hfsm_event_foresee(graph->chart, leaf, forecast.maybe_blocker, event);
        graph->effort += blocked.effort;
        vg_text_append(cell.text, sizeof cell.text, "[%s]? ", states[forecast.maybe_blocker].name);
        fates_append(graph, &blocked, &cell);
        vg_text_append(cell.text, sizeof cell.text, " else ");
    }
    if (forecast.blocker != HFSM_NONE) {
        vg_text_append(cell.text, sizeof cell.text, "[%s] ", states[forecast.blocker].name);
    }
    fates_append(graph, &forecast, &cell);
    return vg_arena_copy(&graph->arena, cell.text);
}

static size_t cell_width(const char *cell) {
    return vg_text_width(cell, strlen(cell));
}

// A row's name, and its cells from `first` up to `end`.
static void row_print(const Graph *graph, const char *const *row, const size_t *widths,
                      size_t first, size_t end) {
    size_t before = 0;
    fputs(row[0], graph->stream);
    for (size_t column = first; column < end; before = column++) {
        fprintf(graph->stream, "%*s | %s", (int)(widths[before] - cell_width(row[before])), "",
                row[column]);
    }
    fputc('\n', graph->stream);
}

static void cells_print(Graph *graph, Notes cells, size_t columns) {
    size_t *widths = VG_NEW(&graph->arena, size_t, columns);
    for (size_t i = 0; i < cells.count; i++) {
        const size_t width = cell_width(cells.items[i]);
        widths[i % columns] = width > widths[i % columns] ? width : widths[i % columns];
    }
    for (size_t first = 1, end = 1; first < columns; first = end) {
        size_t room = widths[0];
        do {
            room += DIVIDER_WIDTH + widths[end++];
        } while (end < columns && room + DIVIDER_WIDTH + widths[end] <= BAND_WIDTH);
        for (size_t row = 0; row < cells.count; row += columns) {
            row_print(graph, &cells.items[row], widths, first, end);
        }
        fputc('\n', graph->stream);
    }
}

static void layer_print(Graph *graph, HfsmId root) {
    const HfsmStateOutline *states = graph->outline->states;
    const Events events = events_heard(graph, root);
    if (events.count == 0 || events.count * (size_t)(states[root].end - root) > CELL_LIMIT) {
        fprintf(graph->stream, "%s listens for %s\n\n", states[root].name,
                events.count == 0 ? "no events" : "too many events for a table of a million cells");
        return;
    }
    Notes cells = {0};
    VG_PUSH(&graph->arena, cells, states[root].name);
    for (size_t i = 0; i < events.count; i++) {
        VG_PUSH(&graph->arena, cells, graph->outline->events.items[events.items[i]]);
    }
    for (HfsmId id = root; id < states[root].end; id++) {
        if (!state_is_leaf(graph->chart, id)) {
            continue;
        }
        VG_PUSH(&graph->arena, cells,
                states[id].path + (id == root ? 0 : strlen(states[root].name) + 1));
        for (size_t i = 0; i < events.count && graph->effort < EFFORT_LIMIT; i++) {
            VG_PUSH(&graph->arena, cells, cell_text(graph, id, events.items[i]));
        }
    }
    if (graph->effort >= EFFORT_LIMIT) {
        fprintf(graph->stream, "%s has too many transitions for a table\n\n", states[root].name);
        return;
    }
    cells_print(graph, cells, events.count + 1);
}

void hfsm_graph_matrix(Graph *graph) {
    for (size_t i = 0; i < graph->roots.count; i++) {
        layer_print(graph, graph->roots.items[i]);
    }
    fputs(LEGEND, graph->stream);
}
