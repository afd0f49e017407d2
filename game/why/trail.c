#include "game/why/trail.h"

#include <string.h>

HfsmId state_child_toward(const HfsmOutline *outline, HfsmId outer, HfsmId inner) {
    while (outline->states[inner].parent != outer) {
        inner = outline->states[inner].parent;
    }
    return inner;
}

HfsmId state_find(const HfsmOutline *outline, const char *path) {
    for (HfsmId id = 0; id < outline->state_count; id++) {
        if (strcmp(outline->states[id].path, path) == 0) {
            return id;
        }
    }
    return HFSM_NONE;
}

size_t trail_layer(const ActorPast *past, size_t record) {
    const HfsmId state = trail_record(past, record)->state;
    return state == HFSM_NONE ? 0 : past->outline->states[state].layer;
}

static size_t records_before(const ActorPast *past, uint64_t tick) {
    size_t first = 0;
    for (size_t end = past->record_count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (past->records[middle].tick < tick) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

RecordRange trail_between(const ActorPast *past, uint32_t from, uint32_t to) {
    return (RecordRange){records_before(past, from), records_before(past, (uint64_t)to + 1)};
}

RecordRange trail_tick(const ActorPast *past, size_t record) {
    const uint32_t tick = past->records[record].tick;
    RecordRange range = {record, record + 1};
    while (range.first > 0 && past->records[range.first - 1].tick == tick) {
        range.first--;
    }
    while (range.end < past->record_count && past->records[range.end].tick == tick) {
        range.end++;
    }
    return range;
}

// An action may divide by zero or overflow a queue, and the rule carries on.
static bool record_is_part(const HfsmRecord *record, const HfsmRecord *whole) {
    const Verdict verdict = verdict_of(record);
    return verdict == VERDICT_STEP || verdict == VERDICT_SCORED || verdict == VERDICT_PASSED_OVER ||
           record->kind == HFSM_RECORD_NEAR_MISS ||
           (verdict == VERDICT_FAULT && record->rule == whole->rule);
}

RecordRange trail_steps(const ActorPast *past, size_t record) {
    const HfsmRecord *whole = trail_record(past, record);
    RecordRange range = {record + 1, record + 1};
    if (!verdict_runs(verdict_of(whole))) {
        return range;
    }
    while (range.end < past->record_count &&
           past->records[range.end].tick == past->records[record].tick &&
           trail_layer(past, range.end) == trail_layer(past, record) &&
           record_is_part(trail_record(past, range.end), whole)) {
        range.end++;
    }
    return range;
}

const HfsmRecord *trail_find(const ActorPast *past, RecordRange range, HfsmRecordKind kind) {
    for (size_t i = range.first; i < range.end; i++) {
        if (trail_record(past, i)->kind == kind) {
            return trail_record(past, i);
        }
    }
    return NULL;
}

bool trail_is_news(const ActorPast *past, RecordRange tick, size_t record) {
    const HfsmRecord *traced = trail_record(past, record);
    for (size_t i = tick.first; traced->kind == HFSM_RECORD_UNHANDLED && i < tick.end; i++) {
        const HfsmRecord *other = trail_record(past, i);
        if (other->event == traced->event && record_judges_event(other) &&
            (other->kind != HFSM_RECORD_UNHANDLED || i < record)) {
            return false;
        }
    }
    return true;
}

uint32_t trail_horizon(const Past *past, uint32_t tick) {
    for (size_t i = 0; i < past->mark_count; i++) {
        const Mark *mark = &past->marks[i];
        if (mark->kind == MARK_START && mark->tick > tick) {
            return mark->tick - 1;
        }
    }
    return past->last;
}

// How many of a lane's spans begin no later than `tick`.
static size_t spans_begun(const JournalLane *lane, uint32_t tick) {
    size_t count = lane->count;
    while (count > 0 && lane->spans[count - 1].from > tick) {
        count--;
    }
    return count;
}

HfsmId trail_leaf(const ActorPast *past, size_t layer, uint32_t tick) {
    const JournalLane *lane = &past->lanes[layer];
    const size_t count = spans_begun(lane, tick);
    return count > 0 && tick < lane->spans[count - 1].until ? lane->spans[count - 1].leaf
                                                            : HFSM_NONE;
}

JournalSpan trail_stay(const ActorPast *past, HfsmId state, uint32_t tick) {
    const JournalLane *lane = &past->lanes[past->outline->states[state].layer];
    JournalSpan stay = {.leaf = HFSM_NONE};
    for (size_t i = spans_begun(lane, tick); i-- > 0;) {
        const JournalSpan *span = &lane->spans[i];
        const bool within = state_within(past->outline, span->leaf, state);
        if (within && stay.until == 0) {
            stay = *span;
            stay.until = span->until > tick ? tick + 1 : span->until;
        } else if (within) {
            stay.from = span->from;
        } else if (stay.until > 0) {
            break;
        }
    }
    return stay;
}
