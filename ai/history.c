// What history nodes remember, and where they lead.
#include "ai/run.h"

void hfsm_history_remember(Run *run, HfsmId node, HfsmId leaf) {
    const HfsmId memory = history_pick(run->chart->states, node, leaf);
    memory_store(run->bytes, run->chart->states, node, memory);
    hfsm_state_trace(run, HFSM_RECORD_REMEMBERED, node, memory);
}

HfsmMemory hfsm_instance_memory(const HfsmCrowd *crowd, uint32_t instance, HfsmId history) {
    return memory_fresh(instance_bytes(crowd, instance), &crowd->chart->states[history].history);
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
