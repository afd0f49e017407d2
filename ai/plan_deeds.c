// Plans the deeds: transit.c's exits and entries, and act.c's calls, laid out flat.
#include "ai/planner.h"

typedef void Callback(const HfsmCall *call);

static Phase phase_at(Phase phase, HfsmId leaf) {
    phase.leaf = leaf;
    phase.moves = true;
    return phase;
}

// ---- Actions and effects

static OpId call_plan(Phase phase, const Expr *expr, Callback *callback, OpId next) {
    Planner *planner = phase.planner;
    if (!hfsm_effort_spend(planner, 1) || !callback) {
        return next;
    }
    HostCall call = {callback, .invocation = hfsm_invocation_plan(phase, expr)};
    for (uint32_t i = 0; i < expr->operand_count; i++) {
        const Operand operand = hfsm_operand_plan(phase, &expr->operands[i]);
        if (operand.kind == OPERAND_VARIABLE) {
            VG_PUSH(planner->arena, call.variables, (Varying){i, operand});
        } else if (operand.kind != OPERAND_CONSTANT) {
            VG_PUSH(planner->arena, call.others, (Varying){i, operand});
        }
    }
    const OpKind kind = call.variables.count + call.others.count > 0 ? OP_CALL_EACH : OP_CALL;
    return hfsm_op_add(phase, (Op){kind, next, .call = call});
}

static OpId effect_plan(Phase phase, HfsmId id, const Expr *expr, Callback *callback, OpId next) {
    const OpId first = call_plan(phase, expr, callback, next);
    if (first != next && first != PLAN_END && phase.planner->chart->states[id].timer.ticks > 0) {
        Op *op = &phase.planner->ops.items[first];
        op->kind = OP_CALL_EACH;
        op->state = id;
        op->call.timed = true;
    }
    return first;
}

static OpId actions_plan(Phase phase, HfsmId id, Actions actions, OpId next) {
    for (size_t i = actions.count; i-- > 0;) {
        const Action *action = &actions.items[i];
        next = action->kind == ACTION_HOST
                   ? call_plan(phase, action->expr, action->expr->word->run, next)
                   : hfsm_op_add(phase, (Op){OP_ACT, next, .state = id, .action = action});
    }
    return next;
}

// A crowd keeps raised events for one instance at a time, so a group cannot raise any.
static bool actions_raise(Phase phase, Actions actions) {
    hfsm_effort_spend(phase.planner, actions.count);
    for (size_t i = 0; i < actions.count; i++) {
        if (actions.items[i].kind == ACTION_RAISE) {
            return true;
        }
    }
    return false;
}

OpId hfsm_upkeep_plan(Phase phase) {
    const State *states = phase.planner->chart->states;
    OpId next = PLAN_END;
    for (HfsmId id = phase.leaf; id != HFSM_NONE; id = states[id].parent) {
        for (size_t i = states[id].effects.count; i-- > 0;) {
            const Expr *effect = states[id].effects.items[i].expr;
            next = effect_plan(phase, id, effect, effect->word->hold, next);
        }
    }
    for (HfsmId id = phase.leaf; id != HFSM_NONE; id = states[id].parent) {
        next = actions_plan(phase, id, states[id].on_update, next);
    }
    return next;
}

// ---- Entering

// Leaves the entering, from `kept` states down to `target`, to transit.c.
static OpId finish_plan(Phase phase, size_t kept, HfsmId target) {
    const State *states = phase.planner->chart->states;
    const HfsmId leaf = states[states[target].path[kept]].parent;
    return hfsm_op_add(phase_at(phase, leaf),
                       (Op){OP_FINISH, .state = target, .kept = (uint8_t)kept});
}

static OpId state_entry_plan(Phase phase, HfsmId id, OpId next) {
    const State *state = &phase.planner->chart->states[id];
    phase = phase_at(phase, id);
    if (state->frame_end > state->frame + FRAME_LOCALS) {
        return hfsm_op_add(phase, (Op){OP_ENTER, next, .state = id});
    }
    OpId first = next;
    for (size_t i = state->effects.count; i-- > 0;) {
        const Expr *effect = state->effects.items[i].expr;
        first = effect_plan(phase, id, effect, effect->word->begin, first);
    }
    first = actions_plan(phase, id, state->on_enter, first);

    // Starting the clock rides on the first call, which saves a pass over the group.
    if (first == next || phase.planner->ops.items[first].kind != OP_CALL) {
        first = hfsm_op_add(phase, (Op){OP_CLOCK, .next = first});
    }
    phase.planner->ops.items[first].clock = state->frame + FRAME_ENTERED;
    return first;
}

