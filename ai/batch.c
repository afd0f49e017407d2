// Files a batch's instances under their plans, and runs those, a layer at a time.
#include "ai/batch.h"

// The queue is kept in order of instance, which is dear if they send in any other.
enum { QUEUEING_BATCH_LIMIT = 128 };

static uint32_t batch_capacity(const HfsmCrowd *crowd) {
    const uint32_t queue_limit = crowd->chart->queue_limit;
    // Who finds the queue full must not depend on who is traced, and so on who is grouped.
    if (crowd->queue_capacity < (uint64_t)crowd->capacity * queue_limit) {
        return 1;
    }
    const uint32_t limit = queue_limit > 0 ? QUEUEING_BATCH_LIMIT : BATCH_LIMIT;
    return crowd->capacity < limit ? crowd->capacity : limit;
}

Batch *hfsm_batch_create(VgArena *arena, const HfsmCrowd *crowd) {
    const uint32_t capacity = batch_capacity(crowd);
    const size_t places = capacity + 1;
    const size_t group = capacity < GROUP_LIMIT ? capacity : GROUP_LIMIT;
    Batch *batch = VG_NEW(arena, Batch, 1);
    *batch = (Batch){.capacity = capacity,
                     .events = VG_NEW(arena, HfsmEvent *, places),
                     .files.heads = VG_NEW(arena, Place, crowd->chart->plans.op_count),
                     .files.links = VG_NEW(arena, Place, places),
                     .files.agenda = VG_NEW(arena, OpId, 2 * places), // a recall files once more
                     .members = VG_NEW(arena, Member, group),
                     .lefts = VG_NEW(arena, double, group),
                     .rights = VG_NEW(arena, double, group)};
    batch->files.heads[PLAN_END] = 1;
    return batch;
}

void hfsm_batch_open(Batch *batch, uint32_t first) {
    batch->base = first - 1;
    batch->count = 0;
}

// ---- Filing

uint32_t hfsm_batch_admit(HfsmCrowd *crowd, Letters *letters, uint32_t first, uint32_t end) {
    const Plans plans = crowd->chart->plans;
    const size_t size = crowd->chart->instance_size;
    Batch batch = *crowd->batch;
    Letters left = *letters;
    unsigned char *bytes = instance_bytes(crowd, first);
    uint32_t instance = first;
    for (size_t place = first - batch.base; instance < end; instance++, place++, bytes += size) {
        const HfsmId leaf = leaf_load(bytes, 0);
        Cell cell;
        if (left.count > 0 && left.items->instance == instance) {
            if (leaf == HFSM_NONE || left.items->name >= plans.event_count) {
                break;
            }
            cell = plans.cells[cell_index(&plans, leaf, COLUMN_EVENTS + (size_t)left.items->name)];
            left.items->verdict = (uint8_t)cell.verdict;
            batch.events[place] = left.items++;
            left.count--;
        } else if (leaf != HFSM_NONE) {
            cell = plans.cells[cell_index(&plans, leaf, COLUMN_QUIET)];
            batch.events[place] = NULL;
        } else {
            batch_pass(crowd->batch, instance);
            continue;
        }
        word_store(bytes, INSTANCE_TICK, word_load(bytes, INSTANCE_TICK) + 1);
        place_file(&batch.files, place, cell.plan);
    }
    crowd->batch->files.count = batch.files.count;
    crowd->batch->count = instance - 1 - batch.base;
    *letters = left;
    return instance;
}

static void layer_file(HfsmCrowd *crowd, size_t layer) {
    const Plans plans = crowd->chart->plans;
    const size_t size = crowd->chart->instance_size;
    Batch batch = *crowd->batch;
    const unsigned char *bytes = instance_bytes(crowd, batch.base + 1);
    for (size_t place = 1; place <= batch.count; place++, bytes += size) {
        HfsmEvent *event = batch.events[place];
        const HfsmId leaf = leaf_load(bytes, layer);
        if (!event) {
            place_file(&batch.files, place,
                       plans.cells[cell_index(&plans, leaf, COLUMN_QUIET)].plan);
        } else if (event != &crowd->batch->absence) {
            const Cell cell =
                plans.cells[cell_index(&plans, leaf, COLUMN_EVENTS + (size_t)event->name)];
            verdict_raise(event, cell.verdict);
            place_file(&batch.files, place, cell.plan);
        }
    }
    crowd->batch->files.count = batch.files.count;
}

// ---- Running

// Takes a group off the front of a list.
static Group group_gather(const HfsmCrowd *crowd, size_t *list) {
    const Batch batch = *crowd->batch;
    const size_t size = crowd->chart->instance_size;
    unsigned char *instances = crowd->instances;
    Member *member = batch.members;
    size_t place = *list;
    do {
        const uint32_t instance = batch.base + (uint32_t)place;
        *member++ = (Member){instances + instance * size, batch.events[place], instance};
        place = batch.files.links[place];
    } while (place != 0 && member - batch.members < GROUP_LIMIT);
    *list = place;
    return (Group){batch.members, (size_t)(member - batch.members)};
}

static void agenda_run(Run *run) {
    Files *files = &run->crowd->batch->files;
    for (size_t i = 0; i < files->count; i++) {
        const OpId plan = files->agenda[i];
        size_t list = files->heads[plan];
        files->heads[plan] = 0;
        while (list != 0) {
            hfsm_group_run(run, plan, group_gather(run->crowd, &list));
        }
    }
    files->count = 0;
}

void hfsm_batch_run(HfsmCrowd *crowd, const HfsmContext *context) {
    Run run = {.crowd = crowd, .chart = crowd->chart, .context = context};
    agenda_run(&run);
    for (run.layer = 1; run.layer < crowd->chart->roots.count; run.layer++) {
        layer_file(crowd, run.layer);
        agenda_run(&run);
    }
}
