// A script, through `vigil sim` itself.
#include "game/app/script.h"
#include "tests/fuzz/fuzz.h"

// A long wait is no fault, and would only slow the search.
enum { TICK_BUDGET = 300 };

static bool script_is_short(const uint8_t *bytes, size_t size) {
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    const char *text = fuzz_text(&arena, bytes, size);
    const Script script = script_parse(&arena, text ? text : "", "script", &diagnostics);
    uint64_t ticks = 0;
    for (size_t i = 0; i < script.count; i++) {
        ticks += script.items[i].ticks;
    }
    fuzz_diagnostics_close(&diagnostics);
    vg_arena_free(&arena);
    return ticks <= TICK_BUDGET;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (script_is_short(bytes, size)) {
        fuzz_vigil((const char *const[]){"vigil", "sim", (FUZZ_FOLDER "/cases/chart/duelist.json"),
                                         fuzz_file(bytes, size), size % 2 ? "--json" : NULL, NULL});
    }
    return 0;
}
