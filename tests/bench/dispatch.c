// The dispatch workload: rounds of one random event for each instance, through the library and
// through a switch, and then the variations on it. docs/performance.md tells the method.
#include "tests/bench/bench.h"
#include "tests/bench/dispatch_host.h"
#include "tests/bench/dispatch_switch.h"

#include <math.h>
#include <string.h>
#include <time.h>

enum {
    EVENT_TOTAL = BENCH_INSTANCE_LIMIT,
    // Small crowds are timed several ticks at once, so that reading the clock does not count.
    LAP_EVENTS = 10000,
};

static const uint32_t FIRST_RANDOM = 2463534242U;
static const uint32_t CHECKSUM_START = 2166136261U;
static const uint32_t CHECKSUM_FACTOR = 16777619U;

// With only a title, it is the plain workload.
typedef struct Case {
    const char *title;
    uint32_t instances; // 0 for as many as were asked for
    uint32_t extra;     // events in a tick, beyond the one
    bool unison;
    bool polled;
    bool traced;
    bool grouped;
} Case;

static const Case PLAIN = {.title = "one event a tick"};
static const uint32_t SIZES[] = {100, 1000, 10000, 100000};
static const Case VARIATIONS[] = {
    {"one instance a call", .instances = 1},    {"the same event for all", .unison = true},
    {"three events a tick", .extra = 2},        {"polled guards only", .polled = true},
    {"trace on, at level all", .traced = true}, {"a switch that groups", .grouped = true},
};

// A round gives each instance one signal. A tick has one round or more, and a lap is timed as one.
typedef struct Workload {
    Case kind;
    HfsmCrowd *crowd;
    HfsmContext context;
    Fighters host;
    Fighter *fighters;
    size_t instances;
    size_t tick_size; // in events, as are the next two
    size_t lap_size;
    size_t total;
    uint8_t *signals;  // of the whole run, round by round
    HfsmEvent *events; // of one lap
    uint8_t *told;     // likewise
} Workload;

typedef struct Figures {
    double time; // in nanoseconds an event
    double switch_time;
    uint32_t checksum;
    uint32_t switch_checksum;
    double bytes; // an instance, with the host's own
} Figures;

// ---- Making a workload

static uint8_t *signals_deal(VgArena *arena, const Workload *work) {
    static const char mix[] = "00000000001111233333344555677778";
    uint8_t *signals = VG_NEW(arena, uint8_t, work->total);
    uint32_t random = FIRST_RANDOM;
    for (size_t i = 0; i < work->total; i++) {
        if (!work->kind.unison || i % work->instances == 0) {
            random ^= random << 13;
            random ^= random >> 17;
            random ^= random << 5;
        }
        signals[i] = (uint8_t)(mix[random >> 27] - '0');
    }
    return signals;
}

// As many whole ticks as fit, and at least one.
static size_t ticks_fill(const Workload *work, size_t events) {
    return events > work->tick_size ? events - events % work->tick_size : work->tick_size;
}

static void workload_fill(VgArena *arena, Workload *work) {
    work->tick_size = work->instances * (1 + work->kind.extra);
    work->lap_size = ticks_fill(work, LAP_EVENTS);
    work->total = ticks_fill(work, EVENT_TOTAL);
    work->signals = signals_deal(arena, work);
    work->events = VG_NEW(arena, HfsmEvent, work->lap_size);
    work->told = VG_NEW(arena, uint8_t, work->lap_size);
    work->fighters = VG_NEW(arena, Fighter, work->instances);
    work->host.trails = VG_NEW(arena, uint32_t, work->instances);
    work->context.user = &work->host;
    if (work->kind.traced) {
        work->context.level = HFSM_LEVEL_ALL;
        work->context.record = dispatch_record;
    }
}

static void workload_start(Workload *work) {
    work->host.told = memset(work->told, NOISE, work->instances);
    for (uint32_t i = 0; i < work->instances; i++) {
        hfsm_instance_stop(work->crowd, i, &work->context);
        work->host.trails[i] = i;
        hfsm_instance_start(work->crowd, i, i, &work->context);
        work->fighters[i] = fighter_start(i);
    }
}

// ---- Timing

