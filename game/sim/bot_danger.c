#include "game/sim/bot_danger.h"

// What a person learns of the game in the first minute.
enum {
    DODGE_TICKS = 15,
    DODGE_SAFE_TICKS = 12,
    BLOW_TICKS = 7,
    AIM_LOCK_TICKS = 15,
    AIM_DEGREES_A_TICK = 5,
    FASTEST_SHOT = 13, // in pixels a tick
    SLOWEST_SHOT = 5,
};
static const float WALK_PACE = 3.4F;
static const float DODGE_PACE = 7.3F;

enum { HORIZON = 90, DIRECTIONS = 12, MOVING_BLOW_TICKS = 20, DODGE_LEAD = 3 };

// Nothing tells how long a disc will last, so it leaves one and does not count on a dodge.
enum { DISC_TICKS = 24 };

// A fan of missiles has gaps, which cannot be told until they fly.
static const float FAN_WEIGHT = 0.3F;

// ---- Threats

static Threat warning_threat(const Outlook *outlook, const Figure *figure) {
    const VgVec self = eyes_self(outlook->eyes, 0);
    // Whoever it has struck since has stood still for as long as it has itself.
    const int delay = figure->id == outlook->target ? eyes_frozen_ticks(outlook->eyes) : 0;
    const int left = (int)((1 - figure->progress) / figure->pace + 0.5F);
    const int falls = left + delay - BOT_REACTION_TICKS;
    Threat threat = {.shape = figure->warning,
                     .begins = falls,
                     .ends = falls + BLOW_TICKS,
                     .aim_locks = falls - AIM_LOCK_TICKS,
                     .weight = 1};
    if (warning_is_lane(&figure->warning)) {
        const int distance = (int)vg_vec_distance(figure->position, self);
        threat.begins += distance / (2 * FASTEST_SHOT);
        threat.ends += distance / SLOWEST_SHOT;
        threat.weight = figure->warning.kind == SHAPE_ARC ? FAN_WEIGHT : 1;
    } else if (figure->warning.kind == SHAPE_ARC && figure->warning.spread >= 360) {
        threat.ends = falls + DISC_TICKS;
    }
    return threat;
}

// A blow that stands still is over by the time that it is seen. One that travels is not.
static Threat moving_threat(Shape shape, VgVec motion, int lasts) {
    shape.origin = vg_vec_along(shape.origin, motion, BOT_REACTION_TICKS);
    return (Threat){shape, motion, 0, lasts, -BOT_REACTION_TICKS, 1};
}

void outlook_survey(Outlook *outlook) {
    const Sighting *seen = eyes_sighting(outlook->eyes);
    outlook->threat_count = 0;
    for (size_t i = 0; i < seen->figure_count; i++) {
        const Figure *figure = &seen->figures[i];
        Threat threat = {.ends = -1};
        if (figure->pace > 0) {
            threat = warning_threat(outlook, figure);
        } else if (figure->blow.kind != SHAPE_NONE && vg_vec_length(figure->motion) > 1) {
            threat = moving_threat(figure->blow, figure->motion, MOVING_BLOW_TICKS);
        }
        if (threat.ends >= 0 && threat.begins <= HORIZON) {
            outlook->threats[outlook->threat_count++] = threat;
        }
    }
    for (size_t i = 0; i < seen->missile_count; i++) {
        const FrameMissile *missile = &seen->missiles[i];
        const float pace = vg_vec_length(missile->motion);
        const Shape streak = {SHAPE_LINE, missile->position, missile->direction, 2 * pace,
                              2 * missile->radius};
        outlook->threats[outlook->threat_count++] =
            moving_threat(streak, missile->motion, HORIZON / 2);
    }
}

// ---- Plans

typedef struct Plan {
    Footing footing;
    VgVec direction;
    int dodges_at;
    float room; // how far it can go that way
} Plan;

static VgVec plan_position(const Plan *plan, int tick) {
    const int dodge_ends = plan->dodges_at + DODGE_TICKS;
    const float dodging = vg_clamp((float)(tick - plan->dodges_at), 0, DODGE_TICKS);
    const float before =
        vg_min((float)tick, (float)plan->dodges_at) - (float)plan->footing.walks_from;
    const float walking = vg_max(before, 0) + vg_max((float)(tick - dodge_ends), 0);
    const float distance = vg_min(walking * WALK_PACE + dodging * DODGE_PACE, plan->room);
    return vg_vec_along(plan->footing.position, plan->direction, distance);
}

