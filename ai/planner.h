// What the parts that make plans share. A plan is built from its end: each function is given the
// ops that follow, and gives the first of its own.
#ifndef HFSM_PLANNER_H
#define HFSM_PLANNER_H

#include "ai/chart.h"

enum { MARK_LIMIT = 64 };

typedef struct Planner {
    const HfsmChart *chart;
    VgArena *arena; // the chart's
    VgArena *scratch;
    VG_LIST(Op) ops;
    size_t effort; // left to spend. At 0, the plan in hand is void and no more are made.

    // By leaf: its updates and holds; and the same after settling.
    OpId *upkeeps;
    OpId *settlings;
    OpId *arrivals; // by rule: all that follows its exits, or PLAN_END until that is planned

    uint64_t *marks;
    VG_LIST(const HfsmId *) marked; // by bit: whose states

    // Whether a test planned so far for this cell might divide by zero. tick.c reads guards that
    // cannot win, and reports their faults, so no transition may then be taken ahead of that test.
    bool may_fault;
} Planner;

// Where in a tick the ops that are being planned stand.
typedef struct Phase {
    Planner *planner;
    HfsmId leaf;
    bool moves; // to `leaf`, from the one that the tick or its settling began in
    uint32_t rule;
    bool has_event;
    bool in_transit;
    OpId give_up; // PLAN_WALK, or PLAN_SETTLE once something has been done
} Phase;

// ---- plan.c

// False once there is no effort left.
bool hfsm_effort_spend(Planner *planner, size_t effort);

OpId hfsm_op_add(Phase phase, Op op);

// ---- plan_operands.c

// Whether the expression has the same value for all who are in the phase's leaf.
bool hfsm_constant_find(Phase phase, const Expr *expr, double *value);

Operand hfsm_operand_plan(Phase phase, const Expr *expr);

// Fills in the arguments that are constant.
Invocation hfsm_invocation_plan(Phase phase, const Expr *call);

// ---- plan_tests.c: each goes on to `yes` or to `no`, or gives up

OpId hfsm_test_add(Phase phase, Op op, OpId yes, OpId no);
OpId hfsm_condition_plan(Phase phase, const Condition *condition, OpId yes, OpId no);

// Whether the rule's guard holds and its target is open.
OpId hfsm_guards_plan(Phase phase, const Rule *rule, OpId yes, OpId no);

// Gives up unless the active state `id`, if it is a tree, stays with its child.
OpId hfsm_tree_plan(Phase phase, HfsmId id, OpId yes);

// ---- plan_deeds.c

OpId hfsm_upkeep_plan(Phase phase);
OpId hfsm_verdict_plan(Phase phase, HfsmVerdict verdict, OpId next);

// Acts on the phase's rule, as the only offer that counts, and goes on to the end of the tick.
OpId hfsm_offer_plan(Phase phase);

#endif
