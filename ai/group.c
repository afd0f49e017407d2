// Follows a plan with a group, an op at a time.
#include "ai/batch.h"

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is declared here
#define FOR_MEMBERS(member, group)                                                                 \
    for (const Member *member = (group).members; member < (group).members + (group).count; member++)
// NOLINTEND(bugprone-macro-parentheses)

// ---- Deeds that are done for the whole group

static HfsmCall call_open(const Run *run, const HostCall *host) {
    return (HfsmCall){.user = run->context->user,
                      .name = host->name,
                      .arguments = host->arguments,
                      .argument_count = host->argument_count,
                      .progress = -1};
}

static void group_call(const Run *run, const Op *op, Group group) {
    HfsmCall call = call_open(run, &op->call);
    const Op own = *op; // which the compiler can see that no callback changes
    const size_t layer = run->layer;
    FOR_MEMBERS(member, group) {
        leaf_store(member->bytes, layer, own.leaf);
        if (own.clock) {
            word_store(member->bytes, own.clock, word_load(member->bytes, INSTANCE_TICK));
        }
        call.instance = member->instance;
        if (own.has_event) {
            call.event = member->event;
        }
        own.call.callback(&call);
    }
}

static void group_call_each(Run *run, const Op *op, Group group) {
    const HostCall host = op->call;
    HfsmArgument arguments[HFSM_PARAMETER_LIMIT];
    memcpy(arguments, host.arguments, host.argument_count * sizeof(HfsmArgument));
    HfsmCall call = call_open(run, &host);
    call.arguments = arguments;
    FOR_MEMBERS(member, group) {
        leaf_store(member->bytes, run->layer, op->leaf);
        for (size_t i = 0; i < host.varying.count; i++) {
            const Operand *operand = &host.varying.items[i].operand;
            double *number = &arguments[host.varying.items[i].index].number;
            if (operand->kind == OPERAND_VARIABLE) {
                *number = number_load(member->bytes, operand->offset) * operand->number;
            } else {
                run_focus(run, op, member);
                *number = hfsm_expr_value(run, operand->expr);
            }
        }
        if (host.timed) {
            call.progress = state_progress(member->bytes, &run->chart->states[op->state]);
        }
        call.instance = member->instance;
        call.event = op->has_event ? member->event : NULL;
        host.callback(&call);
    }
}

static void group_judge(HfsmVerdict verdict, Group group) {
    FOR_MEMBERS(member, group) {
        verdict_raise(member->event, verdict);
    }
}

static void group_remember(const Run *run, const Op *op, Group group) {
    const State *states = run->chart->states;
    const HfsmId memory = history_pick(states, op->state, op->exited);
    FOR_MEMBERS(member, group) {
        memory_store(member->bytes, states, op->state, memory);
    }
}

static void group_recall(const Run *run, const Op *op, Group group) {
    Batch *batch = run->crowd->batch;
    const State *node = &run->chart->states[op->state];
    Files files = batch->files;
    FOR_MEMBERS(member, group) {
        const HfsmId memory = memory_fresh(member->bytes, &node->history).state;
        const OpId plan = op->recalls[memory == HFSM_NONE ? 0 : memory - node->parent];
        place_file(&files, member->instance - batch->base, plan);
    }
    batch->files.count = files.count;
}

// ---- Deeds that are walked, a member at a time

static void layer_walk(Run *run, HfsmEvent *event) {
    Inbox inbox;
    inbox.items[0] = event;
    inbox.count = event != NULL;
    inbox.waiting = (Waiting){0};
    hfsm_layer_tick(run, &inbox);
}

static void member_walk(Run *run, const Op *op, const Member *member) {
    run_focus(run, op, member);
    run->held_count = 0;
    run->sent_count = run->chart->sends ? hfsm_queue_sent(run->crowd, member->instance) : 0;
    if (op->in_transit) {
        leaf_store(run->bytes, run->layer, op->leaf);
    }
    switch (op->kind) {
    case OP_FLAG:
        run->bytes[op->offset] = true;
        break;
    case OP_ACT:
        hfsm_action_run(run, op->state, op->action);
        break;
    case OP_ENTER:
        hfsm_state_enter(run, op->state, 0);
        break;
    case OP_FINISH:
        hfsm_states_enter(run, op->kept, op->state);
        hfsm_layer_finish(run);
        break;
    case OP_SETTLE:
        hfsm_layer_finish(run);
        break;
    default:
        layer_walk(run, member->event);
    }
}

// ---- The plan

// Runs the smaller side of a test to its end, which keeps the stack shallow. Leaves the other side
// in `group`, and gives its next op.
static OpId group_fork(Run *run, const Op *test, Group *group) {
    const Group yes = {group->members, hfsm_group_sift(run, test, *group)};
    const Group no = {group->members + yes.count, group->count - yes.count};
    const bool most = yes.count >= no.count;
    if (yes.count > 0 && no.count > 0) {
        hfsm_group_run(run, most ? test->otherwise : test->next, most ? no : yes);
    }
    *group = most ? yes : no;
    return most ? test->next : test->otherwise;
}

void hfsm_group_run(Run *run, OpId plan, Group group) {
    const Op *ops = run->chart->plans.ops;
    while (plan != PLAN_END) {
        const Op *op = &ops[plan];
        plan = op->next;
        switch (op->kind) {
        case OP_COMPARE:
        case OP_ACTIVE:
        case OP_FLAGGED:
        case OP_DUE:
            plan = group_fork(run, op, &group);
            break;
        case OP_CALL:
            group_call(run, op, group);
            break;
        case OP_CALL_EACH:
            group_call_each(run, op, group);
            break;
        case OP_VERDICT:
            group_judge(op->verdict, group);
            break;
        case OP_REMEMBER:
            group_remember(run, op, group);
            break;
        case OP_RECALL:
            group_recall(run, op, group);
            break;
        default:
            FOR_MEMBERS(member, group) {
                member_walk(run, op, member);
            }
        }
    }
}
