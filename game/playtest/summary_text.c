// The summary for a terminal.
#include "engine/base/page.h"
#include "game/playtest/summary.h"

#include <string.h>

// In columns.
enum { LABEL_WIDTH = 14, FIGURE_WIDTH = 21, PLOT_WIDTH = 61 };

typedef struct Printer {
    VgPage page;
    const Playtest *playtest;
} Printer;

static void heading_print(Printer *printer, const char *title) {
    fputc('\n', printer->page.stream);
    vg_page_line(&printer->page, "%s", title);
}

static const char *padded(Printer *printer, const char *text, size_t width) {
    const size_t used = vg_text_width(text, strlen(text));
    return vg_text_format(&printer->page.arena, "%s%*s", text,
                          used < width ? (int)(width - used) : 1, "");
}

// ---- Balance

// With no figures, it prints their titles.
static void row_print(Printer *printer, const char *room, const char *label,
                      const Figures *figures) {
    VgArena *arena = &printer->page.arena;
    const char *row = vg_text_format(arena, "  %s%s", padded(printer, room, LABEL_WIDTH),
                                     padded(printer, label, LABEL_WIDTH));
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const HfsmText figure =
            figures ? estimate_text(figures_estimate(figures, measure), measure) : (HfsmText){""};
        const char *cell = figures ? figure.text : MEASURES[measure].title;
        const bool last = measure + 1 == MEASURE_COUNT;
        row = vg_text_format(arena, "%s%s", row, last ? cell : padded(printer, cell, FIGURE_WIDTH));
    }
    if (figures && figures->undecided > 0) {
        row = vg_text_format(arena, "%s; %zu undecided", row, figures->undecided);
    }
    vg_page_line(&printer->page, "%s", row);
}

static void room_print(Printer *printer, size_t room) {
    const Playtest *playtest = printer->playtest;
    for (size_t i = 0; i < summary_row_count(playtest); i++) {
        const SummaryRow row = summary_row(playtest, room, i);
        row_print(printer, i == 0 ? playtest_room_name(playtest, &printer->page.arena, room) : "",
                  row.label.text, &row.figures);
    }
}

static size_t plot_column(double share) {
    return (size_t)(fmin(share, 1) * (PLOT_WIDTH - 1) + 0.5);
}

static void plot_print(Printer *printer, Measure measure) {
    const Playtest *playtest = printer->playtest;
    const MeasureInfo *info = &MEASURES[measure];
    const double end = summary_axis_end(playtest, PLAYTEST_ALL, measure);
    heading_print(printer, vg_text_format(&printer->page.arena, "  %-*s0%*g%s", LABEL_WIDTH,
                                          info->title, PLOT_WIDTH - 1, end, info->unit));
    for (size_t value = 0; value < playtest->value_count; value++) {
        const SummaryRow row = summary_row(playtest, PLAYTEST_ALL, value);
        const Estimate estimate = figures_estimate(&row.figures, measure);
        char bar[PLOT_WIDTH + 1] = "";
        memset(bar, ' ', PLOT_WIDTH);
        if (estimate.count > 0) {
            const size_t low = plot_column(estimate.low * info->scale / end);
            memset(bar + low, '-', plot_column(estimate.high * info->scale / end) - low + 1);
            bar[plot_column(estimate.value * info->scale / end)] = 'o';
        }
        vg_page_line(&printer->page, "  %*s |%s|", LABEL_WIDTH - 2, row.label.text, bar);
    }
}

static void balance_print(Printer *printer) {
    const Playtest *playtest = printer->playtest;
    const SweepDef *sweep = playtest->def.sweep;
    heading_print(printer, "Balance, with 95% intervals. " PLAYTEST_CAVEAT);
    row_print(printer, "room", sweep ? sweep->keys.items[sweep->keys.count - 1] : "bot", NULL);
    for (size_t room = 0; room < playtest->room_count; room++) {
        room_print(printer, room);
    }
    if (playtest->room_count > 1) {
        room_print(printer, PLAYTEST_ALL);
    }
    if (sweep) {
        heading_print(printer,
                      vg_text_format(&printer->page.arena, "All fights, against %s", sweep->name));
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
            plot_print(printer, measure);
        }
    }
}

// ---- The rest

static void tally_print(Printer *printer, const Tally *tally) {
    const HfsmOutline *outline = tally->kind->outline;
    const Share states = tally_states(tally);
    const Share rules = tally_transitions(tally);
    vg_page_line(&printer->page, "  %s%zu of %zu states, %zu of %zu transitions",
                 padded(printer, tally->kind->name, LABEL_WIDTH), states.reached, states.count,
                 rules.reached, rules.count);
    for (size_t i = 0; i < outline->state_count; i++) {
        const HfsmStateOutline *state = &outline->states[i];
        if (tally->visits[i] == 0) {
            vg_page_line(&printer->page, "    %s:%u: never entered: %s", state->place.file,
                         state->place.line, state->path);
        }
    }
    for (size_t i = 0; i < outline->rule_count; i++) {
        const HfsmRuleOutline *rule = &outline->rules[i];
        if (tally_misses_rule(tally, i)) {
            vg_page_line(&printer->page, "    %s:%u: never taken: %s: %s", rule->place.file,
                         rule->place.line, outline->states[rule->source].name,
                         rule_label(outline, rule).text);
        }
    }
}

static void marks_print(Printer *printer) {
    const StayMarks marks = summary_stay_marks(printer->playtest, &printer->page.arena);
    heading_print(printer, marks.count > 0 ? "Long stays that are marked as meant"
                                           : "No long stay is marked as meant.");
    for (size_t i = 0; i < marks.count; i++) {
        const StayMark *mark = &marks.items[i];
        vg_page_line(&printer->page, "  %s:%u: %s: %s, in %s", mark->state->place.file,
                     mark->state->place.line, mark->mark, mark->state->path,
                     summary_names(&printer->page.arena, &mark->kinds));
    }
}

static void findings_print(Printer *printer) {
    const Playtest *playtest = printer->playtest;
    const size_t count = playtest->findings.count;
    VgArena *arena = &printer->page.arena;
    heading_print(
        printer, count == 0 ? "No findings."
                            : vg_text_format(arena, "%zu finding%s", count, summary_plural(count)));
    for (size_t i = 0; i < count; i++) {
        const Finding *finding = &playtest->findings.items[i];
        const Symptom *symptom = &finding->symptom;
        const VgPlace place = symptom_place(symptom);
        vg_page_line(&printer->page, "  %s:%u: %s: %s", place.file, place.line,
                     AILMENT_CODES[symptom->ailment], symptom_text(symptom).text);
        vg_page_line(&printer->page, "    %s", summary_sighting(playtest, arena, finding));
        if (finding->recording) {
            vg_page_line(&printer->page, "    %s", summary_view_command(arena, finding));
        }
    }
}

void summary_print(const Playtest *playtest, FILE *stream) {
    Printer printer = {.playtest = playtest, .page.stream = stream};
    vg_page_line(&printer.page, "%s", summary_scope(playtest, &printer.page.arena));
    balance_print(&printer);
    heading_print(&printer, "Coverage");
    for (size_t i = 0; i < playtest->coverage.tallies.count; i++) {
        tally_print(&printer, &playtest->coverage.tallies.items[i]);
    }
    marks_print(&printer);
    findings_print(&printer);
    vg_arena_free(&printer.page.arena);
}
