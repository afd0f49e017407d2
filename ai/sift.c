// Puts a test to a group.
#include "ai/batch.h"

// Keeps in `group` those for whom `holds` is true of `member`, at index `at`, and moves the others
// past its end. It goes backward, so that those still to be asked have not moved.
#define GROUP_KEEP(group, holds)                                                                   \
    for (size_t at = (group).count; at-- > 0;) {                                                   \
        Member *member = &(group).members[at];                                                     \
        if (!(holds)) {                                                                            \
            members_swap(member, &(group).members[--(group).count]);                               \
        }                                                                                          \
    }

static inline void members_swap(Member *a, Member *b) {
    const Member first = *a;
    *a = *b;
    *b = first;
}

static void host_values(const Run *run, const Op *op, const Operand *operand, Group group,
                        double *values) {
    const HfsmWord *word = operand->expr->word;
    double (*const read)(const HfsmCall *) = word->read;
    const bool has_event = op->has_event;
    HfsmCall call = {.user = run->context->user,
                     .name = word->name,
                     .arguments = operand->arguments,
                     .argument_count = operand->expr->operand_count,
                     .progress = -1};
    for (size_t i = 0; i < group.count; i++) {
        call.instance = group.members[i].instance;
        if (has_event) {
            call.event = group.members[i].event;
        }
        values[i] = read(&call);
    }
}

static void operand_values(Run *run, const Op *op, const Operand *operand, Group group,
                           double *restrict values) {
    switch (operand->kind) {
    case OPERAND_CONSTANT:
        for (size_t i = 0; i < group.count; i++) {
            values[i] = operand->number;
        }
        break;
    case OPERAND_VARIABLE:
        for (size_t i = 0; i < group.count; i++) {
            values[i] = number_load(group.members[i].bytes, operand->offset) * operand->number;
        }
        break;
    case OPERAND_HOST:
        host_values(run, op, operand, group, values);
        break;
    case OPERAND_OTHER:
        for (size_t i = 0; i < group.count; i++) {
            run_focus(run, op, &group.members[i]);
            values[i] = hfsm_expr_value(run, operand->expr);
        }
        break;
    }
}

static size_t comparison_sift(Run *run, const Op *op, Group group) {
    double *lefts = run->crowd->batch->lefts;
    double *rights = run->crowd->batch->rights;
    operand_values(run, op, &op->comparison.left, group, lefts);
    operand_values(run, op, &op->comparison.right, group, rights);
    if (op->comparison.kind == EXPR_LESS) {
        GROUP_KEEP(group, lefts[at] < rights[at]);
    } else if (op->comparison.kind == EXPR_AT_MOST) {
        GROUP_KEEP(group, lefts[at] <= rights[at]);
    } else {
        GROUP_KEEP(group, lefts[at] == rights[at]);
    }
    return group.count;
}

static size_t activity_sift(const uint64_t *marks, Activity activity, Group group) {
    GROUP_KEEP(group, marks[leaf_load(member->bytes, activity.layer)] & activity.mask);
    return group.count;
}

static size_t flag_sift(uint32_t offset, Group group) {
    GROUP_KEEP(group, member->bytes[offset]);
    return group.count;
}

static size_t deadline_sift(const State *state, Deadline deadline, Group group) {
    const Timer timer = *deadline.timer;
    if (deadline.exact) {
        GROUP_KEEP(group, clock_load(member->bytes, state) == timer_load(member->bytes, &timer));
    } else {
        GROUP_KEEP(group, clock_load(member->bytes, state) >= timer_load(member->bytes, &timer));
    }
    return group.count;
}

size_t hfsm_group_sift(Run *run, const Op *test, Group group) {
    switch (test->kind) {
    case OP_ACTIVE:
        return activity_sift(run->chart->plans.marks, test->activity, group);
    case OP_FLAGGED:
        return flag_sift(test->offset, group);
    case OP_DUE:
        return deadline_sift(&run->chart->states[test->state], test->deadline, group);
    default:
        return comparison_sift(run, test, group);
    }
}
