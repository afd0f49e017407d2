// The dispatch workload: rounds of one random event for each instance, as docs/performance.md
// tells.
#include "ai/hfsm.h"
#include "tests/bench/bench.h"
#include "tests/bench/dispatch_switch.h"

#include <math.h>
#include <time.h>

enum {
    EVENT_TOTAL = BENCH_INSTANCE_LIMIT,
    // Small crowds are timed several rounds at once, so that reading the clock does not count.
    BATCH_EVENTS = 10000,
};

static const uint32_t FIRST_RANDOM = 2463534242U;
static const uint32_t CHECKSUM_START = 2166136261U;
static const uint32_t CHECKSUM_FACTOR = 16777619U;

typedef struct Workload {
    HfsmCrowd *crowd;
    uint32_t instances;
    uint32_t rounds;
    uint32_t batch_rounds;
    uint8_t *signals;  // of the whole run
    HfsmEvent *events; // of one batch
    uint32_t *trails;  // the host's data, by instance
    Fighter *fighters;
} Workload;

typedef struct Figures {
    double time; // in nanoseconds an event
    double switch_time;
    uint32_t checksum;
    uint32_t switch_checksum;
    double bytes; // an instance, with the host's own
} Figures;

static uint32_t checksum_add(uint32_t checksum, uint32_t trail) {
    return (checksum ^ trail) * CHECKSUM_FACTOR;
}

static uint32_t *call_trail(const HfsmCall *call) {
    return &((uint32_t *)call->user)[call->instance];
}

static void enter_run(const HfsmCall *call) {
    *call_trail(call) = trail_enter(*call_trail(call), (uint32_t)call->arguments[0].number);
}

static void leave_run(const HfsmCall *call) {
    *call_trail(call) = trail_leave(*call_trail(call), (uint32_t)call->arguments[0].number);
}

static double ready_read(const HfsmCall *call) {
    return trail_ready(*call_trail(call));
}

static HfsmChart *chart_load(void) {
    static const HfsmWord words[] = {
        {HFSM_ACTION, "enter", .parameters = {{.name = "state"}}, .run = enter_run},
        {HFSM_ACTION, "leave", .parameters = {{.name = "state"}}, .run = leave_run},
        {HFSM_FUNCTION, "ready", .read = ready_read},
    };
    static const char *const events[] = {
        [TIMER] = "TIMER", [SEE] = "SEE",         [LOSE] = "LOSE",
        [NEAR] = "NEAR",   [THREAT] = "THREAT",   [HIT] = "HIT",
        [DIE] = "DIE",     [RESPAWN] = "RESPAWN", [NOISE] = "NOISE"};
    const HfsmHost host = {words, VG_COUNT(words), .events = events,
                           .event_count = VG_COUNT(events)};
    VgDiagnostics diagnostics = {0};
    HfsmChart *chart = hfsm_chart_load(BENCH_DATA "/dispatch.json", &host, &diagnostics);
    vg_diagnostics_print(&diagnostics, stderr);
    vg_diagnostics_free(&diagnostics);
    return chart;
}

static Workload workload_make(VgArena *arena, HfsmCrowd *crowd, uint32_t instances) {
    static const char mix[] = "00000000001111233333344555677778";
    Workload work = {.crowd = crowd, .instances = instances, .rounds = EVENT_TOTAL / instances};
    work.batch_rounds = instances < BATCH_EVENTS ? BATCH_EVENTS / instances : 1;
    work.signals = VG_NEW(arena, uint8_t, EVENT_TOTAL);
    work.events = VG_NEW(arena, HfsmEvent, (size_t)work.batch_rounds * instances);
    work.trails = VG_NEW(arena, uint32_t, instances);
    work.fighters = VG_NEW(arena, Fighter, instances);
    uint32_t random = FIRST_RANDOM;
    for (size_t i = 0; i < EVENT_TOTAL; i++) {
        random ^= random << 13;
        random ^= random >> 17;
        random ^= random << 5;
        work.signals[i] = (uint8_t)(mix[random >> 27] - '0');
    }
    return work;
}

