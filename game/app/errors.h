// What commands say on standard error.
#ifndef APP_ERRORS_H
#define APP_ERRORS_H

#include "engine/base/diagnostics.h"

// One line, after "vigil: error: ". Always gives false.
bool error_print(const char *format, ...) VG_PRINTF(1, 2);

// Sorts them, and prints the errors alone. Warnings are for `vigil check`.
void errors_print(VgDiagnostics *diagnostics);

#endif
