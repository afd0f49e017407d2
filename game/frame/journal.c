#include "game/frame/journal.h"

#include <stdlib.h>

static int past_compare(const void *left, const void *right) {
    const uint32_t a = ((const ActorPast *)left)->actor;
    const uint32_t b = ((const ActorPast *)right)->actor;
    return (a > b) - (a < b);
}

static ActorPast *journal_find(const Journal *journal, uint32_t actor) {
    if (journal->pasts.count == 0) {
        return NULL;
    }
    return bsearch(&(ActorPast){.actor = actor}, journal->pasts.items, journal->pasts.count,
                   sizeof(ActorPast), past_compare);
}

const ActorPast *journal_past(const Journal *journal, uint32_t actor) {
    return journal_find(journal, actor);
}

static ActorPast past_create(uint32_t actor, const Scene *scene, size_t kind) {
    ActorPast past = {.actor = actor, .scene = scene, .outline = scene->kinds[kind].outline};
    past.lanes = VG_NEW(&past.arena, JournalLane, past.outline->layer_count);
    return past;
}

// Each holds the one before it in its arena.
static void past_free(ActorPast past) {
    while (past.earlier) {
        const ActorPast earlier = *past.earlier;
        vg_arena_free(&past.arena);
        past = earlier;
    }
    vg_arena_free(&past.arena);
}

static ActorPast *journal_admit(Journal *journal, uint32_t actor, const Scene *scene, size_t kind) {
    ActorPast *past = journal_find(journal, actor);
    if (!past) {
        const size_t count = journal->pasts.count;
        const bool last = count == 0 || journal->pasts.items[count - 1].actor < actor;
        VG_PUSH(&journal->arena, journal->pasts, past_create(actor, scene, kind));
        if (!last) {
            qsort(journal->pasts.items, journal->pasts.count, sizeof(ActorPast), past_compare);
        }
        return journal_find(journal, actor);
    }
    if (past->outline != scene->kinds[kind].outline) {
        ActorPast later = past_create(actor, scene, kind);
        later.earlier = VG_NEW(&later.arena, ActorPast, 1);
        *later.earlier = *past;
        *past = later;
    }
    return past;
}

static void lane_add(VgArena *arena, JournalLane *lane, const JournalStay *stay) {
    // A clock that went back means that the same leaf was entered again.
    const bool stayed = lane->count > 0 && lane->spans[lane->count - 1].leaf == stay->span.leaf &&
                        stay->first_clock >= lane->clock;
    lane->clock = stay->last_clock;
    if (stayed) {
        lane->spans[lane->count - 1].until = stay->span.until;
        return;
    }
    lane->spans = vg_arena_grow(arena, lane->spans, lane->count, sizeof(JournalSpan));
    lane->spans[lane->count++] = stay->span;
}

void journal_add_stay(Journal *journal, const Scene *scene, const JournalStay *stay) {
    ActorPast *past = journal_admit(journal, stay->actor, scene, stay->kind);
    const HfsmStateOutline *states = past->outline->states;
    lane_add(&past->arena, &past->lanes[states[stay->span.leaf].layer], stay);
}

bool journal_keeps(const HfsmRecord *record) {
    return record->kind != HFSM_RECORD_ACTED || record->rule != HFSM_NO_RULE || record->tick == 0;
}

void journal_add_record(Journal *journal, const Scene *scene, const FrameRecord *record) {
    ActorPast *past = journal_find(journal, record->record.actor);
    if (!past || past->outline != scene->kinds[record->kind].outline ||
        !journal_keeps(&record->record)) {
        return;
    }
    past->records =
        vg_arena_grow(&past->arena, past->records, past->record_count, sizeof(FrameRecord));
    past->records[past->record_count++] = *record;
}

bool journal_stay_of(const Scene *scene, const Frame *frame, const FrameActor *actor, size_t active,
                     JournalStay *stay) {
    const HfsmStateOutline *states = scene->kinds[actor->kind].outline->states;
    const FrameDetail *detail = actor->detail;
    const FrameActiveState *leaf = &detail->active[active];
    *stay = (JournalStay){.actor = actor->id,
                          .kind = actor->kind,
                          .span = {leaf->state, frame->tick, frame->tick + 1},
                          .first_clock = leaf->clock.ticks,
                          .last_clock = leaf->clock.ticks};
    return active + 1 == detail->active_count || states[leaf[1].state].depth == 0;
}

void journal_free(Journal *journal) {
    for (size_t i = 0; i < journal->pasts.count; i++) {
        past_free(journal->pasts.items[i]);
    }
    vg_arena_free(&journal->arena);
    *journal = (Journal){0};
}
