// Files a batch's instances under their plans, and runs those, a layer at a time.
#include "ai/batch.h"

// A batch is big, so that even a rare plan gets a group, but must stay in the cache from one op to
// the next. The queue is kept in order of instance, which is dear if many send in any other.
enum { BATCH_LIMIT = 4096, BATCH_BYTES = 1 << 17, QUEUEING_BATCH_LIMIT = 128 };

enum { CACHE_LINE = 64, FETCH_LEAD = 4096, FETCH_LIMIT = 512 }; // in bytes

static uint32_t lesser(size_t a, size_t b) {
    return (uint32_t)(a < b ? a : b);
}

static uint32_t batch_capacity(const HfsmCrowd *crowd) {
    const uint32_t queue_limit = crowd->chart->queue_limit;
    // Who finds the queue full must not depend on who is traced, and so on who is grouped.
    if (crowd->queue_capacity < (uint64_t)crowd->capacity * queue_limit) {
        return 1;
    }
    const uint32_t fitting = 1 + BATCH_BYTES / crowd->chart->instance_size;
    return lesser(lesser(crowd->capacity, fitting),
                  queue_limit > 0 ? QUEUEING_BATCH_LIMIT : BATCH_LIMIT);
}

Batch *hfsm_batch_create(VgArena *arena, const HfsmCrowd *crowd) {
    const uint32_t capacity = batch_capacity(crowd);
    const size_t places = capacity + 1;
    Batch *batch = VG_NEW(arena, Batch, 1);
    *batch = (Batch){.instances = crowd->instances,
                     .instance_size = crowd->chart->instance_size,
                     .fetch_size = lesser(crowd->chart->instance_size, FETCH_LIMIT),
                     .capacity = capacity,
                     .events = VG_NEW(arena, HfsmEvent *, places),
                     .links = VG_NEW(arena, Place, places),
                     .groups = VG_NEW(arena, Group, crowd->chart->plans.op_count),
                     .agenda = VG_NEW(arena, size_t, 2 * places)};
    batch->groups[PLAN_END] = 1;
    return batch;
}

void hfsm_batch_open(Batch *batch, uint32_t first) {
    batch->base = first - 1;
    batch->count = 0;
}

// ---- Filing

static inline void line_fetch(const unsigned char *bytes, size_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the end, and is never read
    __builtin_prefetch((const void *)((uintptr_t)bytes + offset), 1, 2);
}

// Groups visit the instances in no order that a processor could foresee. So as each one's tick
// starts, the bytes of those that lie a little further on are asked into the cache.
static inline void tick_start(const Batch *batch, unsigned char *bytes) {
    word_store(bytes, INSTANCE_TICK, word_load(bytes, INSTANCE_TICK) + 1);
    line_fetch(bytes, FETCH_LEAD); // outside the loop, which small instances then skip
    for (size_t at = CACHE_LINE; at < batch->fetch_size; at += CACHE_LINE) {
        line_fetch(bytes, FETCH_LEAD + at);
    }
}

// Those who have no letter.
static void quiet_admit(HfsmCrowd *crowd, uint32_t first, uint32_t end) {
    const Plans plans = crowd->chart->plans;
    Batch batch = *crowd->batch;
    unsigned char *bytes = instance_bytes(crowd, first);
    for (size_t place = first - batch.base; place < end - batch.base;
         place++, bytes += batch.instance_size) {
        const size_t key = leaf_key(bytes, 0);
        if (key == 0) {
            batch.events[place] = &crowd->batch->absence;
            continue;
        }
        batch.events[place] = NULL;
        tick_start(&batch, bytes);
        place_file(&batch, place, plans.quiet[key].plan);
    }
    crowd->batch->agenda_count = batch.agenda_count;
}

// Those who have a letter each, from the first letter's instance on. Counts those that it takes.
static uint32_t addressed_admit(HfsmCrowd *crowd, HfsmEvent *letters, uint32_t count) {
    const Plans plans = crowd->chart->plans;
    Batch batch = *crowd->batch;
    size_t place = letters->instance - batch.base;
    unsigned char *bytes = place_bytes(&batch, place);
    HfsmEvent *letter = letters;
    for (; letter != letters + count; letter++, place++, bytes += batch.instance_size) {
        const size_t key = leaf_key(bytes, 0);
        if (key == 0 || letter->name >= plans.event_count) {
            break;
        }
        const Cell *row = plans.heard[letter->name];
        const size_t plan = row[key].plan;
        letter->verdict = row[key].verdict;
        batch.events[place] = letter;
        tick_start(&batch, bytes);
        place_file(&batch, place, plan);
    }
    crowd->batch->agenda_count = batch.agenda_count;
    return (uint32_t)(letter - letters);
}

// How many of the leading letters, up to `most`, are for one instance after another.
static uint32_t streak_count(Letters letters, uint32_t most) {
    const uint32_t first = letters.items->instance;
    uint32_t count = lesser(letters.count, most);
    // They ascend, so the last vouches for all before it.
    while (letters.items[count - 1].instance != first + count - 1) {
        count /= 2;
    }
    return count;
}

uint32_t hfsm_batch_admit(HfsmCrowd *crowd, Letters *letters, uint32_t first, uint32_t end) {
    for (uint32_t count = 1; first < end && count > 0; first += count) {
        const uint32_t next = letters->count > 0 ? letters->items->instance : end;
        if (next > first) {
            count = lesser(next, end) - first;
            quiet_admit(crowd, first, first + count);
        } else {
            count = addressed_admit(crowd, letters->items, streak_count(*letters, end - first));
            letters->items += count;
            letters->count -= count;
        }
    }
    crowd->batch->count = first - 1 - crowd->batch->base;
    return first;
}

static void layer_file(HfsmCrowd *crowd, size_t layer) {
    const Plans plans = crowd->chart->plans;
    Batch batch = *crowd->batch;
    const unsigned char *bytes = place_bytes(&batch, 1);
    for (size_t place = 1; place <= batch.count; place++, bytes += batch.instance_size) {
        HfsmEvent *event = batch.events[place];
        const size_t key = leaf_key(bytes, layer);
        if (!event) {
            place_file(&batch, place, plans.quiet[key].plan);
        } else if (event != &crowd->batch->absence) {
            const Cell cell = plans.heard[event->name][key];
            verdict_raise(event, cell.verdict);
            place_file(&batch, place, cell.plan);
        }
    }
    crowd->batch->agenda_count = batch.agenda_count;
}

// ---- Running

static void op_run(Run *run, size_t op) {
    Batch *batch = run->crowd->batch;
    const Group group = batch->groups[op];
    batch->groups[op] = 0;
    hfsm_group_run(run, (OpId)op, group);
}

// The first groups to be filed tend to be the biggest. They go first, since they fetch the host's
// data for the batch in a stream, where small ones would wait for it a piece at a time.
static void agenda_run(Run *run) {
    Batch *batch = run->crowd->batch;
    const size_t filed = batch->agenda_count;
    for (size_t i = 0; i < filed; i++) {
        op_run(run, batch->agenda[i]);
        while (batch->agenda_count > filed) {
            op_run(run, batch->agenda[--batch->agenda_count]);
        }
    }
    batch->agenda_count = 0;
}

void hfsm_batch_run(HfsmCrowd *crowd, const HfsmContext *context) {
    Run run = {.crowd = crowd, .chart = crowd->chart, .context = context};
    agenda_run(&run);
    for (run.layer = 1; run.layer < crowd->chart->roots.count; run.layer++) {
        layer_file(crowd, run.layer);
        agenda_run(&run);
    }
}
