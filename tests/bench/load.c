// What the program takes to load a file at each limit, beside one of a tenth of the size.
#include "tests/bench/bench.h"
#include "tests/limits/giants.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// Smaller limits cost too little to measure.
enum { LEAST_COUNT = 200, MOST_REPEATS = 3 };

typedef struct Cost {
    double milliseconds;
    double megabytes;
} Cost;

static double milliseconds_from(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

// Not a number unless the program ends with this status.
static Cost command_measure(const char *const *command, int expected) {
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "r", stdin) && freopen("/dev/null", "w", stdout) &&
            freopen("/dev/null", "w", stderr)) {
            execv(command[0], (char *const *)command);
        }
        abort();
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) ||
        WEXITSTATUS(status) != expected) {
        return (Cost){NAN, NAN};
    }
    return (Cost){milliseconds_from(usage.ru_utime) + milliseconds_from(usage.ru_stime),
                  (double)usage.ru_maxrss / 1024};
}

static Cost giant_measure(const Giant *giant, size_t count, uint32_t repeats) {
    Scratch scratch = scratch_open();
    const char *const *command = giant_write(&scratch, giant, count);
    Cost best = command_measure(command, count > giant->most);
    for (uint32_t i = 1; i < repeats && i < MOST_REPEATS; i++) {
        const Cost cost = command_measure(command, count > giant->most);
        best = cost.milliseconds < best.milliseconds ? cost : best;
    }
    scratch_close(&scratch);
    return best;
}

// What any load costs is left out of the ratio. A tenth that is lost in the noise has none.
static void ratio_print(double least, double tenth, double whole, double noise) {
    printf(" %8.0f %8.0f", tenth, whole);
    if (tenth - least > noise) {
        printf(" %6.1f", (whole - least) / (tenth - least));
    } else {
        printf(" %6s", "-");
    }
}

bool load_run(const BenchOptions *options) {
    printf("%-13s %9s %8s %8s %6s %8s %8s %6s %10s\n", "limit", "repeats", "ms: 1/10", "whole",
           "ratio", "MB: 1/10", "whole", "ratio", "refusal ms");
    bool good = true;
    for (const Giant *giant = GIANTS; giant < GIANTS + GIANT_COUNT; giant++) {
        if (giant->most < LEAST_COUNT) {
            continue;
        }
        const Cost least = giant_measure(giant, 1, options->repeats);
        const Cost tenth = giant_measure(giant, giant->most / 10, options->repeats);
        const Cost whole = giant_measure(giant, giant->most, options->repeats);
        const Cost past = giant_measure(giant, giant->past ? giant->past : giant->most + 1, 1);
        printf("%-13s %9zu", giant->name, giant->most);
        ratio_print(least.milliseconds, tenth.milliseconds, whole.milliseconds, 3);
        ratio_print(least.megabytes, tenth.megabytes, whole.megabytes, 1);
        printf(" %10.0f\n", past.milliseconds);
        good &= !isnan(least.megabytes + tenth.megabytes + whole.megabytes + past.megabytes);
    }
    if (!good) {
        fputs("error: a load did not end as it should; run the test limits_sizes\n", stderr);
    }
    return good;
}