// From `depth` down to `target`, on through initial states, and to the end of the tick.
static OpId entries_plan(Phase phase, size_t depth, HfsmId target) {
    const State *states = phase.planner->chart->states;
    if (depth > states[target].depth) {
        return states[target].initial == HFSM_NONE
                   ? phase.planner->settlings[target]
                   : entries_plan(phase, depth, states[target].initial);
    }
    const HfsmId id = states[target].path[depth];
    if ((id == target && state_chooses(&states[id])) || actions_raise(phase, states[id].on_enter)) {
        return finish_plan(phase, depth, target);
    }
    return state_entry_plan(phase, id, entries_plan(phase, depth + 1, target));
}

// Whether the node may remember this state, and then leads to it with no more ado.
static bool memory_plain(const HfsmChart *chart, const State *node, HfsmId memory) {
    const State *state = &chart->states[memory];
    bool plain = state->type != HFSM_HISTORY &&
                 (node->history.deep ? state->end == memory + 1 : state->parent == node->parent);
    for (HfsmId id = memory; id != node->parent; id = chart->states[id].parent) {
        plain &= chart->states[id].resume == RESUME_RESTART && !chart->states[id].may_close;
    }
    return plain;
}

static OpId recall_plan(Phase phase, size_t kept, HfsmId id) {
    Planner *planner = phase.planner;
    const State *node = &planner->chart->states[id];
    const size_t count = (size_t)(planner->chart->states[node->parent].end - node->parent);
    if (!hfsm_effort_spend(planner, count)) {
        return PLAN_END;
    }
    OpId *recalls = VG_NEW(planner->arena, OpId, count);
    const OpId finish = finish_plan(phase, kept, id);
    recalls[0] = entries_plan(phase, kept, node->initial);
    for (size_t i = 1; i < count && planner->effort > 0; i++) {
        const HfsmId memory = (HfsmId)(node->parent + i);
        recalls[i] =
            memory_plain(planner->chart, node, memory) ? entries_plan(phase, kept, memory) : finish;
    }
    return hfsm_op_add(phase, (Op){OP_RECALL, .state = id, .recalls = recalls});
}

// All that follows a rule's exits, which is the same from whichever leaf it is taken.
static OpId arrival_plan(Phase phase, const Rule *rule) {
    const State *states = phase.planner->chart->states;
    OpId *arrival = &phase.planner->arrivals[phase.rule];
    if (*arrival == PLAN_END) {
        phase =
            phase_at(phase, rule->kept > 0 ? states[rule->source].path[rule->kept - 1] : HFSM_NONE);
        const OpId entries = states[rule->target].type == HFSM_HISTORY
                                 ? recall_plan(phase, rule->kept, rule->target)
                                 : entries_plan(phase, rule->kept, rule->target);
        *arrival = actions_plan(phase, rule->source, rule->actions, entries);
    }
    return *arrival;
}

// ---- Exiting

static OpId state_exit_plan(Phase phase, HfsmId id, OpId next) {
    const State *state = &phase.planner->chart->states[id];
    const HfsmId exited = phase.leaf;
    if (id != exited) {
        phase = phase_at(phase, id);
    }
    for (size_t i = 0; i < state->effects.count; i++) {
        const Expr *effect = state->effects.items[i].expr;
        next = effect_plan(phase, id, effect, effect->word->end, next);
    }
    next = actions_plan(phase, id, state->on_exit, next);
    for (size_t i = 0; i < state->histories.count; i++) {
        const HfsmId node = state->histories.items[i];
        next = hfsm_op_add(phase, (Op){OP_REMEMBER, next, .state = node, .exited = exited});
    }
    return next;
}

static OpId transition_plan(Phase phase, const Rule *rule) {
    const State *states = phase.planner->chart->states;
    const State *leaf = &states[phase.leaf];
    phase.in_transit = true;
    OpId next = arrival_plan(phase, rule);
    for (size_t depth = rule->kept; depth <= leaf->depth; depth++) {
        if (actions_raise(phase, states[leaf->path[depth]].on_exit)) {
            return PLAN_WALK;
        }
        next = state_exit_plan(phase, leaf->path[depth], next);
    }
    if (rule->after.spent) {
        next = hfsm_op_add(phase, (Op){OP_FLAG, next, .offset = rule->after.spent});
    }
    return hfsm_verdict_plan(phase, HFSM_TAKEN, next);
}

OpId hfsm_verdict_plan(Phase phase, HfsmVerdict verdict, OpId next) {
    return phase.has_event ? hfsm_op_add(phase, (Op){OP_VERDICT, next, .verdict = verdict}) : next;
}

OpId hfsm_offer_plan(Phase phase) {
    const Rule *rule = &phase.planner->chart->rules.items[phase.rule];
    if (phase.planner->effort == 0 || actions_raise(phase, rule->actions)) {
        return PLAN_WALK;
    }
    if (rule->target != HFSM_NONE) {
        return transition_plan(phase, rule);
    }
    const OpId settling = phase.planner->settlings[phase.leaf];
    return hfsm_verdict_plan(phase, HFSM_HANDLED,
                             actions_plan(phase, rule->source, rule->actions, settling));
}
