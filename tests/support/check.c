#include "tests/support/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void check_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(file, line);
    abort();
}

void check_near(const char *file, int line, double value, double expected, double tolerance) {
    if (!(fabs(value - expected) <= tolerance)) {
        check_fail(file, line, "%.10g is not within %g of %.10g", value, tolerance, expected);
    }
}

void check_contains(const char *file, int line, const char *text, const char *part) {
    if (!text || !strstr(text, part)) {
        check_fail(file, line, "\"%s\" is not in:\n%s", part, text ? text : "(null)");
    }
}

void check_reported(const char *file, int line, VgDiagnostics *diagnostics, VgProblem problem,
                    uint32_t reported_line, const char *part) {
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        const VgDiagnostic *item = &diagnostics->list.items[i];
        const bool placed = reported_line == 0 || item->place.line == reported_line;
        if (item->problem == problem && placed && strstr(item->message, part)) {
            return;
        }
    }
    vg_diagnostics_print(diagnostics, stderr);
    check_fail(file, line, "no problem %d on line %u says \"%s\"", problem, reported_line, part);
}

void check_clean(const char *file, int line, VgDiagnostics *diagnostics) {
    if (diagnostics->error_count > 0) {
        vg_diagnostics_print(diagnostics, stderr);
        check_fail(file, line, "there were errors");
    }
}
