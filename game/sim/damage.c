// Blows. Each takes health once, here; the event that follows only picks a reaction.
#include "game/sim/parts.h"

enum { LIGHT_STOP = 3, HEAVY_STOP = 6, KILL_STOP = 8 };

// A knock of this speed carries a body one pixel before it dies away.
static const float KNOCK_SPEED_A_PIXEL = 9;
static const float GUARDED_KNOCK_SHARE = 0.4F;

typedef struct Blow {
    Actor *attacker;
    Actor *victim;
    const Attack *attack;
    VgVec direction;
} Blow;

static bool swing_claim(Swing *swing, uint32_t victim) {
    for (uint32_t i = 0; i < swing->victim_count; i++) {
        if (swing->victims[i] == victim) {
            return false;
        }
    }
    if (swing->victim_count == SWING_VICTIM_LIMIT) {
        return false;
    }
    swing->victims[swing->victim_count++] = victim;
    return true;
}

// Both stop from the next tick on, so that the victim's reaction is what is seen.
static void blow_impact(const Sim *sim, const Blow *blow, uint32_t stop, float knock_share) {
    Health *const healths[] = {&blow->attacker->health, &blow->victim->health};
    for (size_t i = 0; i < VG_COUNT(healths); i++) {
        healths[i]->hit_stop = stop > healths[i]->hit_stop ? stop : healths[i]->hit_stop;
    }
    const float pixels =
        blow->attack->knockback * knock_share / actor_trait(sim, blow->victim, TRAIT_WEIGHT);
    blow->victim->body.knock = vg_vec_scale(blow->direction, pixels * KNOCK_SPEED_A_PIXEL);
}

static bool blow_guarded(const Blow *blow) {
    const float angle = blow->victim->intent.guard_angle;
    const float head_on = -vg_vec_dot(blow->direction, blow->victim->body.facing);
    return blow->attack->reaction == REACTION_LIGHT && angle > 0 &&
           head_on >= vg_vec_from_degrees(angle / 2).x;
}

static void blow_land(Sim *sim, const Blow *blow) {
    Actor *victim = blow->victim;
    Health *health = &victim->health;
    const float damage = blow->attack->damage;
    health->hp = vg_max(health->hp - damage, 0);
    health->poise = vg_max(health->poise - damage, 0);
    health->since_hit = 0;
    health->safe = ticks_from_seconds(actor_trait(sim, victim, TRAIT_SAFE_TIME));
    mail_post(sim, victim, (HfsmId)(EVENT_HIT_LIGHT + blow->attack->reaction), blow->attacker,
              damage);
    mail_post(sim, blow->attacker, EVENT_ATTACK_LANDED, victim, damage);
    if (!actor_alive(victim)) {
        sim->world->enemies_alive -= !victim->player;
        mail_post(sim, victim, EVENT_DIED, blow->attacker, damage);
        blow_impact(sim, blow, KILL_STOP, 1);
        return;
    }
    if (blow->attacker->player && !victim->senses.tracking) {
        mail_post(sim, victim, EVENT_SIGHT_SPOTTED, blow->attacker, 0);
    }
    senses_alert(sim, victim);
    blow_impact(sim, blow, blow->attack->reaction == REACTION_LIGHT ? LIGHT_STOP : HEAVY_STOP, 1);
}

static void blow_settle(Sim *sim, const Blow *blow) {
    if (blow_guarded(blow)) {
        mail_post(sim, blow->victim, EVENT_HIT_GUARDED, blow->attacker, 0);
        mail_post(sim, blow->attacker, EVENT_ATTACK_GUARDED, blow->victim, 0);
        blow_impact(sim, blow, LIGHT_STOP, GUARDED_KNOCK_SHARE);
    } else {
        blow_land(sim, blow);
    }
}

static void hitbox_settle(Sim *sim, Actor *attacker) {
    const Shape shape = actor_attack_shape(sim, attacker, attacker->intent.hitbox);
    const float width = shape.kind == SHAPE_LINE ? shape.spread / 2 : 0;
    NeighbourSearch search =
        neighbours_search(sim->neighbours, shape.origin, shape.reach + width + LARGEST_RADIUS);
    for (uint32_t index = 0; neighbours_next(&search, &index);) {
        Actor *victim = &sim->world->actors[index];
        const VgVec at = victim->body.position;
        if (victim->player != attacker->player && actor_alive(victim) && !actor_safe(victim) &&
            shape_touches(&shape, at, victim->body.radius) &&
            grid_line_clear(sim->grid, shape.origin, at, GRID_OPAQUE) &&
            swing_claim(&attacker->swing, victim->id)) {
            const VgVec direction = vg_vec_unit(vg_vec_sub(at, shape.origin), shape.direction);
            const Attack *attack = actor_attack(sim, attacker, attacker->intent.hitbox);
            blow_settle(sim, &(Blow){attacker, victim, attack, direction});
        }
    }
}

// One killed in this very tick still trades its blow, so that the order of actors does not count.
// One killed earlier, during hit-stop, has a hitbox only because its chart has not heard yet.
static bool attacker_strikes(const Actor *attacker) {
    return attacker->intent.hitbox != NO_ATTACK && !attacker->frozen &&
           (actor_alive(attacker) || attacker->health.since_hit == 0);
}

void damage_settle(Sim *sim) {
    for (uint32_t i = 0; i < sim->world->actor_count; i++) {
        Actor *attacker = &sim->world->actors[i];
        if (attacker_strikes(attacker)) {
            hitbox_settle(sim, attacker);
        }
    }
}
