// Random charts, run in crowds by the library and one instance at a time by the naive interpreter.
// `test_ai_property FIRST COUNT` tries other seeds.
#include "tests/ai/witness.h"
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHART_COUNT = 700,
    TICK_COUNT = 60,
    EVENT_LIMIT = 4, // of one instance in a tick
    TICK_EVENT_LIMIT = CROWD_SIZE * EVENT_LIMIT,
    OPEN_LIMIT = 64,
    LOOP_LIMIT = 4,    // a chart that keeps looping is slow, and shows nothing new
    LEAST_CHARTS = 10, // that must reach each situation
};

// The ways in which the library is run. All must agree with the interpreter, and so with each
// other.
typedef enum Way {
    PLAIN,
    SHUFFLED,
    TRACED,
    COPIED,   // into a new crowd now and then, as one block
    RESTORED, // likewise, an instance at a time
    RELOADED, // moved to and fro between the chart, and its print compiled again
    WAY_COUNT
} Way;
static const char *const WAY_NAMES[] = {"plain",  "shuffled", "traced",
                                        "copied", "restored", "reloaded"};
static const HfsmLevel WAY_LEVELS[WAY_COUNT] = {
    [TRACED] = HFSM_LEVEL_ALL, [COPIED] = HFSM_LEVEL_EVENTS, [RELOADED] = HFSM_LEVEL_STATES};

typedef struct Seeds {
    uint64_t first;
    uint64_t count;
} Seeds;

// The states and effects that a layer has opened, innermost last.
typedef struct Open {
    size_t states[OPEN_LIMIT];
    size_t count;
} Open;

typedef struct Trial {
    VgArena arena;
    VgArena tick_arena;
    uint64_t seed;
    uint64_t dice;
    uint32_t tick;
    Model model;
    const char *text;
    HfsmChart *chart;
    HfsmChart *reprint;
    Run runs[WAY_COUNT];
    Naive naives[CROWD_SIZE];
    Outside outsides[CROWD_SIZE];
    Open open[CROWD_SIZE][MODEL_LAYER_LIMIT];
    bool skipped[CROWD_SIZE];
    HfsmEvent events[TICK_EVENT_LIMIT]; // with the interpreter's verdicts
    size_t event_count;
    size_t seen[SITUATION_COUNT];
} Trial;

// ---- Comparing

// One instance, as one way of running the library has it.
typedef struct Subject {
    Trial *trial;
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
    const Run *run = &subject.trial->runs[subject.way];
    const HfsmCrowd *crowd = run->crowd;
    Naive *naive = &subject.trial->naives[subject.instance];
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
    expect_same(subject, "a clock", clock.ticks, standing->clock);
    expect_same(subject, "a duration", clock.duration, naive_length(naive, state));
    expect_same(subject, "an outcome",
                hfsm_instance_outcome(run->crowd, subject.instance, id, &run->context),
                naive_outcome(naive, state));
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

static void run_house(Run *run, const HfsmChart *chart) {
    run->def = (HfsmCrowdDef){chart, .capacity = CROWD_SIZE};
    run->def.memory = calloc(hfsm_crowd_size(&run->def), 1);
    run->crowd = hfsm_crowd_create(&run->def);
}

static void instance_carry(Run *run, Way way, HfsmCrowd *old, uint32_t instance) {
    if (way == RESTORED) {
        const size_t size = hfsm_instance_save(old, instance, NULL, 0);
        unsigned char *bytes = VG_NEW(run->outsides[instance].arena, unsigned char, size);
        hfsm_instance_save(old, instance, bytes, size);
        assert_that(hfsm_instance_restore(run->crowd, instance, bytes, size, &run->context));
        return;
    }
    Deeds *deeds = &run->outsides[instance].deeds;
    const size_t before = deeds->count;
    assert_that(hfsm_instance_move((HfsmSeat){old, instance, &run->context},
                                   (HfsmSeat){run->crowd, instance, &run->context}));
    for (; deeds->count > before; deeds->count--) {
        assert_that(deeds->items[deeds->count - 1].kind == HELD);
    }
}

// Carries on in a new crowd.
static void run_rehouse(Trial *trial, Way way) {
    Run *run = &trial->runs[way];
    const Run old = *run;
    const bool swaps = way != COPIED && old.def.chart == trial->chart;
    run_house(run, swaps ? trial->reprint : trial->chart);
    if (way == COPIED) {
        memcpy(run->def.memory, old.def.memory, hfsm_crowd_size(&run->def));
    }
    for (uint32_t i = CROWD_SIZE; way != COPIED && i-- > 0;) {
        instance_carry(run, way, old.crowd, i);
    }
    hfsm_crowd_free(old.crowd);
    free(old.def.memory);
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
    if (way >= COPIED && dice_roll(&trial->dice, 6) == 0) {
        run_rehouse(trial, way);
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
    trial->model = model_random(&trial->arena, trial->seed);
    const bool as_table = trial->model.layers.count == 1 && trial->seed % 2 == 0;
    trial->text = model_text(&trial->arena, &trial->model, as_table);
    trial->chart = witness_compile(trial->text);
    trial->reprint = witness_compile(document_reprint(&trial->arena, trial->text));
    for (Way way = PLAIN; way < WAY_COUNT; way++) {
        Run *run = &trial->runs[way];
        run->outline = hfsm_chart_outline(trial->chart);
        run->context =
            (HfsmContext){run, WAY_LEVELS[way], witness_record, .skipped = trial->skipped};
        run_house(run, trial->chart);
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
    hfsm_chart_free(trial.reprint);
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
