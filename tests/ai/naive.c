// The naive interpreter's tick: route, poll, rank, act, settle and update.
#include "tests/ai/naive.h"

#include <stdlib.h>
#include <string.h>

enum { POLLED_PRIORITY = 1, UNDECLARED_PRIORITY = 10 };

typedef struct Offer {
    const Rule *rule;
    int priority;
    Letter letter; // unless the rule is polled
} Offer;

// One layer's part of a tick.
typedef struct Turn {
    Naive *naive;
    size_t layer;
    VG_LIST(Offer) offers;
} Turn;

static void verdict_raise(const Letter *letter, HfsmVerdict verdict) {
    if (letter->original && letter->original->verdict < verdict) {
        letter->original->verdict = (uint8_t)verdict;
    }
}

static int event_priority(const Model *model, const HfsmEvent *event) {
    int priority = UNDECLARED_PRIORITY;
    size_t longest = 0;
    for (size_t i = 0; i < MODEL_EVENT_COUNT; i++) {
        const char *prefix = MODEL_EVENTS[i];
        if (model->priorities[i] && event_matches(prefix, MODEL_EVENTS[event->name]) &&
            strlen(prefix) > longest) {
            priority = model->priorities[i];
            longest = strlen(prefix);
        }
    }
    return priority;
}

// ---- Rank

// Negative if `a` goes first.
static int event_compare(const HfsmEvent *a, const HfsmEvent *b) {
    int order = strcmp(MODEL_EVENTS[a->name], MODEL_EVENTS[b->name]);
    for (size_t i = 0; order == 0 && i < HFSM_PAYLOAD_SIZE; i++) {
        order = (a->payload[i] < b->payload[i]) - (a->payload[i] > b->payload[i]);
    }
    return order;
}

static int offer_compare(const void *first, const void *second) {
    const Offer *a = first;
    const Offer *b = second;
    if (a->priority != b->priority) {
        return b->priority - a->priority;
    }
    if (a->rule->source != b->rule->source) {
        return (int)b->rule->source->depth - (int)a->rule->source->depth;
    }
    if (a->rule != b->rule) {
        return (int)(a->rule - b->rule);
    }
    return event_compare(&a->letter.event, &b->letter.event);
}

static Situation win_reason(const Offer *winner, const Offer *loser) {
    if (winner->priority != loser->priority) {
        return SEEN_WON_BY_PRIORITY;
    }
    if (winner->rule != loser->rule) {
        return winner->rule->source == loser->rule->source ? SEEN_WON_BY_FILE_ORDER
                                                           : SEEN_WON_BY_DEPTH;
    }
    return winner->letter.event.name == loser->letter.event.name ? SEEN_WON_BY_PAYLOAD
                                                                 : SEEN_WON_BY_NAME;
}

// ---- Route and poll

static const HfsmEvent *offer_event(const Offer *offer) {
    return offer->rule->events.count > 0 ? &offer->letter.event : NULL;
}

// Whether the rule is a tree's, and what the locks below it protect has ended.
static bool locks_lapsed(Naive *naive, const Rule *rule) {
    if (!state_is_tree(rule->source)) {
        return false;
    }
    const State *child = naive_child(naive, rule->source);
    return naive_outcome(naive, rule->source) != HFSM_RUNNING ||
           (rule->selects && naive_outcome(naive, child) != HFSM_RUNNING);
}

static bool offer_is_locked(const Turn *turn, const Offer *offer) {
    const State *state = naive_leaf(turn->naive, turn->layer);
    for (; state != offer->rule->source; state = state->parent) {
        if (state->lock && offer->priority < state->lock) {
            const bool lapsed = locks_lapsed(turn->naive, offer->rule);
            turn->naive->seen[SEEN_LOCK_LAPSED] += lapsed;
            return !lapsed;
        }
    }
    return false;
}

static bool offer_is_enabled(const Turn *turn, const Offer *offer) {
    Naive *naive = turn->naive;
    const Rule *rule = offer->rule;
    if (!naive_holds(naive, rule->guard, rule->source, offer_event(offer))) {
        verdict_raise(&offer->letter, HFSM_GUARD_FALSE);
        return false;
    }
    if (rule->target && !rule->selects && !naive_may_enter(naive, rule)) {
        naive->seen[SEEN_REQUIRES_FALSE]++;
        verdict_raise(&offer->letter, HFSM_GUARD_FALSE);
        return false;
    }
    if (rule->target && offer_is_locked(turn, offer)) {
        naive->seen[SEEN_LOCKED]++;
        verdict_raise(&offer->letter, HFSM_LOCKED);
        return false;
    }
    return true;
}

static bool rule_listens(const Rule *rule, const HfsmEvent *event) {
    for (size_t i = 0; i < rule->events.count; i++) {
        if (event_matches(rule->events.items[i], MODEL_EVENTS[event->name])) {
            return true;
        }
    }
    return false;
}

