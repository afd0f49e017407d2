// The host that random charts are run with. It writes down each call, as the naive interpreter
// does.
#ifndef TESTS_AI_WITNESS_H
#define TESTS_AI_WITNESS_H

#include "tests/ai/naive.h"

// A crowd, whose context has this for its `user`.
typedef struct Run {
    const HfsmOutline *outline;
    HfsmCrowdDef def;
    HfsmCrowd *crowd;
    HfsmContext context;
    Outside *outsides; // by instance
} Run;

extern const HfsmHost WITNESS_HOST;

// For the context: counts loops, keeps the digests, and puts some records into words.
void witness_record(void *user, const HfsmRecord *record);

// Fails the test if the chart is refused.
HfsmChart *witness_compile(const char *text);

// The text as hfsm_document_print gives it back.
const char *document_reprint(VgArena *arena, const char *text);

void deeds_print(const char *whose, Deeds deeds);

#endif
