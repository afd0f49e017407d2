// What a chart can ask: variables and functions.
#include "game/sim/words.h"

#include <string.h>

double trait_read(const HfsmCall *call) {
    size_t trait = 0;
    while (strcmp(TRAITS[trait].name, call->name) != 0) {
        trait++;
    }
    // Had the file set it, the chart's variable would have hidden this one.
    return TRAITS[trait].fallback;
}

static double hp_read(const HfsmCall *call) {
    return call_actor(call)->health.hp;
}

static double poise_read(const HfsmCall *call) {
    return call_actor(call)->health.poise;
}

static double dist_read(const HfsmCall *call) {
    return senses_distance(call_actor(call));
}

static double sees_read(const HfsmCall *call) {
    return call_actor(call)->senses.sees;
}

static double tracking_read(const HfsmCall *call) {
    return call_actor(call)->senses.tracking;
}

static double awareness_read(const HfsmCall *call) {
    return call_actor(call)->senses.awareness;
}

static double unseen_read(const HfsmCall *call) {
    return (double)call_actor(call)->senses.unseen / HFSM_TICKS_PER_SECOND;
}

static double height_read(const HfsmCall *call) {
    return call_actor(call)->body.height;
}

static double speed_read(const HfsmCall *call) {
    return vg_vec_length(call_actor(call)->body.velocity);
}

static double has_goal_read(const HfsmCall *call) {
    return call_actor(call)->intent.speed > 0;
}

static double has_dash_read(const HfsmCall *call) {
    return call_actor(call)->intent.dash_speed != 0;
}

static double has_pose_read(const HfsmCall *call) {
    return call_actor(call)->intent.pose.clip != FRAME_NO_ART;
}

static double has_token_read(const HfsmCall *call) {
    return call_actor(call)->token != NO_TOKEN;
}

static double has_route_read(const HfsmCall *call) {
    return call_sim(call)->content->room->spawns[call_actor(call)->spawn].route.count > 0;
}

static double foes_read(const HfsmCall *call) {
    const World *world = call_sim(call)->world;
    return call_actor(call)->player ? world->enemies_alive : actor_alive(&world->actors[0]);
}

static double holding_read(const HfsmCall *call) {
    return call_sim(call)->world->command.holding;
}

static double steering_read(const HfsmCall *call) {
    return vg_vec_length(stick_vec(call_sim(call)->world->command.move));
}

static double distance_read(const HfsmCall *call) {
    return vg_vec_distance(call_actor(call)->body.position, call_place(call));
}

static double allies_read(const HfsmCall *call) {
    return allies_count(call_sim(call), call_actor(call), call_number(call, 0));
}

static double ally_health_read(const HfsmCall *call) {
    const Actor *ally = ally_most_hurt(call_sim(call), call_actor(call));
    return ally ? actor_health_share(ally) : 1;
}

static double minions_read(const HfsmCall *call) {
    return summon_count(call_sim(call), call_actor(call), call_index(call, 0));
}

static double screen_margin_read(const HfsmCall *call) {
    const VgVec offset =
        vg_vec_sub(call_actor(call)->body.position, call_sim(call)->world->actors[0].body.position);
    return vg_min(SURE_VIEW_X - fabsf(offset.x), SURE_VIEW_Y - fabsf(offset.y));
}

static double on_screen_read(const HfsmCall *call) {
    return screen_margin_read(call) >= 0;
}

static double ready_read(const HfsmCall *call) {
    return call_actor(call)->cooldowns[call_index(call, 0)] == 0;
}

static double figure_read(const HfsmCall *call) {
    return attack_figure(call_attack(call), call->name);
}

#define VARIABLE(name, help)                                                                       \
    { HFSM_VARIABLE, #name, help, .read = name##_read }
#define FUNCTION(name, parameter, help)                                                            \
    { HFSM_FUNCTION, #name, help, {parameter}, .read = name##_read }
#define FIGURE(name, help)                                                                         \
    { HFSM_FUNCTION, #name, help, {NAME("attack")}, .read = figure_read }

static const HfsmWord WORDS[] = {
    VARIABLE(hp, "Its health"),
    VARIABLE(poise, "Falls by each blow's damage, down to 0"),
    VARIABLE(dist, "The distance to the target as believed. 99999 until it learns of it"),
    VARIABLE(sees, "Whether the target is in sight"),
    VARIABLE(tracking, "Whether it has spotted the target and not lost it since"),
    VARIABLE(awareness, "0 to 1: fills while it sees the target, and drains when not"),
    VARIABLE(unseen, "Seconds since it last knew where the target was"),
    VARIABLE(height, "Above the floor"),
    VARIABLE(speed, "How fast it is walking"),
    VARIABLE(has_goal, "Whether an earlier layer wants to go somewhere"),
    VARIABLE(has_dash, "Whether an earlier layer wants to dash"),
    VARIABLE(has_pose, "Whether an earlier layer asks for a pose"),
    VARIABLE(has_token, "Whether it holds the token that it asked for"),
    VARIABLE(has_route, "Whether the room gave it a patrol"),
    VARIABLE(foes, "How many of the other side are alive, bystanders aside"),
    VARIABLE(ally_health, "0 to 1: the share of health of the ally at 'hurt_ally', or 1"),
    VARIABLE(on_screen,
             "Whether it is sure to be on the player's screen, so that an attack is fair"),
    VARIABLE(screen_margin, "How far it could go before on_screen is false; below 0 once it is"),
    VARIABLE(holding, "Whether the player holds the attack button"),
    VARIABLE(steering, "0 to 1: how hard the player steers"),
    FUNCTION(distance, NAME("place"), "The distance to a place"),
    FUNCTION(allies, NUMBER("range"), "How many living allies are within range"),
    FUNCTION(minions, NAME("summon"), "How many of these it has summoned that are still alive"),
    FUNCTION(ready, NAME("cooldown"), "Whether an attack's or another cooldown is over"),
    FIGURE(reach, "The attack's reach"),
    FIGURE(carry, "How far a dash is to take the attack"),
    FIGURE(windup, "The attack's seconds of warning"),
    FIGURE(active, "The seconds for which the attack hurts"),
    FIGURE(recovery, "The attack's seconds of recovery"),
    FIGURE(duration, "Windup, active and recovery together"),
};

const Words READING_WORDS = {WORDS, VG_COUNT(WORDS)};
