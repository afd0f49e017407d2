#include "game/diff/parting.h"

static Moment contender_moment(const Contender *run) {
    return (Moment){&run->content->scene, run->frame};
}

static Occasion occasion_make(VgArena *arena, const Contender runs[SIDE_COUNT], uint32_t actor) {
    const Frame *frame = runs[SIDE_OLD].frame;
    Occasion occasion = {.found = true, .tick = frame->origin + frame->tick, .actor = actor};
    for (Side side = 0; side < SIDE_COUNT && !occasion.who; side++) {
        const FrameActor *found = frame_actor(runs[side].frame, actor);
        if (found) {
            occasion.who = vg_arena_copy(arena, runs[side].content->scene.kinds[found->kind].name);
        }
    }
    return occasion;
}

const char *occasion_who(VgArena *arena, const Occasion *occasion) {
    return occasion->who ? vg_text_format(arena, "%s#%u", occasion->who, occasion->actor)
                         : "the room";
}

// ---- Effects

// In the order of how much they tell.
typedef enum Aspect {
    ASPECT_PRESENCE,
    ASPECT_HEALTH,
    ASPECT_POISE,
    ASPECT_AWARENESS,
    ASPECT_TOKEN,
    ASPECT_POSITION,
    ASPECT_HEIGHT,
    ASPECT_FACING,
    ASPECT_COUNT
} Aspect;

static const char *const ASPECT_NAMES[ASPECT_COUNT] = {
    "presence", "health", "poise", "awareness", "token", "position", "height", "facing"};

static VgVec aspect_value(const FrameActor *actor, Aspect aspect) {
    if (!actor) {
        return (VgVec){0, 0};
    }
    const VgVec values[ASPECT_COUNT] = {
        [ASPECT_PRESENCE] = {1, 0},
        [ASPECT_HEALTH] = {actor->health, 0},
        [ASPECT_POISE] = {actor->poise, 0},
        [ASPECT_AWARENESS] = {actor->awareness, 0},
        [ASPECT_TOKEN] = {actor->detail && actor->detail->token ? 1 : 0, 0},
        [ASPECT_POSITION] = actor->position,
        [ASPECT_HEIGHT] = {actor->height, 0},
        [ASPECT_FACING] = actor->facing,
    };
    return values[aspect];
}

static const char *aspect_text(VgArena *arena, const FrameActor *actor, Aspect aspect) {
    const VgVec value = aspect_value(actor, aspect);
    if (aspect == ASPECT_PRESENCE || aspect == ASPECT_TOKEN) {
        return value.x > 0 ? "yes" : "no";
    }
    return aspect == ASPECT_POSITION || aspect == ASPECT_FACING
               ? vg_text_format(arena, "(%g, %g)", value.x, value.y)
               : vg_text_format(arena, "%g", value.x);
}

// The lowest actor in whom it differs, or 0.
static uint32_t aspect_compare(const Contender runs[SIDE_COUNT], Aspect aspect) {
    const Frame *a = runs[SIDE_OLD].frame;
    const Frame *b = runs[SIDE_NEW].frame;
    for (size_t i = 0; i < a->actor_count || i < b->actor_count; i++) {
        const uint32_t own = i < a->actor_count ? a->actors[i].id : UINT32_MAX;
        const uint32_t other = i < b->actor_count ? b->actors[i].id : UINT32_MAX;
        if (own != other) {
            return own < other ? own : other;
        }
        const VgVec first = aspect_value(&a->actors[i], aspect);
        const VgVec second = aspect_value(&b->actors[i], aspect);
        if (first.x != second.x || first.y != second.y) {
            return own;
        }
    }
    return 0;
}

static const char *room_text(VgArena *arena, const Contender *run) {
    const Frame *frame = run->frame;
    const char *text = vg_text_format(arena, "%s", outcome_name(frame->outcome));
    for (size_t i = 0; i < frame->missile_count; i++) {
        const VgVec at = frame->missiles[i].position;
        text = vg_text_format(arena, "%s, a missile at (%g, %g)", text, at.x, at.y);
    }
    return text;
}

