// How much faster than real time each room runs in a playtest, on one core.
#include "game/playtest/playtest.h"
#include "tests/bench/bench.h"

enum { SEEDS = 5, TICK_LIMIT = 300 * HFSM_TICKS_PER_SECOND, TARGET = 500 };

// All of a fight is timed: the bot, the trace at its fullest, the frames, and the detectors.
static double room_measure(const Playtest *playtest, size_t room, double *ticks) {
    const size_t fights = PLAYTEST_STYLE_COUNT * playtest->seed_count;
    const double start = bench_nanoseconds();
    *ticks = 0;
    for (size_t fight = room * fights; fight < (room + 1) * fights; fight++) {
        const MatchDef def = playtest_match(playtest, fight);
        Judgement judgement = match_judge(&def);
        *ticks += judgement.ticks;
        judgement_free(&judgement);
    }
    return (bench_nanoseconds() - start) / *ticks;
}

static void table_print(Playtest *playtest) {
    printf("rooms: %d fights in each, on one core; the target is %d times real time\n",
           PLAYTEST_STYLE_COUNT * SEEDS, TARGET);
    printf("%-10s %8s %9s %16s\n", "room", "ticks", "us a tick", "times real time");
    for (size_t room = 0; room < playtest->room_count; room++) {
        double ticks = 0;
        const double nanoseconds = room_measure(playtest, room, &ticks);
        printf("%-10s %8.0f %9.1f %16.0f\n", playtest_room_name(playtest, &playtest->arena, room),
               ticks, nanoseconds / 1e3, 1e9 / HFSM_TICKS_PER_SECOND / nanoseconds);
    }
}

bool rooms_run(const BenchOptions *options) {
    (void)options;
    const PlaytestDef def = {.data = BENCH_GAME_DATA,
                             .first = "yard",
                             .first_seed = 1,
                             .last_seed = SEEDS,
                             .tick_limit = TICK_LIMIT};
    Playtest playtest;
    VgDiagnostics diagnostics = {0};
    const char *refusal = NULL;
    const bool opened = playtest_open(&playtest, &def, &diagnostics, &refusal);
    if (opened) {
        table_print(&playtest);
    }
    for (size_t i = 0; !opened && i < diagnostics.list.count; i++) {
        vg_diagnostic_print(&diagnostics.list.items[i], stderr);
    }
    playtest_close(&playtest);
    vg_diagnostics_free(&diagnostics);
    return opened;
}
