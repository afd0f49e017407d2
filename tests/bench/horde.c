// The horde room through sim_step, phase by phase, while the player wades round in it.
#include "game/sim/parts.h"
#include "tests/bench/bench.h"

#include <string.h>

enum { WARM_TICKS = 180, TIMED_TICKS = 120, DEFAULT_CROWD = 10000 };

static const uint32_t CROWDS[] = {1000, 10000, 100000};

// In nanoseconds an enemy a tick.
typedef struct Times {
    double phases[SIM_PHASE_COUNT];
    double total;
} Times;

typedef struct Stopwatch {
    Times times;
    double last;
    double enemies;
} Stopwatch;

typedef struct Figures {
    uint32_t crowd;
    Times times;
    double bytes;    // an enemy
    double pursuing; // a share
    double moving;
    uint64_t hash;
} Figures;

// A lap in twelve seconds, with three blows a second.
static Command wading_command(uint32_t tick) {
    return (Command){.move = stick_from_vec(vg_vec_from_degrees((float)tick / 2)),
                     .attack = tick % 20 == 0};
}

static void phase_time(void *user, size_t phase) {
    Stopwatch *watch = user;
    const double now = bench_nanoseconds();
    watch->times.phases[phase] += (now - watch->last) / watch->enemies;
    watch->times.total += (now - watch->last) / watch->enemies;
    watch->last = now;
}

// Keeps each tick's best time. It is not inlined, so that callgrind can count it alone.
__attribute__((noinline)) static void horde_timed(Sim *sim, Times best[TIMED_TICKS]) {
    Stopwatch watch = {.enemies = sim->content->room->crowd.count};
    sim_probe(sim, (SimProbe){phase_time, &watch});
    for (int i = 0; i < TIMED_TICKS; i++) {
        watch.times = (Times){0};
        watch.last = bench_nanoseconds();
        sim_step(sim, wading_command(sim->world->tick));
        if (best[i].total == 0 || watch.times.total < best[i].total) {
            best[i] = watch.times;
        }
    }
    sim_probe(sim, (SimProbe){0});
}

static void shares_count(const Sim *sim, Figures *figures) {
    const float walking = 0.5F; // pixels a tick
    for (uint32_t i = 0; i < sim->world->actor_count; i++) {
        const Actor *actor = &sim->world->actors[i];
        const Troop *troop = &sim->troops[actor->kind];
        if (actor->in_crowd) {
            const HfsmId leaf = hfsm_instance_leaf(troop->crowd, actor->instance, 0);
            figures->pursuing +=
                strcmp(troop->kind->seen.outline->states[leaf].name, "Pursue") == 0;
            figures->moving += vg_vec_length(actor->body.motion) > walking;
        }
    }
    figures->pursuing /= figures->crowd;
    figures->moving /= figures->crowd;
}

// A crowd at the end of its warming up, from where each repeat runs the same ticks.
typedef struct Trial {
    Content *content;
    Sim *sim;
    unsigned char *snapshot;
    Times best[TIMED_TICKS];
} Trial;

static bool trial_open(Trial *trial, uint32_t crowd, VgArena *arena) {
    VgDiagnostics diagnostics = {0};
    HfsmHost *host = VG_NEW(arena, HfsmHost, 1);
    *host = vocabulary_host(arena);
    const ContentDef def = {
        .data = BENCH_GAME_DATA, .room = "horde", .crowd = crowd, .vocabulary = host};
    trial->content = content_load(&def, &diagnostics);
    for (size_t i = 0; !trial->content && i < diagnostics.list.count; i++) {
        vg_diagnostic_print(&diagnostics.list.items[i], stderr);
    }
    vg_diagnostics_free(&diagnostics);
    if (!trial->content) {
        return false;
    }
    Sim *sim = trial->sim = sim_create(&(SimDef){.content = trial->content, .seed = 1});
    while (sim->world->tick < WARM_TICKS) {
        sim_step(sim, wading_command(sim->world->tick));
    }
    trial->snapshot = VG_NEW(arena, unsigned char, sim->world_size);
    sim_snapshot(sim, trial->snapshot);
    return true;
}

static void trial_run(Trial *trial) {
    memcpy(trial->sim->world, trial->snapshot, trial->sim->world_size);
    horde_timed(trial->sim, trial->best);
}

