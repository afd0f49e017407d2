// The ways of drawing a chart. Each draws the layers whose roots are given.
#ifndef HFSM_GRAPH_H
#define HFSM_GRAPH_H

#include "ai/chart.h"

typedef struct Graph {
    VgArena arena;
    const HfsmChart *chart;
    const HfsmOutline *outline;
    FILE *stream;
    StateSet roots;
    size_t effort; // spent on forecasts
} Graph;

typedef VG_LIST(const char *) Notes;

void hfsm_graph_dot(Graph *graph);
void hfsm_graph_mermaid(Graph *graph);
void hfsm_graph_matrix(Graph *graph);

// What is worth knowing of a state, a phrase each: "selector", "requires has_token".
Notes hfsm_state_notes(Graph *graph, HfsmId id);

// What sets a rule off, with its guard: "hit [hp < 3]".
const char *hfsm_rule_label(Graph *graph, const HfsmRuleOutline *rule);

// Whether a drawing has an arrow for the rule. A selector's picks would join all to all.
bool hfsm_rule_drawn(const Graph *graph, const HfsmRuleOutline *rule);

// Where a rule's arrow starts: for a sequence's step, at the child before.
HfsmId hfsm_rule_tail(const Graph *graph, const HfsmRuleOutline *rule);

// The child or descendant that a state starts in, or HFSM_NONE if it picks one.
HfsmId hfsm_state_start(const Graph *graph, HfsmId id);

#endif
