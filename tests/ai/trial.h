// One random chart, as the library and the naive interpreter have it, and how they are compared.
#ifndef TESTS_AI_TRIAL_H
#define TESTS_AI_TRIAL_H

#include "tests/ai/witness.h"

enum { OPEN_LIMIT = 64 };

// The ways in which the library is run. All must agree with the interpreter, and so with each
// other.
typedef enum Way {
    PLAIN,
    SHUFFLED,
    TRACED,
    WATCHED,  // traced for some, who change with each tick
    COPIED,   // into a new crowd now and then, as one block
    RESTORED, // likewise, an instance at a time
    RELOADED, // moved to and fro between the chart, and its print compiled again
    WAY_COUNT
} Way;

// The states and effects that a layer has opened, innermost last.
typedef struct Open {
    size_t states[OPEN_LIMIT];
    size_t count;
} Open;

typedef struct Trial {
    VgArena arena;
    VgArena tick_arena;
    uint64_t seed;
    uint32_t size;
    uint64_t dice;
    uint32_t tick;
    Model model;
    const char *text;
    HfsmChart *chart;
    HfsmChart *reprint;
    Run runs[WAY_COUNT];

    // By instance.
    Naive *naives;
    Outside *outsides;
    Open *open; // and then by layer
    bool *skipped;
    bool *watched;

    HfsmEvent *events; // with the interpreter's verdicts
    size_t event_count;
    bool singly; // in this tick, no instance has more than one
    size_t seen[SITUATION_COUNT];
} Trial;

// One instance, as one way of running the library has it.
typedef struct Subject {
    Trial *trial;
    Way way;
    uint32_t instance;
} Subject;

// Fails the test, showing the chart and the calls, if the two differ.
void trial_expect(Subject subject, const char *what, double library, double naive);

void trial_deeds_compare(Subject subject);

// Compares everything, then clears the calls and changes what the sensors read.
void trial_compare(Trial *trial);

#endif
