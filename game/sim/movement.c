// Moves bodies as their legs, blows and neighbours push them, and reports how that went.
#include "game/sim/parts.h"

enum {
    GRAVITY = 1900,
    BRAKING = 3300,       // with no gait
    WALK_TURN_RATE = 720, // degrees a second, toward the way that it walks
    STUCK_TICKS = 30,
    ELBOW_ROOM = 76, // allies on the move steer to keep this far apart
    SIDESTEP_DEGREES = 75,
    WALL_SPEED = 120, // under which a bump is not worth an event
};

// The share of a knock that is left after a tick.
static const float GROUND_DRAG = 0.85F;
static const float AIR_DRAG = 0.95F;

// The share of what it meant to move under which a body counts as held up.
static const float HELD_UP_SHARE = 0.3F;

static bool body_solid(const Actor *actor) {
    return actor_alive(actor) && !actor->intent.safe && actor->body.height == 0;
}

// Two bodies on one spot part along a line of their own, each the other's opposite way.
static VgVec direction_apart(const Actor *actor, const Actor *other) {
    const float golden_angle = 137.5F;
    const VgVec line = vg_vec_from_degrees(golden_angle * (float)((actor->id + other->id) % 360));
    return vg_vec_unit(vg_vec_sub(actor->body.position, other->body.position),
                       vg_vec_scale(line, actor->id < other->id ? 1 : -1));
}

typedef struct Pressure {
    VgVec shove; // out of other bodies, in pixels
    VgVec steer; // away from allies, up to about 1
} Pressure;

static Pressure pressure_feel(const Sim *sim, const Actor *actor) {
    Pressure pressure = {0};
    if (!body_solid(actor)) {
        return pressure;
    }
    NeighbourSearch search = neighbours_search(sim->neighbours, actor->body.position, ELBOW_ROOM);
    for (uint32_t index = 0; neighbours_next(&search, &index);) {
        const Actor *other = &sim->world->actors[index];
        const float distance = vg_vec_distance(actor->body.position, other->body.position);
        if (other == actor || distance >= ELBOW_ROOM || !body_solid(other)) {
            continue;
        }
        const VgVec away = direction_apart(actor, other);
        if (other->player == actor->player) {
            pressure.steer = vg_vec_along(pressure.steer, away, 1 - distance / ELBOW_ROOM);
        }
        const float overlap = actor->body.radius + other->body.radius - distance;
        if (overlap > 0) {
            const float own = actor_trait(sim, actor, TRAIT_WEIGHT);
            const float others = actor_trait(sim, other, TRAIT_WEIGHT);
            pressure.shove = vg_vec_along(pressure.shove, away, overlap * others / (own + others));
        }
    }
    pressure.shove = vg_vec_limit(pressure.shove, LARGEST_RADIUS / 2.0F);
    return pressure;
}

static bool actor_walking(const Actor *actor) {
    const Intent *intent = &actor->intent;
    return (intent->gait == GAIT_TRAVEL || intent->gait == GAIT_SIDESTEP) && intent->speed > 0;
}

static bool goal_reached(const Actor *actor) {
    return vg_vec_distance(actor->body.position, actor->intent.goal) <= actor->intent.within;
}

static VgVec velocity_wanted(const Sim *sim, const Actor *actor, VgVec steer) {
    const Intent *intent = &actor->intent;
    const Body *body = &actor->body;
    if (!actor_walking(actor) || goal_reached(actor)) {
        return (VgVec){0};
    }
    const VgVec next =
        intent->direct ? intent->goal
                       : paths_next_point(sim->paths, body->position, intent->goal, body->radius);
    VgVec way = vg_vec_unit(vg_vec_sub(next, body->position), (VgVec){0});
    if (intent->gait == GAIT_SIDESTEP) {
        way = vg_vec_rotate(way, vg_vec_from_degrees(SIDESTEP_DEGREES));
    }
    way = vg_vec_unit(vg_vec_along(way, vg_vec_limit(steer, 1), 1.5F), way);
    const float left = vg_vec_distance(body->position, intent->goal);
    return vg_vec_scale(way, vg_min(intent->speed, left * HFSM_TICKS_PER_SECOND));
}

