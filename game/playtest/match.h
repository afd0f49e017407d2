// One fight between a bot and a room.
#ifndef PLAYTEST_MATCH_H
#define PLAYTEST_MATCH_H

#include "game/playtest/coverage.h"
#include "game/playtest/figures.h"
#include "game/playtest/symptoms.h"
#include "game/sim/bot.h"
#include "game/sim/sim.h"

// The same one gives the same fight.
typedef struct MatchDef {
    Content *content;
    const BotStyle *style;
    uint64_t seed;
    uint32_t tick_limit;
} MatchDef;

typedef struct Match {
    MatchDef def;
    Sim *sim;
    Bot *bot;
    Frame frame;
    Command command; // that led to the frame
} Match;

// Runs tick 0. Any number of matches and threads may share the content.
Match match_open(const MatchDef *def);
void match_step(Match *match);
void match_close(Match *match);

typedef struct Judgement {
    Result result;
    uint32_t ticks; // that were simulated
    Coverage coverage;
    Examiner examiner;
} Judgement;

// Plays one to its end.
Judgement match_judge(const MatchDef *def);
void judgement_free(Judgement *judgement);

#endif
