// What history nodes remember, and where they lead.
#include "ai/run.h"

void hfsm_history_remember(Run *run, HfsmId node, HfsmId leaf) {
    const State *states = run->chart->states;
    const History *history = &states[node].history;
    const size_t first = states[node].depth;
    const HfsmId memory = history->deep ? leaf : states[leaf].path[first];
    id_store(run->bytes, history->offset + MEMORY_STATE, memory);
    word_store(run->bytes, history->offset + MEMORY_TICK, run->tick);

    // The states have been exited, but their frames last until others are entered.
    for (size_t level = 0; level < history->clock_count && first + level <= states[memory].depth;
         level++) {
        const State *state = &states[states[memory].path[first + level]];
        word_store(run->bytes, clock_offset(history, level), clock_load(run->bytes, state));
    }
    hfsm_state_trace(run, HFSM_RECORD_REMEMBERED, node, memory);
}

static HfsmMemory memory_load(const unsigned char *bytes, const History *history) {
    return (HfsmMemory){
        id_load(bytes, history->offset + MEMORY_STATE),
        word_load(bytes, INSTANCE_TICK) - word_load(bytes, history->offset + MEMORY_TICK),
    };
}

static bool memory_expired(const History *history, HfsmMemory memory) {
    return history->expires > 0 && memory.age >= history->expires;
}

HfsmMemory hfsm_instance_memory(const HfsmCrowd *crowd, uint32_t instance, HfsmId history) {
    const History *node = &crowd->chart->states[history].history;
    const HfsmMemory memory = memory_load(instance_bytes(crowd, instance), node);
    const bool empty = memory.state == HFSM_NONE || memory_expired(node, memory);
    return empty ? (HfsmMemory){.state = HFSM_NONE} : memory;
}

static HfsmRecall memory_judge(const Run *run, const State *node, HfsmMemory memory) {
    if (memory.state == HFSM_NONE) {
        return HFSM_RECALL_EMPTY;
    }
    if (memory_expired(&node->history, memory)) {
        return HFSM_RECALL_EXPIRED;
    }
    const State *states = run->chart->states;
    for (HfsmId id = memory.state; id != node->parent; id = states[id].parent) {
        if (states[id].resume == RESUME_NEVER) {
            return HFSM_RECALL_NEVER;
        }
    }
    const bool open = hfsm_gate_check(run, node->depth, memory.state).state == HFSM_NONE;
    return open ? HFSM_RECALL_MEMORY : HFSM_RECALL_REQUIRES;
}

HfsmId hfsm_history_recall(Run *run, HfsmId node, bool *remembered) {
    const State *state = &run->chart->states[node];
    const HfsmMemory memory = memory_load(run->bytes, &state->history);
    const HfsmRecall recall = memory_judge(run, state, memory);
    *remembered = recall == HFSM_RECALL_MEMORY;
    const HfsmId target = *remembered ? memory.state : state->initial;
    if (run_traces(run, HFSM_LEVEL_STATES)) {
        HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_RECALLED, node);
        record.other = target == state->parent ? run->chart->states[target].initial : target;
        record.recall = recall;
        hfsm_record_emit(run, &record);
    }
    return target;
}

uint32_t hfsm_history_clock(const Run *run, HfsmId node, HfsmId state) {
    const State *states = run->chart->states;
    if (states[state].resume != RESUME_CONTINUE || states[state].depth < states[node].depth) {
        return 0;
    }
    const size_t level = (size_t)(states[state].depth - states[node].depth);
    return word_load(run->bytes, clock_offset(&states[node].history, level));
}
