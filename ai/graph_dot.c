// A chart for Graphviz. A parent is a box, and its own transitions start and end at its title. An
// arrow that goes further than a sibling or a child ends at a signpost that names the target: drawn
// out, such arrows cross everything, and string all the boxes out in one row.
#include "ai/graph.h"

#include <string.h>

enum { WRAP_COLUMNS = 20, NOTE_COLUMNS = 24 };

static const char *const FILLS[] = {"#ffffff", "#f1eef9", "#e2ecf7", "#e4f3e8", "#fbf1dd"};

// Users' text as the inside of an HTML-like label, wrapped at spaces.
static void text_print(const Graph *graph, const char *text, size_t columns) {
    size_t column = 0;
    for (; *text; text++) {
        column++;
        if (*text == ' ' && column + strcspn(text + 1, " ") > columns) {
            fputs("<br/>", graph->stream);
            column = 0;
        } else if (strchr("&<>\"[]", *text)) {
            fprintf(graph->stream, "&#%d;", *text);
        } else if (*text == '\\') {
            fputs("\\\\", graph->stream);
        } else {
            fputc(*text, graph->stream);
        }
    }
}

static void note_print(const Graph *graph, const char *note) {
    fputs("<br/><font point-size=\"10\" color=\"#55506b\">", graph->stream);
    text_print(graph, note, NOTE_COLUMNS);
    fputs("</font>", graph->stream);
}

static const char *node_style(const HfsmStateOutline *state, bool parent) {
    if (parent) {
        return ", fillcolor=\"#d9d3ee\", penwidth=0";
    }
    if (state->type == HFSM_HISTORY) {
        return ", shape=ellipse, fillcolor=\"#cfe2ff\"";
    }
    return state->type == HFSM_FINAL ? ", peripheries=2" : "";
}

static void node_print(Graph *graph, HfsmId id) {
    const HfsmStateOutline *state = &graph->outline->states[id];
    fprintf(graph->stream, "%*ss%u [label=<<b>", 2 * state->depth + 4, "", id);
    text_print(graph, state->name, SIZE_MAX);
    fputs("</b>", graph->stream);
    const Notes notes = hfsm_state_notes(graph, id);
    for (size_t i = 0; i < notes.count; i++) {
        note_print(graph, notes.items[i]);
    }
    const State *compiled = &graph->chart->states[id];
    for (uint32_t i = 0; i < compiled->rule_count; i++) {
        const HfsmRuleOutline *rule = &graph->outline->rules[compiled->first_rule + i];
        if (rule->target == HFSM_NONE) {
            note_print(graph,
                       vg_text_format(&graph->arena, "handles %s", hfsm_rule_label(graph, rule)));
        }
    }
    fprintf(graph->stream, ">%s];\n", node_style(state, state->end > id + 1));
}

// Dotted lines lead from a title to the child that it starts in, or to those that it picks from.
// A selector's are numbered, since Graphviz keeps no order.
static void starts_print(const Graph *graph, HfsmId id) {
    const HfsmId start = hfsm_state_start(graph, id);
    const int indent = 2 * graph->outline->states[id].depth + 4;
    const char *look = "style=dotted, color=\"#6b6585\", arrowhead=empty";
    if (start != HFSM_NONE) {
        fprintf(graph->stream, "%*ss%u -> s%u [%s, weight=8];\n", indent, "", id, start, look);
    }
    unsigned turn = 0;
    FOR_CHILDREN(child, graph->chart, id) {
        if (graph->outline->states[id].type == HFSM_SELECTOR) {
            fprintf(graph->stream, "%*ss%u -> s%u [%s, label=%u];\n", indent, "", id, child, look,
                    ++turn);
        } else if (child != start) {
            fprintf(graph->stream, "%*ss%u -> s%u [%s];\n", indent, "", id, child,
                    start == HFSM_NONE ? look : "style=invis, weight=0");
        }
    }
}

// Whether its target is neither a sibling nor a child.
static bool rule_goes_far(const Graph *graph, const HfsmRuleOutline *rule) {
    const HfsmStateOutline *states = graph->outline->states;
    const HfsmId parent = states[rule->target].parent;
    return !rule->implied && parent != rule->source && parent != states[rule->source].parent;
}

