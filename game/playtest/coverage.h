// How often each state was entered and each transition taken, over any number of fights.
#ifndef PLAYTEST_COVERAGE_H
#define PLAYTEST_COVERAGE_H

#include "game/frame/frame.h"

typedef struct Tally {
    const SceneKind *kind;
    uint64_t *visits; // by state. A history node's are the times that it was asked the way.
    uint64_t *uses;   // by rule
} Tally;

// A zeroed Coverage is empty. The scenes of its kinds must outlive it.
typedef struct Coverage {
    VgArena arena;
    VG_LIST(Tally) tallies;
} Coverage;

// With a tally for each of the scene's kinds, in their order.
Coverage coverage_open(const Scene *scene);
void coverage_free(Coverage *coverage);

// The frame is of the scene that it was opened for, and traced at HFSM_LEVEL_ALL.
void coverage_count(Coverage *coverage, const Frame *frame);

// Kinds that were read from the same file share a tally.
void coverage_merge(Coverage *into, const Coverage *from);

typedef struct Share {
    size_t reached;
    size_t count;
} Share;

Share tally_states(const Tally *tally);

// Of those that are written. A tree's implied ones are covered by the states that they lead to.
Share tally_transitions(const Tally *tally);

bool tally_misses_rule(const Tally *tally, size_t rule);

// "flinch (hit.light) -> Light"
HfsmText rule_label(const HfsmOutline *outline, const HfsmRuleOutline *rule);

#endif
