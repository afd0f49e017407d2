// Declared exits: the only states outside a state that its transitions, and its descendants', may
// lead to.
#include "ai/compile.h"

enum { EXIT_LIMIT = 64 };

static Exit exit_read(Compiler *compiler, HfsmId id, const char *name, const VgJson *value) {
    const HfsmChart *chart = compiler->chart;
    Exit exit = {name ? vg_arena_copy(compiler->arena, name) : NULL, HFSM_NONE};
    if (value->type == VG_JSON_NULL && name) {
        vg_diagnostics_add(compiler->diagnostics, VG_MISSING, compiler->outlines.items[id].place,
                           "%s's exit \"%s\" leads nowhere; add \"exits\": {\"%s\": \"State\"}",
                           compiler->outlines.items[id].name, name, name);
        compiler->links_broken = true;
        return exit;
    }
    // It is looked up from outside, so that no state of a fragment can be mistaken for it.
    exit.state = hfsm_target_find(compiler, chart->states[id].parent, value);
    if (exit.state != HFSM_NONE && exit.state != id && state_within(chart, exit.state, id)) {
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, value->place,
                           "%s is inside %s, so it is no exit; name a state outside",
                           compiler->outlines.items[exit.state].name,
                           compiler->outlines.items[id].name);
    }
    return exit;
}

void hfsm_exits_read(Compiler *compiler, HfsmId id) {
    State *state = &compiler->chart->states[id];
    const VgJson *value = vg_json_get(compiler->sources.items[id], "exits");
    if (!value) {
        return;
    }
    const bool named = value->type == VG_JSON_OBJECT;
    const VgItems items =
        named ? (VgItems){value->items, value->count} : vg_field_one_or_many(value);
    if (state->parent == HFSM_NONE) {
        vg_diagnostics_add(
            compiler->diagnostics, VG_CONFLICT, value->key_place,
            "a root has nothing outside it, so it cannot have \"exits\"; remove them");
        return;
    }
    if (items.count > EXIT_LIMIT) {
        vg_diagnostics_add(compiler->diagnostics, VG_LIMIT, value->key_place,
                           "a state may have at most %d exits; use fewer", EXIT_LIMIT);
        return;
    }
    VG_LIST(const char *) paths = {0};
    for (uint32_t i = 0; i < items.count; i++) {
        const VgJson *item = &items.items[i];
        const Exit exit = exit_read(compiler, id, named ? item->key : NULL, item);
        VG_PUSH(compiler->arena, state->exits, exit);
        if (exit.state != HFSM_NONE) {
            VG_PUSH(compiler->arena, paths, compiler->outlines.items[exit.state].path);
        }
    }
    // With one of them mistyped, every transition that meant it would be reported too.
    state->has_exits = paths.count == items.count;
    compiler->outlines.items[id].exits = (HfsmTexts){paths.items, paths.count};
}

static bool exit_declared(const State *state, HfsmId target) {
    for (size_t i = 0; i < state->exits.count; i++) {
        if (state->exits.items[i].state == target) {
            return true;
        }
    }
    return false;
}

HfsmId hfsm_exits_check(Compiler *compiler, const Rule *rule, VgPlace place) {
    const HfsmChart *chart = compiler->chart;
    const HfsmStateOutline *outlines = compiler->outlines.items;
    HfsmId outermost = HFSM_NONE;
    for (HfsmId id = rule->source; !state_within(chart, rule->target, id);
         id = outlines[id].parent) {
        if (!chart->states[id].has_exits) {
            continue;
        }
        if (!exit_declared(&chart->states[id], rule->target)) {
            vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, place,
                               "%s is not among the \"exits\" of %s; add it there, or lead to one "
                               "of them",
                               outlines[rule->target].name, outlines[id].name);
        }
        outermost = id;
    }
    return outermost;
}