// The target's path, from the box that holds both ends.
static const char *signpost_text(const Graph *graph, const HfsmRuleOutline *rule) {
    const HfsmStateOutline *states = graph->outline->states;
    HfsmId shared = states[rule->target].parent;
    while (shared != HFSM_NONE && !state_within(graph->chart, rule->source, shared)) {
        shared = states[shared].parent;
    }
    return states[rule->target].path + (shared == HFSM_NONE ? 0 : strlen(states[shared].path) + 1);
}

static void signposts_print(const Graph *graph, HfsmId id) {
    const State *state = &graph->chart->states[id];
    for (uint32_t i = 0; i < state->rule_count; i++) {
        const HfsmRuleOutline *rule = &graph->outline->rules[state->first_rule + i];
        if (hfsm_rule_drawn(graph, rule) && rule_goes_far(graph, rule)) {
            fprintf(graph->stream, "%*ss%u_to_s%u [label=<", 2 * state->depth + 4, "", id,
                    rule->target);
            text_print(graph, signpost_text(graph, rule), SIZE_MAX);
            fputs(">, shape=cds, style=filled, fillcolor=\"#fff3c4\", color=\"#b39a3d\", "
                  "fontsize=12, height=0.42];\n",
                  graph->stream);
        }
    }
}

static void state_print(Graph *graph, HfsmId id) {
    const HfsmStateOutline *state = &graph->outline->states[id];
    if (state->end == id + 1) {
        node_print(graph, id);
        signposts_print(graph, id);
        return;
    }
    const int indent = 2 * state->depth + 2;
    fprintf(graph->stream, "%*ssubgraph cluster_%u {\n%*s  fillcolor=\"%s\";\n", indent, "", id,
            indent, "", FILLS[state->depth % VG_COUNT(FILLS)]);
    node_print(graph, id);
    signposts_print(graph, id);
    FOR_CHILDREN(child, graph->chart, id) {
        state_print(graph, child);
    }
    starts_print(graph, id);
    fprintf(graph->stream, "%*s}\n", indent, "");
}

static void edge_print(Graph *graph, const HfsmRuleOutline *rule) {
    const HfsmId tail = hfsm_rule_tail(graph, rule);
    const char *polled = *rule->after || rule->implied ? "#1f7a4d" : "#1f5fbf";
    const char *color = rule->events.count > 0 ? "#b3401a" : polled;
    if (rule_goes_far(graph, rule)) {
        fprintf(graph->stream, "  s%u -> s%u_to_s%u [", tail, tail, rule->target);
    } else if (rule->target < tail) {
        // An arrow that points back in the file is laid out forward, so states keep their order.
        fprintf(graph->stream, "  s%u -> s%u [dir=back, ", rule->target, tail);
    } else {
        fprintf(graph->stream, "  s%u -> s%u [", tail, rule->target);
    }
    fprintf(graph->stream, "color=\"%s\", fontcolor=\"%s\", label=<", color, color);
    text_print(graph, hfsm_rule_label(graph, rule), WRAP_COLUMNS);
    fputs(">];\n", graph->stream);
}

void hfsm_graph_dot(Graph *graph) {
    fputs("digraph chart {\n"
          "  graph [rankdir=LR, newrank=true, nodesep=0.2, ranksep=0.2, style=\"rounded,filled\", "
          "color=\"#8782a4\"];\n"
          "  node [shape=box, style=\"rounded,filled\", fillcolor=white, color=\"#3b3654\", "
          "fontname=\"sans-serif\", fontsize=13];\n"
          "  edge [fontname=\"sans-serif\", fontsize=11, arrowsize=0.7];\n",
          graph->stream);
    for (size_t i = graph->roots.count; i-- > 0;) {
        const HfsmId root = graph->roots.items[i];
        state_print(graph, root);
        for (size_t index = 0; index < graph->outline->rule_count; index++) {
            const HfsmRuleOutline *rule = &graph->outline->rules[index];
            if (state_within(graph->chart, rule->source, root) && hfsm_rule_drawn(graph, rule)) {
                edge_print(graph, rule);
            }
        }
    }
    fputs("}\n", graph->stream);
}
