#include "game/why/cause.h"

#include <string.h>

double cause_payload(const Inquiry *inquiry, size_t record, const char *name) {
    const HfsmTexts names = inquiry->outline->payload;
    for (size_t i = 0; i < names.count && i < HFSM_PAYLOAD_SIZE; i++) {
        if (strcmp(names.items[i], name) == 0) {
            return trail_record(inquiry->past, record)->payload[i];
        }
    }
    return 0;
}

// The state of the last action in a range that passed the event to `verb`, or HFSM_NONE.
static HfsmId poster_find(const Inquiry *inquiry, RecordRange range, const char *verb,
                          HfsmId event) {
    const char *quoted = inquiry_format(inquiry, "'%s'", inquiry->outline->events.items[event]);
    for (size_t i = range.end; i-- > range.first;) {
        const HfsmRecord *step = trail_record(inquiry->past, i);
        const char *action =
            step->kind == HFSM_RECORD_ACTED ? inquiry->outline->actions.items[step->action] : "";
        if (strncmp(action, verb, strlen(verb)) == 0 && strstr(action, quoted)) {
            return step->state;
        }
    }
    return HFSM_NONE;
}

// The actor's own clock tells its last tick, which hit-stop may have put some way back.
static RecordRange tick_before(const ActorPast *past, size_t record) {
    const size_t first = trail_tick(past, record).first;
    const bool follows =
        first > 0 && trail_record(past, first - 1)->tick + 1 == trail_record(past, record)->tick;
    return follows ? trail_tick(past, first - 1) : (RecordRange){0};
}

Sender cause_sender(const Inquiry *inquiry, size_t record) {
    const double actor = cause_payload(inquiry, record, "sender");
    if (actor >= 1 && actor <= UINT32_MAX) {
        return (Sender){SENDER_ACTOR, (uint32_t)actor, HFSM_NONE};
    }
    const HfsmId event = trail_record(inquiry->past, record)->event;
    const RecordRange so_far = {trail_tick(inquiry->past, record).first, record};
    HfsmId state = poster_find(inquiry, so_far, "raise", event);
    if (state == HFSM_NONE) {
        state = poster_find(inquiry, tick_before(inquiry->past, record), "send", event);
    }
    return (Sender){state == HFSM_NONE ? SENDER_GAME : SENDER_CHART, 0, state};
}

// Whether two records tell of one arrival of an event.
static bool records_share_event(const HfsmRecord *a, const HfsmRecord *b) {
    bool same = record_judges_event(a) && record_judges_event(b) && a->event == b->event;
    for (size_t i = 0; i < HFSM_PAYLOAD_SIZE; i++) {
        same &= a->payload[i] == b->payload[i];
    }
    return same;
}

// The leaf as a record was made: the last that was entered before it in its tick, if any was.
static HfsmId leaf_before(const ActorPast *past, size_t record) {
    const size_t layer = trail_layer(past, record);
    const RecordRange tick = trail_tick(past, record);
    const bool lost = trail_record(past, record)->kind == HFSM_RECORD_OUTRANKED;
    for (size_t i = record; i-- > tick.first;) {
        const HfsmRecord *step = trail_record(past, i);
        if (trail_layer(past, i) == layer &&
            step->kind == (lost ? HFSM_RECORD_TAKEN : HFSM_RECORD_ENTERED)) {
            return step->state;
        }
    }
    const HfsmId leaf = trail_leaf(past, layer, past->records[record].tick - 1);
    return leaf == HFSM_NONE ? trail_record(past, record)->state : leaf;
}

const Hop *cause_route(const Inquiry *inquiry, size_t record) {
    const ActorPast *past = inquiry->past;
    Hop *hops = VG_NEW(inquiry->arena, Hop, inquiry->outline->layer_count);
    for (size_t layer = 0; layer < inquiry->outline->layer_count; layer++) {
        hops[layer] = (Hop){HFSM_NONE, HFSM_NONE, NO_RECORD};
    }
    const RecordRange tick = trail_tick(past, record);
    for (size_t i = tick.first; i < tick.end; i++) {
        const HfsmRecord *other = trail_record(past, i);
        if (records_share_event(other, trail_record(past, record))) {
            Hop *hop = &hops[trail_layer(past, i)];
            hop->leaf = hop->record == NO_RECORD ? leaf_before(past, i) : hop->leaf;
            hop->blocker = other->kind == HFSM_RECORD_BLOCKED ? other->state : hop->blocker;
            hop->record = i;
        }
    }
    return hops;
}

const HfsmFalseTerm *cause_reading(const Inquiry *inquiry, size_t record, uint32_t term) {
    const HfsmRecord *verdict = trail_record(inquiry->past, record);
    const size_t first = trail_tick(inquiry->past, record).first;
    for (size_t i = record; i-- > first;) {
        const HfsmRecord *other = trail_record(inquiry->past, i);
        if (other->kind == HFSM_RECORD_READ && other->rule == verdict->rule &&
            other->event == verdict->event && other->term.index == term) {
            return &other->term;
        }
    }
    return NULL;
}

size_t cause_winner(const Inquiry *inquiry, size_t record) {
    const ActorPast *past = inquiry->past;
    const size_t first = trail_tick(past, record).first;
    for (size_t i = record; i-- > first;) {
        if (trail_record(past, i)->kind == HFSM_RECORD_TAKEN &&
            trail_layer(past, i) == trail_layer(past, record)) {
            return i;
        }
    }
    return NO_RECORD;
}

size_t cause_sequel(const Inquiry *inquiry, size_t record) {
    const ActorPast *past = inquiry->past;
    for (size_t i = record + 1; i < past->record_count; i++) {
        const HfsmRecord *later = trail_record(past, i);
        if (later->rule == trail_record(past, record)->rule && verdict_runs(verdict_of(later))) {
            return i;
        }
    }
    return NO_RECORD;
}
