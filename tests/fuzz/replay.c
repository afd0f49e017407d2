// Stands in for libFuzzer in an ordinary build: gives a target each file that is named.
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <sys/stat.h>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        struct stat status;
        FILE *file = fopen(argv[i], "rb");
        fuzz_require(file && fstat(fileno(file), &status) == 0);
        VgArena arena = {0};
        const size_t size = (size_t)status.st_size;
        uint8_t *bytes = VG_NEW(&arena, uint8_t, size);
        fuzz_require(fread(bytes, 1, size, file) == size);
        fclose(file);
        fprintf(stderr, "Running: %s\n", argv[i]);
        LLVMFuzzerTestOneInput(bytes, size);
        vg_arena_free(&arena);
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
