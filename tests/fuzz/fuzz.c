#include "tests/fuzz/fuzz.h"

#include "engine/base/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void fuzz_fail(const char *file, int line, const char *what) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, what);
    abort();
}

const char *fuzz_text(VgArena *arena, const uint8_t *bytes, size_t size) {
    if (size == 0) {
        return "";
    }
    VgDiagnostics diagnostics = {0};
    FILE *stream = fmemopen((void *)bytes, size, "rb");
    fuzz_require(stream);
    const char *text = vg_file_read_stream(arena, stream, "input", &diagnostics);
    fclose(stream);
    fuzz_diagnostics_close(&diagnostics);
    return text;
}

const char *fuzz_file(const void *bytes, size_t size) {
    static int descriptor = -1;
    static char path[32];
    if (descriptor < 0) {
        FILE *file = tmpfile();
        fuzz_require(file);
        descriptor = fileno(file);
        snprintf(path, sizeof path, "/dev/fd/%d", descriptor);
    }
    fuzz_require(pwrite(descriptor, bytes, size, 0) == (ssize_t)size);
    fuzz_require(ftruncate(descriptor, (off_t)size) == 0);
    return path;
}

void fuzz_shelve(VgShelf *shelf, const char *folder) {
    VgDiagnostics diagnostics = {0};
    VgArena *arena = &diagnostics.arena;
    const char *path = vg_text_format(arena, "%s/%s", FUZZ_DATA, folder);
    const VgNames names = vg_shelf_names(NULL, arena, path);
    fuzz_require(names.list.count > 0);
    for (size_t i = 0; i < names.list.count; i++) {
        const char *file = vg_text_format(arena, "%s/%s.json", path, names.list.items[i]);
        fuzz_require(vg_shelf_read(shelf, arena, file, &diagnostics));
    }
    vg_diagnostics_free(&diagnostics);
}

void fuzz_line_check(const char *text) {
    if (vg_text_has_control(text)) {
        VgArena arena = {0};
        fuzz_fail(__FILE__, __LINE__, vg_diagnostics_disarm(&arena, text));
    }
}

void fuzz_lines_check(char *text) {
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        fuzz_line_check(line);
    }
}

void fuzz_diagnostics_close(VgDiagnostics *diagnostics) {
    vg_diagnostics_sort(diagnostics);
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        const VgDiagnostic *said = &diagnostics->list.items[i];
        fuzz_require(*said->place.file && said->place.line > 0 && said->place.column > 0);
        fuzz_line_check(said->message);
    }
    vg_diagnostics_free(diagnostics);
}
