// Copies what can be seen of the world into a Frame.
#include "game/sim/parts.h"

#include <stdlib.h>
#include <string.h>

typedef VG_LIST(FrameValue) Values;

static void facts_capture(VgArena *arena, const Actor *actor, Values *values) {
    const Senses *senses = &actor->senses;
    const bool known = senses_know(actor);
    const struct {
        FrameValue value;
        bool shown;
    } facts[] = {
        {{FRAME_FACT, "sees", senses->sees, true}, !actor->player},
        {{FRAME_FACT, "tracking", senses->tracking, true}, !actor->player},
        {{FRAME_FACT, "awareness", senses->awareness, false}, !actor->player},
        {{FRAME_FACT, "dist", senses_distance(actor), false}, true},
        {{FRAME_FACT, "unseen", known ? senses->unseen * (double)TICK_SECONDS : INFINITY, false},
         !actor->player},
        {{FRAME_FACT, "speed", vg_vec_length(actor->body.velocity), false}, true},
        {{FRAME_FACT, "height", actor->body.height, false}, true},
        {{FRAME_FACT, "poise", actor->health.poise, false}, true},
    };
    for (size_t i = 0; i < VG_COUNT(facts); i++) {
        if (facts[i].shown) {
            VG_PUSH(arena, *values, facts[i].value);
        }
    }
}

static void states_capture(VgArena *arena, Troop *troop, uint32_t instance, FrameDetail *detail,
                           Values *values) {
    const HfsmContext untraced = {.user = troop};
    const HfsmOutline *outline = troop->kind->seen.outline;
    VG_LIST(FrameActiveState) active = {0};
    VG_LIST(FrameMemory) memories = {0};
    for (HfsmId id = 0; id < outline->state_count; id++) {
        const HfsmStateOutline *state = &outline->states[id];
        const HfsmId leaf = hfsm_instance_leaf(troop->crowd, instance, state->layer);
        if (state->type == HFSM_HISTORY) {
            const FrameMemory memory = {id, hfsm_instance_memory(troop->crowd, instance, id)};
            if (memory.memory.state != HFSM_NONE) {
                VG_PUSH(arena, memories, memory);
            }
        } else if (leaf >= id && leaf < state->end) {
            const HfsmClock clock = hfsm_instance_clock(troop->crowd, instance, id);
            const HfsmOutcome outcome =
                hfsm_instance_outcome(troop->crowd, instance, id, &untraced);
            VG_PUSH(arena, active, (FrameActiveState){id, clock, outcome});
            for (size_t i = 0; i < state->locals.count; i++) {
                const double value = hfsm_instance_local(troop->crowd, instance, id, i);
                VG_PUSH(arena, *values,
                        (FrameValue){FRAME_LOCAL, state->locals.items[i], value, false});
            }
        }
    }
    detail->active = active.items;
    detail->active_count = active.count;
    detail->memories = memories.items;
    detail->memory_count = memories.count;
}

static VgVec point_round(VgVec point) {
    return (VgVec){floorf(point.x + 0.5F), floorf(point.y + 0.5F)};
}

static FrameSenses senses_capture(const Sim *sim, const Actor *actor) {
    if (actor->player || !actor_alive(actor)) {
        return (FrameSenses){0};
    }
    const Senses *senses = &actor->senses;
    const Shape cone = actor_sight(sim, actor);
    const bool remembers = !senses->sees && senses->unseen < FRAME_NEVER && senses->awareness > 0;
    const bool travels = actor->intent.speed > 0;
    return (FrameSenses){
        .sight_range = cone.reach,
        .sight_angle = cone.spread,
        .sees = senses->sees,
        .remembers = remembers,
        .last_seen = remembers ? point_round(senses->believed) : (VgVec){0},
        .travels = travels,
        .direct = travels && actor->intent.direct,
        .goal = travels ? point_round(actor->intent.goal) : (VgVec){0},
    };
}

static const FrameDetail *detail_capture(const Sim *sim, const Actor *actor, VgArena *arena) {
    Troop *troop = &sim->troops[actor->kind];
    const HfsmOutline *outline = troop->kind->seen.outline;
    FrameDetail *detail = VG_NEW(arena, FrameDetail, 1);
    Values values = {0};
    facts_capture(arena, actor, &values);
    for (size_t i = 0; i < outline->variable_count; i++) {
        const HfsmVariableOutline *variable = &outline->variables[i];
        const double value = hfsm_instance_get(troop->crowd, actor->instance, i);
        VG_PUSH(arena, values, (FrameValue){FRAME_VARIABLE, variable->name, value, variable->flag});
    }
    states_capture(arena, troop, actor->instance, detail, &values);
    detail->values = values.items;
    detail->value_count = values.count;
    detail->token = actor->token == NO_TOKEN ? NULL : TOKEN_NAMES[actor->token];
    detail->senses = senses_capture(sim, actor);
    return detail;
}

static Shape telegraph_shape(const Sim *sim, const Actor *actor) {
    const int attack = actor->intent.telegraph;
    if (attack == NO_ATTACK) {
        return (Shape){.kind = SHAPE_NONE};
    }
    const Attack *row = actor_attack(sim, actor, attack);
    if (row->missile != NO_MISSILE) {
        return missile_lane(sim, actor, attack);
    }
    Shape shape = actor_attack_shape(sim, actor, attack);
    shape.reach += row->carry;
    return shape;
}

