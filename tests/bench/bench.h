// What vigil-bench's main and its workloads share.
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include <stdbool.h>
#include <stdint.h>

enum { BENCH_INSTANCE_LIMIT = 2000000, BENCH_CROWD_LIMIT = 100000 };

typedef struct BenchOptions {
    uint32_t instances;
    uint32_t repeats; // the best time of these is reported
    uint32_t crowd;   // or 0
    const char *room;
    bool overlay;
    bool json;
} BenchOptions;

// A workload prints its figures, or says what went wrong and gives false.
bool dispatch_run(const BenchOptions *options);
bool horde_run(const BenchOptions *options);
bool frame_run(const BenchOptions *options);
bool recording_run(const BenchOptions *options);
bool rooms_run(const BenchOptions *options);
bool load_run(const BenchOptions *options);

// The processor time that this thread has used.
double bench_nanoseconds(void);

#endif
