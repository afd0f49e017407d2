// Moves bodies as their legs, blows and neighbours push them, and reports how that went.
#include "game/sim/parts.h"

enum {
    GRAVITY = 1900,
    BRAKING = 3300,       // with no gait
    WALK_TURN_RATE = 720, // degrees a second, toward the way that it walks
    STUCK_TICKS = 30,
    SIDESTEP_DEGREES = 75,
    WALL_SPEED = 120, // under which a bump is not worth an event
};

// A jam grows by so much a tick, and wears off by one. At its limit the body barges, long after a
// chart has had its chance to answer move.stuck. If once is not enough, it soon barges again.
enum { JAM_GROWTH = 2, JAM_LIMIT = 100 * JAM_GROWTH, JAM_LEFT = 90 * JAM_GROWTH, BARGE_TICKS = 45 };

// The share of a knock that is left after a tick.
static const float GROUND_DRAG = 0.85F;
static const float AIR_DRAG = 0.95F;

// The share of what it meant to move under which a body counts as held up.
static const float HELD_UP_SHARE = 0.3F;

// Beyond this distance from its goal, one of a crowd moves as a part of it.
enum { CROWD_RANGE = 260 };

// Between these throngs one of a crowd stops pushing on, and goes round at a share of its speed.
// Were all to push, those in the middle would be crushed onto one spot.
static const float THIN_THRONG = 0.1F;
static const float THICK_THRONG = 0.55F;
static const float MILLING_SHARE = 0.75F;

static const float STEER_WEIGHT = 1.5F;

static bool actor_walking(const Actor *actor) {
    const Intent *intent = &actor->intent;
    return (intent->gait == GAIT_TRAVEL || intent->gait == GAIT_SIDESTEP) && intent->speed > 0;
}

static bool goal_reached(const Actor *actor) {
    return vg_vec_distance(actor->body.position, actor->intent.goal) <= actor->intent.within;
}

static inline VgVec way_to(const Actor *actor, VgVec point) {
    const VgVec way = vg_vec_unit(vg_vec_sub(point, actor->body.position), (VgVec){0});
    return actor->intent.gait == GAIT_SIDESTEP && actor->body.barging == 0
               ? vg_vec_rotate(way, vg_vec_from_degrees(SIDESTEP_DEGREES))
               : way;
}

static VgVec steer_felt(const Actor *actor, const Press *press) {
    return actor->body.barging > 0 ? (VgVec){0} : press_vec(press->steer);
}

// -1 to 1: which way round its goal one of a crowd mills. The turns run inward through the crowd as
// waves. Were all to go one way for good, they would pile up where their circle meets a wall.
static float milling_way(const World *world, float distance) {
    enum { WAVE_TICKS = 512, PIXELS_A_TICK = 4, TURNING_TICKS = 24 };
    const uint32_t phase = (world->tick + (uint32_t)distance / PIXELS_A_TICK) % WAVE_TICKS;
    const float since_turn = fabsf((float)phase - WAVE_TICKS / 2.0F) - WAVE_TICKS / 4.0F;
    return vg_clamp(since_turn * (1.0F / TURNING_TICKS), -1, 1);
}

// All share one field to the player. A search for each other far goal would cost the whole floor.
static VgVec crowd_heading(const Sim *sim, const Actor *actor, const Press *press, float left) {
    const VgVec goal = actor->intent.goal;
    const bool shared = goal.x == sim->quarry.x && goal.y == sim->quarry.y;
    const VgVec way =
        way_to(actor, shared ? flow_next_point(sim->flow, actor->body.position) : goal);
    const float throng = (float)press->throng * PRESS_UNIT;
    const float jam = vg_clamp((throng - THIN_THRONG) / (THICK_THRONG - THIN_THRONG), 0, 1);
    const float milling = MILLING_SHARE * jam * milling_way(sim->world, left);
    const VgVec drive = vg_vec_rotate(way, (VgVec){1 - jam, milling});
    return vg_vec_limit(vg_vec_along(drive, steer_felt(actor, press), STEER_WEIGHT), 1);
}

static VgVec lone_heading(const Sim *sim, const Actor *actor, VgVec steer) {
    const Intent *intent = &actor->intent;
    const Body *body = &actor->body;
    const VgVec way = way_to(actor, intent->direct ? intent->goal
                                                   : paths_next_point(sim->paths, body->position,
                                                                      intent->goal, body->radius));
    return vg_vec_unit(vg_vec_along(way, vg_vec_limit(steer, 1), STEER_WEIGHT), way);
}

