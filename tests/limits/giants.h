// Files that can be made in any size: one kind for each limit in docs/limits.md.
#ifndef TESTS_GIANTS_H
#define TESTS_GIANTS_H

#include "tests/support/scratch.h"

// What the file is, and so which command reads it.
typedef enum GiantKind {
    GIANT_CHART,
    GIANT_ENEMY,
    GIANT_HORDE, // an enemy, of which there are 100,000
    GIANT_ROOM,
    GIANT_SCRIPT,
    GIANT_RECORDING // lines to follow those of a short one
} GiantKind;

// In each text, ' stands for a double quote, # for the number of a repeat and @ for the next
// number. Outside the repeats, # is their count.
typedef struct Giant {
    const char *name;
    GiantKind kind;
    size_t most;         // repeats that are accepted
    const char *refusal; // a part of the error for more
    const char *head;
    const char *opener; // repeated
    const char *middle;
    const char *closer; // repeated
    const char *tail;
    size_t past;           // repeats that are refused, if that is not one more than `most`
    size_t first;          // the number of the first repeat
    const char *part;      // the text of the file "part0"
    const char *last_part; // if set, each repeat has a "part#", and one more has this text
} Giant;

extern const Giant GIANTS[];
extern const size_t GIANT_COUNT;

// Writes it into a new copy of the game's data, and gives the command line that reads it.
const char *const *giant_write(Scratch *scratch, const Giant *giant, size_t count);

#endif