// Its shape once it has turned after a player who follows the plan.
static Shape threat_aimed(const Outlook *outlook, const Threat *threat, const Plan *plan) {
    Shape shape = threat->shape;
    const int turning = threat->aim_locks + BOT_REACTION_TICKS;
    if (turning > 0) {
        const VgVec mark = threat->aim_locks < 0
                               ? eyes_self(outlook->eyes, (uint32_t)-threat->aim_locks)
                               : plan_position(plan, threat->aim_locks);
        const VgVec toward = vg_vec_unit(vg_vec_sub(mark, shape.origin), shape.direction);
        const float degrees = vg_min((float)(turning * AIM_DEGREES_A_TICK), 180);
        shape.direction = vg_vec_turn_toward(shape.direction, toward, degrees);
    }
    return shape;
}

// More for each tick under the blow, so that the nearest thing to an escape is still preferred.
static float threat_risk(const Outlook *outlook, const Threat *threat, const Plan *plan) {
    const float a_tick = 0.05F;
    Shape shape = threat_aimed(outlook, threat, plan);
    int exposed = 0;
    for (int tick = threat->begins > 0 ? threat->begins : 0; tick <= threat->ends; tick += 2) {
        const bool safe = tick >= plan->dodges_at && tick < plan->dodges_at + DODGE_SAFE_TICKS;
        const VgVec at = plan_position(plan, tick);
        shape.origin = vg_vec_along(threat->shape.origin, threat->motion, (float)tick);
        exposed += !safe && shape_touches(&shape, at, outlook->radius);
    }
    return exposed > 0 ? threat->weight * (1 + a_tick * (float)exposed) : 0;
}

static float plan_risk(const Outlook *outlook, const Plan *plan) {
    float risk = 0;
    for (size_t i = 0; i < outlook->threat_count; i++) {
        risk += threat_risk(outlook, &outlook->threats[i], plan);
    }
    return risk;
}

// Up to a wall, or for one who does not dodge, up to a body.
static float room_ahead(const Outlook *outlook, const Plan *plan) {
    const VgVec from = plan->footing.position;
    const float far = HORIZON * DODGE_PACE;
    float room = grid_cast(outlook->grid, from, plan->direction, far, GRID_SOLID);
    const Sighting *seen = eyes_sighting(outlook->eyes);
    for (size_t i = 0; i < seen->figure_count && plan->dodges_at == NO_DODGE; i++) {
        const VgVec offset = vg_vec_sub(seen->figures[i].position, from);
        const float ahead = vg_vec_dot(offset, plan->direction);
        const float aside = fabsf(vg_vec_cross(offset, plan->direction));
        if (ahead > 0 && aside < 1.5F * seen->figures[i].radius) {
            room = vg_min(room, ahead - seen->figures[i].radius);
        }
    }
    return vg_max(room - outlook->radius, 0);
}

// Just before the first blow that has yet to fall.
static int dodge_moment(const Outlook *outlook, int earliest) {
    int moment = NO_DODGE;
    for (size_t i = 0; i < outlook->threat_count; i++) {
        const int before = outlook->threats[i].begins - DODGE_LEAD;
        moment = before > earliest && before < moment ? before : moment;
    }
    return moment;
}

// Plan 0 stands. The rest go each way on foot, with a dodge at once, and with a timed dodge.
enum { PLAN_COUNT = 1 + 3 * DIRECTIONS };

static Plan plan_make(const Outlook *outlook, Footing footing, int index) {
    Plan plan = {.footing = footing, .dodges_at = NO_DODGE};
    if (index > 0) {
        const int moments[] = {NO_DODGE, footing.dodges_from,
                               dodge_moment(outlook, footing.dodges_from)};
        plan.dodges_at = moments[(index - 1) / DIRECTIONS];
        plan.direction = vg_vec_from_degrees((float)(index % DIRECTIONS * 360) / DIRECTIONS);
        plan.room = room_ahead(outlook, &plan);
    }
    return plan;
}

bool outlook_allows(const Outlook *outlook, Footing footing) {
    for (int i = 0; i < PLAN_COUNT; i++) {
        const Plan plan = plan_make(outlook, footing, i);
        if (plan_risk(outlook, &plan) == 0) {
            return true;
        }
    }
    return false;
}

Escape outlook_escape(const Outlook *outlook, Footing footing, VgVec lure) {
    // In pixels of distance from the lure.
    const float risk_cost = 10000;
    const float dodge_cost = 60;
    Escape best = {0};
    float least = INFINITY;
    for (int i = 0; i < PLAN_COUNT; i++) {
        const Plan plan = plan_make(outlook, footing, i);
        const float risk = plan_risk(outlook, &plan);
        const float cost = risk * risk_cost + (plan.dodges_at == NO_DODGE ? 0 : dodge_cost) +
                           vg_vec_distance(plan_position(&plan, DODGE_TICKS), lure);
        if (cost < least) {
            best = (Escape){plan.direction, plan.dodges_at, risk};
            least = cost;
        }
    }
    return best;
}