// Whether the state made an offer for the event.
static bool state_offer(Turn *turn, const State *state, const Letter *letter) {
    const int fallback = event_priority(turn->naive->model, &letter->event);
    Offer best = {0};
    for (size_t i = 0; i < state->rules.count; i++) {
        const Rule *rule = &state->rules.items[i];
        const Offer offer = {rule, rule->priority ? rule->priority : fallback, *letter};
        if (rule_listens(rule, &letter->event) && offer_is_enabled(turn, &offer) &&
            (!best.rule || offer.priority > best.priority)) {
            best = offer;
        }
    }
    if (best.rule) {
        VG_PUSH(turn->naive->outside->arena, turn->offers, best);
    }
    return best.rule != NULL;
}

// The outermost state that blocks the event, else the leaf.
static const State *route_start(Naive *naive, const State *leaf, const HfsmEvent *event) {
    const State *start = leaf;
    for (const State *state = leaf; state; state = state->parent) {
        for (size_t i = 0; i < state->blocks.count; i++) {
            const Block *block = &state->blocks.items[i];
            if (!event_matches(block->event, MODEL_EVENTS[event->name])) {
                continue;
            }
            const bool holds = naive_holds(naive, block->guard, state, event);
            naive->seen[SEEN_BLOCK_GUARD_FALSE] += !holds;
            start = holds ? state : start;
        }
    }
    return start;
}

// Whether the event was offered. One that is `held` already is not held again.
static bool event_route(Turn *turn, const Letter *letter, bool held) {
    Naive *naive = turn->naive;
    const State *leaf = naive_leaf(naive, turn->layer);
    const State *start = route_start(naive, leaf, &letter->event);
    if (start != leaf) {
        naive->seen[SEEN_BLOCKED]++;
        verdict_raise(letter, HFSM_BLOCKED);
    }
    for (const State *state = start; state; state = state->parent) {
        if (state_offer(turn, state, letter)) {
            naive->seen[SEEN_BUBBLED] += state != start;
            return true;
        }
        if (state->defers && event_matches(state->defers, MODEL_EVENTS[letter->event.name])) {
            const Letter copy = {letter->event, NULL, naive->tick + naive_ticks(state->defer_for)};
            if (!held && naive_enqueue(naive, &naive->deferred[turn->layer], copy)) {
                naive->seen[SEEN_DEFERRED]++;
                verdict_raise(letter, HFSM_DEFERRED);
            }
            break;
        }
    }
    return false;
}

static void deferred_route(Turn *turn) {
    Naive *naive = turn->naive;
    Queue *deferred = &naive->deferred[turn->layer];
    const Queue waiting = *deferred;
    deferred->count = 0;
    for (size_t i = 0; i < waiting.count; i++) {
        const Letter *letter = &waiting.letters[i];
        if (event_route(turn, letter, true)) {
            naive->seen[SEEN_DEFERRED_OFFERED]++;
        } else if (letter->last_tick == naive->tick) {
            naive->seen[SEEN_LAPSED]++;
        } else {
            naive_enqueue(naive, deferred, *letter);
        }
    }
}

static bool poll_is_due(Naive *naive, const State *state, size_t index) {
    const Rule *rule = &state->rules.items[index];
    const Standing *standing = &naive->states[state->id];
    if (rule->after && !rule->target) {
        return standing->clock == standing->due[index];
    }
    if (rule->after) {
        naive->seen[SEEN_TIMER_SPENT] += standing->spent[index];
        return standing->clock >= standing->due[index] && !standing->spent[index];
    }
    if (rule->selects) {
        return naive_step_find(naive, state) == rule->target;
    }
    const State *goal = rule->target->type == HFSM_HISTORY ? rule->target->parent : rule->target;
    return !(state_inside(goal, state) && naive->states[goal->id].active);
}

static void polls_offer(Turn *turn, bool settling) {
    Naive *naive = turn->naive;
    for (const State *state = naive_leaf(naive, turn->layer); state; state = state->parent) {
        for (size_t i = 0; i < state->rules.count; i++) {
            const Rule *rule = &state->rules.items[i];
            const Offer offer = {rule,
                                 .priority = rule->priority ? rule->priority : POLLED_PRIORITY};
            if (rule->events.count == 0 && (rule->target || !settling) &&
                poll_is_due(naive, state, i) && offer_is_enabled(turn, &offer)) {
                VG_PUSH(naive->outside->arena, turn->offers, offer);
            }
        }
    }
}

// ---- Act, settle and update

static void offer_take(Naive *naive, const Offer *offer) {
    const Rule *rule = offer->rule;
    if (rule->after) {
        Standing *standing = &naive->states[rule->source->id];
        const ptrdiff_t index = rule - rule->source->rules.items;
        standing->spent[index] = true;
        naive->seen[standing->clock > standing->due[index] ? SEEN_TIMER_LATE : SEEN_TIMER_TAKEN]++;
        naive->seen[SEEN_TIMER_DYNAMIC] += rule->after->kind != NUMBER;
    } else if (rule->selects) {
        naive_step_note(naive, rule);
    } else if (rule->events.count == 0) {
        naive->seen[SEEN_POLLED]++;
    }
    verdict_raise(&offer->letter, HFSM_TAKEN);
    naive_take(naive, rule, offer_event(offer));
}

