// What the drawings of a chart share, and the plainest of them.
#include "ai/graph.h"

// On one line, since code may be written over several.
static const char *text_plain(Graph *graph, const char *text) {
    char *plain = vg_arena_copy(&graph->arena, text);
    vg_text_flatten(plain);
    return plain;
}

static const char *texts_join(Graph *graph, HfsmTexts texts) {
    char joined[HFSM_TEXT_SIZE] = "";
    for (size_t i = 0; i < texts.count; i++) {
        vg_text_append(joined, sizeof joined, "%s%s", i > 0 ? ", " : "", texts.items[i]);
    }
    return text_plain(graph, joined);
}

static void note_add(Graph *graph, Notes *notes, const char *word, const char *text) {
    if (*text) {
        VG_PUSH(&graph->arena, *notes,
                vg_text_format(&graph->arena, "%s%s", word, text_plain(graph, text)));
    }
}

Notes hfsm_state_notes(Graph *graph, HfsmId id) {
    const HfsmStateOutline *state = &graph->outline->states[id];
    Notes notes = {0};
    if (state->type != HFSM_LEAF && state->type != HFSM_HIERARCHICAL) {
        const char *manner = state->reactive ? "reactive " : "";
        note_add(graph, &notes, state->deep ? "deep " : manner, hfsm_state_type_name(state->type));
    }
    note_add(graph, &notes, "requires ", state->entry_guard);
    note_add(graph, &notes, "scores ", state->score);
    note_add(graph, &notes, "lasts ", state->duration);
    note_add(graph, &notes, "succeeds when ", state->succeeds);
    note_add(graph, &notes, "fails when ", state->fails);
    note_add(graph, &notes, "blocks ", texts_join(graph, state->blocks));
    note_add(graph, &notes, "defers ", texts_join(graph, state->defers));
    note_add(graph, &notes, "lock ",
             state->locks ? vg_text_format(&graph->arena, "%d", state->lock) : "");
    return notes;
}

const char *hfsm_rule_label(Graph *graph, const HfsmRuleOutline *rule) {
    const HfsmText trigger = hfsm_rule_trigger(graph->outline, rule);
    if (rule->implied) {
        return "then";
    }
    if (*rule->guard && (rule->events.count > 0 || *rule->after)) {
        return vg_text_format(&graph->arena, "%s [%s]", trigger.text,
                              text_plain(graph, rule->guard));
    }
    return vg_arena_copy(&graph->arena, trigger.text);
}

bool hfsm_rule_drawn(const Graph *graph, const HfsmRuleOutline *rule) {
    if (rule->implied) {
        return graph->outline->states[rule->source].type == HFSM_SEQUENCE &&
               rule->target != rule->source + 1;
    }
    return rule->target != HFSM_NONE;
}

HfsmId hfsm_rule_tail(const Graph *graph, const HfsmRuleOutline *rule) {
    const State *states = graph->chart->states;
    return rule->implied ? states[rule->target - 1].path[states[rule->target].depth] : rule->source;
}

HfsmId hfsm_state_start(const Graph *graph, HfsmId id) {
    const State *state = &graph->chart->states[id];
    if (state->type == HFSM_SEQUENCE) {
        return (HfsmId)(id + 1);
    }
    return state->type == HFSM_HIERARCHICAL ? state->initial : HFSM_NONE;
}

// ---- The tree

static void rules_print(Graph *graph, HfsmId id, const char *indent) {
    const State *state = &graph->chart->states[id];
    for (uint32_t i = 0; i < state->rule_count; i++) {
        const HfsmRuleOutline *rule = &graph->outline->rules[state->first_rule + i];
        fprintf(graph->stream, "%s%s", indent, hfsm_rule_label(graph, rule));
        if (rule->target != HFSM_NONE) {
            fprintf(graph->stream, " -> %s", graph->outline->states[rule->target].name);
        }
        fprintf(graph->stream, "%s%s\n", rule->actions.count > 0 ? " / " : "",
                texts_join(graph, rule->actions));
    }
}

static void branch_print(Graph *graph, HfsmId id, const char *lead, const char *indent) {
    const HfsmStateOutline *state = &graph->outline->states[id];
    Notes notes = hfsm_state_notes(graph, id);
    note_add(graph, &notes, "tags ", texts_join(graph, state->tags));
    note_add(graph, &notes, "exits to ", texts_join(graph, state->exits));
    const bool initial = state->depth > 0 && graph->chart->states[state->parent].initial == id;
    fprintf(graph->stream, "%s%s%s", lead, state->name, initial ? " *" : "");
    for (size_t i = 0; i < notes.count; i++) {
        fprintf(graph->stream, "%s%s", i > 0 ? "; " : "  (", notes.items[i]);
    }
    fputs(notes.count > 0 ? ")\n" : "\n", graph->stream);
    VgArena *arena = &graph->arena;
    rules_print(graph, id,
                vg_text_format(arena, "%s%s   ", indent, state->end > id + 1 ? "│" : " "));
    FOR_CHILDREN(child, graph->chart, id) {
        const bool last = graph->chart->states[child].end == state->end;
        branch_print(graph, child, vg_text_format(arena, "%s%s", indent, last ? "└─ " : "├─ "),
                     vg_text_format(arena, "%s%s", indent, last ? "   " : "│  "));
    }
}

static void tree_draw(Graph *graph) {
    for (size_t i = 0; i < graph->roots.count; i++) {
        fputs(i > 0 ? "\n" : "", graph->stream);
        branch_print(graph, graph->roots.items[i], "", "");
    }
}

void hfsm_chart_graph(const HfsmChart *chart, HfsmGraphFormat format, HfsmId layer, FILE *stream) {
    static void (*const drawers[])(Graph *) = {[HFSM_GRAPH_TREE] = tree_draw,
                                               [HFSM_GRAPH_DOT] = hfsm_graph_dot,
                                               [HFSM_GRAPH_MERMAID] = hfsm_graph_mermaid,
                                               [HFSM_GRAPH_MATRIX] = hfsm_graph_matrix};
    Graph graph = {.chart = chart, .outline = &chart->outline, .stream = stream};
    graph.roots = layer == HFSM_NONE ? chart->roots : (StateSet){&layer, 1};
    drawers[format](&graph);
    vg_arena_free(&graph.arena);
}
