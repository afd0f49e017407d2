// Whose mind is traced and captured. Nothing here changes the fight.
#include "game/sim/parts.h"

void sim_watch(Sim *sim, uint32_t actor) {
    sim->world->picked = actor;
}

void watching_note(Sim *sim, Actor *actor) {
    World *world = sim->world;
    if (actor->noted) {
        return;
    }
    uint32_t *place = &world->noted[world->noted_count++ % NOTED_LIMIT];
    Actor *oldest = actor_find(sim, *place);
    if (oldest) {
        oldest->noted = false;
    }
    *place = actor->id;
    actor->noted = true;
}

void watching_start(Sim *sim) {
    World *world = sim->world;
    Actor *nearest = NULL;
    float least = INFINITY;
    for (uint32_t i = 1; i < world->actor_count; i++) {
        Actor *actor = &world->actors[i];
        const float distance =
            vg_vec_distance(actor->body.position, world->actors[0].body.position);
        if (actor->in_crowd && distance < least) {
            nearest = actor;
            least = distance;
        }
    }
    if (nearest) {
        watching_note(sim, nearest);
    }
}
