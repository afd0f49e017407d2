// One tick of one layer: route, poll, rank, act, settle, update.
#include "ai/run.h"

static bool offer_outranks(const HfsmChart *chart, const Offer *a, const Offer *b) {
    if (a->priority != b->priority) {
        return a->priority > b->priority;
    }
    // Both sources are active, so the one with the higher id is the deeper.
    const HfsmId a_source = chart->rules.items[a->rule].source;
    const HfsmId b_source = chart->rules.items[b->rule].source;
    if (a_source != b_source) {
        return a_source > b_source;
    }
    if (a->rule != b->rule) {
        return a->rule < b->rule;
    }
    return hfsm_events_compare(chart, a->event, b->event) < 0;
}

static void offers_rank(const HfsmChart *chart, Offer *offers, size_t count) {
    for (size_t sorted = 1; sorted < count; sorted++) {
        const Offer offer = offers[sorted];
        size_t at = sorted;
        for (; at > 0 && offer_outranks(chart, &offer, &offers[at - 1]); at--) {
            offers[at] = offers[at - 1];
        }
        offers[at] = offer;
    }
}

// Makes an offer the cause of all that follows, and gives its rule.
static const Rule *offer_open(Run *run, const Offer *offer, HfsmVerdict verdict) {
    run->rule = offer->rule;
    run->event = offer->event;
    verdict_raise(offer->event, verdict);
    return &run->chart->rules.items[offer->rule];
}

static void offer_handle(Run *run, const Offer *offer) {
    const Rule *rule = offer_open(run, offer, HFSM_HANDLED);
    if (run_traces(run, HFSM_LEVEL_EVENTS)) {
        HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_HANDLED, rule->source);
        record.priority = offer->priority;
        hfsm_record_emit(run, &record);
    }
    hfsm_actions_run(run, rule->source, rule->actions);
}

// Notes how the child that an implied rule leaves has ended, if it has.
static void child_close(Run *run, HfsmId parent) {
    const HfsmId child = active_child(run, parent);
    const HfsmOutcome outcome = child == HFSM_NONE ? HFSM_RUNNING : hfsm_state_outcome(run, child);
    if (outcome == HFSM_SUCCESS) {
        hfsm_state_trace(run, HFSM_RECORD_SUCCEEDED, child, HFSM_NONE);
    } else if (outcome == HFSM_FAILURE) {
        hfsm_state_trace(run, HFSM_RECORD_FAILED, child, HFSM_NONE);
        if (run->chart->states[child].failure) {
            run->bytes[run->chart->states[child].failure] = true;
        }
    }
}

static void offer_take(Run *run, const Offer *offer) {
    const Rule *rule = offer_open(run, offer, HFSM_TAKEN);
    if (rule->implied) {
        child_close(run, rule->source);
    }
    if (run_traces(run, HFSM_LEVEL_STATES)) {
        HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_TAKEN, run_leaf(run));
        record.other = rule->target;
        record.priority = offer->priority;
        hfsm_record_emit(run, &record);
    }
    if (rule->after.spent) {
        run->bytes[rule->after.spent] = true;
    }
    hfsm_states_exit(run, rule->kept);
    hfsm_actions_run(run, rule->source, rule->actions);
    hfsm_states_enter(run, rule->kept, rule->target);
}

static void offer_drop(Run *run, const Offer *offer, const Offer *winner) {
    const Rule *rule = offer_open(run, offer, HFSM_OUTRANKED);
    if (run_traces(run, HFSM_LEVEL_EVENTS)) {
        HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_OUTRANKED, rule->source);
        record.priority = offer->priority;
        record.rival = winner->priority;
        hfsm_record_emit(run, &record);
    }
}

static bool offer_has_target(const Run *run, const Offer *offer) {
    return run->chart->rules.items[offer->rule].target != HFSM_NONE;
}

