#include "tests/support/scratch.h"

#include "tests/support/check.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

Scratch scratch_open(void) {
    Scratch scratch = {0};
    scratch.folder = mkdtemp(vg_arena_copy(&scratch.arena, VIGIL_BUILD "/tests/草稿 XXXXXX"));
    assert_that(scratch.folder);
    return scratch;
}

static int entry_remove(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void scratch_close(Scratch *scratch) {
    assert_that(nftw(scratch->folder, entry_remove, 8, FTW_DEPTH | FTW_PHYS) == 0);
    vg_arena_free(&scratch->arena);
}

const char *scratch_path(Scratch *scratch, const char *name) {
    return vg_text_format(&scratch->arena, "%s/%s", scratch->folder, name);
}

const char *scratch_write(Scratch *scratch, const char *name, const char *text) {
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *folder = vg_arena_slice(&scratch->arena, name, (size_t)(slash - name));
        mkdir(scratch_path(scratch, folder), 0700);
    }
    const char *path = scratch_path(scratch, name);
    FILE *file = fopen(path, "wb");
    assert_that(file);
    assert_that(fputs(text, file) >= 0);
    assert_that(fclose(file) == 0);
    return path;
}
