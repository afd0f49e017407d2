// A player for tests and demos. It has what a person has: frames to look at, a fifth of a second
// late, and commands to give.
#ifndef SIM_BOT_H
#define SIM_BOT_H

#include "game/frame/frame.h"
#include "game/sim/command.h"

typedef struct Bot Bot;

// The scene must outlive the bot. The seed varies its style.
Bot *bot_create(const Scene *scene, uint64_t seed);

// Takes NULL.
void bot_free(Bot *bot);

// Give it every tick's frame, in order.
Command bot_command(Bot *bot, const Frame *frame);

#endif
