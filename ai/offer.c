// Finds the enabled transitions: by routing an event, and by polling. No action runs here.
#include "ai/run.h"

// Tells why an offer was not made. An event's story is told each time, a polled rule's once.
static void refusal_trace(const Run *run, const Offer *offer, const HfsmRecord *record) {
    if (offer->event) {
        hfsm_refusal_emit(run, record);
    } else {
        hfsm_miss_note(run, record);
    }
}

static bool refusal_traced(const Run *run, const Offer *offer) {
    return run_traces(run, offer->event ? HFSM_LEVEL_EVENTS : HFSM_LEVEL_ALL);
}

// `gate` is the state whose entry guard is false, or HFSM_NONE for the rule's own guard.
static void guard_refuse(const Run *run, const Offer *offer, HfsmId gate, HfsmFalseTerm why) {
    verdict_raise(offer->event, HFSM_GUARD_FALSE);
    if (refusal_traced(run, offer)) {
        const HfsmId source = run->chart->rules.items[offer->rule].source;
        HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_GUARD_FALSE, source);
        record.priority = offer->priority;
        record.other = gate;
        record.term = why;
        refusal_trace(run, offer, &record);
    }
}

static bool locks_allow(const Run *run, const Offer *offer) {
    const State *states = run->chart->states;
    const Rule *rule = &run->chart->rules.items[offer->rule];
    const HfsmId locker = lock_find(run->chart, run_leaf(run), rule->source, offer->priority);
    if (locker == HFSM_NONE) {
        return true;
    }
    // A tree that has ended has nothing left to protect, and must be able to act on `done`.
    if (state_chooses(&states[rule->source]) &&
        hfsm_state_outcome(run, rule->source) != HFSM_RUNNING) {
        return true;
    }
    verdict_raise(offer->event, HFSM_LOCKED);
    if (refusal_traced(run, offer)) {
        HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_LOCKED, rule->source);
        record.other = locker;
        record.priority = offer->priority;
        record.rival = states[locker].lock;
        refusal_trace(run, offer, &record);
    }
    return false;
}

static bool gates_allow(const Run *run, const Offer *offer) {
    const Rule *rule = &run->chart->rules.items[offer->rule];
    const Gate gate = rule->implied ? hfsm_gate_recheck(run, rule->target)
                                    : hfsm_gate_check(run, rule->kept, rule->target);
    if (gate.state != HFSM_NONE) {
        guard_refuse(run, offer, gate.state, gate.why);
    }
    return gate.state == HFSM_NONE;
}

static bool offer_enabled(Run *run, const Offer *offer) {
    const Rule *rule = &run->chart->rules.items[offer->rule];
    run->rule = offer->rule;
    HfsmFalseTerm why;
    if (!hfsm_condition_holds(run, &rule->guard, &why)) {
        guard_refuse(run, offer, HFSM_NONE, why);
        return false;
    }
    if (rule->gated && !gates_allow(run, offer)) {
        return false;
    }
    return rule->target == HFSM_NONE || locks_allow(run, offer);
}

static void offer_add(Run *run, Offer offer) {
    if (run_traces(run, HFSM_LEVEL_ALL)) {
        hfsm_offer_trace(run, &offer);
    }
    run->crowd->offers[run->crowd->offer_count++] = offer;
}

// ---- Routing

static bool state_blocks(const Run *run, const State *state, HfsmId name) {
    for (size_t i = 0; i < state->blocks.count; i++) {
        const Block *block = &state->blocks.items[i];
        HfsmFalseTerm why;
        if (pattern_matches(run->chart, block->pattern, name) &&
            hfsm_condition_holds(run, &block->guard, &why)) {
            return true;
        }
    }
    return false;
}

static HfsmId route_start(const Run *run, HfsmEvent *event) {
    const HfsmId leaf = run_leaf(run);
    const State *states = run->chart->states;
    for (size_t depth = 0; depth < states[leaf].depth; depth++) {
        const HfsmId id = states[leaf].path[depth];
        if (!state_blocks(run, &states[id], event->name)) {
            continue;
        }
        verdict_raise(event, HFSM_BLOCKED);
        if (run_traces(run, HFSM_LEVEL_STATES)) {
            HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_BLOCKED, id);
            record.other = leaf;
            hfsm_record_emit(run, &record);
        }
        return id;
    }
    return leaf;
}

// Offers the state's best transition for the event, if it has one. Sets `heard` if any matches.
static bool state_offer(Run *run, const State *state, HfsmEvent *event, bool *heard) {
    const HfsmChart *chart = run->chart;
    Offer best = {.rule = HFSM_NO_RULE};
    for (uint32_t index = state->first_rule; index < state->first_rule + state->rule_count;
         index++) {
        const Rule *rule = &chart->rules.items[index];
        if (!rule_hears(chart, rule, event->name)) {
            continue;
        }
        *heard = true;
        const int32_t priority = rule_priority(chart, rule, event->name);
        const Offer offer = {index, priority, event};
        if ((best.rule == HFSM_NO_RULE || priority > best.priority) && offer_enabled(run, &offer)) {
            best = offer;
        }
    }
    run->rule = HFSM_NO_RULE;
    if (best.rule != HFSM_NO_RULE) {
        offer_add(run, best);
    }
    return best.rule != HFSM_NO_RULE;
}

