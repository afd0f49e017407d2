// Puts a test to a group.
#include "ai/batch.h"

// The ends of the two lists that a group is split into: the links that their next members go in.
typedef struct Sides {
    Place *yes;
    Place *no;
} Sides;

// This leaves the place's own link for now, so the group can still be followed from it.
static inline void side_join(Sides *sides, const Batch *batch, size_t place, bool holds) {
    if (holds) {
        *sides->yes = (Place)place;
        sides->yes = &batch->links[place];
    } else {
        *sides->no = (Place)place;
        sides->no = &batch->links[place];
    }
}

static Sides question_sift(const Run *run, const Op *op, Group group, Sides sides) {
    const Batch batch = *run->crowd->batch;
    const bool has_event = op->has_event;
    double (*const read)(const HfsmCall *) = op->question.word->read;
    HfsmCall call = call_open(run, &op->question);
    FOR_PLACES(place, batch, group) {
        call_aim(&call, &batch, place, has_event);
        side_join(&sides, &batch, place, read(&call) != 0);
    }
    return sides;
}

// ---- Comparisons

static inline HfsmCall operand_open(const Run *run, const Operand *operand) {
    return operand->kind == OPERAND_HOST ? call_open(run, &operand->read) : (HfsmCall){0};
}

static inline double operand_read(Run *run, const Op *op, const Operand *operand, HfsmCall *call,
                                  const Batch *batch, size_t place) {
    if (operand->kind == OPERAND_HOST) {
        call_aim(call, batch, place, op->has_event);
        return operand->read.word->read(call);
    }
    if (operand->kind != OPERAND_OTHER) {
        return plain_read(operand, place_bytes(batch, place));
    }
    run_focus(run, op, place);
    return hfsm_expr_value(run, operand->expr);
}

static inline bool values_compare(ExprKind kind, double left, double right) {
    if (kind == EXPR_EQUAL) {
        return left == right;
    }
    return kind == EXPR_LESS ? left < right : left <= right;
}

static Sides comparison_sift(Run *run, const Op *op, Group group, Sides sides) {
    const Batch batch = *run->crowd->batch;
    const Comparison *comparison = &op->comparison;
    HfsmCall left_call = operand_open(run, &comparison->left);
    HfsmCall right_call = operand_open(run, &comparison->right);
    FOR_PLACES(place, batch, group) {
        const double left = operand_read(run, op, &comparison->left, &left_call, &batch, place);
        const double right = operand_read(run, op, &comparison->right, &right_call, &batch, place);
        side_join(&sides, &batch, place, values_compare(comparison->kind, left, right));
    }
    return sides;
}

static Sides threshold_sift(const Run *run, const Op *op, Group group, Sides sides) {
    const Batch batch = *run->crowd->batch;
    const Threshold threshold = op->threshold;
    const bool has_event = op->has_event;
    double (*const read)(const HfsmCall *) = threshold.question.word->read;
    HfsmCall call = call_open(run, &op->threshold.question);
    FOR_PLACES(place, batch, group) {
        call_aim(&call, &batch, place, has_event);
        const double answer = read(&call) * threshold.sign;
        const double bound = plain_read(&threshold.bound, place_bytes(&batch, place));
        side_join(&sides, &batch, place, threshold.strict ? answer < bound : answer <= bound);
    }
    return sides;
}

// ---- Tests of an instance's own bytes

static Sides activity_sift(const Run *run, Activity activity, Group group, Sides sides) {
    const Batch batch = *run->crowd->batch;
    const uint64_t *marks = run->chart->plans.marks;
    FOR_PLACES(place, batch, group) {
        const HfsmId leaf = leaf_load(place_bytes(&batch, place), activity.layer);
        side_join(&sides, &batch, place, marks[leaf] & activity.mask);
    }
    return sides;
}

static Sides flag_sift(const Run *run, uint32_t offset, Group group, Sides sides) {
    const Batch batch = *run->crowd->batch;
    FOR_PLACES(place, batch, group) {
        side_join(&sides, &batch, place, place_bytes(&batch, place)[offset]);
    }
    return sides;
}

static Sides deadline_sift(const Run *run, const Op *op, Group group, Sides sides) {
    const Batch batch = *run->crowd->batch;
    const State *state = &run->chart->states[op->state];
    const Timer timer = *op->deadline.timer;
    const bool exact = op->deadline.exact;
    FOR_PLACES(place, batch, group) {
        const unsigned char *bytes = place_bytes(&batch, place);
        const uint32_t clock = clock_load(bytes, state);
        const uint32_t due = timer_load(bytes, &timer);
        side_join(&sides, &batch, place, exact ? clock == due : clock >= due);
    }
    return sides;
}

// ---- Any test

static Sides sides_fill(Run *run, const Op *test, Group group, Sides sides) {
    switch (test->kind) {
    case OP_ASK:
        return question_sift(run, test, group, sides);
    case OP_THRESHOLD:
        return threshold_sift(run, test, group, sides);
    case OP_ACTIVE:
        return activity_sift(run, test->activity, group, sides);
    case OP_FLAGGED:
        return flag_sift(run, test->offset, group, sides);
    case OP_DUE:
        return deadline_sift(run, test, group, sides);
    default:
        return comparison_sift(run, test, group, sides);
    }
}

// Puts a side ahead of those who already wait at its op.
static void side_file(Batch *batch, Place *first, Place *end, OpId op) {
    if (end != first) {
        *end = (Place)group_file(batch, *first, op);
    }
}

void hfsm_group_sift(Run *run, const Op *test, Group group) {
    Place yes = 0;
    Place no = 0;
    const Sides ends = sides_fill(run, test, group, (Sides){&yes, &no});
    side_file(run->crowd->batch, &yes, ends.yes, test->next);
    side_file(run->crowd->batch, &no, ends.no, test->otherwise);
}