static VgVec velocity_wanted(const Sim *sim, const Actor *actor, const Press *press) {
    const Intent *intent = &actor->intent;
    const float left = vg_vec_distance(actor->body.position, intent->goal);
    if (!actor_walking(actor) || left <= intent->within) {
        return (VgVec){0};
    }
    const VgVec heading = actor->in_crowd && left > CROWD_RANGE
                              ? crowd_heading(sim, actor, press, left)
                              : lone_heading(sim, actor, steer_felt(actor, press));
    return vg_vec_scale(heading, vg_min(intent->speed, left * HFSM_TICKS_PER_SECOND));
}

static void velocity_update(const Sim *sim, Actor *actor, const Press *press) {
    const Intent *intent = &actor->intent;
    Body *body = &actor->body;
    const VgVec wanted = velocity_wanted(sim, actor, press);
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

// Two who meet in a doorway would otherwise make room for each other for ever.
static void jam_update(Actor *actor, const Press *press) {
    Body *body = &actor->body;
    // A pause changes nothing: the jam is still there when it walks on.
    const bool walking = actor_walking(actor) && !body->arrived;
    if (body->barging > 0) {
        body->barging--;
    } else if (body->jam >= JAM_LIMIT) {
        body->jam = JAM_LEFT;
        body->barging = BARGE_TICKS;
    } else if (walking && press->throng > 0 && motion_held_up(body, body->velocity)) {
        body->jam += JAM_GROWTH;
    } else if (walking && body->jam > 0) {
        body->jam--;
    }
}

// Most bodies are neither dashing nor flying from a blow.
static void throw_update(Sim *sim, Actor *actor, VgVec step) {
    Body *body = &actor->body;
    const bool dashing = actor->intent.gait == GAIT_DASH;
    if (!dashing && body->knock.x == 0 && body->knock.y == 0) {
        body->at_wall = false;
        return;
    }
    const VgVec thrown = dashing ? vg_vec_add(body->velocity, body->knock) : body->knock;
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
}

// One who is pressed back does not walk on into the press, or those in front would be crushed.
// The player may push through, and a crowd eases off by its throng.
static VgVec step_pressed(const Actor *actor, VgVec step, VgVec shove) {
    if (!actor->player && !actor->in_crowd && actor_walking(actor)) {
        const VgVec back = vg_vec_unit(shove, (VgVec){0});
        step = vg_vec_along(step, back, vg_max(-vg_vec_dot(step, back), 0));
    }
    return vg_vec_add(step, vg_vec_limit(shove, LARGEST_RADIUS / 2.0F));
}

static void body_move(Sim *sim, Actor *actor, const Press *press) {
    Body *body = &actor->body;
    const VgVec from = body->position;
    VgVec step = vg_vec_scale(vg_vec_add(body->velocity, body->knock), TICK_SECONDS);
    if ((press->shove[0] != 0 || press->shove[1] != 0) && body->barging == 0) {
        step = step_pressed(actor, step, press_vec(press->shove));
    }
    if (actor->intent.smashes) {
        pillars_smash(sim, actor, step);
    }
    body->position = grid_slide(sim->grid, from, step, body->radius);
    body->motion = vg_vec_sub(body->position, from);
    body->stride +=
        vg_min(vg_vec_length(body->motion), vg_vec_length(body->velocity) * TICK_SECONDS);
    throw_update(sim, actor, step);
    height_update(sim, actor);
    progress_report(sim, actor);
    if (!actor->in_crowd) {
        jam_update(actor, press);
    }
}

// Actors who follow each other mostly stand close, so every second one is enough.
static void floor_fetch_ahead(const Sim *sim, uint32_t index) {
    const uint32_t ahead = index + ACTORS_AHEAD / 2;
    if (index % 2 == 0 && sim->flow && ahead < sim->world->actor_count) {
        flow_fetch(sim->flow, sim->world->actors[ahead].body.position);
    }
}

// All have felt each other before any moves, so their order does not count.
uint64_t movement_update(Sim *sim) {
    World *world = sim->world;
    sim->quarry = world->actors[0].body.position;
    if (sim->flow) {
        flow_aim(sim->flow, sim->quarry);
    }
    uint64_t hash = 0;
    Actor *actor = world->actors;
    for (uint32_t i = 0; i < world->actor_count; i++, actor++) {
        actors_fetch_ahead(actor);
        floor_fetch_ahead(sim, i);
        if (!actor_present(actor)) {
            continue;
        }
        actor->body.motion = (VgVec){0};
        actor->body.rise = 0;
        if (!actor->frozen) {
            velocity_update(sim, actor, &sim->presses[i]);
            body_move(sim, actor, &sim->presses[i]);
        }
        hash += digest_actor(actor);
    }
    return hash;
}
