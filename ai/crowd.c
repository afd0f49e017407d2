// Crowds and their instances: all that a host calls to run a chart, but for the step itself.
#include "ai/run.h"

enum { MISS_LIMIT = 4096 };

static uint32_t queue_capacity(const HfsmCrowdDef *def) {
    const uint64_t ample = (uint64_t)def->capacity * def->chart->queue_limit;
    const uint32_t most = def->queue_capacity > 0 ? def->queue_capacity : UINT32_MAX;
    return ample < most ? (uint32_t)ample : most;
}

static size_t queue_size(const HfsmCrowdDef *def) {
    return sizeof(Queue) + queue_capacity(def) * sizeof(Queued);
}

size_t hfsm_crowd_size(const HfsmCrowdDef *def) {
    return queue_size(def) + (size_t)def->capacity * def->chart->instance_size;
}

HfsmCrowd *hfsm_crowd_create(const HfsmCrowdDef *def) {
    VgArena arena = {0};
    HfsmCrowd *crowd = VG_NEW(&arena, HfsmCrowd, 1);
    unsigned char *memory =
        def->memory ? def->memory : VG_NEW(&arena, unsigned char, hfsm_crowd_size(def));
    crowd->chart = def->chart;
    crowd->capacity = def->capacity;
    crowd->queue_capacity = queue_capacity(def);
    crowd->seed = def->seed;
    crowd->queue = (Queue *)memory;
    crowd->instances = memory + queue_size(def);
    crowd->arrived = VG_NEW(&arena, Queued, crowd->queue_capacity);
    crowd->scores = VG_NEW(&arena, HfsmScore, def->chart->outline.state_count);
    crowd->offers = VG_NEW(&arena, Offer, def->chart->offer_limit);
    crowd->batch = hfsm_batch_create(&arena, crowd);
    if (HFSM_TRACE) {
        const size_t all = def->capacity * def->chart->rules.count + 1;
        crowd->miss_capacity = all < MISS_LIMIT ? all : MISS_LIMIT;
        crowd->misses = VG_NEW(&arena, Miss, crowd->miss_capacity);
    }
    crowd->arena = arena;
    return crowd;
}

void hfsm_crowd_free(HfsmCrowd *crowd) {
    if (crowd) {
        vg_arena_free(&crowd->arena); // which holds the crowd itself
    }
}

Run hfsm_run_open(HfsmCrowd *crowd, uint32_t instance, const HfsmContext *context) {
    unsigned char *bytes = instance_bytes(crowd, instance);
    const bool watched = context->record && (!context->watched || context->watched[instance]);
    return (Run){.crowd = crowd,
                 .chart = crowd->chart,
                 .context = context,
                 .bytes = bytes,
                 .instance = instance,
                 .tick = word_load(bytes, INSTANCE_TICK),
                 .level = watched ? context->level : HFSM_LEVEL_OFF,
                 .rule = HFSM_NO_RULE};
}

// ---- Instances

void hfsm_instance_start(HfsmCrowd *crowd, uint32_t instance, uint32_t actor,
                         const HfsmContext *context) {
    hfsm_instance_stop(crowd, instance, context);
    unsigned char *bytes = instance_bytes(crowd, instance);
    memset(bytes, 0, crowd->chart->instance_size);
    word_store(bytes, INSTANCE_ACTOR, actor);
    hfsm_variables_reset(bytes, &crowd->chart->variables);
    Run run = hfsm_run_open(crowd, instance, context);
    for (; run.layer < crowd->chart->roots.count; run.layer++) {
        hfsm_layer_start(&run);
    }
}

void hfsm_instance_stop(HfsmCrowd *crowd, uint32_t instance, const HfsmContext *context) {
    if (hfsm_instance_leaf(crowd, instance, 0) == HFSM_NONE) {
        return;
    }
    Run run = hfsm_run_open(crowd, instance, context);
    for (run.layer = crowd->chart->roots.count; run.layer-- > 0;) {
        hfsm_states_exit(&run, 0);
        crowd->raised_count = 0;
    }
    hfsm_queue_discard(crowd, instance);
}

HfsmId hfsm_instance_leaf(const HfsmCrowd *crowd, uint32_t instance, size_t layer) {
    return leaf_load(instance_bytes(crowd, instance), layer);
}

HfsmClock hfsm_instance_clock(const HfsmCrowd *crowd, uint32_t instance, HfsmId state) {
    const unsigned char *bytes = instance_bytes(crowd, instance);
    const State *active = &crowd->chart->states[state];
    return (HfsmClock){clock_load(bytes, active), timer_load(bytes, &active->timer)};
}

HfsmOutcome hfsm_instance_outcome(HfsmCrowd *crowd, uint32_t instance, HfsmId state,
                                  const HfsmContext *context) {
    const Run run = hfsm_run_open(crowd, instance, context);
    return hfsm_state_outcome(&run, state);
}

double hfsm_instance_local(const HfsmCrowd *crowd, uint32_t instance, HfsmId state, size_t local) {
    return number_load(instance_bytes(crowd, instance),
                       crowd->chart->states[state].locals.offset + local * sizeof(double));
}

double hfsm_instance_get(const HfsmCrowd *crowd, uint32_t instance, size_t variable) {
    return number_load(instance_bytes(crowd, instance),
                       crowd->chart->variables.offset + variable * sizeof(double));
}

void hfsm_instance_set(HfsmCrowd *crowd, uint32_t instance, size_t variable, double value) {
    number_store(instance_bytes(crowd, instance),
                 crowd->chart->variables.offset + variable * sizeof(double), value);
}