static Effect effect_find(VgArena *arena, const Contender runs[SIDE_COUNT]) {
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        const uint32_t actor = aspect_compare(runs, aspect);
        if (actor != 0) {
            return (Effect){occasion_make(arena, runs, actor),
                            ASPECT_NAMES[aspect],
                            {aspect_text(arena, frame_actor(runs[SIDE_OLD].frame, actor), aspect),
                             aspect_text(arena, frame_actor(runs[SIDE_NEW].frame, actor), aspect)}};
        }
    }
    return (Effect){occasion_make(arena, runs, 0),
                    "state",
                    {room_text(arena, &runs[SIDE_OLD]), room_text(arena, &runs[SIDE_NEW])}};
}

// ---- Forks

static bool fork_find(Parting *parting, const Contender runs[SIDE_COUNT], bool explaining) {
    VgArena scratch = {0};
    const Moment old = contender_moment(&runs[SIDE_OLD]);
    const Moment new = contender_moment(&runs[SIDE_NEW]);
    const Disagreement found = decisions_compare(&scratch, old, new);
    if (found.actor != 0 && explaining) {
        VgArena *arena = &parting->arena;
        const Account before = {old, found.before};
        const Account after = {new, found.after};
        parting->fork = (Fork){occasion_make(arena, runs, found.actor),
                               vg_arena_copy(arena, found.layer),
                               {choice_explain(arena, &found, &before, &after),
                                choice_explain(arena, &found, &after, &before)}};
    }
    vg_arena_free(&scratch);
    return found.actor != 0;
}

// A trace tells of a polled guard only as it turns false. One that is restored has told of none
// yet, so the step is taken again from a snapshot, to have the operands of this very tick.
static void fork_retrace(Parting *parting, const Contender runs[SIDE_COUNT], Command command) {
    Frame frames[SIDE_COUNT] = {0};
    Contender again[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const SimDef def = {runs[side].content, runs[side].seed, HFSM_LEVEL_ALL};
        Sim *sim = sim_restore(&def, (const unsigned char *)parting->snapshots[side].items);
        sim_step(sim, command);
        sim_capture(sim, &frames[side]);
        sim_free(sim);
        frames[side].origin = runs[side].frame->origin;
        again[side] = (Contender){.content = def.content, .frame = &frames[side]};
    }
    fork_find(parting, again, true);
    frame_free(&frames[SIDE_OLD]);
    frame_free(&frames[SIDE_NEW]);
}

void parting_prepare(Parting *parting, const Contender runs[SIDE_COUNT]) {
    for (Side side = 0; side < SIDE_COUNT && !parting->fork.at.found; side++) {
        Buffer *snapshot = &parting->snapshots[side];
        snapshot->items = memory_reserve(snapshot->items, &snapshot->capacity,
                                         sim_snapshot_size(runs[side].sim), 1);
        sim_snapshot(runs[side].sim, (unsigned char *)snapshot->items);
    }
}

void parting_compare(Parting *parting, const Contender runs[SIDE_COUNT], const Command *command) {
    const Contender *old = &runs[SIDE_OLD];
    const Contender *new = &runs[SIDE_NEW];
    if (!parting->effect.at.found &&
        (sim_hash(old->sim) != sim_hash(new->sim) || old->frame->outcome != new->frame->outcome)) {
        parting->effect = effect_find(&parting->arena, runs);
    }
    if (!parting->fork.at.found && fork_find(parting, runs, !command) && command) {
        fork_retrace(parting, runs, *command);
    }
}

bool parting_effect_leads(const Parting *parting) {
    const Occasion *effect = &parting->effect.at;
    return effect->found && (!parting->fork.at.found || effect->tick < parting->fork.at.tick);
}

Occasion parting_first(const Parting *parting) {
    return parting_effect_leads(parting) ? parting->effect.at : parting->fork.at;
}

void parting_free(Parting *parting) {
    vg_arena_free(&parting->arena);
    buffer_free(&parting->snapshots[SIDE_OLD]);
    buffer_free(&parting->snapshots[SIDE_NEW]);
    *parting = (Parting){0};
}
