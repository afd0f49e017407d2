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

void data_copy_set(Scratch *scratch, const char *file, const char *key, const char *value) {
    VgArena *arena = &scratch->arena;
    VgDiagnostics diagnostics = {0};
    const char *name = vg_text_format(arena, "data/%s", file);
    const char *text = vg_file_read(arena, scratch_path(scratch, name), &diagnostics);
    assert_clean(&diagnostics);
    const char *label = vg_text_format(arena, "\"%s\":", key);
    const char *start = strstr(text, label);
    assert_that(start);
    const char *number = start + strlen(label);
    const char *rest = number + strspn(number, " -.0123456789");
    scratch_write(scratch, name,
                  vg_text_format(arena, "%.*s %s%s", (int)(number - text), text, value, rest));
}
