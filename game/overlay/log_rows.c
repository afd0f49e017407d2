#include "game/overlay/log_rows.h"

// With this many layers or more, the last is taken to be for show, and is no part of a decision.
enum { LAYERS_WITH_SHOW = 3 };

typedef struct Builder {
    VgArena *arena;
    const ActorPast *past;
    const LogFilter *filter;
    LogRows rows;
} Builder;

// Every layer gets every event, so most go unhandled in most layers. That is news only if no layer
// had anything else to say of it, and then once.
static bool unhandled_is_news(const ActorPast *past, RecordRange tick, size_t record) {
    for (size_t i = tick.first; i < tick.end; i++) {
        const HfsmRecord *other = trail_record(past, i);
        const Verdict verdict = verdict_of(other);
        if (other->event == trail_record(past, record)->event && verdict != VERDICT_STEP &&
            (verdict != VERDICT_UNHANDLED || i < record)) {
            return false;
        }
    }
    return true;
}

// Most polled guards are false most of the time. The one worth a row is a measure that a leaf's
// first rule, its main way out, is waiting for, or what closes a child of a tree.
static bool guard_is_awaited(const HfsmOutline *outline, const HfsmRecord *record) {
    const HfsmId source = outline->rules[record->rule].source;
    const bool first = record->rule == 0 || outline->rules[record->rule - 1].source != source;
    if (outline->rules[record->rule].implied) {
        return record->kind == HFSM_RECORD_GUARD_FALSE;
    }
    return record->kind == HFSM_RECORD_GUARD_FALSE && first && record->term.index != HFSM_NO_TERM &&
           outline->states[source].type == HFSM_LEAF &&
           outline->terms[record->term.index].comparison;
}

static bool is_decision(const ActorPast *past, size_t record) {
    const HfsmRecord *traced = trail_record(past, record);
    const Verdict verdict = verdict_of(traced);
    const size_t layer = trail_layer(past, record);
    if (verdict == VERDICT_FAULT) {
        return true;
    }
    if (layer > 0) {
        const bool for_show =
            layer + 1 >= LAYERS_WITH_SHOW && layer + 1 == past->outline->layer_count;
        return verdict == VERDICT_TAKEN && !for_show;
    }
    if (verdict == VERDICT_GUARD_FALSE) {
        return traced->event != HFSM_NONE || guard_is_awaited(past->outline, traced);
    }
    return verdict != VERDICT_UNHANDLED;
}

static bool builder_shows(const Builder *builder, RecordRange tick, size_t record) {
    const Verdict verdict = verdict_of(trail_record(builder->past, record));
    if (builder->filter->muted[verdict]) {
        return false;
    }
    if (builder->filter->detail == LOG_STEPS) {
        return true;
    }
    if (verdict == VERDICT_STEP ||
        trail_record(builder->past, record)->kind == HFSM_RECORD_NEAR_MISS) {
        return false;
    }
    if (builder->filter->detail == LOG_DECISIONS) {
        return is_decision(builder->past, record);
    }
    return verdict != VERDICT_UNHANDLED || unhandled_is_news(builder->past, tick, record);
}

// The higher, the more a record deserves to head its tick.
static int record_weight(const HfsmRecord *record) {
    enum { CHATTER, SIDE_ISSUE, CHANGE };
    const Verdict verdict = verdict_of(record);
    if (verdict == VERDICT_TAKEN || verdict == VERDICT_STARTED || verdict == VERDICT_RELOADED) {
        return CHANGE;
    }
    const bool polled_guard = verdict == VERDICT_GUARD_FALSE && record->event == HFSM_NONE;
    const bool idle = verdict == VERDICT_UNHANDLED || verdict == VERDICT_STEP || polled_guard;
    return idle ? CHATTER : SIDE_ISSUE;
}

// Layers are traced in order, and a later one heads the tick only if the earlier merely chattered.
// The end of the range if nothing is shown.
static size_t builder_head(const Builder *builder, RecordRange tick) {
    const ActorPast *past = builder->past;
    size_t head = tick.end;
    for (size_t i = tick.first; i < tick.end; i++) {
        if (!builder_shows(builder, tick, i)) {
            continue;
        }
        if (head == tick.end) {
            head = i;
            continue;
        }
        const int weight = record_weight(trail_record(past, head));
        if (record_weight(trail_record(past, i)) > weight &&
            (weight == 0 || trail_layer(past, i) == trail_layer(past, head))) {
            head = i;
        }
    }
    return head;
}

static void builder_add(Builder *builder, size_t record, int depth) {
    const ActorPast *past = builder->past;
    VG_PUSH(builder->arena, builder->rows, (LogRow){record, .depth = depth});
    const RecordRange steps = trail_steps(past, record);
    if (builder->filter->detail != LOG_STEPS && trail_find(past, steps, HFSM_RECORD_REMEMBERED)) {
        VG_PUSH(builder->arena, builder->rows, (LogRow){record, .depth = depth + 1, .exits = true});
    }
    for (size_t step = steps.first; step < steps.end; step++) {
        if (builder_shows(builder, steps, step)) {
            VG_PUSH(builder->arena, builder->rows, (LogRow){step, .depth = depth + 1});
        }
    }
}

static bool records_alike(const HfsmRecord *a, const HfsmRecord *b) {
    return a->kind == b->kind && a->state == b->state && a->other == b->other &&
           a->event == b->event && a->rule == b->rule;
}

// Folds the last row into the one before, if each is a group by itself and they say the same.
static void builder_fold_repeat(Builder *builder) {
    if (builder->rows.count < 2 || builder->filter->detail == LOG_STEPS) {
        return;
    }
    LogRow *before = &builder->rows.items[builder->rows.count - 2];
    const LogRow *row = before + 1;
    if (before->depth == 0 && row->depth == 0 &&
        records_alike(trail_record(builder->past, before->record),
                      trail_record(builder->past, row->record))) {
        before->record = row->record;
        before->repeats++;
        builder->rows.count--;
    }
}

static bool builder_skips(const Builder *builder, RecordRange tick, size_t head) {
    if (head == tick.end) {
        return true;
    }
    if (builder->filter->detail != LOG_DECISIONS || trail_layer(builder->past, head) == 0) {
        return false;
    }
    for (size_t i = tick.first; i < tick.end; i++) {
        if (verdict_of(trail_record(builder->past, i)) == VERDICT_FAULT) {
            return false;
        }
    }
    return true;
}

static void builder_add_tick(Builder *builder, RecordRange tick) {
    const size_t head = builder_head(builder, tick);
    if (builder_skips(builder, tick, head)) {
        return;
    }
    builder_add(builder, head, 0);
    for (size_t i = tick.first; i < tick.end; i = trail_steps(builder->past, i).end) {
        if (i != head && builder_shows(builder, tick, i)) {
            builder_add(builder, i, 1);
        }
    }
    builder->rows.items[builder->rows.count - 1].last = true;
    builder_fold_repeat(builder);
}

LogRows log_rows_build(VgArena *arena, const ActorPast *past, const LogFilter *filter) {
    Builder builder = {arena, past, filter, {0}};
    for (size_t record = 0; record < past->record_count;) {
        const RecordRange tick = trail_tick(past, record);
        builder_add_tick(&builder, tick);
        record = tick.end;
    }
    return builder.rows;
}

size_t log_rows_find(LogRows rows, size_t record) {
    size_t row = 0;
    while (row < rows.count && rows.items[row].record != record) {
        row++;
    }
    return row;
}
