// What any part may ask about one actor.
#include "game/sim/parts.h"

enum { POISE_REST_TICKS = 2 * HFSM_TICKS_PER_SECOND };

const Intent NO_INTENT = {
    .telegraph = NO_ATTACK,
    .hitbox = NO_ATTACK,
    .token = NO_TOKEN,
    .pose = {.clip = FRAME_NO_ART, .progress = -1},
    .clip = {.clip = FRAME_NO_ART, .progress = -1},
    .icon = {.icon = FRAME_NO_ART},
};

// Until a reload or a summons, ids follow the order of the seats.
Actor *actor_find(const Sim *sim, uint32_t id) {
    World *world = sim->world;
    for (uint32_t i = 0; id != 0 && i < world->actor_count; i++) {
        Actor *actor = &world->actors[(id - 1 + i) % world->actor_count];
        if (actor->id == id) {
            return actor;
        }
    }
    return NULL;
}

static float trait_limit(Trait trait, double value) {
    return (float)fmin(fmax(value, TRAITS[trait].range.least), TRAITS[trait].range.most);
}

void troop_traits_read(Troop *troop) {
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const size_t index = troop->kind->traits[trait];
        const HfsmVariableOutline unset = {.initial = TRAITS[trait].fallback};
        const HfsmVariableOutline *variable =
            index == KIND_NO_VARIABLE ? &unset : &troop->kind->seen.outline->variables[index];
        troop->traits[trait] = trait_limit(trait, variable->initial);
        troop->traits_change |= variable->assigned;
    }
}

float actor_own_trait(const Sim *sim, const Actor *actor, Trait trait) {
    const Troop *troop = &sim->troops[actor->kind];
    const size_t variable = troop->kind->traits[trait];
    // While an actor starts, its crowd has no values for it yet.
    if (variable == KIND_NO_VARIABLE ||
        hfsm_instance_leaf(troop->crowd, actor->instance, 0) == HFSM_NONE) {
        return troop->traits[trait];
    }
    return trait_limit(trait, hfsm_instance_get(troop->crowd, actor->instance, variable));
}

void actor_set(Sim *sim, Actor *actor, size_t variable, double value) {
    hfsm_instance_set(sim->troops[actor->kind].crowd, actor->instance, variable, value);
    actor->own_traits = true;
}

const Attack *actor_attack(const Sim *sim, const Actor *actor, int attack) {
    return &sim->troops[actor->kind].kind->attacks.rows[attack];
}

Shape actor_attack_shape(const Sim *sim, const Actor *actor, int attack) {
    if (attack == NO_ATTACK) {
        return (Shape){.kind = SHAPE_NONE};
    }
    const Attack *row = actor_attack(sim, actor, attack);
    return (Shape){row->shape, actor->body.position, actor->body.facing, row->reach, row->spread};
}

Shape actor_sight(const Sim *sim, const Actor *actor) {
    return (Shape){SHAPE_ARC, actor->body.position, actor->body.facing,
                   actor_trait(sim, actor, TRAIT_SIGHT_RANGE),
                   actor_trait(sim, actor, TRAIT_SIGHT_ANGLE)};
}

bool actor_safe(const Actor *actor) {
    return actor->intent.safe || actor->health.safe > 0;
}

static void hp_raise(Actor *actor, float amount, float most) {
    if (amount > 0 && actor_alive(actor)) {
        actor->health.hp = vg_min(actor->health.hp + amount, most);
    }
}

void actor_heal(const Sim *sim, Actor *actor, float amount) {
    hp_raise(actor, amount, actor_trait(sim, actor, TRAIT_MAX_HP));
}

uint32_t ticks_from_seconds(double seconds) {
    return (uint32_t)floor(seconds * HFSM_TICKS_PER_SECOND + 0.5);
}

static void count_down(uint32_t *ticks) {
    *ticks -= *ticks > 0;
}

// Health and size follow traits that a chart, an edit or a reload may change.
static inline void traits_follow(Actor *actor, const float traits[TRAIT_COUNT]) {
    Health *health = &actor->health;
    if (++health->since_hit >= POISE_REST_TICKS) {
        health->poise = traits[TRAIT_MAX_POISE];
    }
    health->max_hp = traits[TRAIT_MAX_HP];
    hp_raise(actor, actor->intent.regeneration * TICK_SECONDS, health->max_hp);
    actor->body.radius = traits[TRAIT_RADIUS];
}

// Kept apart, so that a crowd with its kind's traits need not make room for it.
__attribute__((noinline)) static void own_traits_follow(const Sim *sim, Actor *actor) {
    const float traits[TRAIT_COUNT] = {[TRAIT_MAX_POISE] =
                                           actor_own_trait(sim, actor, TRAIT_MAX_POISE),
                                       [TRAIT_MAX_HP] = actor_own_trait(sim, actor, TRAIT_MAX_HP),
                                       [TRAIT_RADIUS] = actor_own_trait(sim, actor, TRAIT_RADIUS)};
    traits_follow(actor, traits);
}

void actor_age(const Sim *sim, Actor *actor) {
    Health *health = &actor->health;
    actor->frozen = health->hit_stop > 0;
    if (actor->frozen) {
        health->hit_stop--;
        return;
    }
    count_down(&health->safe);
    for (size_t i = 0; i < COOLDOWN_LIMIT; i++) {
        count_down(&actor->cooldowns[i]);
    }
    if (actor->own_traits) {
        own_traits_follow(sim, actor);
    } else {
        traits_follow(actor, sim->troops[actor->kind].traits);
    }
}
