#include "game/diff/decisions.h"

#include "game/content/kind.h"

#include <string.h>

typedef VG_LIST(Decision) Decisions;

static uint8_t decision_layer(const Decision *decision) {
    return decision->outline->states[decision->record->state].layer;
}

static const char *layer_name(const HfsmOutline *outline, size_t layer) {
    return outline->states[outline->layers[layer]].name;
}

static const char *decision_layer_name(const Decision *decision) {
    return layer_name(decision->outline, decision_layer(decision));
}

const char *decision_event(const Decision *decision) {
    const HfsmId event = decision->record->event;
    return event == HFSM_NONE ? "" : decision->outline->events.items[event];
}

static bool record_decides(const HfsmRecord *record) {
    return record->kind == HFSM_RECORD_TAKEN || record->kind == HFSM_RECORD_STARTED;
}

static Decision decision_read(Moment moment, size_t first) {
    const FrameRecord *records = moment.frame->records;
    const HfsmRecord *record = &records[first].record;
    Decision decision = {.outline = moment.scene->kinds[records[first].kind].outline,
                         .record = record,
                         .first = first,
                         .leaf = record->kind == HFSM_RECORD_TAKEN ? record->other : record->state};
    for (decision.end = first + 1; decision.end < moment.frame->record_count; decision.end++) {
        const HfsmRecord *step = &records[decision.end].record;
        if (step->actor == record->actor && record_decides(step)) {
            break;
        }
        if (step->actor == record->actor && step->kind == HFSM_RECORD_ENTERED) {
            decision.leaf = step->state;
        }
    }
    return decision;
}

static Decisions decisions_read(VgArena *arena, Moment moment) {
    Decisions decisions = {0};
    for (size_t i = 0; i < moment.frame->record_count; i++) {
        if (!record_decides(&moment.frame->records[i].record)) {
            continue;
        }
        const Decision decision = decision_read(moment, i);
        if (strcmp(decision_layer_name(&decision), PRESENTATION_LAYER) != 0) {
            VG_PUSH(arena, decisions, decision);
        }
    }
    return decisions;
}

static bool lane_shared(const Decision *a, const Decision *b) {
    return a->record->actor == b->record->actor &&
           strcmp(decision_layer_name(a), decision_layer_name(b)) == 0;
}

// The other run's decision that comes as far down the same actor's same layer.
static Decision twin_find(Decisions own, size_t index, Decisions others) {
    const Decision *decision = &own.items[index];
    size_t rank = 0;
    for (size_t i = 0; i < index; i++) {
        rank += lane_shared(&own.items[i], decision);
    }
    for (size_t i = 0; i < others.count; i++) {
        if (lane_shared(&others.items[i], decision) && rank-- == 0) {
            return others.items[i];
        }
    }
    return (Decision){0};
}

static bool decisions_agree(const Decision *a, const Decision *b) {
    return b->record &&
           strcmp(a->outline->states[a->leaf].path, b->outline->states[b->leaf].path) == 0 &&
           strcmp(decision_event(a), decision_event(b)) == 0;
}

static const Decision *disagreement_made(const Disagreement *disagreement) {
    return disagreement->before.record ? &disagreement->before : &disagreement->after;
}

static bool decision_precedes(const Decision *decision, const Disagreement *found) {
    if (found->actor == 0 || found->actor != decision->record->actor) {
        return found->actor == 0 || decision->record->actor < found->actor;
    }
    return decision_layer(decision) < decision_layer(disagreement_made(found));
}

static void disagreement_seek(Disagreement *found, Decisions own, Decisions others, bool after) {
    for (size_t i = 0; i < own.count; i++) {
        const Decision *decision = &own.items[i];
        const Decision twin = twin_find(own, i, others);
        if (!decisions_agree(decision, &twin) && decision_precedes(decision, found)) {
            *found = (Disagreement){.actor = decision->record->actor,
                                    .layer = decision_layer_name(decision),
                                    .before = after ? twin : *decision,
                                    .after = after ? *decision : twin};
        }
    }
}

Disagreement decisions_compare(VgArena *arena, Moment before, Moment after) {
    const Decisions earlier = decisions_read(arena, before);
    const Decisions later = decisions_read(arena, after);
    Disagreement found = {0};
    disagreement_seek(&found, earlier, later, false);
    disagreement_seek(&found, later, earlier, true);
    return found;
}

const HfsmStateOutline *layer_leaf(Moment moment, uint32_t actor, const char *layer) {
    const FrameActor *found = frame_actor(moment.frame, actor);
    const HfsmStateOutline *leaf = NULL;
    for (size_t i = 0; found && found->detail && i < found->detail->active_count; i++) {
        const HfsmOutline *outline = moment.scene->kinds[found->kind].outline;
        const HfsmStateOutline *state = &outline->states[found->detail->active[i].state];
        leaf = strcmp(layer_name(outline, state->layer), layer) == 0 ? state : leaf;
    }
    return leaf;
}
