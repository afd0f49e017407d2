// Sight, and what an actor believes about its target.
#include "game/sim/parts.h"

// What few do in a tick is not inlined, so that a whole crowd need not make room for it.

// Looking is the costly part, so each actor does it on one tick in so many.
enum { SIGHT_INTERVAL = 3 };

// Further than any room is wide, so that `dist < 150` is false of a target that it has never met.
static const float UNKNOWN_DISTANCE = 99999;

// Within this distance a target that has been spotted is followed all round, as by ear.
enum { TRACKING_RANGE = 220 };

static const float GLIMPSE_AWARENESS = 0.3F;
static const float AWARENESS_DECAY = 0.3F; // a second
static const float CLOSE_NOTICE_SHARE = 0.2F;

__attribute__((noinline)) static bool target_visible(const Sim *sim, const Actor *actor,
                                                     const Actor *target) {
    const Body *body = &actor->body;
    const float distance = vg_vec_distance(body->position, target->body.position);
    if (distance > actor_trait(sim, actor, TRAIT_SIGHT_RANGE)) {
        return false;
    }
    const Shape cone = actor_sight(sim, actor);
    const bool followed = actor->senses.tracking && distance <= vg_min(TRACKING_RANGE, cone.reach);
    return (followed || shape_touches(&cone, target->body.position, 0)) &&
           grid_line_clear(sim->grid, body->position, target->body.position, GRID_OPAQUE);
}

// How much awareness grows in a tick in which the target is seen.
static float awareness_gain(const Sim *sim, const Actor *actor, const Actor *target) {
    const float range = vg_max(actor_trait(sim, actor, TRAIT_SIGHT_RANGE), 1);
    const float farness = vg_vec_distance(actor->body.position, target->body.position) / range;
    const float seconds = actor_trait(sim, actor, TRAIT_NOTICE_TIME) *
                          vg_lerp(CLOSE_NOTICE_SHARE, 1, vg_min(farness, 1));
    return TICK_SECONDS / vg_max(seconds, TICK_SECONDS);
}

bool senses_know(const Actor *actor) {
    return actor->player || actor->senses.unseen < FRAME_NEVER;
}

float senses_distance(const Actor *actor) {
    return senses_know(actor) ? vg_vec_distance(actor->body.position, actor->senses.believed)
                              : UNKNOWN_DISTANCE;
}

void senses_alert(Sim *sim, Actor *actor) {
    if (!actor->player) {
        Senses *senses = &actor->senses;
        senses->believed = sim->world->actors[0].body.position;
        senses->awareness = 1;
        senses->unseen = 0;
        senses->tracking = true;
        senses->glimpsed = true;
    }
}

__attribute__((noinline)) static void target_watch(Sim *sim, Actor *actor, const Actor *target) {
    Senses *senses = &actor->senses;
    senses->believed = target->body.position;
    senses->unseen = 0;
    if (senses->tracking) {
        return;
    }
    senses->noise = target->body.position;
    senses->awareness += awareness_gain(sim, actor, target);
    if (senses->awareness >= 1) {
        senses_alert(sim, actor);
        mail_post(sim, actor, EVENT_SIGHT_SPOTTED, target, 0);
    } else if (senses->awareness >= GLIMPSE_AWARENESS && !senses->glimpsed) {
        senses->glimpsed = true;
        mail_post(sim, actor, EVENT_SIGHT_GLIMPSE, target, 0);
    }
}

__attribute__((noinline)) static void target_miss(Sim *sim, Actor *actor) {
    Senses *senses = &actor->senses;
    senses->unseen += senses->unseen < FRAME_NEVER;
    if (!senses->tracking) {
        senses->awareness = vg_max(senses->awareness - AWARENESS_DECAY * TICK_SECONDS, 0);
        senses->glimpsed &= senses->awareness >= GLIMPSE_AWARENESS;
    } else if (senses->unseen >= ticks_from_seconds(actor_trait(sim, actor, TRAIT_LOSE_TIME))) {
        senses->tracking = false;
        mail_post(sim, actor, EVENT_SIGHT_LOST, NULL, 0);
    }
}

// A crowd knows where its target is, whether it sees it or not.
static void target_tell(Sim *sim, Actor *actor, const Actor *target) {
    if (!actor->senses.tracking) {
        mail_post(sim, actor, EVENT_SIGHT_SPOTTED, target, 0);
    }
    senses_alert(sim, actor);
}

// The player has a person's eyes, and needs only to know who is nearest.
void senses_of_player(const Sim *sim) {
    Actor *player = &sim->world->actors[0];
    if (!actor_alive(player)) {
        return;
    }
    const Neighbours *living = sim->neighbours;
    const VgVec here = player->body.position;
    float nearest = INFINITY;
    player->senses = (Senses){.believed = here, .noise = player->senses.noise};
    for (const Neighbour *other = living->added; other < living->added + living->count; other++) {
        const float distance = vg_vec_distance(here, other->at);
        if (distance < nearest && actor_counts(&sim->world->actors[other->point])) {
            nearest = distance;
            player->senses.believed = other->at;
            player->senses.sees = true;
        }
    }
}

void senses_update(Sim *sim, Actor *actor) {
    const Actor *target = &sim->world->actors[0];
    if (!actor_alive(actor)) {
        actor->senses.sees = false;
        return;
    }
    if (actor->player) {
        return;
    }
    if ((sim->world->tick + actor->id) % SIGHT_INTERVAL == 0) {
        actor->senses.sees = actor_alive(target) && target_visible(sim, actor, target);
    }
    if (actor->in_crowd && actor_alive(target)) {
        target_tell(sim, actor, target);
    } else if (actor->senses.sees) {
        target_watch(sim, actor, target);
    } else {
        target_miss(sim, actor);
    }
}