// This thread's own time, which leaves out the spells when another program has the processor.
static double nanoseconds_used(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

// Each tick's events are in order of instance.
static void events_make(Workload *work, const uint8_t *signals, size_t count) {
    HfsmEvent *event = work->events;
    for (size_t tick = 0; tick < count; tick += work->tick_size) {
        for (uint32_t i = 0; i < work->instances; i++) {
            for (size_t round = 0; round < work->tick_size; round += work->instances) {
                *event++ = (HfsmEvent){.instance = i, .name = signals[tick + round + i]};
            }
        }
    }
    memcpy(work->told, signals, count);
}

static double library_lap(Workload *work, const uint8_t *signals, size_t count) {
    events_make(work, signals, count);
    const size_t event_count = work->kind.polled ? 0 : work->tick_size;
    const double start = nanoseconds_used();
    for (size_t tick = 0; tick < count; tick += work->tick_size) {
        work->host.told = &work->told[tick];
        hfsm_crowd_step(work->crowd, &work->events[tick], event_count, &work->context);
    }
    return nanoseconds_used() - start;
}

static double switch_lap(Workload *work, const uint8_t *signals, size_t count) {
    void (*const step)(Fighter *, const uint8_t *, uint32_t) =
        work->kind.grouped ? fighters_step_grouped : fighters_step;
    const double start = nanoseconds_used();
    for (size_t round = 0; round < count; round += work->instances) {
        step(work->fighters, &signals[round], (uint32_t)work->instances);
    }
    return nanoseconds_used() - start;
}

// One whole run. `bests` has the least time that each of its laps has taken in any run; gives the
// sum of those, in nanoseconds an event.
static double laps_run(Workload *work, double (*lap)(Workload *, const uint8_t *, size_t),
                       double *bests) {
    double sum = 0;
    for (size_t done = 0; done < work->total; done += work->lap_size, bests++) {
        const size_t left = work->total - done;
        const double time =
            lap(work, &work->signals[done], left < work->lap_size ? left : work->lap_size);
        *bests = *bests > 0 ? fmin(*bests, time) : time;
        sum += *bests;
    }
    return sum / (double)work->total;
}

// The two take turns, so that both meet the same conditions.
static Figures workload_measure(VgArena *arena, Workload *work, uint32_t repeats) {
    Figures figures = {.checksum = CHECKSUM_START, .switch_checksum = CHECKSUM_START};
    const size_t lap_count = work->total / work->lap_size + 1;
    double *library_bests = VG_NEW(arena, double, lap_count);
    double *switch_bests = VG_NEW(arena, double, lap_count);
    for (uint32_t i = 0; i < repeats; i++) {
        workload_start(work);
        figures.time = laps_run(work, library_lap, library_bests);
        figures.switch_time = laps_run(work, switch_lap, switch_bests);
    }
    for (size_t i = 0; i < work->instances; i++) {
        figures.checksum = (figures.checksum ^ work->host.trails[i]) * CHECKSUM_FACTOR;
        figures.switch_checksum =
            (figures.switch_checksum ^ work->fighters[i].trail) * CHECKSUM_FACTOR;
    }
    return figures;
}

// ---- Reporting

static void figures_print(const Figures *figures, const Workload *work, bool json) {
    if (json) {
        printf("{\"instances\":%zu,\"checksum\":\"%08x\",\"ns_per_event\":%.2f,"
               "\"switch_ns_per_event\":%.2f,\"bytes_per_instance\":%.2f}\n",
               work->instances, figures->checksum, figures->time, figures->switch_time,
               figures->bytes);
    } else {
        printf("%-22s  %9zu  %08x  %7.2f  %6.2f  %6.2f  %5.1f\n", work->kind.title, work->instances,
               figures->checksum, figures->time, figures->switch_time,
               figures->time / figures->switch_time, figures->bytes);
    }
    fflush(stdout);
}

static bool case_run(Case kind, const BenchOptions *options) {
    HfsmChart *chart = dispatch_chart_load(kind.polled ? BENCH_DATA "/dispatch_polled.json"
                                                       : BENCH_DATA "/dispatch.json");
    if (!chart) {
        return false;
    }
    VgArena arena = {0};
    const HfsmCrowdDef def = {chart,
                              .capacity = kind.instances ? kind.instances : options->instances};
    Workload work = {kind, hfsm_crowd_create(&def), .instances = def.capacity};
    workload_fill(&arena, &work);
    Figures figures = workload_measure(&arena, &work, options->repeats);
    figures.bytes = (double)hfsm_crowd_size(&def) / def.capacity + sizeof *work.host.trails;
    figures_print(&figures, &work, options->json);
    hfsm_crowd_free(work.crowd);
    hfsm_chart_free(chart);
    vg_arena_free(&arena);

    // Of a tick's several events a chart takes the best, where the switch takes each in turn.
    const bool agreed = kind.extra > 0 || figures.checksum == figures.switch_checksum;
    if (!agreed) {
        fputs("error: the library and the switch give different checksums\n", stderr);
    }
    return agreed;
}

bool dispatch_run(const BenchOptions *options) {
    if (options->json) {
        return case_run(PLAIN, options);
    }
    printf("dispatch: nanoseconds an event, best of %u; bytes an instance\n\n", options->repeats);
    puts("case                    instances  checksum  library  switch   ratio  bytes");
    bool good = case_run(PLAIN, options);
    for (size_t i = 0; good && i < VG_COUNT(SIZES); i++) {
        good = SIZES[i] == options->instances ||
               case_run((Case){PLAIN.title, .instances = SIZES[i]}, options);
    }
    for (size_t i = 0; good && i < VG_COUNT(VARIATIONS); i++) {
        const bool compiled_out = VARIATIONS[i].traced && !hfsm_trace_available();
        good = compiled_out || case_run(VARIATIONS[i], options);
    }
    return good;
}
