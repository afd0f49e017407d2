// Where the places that charts name are, for one actor.
#include "game/sim/parts.h"

enum { STICK_REACH = 100, AIM_ASSIST_RANGE = 190 };

// How many pixels nearer an enemy counts for lying the way that the player steers.
enum { AIM_STEERING_BONUS = 70 };

static VgVec aim_direction(const Sim *sim, const Actor *actor) {
    const World *world = sim->world;
    const VgVec pointed = stick_vec(world->command.aim);
    if (vg_vec_length(pointed) > 0) {
        return pointed;
    }
    const VgVec steered = stick_vec(world->command.move);
    VgVec best = steered;
    float best_cost = AIM_ASSIST_RANGE;
    NeighbourSearch search =
        neighbours_search(sim->neighbours, actor->body.position, AIM_ASSIST_RANGE);
    for (uint32_t index = 0; neighbours_next(&search, &index);) {
        const Actor *other = &world->actors[index];
        const VgVec offset = vg_vec_sub(other->body.position, actor->body.position);
        const VgVec direction = vg_vec_unit(offset, actor->body.facing);
        const float distance = vg_vec_length(offset);
        const float cost = distance - AIM_STEERING_BONUS * vg_vec_dot(direction, steered);
        if (other->player != actor->player && actor_alive(other) && distance <= AIM_ASSIST_RANGE &&
            cost < best_cost &&
            grid_line_clear(sim->grid, actor->body.position, other->body.position, GRID_OPAQUE)) {
            best = direction;
            best_cost = cost;
        }
    }
    return best;
}

VgVec place_point(const Sim *sim, const Actor *actor, Place place) {
    const Spawn *spawn = &sim->content->room->spawns[actor->spawn];
    const VgVec here = actor->body.position;
    switch (place) {
    case PLACE_TARGET:
        return actor->senses.believed;
    case PLACE_NOISE:
        return actor->senses.noise;
    case PLACE_WAYPOINT:
        return spawn->route.count > 0 ? spawn->route.points[actor->waypoint % spawn->route.count]
                                      : spawn->at;
    case PLACE_STICK:
        return vg_vec_along(here, stick_vec(sim->world->command.move), STICK_REACH);
    case PLACE_AIM:
        return vg_vec_along(here, aim_direction(sim, actor), STICK_REACH);
    default:
        return spawn->at;
    }
}

VgVec place_direction(const Sim *sim, const Actor *actor, Place place) {
    const VgVec offset = vg_vec_sub(place_point(sim, actor, place), actor->body.position);
    return vg_vec_unit(offset, actor->body.facing);
}
