// Follows a plan with a group, an op at a time.
#include "ai/batch.h"

// ---- Deeds that are done for the whole group

static inline void clock_start(unsigned char *bytes, uint32_t offset) {
    word_store(bytes, offset, word_load(bytes, INSTANCE_TICK));
}

static void group_clock(const Run *run, const Op *op, Group group) {
    const Batch batch = *run->crowd->batch;
    FOR_PLACES(place, batch, group) {
        leaf_store(place_bytes(&batch, place), run->layer, op->leaf);
        clock_start(place_bytes(&batch, place), op->clock);
    }
}

// Calls are most of what plans do, so each kind has a loop of its own, with no test in it.
static inline void calls_make(const Run *run, const Op *op, Group group, bool moves, bool clocks) {
    const Batch batch = *run->crowd->batch;
    const Op own = *op;
    const size_t layer = run->layer;
    HfsmCall call = call_open(run, &op->call.invocation);
    FOR_PLACES(place, batch, group) {
        call_aim(&call, &batch, place, own.has_event);
        if (moves) {
            leaf_store(place_bytes(&batch, place), layer, own.leaf);
        }
        if (clocks) {
            clock_start(place_bytes(&batch, place), own.clock);
        }
        own.call.callback(&call);
    }
}

static void group_call(const Run *run, const Op *op, Group group) {
    if (op->clock) {
        calls_make(run, op, group, true, true);
    } else if (op->moves) {
        calls_make(run, op, group, true, false);
    } else {
        calls_make(run, op, group, false, false);
    }
}

static void expressions_read(Run *run, const Op *op, size_t place, HfsmArgument *arguments) {
    run_focus(run, op, place);
    for (size_t i = 0; i < op->call.others.count; i++) {
        const Varying *varying = &op->call.others.items[i];
        arguments[varying->index].number = hfsm_expr_value(run, varying->operand.expr);
    }
}

static void group_call_each(Run *run, const Op *op, Group group) {
    const Batch batch = *run->crowd->batch;
    const HostCall *host = &op->call;
    HfsmArgument arguments[HFSM_PARAMETER_LIMIT];
    memcpy(arguments, host->invocation.arguments,
           host->invocation.argument_count * sizeof(HfsmArgument));
    HfsmCall call = call_open(run, &host->invocation);
    call.arguments = arguments;
    FOR_PLACES(place, batch, group) {
        unsigned char *bytes = place_bytes(&batch, place);
        if (op->moves) {
            leaf_store(bytes, run->layer, op->leaf);
        }
        for (size_t i = 0; i < host->variables.count; i++) {
            const Varying *varying = &host->variables.items[i];
            arguments[varying->index].number = variable_read(&varying->operand, bytes);
        }
        if (host->others.count > 0) {
            expressions_read(run, op, place, arguments);
        }
        if (host->timed) {
            call.progress = state_progress(bytes, &run->chart->states[op->state]);
        }
        call_aim(&call, &batch, place, op->has_event);
        host->callback(&call);
    }
}

static void group_judge(const Run *run, HfsmVerdict verdict, Group group) {
    const Batch batch = *run->crowd->batch;
    FOR_PLACES(place, batch, group) {
        verdict_raise(batch.events[place], verdict);
    }
}

static void group_remember(const Run *run, const Op *op, Group group) {
    const Batch batch = *run->crowd->batch;
    const State *states = run->chart->states;
    const HfsmId memory = history_pick(states, op->state, op->exited);
    FOR_PLACES(place, batch, group) {
        memory_store(place_bytes(&batch, place), states, op->state, memory);
    }
}

static void group_recall(const Run *run, const Op *op, Group group) {
    Batch batch = *run->crowd->batch;
    const History history = run->chart->states[op->state].history;
    const HfsmId parent = run->chart->states[op->state].parent;
    FOR_LEAVERS(place, batch, group) {
        const HfsmId memory = memory_fresh(place_bytes(&batch, place), &history).state;
        place_file(&batch, place, op->recalls[memory == HFSM_NONE ? 0 : memory - parent]);
    }
    run->crowd->batch->agenda_count = batch.agenda_count;
}

// ---- Deeds that are walked, an instance at a time

static void layer_walk(Run *run, HfsmEvent *event) {
    Inbox inbox;
    inbox.items[0] = event;
    inbox.count = event != NULL;
    inbox.waiting = (Waiting){0};
    hfsm_layer_tick(run, &inbox);
}

static void place_walk(Run *run, const Op *op, size_t place) {
    run_focus(run, op, place);
    run->held_count = 0;
    run->sent_count = run->chart->sends ? hfsm_queue_sent(run->crowd, run->instance) : 0;
    if (op->moves) {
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
        layer_walk(run, run->crowd->batch->events[place]);
    }
}

// ---- The plan

void hfsm_group_run(Run *run, OpId id, Group group) {
    const Op *ops = run->chart->plans.ops;
    while (id != PLAN_END) {
        const Op *op = &ops[id];
        id = op->next;
        switch (op->kind) {
        case OP_ASK:
        case OP_THRESHOLD:
        case OP_COMPARE:
        case OP_ACTIVE:
        case OP_FLAGGED:
        case OP_DUE:
            hfsm_group_sift(run, op, group);
            return;
        case OP_CLOCK:
            group_clock(run, op, group);
            break;
        case OP_CALL:
            group_call(run, op, group);
            break;
        case OP_CALL_EACH:
            group_call_each(run, op, group);
            break;
        case OP_VERDICT:
            group_judge(run, op->verdict, group);
            break;
        case OP_REMEMBER:
            group_remember(run, op, group);
            break;
        case OP_RECALL:
            group_recall(run, op, group);
            break;
        default:
            FOR_PLACES(place, *run->crowd->batch, group) {
                place_walk(run, op, place);
            }
        }
    }
}
