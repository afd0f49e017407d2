// What recording costs, and what rewind keeps of a crowd.
#include "game/timeline/recording.h"
#include "game/app/fight.h"
#include "tests/bench/bench.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { MINUTE = 60 * HFSM_TICKS_PER_SECOND, LONG_MINUTES = 10, SEEKS = 2000, SEEK_STRIDE = 7919 };

static const char ROOM[] = "pit";
static const char PATH[] = BENCH_SCRATCH "/bench.jsonl.gz";

// In milliseconds.
typedef struct Times {
    double total;
    double worst;
    size_t count;
} Times;

static void time_add(Times *times, double since) {
    const double time = (bench_nanoseconds() - since) / 1e6;
    times->total += time;
    times->worst = fmax(times->worst, time);
    times->count++;
}

static double time_mean(Times times) {
    return times.total / (double)times.count;
}

// A room that is decided is tried again, so that it is all fighting.
static Times fight_time(Fight *fight, uint32_t ticks) {
    Times times = {0};
    while (times.count < ticks) {
        if (fight->frame.outcome != OUTCOME_RUNNING) {
            fight_retry(fight);
        }
        const Command command = bot_command(fight->bot, &fight->frame);
        const double start = bench_nanoseconds();
        fight_step(fight, command);
        time_add(&times, start);
    }
    return times;
}

static double file_megabytes(void) {
    struct stat status = {0};
    stat(PATH, &status);
    return (double)status.st_size / 1e6;
}

typedef struct Trial {
    Times ticks;
    double file;   // MB, less the art and data
    double memory; // MB
    bool good;
} Trial;

static Trial trial_run(Options options, bool watched, uint32_t ticks) {
    options.data = BENCH_GAME_DATA;
    options.seed = 1;
    Trial trial = {0};
    Fight fight;
    const bool opened = fight_open(&fight, &options, watched);
    const double data = file_megabytes();
    if (opened) {
        trial.ticks = fight_time(&fight, ticks);
    }
    if (opened && watched) {
        trial.memory = (double)timeline_bytes(fight.timeline) / 1e6;
    }
    trial.good = fight_close(&fight) && opened;
    trial.file = file_megabytes() - data;
    return trial;
}

static bool minute_measure(void) {
    const Trial bare = trial_run((Options){.room = ROOM}, false, MINUTE);
    const Trial kept = trial_run((Options){.room = ROOM}, true, MINUTE);
    const Trial written = trial_run((Options){.room = ROOM, .record = PATH}, true, MINUTE);
    if (!bare.good || !kept.good || !written.good) {
        return false;
    }
    printf("  a minute: %.2f MB on disk, art and data aside; %.1f MB of rewind in memory\n"
           "  ms a tick, mean and worst: bare %.3f, %.2f; traced, with rewind %.3f, %.2f; "
           "recorded too %.3f, %.2f\n",
           written.file, kept.memory, time_mean(bare.ticks), bare.ticks.worst,
           time_mean(kept.ticks), kept.ticks.worst, time_mean(written.ticks), written.ticks.worst);
    return true;
}

static bool seeks_measure(void) {
    if (!trial_run((Options){.room = ROOM, .record = PATH}, true, LONG_MINUTES * MINUTE).good) {
        return false;
    }
    VgDiagnostics diagnostics = {0};
    Times opening = {0};
    const double start = bench_nanoseconds();
    Recording *recording = recording_open(PATH, &diagnostics);
    time_add(&opening, start);
    vg_diagnostics_print(&diagnostics, stderr);
    vg_diagnostics_free(&diagnostics);
    Times seeks = {0};
    bool good = recording != NULL;
    for (uint32_t i = 0; good && i < SEEKS; i++) {
        Past *past = recording_past(recording);
        const double since = bench_nanoseconds();
        good = past_at(past, i * SEEK_STRIDE % past->last).frame != NULL;
        time_add(&seeks, since);
    }
    if (good) {
        printf("  ten minutes: open in %.0f ms; %d seeks: mean %.2f ms, worst %.2f\n",
               opening.total, SEEKS, time_mean(seeks), seeks.worst);
    }
    recording_close(recording);
    return good;
}

// It plays until the recording is full, which the fight reports as an error, or for two minutes.
static bool crowd_measure(uint32_t crowd) {
    const Options options = {
        .data = BENCH_GAME_DATA, .room = "horde", .seed = 1, .crowd = crowd, .record = PATH};
    Fight fight;
    const bool opened = fight_open(&fight, &options, true);
    while (opened && fight_recording(&fight) && fight.frame.tick < 2 * MINUTE) {
        fight_time(&fight, 1);
    }
    if (opened) {
        const Past *past = fight_past(&fight);
        printf(
            "  a crowd of %u: rewind keeps %u ticks in %.0f MB; a recording %u ticks in %.0f MB\n",
            crowd, past->last - past->first, (double)timeline_bytes(fight.timeline) / 1e6,
            past->last, file_megabytes());
    }
    fight_close(&fight);
    return opened;
}

bool recording_run(const BenchOptions *options) {
    printf("recording: %s, in processor time\n", options->crowd ? "horde" : ROOM);
    const bool good =
        options->crowd ? crowd_measure(options->crowd) : minute_measure() && seeks_measure();
    remove(PATH);
    return good;
}