Routed hfsm_event_route(Run *run, HfsmEvent *event) {
    const State *states = run->chart->states;
    run->event = event;
    run->rule = HFSM_NO_RULE;
    const HfsmId start = route_start(run, event);
    bool heard = start != run_leaf(run);
    for (HfsmId id = start; id != HFSM_NONE; id = states[id].parent) {
        if (state_offer(run, &states[id], event, &heard)) {
            return (Routed){.offered = true, .deferrer = HFSM_NONE};
        }
        const uint32_t ticks = state_defers(run->chart, &states[id], event->name);
        if (ticks > 0) {
            return (Routed){.deferrer = id, .ticks = ticks};
        }
    }
    if (!heard && run_traces(run, HFSM_LEVEL_EVENTS)) {
        const HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_UNHANDLED, start);
        hfsm_record_emit(run, &record);
    }
    return (Routed){.deferrer = HFSM_NONE};
}

// ---- Polling

static bool rule_due(const Run *run, const Rule *rule, bool settling) {
    const State *states = run->chart->states;
    if (rule->after.ticks == 0) {
        return !rule_arrived(run->chart, rule, run_leaf(run));
    }
    const uint32_t clock = clock_load(run->bytes, &states[rule->source]);
    const uint32_t due = timer_load(run->bytes, &rule->after);
    if (rule->target == HFSM_NONE) {
        return !settling && clock == due;
    }
    return clock >= due && !(rule->after.spent && run->bytes[rule->after.spent]);
}

static void polled_add(Run *run, Offer offer) {
    if (run_traces(run, HFSM_LEVEL_ALL)) {
        hfsm_miss_end(run);
    }
    offer_add(run, offer);
}

static Offer implied_offer(Run *run, uint32_t rule) {
    run->rule = rule;
    return (Offer){rule, POLLED_PRIORITY, NULL};
}

// A sequence goes on from a success to the next child, and a selector from a failure to the next
// that is open. A child that has ended has no more use for its locks.
static void successor_poll(Run *run, HfsmId id) {
    const State *states = run->chart->states;
    const bool sequence = states[id].type == HFSM_SEQUENCE;
    const HfsmId child = active_child(run, id);
    if (child == HFSM_NONE ||
        hfsm_state_outcome(run, child) != (sequence ? HFSM_SUCCESS : HFSM_FAILURE)) {
        return;
    }
    for (HfsmId next = states[child].end; next < states[id].end; next = states[next].end) {
        const Offer offer = implied_offer(run, states[next].pick);
        if (gates_allow(run, &offer)) {
            polled_add(run, offer);
            return;
        }
        if (sequence) {
            return;
        }
    }
}

// A child that has failed may try again, once it has been found closed.
static void failures_forgive(Run *run, HfsmId id) {
    FOR_CHILDREN(child, run->chart, id) {
        const uint32_t failure = run->chart->states[child].failure;
        if (failure && run->bytes[failure] && hfsm_gate_recheck(run, child).state != HFSM_NONE) {
            run->bytes[failure] = false;
        }
    }
}

// The first child that is open and has not failed.
static HfsmId reactive_pick(Run *run, HfsmId id) {
    FOR_CHILDREN(child, run->chart, id) {
        const Offer offer = implied_offer(run, run->chart->states[child].pick);
        if (gates_allow(run, &offer) && !hfsm_child_spent(run, child)) {
            return child;
        }
    }
    return HFSM_NONE;
}

static void reactive_poll(Run *run, HfsmId id) {
    const State *states = run->chart->states;
    if (states[id].may_fail) {
        failures_forgive(run, id);
    }
    const HfsmId pick = reactive_pick(run, id);
    const HfsmId child = active_child(run, id);
    if (pick == child) {
        return;
    }
    const Offer offer =
        implied_offer(run, pick == HFSM_NONE ? states[id].give_up : states[pick].pick);
    if (child == HFSM_NONE || hfsm_state_outcome(run, child) != HFSM_RUNNING ||
        locks_allow(run, &offer)) {
        polled_add(run, offer);
    }
}

void hfsm_rules_poll(Run *run, bool settling) {
    const HfsmChart *chart = run->chart;
    run->event = NULL;
    for (HfsmId id = run_leaf(run); id != HFSM_NONE; id = chart->states[id].parent) {
        const State *state = &chart->states[id];
        for (uint32_t i = 0; i < state->rule_count; i++) {
            const Rule *rule = &chart->rules.items[state->first_rule + i];
            const Offer offer = {state->first_rule + i, rule->priority, NULL};
            if (rule->patterns.count == 0 && rule_due(run, rule, settling) &&
                offer_enabled(run, &offer)) {
                polled_add(run, offer);
            }
        }
        if (state->reactive) {
            reactive_poll(run, id);
        } else if (state->type == HFSM_SELECTOR || state->type == HFSM_SEQUENCE) {
            successor_poll(run, id);
        }
    }
    run->rule = HFSM_NO_RULE;
}
