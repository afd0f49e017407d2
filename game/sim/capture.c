// Copies what can be seen of the world into a Frame.
#include "game/sim/parts.h"

#include <string.h>

typedef VG_LIST(FrameValue) Values;

static void facts_capture(VgArena *arena, const Actor *actor, Values *values) {
    const Senses *senses = &actor->senses;
    const bool known = actor->player || senses->unseen < FRAME_NEVER;
    const struct {
        FrameValue value;
        bool shown;
    } facts[] = {
        {{FRAME_FACT, "sees", senses->sees, true}, !actor->player},
        {{FRAME_FACT, "tracking", senses->tracking, true}, !actor->player},
        {{FRAME_FACT, "awareness", senses->awareness, false}, !actor->player},
        {{FRAME_FACT, "dist", vg_vec_distance(actor->body.position, senses->believed), false},
         true},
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

static void states_capture(VgArena *arena, const Troop *troop, uint32_t instance,
                           FrameDetail *detail, Values *values) {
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
            VG_PUSH(arena, active,
                    (FrameActiveState){id, hfsm_instance_clock(troop->crowd, instance, id)});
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

static const FrameDetail *detail_capture(const Sim *sim, const Actor *actor, VgArena *arena) {
    const Troop *troop = &sim->troops[actor->kind];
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
    return detail;
}

static FrameActor actor_capture(const Sim *sim, const Actor *actor, VgArena *arena) {
    const Body *body = &actor->body;
    const Intent *intent = &actor->intent;
    return (FrameActor){
        .id = actor->id,
        .kind = actor->kind,
        .player = actor->player,
        .position = body->position,
        .motion = body->motion,
        .facing = body->facing,
        .height = body->height,
        .rise = body->rise,
        .radius = body->radius,
        .stride = body->stride,
        .health = actor->health.hp,
        .max_health = actor_trait(sim, actor, TRAIT_MAX_HP),
        .frozen = actor->frozen,
        .safe = actor_alive(actor) && actor_safe(actor),
        .pose = actor->look.pose,
        .last_pose = actor->look.last_pose,
        .icon = actor->look.icon,
        .flash_age = actor->look.flash_age,
        .squash_age = actor->look.squash_age,
        .sight = intent->cone ? actor_sight(sim, actor) : (Shape){.kind = SHAPE_NONE},
        .awareness = actor->senses.awareness,
        .telegraph = actor_attack_shape(sim, actor, intent->telegraph),
        .telegraph_progress = intent->telegraph_progress,
        .hitbox = actor_attack_shape(sim, actor, intent->hitbox),
        .detail = detail_capture(sim, actor, arena),
    };
}

static void cues_capture(const World *world, Frame *frame) {
    VG_LIST(FrameCue) cues = {0};
    const uint32_t oldest =
        world->cue_count > WORLD_CUE_LIMIT ? world->cue_count - WORLD_CUE_LIMIT : 0;
    for (uint32_t serial = oldest; serial < world->cue_count; serial++) {
        const FrameCue *cue = &world->cues[serial % WORLD_CUE_LIMIT];
        if (world->tick - cue->tick < CUE_LIFETIME) {
            VG_PUSH(&frame->arena, cues, *cue);
        }
    }
    frame->cues = cues.items;
    frame->cue_count = cues.count;
}

void sim_capture(const Sim *sim, Frame *frame) {
    const World *world = sim->world;
    vg_arena_reset(&frame->arena);
    frame->tick = world->tick;
    frame->outcome = world->outcome;
    frame->outcome_age = world->tick - world->outcome_tick;

    FrameActor *actors = VG_NEW(&frame->arena, FrameActor, world->actor_count);
    for (uint32_t i = 0; i < world->actor_count; i++) {
        actors[i] = actor_capture(sim, &world->actors[i], &frame->arena);
    }
    frame->actors = actors;
    frame->actor_count = world->actor_count;

    FrameRecord *records = VG_NEW(&frame->arena, FrameRecord, sim->record_count);
    memcpy(records, sim->records, sim->record_count * sizeof *records);
    frame->records = records;
    frame->record_count = sim->record_count;
    cues_capture(world, frame);
}
