#include "game/timeline/soundness.h"

static bool state_or_none(const HfsmOutline *outline, HfsmId state) {
    return state == HFSM_NONE || state < outline->state_count;
}

static bool terms_exist(const HfsmOutline *outline, uint32_t first, uint32_t count) {
    return count == 0 || (size_t)first + count <= outline->term_count;
}

// ---- Outlines

// Its parent is the nearest state before it that has not ended.
static bool state_placed(const HfsmOutline *outline, HfsmId id) {
    const HfsmStateOutline *state = &outline->states[id];
    HfsmId above = id > 0 ? (HfsmId)(id - 1) : HFSM_NONE;
    while (above != HFSM_NONE && outline->states[above].end <= id) {
        above = outline->states[above].parent;
    }
    if (state->parent != above || state->end <= id || state->end > outline->state_count ||
        state->layer >= outline->layer_count || state->depth >= HFSM_DEPTH_LIMIT) {
        return false;
    }
    if (above == HFSM_NONE) {
        return state->depth == 0 && outline->layers[state->layer] == id;
    }
    const HfsmStateOutline *parent = &outline->states[above];
    return state->depth == parent->depth + 1 && state->layer == parent->layer &&
           state->end <= parent->end;
}

static bool state_sound(const HfsmOutline *outline, HfsmId id) {
    const HfsmStateOutline *state = &outline->states[id];
    const bool starts_inside = state->type == HFSM_HISTORY || state->initial == HFSM_NONE ||
                               (state->initial > id && state->initial < state->end);
    return state_placed(outline, id) && starts_inside && state_or_none(outline, state->initial) &&
           terms_exist(outline, state->first_term, state->term_count) &&
           (state->type != HFSM_HISTORY || state->parent != HFSM_NONE) &&
           !vg_text_has_control(state->name) && !vg_text_has_control(state->path);
}

static bool rule_sound(const HfsmOutline *outline, const HfsmRuleOutline *rule) {
    return rule->source < outline->state_count && state_or_none(outline, rule->target) &&
           state_or_none(outline, rule->exit_of) &&
           terms_exist(outline, rule->first_term, rule->term_count);
}

static bool term_sound(const HfsmOutline *outline, size_t index) {
    const HfsmTermOutline *term = &outline->terms[index];
    return (!term->comparison || (term->left && term->right)) &&
           terms_exist(outline, term->first_part, term->part_count) &&
           (term->part_count == 0 || term->first_part > index);
}

const char *outline_flaw(const HfsmOutline *outline) {
    if (outline->files.count == 0 || outline->layer_count == 0 ||
        outline->layer_count > HFSM_LAYER_LIMIT || outline->state_count > HFSM_STATE_LIMIT ||
        outline->events.count >= HFSM_NONE || outline->payload.count > HFSM_PAYLOAD_SIZE) {
        return "an outline has too few or too many files, layers, states or events";
    }
    for (size_t i = 0; i < outline->layer_count; i++) {
        const HfsmId root = outline->layers[i];
        if (root >= outline->state_count || outline->states[root].layer != i ||
            outline->states[root].parent != HFSM_NONE) {
            return "an outline's layer has no root";
        }
    }
    for (size_t i = 0; i < outline->state_count; i++) {
        if (!state_sound(outline, (HfsmId)i)) {
            return "an outline's states do not make a tree";
        }
    }
    for (size_t i = 0; i < outline->rule_count; i++) {
        if (!rule_sound(outline, &outline->rules[i])) {
            return "a rule names a state or a term that its outline lacks";
        }
    }
    for (size_t i = 0; i < outline->term_count; i++) {
        if (!term_sound(outline, i)) {
            return "a term lacks a side or a part";
        }
    }
    return NULL;
}

// ---- Frames

static bool art_or_none(int index, const VgNames *names) {
    return index == FRAME_NO_ART || (size_t)index < names->list.count;
}

