// What an actor knows of its own side.
#include "game/sim/parts.h"

// How far off it knows of an ally, and of an ally's wounds.
enum { ALLY_RANGE = 1200, HURT_ALLY_RANGE = 600 };

// Gives the next living ally within the search's range, or NULL.
static Actor *ally_next(const Sim *sim, const Actor *actor, NeighbourSearch *search, float range) {
    for (uint32_t index = 0; neighbours_next(search, &index);) {
        Actor *other = &sim->world->actors[index];
        if (other != actor && other->player == actor->player && !other->bystander &&
            actor_alive(other) &&
            vg_vec_distance(other->body.position, actor->body.position) <= range) {
            return other;
        }
    }
    return NULL;
}

uint32_t allies_count(const Sim *sim, const Actor *actor, float range) {
    uint32_t count = 0;
    NeighbourSearch search = neighbours_search(sim->neighbours, actor->body.position, range);
    while (ally_next(sim, actor, &search, range)) {
        count++;
    }
    return count;
}

void allies_tell(Sim *sim, const Actor *teller, float range) {
    NeighbourSearch search = neighbours_search(sim->neighbours, teller->body.position, range);
    for (Actor *ally; (ally = ally_next(sim, teller, &search, range));) {
        if (!ally->senses.tracking) {
            senses_alert(sim, ally);
            ally->senses.believed = teller->senses.believed;
            mail_post(sim, ally, EVENT_SIGHT_SPOTTED, teller, 0);
        }
    }
}

const Actor *ally_nearest(const Sim *sim, const Actor *actor, AllyFilter filter) {
    const VgVec here = actor->body.position;
    const Actor *nearest = NULL;
    NeighbourSearch search = neighbours_search(sim->neighbours, here, ALLY_RANGE);
    for (const Actor *ally; (ally = ally_next(sim, actor, &search, ALLY_RANGE));) {
        if (filter == ALLY_UNAWARE && ally->senses.tracking) {
            continue;
        }
        if (!nearest || vg_vec_distance(ally->body.position, here) <
                            vg_vec_distance(nearest->body.position, here)) {
            nearest = ally;
        }
    }
    return nearest;
}

Actor *ally_most_hurt(const Sim *sim, const Actor *actor) {
    Actor *worst = NULL;
    float worst_share = 1;
    NeighbourSearch search =
        neighbours_search(sim->neighbours, actor->body.position, HURT_ALLY_RANGE);
    for (Actor *ally; (ally = ally_next(sim, actor, &search, HURT_ALLY_RANGE));) {
        if (actor_health_share(ally) < worst_share) {
            worst = ally;
            worst_share = actor_health_share(ally);
        }
    }
    return worst;
}
