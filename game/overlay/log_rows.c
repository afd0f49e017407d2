#include "game/overlay/log_rows.h"

#include "game/overlay/log_match.h"

#include <stdlib.h>

enum { RANK_BITS = 12, ACTOR_BITS = 20 };

// With this many layers or more, the last is taken to be for show, and is no part of a decision.
enum { LAYERS_WITH_SHOW = 3 };

typedef struct Builder {
    VgArena *arena;
    const ActorPast *past;
    const LogFilter *filter;
    LogDetail detail;
    LogMatch match; // if the filter has a text
    bool *shown;    // by record
    LogRows rows;
} Builder;

// A reload comes in the same tick as the step before it.
static size_t ranks_before(const ActorPast *past, uint32_t tick) {
    size_t count = 0;
    for (past = past->earlier; past; past = past->earlier) {
        const RecordRange range = trail_between(past, tick, tick);
        count += range.end - range.first;
    }
    return count;
}

RecordKey record_key(const ActorPast *past, size_t record) {
    const size_t before = ranks_before(past, past->records[record].tick);
    const size_t rank = (before + record - trail_tick(past, record).first) % (1U << RANK_BITS);
    return (uint64_t)past->records[record].tick << (ACTOR_BITS + RANK_BITS) |
           (past->actor % (1U << ACTOR_BITS)) << RANK_BITS | rank;
}

uint32_t record_key_tick(RecordKey key) {
    return (uint32_t)(key >> (ACTOR_BITS + RANK_BITS));
}

uint32_t record_key_actor(RecordKey key) {
    return (uint32_t)key >> RANK_BITS;
}