static void offers_act(Turn *turn) {
    if (turn->offers.count == 0) {
        return;
    }
    Naive *naive = turn->naive;
    const Offer *best = NULL;
    qsort(turn->offers.items, turn->offers.count, sizeof(Offer), offer_compare);
    for (size_t i = 0; i < turn->offers.count; i++) {
        const Offer *offer = &turn->offers.items[i];
        if (!offer->rule->target) {
            naive->seen[SEEN_TIMER_HANDLED] += offer->rule->after != NULL;
            verdict_raise(&offer->letter, HFSM_HANDLED);
            naive_act(naive, offer->rule->actions, offer->rule->source, offer_event(offer));
        } else if (best) {
            naive->seen[win_reason(best, offer)]++;
            verdict_raise(&offer->letter, HFSM_OUTRANKED);
        } else {
            best = offer;
        }
    }
    if (best) {
        offer_take(naive, best);
    }
    turn->offers.count = 0;
}

static Letter queue_take(Queue *queue) {
    const Letter oldest = queue->letters[0];
    memmove(queue->letters, queue->letters + 1, --queue->count * sizeof oldest);
    return oldest;
}

static void layer_settle(Turn *turn) {
    Naive *naive = turn->naive;
    for (int round = 1;; round++) {
        polls_offer(turn, true);
        if (turn->offers.count == 0 && naive->raised.count == 0) {
            return;
        }
        if (round > HFSM_ROUND_LIMIT) {
            naive->seen[SEEN_LOOPED]++;
            naive->outside->loops++;
            naive->raised.count = 0;
            return;
        }
        if (turn->offers.count == 0) {
            const Letter oldest = queue_take(&naive->raised);
            naive->seen[SEEN_RAISED] += event_route(turn, &oldest, false);
        }
        offers_act(turn);
    }
}

// These two go from the root down to `state`.
static void states_update(Naive *naive, const State *state) {
    if (state) {
        states_update(naive, state->parent);
        naive_act(naive, state->on_update, state, NULL);
    }
}

static void states_hold(Naive *naive, const State *state) {
    if (state) {
        states_hold(naive, state->parent);
        naive_effects(naive, state, HELD);
    }
}

// ---- The instance

static bool letter_is_better(const Model *model, const Letter *a, const Letter *b) {
    const int lead = event_priority(model, &a->event) - event_priority(model, &b->event);
    return lead != 0 ? lead > 0 : event_compare(&a->event, &b->event) < 0;
}

// Keeps the best first, so that it is the worst that a full inbox drops.
static void inbox_add(Naive *naive, Queue *inbox, Letter letter) {
    for (size_t i = 0; i < inbox->count; i++) {
        if (letter_is_better(naive->model, &letter, &inbox->letters[i])) {
            const Letter worse = inbox->letters[i];
            inbox->letters[i] = letter;
            letter = worse;
        }
    }
    if (!naive_enqueue(naive, inbox, letter)) {
        verdict_raise(&letter, HFSM_DROPPED);
    }
}

void naive_step(Naive *naive, HfsmEvent *events, size_t event_count) {
    naive->tick++;
    for (size_t i = 0; i < naive->model->states.count; i++) {
        naive->states[i].clock += naive->states[i].active;
    }
    Queue inbox = {0};
    while (naive->sent.count > 0) {
        naive->seen[SEEN_SENT]++;
        inbox_add(naive, &inbox, queue_take(&naive->sent));
    }
    for (size_t i = 0; i < event_count; i++) {
        events[i].verdict = HFSM_UNHANDLED;
        inbox_add(naive, &inbox, (Letter){events[i], .original = &events[i]});
    }
    for (size_t layer = 0; layer < naive->model->layers.count; layer++) {
        Turn turn = {naive, .layer = layer};
        deferred_route(&turn);
        for (size_t i = 0; i < inbox.count; i++) {
            event_route(&turn, &inbox.letters[i], false);
        }
        polls_offer(&turn, false);
        offers_act(&turn);
        layer_settle(&turn);
        states_update(naive, naive_leaf(naive, layer));
        states_hold(naive, naive_leaf(naive, layer));
    }
}

void naive_start(Naive *naive) {
    *naive = (Naive){.model = naive->model, .outside = naive->outside, .seen = naive->seen};
    for (size_t i = 0; i < MODEL_VARIABLE_COUNT; i++) {
        naive->variables[i] = (double)i;
    }
    for (size_t layer = 0; layer < naive->model->layers.count; layer++) {
        Turn turn = {naive, .layer = layer};
        naive_descend(naive, NULL, naive->model->layers.items[layer], NULL);
        layer_settle(&turn);
        states_hold(naive, naive_leaf(naive, layer));
    }
}

void naive_stop(Naive *naive) {
    for (size_t layer = naive->model->layers.count; layer-- > 0;) {
        naive_ascend(naive, layer, NULL, NULL);
    }
}
