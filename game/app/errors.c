#include "game/app/errors.h"

bool error_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("vigil: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}

void errors_print(VgDiagnostics *diagnostics) {
    vg_diagnostics_sort(diagnostics);
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        if (!vg_problem_is_warning(diagnostics->list.items[i].problem)) {
            vg_diagnostic_print(&diagnostics->list.items[i], stderr);
        }
    }
}
