// cmocka, with the headers that it needs first and the assertions that it lacks.
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include "engine/base/diagnostics.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Defines a cmocka test that needs no fixture.
#define TEST(name) static void name(__attribute__((unused)) void **unused_state)

// Unlike cmocka's own, these tell the analyser that a failure does not return.
#define assert_that(condition)                                                                     \
    ((condition) ? (void)0 : check_fail(__FILE__, __LINE__, "%s", #condition))
#define fail_because(...) check_fail(__FILE__, __LINE__, __VA_ARGS__)

// Unlike assert_float_equal, this fails on not-a-number.
#define assert_near(value, expected, tolerance)                                                    \
    check_near(__FILE__, __LINE__, (double)(value), (double)(expected), (double)(tolerance))

#define assert_contains(text, part) check_contains(__FILE__, __LINE__, text, part)

// Some diagnostic has this problem, stands on this line (0 for any) and holds `part`.
#define assert_reported(diagnostics, problem, line, part)                                          \
    check_reported(__FILE__, __LINE__, diagnostics, problem, line, part)
#define assert_clean(diagnostics) check_clean(__FILE__, __LINE__, diagnostics)

_Noreturn void check_fail(const char *file, int line, const char *format, ...) VG_PRINTF(3, 4);
void check_near(const char *file, int line, double value, double expected, double tolerance);
void check_contains(const char *file, int line, const char *text, const char *part);
void check_reported(const char *file, int line, VgDiagnostics *diagnostics, VgProblem problem,
                    uint32_t reported_line, const char *part);
void check_clean(const char *file, int line, VgDiagnostics *diagnostics);

#endif
