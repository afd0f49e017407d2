// Where each state starts, and whether it may be closed or fail.
#include "ai/compile.h"

static HfsmId gate_find(const Compiler *compiler, size_t depth, HfsmId inner) {
    const State *state = &compiler->chart->states[inner];
    for (; depth <= state->depth; depth++) {
        if (vg_json_get(compiler->sources.items[state->path[depth]], "requires")) {
            return state->path[depth];
        }
    }
    return HFSM_NONE;
}

// Where a layer must be able to go, nothing may stand in its way.
static void way_check(Compiler *compiler, size_t depth, HfsmId inner) {
    const HfsmId gate = gate_find(compiler, depth, inner);
    if (gate != HFSM_NONE) {
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT,
                           vg_json_get(compiler->sources.items[gate], "requires")->key_place,
                           "%s is entered with no choice, as a root, initial or default state, so "
                           "it cannot have \"requires\"; start elsewhere, or make its parent a "
                           "selector or a sequence",
                           compiler->outlines.items[gate].name);
    }
}

static HfsmId start_read(Compiler *compiler, HfsmId parent, const VgJson *value) {
    const HfsmId start = hfsm_descendant_find(compiler, parent, value);
    if (start == HFSM_NONE) {
        return HFSM_NONE;
    }
    const State *states = compiler->chart->states;
    for (HfsmId id = states[start].parent; id != parent; id = states[id].parent) {
        if (states[id].type != HFSM_HIERARCHICAL) {
            vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, value->place,
                               "\"%s\" leads inside %s, which picks its own child; name that "
                               "state itself",
                               value->key, compiler->outlines.items[id].name);
            return HFSM_NONE;
        }
    }
    way_check(compiler, states[parent].depth + 1U, start);
    return start;
}

static HfsmId first_child_read(Compiler *compiler, HfsmId id) {
    const HfsmChart *chart = compiler->chart;
    FOR_CHILDREN(child, chart, id) {
        if (chart->states[child].type != HFSM_HISTORY) {
            way_check(compiler, chart->states[child].depth, child);
            return child;
        }
    }
    if (chart->states[id].histories.count > 0) {
        vg_diagnostics_add(compiler->diagnostics, VG_MISSING, compiler->outlines.items[id].place,
                           "%s has only history nodes for children; add an ordinary state",
                           compiler->outlines.items[id].name);
    }
    return HFSM_NONE;
}

static void choices_check(Compiler *compiler, HfsmId id) {
    const State *state = &compiler->chart->states[id];
    for (size_t i = 0; i < state->histories.count; i++) {
        const HfsmStateOutline *node = &compiler->outlines.items[state->histories.items[i]];
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, node->place,
                           "a %s picks its own child, so it cannot hold the history node %s; move "
                           "that to an ancestor",
                           hfsm_state_type_name(state->type), node->name);
    }
}

void hfsm_initial_read(Compiler *compiler, HfsmId id) {
    State *state = &compiler->chart->states[id];
    const VgJson *source = compiler->sources.items[id];
    if (state->parent == HFSM_NONE) {
        way_check(compiler, 0, id);
    }
    if (state->type == HFSM_HISTORY) {
        const VgJson *fallback = vg_json_get(source, "default");
        state->initial = fallback ? start_read(compiler, state->parent, fallback) : state->parent;
    } else if (state->type == HFSM_HIERARCHICAL) {
        const VgJson *initial = vg_json_get(source, "initial");
        state->initial =
            initial ? start_read(compiler, id, initial) : first_child_read(compiler, id);
    } else if (state_chooses(state)) {
        choices_check(compiler, id);
    }
}

// From the children's prospects, which must be known.
static void prospects_gather(HfsmChart *chart, HfsmId id) {
    State *state = &chart->states[id];
    bool all_may_close = true;
    FOR_CHILDREN(each, chart, id) {
        const State *child = &chart->states[each];
        all_may_close &= child->may_close;
        const bool passes_on = state_chooses(state) || child->type == HFSM_FINAL;
        state->may_fail |= passes_on && (child->may_fail || child->may_close);
    }
    if (state->type == HFSM_SEQUENCE) {
        state->may_close |= state->end > id + 1 && chart->states[id + 1].may_close;
    } else if (state_chooses(state)) {
        state->may_close |= all_may_close || state->type == HFSM_UTILITY;
    }
    state->may_fail |= state->type == HFSM_UTILITY;
}

void hfsm_prospects_find(Compiler *compiler) {
    for (size_t id = compiler->outlines.count; id-- > 0;) {
        State *state = &compiler->chart->states[id];
        state->may_close = *compiler->outlines.items[id].entry_guard != '\0';
        state->may_fail = *compiler->outlines.items[id].fails != '\0';
        prospects_gather(compiler->chart, (HfsmId)id);
    }
}
