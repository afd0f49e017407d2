// From a JSON tree to a chart: the passes in order, and the layout of an instance.
#include "ai/compile.h"

#include <string.h>

enum { NEWEST_FORMAT = 1 };

static const char *const CHART_KEYS[] = {"$schema", "format", "events", "vars",
                                         "layers",  "root",   "states"};

VgPlace hfsm_place_keep(Compiler *compiler, VgPlace place) {
    size_t index = 0;
    if (!vg_names_find(&compiler->files, place.file, &index)) {
        index = vg_names_add(&compiler->files, &compiler->scratch,
                             vg_arena_copy(compiler->arena, place.file));
    }
    place.file = compiler->files.list.items[index];
    return place;
}

bool hfsm_name_check(Compiler *compiler, const char *noun, const char *name, VgPlace place) {
    if (*name == '\0') {
        vg_diagnostics_add(compiler->diagnostics, VG_SYNTAX, place,
                           "this %s's name is empty; give it one", noun);
    } else if (strlen(name) > NAME_LENGTH_LIMIT) {
        vg_diagnostics_add(compiler->diagnostics, VG_LIMIT, place,
                           "this %s's name has more than %d bytes; shorten it", noun,
                           NAME_LENGTH_LIMIT);
    } else if (vg_text_has_control(name)) {
        vg_diagnostics_add(compiler->diagnostics, VG_SYNTAX, place,
                           "the %s's name \"%s\" has a control character; delete it", noun, name);
    } else {
        return true;
    }
    return false;
}

static HfsmNameSet set_copy(VgArena *arena, const HfsmNameSet *set) {
    const char **names = VG_NEW(arena, const char *, set->count);
    for (size_t i = 0; i < set->count; i++) {
        names[i] = vg_arena_copy(arena, set->names[i]);
    }
    return (HfsmNameSet){set->name, names, set->count};
}

static HfsmHost host_copy(VgArena *arena, const HfsmHost *host) {
    HfsmWord *words = VG_NEW(arena, HfsmWord, host->word_count);
    for (size_t i = 0; i < host->word_count; i++) {
        words[i] = host->words[i];
    }
    HfsmNameSet *sets = VG_NEW(arena, HfsmNameSet, host->set_count);
    for (size_t i = 0; i < host->set_count; i++) {
        sets[i] = set_copy(arena, &host->sets[i]);
    }
    HfsmHost copy = {words, host->word_count, sets, host->set_count,
                     .any_action = host->any_action};
    memcpy(copy.payload, host->payload, sizeof copy.payload);
    return copy;
}

static bool document_check(Compiler *compiler, const VgJson *document, const HfsmHost *host) {
    if (!vg_field_format(document, NEWEST_FORMAT, compiler->diagnostics)) {
        return false;
    }
    VG_LIST(const char *) keys = {0};
    for (size_t i = 0; i < VG_COUNT(CHART_KEYS); i++) {
        VG_PUSH(&compiler->scratch, keys, CHART_KEYS[i]);
    }
    for (size_t i = 0; i < host->section_count; i++) {
        VG_PUSH(&compiler->scratch, keys, host->sections[i]);
    }
    return vg_field_keys(document, keys.items, keys.count, compiler->diagnostics);
}

// ---- The layout of an instance

static uint32_t instance_reserve(HfsmChart *chart, size_t size) {
    const uint32_t offset = chart->instance_size;
    chart->instance_size += (uint32_t)size;
    return offset;
}

// Siblings are never active together, so their frames lie over each other.
static void layer_compile(Compiler *compiler, Layer *layer) {
    HfsmChart *chart = compiler->chart;
    const uint32_t base = chart->instance_size;
    bool defers = false;
    for (HfsmId id = layer->root; id < chart->states[layer->root].end; id++) {
        const State *state = &chart->states[id];
        hfsm_state_compile(compiler, id,
                           id == layer->root ? base : chart->states[state->parent].frame_end);
        defers |= state->deferrals.count > 0;
        if (state->frame_end > chart->instance_size) {
            chart->instance_size = state->frame_end;
        }
    }
    if (defers) {
        layer->held = instance_reserve(chart, sizeof(uint32_t) + HFSM_QUEUE_LIMIT * sizeof(Held));
    }
}

