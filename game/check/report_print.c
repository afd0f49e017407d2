// A report, for people and for programs.
#include "engine/base/search.h"
#include "game/check/report.h"

#include <cjson/cJSON.h>
#include <string.h>

// A longer line is quoted in part, with up to half of this many characters before the caret.
enum { QUOTE_LIMIT = 160, TAB_WIDTH = 4, USERS_NAMED = 3 };

// Problems come in order, so each file is read and walked once, even if it is all one line.
typedef struct Quoter {
    VgArena arena;
    VgShelf *shelf;
    VgPlace place;    // of `next`
    const char *next; // NULL if the file cannot be read
    const char *end;  // of its line
    bool cut;         // the line is too long to quote whole
} Quoter;

static void line_open(Quoter *quoter, const char *line) {
    const size_t length = line ? strcspn(line, "\r\n") : 0;
    quoter->next = line;
    quoter->end = line ? line + length : NULL;
    quoter->cut = vg_text_characters(line, length) > QUOTE_LIMIT;
    quoter->place.line++;
    quoter->place.column = 1;
}

// Moves to where the quotation of a place starts.
static void quote_seek(Quoter *quoter, VgPlace place) {
    if (!quoter->place.file || strcmp(quoter->place.file, place.file) != 0) {
        VgDiagnostics ignored = {0};
        vg_arena_reset(&quoter->arena);
        quoter->place = (VgPlace){.file = place.file};
        line_open(quoter, vg_shelf_read(quoter->shelf, &quoter->arena, place.file, &ignored));
        vg_diagnostics_free(&ignored);
    }
    while (quoter->next && quoter->place.line < place.line) {
        line_open(quoter, vg_line_next(quoter->end));
    }
    while (quoter->cut && quoter->place.column + QUOTE_LIMIT / 2 < place.column &&
           quoter->next < quoter->end) {
        vg_text_next(&quoter->next);
        quoter->place.column++;
    }
}

// Prints the character at `*text` in a form that no terminal obeys, and gives the column after it.
static size_t character_print(FILE *stream, const char **text, size_t column) {
    char character[8] = "";
    const char *start = *text;
    const uint32_t code = vg_text_next(text);
    memcpy(character, start, (size_t)(*text - start));
    if (code == '\t') {
        return column + (size_t)fprintf(stream, "%*s", (int)(TAB_WIDTH - column % TAB_WIDTH), "");
    }
    const char *shown = code == 0xFFFD || vg_text_has_control(character) ? "\uFFFD" : character;
    fputs(shown, stream);
    return column + vg_text_width(shown, strlen(shown));
}

static void line_quote(FILE *stream, const Quoter *quoter, uint32_t caret) {
    const char *line = quoter->next;
    const char *end = quoter->end;
    uint32_t at = quoter->place.column;
    size_t column = (size_t)fprintf(stream, "%s", at > 1 ? "..." : "");
    size_t before_caret = column;
    for (const uint32_t last = at + QUOTE_LIMIT; line < end && at < last; at++) {
        column = character_print(stream, &line, column);
        before_caret = at < caret ? column : before_caret;
    }
    fprintf(stream, "%s\n%*s^\n", line < end ? "..." : "", (int)before_caret, "");
}

static void users_print(FILE *stream, const VgNames *users) {
    fputs("  (found through ", stream);
    for (size_t i = 0; i < users->list.count && i < USERS_NAMED; i++) {
        fprintf(stream, "%s%s", i > 0 ? ", " : "", users->list.items[i]);
    }
    if (users->list.count > USERS_NAMED) {
        fprintf(stream, " and %zu more", users->list.count - USERS_NAMED);
    }
    fputs(")\n", stream);
}

void report_print(Report *report, FILE *stream) {
    Quoter quoter = {.shelf = &report->shelf};
    for (size_t i = 0; i < report->problems.count; i++) {
        const Problem *problem = &report->problems.items[i];
        vg_diagnostic_print(&problem->said, stream);
        quote_seek(&quoter, problem->said.place);
        if (quoter.next != quoter.end) {
            line_quote(stream, &quoter, problem->said.place.column);
        }
        if (!problem->by_itself) {
            users_print(stream, &problem->users);
        }
    }
    vg_arena_free(&quoter.arena);
}

static void count_print(FILE *stream, size_t count, const char *noun, const char *after) {
    fprintf(stream, "%zu %s%s%s", count, noun, count == 1 ? "" : "s", after);
}

void report_print_summary(const Report *report, FILE *stream) {
    const size_t all = report->error_count + report->warning_count;
    if (all == 0) {
        fputs("No problems in ", stream);
    } else {
        count_print(stream, report->error_count, "error", " and ");
        count_print(stream, report->warning_count, "warning", " in ");
    }
    count_print(stream, report->file_count, "file", "");
    if (all > report->problems.count) {
        fprintf(stream, "; %zu are not shown", all - report->problems.count);
    }
    if (report->bare_count > 0) {
        fputs(" (", stream);
        count_print(stream, report->bare_count, "bare chart", ", taking any action and event)");
    }
    fputs(".\n", stream);
}

static cJSON *problem_json(const Problem *problem) {
    const VgDiagnostic *said = &problem->said;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "file", said->place.file);
    cJSON_AddNumberToObject(json, "line", said->place.line);
    cJSON_AddNumberToObject(json, "column", said->place.column);
    cJSON_AddStringToObject(json, "severity",
                            vg_problem_is_warning(said->problem) ? "warning" : "error");
    cJSON_AddStringToObject(json, "code", vg_problem_code(said->problem));
    cJSON_AddStringToObject(json, "message", said->message);
    if (!problem->by_itself) {
        cJSON_AddItemToObject(
            json, "through",
            cJSON_CreateStringArray(problem->users.list.items, (int)problem->users.list.count));
    }
    return json;
}

void report_print_json(const Report *report, FILE *stream) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "errors", (double)report->error_count);
    cJSON_AddNumberToObject(json, "warnings", (double)report->warning_count);
    cJSON_AddNumberToObject(json, "files", (double)report->file_count);
    cJSON *problems = cJSON_AddArrayToObject(json, "problems");
    for (size_t i = 0; i < report->problems.count; i++) {
        cJSON_AddItemToArray(problems, problem_json(&report->problems.items[i]));
    }
    char *text = cJSON_PrintUnformatted(json);
    fprintf(stream, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(json);
}