// This thread's own time, which leaves out the spells when another program has the processor.
static double nanoseconds_used(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double library_batch(const Workload *work, size_t first_round, size_t rounds) {
    const HfsmContext context = {.user = work->trails};
    const uint8_t *signals = &work->signals[first_round * work->instances];
    for (uint32_t i = 0; i < rounds * work->instances; i++) {
        work->events[i] = (HfsmEvent){.instance = i % work->instances, .name = signals[i]};
    }
    const double start = nanoseconds_used();
    for (size_t i = 0; i < rounds; i++) {
        hfsm_crowd_step(work->crowd, &work->events[i * work->instances], work->instances, &context);
    }
    return nanoseconds_used() - start;
}

static double switch_batch(const Workload *work, size_t first_round, size_t rounds) {
    const double start = nanoseconds_used();
    for (size_t i = first_round; i < first_round + rounds; i++) {
        fighters_step(work->fighters, &work->signals[i * work->instances], work->instances);
    }
    return nanoseconds_used() - start;
}

static void workload_start(const Workload *work) {
    const HfsmContext context = {.user = work->trails};
    for (uint32_t i = 0; i < work->instances; i++) {
        hfsm_instance_stop(work->crowd, i, &context);
        work->trails[i] = i;
        hfsm_instance_start(work->crowd, i, i, &context);
        work->fighters[i] = fighter_start(i);
    }
}

// Nanoseconds an event, over the whole run.
static double workload_time(const Workload *work,
                            double (*batch)(const Workload *, size_t, size_t)) {
    double total = 0;
    for (size_t round = 0; round < work->rounds; round += work->batch_rounds) {
        const size_t left = work->rounds - round;
        total += batch(work, round, left < work->batch_rounds ? left : work->batch_rounds);
    }
    return total / work->rounds / work->instances;
}

// The two take turns, so that both meet the same conditions.
static Figures workload_measure(const Workload *work, uint32_t repeats) {
    Figures figures = {INFINITY, INFINITY, CHECKSUM_START, .switch_checksum = CHECKSUM_START};
    for (uint32_t i = 0; i < repeats; i++) {
        workload_start(work);
        figures.time = fmin(figures.time, workload_time(work, library_batch));
        figures.switch_time = fmin(figures.switch_time, workload_time(work, switch_batch));
    }
    for (uint32_t i = 0; i < work->instances; i++) {
        figures.checksum = checksum_add(figures.checksum, work->trails[i]);
        figures.switch_checksum = checksum_add(figures.switch_checksum, work->fighters[i].trail);
    }
    return figures;
}

static void figures_print(const Figures *figures, const BenchOptions *options) {
    if (options->json) {
        printf("{\"instances\":%u,\"checksum\":\"%08x\",\"ns_per_event\":%.2f,"
               "\"switch_ns_per_event\":%.2f,\"bytes_per_instance\":%.2f}\n",
               options->instances, figures->checksum, figures->time, figures->switch_time,
               figures->bytes);
        return;
    }
    printf("dispatch: %u instances, best of %u\n", options->instances, options->repeats);
    printf("         checksum  ns an event  against the switch  bytes an instance\n");
    printf("library  %08x  %11.2f  %18.2f  %17.2f\n", figures->checksum, figures->time,
           figures->time / figures->switch_time, figures->bytes);
    printf("switch   %08x  %11.2f  %18.2f  %17.2f\n", figures->switch_checksum,
           figures->switch_time, 1.0, (double)sizeof(Fighter));
}

bool dispatch_run(const BenchOptions *options) {
    HfsmChart *chart = chart_load();
    if (!chart) {
        return false;
    }
    VgArena arena = {0};
    const HfsmCrowdDef def = {.chart = chart, .capacity = options->instances};
    const Workload work = workload_make(&arena, hfsm_crowd_create(&def), options->instances);
    Figures figures = workload_measure(&work, options->repeats);
    figures.bytes = (double)hfsm_crowd_size(&def) / work.instances + sizeof *work.trails;
    figures_print(&figures, options);
    hfsm_crowd_free(work.crowd);
    hfsm_chart_free(chart);
    vg_arena_free(&arena);
    if (figures.checksum != figures.switch_checksum) {
        fputs("error: the library and the switch give different checksums\n", stderr);
    }
    return figures.checksum == figures.switch_checksum;
}
