#include "game/frame/journal.h"

#include <stdlib.h>
#include <string.h>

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

static ActorPast past_create(uint32_t actor, const HfsmOutline *outline) {
    ActorPast past = {.actor = actor, .outline = outline};
    past.lanes = VG_NEW(&past.arena, JournalLane, outline->layer_count);
    past.active_until = VG_NEW(&past.arena, uint32_t, outline->state_count);
    for (size_t layer = 0; layer < outline->layer_count; layer++) {
        past.lanes[layer].spans = VG_NEW(&past.arena, JournalSpan, JOURNAL_SPAN_LIMIT);
    }
    past.records = VG_NEW(&past.arena, FrameRecord, JOURNAL_RECORD_LIMIT);
    return past;
}

static ActorPast *journal_admit(Journal *journal, uint32_t actor, const HfsmOutline *outline) {
    if (!journal_find(journal, actor)) {
        VG_PUSH(&journal->arena, journal->pasts, past_create(actor, outline));
        qsort(journal->pasts.items, journal->pasts.count, sizeof(ActorPast), past_compare);
    }
    return journal_find(journal, actor);
}

static void journal_forget_absent(Journal *journal, const Frame *frame) {
    size_t kept = 0;
    for (size_t i = 0; i < journal->pasts.count; i++) {
        ActorPast *past = &journal->pasts.items[i];
        if (frame_actor(frame, past->actor)) {
            journal->pasts.items[kept++] = *past;
        } else {
            vg_arena_free(&past->arena);
        }
    }
    journal->pasts.count = kept;
}

static void lane_add(JournalLane *lane, const FrameActiveState *leaf, uint32_t tick) {
    // A clock that went back means that the same leaf was entered again.
    const bool stayed = lane->count > 0 && lane->spans[lane->count - 1].leaf == leaf->state &&
                        leaf->clock.ticks >= lane->clock;
    lane->clock = leaf->clock.ticks;
    if (stayed) {
        lane->spans[lane->count - 1].until = tick + 1;
        return;
    }
    if (lane->count == JOURNAL_SPAN_LIMIT) {
        lane->count /= 2;
        memmove(lane->spans, lane->spans + lane->count, lane->count * sizeof(JournalSpan));
    }
    lane->spans[lane->count++] = (JournalSpan){leaf->state, tick, tick + 1};
}

static void past_add_states(ActorPast *past, const FrameDetail *detail, uint32_t tick) {
    const HfsmStateOutline *states = past->outline->states;
    for (size_t i = 0; i < detail->active_count; i++) {
        const FrameActiveState *active = &detail->active[i];
        past->active_until[active->state] = tick + 1;
        if (i + 1 == detail->active_count || states[detail->active[i + 1].state].depth == 0) {
            lane_add(&past->lanes[states[active->state].layer], active, tick);
        }
    }
}

static bool record_is_update(const HfsmRecord *record) {
    return record->kind == HFSM_RECORD_ACTED && record->rule == HFSM_NO_RULE && record->tick > 0;
}

static void past_add_record(ActorPast *past, const FrameRecord *record) {
    if (record_is_update(&record->record)) {
        return;
    }
    if (past->record_count == JOURNAL_RECORD_LIMIT) {
        past->record_count /= 2;
        past->forgotten += past->record_count;
        memmove(past->records, past->records + past->record_count,
                past->record_count * sizeof(FrameRecord));
    }
    past->records[past->record_count++] = *record;
}

void journal_add(Journal *journal, const Scene *scene, const Frame *frame) {
    journal_forget_absent(journal, frame);
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        if (actor->detail) {
            ActorPast *past = journal_admit(journal, actor->id, scene->kinds[actor->kind].outline);
            past_add_states(past, actor->detail, frame->tick);
        }
    }
    for (size_t i = 0; i < frame->record_count; i++) {
        ActorPast *past = journal_find(journal, frame->records[i].record.actor);
        if (past) {
            past_add_record(past, &frame->records[i]);
        }
    }
}

void journal_free(Journal *journal) {
    for (size_t i = 0; i < journal->pasts.count; i++) {
        vg_arena_free(&journal->pasts.items[i].arena);
    }
    vg_arena_free(&journal->arena);
    *journal = (Journal){0};
}
