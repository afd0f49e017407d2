// Puts a test to a group.
#include "ai/batch.h"

// The groups at the two ops that a test leads to.
typedef struct Sides {
    Group yes;
    Group no;
} Sides;

static inline void side_join(Sides *sides, const Batch *batch, size_t place, bool holds) {
    if (holds) {
        batch->links[place] = (Place)sides->yes;
        sides->yes = place;
    } else {
        batch->links[place] = (Place)sides->no;
        sides->no = place;
    }
}

static inline HfsmCall operand_open(const Run *run, const Operand *operand) {
    return operand->kind == OPERAND_HOST ? call_open(run, &operand->read) : (HfsmCall){0};
}

static inline double operand_read(Run *run, const Op *op, const Operand *operand, HfsmCall *call,
                                  const Batch *batch, size_t place) {
    if (operand->kind == OPERAND_HOST) {
        call_aim(call, batch, place, op->has_event);
        return operand->read.word->read(call);
    }
    if (operand->kind == OPERAND_VARIABLE) {
        return number_load(place_bytes(batch, place), operand->offset) * operand->number;
    }
    if (operand->kind == OPERAND_CONSTANT) {
        return operand->number;
    }
    run_focus(run, op, place);
    return hfsm_expr_value(run, operand->expr);
}

static Sides question_sift(const Run *run, const Op *op, Group group, Sides sides) {
    const Batch batch = *run->crowd->batch;
    const bool has_event = op->has_event;
    double (*const read)(const HfsmCall *) = op->question.word->read;
    HfsmCall call = call_open(run, &op->question);
    FOR_LEAVERS(place, batch, group) {
        call_aim(&call, &batch, place, has_event);
        side_join(&sides, &batch, place, read(&call) != 0);
    }
    return sides;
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
    FOR_LEAVERS(place, batch, group) {
        const double left = operand_read(run, op, &comparison->left, &left_call, &batch, place);
        const double right = operand_read(run, op, &comparison->right, &right_call, &batch, place);
        side_join(&sides, &batch, place, values_compare(comparison->kind, left, right));
    }
    return sides;
}

static Sides activity_sift(const Run *run, Activity activity, Group group, Sides sides) {
    const Batch batch = *run->crowd->batch;
    const uint64_t *marks = run->chart->plans.marks;
    FOR_LEAVERS(place, batch, group) {
        const HfsmId leaf = leaf_load(place_bytes(&batch, place), activity.layer);
        side_join(&sides, &batch, place, marks[leaf] & activity.mask);
    }
    return sides;
}

static Sides flag_sift(const Run *run, uint32_t offset, Group group, Sides sides) {
    const Batch batch = *run->crowd->batch;
    FOR_LEAVERS(place, batch, group) {
        side_join(&sides, &batch, place, place_bytes(&batch, place)[offset]);
    }
    return sides;
}

static Sides deadline_sift(const Run *run, const Op *op, Group group, Sides sides) {
    const Batch batch = *run->crowd->batch;
    const State *state = &run->chart->states[op->state];
    const Timer timer = *op->deadline.timer;
    const bool exact = op->deadline.exact;
    FOR_LEAVERS(place, batch, group) {
        const unsigned char *bytes = place_bytes(&batch, place);
        const uint32_t clock = clock_load(bytes, state);
        const uint32_t due = timer_load(bytes, &timer);
        side_join(&sides, &batch, place, exact ? clock == due : clock >= due);
    }
    return sides;
}

static Sides sides_fill(Run *run, const Op *test, Group group, Sides sides) {
    switch (test->kind) {
    case OP_ASK:
        return question_sift(run, test, group, sides);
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

void hfsm_group_sift(Run *run, const Op *test, Group group) {
    Batch *batch = run->crowd->batch;
    const Sides waiting = {batch->groups[test->next], batch->groups[test->otherwise]};
    const Sides sides = sides_fill(run, test, group, waiting);
    if (sides.yes != 0) {
        group_file(batch, sides.yes, test->next);
    }
    if (sides.no != 0) {
        group_file(batch, sides.no, test->otherwise);
    }
}
