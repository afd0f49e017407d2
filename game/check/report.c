#include "game/check/report.h"

#include "game/check/role.h"

#include <stdlib.h>
#include <string.h>

static void problem_add(Report *report, const VgDiagnostic *diagnostic) {
    Problem problem = {.said = *diagnostic};
    problem.said.place.file = vg_arena_copy(&report->arena, diagnostic->place.file);
    problem.said.message = vg_arena_copy(&report->arena, diagnostic->message);
    VG_PUSH(&report->arena, report->problems, problem);
}

// The problem that stands for this one: itself, unless one before `first_new` has its spot.
static size_t problem_settle(Report *report, const VgDiagnostic *diagnostic, const char *file,
                             size_t first_new) {
    VgArena *arena = &report->arena;
    const char *name = vg_text_format(arena, "%s:%u:%u:%d", file, diagnostic->place.line,
                                      diagnostic->place.column, (int)diagnostic->problem);
    const size_t spot = vg_names_add(&report->spots, arena, name);
    if (spot == report->firsts.count) {
        VG_PUSH(arena, report->firsts, report->problems.count);
    }
    if (report->firsts.items[spot] < first_new) {
        return report->firsts.items[spot];
    }
    problem_add(report, diagnostic);
    return report->problems.count - 1;
}

void report_take(Report *report, VgDiagnostics *found, const char *checked) {
    VgArena *arena = &report->arena;
    const size_t first_new = report->problems.count;
    const char *user = checked ? vg_diagnostics_disarm(arena, checked) : NULL;
    vg_diagnostics_sort(found);
    report->error_count += found->error_count;
    report->warning_count += found->warning_count;
    for (size_t i = 0; i < found->list.count; i++) {
        const VgDiagnostic *diagnostic = &found->list.items[i];
        const char *file = path_true(arena, diagnostic->place.file);
        const size_t index = problem_settle(report, diagnostic, file, first_new);
        if (index < first_new) {
            const bool warning = vg_problem_is_warning(diagnostic->problem);
            report->warning_count -= warning;
            report->error_count -= !warning;
        }
        Problem *problem = &report->problems.items[index];
        if (!user || strcmp(path_true(arena, user), file) == 0) {
            problem->by_itself = true;
        } else {
            vg_names_add(&problem->users, arena, user);
        }
    }
    vg_diagnostics_free(found);
}

static int problem_compare(const void *first, const void *second) {
    const VgDiagnostic *a = &((const Problem *)first)->said;
    const VgDiagnostic *b = &((const Problem *)second)->said;
    return vg_diagnostic_compare(a, b);
}

void report_sort(Report *report) {
    if (report->problems.count > 0) {
        qsort(report->problems.items, report->problems.count, sizeof(Problem), problem_compare);
    }
}

void report_free(Report *report) {
    vg_shelf_free(&report->shelf);
    vg_arena_free(&report->arena);
    *report = (Report){0};
}
