// Random charts, run in crowds by the library and one instance at a time by the naive interpreter.
// `test_ai_property FIRST COUNT` tries other seeds.
#include "tests/ai/naive.h"
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHART_COUNT = 700,
    CROWD_SIZE = 6,
    TICK_COUNT = 60,
    EVENT_LIMIT = 4, // of one instance in a tick
    TICK_EVENT_LIMIT = CROWD_SIZE * EVENT_LIMIT,
    OPEN_LIMIT = 64,
    LOOP_LIMIT = 4,    // a chart that keeps looping is slow, and shows nothing new
    LEAST_CHARTS = 10, // that must reach each situation
};

// The ways in which the library is run. All must agree with the interpreter, and so with each
// other.
typedef enum Way { PLAIN, SHUFFLED, TRACED, MOVED, WAY_COUNT } Way;
static const char *const WAY_NAMES[] = {"plain", "shuffled", "traced", "moved"};
static const HfsmLevel WAY_LEVELS[] = {[TRACED] = HFSM_LEVEL_ALL, [MOVED] = HFSM_LEVEL_EVENTS};

typedef struct Seeds {
    uint64_t first;
    uint64_t count;
} Seeds;

// The states and effects that a layer has opened, innermost last.
typedef struct Open {
    size_t states[OPEN_LIMIT];
    size_t count;
} Open;

typedef struct Run {
    const HfsmOutline *outline;
    HfsmCrowdDef def;
    HfsmCrowd *crowd;
    HfsmContext context;
    Outside outsides[CROWD_SIZE];
} Run;

typedef struct Trial {
    VgArena arena;
    VgArena tick_arena;
    uint64_t seed;
    uint64_t dice;
    uint32_t tick;
    Model model;
    const char *text;
    HfsmChart *chart;
    Run runs[WAY_COUNT];
    Naive naives[CROWD_SIZE];
    Outside outsides[CROWD_SIZE];
    Open open[CROWD_SIZE][MODEL_LAYER_LIMIT];
    bool skipped[CROWD_SIZE];
    HfsmEvent events[TICK_EVENT_LIMIT]; // with the interpreter's verdicts
    size_t event_count;
    size_t seen[SITUATION_COUNT];
} Trial;

// ---- The host

static void deed_add(const HfsmCall *call, DeedKind kind) {
    Outside *outside = &((Run *)call->user)->outsides[call->instance];
    const bool effect = kind >= BEGAN;
    const Deed deed = {kind, (size_t)call->arguments[0].number,
                       call->argument_count > 1 ? call->arguments[1].number : 0,
                       effect ? call->progress : 0,
                       call->event && !effect ? call->event->name : HFSM_NONE};
    VG_PUSH(outside->arena, outside->deeds, deed);
}

#define DEED_CALLBACK(name, kind)                                                                  \
    static void name(const HfsmCall *call) {                                                       \
        deed_add(call, kind);                                                                      \
    }
DEED_CALLBACK(enter_run, ENTERED)
DEED_CALLBACK(leave_run, LEFT)
DEED_CALLBACK(note_run, NOTED)
DEED_CALLBACK(glow_begin, BEGAN)
DEED_CALLBACK(glow_hold, HELD)
DEED_CALLBACK(glow_end, ENDED)

static double sensor_read(const HfsmCall *call) {
    const Run *run = call->user;
    return outside_sense(&run->outsides[call->instance], (size_t)call->arguments[0].number);
}

static void record_take(void *user, const HfsmRecord *record) {
    Run *run = user;
    assert_that(hfsm_record_level(record) <= run->context.level);
    run->outsides[record->actor].loops += record->kind == HFSM_RECORD_LOOP;
    if (record->actor == 0 && run->outsides[0].deeds.count < OPEN_LIMIT) {
        assert_that(hfsm_record_line(run->outline, record).text[0]);
    }
}

static const HfsmWord WORDS[] = {
    {HFSM_ACTION, "enter", .parameters = {{.name = "state"}}, .run = enter_run},
    {HFSM_ACTION, "leave", .parameters = {{.name = "state"}}, .run = leave_run},
    {HFSM_ACTION, "note", .parameters = {{.name = "state"}, {.name = "value"}}, .run = note_run},
    {HFSM_EFFECT, "glow", .parameters = {{.name = "state"}, {.name = "value"}}, .begin = glow_begin,
     .hold = glow_hold, .end = glow_end},
    {HFSM_FUNCTION, "sensor", .parameters = {{.name = "which"}}, .read = sensor_read},
};

