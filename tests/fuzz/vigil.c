// Kept apart from fuzz.c, so that only the targets that run the whole program need to link it.
#include "game/app/app.h"
#include "tests/fuzz/fuzz.h"

#include <unistd.h>

void fuzz_vigil(const char *const *arguments) {
    int count = 0;
    while (arguments[count]) {
        count++;
    }
    FILE *output = tmpfile();
    const int kept = dup(STDOUT_FILENO);
    fuzz_require(output && kept >= 0 && dup2(fileno(output), STDOUT_FILENO) >= 0);
    const Status status = app_main(count, arguments);
    fuzz_require(dup2(kept, STDOUT_FILENO) >= 0 && close(kept) == 0);
    fuzz_require(status == STATUS_OK || status == STATUS_FAILED);

    VgArena arena = {0};
    const size_t size = (size_t)lseek(fileno(output), 0, SEEK_END);
    char *text = VG_NEW(&arena, char, size + 1);
    fuzz_require(pread(fileno(output), text, size, 0) == (ssize_t)size);
    fuzz_lines_check(text);
    vg_arena_free(&arena);
    fclose(output);
}
