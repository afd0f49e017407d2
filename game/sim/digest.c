// The run's hash. It takes named fields, never bytes, so that the World is free to change.
#include "game/sim/parts.h"

#include "engine/base/hash.h"

#include <string.h>

// Two numbers' bits. Adding 0 makes -0 and 0 one.
static uint64_t pair_bits(float first, float second) {
    const float values[] = {first + 0.0F, second + 0.0F};
    uint32_t bits[2];
    memcpy(bits, values, sizeof bits);
    return bits[0] | (uint64_t)bits[1] << 32;
}

// Cheaper than vg_hash_mix, and like it one to one in each argument, so no single change is lost.
static uint64_t bits_fold(uint64_t hash, uint64_t bits) {
    return ((hash << 27 | hash >> 37) ^ bits) * 0x9e3779b97f4a7c15U;
}

uint64_t digest_actor(const Actor *actor) {
    const Body *body = &actor->body;
    uint64_t hash = (uint64_t)actor->id << 1 | (actor->token != NO_TOKEN);
    hash = bits_fold(hash, pair_bits(body->position.x, body->position.y));
    hash = bits_fold(hash, pair_bits(body->facing.x, body->facing.y));
    hash = bits_fold(hash, pair_bits(actor->health.hp, actor->health.poise));
    hash = bits_fold(hash, pair_bits(body->height, actor->senses.awareness));
    return hash ^ hash >> 32;
}

void digest_close(World *world, uint64_t actors_hash) {
    world->hash = vg_hash_mix(world->hash, actors_hash);
    for (uint32_t i = 0; i < world->missile_count; i++) {
        const VgVec position = world->missiles[i].position;
        world->hash = vg_hash_mix(world->hash, pair_bits(position.x, position.y));
    }
}

void digest_update(World *world) {
    uint64_t sum = 0;
    for (uint32_t i = 0; i < world->actor_count; i++) {
        if (actor_present(&world->actors[i])) {
            sum += digest_actor(&world->actors[i]);
        }
    }
    digest_close(world, sum);
}

uint64_t sim_hash(const Sim *sim) {
    return sim->world->hash;
}