static Figures trial_figures(const Trial *trial) {
    const Sim *sim = trial->sim;
    const uint32_t crowd = trial->content->room->crowd.count;
    Figures figures = {
        .crowd = crowd, .bytes = (double)sim->world_size / crowd, .hash = sim_hash(sim)};
    for (const Times *tick = trial->best; tick < trial->best + TIMED_TICKS; tick++) {
        figures.times.total += tick->total / TIMED_TICKS;
        for (size_t i = 0; i < SIM_PHASE_COUNT; i++) {
            figures.times.phases[i] += tick->phases[i] / TIMED_TICKS;
        }
    }
    shares_count(sim, &figures);
    return figures;
}

// The sizes take turns, so that a busy spell of the machine does not fall on one alone.
static bool crowds_measure(const uint32_t *crowds, size_t count, uint32_t repeats, Figures *rows) {
    VgArena arena = {0};
    Trial *trials = VG_NEW(&arena, Trial, count);
    bool opened = true;
    for (size_t i = 0; opened && i < count; i++) {
        opened = trial_open(&trials[i], crowds[i], &arena);
    }
    for (size_t i = 0; opened && i < count * repeats; i++) {
        trial_run(&trials[i % count]);
    }
    for (size_t i = 0; opened && i < count; i++) {
        rows[i] = trial_figures(&trials[i]);
    }
    for (size_t i = 0; i < count; i++) {
        sim_free(trials[i].sim);
        content_free(trials[i].content);
    }
    vg_arena_free(&arena);
    return opened;
}

static double tick_milliseconds(const Figures *figures) {
    return figures->times.total * figures->crowd / 1e6;
}

static void json_print(const Figures *figures) {
    printf("{\"crowd\":%u,\"ticks\":%d,\"ns_per_enemy\":%.1f,\"ms_per_tick\":%.3f,"
           "\"bytes_per_enemy\":%.0f,\"pursuing\":%.3f,\"moving\":%.3f,\"hash\":\"%016llx\","
           "\"phases\":{",
           figures->crowd, TIMED_TICKS, figures->times.total, tick_milliseconds(figures),
           figures->bytes, figures->pursuing, figures->moving, (unsigned long long)figures->hash);
    for (size_t i = 0; i < SIM_PHASE_COUNT; i++) {
        printf("%s\"%s\":%.1f", i > 0 ? "," : "", SIM_PHASES[i].name, figures->times.phases[i]);
    }
    puts("}}");
}

static void table_print(const Figures *rows, size_t count) {
    printf("horde: ns of processor time an enemy a tick, over ticks %d to %d\n%7s", WARM_TICKS + 1,
           WARM_TICKS + TIMED_TICKS, "enemies");
    for (size_t i = 0; i < SIM_PHASE_COUNT; i++) {
        printf(" %s", SIM_PHASES[i].name);
    }
    puts("    all growth ms/tick bytes pursuing moving");
    for (const Figures *row = rows; row < rows + count; row++) {
        printf("%7u", row->crowd);
        for (size_t i = 0; i < SIM_PHASE_COUNT; i++) {
            printf(" %*.0f", (int)strlen(SIM_PHASES[i].name), row->times.phases[i]);
        }
        printf(" %6.0f", row->times.total);
        if (row > rows) {
            printf(" %6.2f", row->times.total / row[-1].times.total);
        } else {
            printf(" %6s", "");
        }
        printf(" %7.2f %5.0f %7.1f%% %5.1f%%\n", tick_milliseconds(row), row->bytes,
               100 * row->pursuing, 100 * row->moving);
    }
}

bool horde_run(const BenchOptions *options) {
    const bool single = options->crowd > 0 || options->json;
    const uint32_t only = options->crowd > 0 ? options->crowd : DEFAULT_CROWD;
    const size_t count = single ? 1 : VG_COUNT(CROWDS);
    Figures rows[VG_COUNT(CROWDS)] = {0};
    if (!crowds_measure(single ? &only : CROWDS, count, options->repeats, rows)) {
        return false;
    }
    if (options->json) {
        json_print(rows);
    } else {
        table_print(rows, count);
    }
    return true;
}
