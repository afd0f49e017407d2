// Lays a world out for a room, and puts its actors in it.
#include "game/sim/parts.h"

#include <stdalign.h>

// Room in the queues: so much for any crowd, and so much more an actor.
enum { MAIL_BASE = 128, MAIL_EACH = 8, SENT_BASE = 64, SENT_EACH = 2 };
enum { CALLS_BASE = 64, CALLS_EACH = 2, RECORDS_BASE = 4096, RECORDS_EACH = 128 };

static size_t size_align(size_t size) {
    return (size + alignof(double) - 1) / alignof(double) * alignof(double);
}

static HfsmCrowdDef crowd_def(const Troop *troop, uint64_t seed) {
    return (HfsmCrowdDef){.chart = troop->kind->chart,
                          .capacity = troop->count,
                          .seed = seed,
                          .queue_capacity = SENT_BASE + SENT_EACH * troop->count};
}

static size_t mailbox_size(const Troop *troop) {
    return size_align(sizeof(Mailbox) + troop->mail_capacity * sizeof(HfsmEvent));
}

static void troops_count(Sim *sim) {
    const Content *content = sim->content;
    sim->troops = VG_NEW(&sim->arena, Troop, content->kind_count);
    for (size_t i = 0; i < content->room->spawn_count; i++) {
        sim->troops[content->spawn_kinds[i]].count++;
    }
    for (size_t i = 0; i < content->kind_count; i++) {
        Troop *troop = &sim->troops[i];
        troop->sim = sim;
        troop->kind = &content->kinds[i];
        troop->mail_capacity = MAIL_BASE + MAIL_EACH * troop->count;
        troop->actors = VG_NEW(&sim->arena, uint32_t, troop->count);
        troop->skipped = VG_NEW(&sim->arena, bool, troop->count);
    }
}

static void world_lay_out(Sim *sim, uint64_t seed) {
    const Content *content = sim->content;
    const size_t head = size_align(sizeof(World) + content->room->spawn_count * sizeof(Actor));
    sim->world_size = head;
    for (size_t i = 0; i < content->kind_count; i++) {
        const HfsmCrowdDef def = crowd_def(&sim->troops[i], seed);
        sim->world_size += mailbox_size(&sim->troops[i]) + size_align(hfsm_crowd_size(&def));
    }
    unsigned char *block = VG_NEW(&sim->arena, unsigned char, sim->world_size);
    sim->world = (World *)block;
    block += head;
    for (size_t i = 0; i < content->kind_count; i++) {
        Troop *troop = &sim->troops[i];
        HfsmCrowdDef def = crowd_def(troop, seed);
        troop->mailbox = (Mailbox *)block;
        def.memory = block + mailbox_size(troop);
        troop->crowd = hfsm_crowd_create(&def);
        block = def.memory + size_align(hfsm_crowd_size(&def));
    }
}

// A patrol starts at the nearest of its points that lies ahead, or else at its first.
static uint32_t first_waypoint(const Spawn *spawn) {
    uint32_t first = 0;
    float nearest = INFINITY;
    for (uint32_t i = 0; i < spawn->route.count; i++) {
        const VgVec offset = vg_vec_sub(spawn->route.points[i], spawn->at);
        if (vg_vec_dot(offset, spawn->facing) >= 0 && vg_vec_length(offset) < nearest) {
            nearest = vg_vec_length(offset);
            first = i;
        }
    }
    return first;
}

static void actor_place(Sim *sim, uint32_t index, uint32_t instance) {
    const Spawn *spawn = &sim->content->room->spawns[index];
    Actor *actor = &sim->world->actors[index];
    *actor = (Actor){.id = index + 1,
                     .kind = (uint32_t)sim->content->spawn_kinds[index],
                     .instance = instance,
                     .spawn = index,
                     .waypoint = first_waypoint(spawn),
                     .player = index == 0,
                     .body = {.position = spawn->at, .facing = spawn->facing},
                     .senses = {.believed = spawn->at, .noise = spawn->at, .unseen = FRAME_NEVER},
                     .token = NO_TOKEN};
    sim->troops[actor->kind].actors[instance] = index;
    actor->body.radius = actor_trait(sim, actor, TRAIT_RADIUS);
    actor->health.hp = actor_trait(sim, actor, TRAIT_MAX_HP);
    actor->health.poise = actor_trait(sim, actor, TRAIT_MAX_POISE);
    intent_clear(actor);
    actor->look = (Look){actor->intent.clip, actor->intent.clip, actor->intent.icon,
                         FRAME_NEVER,        FRAME_NEVER,        false};
}

static void actors_place(Sim *sim) {
    World *world = sim->world;
    world->actor_count = (uint32_t)sim->content->room->spawn_count;
    world->enemies_alive = world->actor_count - 1;
    uint32_t *placed = VG_NEW(&sim->arena, uint32_t, sim->content->kind_count);
    for (uint32_t i = 0; i < world->actor_count; i++) {
        actor_place(sim, i, placed[sim->content->spawn_kinds[i]]++);
    }
    neighbours_gather(sim);
}

static void actors_start(Sim *sim) {
    for (uint32_t i = 0; i < sim->world->actor_count; i++) {
        const Actor *actor = &sim->world->actors[i];
        Troop *troop = &sim->troops[actor->kind];
        const HfsmContext context = troop_context(troop);
        hfsm_instance_start(troop->crowd, actor->instance, actor->id, &context);
    }
    requests_settle(sim);
    digest_update(sim->world);
}

Sim *sim_create(const SimDef *def) {
    VgArena first = {0};
    Sim *sim = VG_NEW(&first, Sim, 1);
    *sim = (Sim){.arena = first, .content = def->content, .level = def->level};
    VgArena *arena = &sim->arena;
    const size_t count = def->content->room->spawn_count;
    sim->grid = &def->content->scene.room.grid;
    sim->paths = paths_create(arena, sim->grid);
    sim->neighbours = neighbours_create(arena, sim->grid, (uint32_t)count);
    sim->shoves = VG_NEW(arena, VgVec, count);
    sim->call_capacity = CALLS_BASE + CALLS_EACH * count;
    sim->calls = VG_NEW(arena, Call, sim->call_capacity);
    sim->record_capacity = RECORDS_BASE + RECORDS_EACH * count;
    sim->records = VG_NEW(arena, FrameRecord, sim->record_capacity);
    troops_count(sim);
    world_lay_out(sim, def->seed);
    actors_place(sim);
    actors_start(sim);
    return sim;
}

void sim_free(Sim *sim) {
    if (!sim) {
        return;
    }
    for (size_t i = 0; i < sim->content->kind_count; i++) {
        hfsm_crowd_free(sim->troops[i].crowd);
    }
    VgArena arena = sim->arena; // which holds the sim itself
    vg_arena_free(&arena);
}
