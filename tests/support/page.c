#include "tests/support/page.h"

#include "engine/base/file.h"
#include "tests/support/check.h"

#include <string.h>

const char *page_read(VgArena *arena, const char *path) {
    VgDiagnostics diagnostics = {0};
    const char *text = vg_file_read(arena, path, &diagnostics);
    assert_clean(&diagnostics);
    return text;
}

const char *page_next_block(VgArena *arena, const char **page, const char *language) {
    const char *fence = vg_text_format(arena, "```%s\n", language);
    const char *start = strstr(*page, fence);
    if (!start) {
        return NULL;
    }
    start += strlen(fence);
    *page = strstr(start, "```");
    assert_that(*page);
    return vg_arena_slice(arena, start, (size_t)(*page - start));
}
