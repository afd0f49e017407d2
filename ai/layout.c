// Gives all that an instance stores its offset, compiling the states on the way.
#include "ai/compile.h"

#include "engine/base/hash.h"

static uint32_t instance_reserve(HfsmChart *chart, size_t size) {
    const uint32_t offset = chart->instance_size;
    chart->instance_size += (uint32_t)size;
    return offset;
}

// Siblings are never active together, so their frames lie over each other.
static void layer_compile(Compiler *compiler, HfsmId root) {
    HfsmChart *chart = compiler->chart;
    const uint32_t base = chart->instance_size;
    bool defers = false;
    for (HfsmId id = root; id < chart->states[root].end; id++) {
        const State *state = &chart->states[id];
        hfsm_state_compile(compiler, id,
                           id == root ? base : chart->states[state->parent].frame_end);
        defers |= state->deferrals.count > 0;
        if (state->frame_end > chart->instance_size) {
            chart->instance_size = state->frame_end;
        }
    }
    chart->queue_limit += defers ? HFSM_QUEUE_LIMIT : 0;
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

static void memories_reserve(HfsmChart *chart) {
    for (size_t id = 0; id < chart->outline.state_count; id++) {
        State *state = &chart->states[id];
        if (state->type == HFSM_HISTORY) {
            memory_reserve(chart, state);
        } else if (state->utility.repeats > 0) {
            state->utility.streak = instance_reserve(chart, STREAK_SIZE);
        }
    }
}

static uint64_t variables_mix(uint64_t hash, const Variables *variables) {
    for (size_t i = 0; i < variables->list.count; i++) {
        hash = vg_hash_text(hash, variables->list.items[i].name);
    }
    return hash;
}

uint64_t hfsm_chart_fingerprint(const HfsmChart *chart) {
    uint64_t hash = variables_mix(chart->instance_size, &chart->variables);
    for (size_t id = 0; id < chart->outline.state_count; id++) {
        const State *state = &chart->states[id];
        const uint32_t layout[] = {state->type,           state->frame_end,    state->timer.offset,
                                   state->history.offset, state->history.deep, state->failure,
                                   state->utility.streak};
        hash = variables_mix(vg_hash_text(hash, chart->outline.states[id].path), &state->locals);
        for (size_t i = 0; i < VG_COUNT(layout); i++) {
            hash = vg_hash_mix(hash, layout[i]);
        }
    }
    for (size_t id = 0; id < chart->outline.events.count; id++) {
        hash = vg_hash_text(hash, chart->outline.events.items[id]);
    }
    return hash;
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

void hfsm_instance_lay_out(Compiler *compiler) {
    HfsmChart *chart = compiler->chart;
    instance_reserve(chart, INSTANCE_LEAVES + chart->roots.count * sizeof(HfsmId));
    chart->variables.offset = instance_reserve(chart, chart->variables.list.count * sizeof(double));
    for (size_t i = 0; i < chart->roots.count; i++) {
        layer_compile(compiler, chart->roots.items[i]);
    }
    memories_reserve(chart);
    chart->queue_limit += chart->sends ? HFSM_QUEUE_LIMIT : 0;
    chart->offer_limit = offer_limit(chart);
}
