// A recording: opened, sought through, and given to the commands that read one. zlib reads a file
// that is not packed as it stands, so an input may be the lines themselves.
#include "engine/base/hash.h"
#include "game/timeline/recording.h"
#include "tests/fuzz/fuzz.h"

enum { SEEK_COUNT = 4, CALL_SIZE = 10 };

static void past_browse(Past *past) {
    for (uint64_t i = 0; i < SEEK_COUNT; i++) {
        const uint32_t tick =
            past->first + (uint32_t)(vg_hash_mix(0, i) % (past->last - past->first + 1U));
        fuzz_require(past_at(past, tick).frame || *past->error);
    }
    Journal journal = {0};
    fuzz_require(past_journal(past, (TickSpan){past->first, past->last}, 0, &journal) ||
                 *past->error);
    journal_free(&journal);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *path = fuzz_file(bytes, size);
    VgDiagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    fuzz_require(recording || diagnostics.error_count > 0);
    fuzz_diagnostics_close(&diagnostics);
    if (!recording) {
        return 0;
    }
    past_browse(recording_past(recording));
    recording_close(recording);
    const char *const calls[][CALL_SIZE] = {
        {"vigil", "trace", path, "--actor", "2"},
        {"vigil", "trace", path, "--format", "json"},
        {"vigil", "trace", path, "--format", "perfetto"},
        {"vigil", "verify", path},
        {"vigil", "why", path, "--actor", "2", "--tick", "4"},
        {"vigil", "why", path, "--actor", "2", "--not", "Rest", "--tick", "3"},
    };
    fuzz_vigil(calls[size % VG_COUNT(calls)]);
    return 0;
}