// A memory keeps a clock for each level, down to the deepest state that may continue.
static void memory_reserve(HfsmChart *chart, State *node) {
    const State *parent = &chart->states[node->parent];
    for (HfsmId id = (HfsmId)(node->parent + 1); id < parent->end; id++) {
        const uint8_t level = (uint8_t)(chart->states[id].depth - parent->depth);
        if (chart->states[id].resume == RESUME_CONTINUE && (node->history.deep || level == 1) &&
            level > node->history.clock_count) {
            node->history.clock_count = level;
        }
    }
    node->history.offset =
        instance_reserve(chart, MEMORY_CLOCKS + node->history.clock_count * sizeof(uint32_t));
}

static uint32_t offer_limit(const HfsmChart *chart) {
    uint32_t most = 0;
    for (size_t id = 0; id < chart->outline.state_count; id++) {
        const State *leaf = &chart->states[id];
        uint32_t count = 0;
        for (size_t depth = 0; depth <= leaf->depth; depth++) {
            count += chart->states[leaf->path[depth]].rule_count + 1;
        }
        most = count > most ? count : most;
    }
    return most + 2 * HFSM_QUEUE_LIMIT;
}

// ---- The passes

static void states_shape(Compiler *compiler) {
    HfsmChart *chart = compiler->chart;
    const size_t count = compiler->outlines.count;
    chart->outline.states = compiler->outlines.items;
    chart->outline.state_count = count;
    chart->states = VG_NEW(compiler->arena, State, count);
    for (size_t id = 0; id < count; id++) {
        hfsm_state_shape(compiler, (HfsmId)id);
    }
    for (size_t id = 0; id < count; id++) {
        hfsm_initial_read(compiler, (HfsmId)id);
    }
}

static void outline_finish(Compiler *compiler) {
    HfsmChart *chart = compiler->chart;
    HfsmId *roots = VG_NEW(compiler->arena, HfsmId, chart->layers.count);
    for (size_t i = 0; i < chart->layers.count; i++) {
        roots[i] = chart->layers.items[i].root;
    }
    HfsmOutline *outline = &chart->outline;
    outline->layers = roots;
    outline->layer_count = chart->layers.count;
    outline->rules = compiler->rules.items;
    outline->rule_count = compiler->rules.count;
    outline->terms = compiler->terms.items;
    outline->term_count = compiler->terms.count;
    outline->variables = chart->variables.list.items;
    outline->variable_count = chart->variables.list.count;
    outline->actions = (HfsmTexts){compiler->actions.items, compiler->actions.count};
}

static void chart_build(Compiler *compiler, const VgJson *document, const HfsmHost *host) {
    HfsmChart *chart = compiler->chart;
    chart->host = host_copy(compiler->arena, host);
    hfsm_events_declare(compiler, host, vg_json_get(document, "events"));
    states_shape(compiler);

    hfsm_variables_read(compiler, &chart->variables, vg_json_get(document, "vars"));
    instance_reserve(chart, INSTANCE_LEAVES + chart->layers.count * sizeof(HfsmId));
    chart->variables.offset = instance_reserve(chart, chart->variables.list.count * sizeof(double));
    for (size_t i = 0; i < chart->layers.count; i++) {
        layer_compile(compiler, &chart->layers.items[i]);
    }
    for (size_t i = 0; i < chart->histories.count; i++) {
        memory_reserve(chart, &chart->states[chart->histories.items[i]]);
    }
    chart->offer_limit = offer_limit(chart);
    hfsm_rules_finish(compiler);
    hfsm_events_finish(compiler);
    outline_finish(compiler);
}

HfsmChart *hfsm_chart_compile(const VgJson *document, const HfsmHost *host,
                              VgDiagnostics *diagnostics) {
    VgArena arena = {0};
    HfsmChart *chart = VG_NEW(&arena, HfsmChart, 1);
    chart->arena = arena;
    Compiler compiler = {.chart = chart, .arena = &chart->arena, .diagnostics = diagnostics};
    const size_t errors_before = diagnostics->error_count;
    if (document_check(&compiler, document, host) && hfsm_tree_read(&compiler, document)) {
        chart_build(&compiler, document, host);
    }
    vg_arena_free(&compiler.scratch);
    if (diagnostics->error_count > errors_before) {
        hfsm_chart_free(chart);
        return NULL;
    }
    return chart;
}
