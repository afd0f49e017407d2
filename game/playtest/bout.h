// One fight between a bot and a room.
#ifndef PLAYTEST_BOUT_H
#define PLAYTEST_BOUT_H

#include "game/playtest/coverage.h"
#include "game/playtest/figures.h"
#include "game/playtest/symptoms.h"
#include "game/sim/bot.h"
#include "game/sim/sim.h"

// The same one gives the same fight.
typedef struct BoutDef {
    Content *content;
    const BotStyle *style;
    uint64_t seed;
    uint32_t tick_limit;
} BoutDef;

typedef struct Bout {
    BoutDef def;
    Sim *sim;
    Bot *bot;
    Frame frame;
    Command command; // that led to the frame
} Bout;

// Runs tick 0. Any number of bouts and threads may share the content.
Bout bout_open(const BoutDef *def);
void bout_step(Bout *bout);
void bout_close(Bout *bout);

// A decided fight runs on a little, for the last to fall or for the winners to calm down.
bool bout_over(const Bout *bout);

typedef struct Judgement {
    Result result;
    uint32_t ticks; // that were simulated
    Coverage coverage;
    Examiner examiner;
} Judgement;

// Plays one to its end.
Judgement bout_judge(const BoutDef *def);
void judgement_free(Judgement *judgement);

#endif
