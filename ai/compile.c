// From a JSON tree to a chart: the passes in order.
#include "ai/compile.h"

#include "ai/document.h"

#include <string.h>

static const char *const CHART_KEYS[] = {"$schema", "format", "extends", "events",
                                         "vars",    "layers", "root",    "states"};

VgPlace hfsm_place_keep(Compiler *compiler, VgPlace place) {
    size_t index = 0;
    if (compiler->files.list.count == 0 || !vg_names_find(&compiler->files, place.file, &index)) {
        index = vg_names_add(&compiler->files, compiler->arena,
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
    const VgJson *base = vg_json_get(document, "extends");
    if (base) {
        vg_diagnostics_add(
            compiler->diagnostics, VG_CONFLICT, base->key_place,
            "\"extends\" has not been merged; load the file with hfsm_document_load");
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

static void states_shape(Compiler *compiler) {
    HfsmChart *chart = compiler->chart;
    const size_t count = compiler->outlines.count;
    chart->outline.states = compiler->outlines.items;
    chart->outline.state_count = count;
    chart->states = VG_NEW(compiler->arena, State, count);
    for (size_t id = 0; id < count; id++) {
        hfsm_state_shape(compiler, (HfsmId)id);
    }
    hfsm_prospects_find(compiler);
    for (size_t id = 0; id < count; id++) {
        hfsm_initial_read(compiler, (HfsmId)id);
    }
}

static void outline_finish(Compiler *compiler) {
    HfsmChart *chart = compiler->chart;
    HfsmOutline *outline = &chart->outline;
    outline->files = (HfsmTexts){compiler->files.list.items, compiler->files.list.count};
    outline->layers = chart->roots.items;
    outline->layer_count = chart->roots.count;
    outline->rules = compiler->rules.items;
    outline->rule_count = compiler->rules.count;
    outline->terms = compiler->terms.items;
    outline->term_count = compiler->terms.count;
    outline->variables = chart->variables.list.items;
    outline->variable_count = chart->variables.list.count;
    outline->actions = (HfsmTexts){compiler->actions.items, compiler->actions.count};
    outline->payload.items = chart->host.payload;
    while (outline->payload.count < HFSM_PAYLOAD_SIZE &&
           chart->host.payload[outline->payload.count]) {
        outline->payload.count++;
    }
    for (size_t id = 0; id < outline->state_count; id++) {
        HfsmStateOutline *state = &compiler->outlines.items[id];
        state->initial = chart->states[id].initial;
        state->first_term = chart->states[id].entry_guard.first_term;
        state->term_count = (uint32_t)chart->states[id].entry_guard.terms.count;
    }
}

static void chart_build(Compiler *compiler, const VgJson *document, const HfsmHost *host) {
    HfsmChart *chart = compiler->chart;
    chart->host = host_copy(compiler->arena, host);
    hfsm_events_declare(compiler, host, vg_json_get(document, "events"));
    states_shape(compiler);

    hfsm_variables_read(compiler, &chart->variables, vg_json_get(document, "vars"));
    hfsm_instance_lay_out(compiler);
    hfsm_rules_finish(compiler);
    hfsm_events_finish(compiler);
    outline_finish(compiler);
    chart->fingerprint = hfsm_chart_fingerprint(chart);
    if (compiler->check) {
        hfsm_chart_examine(compiler, host->event_count);
    }
}

HfsmChart *hfsm_chart_check(const VgJson *document, const HfsmHost *host, const HfsmCheckDef *def,
                            VgDiagnostics *diagnostics) {
    VgArena arena = {0};
    HfsmChart *chart = VG_NEW(&arena, HfsmChart, 1);
    chart->arena = arena;
    Compiler compiler = {
        .chart = chart, .arena = &chart->arena, .diagnostics = diagnostics, .check = def};
    hfsm_place_keep(&compiler, document->place);
    const size_t errors_before = diagnostics->error_count;
    if (document_check(&compiler, document, host) && hfsm_tree_read(&compiler, document)) {
        chart_build(&compiler, document, host);
    }
    const bool sound = diagnostics->error_count == errors_before;
    if (sound) {
        hfsm_plans_make(&compiler);
    }
    vg_arena_free(&compiler.scratch);
    if (!sound) {
        hfsm_chart_free(chart);
        return NULL;
    }
    return chart;
}

HfsmChart *hfsm_chart_compile(const VgJson *document, const HfsmHost *host,
                              VgDiagnostics *diagnostics) {
    return hfsm_chart_check(document, host, NULL, diagnostics);
}
