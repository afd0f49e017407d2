#include "engine/base/diagnostics.h"

#include <stdlib.h>
#include <string.h>

enum { MESSAGE_SIZE = 1024 };

bool vg_diagnostics_full(const VgDiagnostics *diagnostics) {
    return diagnostics->list.count >= VG_DIAGNOSTIC_LIMIT;
}

// Messages quote files, and a file must not be able to give orders to the terminal.
static char *text_disarm(VgArena *arena, const char *text) {
    char safe[MESSAGE_SIZE] = "";
    for (size_t count = 0; *text && count < sizeof safe; count++) {
        char character[8] = "";
        const char *start = text;
        const uint32_t code = vg_text_next(&text);
        memcpy(character, start, (size_t)(text - start));
        if (vg_text_has_control(character)) {
            vg_text_append(safe, sizeof safe, "\\u%04x", code);
        } else {
            vg_text_append(safe, sizeof safe, "%s", character);
        }
    }
    return vg_arena_copy(arena, safe);
}

void vg_diagnostics_add(VgDiagnostics *diagnostics, VgProblem problem, VgPlace place,
                        const char *format, ...) {
    diagnostics->error_count++;
    if (vg_diagnostics_full(diagnostics)) {
        return;
    }
    VgArena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *message = vg_text_vformat(&scratch, format, arguments);
    va_end(arguments);
    VgArena *arena = &diagnostics->arena;
    place.file = text_disarm(arena, place.file);
    VG_PUSH(arena, diagnostics->list, (VgDiagnostic){problem, place, text_disarm(arena, message)});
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
    for (size_t i = 0; i < count; i++) {
        vg_text_append(advice, sizeof advice, "%s %s", i > 0 ? "," : "", choices[i]);
    }
    vg_diagnostics_unknown(diagnostics, problem, place, noun, vg_guess_among(name, choices, count),
                           advice);
}

static int diagnostic_compare(const void *first, const void *second) {
    const VgDiagnostic *a = first;
    const VgDiagnostic *b = second;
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

void vg_diagnostics_print(VgDiagnostics *diagnostics, FILE *stream) {
    VgDiagnostic *items = diagnostics->list.items;
    const size_t count = diagnostics->list.count;
    if (count > 0) {
        qsort(items, count, sizeof *items, diagnostic_compare);
    }
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || diagnostic_compare(&items[i - 1], &items[i]) != 0) {
            fprintf(stream, "%s:%u:%u: error: %s\n", items[i].place.file, items[i].place.line,
                    items[i].place.column, items[i].message);
        }
    }
    if (diagnostics->error_count > count) {
        fprintf(stream, "and %zu more errors\n", diagnostics->error_count - count);
    }
}

void vg_diagnostics_free(VgDiagnostics *diagnostics) {
    vg_arena_free(&diagnostics->arena);
    *diagnostics = (VgDiagnostics){0};
}
