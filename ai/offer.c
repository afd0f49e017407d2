// Finds the enabled transitions: by routing an event, and by polling. No action runs here.
#include "ai/run.h"

static bool pattern_matches(const HfsmChart *chart, HfsmId pattern, HfsmId name) {
    while (name != HFSM_NONE && name != pattern) {
        name = chart->events[name].prefix;
    }
    return name == pattern || pattern == PATTERN_ANY;
}

static bool rule_hears(const HfsmChart *chart, const Rule *rule, HfsmId name) {
    for (size_t i = 0; i < rule->patterns.count; i++) {
        if (pattern_matches(chart, rule->patterns.items[i], name)) {
            return true;
        }
    }
    return false;
}

// Tells why an offer was not made. An event's story is told each time, a polled rule's once.
static void refusal_trace(const Run *run, const Offer *offer, const HfsmRecord *record) {
    if (offer->event) {
        hfsm_record_emit(run, record);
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
    HfsmId locker = HFSM_NONE;
    int32_t needed = offer->priority;
    for (HfsmId id = run_leaf(run); id != rule->source; id = states[id].parent) {
        if (states[id].lock > needed) {
            needed = states[id].lock;
            locker = id;
        }
    }
    if (locker == HFSM_NONE) {
        return true;
    }
    verdict_raise(offer->event, HFSM_LOCKED);
    if (refusal_traced(run, offer)) {
        HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_LOCKED, rule->source);
        record.other = locker;
        record.priority = offer->priority;
        record.rival = needed;
        refusal_trace(run, offer, &record);
    }
    return false;
}

static bool offer_enabled(Run *run, const Offer *offer) {
    const Rule *rule = &run->chart->rules.items[offer->rule];
    run->rule = offer->rule;
    HfsmFalseTerm why;
    if (!hfsm_condition_holds(run, &rule->guard, &why)) {
        guard_refuse(run, offer, HFSM_NONE, why);
        return false;
    }
    const HfsmId gate =
        rule->gated ? hfsm_gate_shut(run, rule->kept, rule->target, &why) : HFSM_NONE;
    if (gate != HFSM_NONE) {
        guard_refuse(run, offer, gate, why);
        return false;
    }
    return rule->target == HFSM_NONE || locks_allow(run, offer);
}

static void offer_add(Run *run, Offer offer) {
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
        const int32_t priority =
            rule->prioritised ? rule->priority : chart->events[event->name].priority;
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

// For how many ticks the state holds the event; 0 if it does not.
static uint32_t state_defers(const HfsmChart *chart, const State *state, HfsmId name) {
    for (size_t i = 0; i < state->deferrals.count; i++) {
        if (pattern_matches(chart, state->deferrals.items[i].pattern, name)) {
            return state->deferrals.items[i].ticks;
        }
    }
    return 0;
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
        if (!rule->inward) {
            return true;
        }
        const State *target = &states[rule->target];
        return !state_active(run, target->type == HFSM_HISTORY ? target->parent : rule->target);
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

// A reactive selector moves to its first child that may be entered.
static void picks_poll(Run *run, HfsmId id) {
    const HfsmChart *chart = run->chart;
    Offer offer = {chart->states[id].first_rule + chart->states[id].rule_count, POLLED_PRIORITY,
                   NULL};
    FOR_CHILDREN(child, chart, id) {
        run->rule = offer.rule;
        HfsmFalseTerm why;
        if (hfsm_condition_holds(run, &chart->states[child].entry_guard, &why)) {
            if (!state_active(run, child) && locks_allow(run, &offer)) {
                polled_add(run, offer);
            }
            return;
        }
        guard_refuse(run, &offer, child, why);
        offer.rule++;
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
            picks_poll(run, id);
        }
    }
    run->rule = HFSM_NO_RULE;
}
