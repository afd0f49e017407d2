// What vigil-bench's main and its workloads share.
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include <stdbool.h>
#include <stdint.h>

enum { BENCH_INSTANCE_LIMIT = 2000000 };

typedef struct BenchOptions {
    uint32_t instances;
    uint32_t repeats; // the best time of these is reported
    bool json;
} BenchOptions;

// A workload prints its figures, or says what went wrong and gives false.
bool dispatch_run(const BenchOptions *options);

#endif
