// A batch: the instances that a step has in hand, filed by the op that each has come to.
// plan.h tells the design.
#ifndef HFSM_BATCH_H
#define HFSM_BATCH_H

#include "ai/run.h"

// An instance's place in the batch, from 1.
typedef uint16_t Place;

// A list of places, by its first. 0 is the empty one, which no op is given.
typedef size_t Group;

typedef struct Letters {
    HfsmEvent *items;
    size_t count;
} Letters;

// The loops over a batch work on a copy, which the compiler can see that no callback changes.
struct Batch {
    unsigned char *instances;
    size_t instance_size;
    size_t fetch_size; // how much of an instance is worth fetching ahead
    uint32_t capacity;
    uint32_t base;  // an instance's number less its place
    uint32_t count; // of the places in use

    // By place.
    HfsmEvent **events; // NULL for none
    Place *links;       // the next of its group, or 0

    Group *groups;  // by op: who waits there
    size_t *agenda; // the ops that have a group: those filed first, and above them a stack
    size_t agenda_count;
    HfsmEvent absence; // stands in `events` for an instance that takes no part
};

// NOLINTBEGIN(bugprone-macro-parentheses): `place` is declared here
#define FOR_PLACES(place, batch, group)                                                            \
    for (size_t place = (group); place != 0; place = (batch).links[place])

// The same, for a body that moves `place` to another group.
#define FOR_LEAVERS(place, batch, group)                                                           \
    for (size_t place = (group), after; place != 0 && (after = (batch).links[place], true);        \
         place = after)
// NOLINTEND(bugprone-macro-parentheses)

static inline uint32_t place_instance(const Batch *batch, size_t place) {
    return batch->base + (uint32_t)place;
}

static inline unsigned char *place_bytes(const Batch *batch, size_t place) {
    return batch->instances + place_instance(batch, place) * batch->instance_size;
}

// Puts `group` at an op, and gives the one that waited there. It has no branch, since nothing could
// predict one. The group at PLAN_END is never empty, and so never comes on the agenda: that drops
// all who have nothing more to do.
static inline Group group_file(Batch *batch, Group group, size_t op) {
    const Group before = batch->groups[op];
    batch->groups[op] = group;
    batch->agenda[batch->agenda_count] = op;
    batch->agenda_count += before == 0;
    return before;
}

static inline void place_file(Batch *batch, size_t place, size_t op) {
    batch->links[place] = (Place)group_file(batch, place, op);
}

// Leaves an instance out of the batch.
static inline void batch_pass(Batch *batch, uint32_t instance) {
    batch->events[instance - batch->base] = &batch->absence;
}

// Points the run at one instance, as it stands at an op.
static inline void run_focus(Run *run, const Op *op, size_t place) {
    const Batch *batch = run->crowd->batch;
    run->bytes = place_bytes(batch, place);
    run->instance = place_instance(batch, place);
    run->tick = word_load(run->bytes, INSTANCE_TICK);
    run->event = op->has_event ? batch->events[place] : NULL;
    run->rule = op->rule;
    run->in_transit = op->in_transit;
}

// What is the same in an op's calls for a whole group.
static inline HfsmCall call_open(const Run *run, const Invocation *invocation) {
    return (HfsmCall){.user = run->context->user,
                      .name = invocation->word->name,
                      .arguments = invocation->arguments,
                      .argument_count = invocation->argument_count,
                      .progress = -1};
}

static inline void call_aim(HfsmCall *call, const Batch *batch, size_t place, bool has_event) {
    call->instance = place_instance(batch, place);
    if (has_event) {
        call->event = batch->events[place];
    }
}

static inline double variable_read(const Operand *operand, const unsigned char *bytes) {
    return number_load(bytes, operand->offset) * operand->number;
}

static inline double plain_read(const Operand *operand, const unsigned char *bytes) {
    return operand->kind == OPERAND_CONSTANT ? operand->number : variable_read(operand, bytes);
}

// ---- batch.c

void hfsm_batch_open(Batch *batch, uint32_t first);

// Takes in the instances from `first` on, each with the one letter that it may have, and starts
// their tick. Stops at `end`, or at one whose letter has no cell in the table, and gives its
// number.
uint32_t hfsm_batch_admit(HfsmCrowd *crowd, Letters *letters, uint32_t first, uint32_t end);

void hfsm_batch_run(HfsmCrowd *crowd, const HfsmContext *context);

// ---- group.c

// Takes a group through the ops from `id` on, until they end or it is filed anew.
void hfsm_group_run(Run *run, OpId id, Group group);

// ---- sift.c

// Files each of the group at the test's `next` or at its `otherwise`.
void hfsm_group_sift(Run *run, const Op *test, Group group);

#endif
