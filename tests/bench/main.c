// vigil-bench: reads the command line, and runs one workload.
#include "engine/base/arena.h"
#include "tests/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { EXIT_WRONG_CALL = 2, DEFAULT_INSTANCES = 10000, DEFAULT_REPEATS = 9, REPEAT_LIMIT = 1000 };

typedef struct Workload {
    const char *name;
    const char *help;
    bool (*run)(const BenchOptions *options);
} Workload;

static const Workload WORKLOADS[] = {
    {"dispatch", "two million events through a JSON chart, and through a plain switch",
     dispatch_run},
#ifdef BENCH_GAME_DATA
    {"horde", "each phase of a tick in the horde room", horde_run},
    {"frame", "whole frames of a room in mid-fight, on the software renderer", frame_run},
    {"recording", "the cost of recording and rewind; with --crowd, what they keep", recording_run},
    {"rooms", "how many times faster than real time each room runs on one core", rooms_run},
    {"load", "the time and memory to load a file at each limit, and a tenth of it", load_run},
#endif
};

double bench_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void usage_print(FILE *stream) {
    fputs("usage: vigil-bench WORKLOAD [OPTIONS]\n\n", stream);
    for (size_t i = 0; i < VG_COUNT(WORKLOADS); i++) {
        fprintf(stream, "  %-14s %s\n", WORKLOADS[i].name, WORKLOADS[i].help);
    }
    fprintf(stream,
            "\n"
            "  --instances N  of dispatch: how many (%d)\n"
            "  --crowd N      of horde (1000, 10000 and 100000; 10000 with --json), and of frame\n"
            "  --room NAME    of frame (horde)\n"
            "  --overlay      of frame: with the overlay open\n"
            "  --repeats N    of dispatch and horde: report the best time of N runs (%d)\n"
            "  --json         of dispatch, horde and frame: print one line of JSON\n",
            DEFAULT_INSTANCES, DEFAULT_REPEATS);
}

// `text` is NULL where the command line ends.
static bool count_read(const char *option, const char *text, uint32_t most, uint32_t *count) {
    const bool digits = text && text[strspn(text, "0123456789")] == '\0';
    const unsigned long long value = digits ? strtoull(text, NULL, 10) : 0;
    if (value < 1 || value > most) {
        fprintf(stderr, "error: %s needs a whole number from 1 to %u\n", option, most);
        return false;
    }
    *count = (uint32_t)value;
    return true;
}

static bool options_read(char **words, BenchOptions *options) {
    bool good = true;
    while (good && *words) {
        const char *option = *words++;
        if (strcmp(option, "--json") == 0) {
            options->json = true;
        } else if (strcmp(option, "--instances") == 0) {
            good = count_read(option, *words++, BENCH_INSTANCE_LIMIT, &options->instances);
        } else if (strcmp(option, "--crowd") == 0) {
            good = count_read(option, *words++, BENCH_CROWD_LIMIT, &options->crowd);
        } else if (strcmp(option, "--overlay") == 0) {
            options->overlay = true;
        } else if (strcmp(option, "--room") == 0) {
            options->room = *words++;
            good = options->room != NULL;
            fputs(good ? "" : "error: --room needs a room's name\n", stderr);
        } else if (strcmp(option, "--repeats") == 0) {
            good = count_read(option, *words++, REPEAT_LIMIT, &options->repeats);
        } else {
            fprintf(stderr, "error: unknown option \"%s\"; try --help\n", option);
            good = false;
        }
    }
    return good;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            usage_print(stdout);
            return EXIT_SUCCESS;
        }
    }
    for (size_t i = 0; argc > 1 && i < VG_COUNT(WORKLOADS); i++) {
        if (strcmp(argv[1], WORKLOADS[i].name) == 0) {
            BenchOptions options = {
                .instances = DEFAULT_INSTANCES, .repeats = DEFAULT_REPEATS, .room = "horde"};
            if (!options_read(&argv[2], &options)) {
                return EXIT_WRONG_CALL;
            }
            return WORKLOADS[i].run(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    if (argc > 1) {
        fprintf(stderr, "error: unknown workload \"%s\"\n", argv[1]);
    }
    usage_print(stderr);
    return EXIT_WRONG_CALL;
}
