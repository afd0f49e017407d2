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

void token_tally(TokenTally *tally, Actor *actor) {
    const Token wanted = token_wanted(actor);
    if (wanted == NO_TOKEN) {
        actor->token = NO_TOKEN;
        actor->token_wait = 0;
    } else if (actor->token == wanted) {
        actor->token_wait = 0;
        tally->held[wanted]++;
    } else {
        actor->token = NO_TOKEN;
        actor->token_wait++;
        tally->waiting[wanted]++;
    }
}

void tokens_deal(Sim *sim, const TokenTally *tally) {
    for (Token token = 0; token < TOKEN_COUNT; token++) {
        for (uint32_t dealt = 0;
             dealt < tally->waiting[token] && tally->held[token] + dealt < TOKEN_SUPPLY[token];
             dealt++) {
            Actor *waiter = longest_waiter(sim->world, token);
            if (waiter) {
                waiter->token = token;
                watching_note(sim, waiter);
            }
        }
    }
}
