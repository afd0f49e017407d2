// Makes the trace's records. Nothing here changes a run.
#include "ai/run.h"

#include <math.h>

// In place of a term's index, for a rule that a lock stops.
static const uint32_t LOCKED_TERM = HFSM_NO_TERM - 1;

bool hfsm_trace_available(void) {
    return HFSM_TRACE;
}

HfsmLevel hfsm_record_level(const HfsmRecord *record) {
    switch (record->kind) {
    case HFSM_RECORD_ZERO_DIVISOR:
    case HFSM_RECORD_OVERFLOW:
    case HFSM_RECORD_LOOP:
        return HFSM_LEVEL_OFF;
    case HFSM_RECORD_STARTED:
    case HFSM_RECORD_TAKEN:
    case HFSM_RECORD_BLOCKED:
    case HFSM_RECORD_RECALLED:
    case HFSM_RECORD_SCORED:
    case HFSM_RECORD_RESTORED:
    case HFSM_RECORD_RELOADED:
        return HFSM_LEVEL_STATES;
    case HFSM_RECORD_HANDLED:
    case HFSM_RECORD_OUTRANKED:
    case HFSM_RECORD_UNHANDLED:
    case HFSM_RECORD_DEFERRED:
    case HFSM_RECORD_LAPSED:
    case HFSM_RECORD_SUCCEEDED:
    case HFSM_RECORD_FAILED:
        return HFSM_LEVEL_EVENTS;
    case HFSM_RECORD_LOCKED:
    case HFSM_RECORD_GUARD_FALSE:
        return record->event == HFSM_NONE ? HFSM_LEVEL_ALL : HFSM_LEVEL_EVENTS;
    default:
        return HFSM_LEVEL_ALL;
    }
}

HfsmRecord hfsm_record_open(const Run *run, HfsmRecordKind kind, HfsmId state) {
    HfsmRecord record;
    memset(&record, 0, sizeof record); // the padding too, so that records compare as bytes
    record.kind = kind;
    record.actor = word_load(run->bytes, INSTANCE_ACTOR);
    record.tick = run->tick;
    record.rule = run->rule;
    record.state = state;
    record.other = HFSM_NONE;
    record.event = run->event ? run->event->name : HFSM_NONE;
    if (run->event && kind <= HFSM_RECORD_DEFERRED) {
        memcpy(record.payload, run->event->payload, sizeof record.payload);
    }
    return record;
}

void hfsm_record_emit(const Run *run, const HfsmRecord *record) {
    if (run->context->record) {
        run->context->record(run->context->user, record);
    }
}

void hfsm_state_trace(const Run *run, HfsmRecordKind kind, HfsmId state, HfsmId other) {
    if (!run_traces(run, HFSM_LEVEL_STATES)) {
        return;
    }
    HfsmRecord record = hfsm_record_open(run, kind, state);
    record.other = other;
    if (run_traces(run, hfsm_record_level(&record))) {
        hfsm_record_emit(run, &record);
    }
}

// ---- The values in guards

static void term_trace(const Run *run, uint32_t index) {
    const Expr *expr = run->chart->terms.items[index];
    // A division by zero has been reported already, or was never reached.
    const HfsmContext silence = {.user = run->context->user};
    Run quiet = *run;
    quiet.context = &silence;
    const HfsmId source = run->chart->rules.items[run->rule].source;
    HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_READ, source);
    record.term.index = index;
    record.term.left = hfsm_expr_value(&quiet, expr_compares(expr) ? &expr->operands[0] : expr);
    record.term.right = expr_compares(expr) ? hfsm_expr_value(&quiet, &expr->operands[1]) : 0;
    hfsm_record_emit(run, &record);
}

static void parts_trace(const Run *run, uint32_t index) {
    const HfsmTermOutline *term = &run->chart->outline.terms[index];
    for (uint32_t i = 0; i < term->part_count; i++) {
        term_trace(run, term->first_part + i);
    }
}

static void condition_trace(const Run *run, const Condition *condition) {
    for (uint32_t i = 0; i < condition->terms.count; i++) {
        if (expr_compares(condition->terms.items[i])) {
            term_trace(run, condition->first_term + i);
        }
        parts_trace(run, condition->first_term + i);
    }
}

