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
        overflow_report(run, run->chart->roots.items[0], dropped->name);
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

bool hfsm_queue_push(HfsmCrowd *crowd, Queued queued) {
    Queue *queue = crowd->queue;
    if (queue->count == crowd->queue_capacity) {
        return false;
    }
    uint32_t at = queue->count++;
    for (; at > 0 && queue->items[at - 1].instance > queued.instance; at--) {
        queue->items[at] = queue->items[at - 1];
    }
    queue->items[at] = queued;
    return true;
}

Waiting hfsm_queue_find(const HfsmCrowd *crowd, uint32_t instance) {
    const Queue *queue = crowd->queue;
    size_t first = 0;
    for (size_t end = queue->count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (queue->items[middle].instance < instance) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    Waiting waiting = {&queue->items[first], 0};
    while (first + waiting.count < queue->count &&
           waiting.items[waiting.count].instance == instance) {
        waiting.count++;
    }
    return waiting;
}

uint32_t hfsm_queue_sent(const HfsmCrowd *crowd, uint32_t instance) {
    const Waiting waiting = hfsm_queue_find(crowd, instance);
    uint32_t count = 0;
    for (size_t i = 0; i < waiting.count; i++) {
        count += waiting.items[i].layer == ALL_LAYERS;
    }
    return count;
}

void hfsm_queue_discard(HfsmCrowd *crowd, uint32_t instance) {
    Queue *queue = crowd->queue;
    const Waiting waiting = hfsm_queue_find(crowd, instance);
    if (waiting.count > 0) {
        const size_t first = (size_t)(waiting.items - queue->items);
        queue->count -= (uint32_t)waiting.count;
        memmove(&queue->items[first], waiting.items + waiting.count,
                (queue->count - first) * sizeof(Queued));
    }
}

bool hfsm_event_keep(Run *run, HfsmId state, Queued queued) {
    uint32_t *count = queued.layer == ALL_LAYERS ? &run->sent_count : &run->held_count;
    queued.instance = run->instance;
    if (*count == HFSM_QUEUE_LIMIT || !hfsm_queue_push(run->crowd, queued)) {
        overflow_report(run, state, queued.name);
        return false;
    }
    ++*count;
    return true;
}

void hfsm_event_send(Run *run, HfsmId state, HfsmId name) {
    hfsm_event_keep(run, state, (Queued){.name = name, .layer = ALL_LAYERS});
}

// ---- Deferred events

void hfsm_event_receive(Run *run, HfsmEvent *event) {
    const Routed routed = hfsm_event_route(run, event);
    if (routed.deferrer == HFSM_NONE) {
        return;
    }
    Queued held = {
        .last_tick = run->tick + routed.ticks, .name = event->name, .layer = (uint16_t)run->layer};
    memcpy(held.payload, event->payload, sizeof held.payload);
    if (!hfsm_event_keep(run, routed.deferrer, held)) {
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

void hfsm_held_retry(Run *run, Waiting waiting) {
    run->held_count = 0;
    HfsmEvent *event = run->crowd->held;
    for (size_t i = 0; i < waiting.count; i++) {
        const Queued *held = &waiting.items[i];
        if (held->layer != run->layer) {
            continue;
        }
        *event = (HfsmEvent){.instance = run->instance, .name = held->name};
        memcpy(event->payload, held->payload, sizeof held->payload);
        if (held_route(run, event++)) {
            continue;
        }
        if (held->last_tick != run->tick) {
            hfsm_event_keep(run, run_leaf(run), *held);
        } else {
            hfsm_state_trace(run, HFSM_RECORD_LAPSED, run_leaf(run), HFSM_NONE);
        }
    }
}