static const HfsmHost HOST = {
    .words = WORDS,
    .word_count = VG_COUNT(WORDS),
    .events = MODEL_EVENTS,
    .event_count = MODEL_EVENT_COUNT,
    .payload = {"damage", "sender"},
};

// ---- Comparing

static void deeds_print(const char *whose, Deeds deeds) {
    static const char *const kinds[] = {"enter", "leave", "note", "begin", "hold", "end"};
    fprintf(stderr, "%s:", whose);
    for (size_t i = 0; i < deeds.count && i < OPEN_LIMIT; i++) {
        const Deed *deed = &deeds.items[i];
        fprintf(stderr, " %s(S%zu %g %g %s)", kinds[deed->kind], deed->state, deed->value,
                deed->progress, deed->event == HFSM_NONE ? "-" : MODEL_EVENTS[deed->event]);
    }
    fputc('\n', stderr);
}

// One instance, as one way of running the library has it.
typedef struct Subject {
    const Trial *trial;
    Way way;
    uint32_t instance;
} Subject;

static void expect_same(Subject subject, const char *what, double library, double naive) {
    if (library == naive) {
        return;
    }
    const Trial *trial = subject.trial;
    fprintf(stderr, "%sevents:", trial->text);
    for (size_t i = 0; i < trial->event_count; i++) {
        if (trial->events[i].instance == subject.instance) {
            fprintf(stderr, " %s", MODEL_EVENTS[trial->events[i].name]);
        }
    }
    deeds_print("\nlibrary", trial->runs[subject.way].outsides[subject.instance].deeds);
    deeds_print("naive", trial->outsides[subject.instance].deeds);
    fail_because("seed %zu, tick %u, instance %u, %s: %s is %g, but should be %g",
                 (size_t)trial->seed, trial->tick, subject.instance, WAY_NAMES[subject.way], what,
                 library, naive);
}

static void deeds_compare(Subject subject) {
    const Outside *library = &subject.trial->runs[subject.way].outsides[subject.instance];
    const Outside *naive = &subject.trial->outsides[subject.instance];
    for (size_t i = 0; i < library->deeds.count && i < naive->deeds.count; i++) {
        const Deed *a = &library->deeds.items[i];
        const Deed *b = &naive->deeds.items[i];
        expect_same(subject, "a call's kind", a->kind, b->kind);
        expect_same(subject, "a call's state", (double)a->state, (double)b->state);
        expect_same(subject, "a call's value", a->value, b->value);
        expect_same(subject, "a call's progress", a->progress, b->progress);
        expect_same(subject, "a call's event", a->event, b->event);
    }
    expect_same(subject, "the call count", (double)library->deeds.count,
                (double)naive->deeds.count);
    expect_same(subject, "the loop count", (double)library->loops, (double)naive->loops);
}

static void state_compare(Subject subject, const State *state) {
    const HfsmCrowd *crowd = subject.trial->runs[subject.way].crowd;
    const Naive *naive = &subject.trial->naives[subject.instance];
    const Standing *standing = &naive->states[state->id];
    const HfsmId id = (HfsmId)state->id;
    if (state->type == HFSM_HISTORY) {
        const State *memory = naive_memory(naive, state);
        expect_same(subject, "a memory", hfsm_instance_memory(crowd, subject.instance, id).state,
                    memory ? (double)memory->id : HFSM_NONE);
    }
    if (!standing->active) {
        return;
    }
    const HfsmClock clock = hfsm_instance_clock(crowd, subject.instance, id);
    const Rule *timer = state_timer(state);
    expect_same(subject, "a clock", clock.ticks, standing->clock);
    expect_same(subject, "a duration", clock.duration,
                timer ? standing->due[timer - state->rules.items] : 0);
    if (state->has_local) {
        expect_same(subject, "a local", hfsm_instance_local(crowd, subject.instance, id, 0),
                    standing->local);
    }
}

static void instance_compare(Subject subject) {
    const Model *model = &subject.trial->model;
    const HfsmCrowd *crowd = subject.trial->runs[subject.way].crowd;
    const Naive *naive = &subject.trial->naives[subject.instance];
    deeds_compare(subject);
    for (size_t i = 0; i < model->layers.count; i++) {
        const State *leaf = naive_leaf(naive, i);
        expect_same(subject, "a leaf", hfsm_instance_leaf(crowd, subject.instance, i),
                    leaf ? (double)leaf->id : HFSM_NONE);
    }
    if (!naive_leaf(naive, 0)) {
        return;
    }
    for (size_t i = 0; model->has_variables && i < MODEL_VARIABLE_COUNT; i++) {
        expect_same(subject, "a variable", hfsm_instance_get(crowd, subject.instance, i),
                    naive->variables[i]);
    }
    for (size_t i = 0; i < model->states.count; i++) {
        state_compare(subject, model->states.items[i]);
    }
}

