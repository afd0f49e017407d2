// The outline and the trace in few words.
#ifndef WHY_WORDS_H
#define WHY_WORDS_H

#include "game/why/trail.h"

// "0.43s", and with fewer decimals as it grows.
const char *words_seconds(VgArena *arena, uint32_t ticks);

// "3", "1.40" or "212.5".
const char *words_number(VgArena *arena, double number);

// "grunt.json:41".
const char *words_place(VgArena *arena, VgPlace place);

// "a, b, c".
const char *words_list(VgArena *arena, HfsmTexts texts);

// A leaf after its parent, unless that is a root: "Attack › Charge".
const char *words_leaf(VgArena *arena, const HfsmOutline *outline, HfsmId leaf);

// The states, or else the actions, of all the records of one kind in a range: "Charge, Attack".
const char *words_steps(VgArena *arena, const ActorPast *past, RecordRange range,
                        HfsmRecordKind kind);

// What history saved in a range of records, or "".
const char *words_saved(VgArena *arena, const ActorPast *past, RecordRange range);

// Why a history node led where it did.
const char *words_recall(HfsmRecall recall);

// A record, in the log's columns. Any may be empty.
typedef struct RecordWords {
    const char *cause;  // "hit.heavy"
    const char *change; // "Charge → Heavy"
    const char *reason; // "50 loses to 100"
    VgPlace place;      // of its rule, or else of its state
} RecordWords;

RecordWords words_record(VgArena *arena, const ActorPast *past, size_t record);

#endif
