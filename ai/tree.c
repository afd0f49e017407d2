#include "ai/compile.h"

#include <math.h>
#include <string.h>

// A table's states, while the tree is picked out of them.
typedef struct Table {
    VgItems states;
    VgNames ids;
    HfsmId *placed; // by id: where in the tree, or HFSM_NONE
} Table;

const char *hfsm_reference_read(Compiler *compiler, const VgJson *value) {
    if (compiler->table && value->type == VG_JSON_NUMBER && value->number == floor(value->number)) {
        return vg_text_format(&compiler->scratch, "%.0f", value->number);
    }
    return vg_field_string(value, NULL, compiler->diagnostics);
}

static bool state_fits(Compiler *compiler, const HfsmStateOutline *state, VgPlace place) {
    VgDiagnostics *diagnostics = compiler->diagnostics;
    if (compiler->outlines.count >= HFSM_STATE_LIMIT) {
        vg_diagnostics_add(diagnostics, VG_LIMIT, place,
                           "a chart may have at most %d states; split it up", HFSM_STATE_LIMIT);
    } else if (state->depth >= HFSM_DEPTH_LIMIT) {
        vg_diagnostics_add(diagnostics, VG_LIMIT, place,
                           "states may nest at most %d deep, with the root; flatten the tree",
                           HFSM_DEPTH_LIMIT);
    } else if (strlen(state->path) > PATH_LENGTH_LIMIT) {
        vg_diagnostics_add(diagnostics, VG_LIMIT, place,
                           "a state's path may have at most %d bytes; shorten its names",
                           PATH_LENGTH_LIMIT);
    } else {
        return true;
    }
    return false;
}

static void state_name_check(Compiler *compiler, const HfsmStateOutline *state, VgPlace place) {
    if (hfsm_name_check(compiler, "state", state->name, place) && strchr(state->name, '.')) {
        vg_diagnostics_add(compiler->diagnostics, VG_SYNTAX, place,
                           "the state's name \"%s\" has a dot, which is for paths; rename it",
                           state->name);
    }
    const StateSet namesakes = hfsm_index_find(&compiler->chart->by_path_end, state->path);
    for (size_t i = 0; i < namesakes.count; i++) {
        const HfsmStateOutline *other = &compiler->outlines.items[namesakes.items[i]];
        if (other->parent == state->parent) {
            vg_diagnostics_add(compiler->diagnostics, VG_DUPLICATE, place,
                               "duplicate state \"%s\", first on line %u; rename one", state->path,
                               other->place.line);
            return;
        }
    }
}

// Adds a state, whose descendants must follow. HFSM_NONE if it is past a limit.
static HfsmId state_open(Compiler *compiler, HfsmId parent, const char *name, VgPlace name_place,
                         const VgJson *source) {
    HfsmChart *chart = compiler->chart;
    HfsmStateOutline state = {.parent = parent, .layer = (uint8_t)(chart->roots.count - 1)};
    state.path = state.name = vg_arena_copy(compiler->arena, name);
    state.place = hfsm_place_keep(compiler, source->key_place);
    if (parent != HFSM_NONE) {
        const HfsmStateOutline *above = &compiler->outlines.items[parent];
        state.path = vg_text_format(compiler->arena, "%s.%s", above->path, name);
        state.depth = (uint8_t)(above->depth + 1);
    }
    if (!state_fits(compiler, &state, name_place)) {
        return HFSM_NONE;
    }
    state_name_check(compiler, &state, name_place);
    const HfsmId id = (HfsmId)compiler->outlines.count;
    VG_PUSH(compiler->arena, compiler->outlines, state);
    VG_PUSH(&compiler->scratch, compiler->sources, source);
    hfsm_index_add(&chart->by_path_end, compiler->arena, state.path, id);
    for (const char *dot = strchr(state.path, '.'); dot; dot = strchr(dot + 1, '.')) {
        hfsm_index_add(&chart->by_path_end, compiler->arena, dot + 1, id);
    }
    return id;
}

static void state_close(Compiler *compiler, HfsmId id) {
    compiler->outlines.items[id].end = (HfsmId)compiler->outlines.count;
}

static void layer_open(Compiler *compiler) {
    VG_PUSH(compiler->arena, compiler->chart->roots, (HfsmId)compiler->outlines.count);
}

// ---- Nested states

static bool nested_read(Compiler *compiler, HfsmId parent, const VgJson *source) {
    const HfsmId id = state_open(compiler, parent, source->key, source->key_place, source);
    if (id == HFSM_NONE) {
        return false;
    }
    const VgItems children =
        vg_field_items(vg_json_get(source, "children"), VG_JSON_OBJECT, compiler->diagnostics);
    for (uint32_t i = 0; i < children.count; i++) {
        if (!nested_read(compiler, id, &children.items[i])) {
            return false;
        }
    }
    state_close(compiler, id);
    return true;
}

