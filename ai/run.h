// One instance while it runs, and the parts of a step.
#ifndef HFSM_RUN_H
#define HFSM_RUN_H

#include "ai/bytes.h"

// An enabled transition, waiting to be ranked.
typedef struct Offer {
    uint32_t rule;
    int32_t priority;
    HfsmEvent *event; // NULL if it is polled
} Offer;

enum { ALL_LAYERS = 0xFFFF };

// An event that waits for a later tick: a sent one, or one that a layer has deferred.
typedef struct Queued {
    uint32_t instance;
    uint32_t last_tick; // of a deferred one
    HfsmId name;
    uint16_t layer; // ALL_LAYERS for a sent one
    float payload[HFSM_PAYLOAD_SIZE];
} Queued;

// The head of a crowd's memory; the instances follow its items.
typedef struct Queue {
    uint32_t count;
    Queued items[]; // by instance, and then oldest first
} Queue;

typedef struct Waiting {
    const Queued *items;
    size_t count;
} Waiting;

// Why a polled rule has not been firing, so that the trace can tell of changes alone.
typedef struct Miss {
    uint64_t key; // of its instance and rule; 0 if free
    uint32_t last_tick;
    uint32_t nearest_tick;
    HfsmFalseTerm nearest;
    HfsmId gate;
    HfsmFalseTerm approach; // the nearest since it last turned away
    uint32_t approach_tick;
    bool closing;
} Miss;

typedef struct Batch Batch;

struct HfsmCrowd {
    VgArena arena;
    const HfsmChart *chart;
    uint32_t capacity;
    uint32_t queue_capacity;
    uint64_t seed;
    Queue *queue;
    unsigned char *instances;

    // Room to work in, which holds nothing from one step to the next.
    Batch *batch;
    Queued *arrived;
    HfsmScore *scores; // by state
    Offer *offers;
    size_t offer_count;
    HfsmEvent sent[HFSM_QUEUE_LIMIT];
    HfsmEvent held[HFSM_QUEUE_LIMIT];
    HfsmId raised[HFSM_QUEUE_LIMIT]; // a ring
    size_t raised_first;
    size_t raised_count;

    // The trace's alone.
    Miss *misses;
    size_t miss_capacity;
};

// A tick's events for one instance, the best first.
typedef struct Inbox {
    HfsmEvent *items[HFSM_QUEUE_LIMIT];
    size_t count;
    Waiting waiting; // from earlier ticks
} Inbox;

typedef struct Run {
    HfsmCrowd *crowd;
    const HfsmChart *chart;
    const HfsmContext *context;
    unsigned char *bytes;
    uint32_t instance;
    uint32_t tick;
    HfsmLevel level;
    size_t layer;
    uint32_t sent_count;
    uint32_t held_count; // in this layer

    // What is being routed or acted on.
    uint32_t rule;
    const HfsmEvent *event;
    bool in_transit; // so a parent may have no active child for the moment
} Run;

static inline unsigned char *instance_bytes(const HfsmCrowd *crowd, uint32_t instance) {
    return crowd->instances + (size_t)instance * crowd->chart->instance_size;
}

static inline HfsmId run_leaf(const Run *run) {
    return leaf_load(run->bytes, run->layer);
}

static inline bool state_active(const Run *run, HfsmId id) {
    return state_within(run->chart, leaf_load(run->bytes, run->chart->states[id].layer), id);
}

// ---- crowd.c

Run hfsm_run_open(HfsmCrowd *crowd, uint32_t instance, const HfsmContext *context);

// ---- batch.c

Batch *hfsm_batch_create(VgArena *arena, const HfsmCrowd *crowd);

// ---- evaluate.c

double hfsm_expr_value(const Run *run, const Expr *expr);

// Where it is false, `why` says which term is.
bool hfsm_condition_holds(const Run *run, const Condition *condition, HfsmFalseTerm *why);

// From 0 up to 1, and the same all through a tick.
double hfsm_site_roll(const Run *run, uint64_t site);

// Works out a call's arguments into `arguments`, which the result points to.
HfsmCall hfsm_call_prepare(const Run *run, const Expr *call, HfsmArgument *arguments);

// ---- act.c

void hfsm_action_run(Run *run, HfsmId state, const Action *action);
void hfsm_actions_run(Run *run, HfsmId state, Actions actions);
void hfsm_effect_begin(Run *run, HfsmId id, const Action *effect);
void hfsm_effect_end(Run *run, HfsmId id, const Action *effect);
void hfsm_effects_begin(Run *run, HfsmId id);
void hfsm_effects_hold(Run *run, HfsmId id);
void hfsm_effects_end(Run *run, HfsmId id);
void hfsm_variables_reset(unsigned char *bytes, const Variables *variables);

// ---- transit.c

// Exits states until `kept` are left.
void hfsm_states_exit(Run *run, size_t kept);

// Enters one child of the leaf, with its clock at `clock`.
void hfsm_state_enter(Run *run, HfsmId id, uint32_t clock);

// Enters from below the `kept` active states down to `target`, and on to a leaf.
void hfsm_states_enter(Run *run, size_t kept, HfsmId target);

// Works out a timer that is an expression.
void hfsm_timer_set(Run *run, const Timer *timer);