void hfsm_offer_trace(const Run *run, const Offer *offer) {
    const State *states = run->chart->states;
    const Rule *rule = &run->chart->rules.items[offer->rule];
    Run reading = *run;
    reading.rule = offer->rule;
    condition_trace(&reading, &rule->guard);
    for (size_t depth = rule->kept;
         rule->target != HFSM_NONE && depth <= states[rule->target].depth; depth++) {
        condition_trace(&reading, &states[states[rule->target].path[depth]].entry_guard);
    }
}

void hfsm_refusal_emit(const Run *run, const HfsmRecord *record) {
    if (record->kind == HFSM_RECORD_GUARD_FALSE && record->term.index != HFSM_NO_TERM &&
        run_traces(run, HFSM_LEVEL_ALL)) {
        parts_trace(run, record->term.index);
    }
    hfsm_record_emit(run, record);
}

// ---- Polled rules that do not fire

static uint64_t miss_key(const Run *run) {
    return (uint64_t)run->instance * run->chart->rules.count + run->rule + 1;
}

// Two rules may share a place in a large crowd, which only makes them repeat themselves.
static Miss *miss_find(const Run *run) {
    return &run->crowd->misses[miss_key(run) % run->crowd->miss_capacity];
}

static bool miss_current(const Run *run, const Miss *miss) {
    return miss->key == miss_key(run) && run->tick - miss->last_tick <= 1;
}

static double term_gap(HfsmFalseTerm term) {
    return fabs(term.left - term.right);
}

static void approach_end(const Run *run, Miss *miss) {
    if (miss->closing) {
        const HfsmId source = run->chart->rules.items[run->rule].source;
        HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_NEAR_MISS, source);
        record.event = HFSM_NONE;
        record.other = miss->gate;
        record.term = miss->approach;
        record.ticks = run->tick - miss->approach_tick;
        hfsm_record_emit(run, &record);
    }
    miss->closing = false;
}

// A gap must change by a part of itself to count as turning, so that jitter is not news.
static void approach_follow(const Run *run, Miss *miss, HfsmFalseTerm term) {
    const double turn = 1.1;
    const double gap = term_gap(term);
    const double before = term_gap(miss->approach);
    if (miss->closing && gap > before * turn) {
        approach_end(run, miss);
    }
    miss->closing |= gap * turn < before;
    if (miss->closing ? gap < before : gap > before) {
        miss->approach = term;
        miss->approach_tick = run->tick;
    }
}

void hfsm_approaches_end(const Run *run, HfsmId id) {
    const State *state = &run->chart->states[id];
    Run each = *run;
    for (each.rule = state->first_rule; each.rule < state->first_rule + state->rule_count;
         each.rule++) {
        if (miss_current(&each, miss_find(&each))) {
            approach_end(&each, miss_find(&each));
        }
    }
}

void hfsm_miss_end(const Run *run) {
    Miss *miss = miss_find(run);
    if (!miss_current(run, miss)) {
        return;
    }
    miss->key = 0;
    const uint32_t term = miss->nearest.index;
    if (term < LOCKED_TERM && run->chart->outline.terms[term].comparison) {
        const HfsmId source = run->chart->rules.items[run->rule].source;
        HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_NEAREST_MISS, source);
        record.other = miss->gate;
        record.term = miss->nearest;
        record.ticks = run->tick - miss->nearest_tick;
        hfsm_record_emit(run, &record);
    }
}

void hfsm_miss_note(const Run *run, const HfsmRecord *record) {
    const bool locked = record->kind == HFSM_RECORD_LOCKED;
    const HfsmFalseTerm term = locked ? (HfsmFalseTerm){.index = LOCKED_TERM} : record->term;
    Miss *miss = miss_find(run);
    if (!miss_current(run, miss) || miss->nearest.index != term.index) {
        hfsm_miss_end(run);
        *miss = (Miss){miss_key(run), run->tick, run->tick, term, record->other, .approach = term};
        hfsm_refusal_emit(run, record);
        return;
    }
    miss->last_tick = run->tick;
    if (run->context->near_misses) {
        approach_follow(run, miss, term);
    }
    if (term_gap(term) < term_gap(miss->nearest)) {
        miss->nearest = term;
        miss->nearest_tick = run->tick;
    }
}
