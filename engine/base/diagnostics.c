#include "engine/base/diagnostics.h"

#include <stdlib.h>
#include <string.h>

enum { MESSAGE_SIZE = 1024, GUESS_BUDGET = 100000 };

static const char *const CODES[VG_PROBLEM_COUNT] = {
    [VG_UNREADABLE] = "unreadable",
    [VG_SYNTAX] = "syntax",
    [VG_LIMIT] = "limit",
    [VG_UNKNOWN_KEY] = "unknown-key",
    [VG_UNKNOWN_NAME] = "unknown-name",
    [VG_DUPLICATE] = "duplicate",
    [VG_MISSING] = "missing",
    [VG_WRONG_TYPE] = "wrong-type",
    [VG_OUT_OF_RANGE] = "out-of-range",
    [VG_ARGUMENTS] = "arguments",
    [VG_CONFLICT] = "conflict",
    [VG_FAILED] = "failed",
    [VG_CYCLE] = "cycle",
    [VG_UNREACHABLE] = "unreachable",
    [VG_DEAD_END] = "dead-end",
    [VG_SHADOWED] = "shadowed",
    [VG_UNINTERRUPTIBLE] = "uninterruptible",
    [VG_UNKNOWN_TAG] = "unknown-tag",
    [VG_UNSENT_EVENT] = "unsent-event",
    [VG_POLLED_CHANCE] = "polled-chance",
    [VG_SHORT_WARNING] = "short-warning",
    [VG_DEEP_NESTING] = "deep-nesting",
    [VG_NEAR_MISS] = "near-miss",
    [VG_CHAINED_COMPARISON] = "chained-comparison",
};

const char *vg_problem_code(VgProblem problem) {
    return CODES[problem];
}

bool vg_diagnostics_full(const VgDiagnostics *diagnostics) {
    return diagnostics->list.count >= VG_DIAGNOSTIC_LIMIT;
}

bool vg_diagnostics_may_guess(VgDiagnostics *diagnostics, size_t name_count) {
    if (vg_diagnostics_full(diagnostics) || diagnostics->guesses_weighed > GUESS_BUDGET) {
        return false;
    }
    diagnostics->guesses_weighed += name_count;
    return true;
}

char *vg_diagnostics_disarm(VgArena *arena, const char *text) {
    char safe[MESSAGE_SIZE] = "";
    for (size_t count = 0; *text && count < sizeof safe; count++) {
        char character[8] = "";
        const char *start = text;
        const uint32_t code = vg_text_next(&text);
        memcpy(character, start, (size_t)(text - start));
        if (code == 0xFFFD || vg_text_has_control(character)) {
            vg_text_append(safe, sizeof safe, "\\u%04x", code);
        } else {
            vg_text_append(safe, sizeof safe, "%s", character);
        }
    }
    return vg_arena_copy(arena, safe);
}

void vg_diagnostics_add(VgDiagnostics *diagnostics, VgProblem problem, VgPlace place,
                        const char *format, ...) {
    const bool warning = vg_problem_is_warning(problem);
    diagnostics->error_count += !warning;
    diagnostics->warning_count += warning;
    if (vg_diagnostics_full(diagnostics) ||
        (warning && diagnostics->warning_count > VG_DIAGNOSTIC_LIMIT / 2)) {
        return;
    }
    VgArena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *message = vg_text_vformat(&scratch, format, arguments);
    va_end(arguments);
    VgArena *arena = &diagnostics->arena;
    place.file = vg_diagnostics_disarm(arena, place.file);
    VG_PUSH(arena, diagnostics->list,
            (VgDiagnostic){problem, place, vg_diagnostics_disarm(arena, message)});
    vg_arena_free(&scratch);
}

void vg_diagnostics_unknown(VgDiagnostics *diagnostics, VgProblem problem, VgPlace place,
                            const char *noun, VgGuess guess, const char *advice) {
    if (guess.best) {
        vg_diagnostics_add(diagnostics, problem, place, "unknown %s \"%s\"; did you mean \"%s\"?",
                           noun, guess.word, guess.best);
    } else {
        vg_diagnostics_add(diagnostics, problem, place, "unknown %s \"%s\"; %s", noun, guess.word,
                           advice);
    }
}

void vg_diagnostics_not_among(VgDiagnostics *diagnostics, VgProblem problem, VgPlace place,
                              const char *noun, const char *name, const char *const *choices,
                              size_t choice_count) {
    char advice[MESSAGE_SIZE / 2] = "";
    const size_t count = vg_diagnostics_full(diagnostics) ? 0 : choice_count;
    vg_text_append(advice, sizeof advice, count > 0 ? "use one of" : "there are none");
    for (size_t i = 0; i < count && i < sizeof advice; i++) {
        vg_text_append(advice, sizeof advice, "%s %s", i > 0 ? "," : "", choices[i]);
    }
    const bool guesses = vg_diagnostics_may_guess(diagnostics, count);
    vg_diagnostics_unknown(diagnostics, problem, place, noun,
                           vg_guess_among(name, choices, guesses ? count : 0), advice);
}

int vg_diagnostic_compare(const VgDiagnostic *a, const VgDiagnostic *b) {
    const int by_file = strcmp(a->place.file, b->place.file);
    if (by_file != 0) {
        return by_file;
    }
    if (a->place.line != b->place.line) {
        return a->place.line < b->place.line ? -1 : 1;
    }
    if (a->place.column != b->place.column) {
        return a->place.column < b->place.column ? -1 : 1;
    }
    return strcmp(a->message, b->message);
}

static int diagnostic_compare(const void *a, const void *b) {
    return vg_diagnostic_compare(a, b);
}

void vg_diagnostics_sort(VgDiagnostics *diagnostics) {
    VgDiagnostic *items = diagnostics->list.items;
    if (diagnostics->list.count == 0) {
        return;
    }
    qsort(items, diagnostics->list.count, sizeof *items, diagnostic_compare);
    size_t kept = 1;
    for (size_t i = 1; i < diagnostics->list.count; i++) {
        if (diagnostic_compare(&items[kept - 1], &items[i]) != 0) {
            items[kept++] = items[i];
        } else if (vg_problem_is_warning(items[i].problem)) {
            diagnostics->warning_count--;
        } else {
            diagnostics->error_count--;
        }
    }
    diagnostics->list.count = kept;
}

void vg_diagnostic_print(const VgDiagnostic *diagnostic, FILE *stream) {
    const VgPlace *place = &diagnostic->place;
    fprintf(stream, "%s:%u:%u: %s: %s\n", place->file, place->line, place->column,
            vg_problem_is_warning(diagnostic->problem) ? "warning" : "error", diagnostic->message);
}

void vg_diagnostics_print(VgDiagnostics *diagnostics, FILE *stream) {
    vg_diagnostics_sort(diagnostics);
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        vg_diagnostic_print(&diagnostics->list.items[i], stream);
    }
    const size_t all = diagnostics->error_count + diagnostics->warning_count;
    if (all > diagnostics->list.count) {
        fprintf(stream, "and %zu more %s\n", all - diagnostics->list.count,
                diagnostics->warning_count > 0 ? "problems" : "errors");
    }
}

void vg_diagnostics_free(VgDiagnostics *diagnostics) {
    vg_arena_free(&diagnostics->arena);
    *diagnostics = (VgDiagnostics){0};
}
