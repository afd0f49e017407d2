// The problems of many files, each told once.
#ifndef CHECK_REPORT_H
#define CHECK_REPORT_H

#include "engine/base/shelf.h"

typedef struct Problem {
    VgDiagnostic said;
    VgNames users;  // the files through which it was found
    bool by_itself; // its own file shows it, with no user
} Problem;

// A zeroed Report is empty.
typedef struct Report {
    VgArena arena;
    VgShelf shelf; // all that was read, for quoting
    VG_LIST(Problem) problems;
    size_t error_count; // these count what was past a file's limit too
    size_t warning_count;
    size_t file_count;
    size_t bare_count; // of the files, the charts that were checked with no game

    VgNames spots;          // each place, with a kind of problem
    VG_LIST(size_t) firsts; // by spot: its first problem
} Report;

// Takes in, and frees, what was found in checking the file `checked`. That is NULL for a whole
// folder. A mistake in a shared file may be worded anew for each user, and only the first is kept.
void report_take(Report *report, VgDiagnostics *found, const char *checked);

// Orders the problems by place. Nothing may be taken in afterwards.
void report_sort(Report *report);
void report_free(Report *report);

// Each problem with its source line and a caret.
void report_print(Report *report, FILE *stream);
void report_print_summary(const Report *report, FILE *stream);
void report_print_json(const Report *report, FILE *stream);

#endif