Clue record_key_find(const ActorPast *past, RecordKey key) {
    const uint32_t tick = record_key_tick(key);
    const size_t rank = key % (1U << RANK_BITS);
    for (; past && past->actor == record_key_actor(key); past = past->earlier) {
        const RecordRange range = trail_between(past, tick, tick);
        const size_t before = ranks_before(past, tick);
        if (rank >= before && rank - before < range.end - range.first) {
            return (Clue){past, range.first + rank - before};
        }
    }
    return (Clue){0};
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

// A layer that is shown alone is treated as the first.
static bool is_decision(const ActorPast *past, size_t record, bool alone) {
    const HfsmRecord *traced = trail_record(past, record);
    const Verdict verdict = verdict_of(traced);
    const size_t layer = trail_layer(past, record);
    if (verdict == VERDICT_FAULT) {
        return true;
    }
    if (layer > 0 && !alone) {
        const bool for_show =
            layer + 1 >= LAYERS_WITH_SHOW && layer + 1 == past->outline->layer_count;
        return verdict == VERDICT_TAKEN && !for_show;
    }
    if (verdict == VERDICT_GUARD_FALSE) {
        return traced->event != HFSM_NONE || guard_is_awaited(past->outline, traced);
    }
    return verdict != VERDICT_UNHANDLED;
}

static bool builder_admits(const Builder *builder, RecordRange tick, size_t record) {
    const LogFilter *filter = builder->filter;
    const HfsmRecord *traced = trail_record(builder->past, record);
    const Verdict verdict = verdict_of(traced);
    const bool minor = verdict == VERDICT_STEP || traced->kind == HFSM_RECORD_NEAR_MISS;
    if ((minor && builder->detail != LOG_STEPS) ||
        (filter->layer > 0 && trail_layer(builder->past, record) + 1 != filter->layer) ||
        (*filter->text && !log_match_record(&builder->match, traced))) {
        return false;
    }
    if (builder->detail == LOG_DECISIONS) {
        return is_decision(builder->past, record, filter->layer > 0);
    }
    return builder->detail == LOG_STEPS || filter->layer > 0 ||
           trail_is_news(builder->past, tick, record);
}

// At the calmest detail, later layers show only in the ticks in which the first has something.
static void builder_sift(Builder *builder, RecordRange tick) {
    const ActorPast *past = builder->past;
    bool wanted = builder->detail != LOG_DECISIONS || builder->filter->layer > 0;
    for (size_t i = tick.first; i < tick.end; i++) {
        builder->shown[i] = builder_admits(builder, tick, i);
        wanted |= builder->shown[i] &&
                  (trail_layer(past, i) == 0 || verdict_of(trail_record(past, i)) == VERDICT_FAULT);
    }
    for (size_t i = tick.first; i < tick.end; i++) {
        if (builder->shown[i]) {
            const Verdict verdict = verdict_of(trail_record(past, i));
            builder->rows.counts[verdict] += wanted;
            builder->shown[i] = wanted && !builder->filter->muted[verdict];
        }
    }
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
        if (!builder->shown[i]) {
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
    VG_PUSH(builder->arena, builder->rows, (LogRow){past, record, .depth = depth});
    const RecordRange steps = trail_steps(past, record);
    if (builder->detail != LOG_STEPS && trail_find(past, steps, HFSM_RECORD_REMEMBERED)) {
        VG_PUSH(builder->arena, builder->rows,
                (LogRow){past, record, .depth = depth + 1, .exits = true});
    }
    for (size_t step = steps.first; step < steps.end; step++) {
        if (builder->shown[step]) {
            builder->shown[step] = false;
            VG_PUSH(builder->arena, builder->rows, (LogRow){past, step, .depth = depth + 1});
        }
    }
}

static bool records_alike(const HfsmRecord *a, const HfsmRecord *b) {
    return a->kind == b->kind && a->state == b->state && a->other == b->other &&
           a->event == b->event && a->rule == b->rule;
}

// Folds the last row into the one before, if each is a group by itself and they say the same.
static void builder_fold_repeat(Builder *builder) {
    if (builder->rows.count < 2 || builder->detail == LOG_STEPS) {
        return;
    }
    LogRow *before = &builder->rows.items[builder->rows.count - 2];
    const LogRow *row = before + 1;
    if (before->depth == 0 && row->depth == 0 && before->past == row->past && row->hidden == 0 &&
        before->hidden == 0 &&
        records_alike(trail_record(builder->past, before->record),
                      trail_record(builder->past, row->record))) {
        before->record = row->record;
        before->repeats++;
        builder->rows.count--;
    }
}

static void builder_add_tick(Builder *builder, RecordRange tick) {
    builder_sift(builder, tick);
    const size_t head = builder_head(builder, tick);
    if (head == tick.end) {
        return;
    }
    const size_t first = builder->rows.count;
    builder_add(builder, head, 0);
    for (size_t i = tick.first; i < tick.end; i++) {
        if (i != head && builder->shown[i]) {
            builder_add(builder, i, 1);
        }
    }
    const RecordKey open = builder->filter->open;
    if (builder->filter->folded && (record_key_actor(open) != builder->past->actor ||
                                    record_key_tick(open) != builder->past->records[head].tick)) {
        builder->rows.items[first].hidden = builder->rows.count - first - 1;
        builder->rows.count = first + 1;
    }
    builder->rows.items[builder->rows.count - 1].last = true;
    builder_fold_repeat(builder);
}

typedef struct Group {
    uint32_t tick;
    size_t first; // of its rows
    size_t end;
} Group;

static int group_compare(const void *left, const void *right) {
    const Group *a = left;
    const Group *b = right;
    if (a->tick != b->tick) {
        return a->tick > b->tick ? 1 : -1;
    }
    return (a->first > b->first) - (a->first < b->first);
}

// Puts the groups of several actors into the order of time.
static void rows_interleave(VgArena *arena, LogRows *rows) {
    Group *groups = VG_NEW(arena, Group, rows->count);
    size_t count = 0;
    for (size_t i = 0; i < rows->count; i++) {
        if (rows->items[i].depth == 0) {
            groups[count++] = (Group){log_row_tick(&rows->items[i]), i, i};
        }
        groups[count - 1].end++;
    }
    qsort(groups, count, sizeof *groups, group_compare);
    LogRow *sorted = VG_NEW(arena, LogRow, rows->count);
    size_t placed = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t row = groups[i].first; row < groups[i].end; row++) {
            sorted[placed++] = rows->items[row];
        }
    }
    rows->items = sorted;
}

static void builder_add_past(Builder *builder, const ActorPast *past) {
    if (past->earlier) {
        builder_add_past(builder, past->earlier);
    }
    builder->past = past;
    builder->shown = VG_NEW(builder->arena, bool, past->record_count);
    if (*builder->filter->text && builder->match.outline != past->outline) {
        builder->match = log_match_create(builder->arena, past->outline, builder->filter->text);
    }
    for (size_t record = 0; record < past->record_count;) {
        const RecordRange tick = trail_tick(past, record);
        builder_add_tick(builder, tick);
        record = tick.end;
    }
}

LogRows log_rows_build(VgArena *arena, const Journal *journal, uint32_t shown,
                       const LogFilter *filter) {
    const bool deepened = *filter->text && filter->detail == LOG_DECISIONS;
    Builder builder = {arena, .filter = filter, .detail = deepened ? LOG_VERDICTS : filter->detail};
    if (!filter->everyone) {
        builder_add_past(&builder, journal_past(journal, shown));
        return builder.rows;
    }
    for (size_t i = 0; i < journal->pasts.count; i++) {
        builder_add_past(&builder, &journal->pasts.items[i]);
    }
    rows_interleave(arena, &builder.rows);
    return builder.rows;
}

size_t log_rows_find(LogRows rows, RecordKey key) {
    size_t row = 0;
    while (row < rows.count && (log_row_tick(&rows.items[row]) != record_key_tick(key) ||
                                log_row_key(&rows.items[row]) != key)) {
        row++;
    }
    return row;
}
