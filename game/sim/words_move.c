// Where an actor wants to go and to look, and how its legs go about it.
#include "game/sim/words.h"

enum { FLEE_STEP = 120, ORBIT_DEGREES = 24, ORBIT_SECONDS = 3 };

static void goal_set(const HfsmCall *call, VgVec goal, float within) {
    Intent *intent = &call_actor(call)->intent;
    intent->goal = goal;
    intent->speed = vg_max(call_number(call, 1), 0);
    intent->within = within;
    intent->direct = false;
}

static void seek_begin(const HfsmCall *call) {
    call_actor(call)->body.arrived = false;
}

static void seek_hold(const HfsmCall *call) {
    goal_set(call, call_place(call), vg_max(call_number(call, 2), 1));
    call_actor(call)->intent.direct = call_index(call, 0) == PLACE_STICK;
}

// How far the actor could walk this way.
static float room_ahead(const HfsmCall *call, VgVec direction, float range) {
    const Body *body = &call_actor(call)->body;
    const float clear = grid_cast(call_sim(call)->grid, body->position, direction,
                                  range + body->radius, GRID_SOLID);
    return vg_max(clear - body->radius, 0);
}

// Takes the way that gains the most ground, which along a wall is sideways.
static void flee_hold(const HfsmCall *call) {
    static const float turns[] = {0, 35, -35, 70, -70, 105, -105};
    const Body *body = &call_actor(call)->body;
    const VgVec threat = call_place(call);
    const VgVec away = vg_vec_scale(call_direction(call), -1);
    VgVec best = body->position;
    for (size_t i = 0; i < VG_COUNT(turns) && fabsf(turns[i]) <= vg_max(call_number(call, 2), 0);
         i++) {
        const VgVec way = vg_vec_rotate(away, vg_vec_from_degrees(turns[i]));
        const VgVec end = vg_vec_along(body->position, way, room_ahead(call, way, FLEE_STEP));
        best = vg_vec_distance(end, threat) > vg_vec_distance(best, threat) ? end : best;
    }
    goal_set(call, best, 0);
}

static void orbit_hold(const HfsmCall *call) {
    const Actor *actor = call_actor(call);
    const uint32_t turn = call_sim(call)->world->tick / (ORBIT_SECONDS * HFSM_TICKS_PER_SECOND);
    const float degrees = (actor->id + turn) % 2 ? ORBIT_DEGREES : -ORBIT_DEGREES;
    const VgVec centre = call_place(call);
    const VgVec outward =
        vg_vec_rotate(vg_vec_scale(call_direction(call), -1), vg_vec_from_degrees(degrees));
    const float radius = actor->body.radius;
    const float clear = grid_cast(call_sim(call)->grid, centre, outward,
                                  vg_max(call_number(call, 2), 0) + radius, GRID_SOLID);
    goal_set(call, vg_vec_along(centre, outward, vg_max(clear - radius, 0)), 0);
}

static void dash_hold(const HfsmCall *call) {
    call_actor(call)->intent.dash_speed = call_number(call, 0);
}

static void facing_set(const HfsmCall *call, VgVec direction, float turn_rate) {
    Intent *intent = &call_actor(call)->intent;
    intent->faces = true;
    intent->face = direction;
    intent->turn_rate = vg_max(turn_rate, 0);
}

static void face_hold(const HfsmCall *call) {
    facing_set(call, call_direction(call), call_number(call, 1));
}

static void scan_hold(const HfsmCall *call) {
    const VgVec side = vg_vec_perpendicular(call_actor(call)->body.facing);
    const float rate = call_number(call, 0);
    facing_set(call, vg_vec_scale(side, rate < 0 ? -1 : 1), fabsf(rate));
}

static void turn_run(const HfsmCall *call) {
    call_actor(call)->body.facing = call_direction(call);
}

static void next_waypoint_run(const HfsmCall *call) {
    Actor *actor = call_actor(call);
    actor->waypoint++;
    actor->body.arrived = false;
}

static void gait_set(const HfsmCall *call, Gait gait) {
    Intent *intent = &call_actor(call)->intent;
    intent->gait = gait;
    intent->acceleration = call->argument_count > 0 ? vg_max(call_number(call, 0), 0) : 0;
}

static void travel_hold(const HfsmCall *call) {
    gait_set(call, GAIT_TRAVEL);
}

static void sidestep_hold(const HfsmCall *call) {
    gait_set(call, GAIT_SIDESTEP);
}

static void rush_hold(const HfsmCall *call) {
    gait_set(call, GAIT_DASH);
}

static void impulse_run(const HfsmCall *call) {
    Body *body = &call_actor(call)->body;
    body->knock = vg_vec_along(body->knock, body->facing, call_number(call, 0));
    if (call_number(call, 1) > 0) {
        body->climb = call_number(call, 1);
    }
}

static const HfsmWord WORDS[] = {
    {HFSM_EFFECT,
     "seek",
     "Wants to go to a place, round walls; move.arrived tells when it has",
     {NAME("place"), NUMBER("speed"), OPTIONAL("within", 10)},
     .begin = seek_begin,
     .hold = seek_hold},
    {HFSM_EFFECT,
     "flee",
     "Wants to get away from a place, and swerves up to so many degrees for a wall",
     {NAME("place"), NUMBER("speed"), OPTIONAL("swerve", 105)},
     .hold = flee_hold},
    {HFSM_EFFECT,
     "orbit",
     "Wants to circle a place, now one way and now the other",
     {NAME("place"), NUMBER("speed"), NUMBER("radius")},
     .hold = orbit_hold},
    {HFSM_EFFECT,
     "dash",
     "Wants to shoot straight ahead, or back if the speed is negative",
     {NUMBER("speed")},
     .hold = dash_hold},
    {HFSM_EFFECT,
     "face",
     "Turns toward a place, and not the way that it walks; 0 holds the aim",
     {NAME("place"), OPTIONAL("degrees_a_second", 540)},
     .hold = face_hold},
    {HFSM_EFFECT,
     "scan",
     "Turns on the spot, clockwise if positive",
     {NUMBER("degrees_a_second")},
     .hold = scan_hold},
    {HFSM_ACTION, "turn", "Faces a place at once", {NAME("place")}, .run = turn_run},
    {HFSM_ACTION, "next_waypoint", "Moves 'waypoint' on along its patrol",
     .run = next_waypoint_run},
    {HFSM_EFFECT,
     "travel",
     "For the legs: walks as seek, flee or orbit wants",
     {OPTIONAL("acceleration", 1200)},
     .hold = travel_hold},
    {HFSM_EFFECT,
     "sidestep",
     "For the legs: the same, but to one side of what is in the way",
     {OPTIONAL("acceleration", 1200)},
     .hold = sidestep_hold},
    {HFSM_EFFECT, "rush", "For the legs: moves as dash wants", .hold = rush_hold},
    {HFSM_ACTION,
     "impulse",
     "For the legs: throws the body, at these speeds",
     {NUMBER("forward"), OPTIONAL("up", 0)},
     .run = impulse_run},
};

const Words MOVING_WORDS = {WORDS, VG_COUNT(WORDS)};
