// Lays a world out for a room, and puts its actors in it.
#include "game/sim/parts.h"

#include <stdalign.h>
#include <string.h>

// Room in the queues: so much for any crowd, and so much more an actor.
enum { MAIL_BASE = 512, MAIL_EACH = 4, QUEUE_BASE = 128, QUEUE_EACH = 2 };
enum { RECORDS_BASE = 4096, RECORDS_EACH = 128 };

_Static_assert(MAIL_BASE * sizeof(HfsmEvent) >= ACTORS_AHEAD * sizeof(Actor),
               "actors_fetch_ahead must stay within the world");

static size_t size_align(size_t size) {
    return (size + alignof(double) - 1) / alignof(double) * alignof(double);
}

static HfsmCrowdDef crowd_def(const Troop *troop, uint64_t seed) {
    return (HfsmCrowdDef){.chart = troop->kind->chart,
                          .capacity = troop->count,
                          .seed = seed,
                          .queue_capacity = QUEUE_BASE + QUEUE_EACH * troop->count};
}

static size_t mailbox_size(const Troop *troop) {
    return size_align(sizeof(Mailbox) + troop->mail_capacity * sizeof(HfsmEvent));
}

static void troops_count(Sim *sim) {
    const Content *content = sim->content;
    sim->troops = VG_NEW(&sim->arena, Troop, content->kind_count);
    for (size_t i = 0; i < content->room->spawn_count; i++) {
        sim->troops[content->spawn_kinds[i]].placed++;
    }
    for (size_t i = 0; i < content->kind_count; i++) {
        Troop *troop = &sim->troops[i];
        troop->sim = sim;
        troop->kind = &content->kinds[i];
        troop_traits_read(troop);
        troop->count = troop->placed + content->spares[i];
        troop->mail_capacity = MAIL_BASE + MAIL_EACH * troop->count;
        troop->actors = VG_NEW(&sim->arena, Actor *, troop->count);
        troop->watched = VG_NEW(&sim->arena, bool, troop->count);
        troop->skipped = VG_NEW(&sim->arena, bool, troop->count);
    }
}