// Uses up the offers.
static void offers_act(Run *run) {
    Offer *offers = run->crowd->offers;
    const size_t count = run->crowd->offer_count;
    offers_rank(run->chart, offers, count);
    for (size_t i = 0; i < count; i++) {
        if (!offer_has_target(run, &offers[i])) {
            offer_handle(run, &offers[i]);
        }
    }
    const Offer *winner = NULL;
    for (size_t i = 0; i < count; i++) {
        if (!offer_has_target(run, &offers[i])) {
            continue;
        }
        if (winner) {
            offer_drop(run, &offers[i], winner);
        } else {
            winner = &offers[i];
            offer_take(run, winner);
        }
    }
    run->crowd->offer_count = 0;
    run->event = NULL;
    run->rule = HFSM_NO_RULE;
}

// ---- Settling

// Adds the current leaf to those that a loop has passed through.
static void loop_note(const Run *run, HfsmId *loop) {
    for (size_t i = 0; i < HFSM_LOOP_SIZE; i++) {
        if (loop[i] == HFSM_NONE || loop[i] == run_leaf(run)) {
            loop[i] = run_leaf(run);
            return;
        }
    }
}

static void loop_cut(Run *run, const HfsmId *loop, uint32_t last_rule) {
    HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_LOOP, run_leaf(run));
    record.rule = last_rule;
    memcpy(record.loop, loop, sizeof record.loop);
    hfsm_record_emit(run, &record);
    run->crowd->offer_count = 0;
    run->crowd->raised_count = 0;
}

static void layer_settle(Run *run) {
    HfsmCrowd *crowd = run->crowd;
    HfsmId loop[HFSM_LOOP_SIZE];
    memset(loop, 0xFF, sizeof loop); // HFSM_NONE
    uint32_t last_rule = HFSM_NO_RULE;
    for (size_t round = 0;; round++) {
        hfsm_rules_poll(run, true);
        if (crowd->offer_count == 0 && crowd->raised_count == 0) {
            return;
        }
        // The first rounds may only have led up to the loop.
        if (round >= HFSM_ROUND_LIMIT / 2) {
            loop_note(run, loop);
        }
        if (round == HFSM_ROUND_LIMIT) {
            loop_cut(run, loop, last_rule);
            return;
        }
        HfsmEvent raised = {.instance = run->instance};
        if (crowd->offer_count == 0) {
            raised.name = crowd->raised[crowd->raised_first];
            crowd->raised_first = (crowd->raised_first + 1) % HFSM_QUEUE_LIMIT;
            crowd->raised_count--;
            hfsm_event_receive(run, &raised);
        }
        const bool offered = crowd->offer_count > 0;
        offers_act(run);
        last_rule = offered ? crowd->offers[0].rule : last_rule;
    }
}

void hfsm_layer_hold(Run *run) {
    const State *leaf = &run->chart->states[run_leaf(run)];
    for (size_t depth = 0; depth <= leaf->depth; depth++) {
        hfsm_effects_hold(run, leaf->path[depth]);
    }
}

static void states_update(Run *run) {
    const State *states = run->chart->states;
    const State *leaf = &states[run_leaf(run)];
    for (size_t depth = 0; depth <= leaf->depth; depth++) {
        hfsm_actions_run(run, leaf->path[depth], states[leaf->path[depth]].on_update);
    }
}

void hfsm_layer_enter(Run *run, size_t kept, HfsmId target) {
    hfsm_states_enter(run, kept, target);
    layer_settle(run);
}

void hfsm_layer_start(Run *run) {
    const HfsmId root = run->chart->roots.items[run->layer];
    run->held_count = 0;
    hfsm_state_trace(run, HFSM_RECORD_STARTED, root, HFSM_NONE);
    hfsm_layer_enter(run, 0, root);
    hfsm_layer_hold(run);
}

void hfsm_layer_finish(Run *run) {
    run->rule = HFSM_NO_RULE;
    layer_settle(run);
    states_update(run);
    hfsm_layer_hold(run);
}

void hfsm_layer_tick(Run *run, const Inbox *inbox) {
    hfsm_held_retry(run, inbox->waiting);
    for (size_t i = 0; i < inbox->count; i++) {
        hfsm_event_receive(run, inbox->items[i]);
    }
    hfsm_rules_poll(run, false);

    // Where nothing was offered nothing has changed, and polling again would find nothing.
    if (run->crowd->offer_count > 0) {
        offers_act(run);
        layer_settle(run);
    }
    states_update(run);
    hfsm_layer_hold(run);
}
