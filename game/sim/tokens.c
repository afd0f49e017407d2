// Turns to attack, so that a group does not all strike at once. They go to the longest waiter.
#include "game/sim/parts.h"

const char *const TOKEN_NAMES[TOKEN_COUNT] = {[TOKEN_MELEE] = "melee", [TOKEN_RANGED] = "ranged"};

static const uint32_t TOKEN_SUPPLY[TOKEN_COUNT] = {[TOKEN_MELEE] = 2, [TOKEN_RANGED] = 1};

static Token token_wanted(const Actor *actor) {
    return actor_alive(actor) ? actor->intent.token : NO_TOKEN;
}

static Actor *longest_waiter(World *world, Token token) {
    Actor *longest = NULL;
    for (uint32_t i = 0; i < world->actor_count; i++) {
        Actor *actor = &world->actors[i];
        if (token_wanted(actor) == token && actor->token == NO_TOKEN &&
            (!longest || actor->token_wait > longest->token_wait)) {
            longest = actor;
        }
    }
    return longest;
}

void tokens_settle(Sim *sim) {
    World *world = sim->world;
    uint32_t held[TOKEN_COUNT + 1] = {0};
    for (uint32_t i = 0; i < world->actor_count; i++) {
        Actor *actor = &world->actors[i];
        if (actor->token != token_wanted(actor)) {
            actor->token = NO_TOKEN;
        }
        const bool waiting = actor->token != token_wanted(actor);
        actor->token_wait = waiting ? actor->token_wait + 1 : 0;
        held[actor->token]++;
    }
    for (Token token = 0; token < TOKEN_COUNT; token++) {
        for (; held[token] < TOKEN_SUPPLY[token]; held[token]++) {
            Actor *waiter = longest_waiter(world, token);
            if (waiter) {
                waiter->token = token;
                watching_note(sim, waiter);
            }
        }
    }
}
