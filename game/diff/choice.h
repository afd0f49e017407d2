// One run's side of a disagreement, in words: what it did, and the operands that tipped it.
#ifndef DIFF_CHOICE_H
#define DIFF_CHOICE_H

#include "game/diff/decisions.h"

// States go by their paths. All its texts are copies.
typedef struct Choice {
    bool moved;
    const char *from;  // or where it stays. NULL at a start, or if the run has no such layer.
    const char *to;    // the rest are set if it moved
    const char *cause; // "hit.heavy", "after 0.6" or "when dist < reach"
    VgPlace place;
    VG_LIST(const char *) operands;
} Choice;

// What one run shows of the tick. Its trace must tell of every polled guard that is false.
typedef struct Account {
    Moment moment;
    Decision decision;
} Account;

Choice choice_explain(VgArena *arena, const Disagreement *about, const Account *own,
                      const Account *rival);

// "Charge -> Swipe (after 0.6)", or "stays in Charge".
const char *choice_words(VgArena *arena, const Choice *choice, const char *arrow);

#endif
