// A chart for Mermaid, as a flowchart: its state diagrams cannot draw an arrow between the insides
// of two parents.
#include "ai/graph.h"

#include <string.h>

// Users' text as the inside of a quoted label.
static void text_print(const Graph *graph, const char *text) {
    for (; *text; text++) {
        if (strchr("\"#&<>`|;%\\*$", *text)) {
            fprintf(graph->stream, "#%d;", *text);
        } else {
            fputc(*text, graph->stream);
        }
    }
}

static void label_print(Graph *graph, HfsmId id, const char *open, const char *close) {
    const HfsmStateOutline *state = &graph->outline->states[id];
    fprintf(graph->stream, "s%u%s\"", id, open);
    text_print(graph, state->name);
    const Notes notes = hfsm_state_notes(graph, id);
    for (size_t i = 0; i < notes.count; i++) {
        // A subgraph's title has room for one line.
        fputs(state->end > id + 1 ? " · " : "<br>", graph->stream);
        text_print(graph, notes.items[i]);
    }
    fprintf(graph->stream, "\"%s\n", close);
}

static void state_print(Graph *graph, HfsmId id) {
    const HfsmStateOutline *state = &graph->outline->states[id];
    const int indent = 2 * state->depth + 2;
    fprintf(graph->stream, "%*s", indent, "");
    if (state->end == id + 1) {
        const bool round = state->type == HFSM_HISTORY || state->type == HFSM_FINAL;
        label_print(graph, id, round ? "([" : "(", round ? "])" : ")");
        return;
    }
    fputs("subgraph ", graph->stream);
    label_print(graph, id, "[", "]");
    fprintf(graph->stream, "%*s  in%u((\" \"))\n", indent, "", id);
    FOR_CHILDREN(child, graph->chart, id) {
        state_print(graph, child);
    }
    const HfsmId start = hfsm_state_start(graph, id);
    if (start != HFSM_NONE) {
        fprintf(graph->stream, "%*s  in%u -.-> s%u\n", indent, "", id, start);
    } else {
        FOR_CHILDREN(child, graph->chart, id) {
            fprintf(graph->stream, "%*s  in%u -.-> s%u\n", indent, "", id, child);
        }
    }
    fprintf(graph->stream, "%*send\n", indent, "");
}

// An arrow between a box and what is in it ends at the box's dot.
static void end_print(const Graph *graph, HfsmId id, HfsmId other) {
    const bool encloses =
        graph->outline->states[id].end > id + 1 && state_within(graph->chart, other, id);
    fprintf(graph->stream, "%s%u", encloses ? "in" : "s", id);
}

static void edge_print(Graph *graph, const HfsmRuleOutline *rule) {
    const HfsmId tail = hfsm_rule_tail(graph, rule);
    fputs("  ", graph->stream);
    end_print(graph, tail, rule->target);
    fputs(" -->|\"", graph->stream);
    text_print(graph, hfsm_rule_label(graph, rule));
    fputs("\"| ", graph->stream);
    end_print(graph, rule->target, tail);
    fputc('\n', graph->stream);
}

void hfsm_graph_mermaid(Graph *graph) {
    fputs("flowchart LR\n", graph->stream);
    for (size_t i = 0; i < graph->roots.count; i++) {
        state_print(graph, graph->roots.items[i]);
        for (size_t index = 0; index < graph->outline->rule_count; index++) {
            const HfsmRuleOutline *rule = &graph->outline->rules[index];
            if (state_within(graph->chart, rule->source, graph->roots.items[i]) &&
                hfsm_rule_drawn(graph, rule)) {
                edge_print(graph, rule);
            }
        }
    }
}
