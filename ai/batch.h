// A batch: the instances that a step has in hand, filed by the plan that each is to follow.
// plan.h tells the design.
#ifndef HFSM_BATCH_H
#define HFSM_BATCH_H

#include "ai/run.h"

// A batch is big, so that even a rare plan gets a group; a group is small, to stay in the cache.
enum { BATCH_LIMIT = 4096, GROUP_LIMIT = 256 };

// An instance's place in the batch, from 1. 0 ends a list.
typedef uint16_t Place;

typedef struct Member {
    unsigned char *bytes;
    HfsmEvent *event; // or NULL
    uint32_t instance;
} Member;

// Never empty when it is given to an op.
typedef struct Group {
    Member *members;
    size_t count;
} Group;

typedef struct Letters {
    HfsmEvent *items;
    size_t count;
} Letters;

// Lists of places, one for each plan.
typedef struct Files {
    Place *heads; // by op
    Place *links; // by place
    OpId *agenda; // the plans that have a list, in the order in which they got it
    size_t count;
} Files;

struct Batch {
    uint32_t capacity;
    uint32_t base;      // an instance's number less its place
    uint32_t count;     // of the places in use
    HfsmEvent **events; // by place
    HfsmEvent absence;  // stands in `events` for an instance that takes no part
    Files files;

    Member *members;
    double *lefts; // by member: the two sides of a comparison
    double *rights;
};

// Has no branch, since nothing could predict one. The list of PLAN_END is never empty, and so never
// comes on the agenda: that drops all who have nothing to do.
static inline void place_file(Files *files, size_t place, OpId plan) {
    const Place head = files->heads[plan];
    files->links[place] = head;
    files->heads[plan] = (Place)place;
    files->agenda[files->count] = plan;
    files->count += head == 0;
}

// Leaves an instance out of the batch.
static inline void batch_pass(Batch *batch, uint32_t instance) {
    batch->events[instance - batch->base] = &batch->absence;
}

// Points the run at one member, as it stands at an op.
static inline void run_focus(Run *run, const Op *op, const Member *member) {
    run->bytes = member->bytes;
    run->instance = member->instance;
    run->tick = word_load(member->bytes, INSTANCE_TICK);
    run->event = op->has_event ? member->event : NULL;
    run->rule = op->rule;
    run->in_transit = op->in_transit;
}

// ---- batch.c

void hfsm_batch_open(Batch *batch, uint32_t first);

// Takes in the instances from `first` on, each with the one letter that it may have, and starts
// their tick. Stops at `end`, or at one whose letter has no cell in the table, and gives its
// number.
uint32_t hfsm_batch_admit(HfsmCrowd *crowd, Letters *letters, uint32_t first, uint32_t end);

void hfsm_batch_run(HfsmCrowd *crowd, const HfsmContext *context);

// ---- group.c

// Follows a plan to its end.
void hfsm_group_run(Run *run, OpId plan, Group group);

// ---- sift.c

// Moves those for whom a test holds to the front, and counts them.
size_t hfsm_group_sift(Run *run, const Op *test, Group group);

#endif
