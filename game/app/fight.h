// A room in play: its content, the simulation, the newest frame, and the log of it.
#ifndef APP_FIGHT_H
#define APP_FIGHT_H

#include "game/app/log.h"
#include "game/app/options.h"
#include "game/sim/bot.h"
#include "game/sim/sim.h"

typedef struct Fight {
    Content *content;
    Sim *sim;
    Bot *bot;
    Frame frame;
    Log log;
    uint64_t seed;
    HfsmLevel level;
} Fight;

// Loads the room and runs tick 0. `watched` asks for the whole trace, as the overlay needs. False
// after printing the errors.
bool fight_open(Fight *fight, const Options *options, bool watched);
void fight_close(Fight *fight);

// Starts again with the next seed.
void fight_retry(Fight *fight);

void fight_step(Fight *fight, Command command);

// Prints how it stands, for people or as one line of JSON.
void fight_report(const Fight *fight, bool json);

#endif
