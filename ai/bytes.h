// Reads and writes an instance's bytes, which are packed and so not aligned.
#ifndef HFSM_BYTES_H
#define HFSM_BYTES_H

#include "ai/chart.h"

#include <string.h>

static inline uint32_t word_load(const unsigned char *bytes, size_t offset) {
    uint32_t value = 0;
    memcpy(&value, bytes + offset, sizeof value);
    return value;
}

static inline void word_store(unsigned char *bytes, size_t offset, uint32_t value) {
    memcpy(bytes + offset, &value, sizeof value);
}

static inline double number_load(const unsigned char *bytes, size_t offset) {
    double value = 0;
    memcpy(&value, bytes + offset, sizeof value);
    return value;
}

static inline void number_store(unsigned char *bytes, size_t offset, double value) {
    memcpy(bytes + offset, &value, sizeof value);
}

// Ids are stored plus one, so that zeroed bytes mean HFSM_NONE.
static inline HfsmId id_load(const unsigned char *bytes, size_t offset) {
    HfsmId stored = 0;
    memcpy(&stored, bytes + offset, sizeof stored);
    return (HfsmId)(stored - 1);
}

static inline void id_store(unsigned char *bytes, size_t offset, HfsmId id) {
    const HfsmId stored = (HfsmId)(id + 1);
    memcpy(bytes + offset, &stored, sizeof stored);
}

static inline HfsmId leaf_load(const unsigned char *bytes, size_t layer) {
    return id_load(bytes, INSTANCE_LEAVES + layer * sizeof(HfsmId));
}

// The leaf as it is stored, so 0 for none. Plans are indexed by this, which saves a subtraction.
static inline size_t leaf_key(const unsigned char *bytes, size_t layer) {
    return (HfsmId)(leaf_load(bytes, layer) + 1);
}

static inline void leaf_store(unsigned char *bytes, size_t layer, HfsmId leaf) {
    id_store(bytes, INSTANCE_LEAVES + layer * sizeof(HfsmId), leaf);
}

static inline uint32_t clock_load(const unsigned char *bytes, const State *state) {
    return word_load(bytes, INSTANCE_TICK) - word_load(bytes, state->frame + FRAME_ENTERED);
}

static inline uint32_t timer_load(const unsigned char *bytes, const Timer *timer) {
    return timer->seconds ? word_load(bytes, timer->offset) : timer->ticks;
}

// 0 to 1 through an active state, or -1 if it has no timer.
static inline double state_progress(const unsigned char *bytes, const State *state) {
    if (state->timer.ticks == 0) {
        return -1;
    }
    // A timer that is an expression has no length until onEnter is over.
    const uint32_t ticks = timer_load(bytes, &state->timer);
    const uint32_t clock = clock_load(bytes, state);
    return ticks > 0 ? (double)(clock < ticks ? clock : ticks) / ticks : 0;
}

// ---- What history nodes remember

static inline size_t clock_offset(const History *history, size_t level) {
    return history->offset + MEMORY_CLOCKS + level * sizeof(uint32_t);
}

// What a node remembers of a leaf.
static inline HfsmId history_pick(const State *states, HfsmId node, HfsmId leaf) {
    return states[node].history.deep ? leaf : states[leaf].path[states[node].depth];
}

static inline void memory_store(unsigned char *bytes, const State *states, HfsmId node,
                                HfsmId memory) {
    const History history = states[node].history;
    id_store(bytes, history.offset + MEMORY_STATE, memory);
    word_store(bytes, history.offset + MEMORY_TICK, word_load(bytes, INSTANCE_TICK));

    // The states have been exited, but their frames last until others are entered.
    for (size_t level = 0;
         level < history.clock_count && states[node].depth + level <= states[memory].depth;
         level++) {
        const State *state = &states[states[memory].path[states[node].depth + level]];
        word_store(bytes, clock_offset(&history, level), clock_load(bytes, state));
    }
}

static inline HfsmMemory memory_load(const unsigned char *bytes, const History *history) {
    return (HfsmMemory){
        id_load(bytes, history->offset + MEMORY_STATE),
        word_load(bytes, INSTANCE_TICK) - word_load(bytes, history->offset + MEMORY_TICK),
    };
}

static inline bool memory_expired(const History *history, HfsmMemory memory) {
    return history->expires > 0 && memory.age >= history->expires;
}

// The memory, unless it has expired.
static inline HfsmMemory memory_fresh(const unsigned char *bytes, const History *history) {
    const HfsmMemory memory = memory_load(bytes, history);
    const bool empty = memory.state == HFSM_NONE || memory_expired(history, memory);
    return empty ? (HfsmMemory){.state = HFSM_NONE} : memory;
}

#endif
