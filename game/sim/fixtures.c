// What the room itself does: its lever, its door, and pillars that are smashed.
#include "game/sim/parts.h"

#include <string.h>

enum { LEVER_REACH = 70, DOOR_REACH = 40, SMASH_REACH = 8 };

static bool fixture_reached(const World *world, const SceneFixture *fixture, float reach) {
    const Actor *player = &world->actors[0];
    return fixture->present && actor_alive(player) &&
           vg_vec_distance(player->body.position, fixture->at) <= reach;
}

bool lever_near(const Sim *sim) {
    return fixture_reached(sim->world, &sim->content->scene.room.lever, LEVER_REACH);
}

void fixtures_update(Sim *sim) {
    World *world = sim->world;
    world->lever_age += world->lever_age < FRAME_NEVER;
    if (world->command.use && lever_near(sim)) {
        world->lever_pulled = !world->lever_pulled;
        world->lever_age = 0;
    }
    world->left |= world->outcome == OUTCOME_WON &&
                   fixture_reached(world, &sim->content->scene.room.door, DOOR_REACH);
}

void terrain_follow(Sim *sim) {
    const Ruins *ruins = &sim->world->ruins;
    if (memcmp(&sim->cleared, ruins, sizeof *ruins) == 0) {
        return;
    }
    const SceneRoom *room = &sim->content->scene.room;
    memcpy(sim->tiles, room->grid.tiles, (size_t)room->grid.width * (size_t)room->grid.height);
    for (uint32_t i = 0; i < ruins->count; i++) {
        const SceneProp *pillar = &room->props[ruins->items[i].prop];
        grid_clear(sim->grid, sim->tiles, pillar->first, pillar->last);
    }
    paths_forget(sim->paths);
    if (sim->flow) {
        flow_forget(sim->flow);
    }
    sim->cleared = *ruins;
}

static bool pillar_touched(const Sim *sim, const SceneProp *pillar, VgVec centre, float radius) {
    const float half = sim->grid->tile_size / 2;
    const VgVec first = grid_tile_centre(sim->grid, pillar->first);
    const VgVec last = grid_tile_centre(sim->grid, pillar->last);
    const VgVec nearest = {vg_clamp(centre.x, first.x - half, last.x + half),
                           vg_clamp(centre.y, first.y - half, last.y + half)};
    return vg_vec_distance(centre, nearest) <= radius;
}

static bool pillar_stands(const Ruins *ruins, size_t prop) {
    for (uint32_t i = 0; i < ruins->count; i++) {
        if (ruins->items[i].prop == prop) {
            return false;
        }
    }
    return true;
}

void pillars_smash(Sim *sim, const Actor *actor, VgVec step) {
    const SceneRoom *room = &sim->content->scene.room;
    Ruins *ruins = &sim->world->ruins;
    const VgVec ahead = vg_vec_add(actor->body.position, step);
    for (size_t i = 0; i < room->prop_count && ruins->count < RUIN_LIMIT; i++) {
        const SceneProp *prop = &room->props[i];
        if (prop->pillar && pillar_touched(sim, prop, ahead, actor->body.radius + SMASH_REACH) &&
            pillar_stands(ruins, i)) {
            ruins->items[ruins->count++] = (Ruin){(uint32_t)i, sim->world->tick};
            mail_post(sim, actor, EVENT_MOVE_SMASHED, NULL, 0);
        }
    }
    terrain_follow(sim);
}
