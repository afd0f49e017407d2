// What is wrong with a file, and where. Loaders collect every problem here and return.
#ifndef VG_DIAGNOSTICS_H
#define VG_DIAGNOSTICS_H

#include "engine/base/text.h"

#include <stdio.h>

// Lines and columns count from 1, and columns count characters, not bytes.
typedef struct VgPlace {
    const char *file;
    uint32_t line;
    uint32_t column;
} VgPlace;

// The kind of a problem, for programs and tests. The message is for people.
typedef enum VgProblem {
    VG_UNREADABLE, // missing, a folder, empty, or not UTF-8
    VG_SYNTAX,     // not JSON, not an expression, or not a line of a script
    VG_LIMIT,      // past a stated limit
    VG_UNKNOWN_KEY,
    VG_UNKNOWN_NAME, // of a state, event, variable, action, clip...
    VG_DUPLICATE,
    VG_MISSING,
    VG_WRONG_TYPE,
    VG_OUT_OF_RANGE,
    VG_ARGUMENTS,
    VG_CONFLICT, // each part is fine alone, but they cannot go together
    VG_FAILED,   // found by running: a false expectation, or a loop cut short
    VG_CYCLE,

    // Warnings, from here on: the file works, but hardly as it was meant to.
    VG_UNREACHABLE,
    VG_DEAD_END,
    VG_SHADOWED,
    VG_UNINTERRUPTIBLE,
    VG_UNKNOWN_TAG,
    VG_UNSENT_EVENT,
    VG_POLLED_CHANCE,
    VG_SHORT_WARNING,
    VG_DEEP_NESTING,
    VG_NEAR_MISS,
    VG_CHAINED_COMPARISON,
    VG_PROBLEM_COUNT
} VgProblem;

static inline bool vg_problem_is_warning(VgProblem problem) {
    return problem >= VG_UNREACHABLE;
}

// A word for programs to go by: "unknown-key".
const char *vg_problem_code(VgProblem problem);

typedef struct VgDiagnostic {
    VgProblem problem;
    VgPlace place;
    const char *message;
} VgDiagnostic;

// Problems past this many are counted, but not kept. Warnings may take only half of the room.
enum { VG_DIAGNOSTIC_LIMIT = 1000 };

// A zeroed VgDiagnostics is empty. It owns copies of all its text.
typedef struct VgDiagnostics {
    VgArena arena;
    VG_LIST(VgDiagnostic) list;
    size_t error_count;
    size_t warning_count;
    size_t guesses_weighed;
} VgDiagnostics;

// A message says what is wrong and, after a semicolon, how to mend it.
void vg_diagnostics_add(VgDiagnostics *diagnostics, VgProblem problem, VgPlace place,
                        const char *format, ...) VG_PRINTF(4, 5);

// Reports `guess.word` as an unknown `noun`. The cure is the guess, or else `advice`.
void vg_diagnostics_unknown(VgDiagnostics *diagnostics, VgProblem problem, VgPlace place,
                            const char *noun, VgGuess guess, const char *advice);

// The same for a name that must be one of a few; with no good guess, they are listed.
void vg_diagnostics_not_among(VgDiagnostics *diagnostics, VgProblem problem, VgPlace place,
                              const char *noun, const char *name, const char *const *choices,
                              size_t choice_count);

// A text as a diagnostic keeps it: with escapes for control characters and stray bytes, since
// messages quote files, and a file must not be able to give orders to the terminal.
char *vg_diagnostics_disarm(VgArena *arena, const char *text);

// Whether further problems would only be counted.
bool vg_diagnostics_full(const VgDiagnostics *diagnostics);

// Whether to look among this many names for what a mistyped one means. A huge file gets guesses for
// its first mistakes alone, since each mistake would be compared with each name.
bool vg_diagnostics_may_guess(VgDiagnostics *diagnostics, size_t name_count);

// As strcmp: by place, and then by message.
int vg_diagnostic_compare(const VgDiagnostic *a, const VgDiagnostic *b);

// Puts them in the order of their places, and drops any that is there twice, as a mistake in a
// shared file may be. Do this last: it lowers the counts.
void vg_diagnostics_sort(VgDiagnostics *diagnostics);

// "FILE:LINE:COLUMN: error: message", or "warning".
void vg_diagnostic_print(const VgDiagnostic *diagnostic, FILE *stream);

// Sorts them, and prints each.
void vg_diagnostics_print(VgDiagnostics *diagnostics, FILE *stream);
void vg_diagnostics_free(VgDiagnostics *diagnostics);

#endif
