// Where the places that charts name are, for one actor.
#include "game/sim/parts.h"

enum { STICK_REACH = 100, AIM_ASSIST_RANGE = 190 };

// How far cover, or a vantage, is looked for.
enum { SPOT_TILES = 7 };

enum { ESCAPE_REACH = 260, ESCAPE_STEP_DEGREES = 30 };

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

// Whether a body at `point` is wholly in the target's view, or else wholly out of it.
static bool spot_fits(const Sim *sim, const Actor *actor, VgVec point, bool in_view) {
    const VgVec target = actor->senses.believed;
    const VgVec way = vg_vec_unit(vg_vec_sub(target, point), actor->body.facing);
    for (int side = -1; side <= 1; side++) {
        const VgVec edge =
            vg_vec_along(point, vg_vec_perpendicular(way), (float)side * actor->body.radius);
        if (grid_line_clear(sim->grid, edge, target, GRID_OPAQUE) != in_view) {
            return false;
        }
    }
    return true;
}

static VgVec spot_nearest(const Sim *sim, const Actor *actor, bool in_view, VgVec fallback) {
    const VgVec here = actor->body.position;
    if (spot_fits(sim, actor, here, in_view)) {
        return here;
    }
    const Tile middle = grid_tile_at(sim->grid, here);
    VgVec best = fallback;
    float best_distance = INFINITY;
    for (int y = -SPOT_TILES; y <= SPOT_TILES; y++) {
        for (int x = -SPOT_TILES; x <= SPOT_TILES; x++) {
            const Tile tile = {middle.x + x, middle.y + y};
            const VgVec point = grid_tile_centre(sim->grid, tile);
            const float distance = vg_vec_distance(point, here);
            if (distance < best_distance && !grid_has(sim->grid, tile, GRID_SOLID) &&
                spot_fits(sim, actor, point, in_view)) {
                best = point;
                best_distance = distance;
            }
        }
    }
    return best;
}

static VgVec escape_point(const Sim *sim, const Actor *actor) {
    const Body *body = &actor->body;
    const VgVec target = actor->senses.believed;
    const VgVec away = vg_vec_unit(vg_vec_sub(body->position, target), body->facing);
    VgVec best = body->position;
    for (int degrees = 0; degrees < 360; degrees += ESCAPE_STEP_DEGREES) {
        const VgVec way = vg_vec_rotate(away, vg_vec_from_degrees((float)degrees));
        const float room = grid_cast(sim->grid, body->position, way, ESCAPE_REACH, GRID_SOLID);
        const VgVec end = vg_vec_along(body->position, way, vg_max(room - body->radius, 0));
        best = vg_vec_distance(end, target) > vg_vec_distance(best, target) ? end : best;
    }
    return best;
}

static VgVec position_or(const Actor *actor, VgVec fallback) {
    return actor ? actor->body.position : fallback;
}

VgVec place_find(const Sim *sim, const Actor *actor, Place place) {
    const Spawn *spawn = &sim->content->room->spawns[actor->spawn];
    const VgVec here = actor->body.position;
    switch (place) {
    case PLACE_TARGET:
        return actor->senses.believed;
    case PLACE_TRUE_TARGET:
        return actor->player ? actor->senses.believed : sim->world->actors[0].body.position;
    case PLACE_NOISE:
        return actor->senses.noise;
    case PLACE_WAYPOINT:
        return spawn->route.count > 0 ? spawn->route.points[actor->waypoint % spawn->route.count]
                                      : spawn->at;
    case PLACE_MARKER:
        return spawn->marker;
    case PLACE_ALLY:
        return position_or(ally_nearest(sim, actor, ALLY_ANY), here);
    case PLACE_UNAWARE_ALLY:
        return position_or(ally_nearest(sim, actor, ALLY_UNAWARE), here);
    case PLACE_HURT_ALLY:
        return position_or(ally_most_hurt(sim, actor), here);
    case PLACE_COVER:
        return spot_nearest(sim, actor, false, here);
    case PLACE_VANTAGE:
        return spot_nearest(sim, actor, true, actor->senses.believed);
    case PLACE_ESCAPE:
        return escape_point(sim, actor);
    case PLACE_STICK:
        return vg_vec_along(here, stick_vec(sim->world->command.move), STICK_REACH);
    case PLACE_AIM:
        return vg_vec_along(here, aim_direction(sim, actor), STICK_REACH);
    default:
        return spawn->at;
    }
}
