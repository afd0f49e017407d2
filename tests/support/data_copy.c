#include "tests/support/data_copy.h"

#include "engine/base/file.h"
#include "tests/support/check.h"
#include "tests/support/program.h"

#include <string.h>

const char *data_copy(Scratch *scratch) {
    const char *folder = scratch_path(scratch, "data");
    assert_status(program_run(scratch, ARGUMENTS("cp", "-R", SHIPPED_DATA, folder), ""), 0);
    return folder;
}

static const char *copy_read(Scratch *scratch, const char *file) {
    VgDiagnostics diagnostics = {0};
    const char *path = scratch_path(scratch, vg_text_format(&scratch->arena, "data/%s", file));
    const char *text = vg_file_read(&scratch->arena, path, &diagnostics);
    assert_clean(&diagnostics);
    return text;
}

void data_copy_replace(Scratch *scratch, const char *file, const char *before, const char *after) {
    VgArena *arena = &scratch->arena;
    const char *text = copy_read(scratch, file);
    const char *start = strstr(text, before);
    assert_that(start);
    scratch_write(scratch, vg_text_format(arena, "data/%s", file),
                  vg_text_format(arena, "%.*s%s%s", (int)(start - text), text, after,
                                 start + strlen(before)));
}

void data_copy_set(Scratch *scratch, const char *file, const char *key, const char *value) {
    VgArena *arena = &scratch->arena;
    const char *label = vg_text_format(arena, "\"%s\":", key);
    const char *start = strstr(copy_read(scratch, file), label);
    assert_that(start);
    const size_t length = strlen(label) + strspn(start + strlen(label), " -.0123456789");
    data_copy_replace(scratch, file, vg_arena_slice(arena, start, length),
                      vg_text_format(arena, "%s %s", label, value));
}
