// Exits and enters states. Nothing else changes which are active.
#include "ai/run.h"

static void passage_trace(const Run *run, HfsmRecordKind kind, HfsmId id) {
    if (run_traces(run, HFSM_LEVEL_ALL)) {
        HfsmRecord record = hfsm_record_open(run, kind, id);
        record.ticks = clock_load(run->bytes, &run->chart->states[id]);
        hfsm_record_emit(run, &record);
    }
}

void hfsm_states_exit(Run *run, size_t kept) {
    const HfsmId leaf = run_leaf(run);
    const State *states = run->chart->states;
    run->in_transit = true;
    for (HfsmId id = leaf; id != HFSM_NONE && states[id].depth >= kept; id = states[id].parent) {
        const State *state = &states[id];
        for (size_t i = 0; i < state->histories.count; i++) {
            hfsm_history_remember(run, state->histories.items[i], leaf);
        }
        if (run_traces(run, HFSM_LEVEL_ALL)) {
            hfsm_approaches_end(run, id);
        }
        passage_trace(run, HFSM_RECORD_EXITED, id);
        hfsm_actions_run(run, id, state->on_exit);
        hfsm_effects_end(run, id);
        leaf_store(run->bytes, run->layer, state->parent);
    }
}

void hfsm_timer_set(Run *run, const Timer *timer) {
    if (timer->seconds) {
        word_store(run->bytes, timer->offset,
                   hfsm_ticks_from_seconds(hfsm_expr_value(run, timer->seconds)));
    }
}

static void timers_set(Run *run, const State *state) {
    if (state->lasts) {
        hfsm_timer_set(run, &state->timer);
    }
    for (uint32_t i = 0; i < state->rule_count; i++) {
        hfsm_timer_set(run, &run->chart->rules.items[state->first_rule + i].after);
    }
}

static void clock_store(Run *run, const State *state, uint32_t clock) {
    word_store(run->bytes, state->frame + FRAME_ENTERED, run->tick - clock);
}

static void clock_cap(Run *run, const State *state, uint32_t clock) {
    const uint32_t duration = timer_load(run->bytes, &state->timer);
    const uint32_t latest = duration > state->resume_left ? duration - state->resume_left : 0;
    clock_store(run, state, clock < latest ? clock : latest);
}

void hfsm_state_enter(Run *run, HfsmId id, uint32_t clock) {
    const State *state = &run->chart->states[id];
    memset(run->bytes + state->frame, 0, state->frame_end - state->frame);
    clock_store(run, state, clock);
    hfsm_variables_reset(run->bytes, &state->locals);
    leaf_store(run->bytes, run->layer, id);
    passage_trace(run, HFSM_RECORD_ENTERED, id);
    hfsm_actions_run(run, id, state->on_enter);
    timers_set(run, state);
    if (state->resume_left > 0) {
        clock_cap(run, state, clock);
    }
    hfsm_effects_begin(run, id);
}

// The state that is entered next after `id`, or HFSM_NONE below a leaf.
static HfsmId start_find(Run *run, HfsmId id) {
    const State *state = &run->chart->states[id];
    return state_chooses(state) ? hfsm_child_choose(run, id) : state->initial;
}

void hfsm_states_enter(Run *run, size_t kept, HfsmId target) {
    const State *states = run->chart->states;
    const HfsmId node = target;
    bool remembered = false;
    run->in_transit = true;
    if (states[node].type == HFSM_HISTORY) {
        target = hfsm_history_recall(run, node, &remembered);
    }
    size_t depth = kept;
    for (; target != HFSM_NONE; target = start_find(run, target)) {
        for (; depth <= states[target].depth; depth++) {
            const HfsmId id = states[target].path[depth];
            hfsm_state_enter(run, id, remembered ? hfsm_history_clock(run, node, id) : 0);
        }
        remembered = false;
    }
    run->in_transit = false;
}
