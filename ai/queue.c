// The four queues: the inbox, and raised, sent and deferred events.
#include "ai/run.h"

static void overflow_report(const Run *run, HfsmId state, HfsmId name) {
    HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_OVERFLOW, state);
    record.event = name;
    hfsm_record_emit(run, &record);
}

// A number that orders floats as their values do, and gives not-a-number a place too.
static int64_t payload_order(float value) {
    int32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits < 0 ? -(int64_t)(bits & INT32_MAX) : bits;
}

int hfsm_events_compare(const HfsmChart *chart, const HfsmEvent *a, const HfsmEvent *b) {
    if (a->name != b->name) {
        return chart->events[a->name].order - chart->events[b->name].order;
    }
    for (size_t i = 0; i < HFSM_PAYLOAD_SIZE; i++) {
        const int64_t lead = payload_order(a->payload[i]) - payload_order(b->payload[i]);
        if (lead != 0) {
            return lead > 0 ? -1 : 1;
        }
    }
    return 0;
}

// ---- The inbox

static void heap_sink(HfsmEvent *events, size_t at, size_t count) {
    const HfsmEvent event = events[at];
    for (size_t child = 2 * at + 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && events[child + 1].instance > events[child].instance;
        if (events[child].instance <= event.instance) {
            break;
        }
        events[at] = events[child];
        at = child;
    }
    events[at] = event;
}

// A heap sort, since qsort may allocate.
void hfsm_events_sort(HfsmEvent *events, size_t count) {
    size_t sorted = 1;
    while (sorted < count && events[sorted - 1].instance <= events[sorted].instance) {
        sorted++;
    }
    if (sorted >= count) {
        return;
    }
    for (size_t at = count / 2; at-- > 0;) {
        heap_sink(events, at, count);
    }
    for (size_t last = count - 1; last > 0; last--) {
        const HfsmEvent greatest = events[0];
        events[0] = events[last];
        events[last] = greatest;
        heap_sink(events, 0, last);
    }
}

static bool event_outranks(const HfsmChart *chart, const HfsmEvent *a, const HfsmEvent *b) {
    const int32_t a_priority = chart->events[a->name].priority;
    const int32_t b_priority = chart->events[b->name].priority;
    return a_priority != b_priority ? a_priority > b_priority
                                    : hfsm_events_compare(chart, a, b) < 0;
}

void hfsm_inbox_add(Run *run, Inbox *inbox, HfsmEvent *event) {
    event->verdict = HFSM_UNHANDLED;
    if (inbox->count == HFSM_QUEUE_LIMIT) {
        HfsmEvent *last = inbox->items[inbox->count - 1];
        HfsmEvent *dropped = event_outranks(run->chart, event, last) ? last : event;
        dropped->verdict = HFSM_DROPPED;
        overflow_report(run, run->chart->layers.items[0].root, dropped->name);
        if (dropped == event) {
            return;
        }
        inbox->count--;
    }
    size_t at = inbox->count++;
    for (; at > 0 && event_outranks(run->chart, event, inbox->items[at - 1]); at--) {
        inbox->items[at] = inbox->items[at - 1];
    }
    inbox->items[at] = event;
}

// ---- Raised and sent events

void hfsm_event_raise(Run *run, HfsmId state, HfsmId name) {
    HfsmCrowd *crowd = run->crowd;
    if (crowd->raised_count == HFSM_QUEUE_LIMIT) {
        overflow_report(run, state, name);
        return;
    }
    crowd->raised[(crowd->raised_first + crowd->raised_count++) % HFSM_QUEUE_LIMIT] = name;
}

void hfsm_event_send(Run *run, HfsmId state, HfsmId name) {
    Outbox *outbox = run->crowd->outbox;
    if (run->sent_count == HFSM_QUEUE_LIMIT || outbox->count == run->crowd->sent_capacity) {
        overflow_report(run, state, name);
        return;
    }
    run->sent_count++;
    uint32_t at = outbox->count++;
    for (; at > 0 && outbox->items[at - 1].instance > run->instance; at--) {
        outbox->items[at] = outbox->items[at - 1];
    }
    outbox->items[at] = (Sent){run->instance, name};
}

void hfsm_sent_discard(HfsmCrowd *crowd, uint32_t instance) {
    Outbox *outbox = crowd->outbox;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < outbox->count; i++) {
        if (outbox->items[i].instance != instance) {
            outbox->items[kept++] = outbox->items[i];
        }
    }
    outbox->count = kept;
}

// ---- Deferred events

static size_t held_offset(const Layer *layer, size_t index) {
    return layer->held + sizeof(uint32_t) + index * sizeof(Held);
}

static bool held_push(Run *run, const Held *held) {
    const Layer *layer = &run->chart->layers.items[run->layer];
    const uint32_t count = word_load(run->bytes, layer->held);
    if (count == HFSM_QUEUE_LIMIT) {
        return false;
    }
    memcpy(run->bytes + held_offset(layer, count), held, sizeof *held);
    word_store(run->bytes, layer->held, count + 1);
    return true;
}

void hfsm_event_receive(Run *run, HfsmEvent *event) {
    const Routed routed = hfsm_event_route(run, event);
    if (routed.deferrer == HFSM_NONE) {
        return;
    }
    Held held = {.last_tick = run->tick + routed.ticks, .name = event->name};
    memcpy(held.payload, event->payload, sizeof held.payload);
    if (!held_push(run, &held)) {
        overflow_report(run, routed.deferrer, event->name);
        return;
    }
    verdict_raise(event, HFSM_DEFERRED);
    if (run_traces(run, HFSM_LEVEL_EVENTS)) {
        HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_DEFERRED, routed.deferrer);
        record.ticks = routed.ticks;
        hfsm_record_emit(run, &record);
    }
}

// The trace has told why the event waits, and need not say so each tick.
static bool held_route(Run *run, HfsmEvent *event) {
    const HfsmLevel level = run->level;
    run->level = HFSM_LEVEL_OFF;
    const bool offered = hfsm_event_route(run, event).offered;
    run->level = level;
    return offered;
}

void hfsm_held_retry(Run *run) {
    const Layer *layer = &run->chart->layers.items[run->layer];
    if (layer->held == 0) {
        return;
    }
    const uint32_t count = word_load(run->bytes, layer->held);
    word_store(run->bytes, layer->held, 0);
    for (uint32_t i = 0; i < count; i++) {
        Held held;
        memcpy(&held, run->bytes + held_offset(layer, i), sizeof held);
        HfsmEvent *event = &run->crowd->held[i];
        *event = (HfsmEvent){.instance = run->instance, .name = (HfsmId)held.name};
        memcpy(event->payload, held.payload, sizeof held.payload);
        if (held_route(run, event)) {
            continue;
        }
        if (held.last_tick != run->tick) {
            held_push(run, &held);
        } else if (run_traces(run, HFSM_LEVEL_EVENTS)) {
            const HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_LAPSED, run_leaf(run));
            hfsm_record_emit(run, &record);
        }
    }
}
