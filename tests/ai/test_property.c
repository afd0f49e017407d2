// Random charts, run in crowds by the library and one instance at a time by the naive interpreter.
// `test_ai_property FIRST COUNT` tries other seeds.
#include "tests/ai/trial.h"
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHART_COUNT = 700,
    EVENT_LIMIT = 4,   // of one instance in a tick
    LOOP_LIMIT = 4,    // a chart that keeps looping is slow, and shows nothing new
    LEAST_CHARTS = 10, // that must reach each situation
};

typedef struct Scale {
    uint32_t size;
    uint32_t ticks;
    uint64_t every; // so many seeds
} Scale;

static const HfsmLevel WAY_LEVELS[WAY_COUNT] = {[TRACED] = HFSM_LEVEL_ALL,
                                                [WATCHED] = HFSM_LEVEL_ALL,
                                                [COPIED] = HFSM_LEVEL_EVENTS,
                                                [RELOADED] = HFSM_LEVEL_STATES};

// Every chart runs in the first crowd, and some in the others, which fill more than a group and
// more than a batch.
static const Scale SCALES[] = {{.size = 6, .ticks = 60, .every = 1},
                               {.size = 600, .ticks = 10, .every = 40},
                               {.size = 4500, .ticks = 4, .every = 160}};

typedef struct Seeds {
    uint64_t first;
    uint64_t count;
} Seeds;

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

static size_t event_room(const Trial *trial) {
    return (size_t)trial->size * EVENT_LIMIT;
}

// No two events have the same sender, so that each verdict can be told from the others.
static void events_deal(Trial *trial, uint32_t instance) {
    HfsmEvent *events = &trial->events[trial->event_count];
    static const size_t counts[] = {0, 0, 1, 1, 1, 2, EVENT_LIMIT, EVENT_LIMIT};
    const size_t count = trial->singly ? dice_roll(&trial->dice, 2)
                                       : counts[dice_roll(&trial->dice, VG_COUNT(counts))];
    const bool running = naive_leaf(&trial->naives[instance], 0) != NULL;
    trial->skipped[instance] = running && dice_roll(&trial->dice, 10) == 0;
    for (size_t i = 0; i < count; i++) {
        events[i] = (HfsmEvent){instance, (HfsmId)dice_roll(&trial->dice, MODEL_EVENT_COUNT),
                                .verdict = running ? HFSM_WAITING : HFSM_DROPPED};
        events[i].payload[0] = (float)dice_roll(&trial->dice, 3);
        events[i].payload[1] =
            (float)((size_t)trial->tick * event_room(trial) + trial->event_count++);
    }
    if (running && !trial->skipped[instance]) {
        naive_step(&trial->naives[instance], events, count);
    }
}

static void run_house(Run *run, const HfsmChart *chart) {
    run->def = (HfsmCrowdDef){chart, .capacity = run->def.capacity};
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
    for (uint32_t i = trial->size; way != COPIED && i-- > 0;) {
        instance_carry(run, way, old.crowd, i);
    }
    hfsm_crowd_free(old.crowd);
    free(old.def.memory);
}

static void run_step(Trial *trial, Way way) {
    HfsmEvent *events = VG_NEW(&trial->tick_arena, HfsmEvent, trial->event_count);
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
        const HfsmEvent *dealt = &trial->events[(size_t)events[i].payload[1] % event_room(trial)];
        const Subject subject = {trial, way, dealt->instance};
        trial_expect(subject, "a sorted event's instance", events[i].instance,
                     trial->events[i].instance);
        trial_deeds_compare(subject);
        trial_expect(subject, MODEL_EVENTS[dealt->name], events[i].verdict, dealt->verdict);
    }
}