static FrameActor actor_capture(const Sim *sim, const Actor *actor, VgArena *arena) {
    const Body *body = &actor->body;
    const Intent *intent = &actor->intent;
    return (FrameActor){
        .id = actor->id,
        .kind = actor->kind,
        .player = actor->player,
        .bystander = actor->bystander,
        .position = body->position,
        .motion = body->motion,
        .facing = body->facing,
        .height = body->height,
        .rise = body->rise,
        .radius = body->radius,
        .stride = body->stride,
        .health = actor->health.hp,
        .max_health = actor_trait(sim, actor, TRAIT_MAX_HP),
        .poise = actor->health.poise,
        .max_poise = actor_trait(sim, actor, TRAIT_MAX_POISE),
        .banner = intent->banner,
        .frozen = actor->frozen,
        .safe = actor_alive(actor) && actor_safe(actor),
        .pose = actor->look.pose,
        .last_pose = actor->look.last_pose,
        .icon = actor->look.icon,
        .flash_age = actor->look.flash_age,
        .squash_age = actor->look.squash_age,
        .sight = intent->cone ? actor_sight(sim, actor) : (Shape){.kind = SHAPE_NONE},
        .awareness = actor->senses.awareness,
        .telegraph = telegraph_shape(sim, actor),
        .telegraph_progress = intent->telegraph_progress,
        .hitbox = actor_attack_shape(sim, actor, intent->hitbox),
        .detail = actor_watched(sim, actor) ? detail_capture(sim, actor, arena) : NULL,
    };
}

static void cues_capture(const World *world, Frame *frame) {
    VG_LIST(FrameCue) cues = {0};
    const uint32_t oldest =
        world->cue_count > WORLD_CUE_LIMIT ? world->cue_count - WORLD_CUE_LIMIT : 0;
    for (uint32_t serial = oldest; serial < world->cue_count; serial++) {
        const FrameCue *cue = &world->cues[serial % WORLD_CUE_LIMIT];
        // A reload may have taken its burst or its sound away.
        const bool gone = (cue->kind == CUE_BURST && cue->burst == FRAME_NO_ART) ||
                          (cue->kind == CUE_SOUND && cue->sound == FRAME_NO_ART);
        if (!gone && world->tick - cue->tick < CUE_LIFETIME) {
            VG_PUSH(&frame->arena, cues, *cue);
        }
    }
    frame->cues = cues.items;
    frame->cue_count = cues.count;
}

static int actor_compare(const void *a, const void *b) {
    const uint32_t first = ((const FrameActor *)a)->id;
    const uint32_t second = ((const FrameActor *)b)->id;
    return (first > second) - (first < second);
}

static void actors_capture(const Sim *sim, Frame *frame) {
    const World *world = sim->world;
    FrameActor *actors = VG_NEW(&frame->arena, FrameActor, world->actor_count);
    size_t count = 0;
    bool ordered = true;
    for (uint32_t i = 0; i < world->actor_count; i++) {
        if (actor_present(&world->actors[i])) {
            ordered &= count == 0 || actors[count - 1].id < world->actors[i].id;
            actors[count++] = actor_capture(sim, &world->actors[i], &frame->arena);
        }
    }
    if (!ordered) {
        qsort(actors, count, sizeof *actors, actor_compare);
    }
    frame->actors = actors;
    frame->actor_count = count;
}

static void missiles_capture(const World *world, Frame *frame) {
    FrameMissile *missiles = VG_NEW(&frame->arena, FrameMissile, world->missile_count);
    for (uint32_t i = 0; i < world->missile_count; i++) {
        const Shot *missile = &world->missiles[i];
        missiles[i] = (FrameMissile){.id = missile->id,
                                     .missile = missile->art,
                                     .position = missile->position,
                                     .motion = missile->motion,
                                     .direction = missile->direction,
                                     .radius = missile->radius,
                                     .age = missile->age,
                                     .hostile = !missile->players};
    }
    frame->missiles = missiles;
    frame->missile_count = world->missile_count;
}

static void fixtures_capture(const Sim *sim, Frame *frame) {
    const World *world = sim->world;
    frame->left = world->left;
    frame->lever_pulled = world->lever_pulled;
    frame->lever_age = world->lever_age;
    frame->lever_near = lever_near(sim);
    FrameRubble *rubble = VG_NEW(&frame->arena, FrameRubble, world->ruins.count);
    for (uint32_t i = 0; i < world->ruins.count; i++) {
        const Ruin *ruin = &world->ruins.items[i];
        rubble[i] = (FrameRubble){ruin->prop, world->tick - ruin->tick};
    }
    frame->rubble = rubble;
    frame->rubble_count = world->ruins.count;
}

void sim_capture(const Sim *sim, Frame *frame) {
    const World *world = sim->world;
    vg_arena_reset(&frame->arena);
    frame->tick = world->tick;
    frame->outcome = world->outcome;
    frame->outcome_age = world->tick - world->outcome_tick;
    actors_capture(sim, frame);
    missiles_capture(world, frame);
    fixtures_capture(sim, frame);

    FrameRecord *records = VG_NEW(&frame->arena, FrameRecord, sim->record_count);
    memcpy(records, sim->records, sim->record_count * sizeof *records);
    frame->records = records;
    frame->record_count = sim->record_count;
    cues_capture(world, frame);
}