// Reads the library's calls alone: whatever a layer closes is the last thing that it opened.
static void pairs_check(Trial *trial, uint32_t instance) {
    const Deeds deeds = trial->runs[PLAIN].outsides[instance].deeds;
    for (size_t i = 0; i < deeds.count; i++) {
        const Deed *deed = &deeds.items[i];
        Open *open = &trial->open[instance][trial->model.states.items[deed->state]->layer];
        if (deed->kind == ENTERED || deed->kind == BEGAN) {
            assert_that(open->count < OPEN_LIMIT);
            open->states[open->count++] = deed->state;
        } else if (deed->kind == LEFT || deed->kind == ENDED) {
            assert_that(open->count > 0 && open->states[--open->count] == deed->state);
        }
    }
}

// Compares everything, then clears the calls and changes what the sensors read.
static void trial_compare(Trial *trial) {
    for (uint32_t i = 0; i < CROWD_SIZE; i++) {
        Outside next = {&trial->tick_arena, .weather = trial->outsides[i].weather};
        next.weather += dice_roll(&trial->dice, 2);
        pairs_check(trial, i);
        for (Way way = PLAIN; way < WAY_COUNT; way++) {
            instance_compare((Subject){trial, way, i});
            trial->runs[way].outsides[i] = next;
        }
        trial->outsides[i] = next;
    }
    vg_arena_reset(&trial->tick_arena);
}

// ---- Running

static void instance_stop(Trial *trial, uint32_t instance) {
    naive_stop(&trial->naives[instance]);
    for (Way way = PLAIN; way < WAY_COUNT; way++) {
        hfsm_instance_stop(trial->runs[way].crowd, instance, &trial->runs[way].context);
    }
}

static void instance_start(Trial *trial, uint32_t instance) {
    naive_stop(&trial->naives[instance]);
    naive_start(&trial->naives[instance]);
    for (Way way = PLAIN; way < WAY_COUNT; way++) {
        hfsm_instance_start(trial->runs[way].crowd, instance, instance, &trial->runs[way].context);
    }
}

// No two events have the same sender, so that each verdict can be told from the others.
static void events_deal(Trial *trial, uint32_t instance) {
    HfsmEvent *events = &trial->events[trial->event_count];
    static const size_t counts[] = {0, 0, 1, 1, 1, 2, EVENT_LIMIT, EVENT_LIMIT};
    const size_t count = counts[dice_roll(&trial->dice, VG_COUNT(counts))];
    const bool running = naive_leaf(&trial->naives[instance], 0) != NULL;
    trial->skipped[instance] = running && dice_roll(&trial->dice, 10) == 0;
    for (size_t i = 0; i < count; i++) {
        events[i] = (HfsmEvent){instance, (HfsmId)dice_roll(&trial->dice, MODEL_EVENT_COUNT),
                                .verdict = running ? HFSM_WAITING : HFSM_DROPPED};
        events[i].payload[0] = (float)dice_roll(&trial->dice, 3);
        events[i].payload[1] =
            (float)((size_t)trial->tick * TICK_EVENT_LIMIT + trial->event_count++);
    }
    if (running && !trial->skipped[instance]) {
        naive_step(&trial->naives[instance], events, count);
    }
}

// Carries on in a new crowd, from a copy of the old one's memory.
static void run_move(Run *run) {
    const size_t size = hfsm_crowd_size(&run->def);
    unsigned char *old_memory = run->def.memory;
    hfsm_crowd_free(run->crowd);
    run->def.memory = calloc(size, 1);
    run->crowd = hfsm_crowd_create(&run->def);
    if (old_memory) {
        memcpy(run->def.memory, old_memory, size);
    }
    free(old_memory);
}

static void run_step(Trial *trial, Way way) {
    HfsmEvent events[TICK_EVENT_LIMIT];
    for (size_t i = 0; i < trial->event_count; i++) {
        const size_t place = way == SHUFFLED ? dice_roll(&trial->dice, i + 1) : i;
        events[i] = trial->events[i];
        events[i].verdict = UINT8_MAX;
        const HfsmEvent displaced = events[place];
        events[place] = events[i];
        events[i] = displaced;
    }
    if (way == MOVED && trial->tick % 8 == 0) {
        run_move(&trial->runs[way]);
    }
    hfsm_crowd_step(trial->runs[way].crowd, events, trial->event_count, &trial->runs[way].context);
    for (size_t i = 0; i < trial->event_count; i++) {
        const HfsmEvent *dealt = &trial->events[(size_t)events[i].payload[1] % TICK_EVENT_LIMIT];
        const Subject subject = {trial, way, dealt->instance};
        expect_same(subject, "a sorted event's instance", events[i].instance,
                    trial->events[i].instance);
        deeds_compare(subject);
        expect_same(subject, MODEL_EVENTS[dealt->name], events[i].verdict, dealt->verdict);
    }
}

