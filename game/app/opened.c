#include "game/app/opened.h"

Recording *opened_read(const char *path) {
    VgDiagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    vg_diagnostics_print(&diagnostics, stderr);
    vg_diagnostics_free(&diagnostics);
    if (recording && recording_past(recording)->cut_short) {
        fprintf(stderr, "%s: warning: the recording is cut short, and ends at tick %u\n", path,
                recording_past(recording)->last);
    }
    return recording;
}

bool opened_sound(Recording *recording, const char *path) {
    const char *error = recording_past(recording)->error;
    if (*error) {
        fprintf(stderr, "%s: error: %s\n", path, error);
    }
    return !*error;
}
