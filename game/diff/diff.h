// Runs a recording's commands under its own data and under today's, side by side.
#ifndef DIFF_DIFF_H
#define DIFF_DIFF_H

#include "game/diff/changes.h"
#include "game/diff/parting.h"
#include "game/timeline/recording.h"

// How a run went, by its last recorded tick.
typedef struct Tally {
    Outcome outcome;
    uint32_t decided; // the past's tick, unless it is still running
    double damage_taken;
    double damage_dealt; // all that the others lost, by whoever's hand
    size_t enemies_left;
} Tally;

// One try at one room.
typedef struct Bout {
    const char *room; // its title
    uint32_t from;
    uint32_t to;
    Tally tallies[SIDE_COUNT];
} Bout;

typedef struct Diff {
    VgArena arena;
    Parting parting;
    Changes changes; // where the runs part, or else at the end
    VG_LIST(Bout) bouts;

    // Under its own data it misses a hash that was recorded: the game's rules have changed.
    bool drifted;
    uint32_t drift_tick;

    // Files were edited while it was made, so that no one version of them stands for all of it.
    bool reloaded;
    uint32_t reload_tick; // the first

    bool cut_short;
} Diff;

// False after reporting files that do not load, or if it holds no commands. Free it either way.
bool diff_run(Diff *diff, Recording *recording, const char *data, VgDiagnostics *diagnostics);
void diff_free(Diff *diff);

bool diff_same(const Diff *diff);

// For people, or as one line of JSON. `name` is the recording's.
void diff_print(const Diff *diff, const char *name, FILE *stream);
void diff_print_json(const Diff *diff, const char *name, FILE *stream);

#endif