// Each layer in turn, from its root down.
static bool detail_sound(const HfsmOutline *outline, const FrameDetail *detail) {
    size_t layers = 0;
    for (size_t i = 0; i < detail->active_count; i++) {
        const HfsmId id = detail->active[i].state;
        if (id >= outline->state_count) {
            return false;
        }
        const HfsmStateOutline *state = &outline->states[id];
        if (state->parent == HFSM_NONE ? state->layer != layers++
                                       : i == 0 || state->parent != detail->active[i - 1].state) {
            return false;
        }
    }
    for (size_t i = 0; i < detail->memory_count; i++) {
        if (detail->memories[i].history >= outline->state_count ||
            detail->memories[i].memory.state >= outline->state_count) {
            return false;
        }
    }
    return layers == outline->layer_count;
}

static bool actor_sound(const Scene *scene, const FrameActor *actor) {
    if (actor->kind >= scene->kind_count) {
        return false;
    }
    const SceneKind *kind = &scene->kinds[actor->kind];
    const VgNames *clips = &scene->art->rigs[kind->rig].clip_names;
    return actor->max_health > 0 && art_or_none(actor->pose.clip, clips) &&
           art_or_none(actor->last_pose.clip, clips) &&
           (!actor->detail || detail_sound(kind->outline, actor->detail));
}

static bool record_whole(const HfsmOutline *outline, const HfsmRecord *record) {
    const bool ruled = record->rule != HFSM_NO_RULE;
    const bool term = record->term.index < outline->term_count;
    switch (record->kind) {
    case HFSM_RECORD_TAKEN:
    case HFSM_RECORD_LOCKED:
        return ruled && record->other != HFSM_NONE;
    case HFSM_RECORD_HANDLED:
    case HFSM_RECORD_OUTRANKED:
        return ruled;
    case HFSM_RECORD_GUARD_FALSE:
    case HFSM_RECORD_NEAREST_MISS:
    case HFSM_RECORD_NEAR_MISS:
        return ruled && (term || record->term.index == HFSM_NO_TERM);
    case HFSM_RECORD_READ:
        return ruled && term;
    case HFSM_RECORD_CLOSED:
        return term || record->term.index == HFSM_NO_TERM;
    case HFSM_RECORD_BLOCKED:
    case HFSM_RECORD_UNHANDLED:
    case HFSM_RECORD_DEFERRED:
    case HFSM_RECORD_LAPSED:
        return record->event != HFSM_NONE;
    case HFSM_RECORD_ACTED:
    case HFSM_RECORD_BEGAN:
    case HFSM_RECORD_RELEASED:
        return record->action < outline->actions.count;
    default:
        return true;
    }
}

// A record's names were looked up in its own kind's outline, so each is either there or none.
static bool record_sound(const Scene *scene, const FrameRecord *entry) {
    if (entry->kind >= scene->kind_count) {
        return false;
    }
    const HfsmOutline *outline = scene->kinds[entry->kind].outline;
    const HfsmRecord *record = &entry->record;
    return record->state != HFSM_NONE &&
           (record->rule == HFSM_NO_RULE || record->rule < outline->rule_count) &&
           record_whole(outline, record);
}

const char *frame_flaw(const Frame *frame, const Scene *scene) {
    for (size_t i = 0; i < frame->actor_count; i++) {
        if (frame->actors[i].id <= (i > 0 ? frame->actors[i - 1].id : 0)) {
            return "the actors are not in order of id";
        }
        if (!actor_sound(scene, &frame->actors[i])) {
            return "an actor's kind, health or states do not fit the scene";
        }
    }
    for (size_t i = 0; i < frame->rubble_count; i++) {
        const size_t prop = frame->rubble[i].prop;
        if (prop >= scene->room.prop_count || !scene->room.props[prop].pillar) {
            return "some rubble is of no pillar in the room";
        }
    }
    for (size_t i = 0; i < frame->cue_count; i++) {
        if (frame->cues[i].actor_kind >= scene->kind_count) {
            return "a cue is of no kind in the scene";
        }
    }
    for (size_t i = 0; i < frame->record_count; i++) {
        if (!record_sound(scene, &frame->records[i])) {
            return "a record of the trace does not fit its outline";
        }
    }
    return frame_player(frame) ? NULL : "there is no player";
}
