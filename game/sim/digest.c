// The run's hash. It takes named fields, never bytes, so that the World is free to change.
#include "game/sim/parts.h"

#include "engine/base/hash.h"

#include <string.h>

static uint64_t float_mix(uint64_t hash, float value) {
    value += 0.0F; // which makes -0 and 0 one
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return vg_hash_mix(hash, bits);
}

static uint64_t actor_mix(uint64_t hash, const Actor *actor) {
    const Body *body = &actor->body;
    const float fields[] = {
        body->position.x, body->position.y, body->facing.x,      body->facing.y,
        body->height,     actor->health.hp, actor->health.poise, actor->senses.awareness,
    };
    hash = vg_hash_mix(hash, actor->id);
    for (size_t i = 0; i < VG_COUNT(fields); i++) {
        hash = float_mix(hash, fields[i]);
    }
    return vg_hash_mix(hash, actor->token != NO_TOKEN);
}

void digest_update(World *world) {
    for (uint32_t i = 0; i < world->actor_count; i++) {
        if (actor_present(&world->actors[i])) {
            world->hash = actor_mix(world->hash, &world->actors[i]);
        }
    }
    for (uint32_t i = 0; i < world->missile_count; i++) {
        const VgVec position = world->missiles[i].position;
        world->hash = float_mix(float_mix(world->hash, position.x), position.y);
    }
}

uint64_t sim_hash(const Sim *sim) {
    return sim->world->hash;
}
