// Blows. Each takes health once, here; the event that follows only picks a reaction.
#include "game/sim/parts.h"

enum { LIGHT_STOP = 3, HEAVY_STOP = 6, KILL_STOP = 8 };

// A knock of this speed carries a body one pixel before it dies away.
static const float KNOCK_SPEED_A_PIXEL = 9;
static const float GUARDED_KNOCK_SHARE = 0.4F;

Force attack_force(const Attack *attack) {
    return (Force){.damage = attack->damage,
                   .ally_damage = attack->ally_damage,
                   .knockback = attack->knockback,
                   .reaction = attack->reaction,
                   .hurts_allies = attack->hurts_allies};
}

bool force_reaches(const Force *force, bool players, const Actor *victim) {
    return (force->hurts_allies || victim->player != players) && actor_alive(victim) &&
           !actor_safe(victim);
}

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

static void hit_stop_extend(Health *health, uint32_t ticks) {
    health->hit_stop = ticks > health->hit_stop ? ticks : health->hit_stop;
}

// Both stop from the next tick on, so that the victim's reaction is what is seen.
static void blow_impact(const Sim *sim, const Blow *blow, uint32_t stop, float knock_share) {
    hit_stop_extend(&blow->victim->health, stop);
    if (!blow->ranged) {
        hit_stop_extend(&blow->attacker->health, stop);
    }
    const float pixels =
        blow->force.knockback * knock_share / actor_trait(sim, blow->victim, TRAIT_WEIGHT);
    blow->victim->body.knock = vg_vec_scale(blow->direction, pixels * KNOCK_SPEED_A_PIXEL);
}

static bool blow_guarded(const Blow *blow) {
    const float angle = blow->victim->intent.guard_angle;
    const float head_on = -vg_vec_dot(blow->direction, blow->victim->body.facing);
    return blow->force.reaction == REACTION_LIGHT && angle > 0 &&
           head_on >= vg_vec_from_degrees(angle / 2).x;
}

void damage_kill(Sim *sim, Actor *victim, const Actor *killer, float damage) {
    if (actor_alive(victim)) {
        victim->health.hp = 0;
        victim->health.since_hit = 0;
        sim->world->enemies_alive -= actor_counts(victim);
        mail_post(sim, victim, EVENT_DIED, killer, damage);
    }
}

static float blow_damage(const Sim *sim, const Blow *blow) {
    const float damage = blow->friendly ? blow->force.ally_damage : blow->force.damage;
    return damage * actor_trait(sim, blow->victim, TRAIT_DAMAGE_TAKEN);
}

static void blow_land(Sim *sim, const Blow *blow) {
    Actor *victim = blow->victim;
    Health *health = &victim->health;
    const float damage = blow_damage(sim, blow);
    health->poise = vg_max(health->poise - damage, 0);
    health->since_hit = 0;
    health->safe = ticks_from_seconds(actor_trait(sim, victim, TRAIT_SAFE_TIME));
    mail_post(sim, victim, (HfsmId)(EVENT_HIT_LIGHT + blow->force.reaction), blow->attacker,
              damage);
    const float loss = victim->player && sim->content->room->immortal ? 0 : damage;
    if (loss >= health->hp) {
        damage_kill(sim, victim, blow->attacker, damage);
        blow_impact(sim, blow, KILL_STOP, 1);
        return;
    }
    health->hp -= loss;
    if (blow->attacker && blow->attacker->player && !victim->senses.tracking) {
        mail_post(sim, victim, EVENT_SIGHT_SPOTTED, blow->attacker, 0);
    }
    senses_alert(sim, victim);
    blow_impact(sim, blow, blow->force.reaction == REACTION_LIGHT ? LIGHT_STOP : HEAVY_STOP, 1);
}

void damage_deal(Sim *sim, const Blow *blow) {
    const bool guarded = blow_guarded(blow);
    if (blow->attacker) {
        mail_post(sim, blow->attacker, guarded ? EVENT_ATTACK_GUARDED : EVENT_ATTACK_LANDED,
                  blow->victim, guarded ? 0 : blow_damage(sim, blow));
    }
    if (guarded) {
        mail_post(sim, blow->victim, EVENT_HIT_GUARDED, blow->attacker, 0);
        blow_impact(sim, blow, LIGHT_STOP, GUARDED_KNOCK_SHARE);
    } else {
        blow_land(sim, blow);
    }
}

static void hitbox_settle(Sim *sim, Actor *attacker) {
    const Shape shape = actor_attack_shape(sim, attacker, attacker->intent.hitbox);
    const Force force = attack_force(actor_attack(sim, attacker, attacker->intent.hitbox));
    const float width = shape.kind == SHAPE_LINE ? shape.spread / 2 : 0;
    NeighbourSearch search =
        neighbours_search(sim->neighbours, shape.origin, shape.reach + width + LARGEST_RADIUS);
    for (uint32_t index = 0; neighbours_next(&search, &index);) {
        Actor *victim = &sim->world->actors[index];
        const VgVec at = victim->body.position;
        if (victim != attacker && force_reaches(&force, attacker->player, victim) &&
            shape_touches(&shape, at, victim->body.radius) &&
            grid_line_clear(sim->grid, shape.origin, at, GRID_OPAQUE) &&
            swing_claim(&attacker->swing, victim->id)) {
            const VgVec direction = vg_vec_unit(vg_vec_sub(at, shape.origin), shape.direction);
            damage_deal(sim, &(Blow){.attacker = attacker,
                                     .victim = victim,
                                     .force = force,
                                     .direction = direction,
                                     .friendly = victim->player == attacker->player});
        }
    }
}

// One killed in this very tick still trades its blow, so that the order of actors does not count.
// One killed earlier, during hit-stop, has a hitbox only because its chart has not heard yet.
// One who perished meant its last blow.
static bool attacker_strikes(const Actor *attacker) {
    return attacker->intent.hitbox != NO_ATTACK && !attacker->frozen &&
           (actor_alive(attacker) || attacker->health.since_hit == 0 || attacker->health.perished);
}

void damage_settle(Sim *sim) {
    for (uint32_t i = 0; i < sim->striker_count; i++) {
        Actor *attacker = &sim->world->actors[sim->strikers[i]];
        if (attacker_strikes(attacker)) {
            hitbox_settle(sim, attacker);
        }
    }
}