static void velocity_update(const Sim *sim, Actor *actor, VgVec steer) {
    const Intent *intent = &actor->intent;
    Body *body = &actor->body;
    const VgVec wanted = velocity_wanted(sim, actor, steer);
    if (intent->faces) {
        body->facing =
            vg_vec_turn_toward(body->facing, intent->face, intent->turn_rate * TICK_SECONDS);
    } else if (vg_vec_length(wanted) > 0) {
        body->facing = vg_vec_turn_toward(body->facing, vg_vec_unit(wanted, body->facing),
                                          WALK_TURN_RATE * TICK_SECONDS);
    }
    if (intent->gait == GAIT_DASH) {
        body->velocity = vg_vec_scale(body->facing, intent->dash_speed);
        return;
    }
    const float acceleration = actor_walking(actor) ? intent->acceleration : BRAKING;
    const VgVec change = vg_vec_sub(wanted, body->velocity);
    body->velocity = vg_vec_add(body->velocity, vg_vec_limit(change, acceleration * TICK_SECONDS));
}

static void height_update(Sim *sim, Actor *actor) {
    Body *body = &actor->body;
    if (body->height == 0 && body->climb <= 0) {
        return;
    }
    body->rise = vg_max(body->climb * TICK_SECONDS, -body->height);
    body->height += body->rise;
    body->climb -= GRAVITY * TICK_SECONDS;
    if (body->height <= 0) {
        body->height = 0;
        body->climb = 0;
        mail_post(sim, actor, EVENT_MOVE_LANDED, NULL, 0);
    }
}

static bool motion_held_up(const Body *body, VgVec velocity) {
    const VgVec step = vg_vec_scale(velocity, TICK_SECONDS);
    return vg_vec_dot(body->motion, step) < HELD_UP_SHARE * vg_vec_dot(step, step);
}

static void progress_report(Sim *sim, Actor *actor) {
    Body *body = &actor->body;
    const bool arrived = actor->intent.speed > 0 && goal_reached(actor);
    if (arrived && !body->arrived) {
        mail_post(sim, actor, EVENT_MOVE_ARRIVED, NULL, 0);
    }
    body->arrived = arrived;
    const bool stalled = actor_walking(actor) && !arrived && !actor->intent.direct &&
                         motion_held_up(body, body->velocity);
    body->stalled = stalled ? body->stalled + 1 : 0;
    if (body->stalled == STUCK_TICKS) {
        body->stalled = 0;
        mail_post(sim, actor, EVENT_MOVE_STUCK, NULL, 0);
    }
}

static void body_move(Sim *sim, Actor *actor, VgVec shove) {
    Body *body = &actor->body;
    const VgVec velocity = vg_vec_add(body->velocity, body->knock);
    const VgVec from = body->position;
    const VgVec step = vg_vec_along(shove, velocity, TICK_SECONDS);
    if (actor->intent.smashes) {
        pillars_smash(sim, actor, step);
    }
    body->position = grid_slide(sim->grid, from, step, body->radius);
    body->motion = vg_vec_sub(body->position, from);
    body->stride +=
        vg_min(vg_vec_length(body->motion), vg_vec_length(body->velocity) * TICK_SECONDS);

    const VgVec thrown = actor->intent.gait == GAIT_DASH ? velocity : body->knock;
    const bool at_wall = vg_vec_length(thrown) > WALL_SPEED &&
                         vg_vec_dot(body->motion, step) < HELD_UP_SHARE * vg_vec_dot(step, step);
    if (at_wall && !body->at_wall) {
        mail_post(sim, actor, EVENT_MOVE_WALL, NULL, 0);
    }
    body->at_wall = at_wall;
    body->knock = vg_vec_scale(body->knock, body->height > 0 ? AIR_DRAG : GROUND_DRAG);
    if (vg_vec_length(body->knock) < 1) {
        body->knock = (VgVec){0};
    }
    height_update(sim, actor);
    progress_report(sim, actor);
}

static bool actor_moves(const Actor *actor) {
    return actor_present(actor) && !actor->frozen;
}

// All feel each other before any moves, so that their order does not count.
void movement_update(Sim *sim) {
    World *world = sim->world;
    for (uint32_t i = 0; i < world->actor_count; i++) {
        Actor *actor = &world->actors[i];
        actor->body.motion = (VgVec){0};
        actor->body.rise = 0;
        if (actor_moves(actor)) {
            const Pressure pressure = pressure_feel(sim, actor);
            sim->shoves[i] = pressure.shove;
            velocity_update(sim, actor, pressure.steer);
        }
    }
    for (uint32_t i = 0; i < world->actor_count; i++) {
        if (actor_moves(&world->actors[i])) {
            body_move(sim, &world->actors[i], sim->shoves[i]);
        }
    }
}