static void trial_tick(Trial *trial) {
    trial->event_count = 0;
    for (uint32_t i = 0; i < CROWD_SIZE; i++) {
        const bool running = naive_leaf(&trial->naives[i], 0) != NULL;
        if (dice_roll(&trial->dice, running ? 100 : 2) == 0) {
            instance_start(trial, i);
        } else if (dice_roll(&trial->dice, 100) == 0) {
            instance_stop(trial, i);
        }
        events_deal(trial, i);
    }
    for (Way way = PLAIN; way < WAY_COUNT; way++) {
        run_step(trial, way);
    }
    trial_compare(trial);
}

static void trial_prepare(Trial *trial) {
    VgDiagnostics diagnostics = {0};
    trial->model = model_random(&trial->arena, trial->seed);
    const bool as_table = trial->model.layers.count == 1 && trial->seed % 2 == 0;
    trial->text = model_text(&trial->arena, &trial->model, as_table);
    trial->chart = hfsm_chart_parse(trial->text, "random.json", &HOST, &diagnostics);
    if (!trial->chart) {
        vg_diagnostics_print(&diagnostics, stderr);
        fail_because("seed %zu is refused:\n%s", (size_t)trial->seed, trial->text);
    }
    for (Way way = PLAIN; way < WAY_COUNT; way++) {
        Run *run = &trial->runs[way];
        run->outline = hfsm_chart_outline(trial->chart);
        run->def = (HfsmCrowdDef){trial->chart, .capacity = CROWD_SIZE};
        run->context = (HfsmContext){run, WAY_LEVELS[way], record_take, .skipped = trial->skipped};
        run_move(run);
    }
    for (uint32_t i = 0; i < CROWD_SIZE; i++) {
        trial->outsides[i].weather = dice_roll(&trial->dice, UINT32_MAX);
        trial->naives[i] = (Naive){&trial->model, &trial->outsides[i], .seen = trial->seen};
    }
    trial_compare(trial);
}

// Adds one to `charts` for each situation that this seed's chart reaches.
static void trial_run(uint64_t seed, size_t *charts) {
    Trial trial = {.seed = seed, .dice = ~seed};
    trial_prepare(&trial);
    for (trial.tick = 1; trial.tick <= TICK_COUNT && trial.seen[SEEN_LOOPED] < LOOP_LIMIT;
         trial.tick++) {
        trial_tick(&trial);
    }
    for (uint32_t i = 0; i < CROWD_SIZE; i++) {
        instance_stop(&trial, i);
    }
    trial_compare(&trial);
    for (uint32_t i = 0; i < CROWD_SIZE; i++) {
        for (size_t layer = 0; layer < MODEL_LAYER_LIMIT; layer++) {
            assert_int_equal(trial.open[i][layer].count, 0);
        }
    }
    for (Way way = PLAIN; way < WAY_COUNT; way++) {
        hfsm_crowd_free(trial.runs[way].crowd);
        free(trial.runs[way].def.memory);
    }
    for (size_t i = 0; i < SITUATION_COUNT; i++) {
        charts[i] += trial.seen[i] > 0;
    }
    hfsm_chart_free(trial.chart);
    vg_arena_free(&trial.tick_arena);
    vg_arena_free(&trial.arena);
}

static void random_charts_run_as_the_naive_interpreter_says(void **state) {
#define NAIVE_NAME(name) #name,
    static const char *const names[] = {NAIVE_SITUATIONS(NAIVE_NAME)};
    const Seeds *seeds = *state;
    size_t charts[SITUATION_COUNT] = {0};
    for (uint64_t i = 0; i < seeds->count; i++) {
        trial_run(seeds->first + i, charts);
    }
    for (size_t i = 0; i < SITUATION_COUNT; i++) {
        print_message("%6zu charts reached %s\n", charts[i], names[i]);
        assert_that(charts[i] >= LEAST_CHARTS || seeds->count < CHART_COUNT);
    }
}

int main(int argc, char **argv) {
    Seeds seeds = {0, CHART_COUNT};
    if (argc == 3) {
        seeds = (Seeds){strtoull(argv[1], NULL, 10), strtoull(argv[2], NULL, 10)};
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_charts_run_as_the_naive_interpreter_says, &seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
