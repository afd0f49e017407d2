// What the fuzzers share. Each fuzz_NAME.c is one target, with a dictionary in NAME.dict and small
// cases in cases/NAME/.
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "engine/base/shelf.h"

#define FUZZ_DATA VIGIL_SOURCE "/data"
#define FUZZ_FOLDER VIGIL_SOURCE "/tests/fuzz"

// Tries one input, and aborts on a fault. Always gives 0.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#define fuzz_require(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *what);

// The input as the game would read it from a file. NULL if it would refuse it.
const char *fuzz_text(VgArena *arena, const uint8_t *bytes, size_t size);

// The path of a file that holds these bytes until the next call.
const char *fuzz_file(const void *bytes, size_t size);

// Runs vigil in this process, with arguments that end in NULL. Requires an orderly status, and
// output that gives a terminal no orders.
void fuzz_vigil(const char *const *arguments);

// Puts the JSON files of one of the data's folders on a shelf.
void fuzz_shelve(VgShelf *shelf, const char *folder);

// Requires that the text is one line, and gives a terminal no orders.
void fuzz_line_check(const char *text);

// The same of each line of a text, which it cuts up.
void fuzz_lines_check(char *text);

// Requires a place and a harmless message of each, and frees them.
void fuzz_diagnostics_close(VgDiagnostics *diagnostics);

#endif
