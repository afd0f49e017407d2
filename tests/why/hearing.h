// Asks questions about a studio's enemy, and gives the answers as text.
#ifndef TESTS_HEARING_H
#define TESTS_HEARING_H

#include "game/why/explain.h"
#include "tests/overlay/studio.h"

#define JSON(...) #__VA_ARGS__

// About the present. It lasts until the next question.
Inquiry hearing_open(Studio *studio);

// By its name.
HfsmId hearing_state(const Studio *studio, const char *name);

// The newest record of a kind.
size_t hearing_record(const Inquiry *inquiry, HfsmRecordKind kind);

// A line for each point: "text | label".
const char *explanation_text(VgArena *arena, Explanation explanation);

// Of the newest record of a kind.
const char *hearing_why(Studio *studio, HfsmRecordKind kind);

// Over the last `ticks`, or at present for 0.
const char *hearing_why_not(Studio *studio, const char *state, uint32_t ticks);
Way hearing_nearest_way(Studio *studio, const char *state, uint32_t ticks);

#endif