static bool layers_read(Compiler *compiler, const VgJson *layers) {
    if (!vg_field_is(layers, VG_JSON_OBJECT, compiler->diagnostics)) {
        return false;
    }
    if (layers->count == 0 || layers->count > HFSM_LAYER_LIMIT) {
        vg_diagnostics_add(compiler->diagnostics, layers->count ? VG_LIMIT : VG_MISSING,
                           layers->place, "\"layers\" has %u layers; give it from 1 to %d",
                           layers->count, HFSM_LAYER_LIMIT);
        return false;
    }
    for (uint32_t i = 0; i < layers->count; i++) {
        layer_open(compiler);
        if (!nested_read(compiler, HFSM_NONE, &layers->items[i])) {
            return false;
        }
    }
    return true;
}

// ---- A table of states

static void second_parent_report(Compiler *compiler, HfsmId parent, HfsmId child, VgPlace place) {
    const HfsmStateOutline *states = compiler->outlines.items;
    const bool still_open = states[child].end == 0;
    if (still_open) {
        vg_diagnostics_add(compiler->diagnostics, VG_CYCLE, place,
                           "the children form a cycle: %s.%s; a state cannot be inside itself, so "
                           "remove this id",
                           states[parent].path, states[child].name);
    } else {
        vg_diagnostics_add(compiler->diagnostics, VG_DUPLICATE, place,
                           "%s is listed as a child twice, of %s and of %s; remove one",
                           states[child].name, states[states[child].parent].name,
                           states[parent].name);
    }
}

// False only past a limit.
static bool entry_read(Compiler *compiler, Table *table, HfsmId parent, const VgJson *reference) {
    VgDiagnostics *diagnostics = compiler->diagnostics;
    const char *key = hfsm_reference_read(compiler, reference);
    size_t index = 0;
    if (!key || !vg_names_find(&table->ids, key, &index)) {
        if (key) {
            vg_diagnostics_add(diagnostics, VG_UNKNOWN_NAME, reference->place,
                               "no state has the id \"%s\"; add it to \"states\", or remove it "
                               "here",
                               key);
        }
        return true;
    }
    if (table->placed[index] != HFSM_NONE) {
        second_parent_report(compiler, parent, table->placed[index], reference->place);
        return true;
    }
    const VgJson *source = &table->states.items[index];
    const VgJson *name = vg_json_get(source, "name");
    const HfsmId id = state_open(compiler, parent, vg_field_string(name, key, diagnostics),
                                 name ? name->place : source->key_place, source);
    if (id == HFSM_NONE) {
        return false;
    }
    table->placed[index] = id;
    hfsm_index_add(&compiler->by_id, &compiler->scratch, source->key, id);
    const VgItems children =
        vg_field_items(vg_json_get(source, "children"), VG_JSON_ARRAY, diagnostics);
    for (uint32_t i = 0; i < children.count; i++) {
        if (!entry_read(compiler, table, id, &children.items[i])) {
            return false;
        }
    }
    state_close(compiler, id);
    return true;
}

static bool table_read(Compiler *compiler, const VgJson *document) {
    const VgJson *root = vg_field_need(document, "root", compiler->diagnostics);
    const VgJson *states = vg_field_need(document, "states", compiler->diagnostics);
    if (!vg_field_is(states, VG_JSON_OBJECT, compiler->diagnostics) || !root) {
        return false;
    }
    Table table = {.states = {states->items, states->count}};
    table.placed = VG_NEW(&compiler->scratch, HfsmId, states->count);
    for (uint32_t i = 0; i < states->count; i++) {
        vg_names_add(&table.ids, &compiler->scratch, states->items[i].key);
        table.placed[i] = HFSM_NONE;
    }
    layer_open(compiler);
    if (!entry_read(compiler, &table, HFSM_NONE, root) || compiler->outlines.count == 0) {
        return false;
    }
    for (uint32_t i = 0; i < states->count; i++) {
        if (table.placed[i] == HFSM_NONE) {
            vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, states->items[i].key_place,
                               "state \"%s\" does not hang under the root; list it among a "
                               "state's \"children\", or remove it",
                               states->items[i].key);
        }
    }
    return true;
}

bool hfsm_tree_read(Compiler *compiler, const VgJson *document) {
    const VgJson *layers = vg_json_get(document, "layers");
    const VgJson *table = vg_json_get(document, "root");
    table = table ? table : vg_json_get(document, "states");
    if (layers && table) {
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, table->key_place,
                           "\"%s\" cannot go with \"layers\"; a chart has either \"layers\", or "
                           "\"root\" and \"states\"",
                           table->key);
    } else if (!layers && !table) {
        vg_diagnostics_add(compiler->diagnostics, VG_MISSING, document->place,
                           "the chart has no states; add \"layers\", or \"root\" and \"states\"");
        return false;
    }
    compiler->table = !layers;
    return layers ? layers_read(compiler, layers) : table_read(compiler, document);
}
