// Enemies who join a fight. Each takes a place that was kept for its kind when the room loaded.
#include "game/sim/parts.h"

enum { SUMMON_DISTANCE = 70, SUMMON_DIRECTIONS = 8 };

uint32_t summon_count(const Sim *sim, const Actor *summoner, int summon) {
    const Summon *row = &sim->troops[summoner->kind].kind->summons.rows[summon];
    const Troop *troop = &sim->troops[row->kind];
    uint32_t count = 0;
    for (uint32_t i = troop->placed; i < troop->count; i++) {
        const Actor *actor = troop->actors[i];
        count += actor_alive(actor) && actor->summoner == summoner->id;
    }
    return count;
}

Actor *spare_find(const Troop *troop) {
    Actor *best = NULL;
    for (uint32_t i = troop->placed; i < troop->count; i++) {
        Actor *actor = troop->actors[i];
        if (!actor_present(actor)) {
            return actor;
        }
        if (!actor_alive(actor) && (!best || actor->health.since_hit > best->health.since_hit)) {
            best = actor;
        }
    }
    return best;
}

void spare_fill(Sim *sim, Actor *seat, uint32_t spawn) {
    Troop *troop = &sim->troops[seat->kind];
    const HfsmContext context = troop_context(troop);
    hfsm_instance_stop(troop->crowd, seat->instance, &context);
    mail_discard(troop->mailbox, seat->instance);
    actor_arrive(sim, seat, ++sim->world->last_id, spawn);
}

// Beside the summoner, to one side and then the other, where there is floor.
static VgVec arrival_point(const Sim *sim, const Actor *summoner, uint32_t id) {
    const Body *body = &summoner->body;
    for (int i = 1; i <= SUMMON_DIRECTIONS; i++) {
        const float degrees = (float)(i * 360) / SUMMON_DIRECTIONS * (id % 2 ? 1.0F : -1.0F);
        const VgVec way = vg_vec_rotate(body->facing, vg_vec_from_degrees(degrees));
        const VgVec point = vg_vec_along(body->position, way, SUMMON_DISTANCE);
        if (grid_walk_clear(sim->grid, body->position, point, LARGEST_RADIUS)) {
            return point;
        }
    }
    return body->position;
}

void summon_settle(Sim *sim, const Actor *summoner, int summon) {
    const Summon *row = &sim->troops[summoner->kind].kind->summons.rows[summon];
    Troop *troop = &sim->troops[row->kind];
    Actor *actor = summon_count(sim, summoner, summon) < row->most ? spare_find(troop) : NULL;
    if (!actor || actor == summoner) {
        return;
    }
    spare_fill(sim, actor, summoner->spawn);
    actor->summoner = summoner->id;
    actor->body.position = arrival_point(sim, summoner, actor->id);
    actor->body.facing = summoner->body.facing;
    senses_alert(sim, actor);
    mail_post(sim, actor, EVENT_SUMMONED, summoner, 0);
}
