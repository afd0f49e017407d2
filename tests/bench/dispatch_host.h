// The host of the dispatch benchmark's charts.
#ifndef TESTS_BENCH_DISPATCH_HOST_H
#define TESTS_BENCH_DISPATCH_HOST_H

#include "ai/hfsm.h"

// The context's `user`.
typedef struct Fighters {
    uint32_t *trails;
    uint8_t *told; // the Signal that each has not yet heeded, for a chart that polls
    size_t record_count;
} Fighters;

// NULL after printing the errors.
HfsmChart *dispatch_chart_load(const char *path);

// For the context: only counts.
void dispatch_record(void *user, const HfsmRecord *record);

#endif
