// Many fights, on many threads, and what they show. Nothing in the outcome depends on the number
// of threads: sums are of whole numbers or are taken afterward, and examples are the first by rank.
#ifndef PLAYTEST_PLAYTEST_H
#define PLAYTEST_PLAYTEST_H

#include "game/playtest/match.h"
#include "game/playtest/sweep.h"

enum { PLAYTEST_FIGHT_LIMIT = 1000000, PLAYTEST_JOB_LIMIT = 256, PLAYTEST_STYLE_COUNT = 4 };

// In place of a room's or a style's index.
#define PLAYTEST_ALL SIZE_MAX

// For reports.
#define PLAYTEST_CAVEAT "These figures describe bots, not people."

typedef struct PlaytestDef {
    const char *data;
    const char *room;  // or NULL for all that have no crowd, and the test scenes
    const char *first; // the room from which their doors are followed, for their order
    const char *enemy; // as in a ContentDef
    bool lever_pulled;
    uint32_t first_seed;
    uint32_t last_seed;
    uint32_t tick_limit;
    const SweepDef *sweep; // or NULL
} PlaytestDef;

// One fault, however many fights showed it.
typedef struct Finding {
    Symptom symptom; // in the first of them
    size_t fight;    // that one's rank
    size_t fight_count;
    const char *recording; // its path, once it is saved
} Finding;

typedef struct Playtest {
    VgArena arena;
    PlaytestDef def;
    size_t value_count; // 1 with no sweep
    size_t room_count;
    size_t scene_count; // of test scenes: rooms that count for all but balance. A sweep has none.
    size_t seed_count;
    size_t fight_count;
    VG_LIST(Content *) contents; // by value, then by room; then the test scenes
    Result *results;             // by the fight's rank: content, then style, then seed
    uint64_t ticks;              // that were simulated
    Coverage coverage;
    VG_LIST(Finding) findings;
} Playtest;

// Loads the rooms. False after adding errors to `diagnostics`, or else with what is wrong with the
// definition itself in `refusal`. Close it either way.
bool playtest_open(Playtest *playtest, const PlaytestDef *def, VgDiagnostics *diagnostics,
                   const char **refusal);
void playtest_close(Playtest *playtest);

// Is told of each fight that ends, from one thread at a time. It may be NULL.
typedef void (*Progress)(size_t done, size_t count);

void playtest_run(Playtest *playtest, uint32_t jobs, Progress progress);

MatchDef playtest_match(const Playtest *playtest, size_t fight);

// In each of these, a room or a style may be PLAYTEST_ALL.
const char *playtest_room_name(const Playtest *playtest, VgArena *arena, size_t room);
const char *playtest_style_name(size_t style);
Figures playtest_figures(const Playtest *playtest, size_t value, size_t room, size_t style);

// Where a fight stands in the plan.
typedef struct Billing {
    size_t value;
    size_t room; // the test scenes follow the rooms
    size_t style;
    uint32_t seed;
} Billing;

Billing playtest_billing(const Playtest *playtest, size_t fight);

#endif