static void world_lay_out(Sim *sim, uint32_t actor_count) {
    const Content *content = sim->content;
    const size_t head = size_align(sizeof(World) + actor_count * sizeof(Actor));
    sim->world_size = head;
    for (size_t i = 0; i < content->kind_count; i++) {
        const HfsmCrowdDef def = crowd_def(&sim->troops[i], sim->seed);
        sim->world_size += mailbox_size(&sim->troops[i]) + size_align(hfsm_crowd_size(&def));
    }
    unsigned char *block = VG_NEW(&sim->arena, unsigned char, sim->world_size);
    sim->world = (World *)block;
    sim->world->actor_count = actor_count;
    block += head;
    for (size_t i = 0; i < content->kind_count; i++) {
        Troop *troop = &sim->troops[i];
        HfsmCrowdDef def = crowd_def(troop, sim->seed);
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

static void actor_place(Sim *sim, Actor *seat, uint32_t id, uint32_t spawn_index) {
    const Spawn *spawn = &sim->content->room->spawns[spawn_index];
    *seat = (Actor){.id = id,
                    .kind = seat->kind,
                    .instance = seat->instance,
                    .spawn = spawn_index,
                    .waypoint = first_waypoint(spawn),
                    .player = seat == sim->world->actors,
                    .in_crowd = spawn->in_crowd,
                    .own_traits = sim->troops[seat->kind].traits_change,
                    .body = {.position = spawn->at, .facing = spawn->facing},
                    .senses = {.believed = spawn->at, .noise = spawn->at, .unseen = FRAME_NEVER},
                    .token = NO_TOKEN};
    seat->bystander = !seat->player && actor_trait(sim, seat, TRAIT_BYSTANDER) > 0;
    seat->body.radius = actor_trait(sim, seat, TRAIT_RADIUS);
    seat->health.hp = seat->health.max_hp = actor_trait(sim, seat, TRAIT_MAX_HP);
    seat->health.poise = actor_trait(sim, seat, TRAIT_MAX_POISE);
    intent_clear(seat);
    seat->look = (Look){.pose = seat->intent.clip,
                        .last_pose = seat->intent.clip,
                        .icon = seat->intent.icon,
                        .flash_age = FRAME_NEVER,
                        .squash_age = FRAME_NEVER};
    sim->world->enemies_alive += actor_counts(seat);
}

static void actor_start(Sim *sim, const Actor *actor) {
    Troop *troop = &sim->troops[actor->kind];
    const HfsmContext context = troop_context(troop);
    troop->watched[actor->instance] = actor_watched(sim, actor);
    hfsm_instance_start(troop->crowd, actor->instance, actor->id, &context);
}

void actor_arrive(Sim *sim, Actor *seat, uint32_t id, uint32_t spawn) {
    actor_place(sim, seat, id, spawn);
    actor_start(sim, seat);
}

static void seat_assign(Sim *sim, uint32_t index, size_t kind, uint32_t instance) {
    Actor *seat = &sim->world->actors[index];
    *seat = (Actor){.kind = (uint32_t)kind, .instance = instance, .token = NO_TOKEN};
    intent_clear(seat);
    sim->troops[kind].actors[instance] = seat;
}

static void seats_assign(Sim *sim) {
    const Content *content = sim->content;
    uint32_t *seated = VG_NEW(&sim->arena, uint32_t, content->kind_count);
    uint32_t index = 0;
    for (; index < content->room->spawn_count; index++) {
        const size_t kind = content->spawn_kinds[index];
        seat_assign(sim, index, kind, seated[kind]++);
    }
    for (size_t kind = 0; kind < content->kind_count; kind++) {
        while (seated[kind] < sim->troops[kind].count) {
            seat_assign(sim, index++, kind, seated[kind]++);
        }
    }
}

static void terrain_copy(Sim *sim) {
    Grid *grid = VG_NEW(&sim->arena, Grid, 1);
    *grid = sim->content->scene.room.grid;
    const size_t count = (size_t)grid->width * (size_t)grid->height;
    sim->tiles = memcpy(VG_NEW(&sim->arena, uint8_t, count), grid->tiles, count);
    grid->tiles = sim->tiles;
    sim->grid = grid;
    sim->paths = paths_create(&sim->arena, grid);
    sim->flow = sim->content->room->crowd.count > 0 ? flow_create(&sim->arena, grid) : NULL;
}

Sim *sim_lay_out(const SimDef *def) {
    VgArena first = {0};
    Sim *sim = VG_NEW(&first, Sim, 1);
    *sim = (Sim){.arena = first, .content = def->content, .seed = def->seed, .level = def->level};
    VgArena *arena = &sim->arena;
    troops_count(sim);
    uint32_t count = 0;
    for (size_t i = 0; i < def->content->kind_count; i++) {
        count += sim->troops[i].count;
    }
    terrain_copy(sim);
    sim->neighbours = neighbours_create(arena, sim->grid, press_range(def->content->room), count);
    sim->strikers = VG_NEW(arena, uint32_t, count);
    sim->presses = VG_NEW(arena, Press, count);
    sim->requests = VG_NEW(arena, Request, (size_t)count * REQUEST_LIMIT);
    sim->watches_all = def->content->room->crowd.count == 0;
    const size_t watched = sim->watches_all ? count : NOTED_LIMIT + 2;
    sim->record_capacity = RECORDS_BASE + RECORDS_EACH * watched;
    sim->records = VG_NEW(arena, FrameRecord, sim->record_capacity);
    world_lay_out(sim, count);
    seats_assign(sim);
    return sim;
}

// All stand in their places before any chart looks round.
Sim *sim_create(const SimDef *def) {
    Sim *sim = sim_lay_out(def);
    World *world = sim->world;
    const uint32_t count = (uint32_t)def->content->room->spawn_count;
    world->lever_pulled = def->content->lever_pulled;
    world->lever_age = FRAME_NEVER;
    for (uint32_t i = 0; i < count; i++) {
        actor_place(sim, &world->actors[i], ++world->last_id, i);
    }
    neighbours_gather(sim);
    watching_start(sim);
    for (uint32_t i = 0; i < count; i++) {
        actor_start(sim, &world->actors[i]);
    }
    requests_settle(sim);
    digest_update(world);
    return sim;
}

void sim_free(Sim *sim) {
    if (!sim) {
        return;
    }
    for (size_t i = 0; i < sim->content->kind_count; i++) {
        hfsm_crowd_free(sim->troops[i].crowd);
    }
    vg_arena_free(&sim->arena); // which holds the sim itself
}
