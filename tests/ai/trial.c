#include "tests/ai/trial.h"

#include "tests/support/check.h"

static const char *const WAY_NAMES[] = {"plain",  "shuffled", "traced",  "watched",
                                        "copied", "restored", "reloaded"};

void trial_expect(Subject subject, const char *what, double library, double naive) {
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

void trial_deeds_compare(Subject subject) {
    const Outside *library = &subject.trial->runs[subject.way].outsides[subject.instance];
    const Outside *naive = &subject.trial->outsides[subject.instance];
    for (size_t i = 0; i < library->deeds.count && i < naive->deeds.count; i++) {
        const Deed *a = &library->deeds.items[i];
        const Deed *b = &naive->deeds.items[i];
        trial_expect(subject, "a call's kind", a->kind, b->kind);
        trial_expect(subject, "a call's state", (double)a->state, (double)b->state);
        trial_expect(subject, "a call's value", a->value, b->value);
        trial_expect(subject, "a call's progress", a->progress, b->progress);
        trial_expect(subject, "a call's event", a->event, b->event);
    }
    trial_expect(subject, "the call count", (double)library->deeds.count,
                 (double)naive->deeds.count);
    trial_expect(subject, "the loop count", (double)library->loops, (double)naive->loops);
}

static void state_compare(Subject subject, const State *state) {
    const Run *run = &subject.trial->runs[subject.way];
    const HfsmCrowd *crowd = run->crowd;
    Naive *naive = &subject.trial->naives[subject.instance];
    const Standing *standing = &naive->states[state->id];
    const HfsmId id = (HfsmId)state->id;
    if (state->type == HFSM_HISTORY) {
        const State *memory = naive_memory(naive, state);
        trial_expect(subject, "a memory", hfsm_instance_memory(crowd, subject.instance, id).state,
                     memory ? (double)memory->id : HFSM_NONE);
    }
    if (!standing->active) {
        return;
    }
    const HfsmClock clock = hfsm_instance_clock(crowd, subject.instance, id);
    trial_expect(subject, "a clock", clock.ticks, standing->clock);
    trial_expect(subject, "a duration", clock.duration, naive_length(naive, state));
    trial_expect(subject, "an outcome",
                 hfsm_instance_outcome(run->crowd, subject.instance, id, &run->context),
                 naive_outcome(naive, state));
    if (state->has_local) {
        trial_expect(subject, "a local", hfsm_instance_local(crowd, subject.instance, id, 0),
                     standing->local);
    }
}

static void instance_compare(Subject subject) {
    const Model *model = &subject.trial->model;
    const HfsmCrowd *crowd = subject.trial->runs[subject.way].crowd;
    const Naive *naive = &subject.trial->naives[subject.instance];
    trial_deeds_compare(subject);
    for (size_t i = 0; i < model->layers.count; i++) {
        const State *leaf = naive_leaf(naive, i);
        trial_expect(subject, "a leaf", hfsm_instance_leaf(crowd, subject.instance, i),
                     leaf ? (double)leaf->id : HFSM_NONE);
    }
    if (!naive_leaf(naive, 0)) {
        return;
    }
    for (size_t i = 0; model->has_variables && i < MODEL_VARIABLE_COUNT; i++) {
        trial_expect(subject, "a variable", hfsm_instance_get(crowd, subject.instance, i),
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
        Open *open = &trial->open[(size_t)instance * MODEL_LAYER_LIMIT +
                                  trial->model.states.items[deed->state]->layer];
        if (deed->kind == ENTERED || deed->kind == BEGAN) {
            assert_that(open->count < OPEN_LIMIT);
            open->states[open->count++] = deed->state;
        } else if (deed->kind == LEFT || deed->kind == ENDED) {
            assert_that(open->count > 0 && open->states[--open->count] == deed->state);
        }
    }
}

// An instance follows plans or is walked, by whether it is traced. Nothing may show which.
static void digests_compare(Trial *trial, uint32_t instance) {
    const Outside *walked = &trial->runs[TRACED].outsides[instance];
    for (Way way = PLAIN; way <= WATCHED; way++) {
        const Subject subject = {trial, way, instance};
        const Outside *outside = &trial->runs[way].outsides[instance];
        trial_expect(subject, "whether its story is the traced one",
                     outside->story == walked->story, true);
        if (way == WATCHED && trial->watched[instance]) {
            trial_expect(subject, "whether its trace is whole", outside->trace == walked->trace,
                         true);
        }
    }
}

void trial_compare(Trial *trial) {
    for (uint32_t i = 0; i < trial->size; i++) {
        Outside next = {&trial->tick_arena, .weather = trial->outsides[i].weather};
        next.weather += dice_roll(&trial->dice, 2);
        pairs_check(trial, i);
        digests_compare(trial, i);
        for (Way way = PLAIN; way < WAY_COUNT; way++) {
            instance_compare((Subject){trial, way, i});
            trial->runs[way].outsides[i] = next;
        }
        trial->outsides[i] = next;
    }
    vg_arena_reset(&trial->tick_arena);
}