// ---- choice.c: behaviour trees and utilities

// Why a state cannot be entered.
typedef struct Gate {
    HfsmId state; // whose `requires` is false, or that has no child to pick; HFSM_NONE if it can
    HfsmFalseTerm why; // its index is HFSM_NO_TERM where there is no child to pick
} Gate;

// For entering the path to `target`, from depth `kept` down.
Gate hfsm_gate_check(const Run *run, size_t kept, HfsmId target);

// For a reactive selector's child. One that is running is not being picked anew, so no utility's
// limit on repeats counts against it.
Gate hfsm_gate_recheck(const Run *run, HfsmId child);

// Of an active state.
HfsmOutcome hfsm_state_outcome(const Run *run, HfsmId id);

// The child that a state which chooses starts with, or HFSM_NONE if none is open.
HfsmId hfsm_child_choose(Run *run, HfsmId id);

// Whether a reactive selector passes over the child, though it is open.
bool hfsm_child_spent(const Run *run, HfsmId child);

// Of an active state; HFSM_NONE if it has none.
static inline HfsmId active_child(const Run *run, HfsmId id) {
    const State *states = run->chart->states;
    const HfsmId leaf = leaf_load(run->bytes, states[id].layer);
    const bool below = leaf != id && state_within(run->chart, leaf, id);
    return below ? states[leaf].path[states[id].depth + 1] : HFSM_NONE;
}

// ---- history.c

// `leaf` is the one that was active when the exits began.
void hfsm_history_remember(Run *run, HfsmId node, HfsmId leaf);

// The state that a history node leads to, and whether that is its memory.
HfsmId hfsm_history_recall(Run *run, HfsmId node, bool *remembered);

// The clock with which a remembered state starts.
uint32_t hfsm_history_clock(const Run *run, HfsmId node, HfsmId state);

// ---- offer.c: each adds to the crowd's offers

typedef struct Routed {
    bool offered;
    HfsmId deferrer; // or HFSM_NONE
    uint32_t ticks;  // for which that state holds it
} Routed;

Routed hfsm_event_route(Run *run, HfsmEvent *event);

// While settling, only transitions with a target count.
void hfsm_rules_poll(Run *run, bool settling);

// ---- tick.c

void hfsm_layer_start(Run *run);

// Enters states as hfsm_states_enter does, then settles.
void hfsm_layer_enter(Run *run, size_t kept, HfsmId target);
void hfsm_layer_hold(Run *run);

// Settles, updates and holds: all of a tick that follows the acting.
void hfsm_layer_finish(Run *run);
void hfsm_layer_tick(Run *run, const Inbox *inbox);

// ---- queue.c

// Negative if `a` goes before `b` when nothing else tells them apart.
int hfsm_events_compare(const HfsmChart *chart, const HfsmEvent *a, const HfsmEvent *b);

void hfsm_events_sort(HfsmEvent *events, size_t count); // by instance
void hfsm_inbox_add(Run *run, Inbox *inbox, HfsmEvent *event);
void hfsm_event_raise(Run *run, HfsmId state, HfsmId name);
void hfsm_event_send(Run *run, HfsmId state, HfsmId name);

// False if the crowd's queue is full.
bool hfsm_queue_push(HfsmCrowd *crowd, Queued queued);
Waiting hfsm_queue_find(const HfsmCrowd *crowd, uint32_t instance);
uint32_t hfsm_queue_sent(const HfsmCrowd *crowd, uint32_t instance); // how many
void hfsm_queue_discard(HfsmCrowd *crowd, uint32_t instance);

// Queues an event for the run's instance, or reports that there is no room.
bool hfsm_event_keep(Run *run, HfsmId state, Queued queued);

// Routes an event that has just arrived or been raised, and holds it if a state defers it.
void hfsm_event_receive(Run *run, HfsmEvent *event);

// Routes the layer's held events again.
void hfsm_held_retry(Run *run, Waiting waiting);

static inline void verdict_raise(HfsmEvent *event, HfsmVerdict verdict) {
    if (event && verdict > event->verdict) {
        event->verdict = (uint8_t)verdict;
    }
}

// ---- trace.c

static inline bool run_traces(const Run *run, HfsmLevel level) {
    return HFSM_TRACE && run->level >= level;
}

// A record of what is being routed or acted on, for the caller to fill in and emit.
HfsmRecord hfsm_record_open(const Run *run, HfsmRecordKind kind, HfsmId state);
void hfsm_record_emit(const Run *run, const HfsmRecord *record);

// Records a kind that has no fields but its two states, if its level is traced.
void hfsm_state_trace(const Run *run, HfsmRecordKind kind, HfsmId state, HfsmId other);

// Records the values that made an offer's guards true.
void hfsm_offer_trace(const Run *run, const Offer *offer);

// Records why a rule is not enabled, after the values of a false term's parts.
void hfsm_refusal_emit(const Run *run, const HfsmRecord *record);

// Each tells of a polled rule, and records it only if that is news.
void hfsm_miss_note(const Run *run, const HfsmRecord *record);
void hfsm_miss_end(const Run *run);

// Tells how near the polled rules of a state that is being left had come.
void hfsm_approaches_end(const Run *run, HfsmId id);

#endif