static void trial_tick(Trial *trial) {
    trial->event_count = 0;
    trial->singly = dice_roll(&trial->dice, 3) == 0;
    for (uint32_t i = 0; i < trial->size; i++) {
        const bool running = naive_leaf(&trial->naives[i], 0) != NULL;
        trial->watched[i] = dice_roll(&trial->dice, 4) == 0;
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

static void trial_furnish(Trial *trial) {
    trial->naives = VG_NEW(&trial->arena, Naive, trial->size);
    trial->outsides = VG_NEW(&trial->arena, Outside, trial->size);
    trial->open = VG_NEW(&trial->arena, Open, (size_t)trial->size * MODEL_LAYER_LIMIT);
    trial->skipped = VG_NEW(&trial->arena, bool, trial->size);
    trial->watched = VG_NEW(&trial->arena, bool, trial->size);
    trial->events = VG_NEW(&trial->arena, HfsmEvent, event_room(trial));
}

static void trial_prepare(Trial *trial) {
    trial_furnish(trial);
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
        run->context.watched = way == WATCHED ? trial->watched : NULL;
        run->outsides = VG_NEW(&trial->arena, Outside, trial->size);
        run->def.capacity = trial->size;
        run_house(run, trial->chart);
    }
    for (uint32_t i = 0; i < trial->size; i++) {
        trial->outsides[i].weather = dice_roll(&trial->dice, UINT32_MAX);
        trial->naives[i] = (Naive){&trial->model, &trial->outsides[i], .seen = trial->seen};
    }
    trial_compare(trial);
}

// Adds one to `charts` for each situation that this seed's chart reaches. False if it loops.
static bool trial_run(uint64_t seed, Scale scale, size_t *charts) {
    Trial trial = {.seed = seed, .size = scale.size, .dice = ~seed};
    trial_prepare(&trial);
    for (trial.tick = 1; trial.tick <= scale.ticks && trial.seen[SEEN_LOOPED] < LOOP_LIMIT;
         trial.tick++) {
        trial_tick(&trial);
    }
    for (uint32_t i = 0; i < scale.size; i++) {
        instance_stop(&trial, i);
    }
    trial_compare(&trial);
    for (size_t i = 0; i < (size_t)scale.size * MODEL_LAYER_LIMIT; i++) {
        assert_int_equal(trial.open[i].count, 0);
    }
    for (Way way = PLAIN; way < WAY_COUNT; way++) {
        hfsm_crowd_free(trial.runs[way].crowd);
        free(trial.runs[way].def.memory);
    }
    for (size_t i = 0; i < SITUATION_COUNT; i++) {
        charts[i] += scale.every == 1 && trial.seen[i] > 0;
    }
    hfsm_chart_free(trial.chart);
    hfsm_chart_free(trial.reprint);
    vg_arena_free(&trial.tick_arena);
    vg_arena_free(&trial.arena);
    return trial.seen[SEEN_LOOPED] == 0;
}

static void random_charts_run_as_the_naive_interpreter_says(void **state) {
#define NAIVE_NAME(name) #name,
    static const char *const names[] = {NAIVE_SITUATIONS(NAIVE_NAME)};
    const Seeds *seeds = *state;
    size_t charts[SITUATION_COUNT] = {0};
    size_t trials[VG_COUNT(SCALES)] = {0};
    for (uint64_t i = 0; i < seeds->count; i++) {
        const uint64_t seed = seeds->first + i;
        bool settles = true;
        for (size_t at = 0; settles && at < VG_COUNT(SCALES) && seed % SCALES[at].every == 0;
             at++) {
            settles = trial_run(seed, SCALES[at], charts);
            trials[at]++;
        }
    }
    for (size_t i = 0; i < SITUATION_COUNT; i++) {
        print_message("%6zu charts reached %s\n", charts[i], names[i]);
        assert_that(charts[i] >= LEAST_CHARTS || seeds->count < CHART_COUNT);
    }
    for (size_t i = 0; i < VG_COUNT(SCALES); i++) {
        print_message("%6zu charts ran in a crowd of %u\n", trials[i], SCALES[i].size);
        assert_that(trials[i] > 1 || seeds->count < CHART_COUNT);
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
