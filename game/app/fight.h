// A room in play: its content, the simulation, the newest frame, and the log of it.
#ifndef APP_FIGHT_H
#define APP_FIGHT_H

#include "game/app/log.h"
#include "game/app/options.h"
#include "game/sim/bot.h"
#include "game/sim/sim.h"

// A step, a reload or another room may replace the content. Whoever draws from it keeps it.
typedef struct Fight {
    VgArena arena;
    HfsmHost vocabulary;
    const char *data;
    const char *room;
    const char *enemy; // that stands in for the room's, or NULL
    Content *content;
    VgDiagnostics problems; // of the last load. With any error, the content is the last good one.
    Sim *sim;
    Bot *bot;
    Frame frame;
    Log log;
    uint64_t seed;
    HfsmLevel level;
} Fight;

// Loads the room and runs tick 0. `watched` asks for the whole trace, as the overlay needs. False
// after printing the errors. Close it either way.
bool fight_open(Fight *fight, const Options *options, bool watched);
void fight_close(Fight *fight);

// Starts again with the next seed.
void fight_retry(Fight *fight);

// Starts another room, with its lever at rest. False after printing the errors; the fight goes on.
bool fight_enter(Fight *fight, const char *room);

// Reads the files again, and carries the fight over to them. Gives whether anything changed. Errors
// are printed, and the fight goes on as it was.
bool fight_reload(Fight *fight);

void fight_step(Fight *fight, Command command);

// Prints how it stands, for people or as one line of JSON.
void fight_report(const Fight *fight, bool json);

#endif
