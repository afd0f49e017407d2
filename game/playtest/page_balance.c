// The page's figures: a table of intervals, and with a sweep, plots.
#include "game/playtest/page.h"

// A plot's box, and the part of it that is within the axes.
enum { WIDTH = 280, HEIGHT = 190, LEFT = 40, RIGHT = 264, TOP = 10, BOTTOM = 160 };
enum { GRID_STEPS = 4, LABEL_LIMIT = 7 };

// ---- Plots

typedef struct Plot {
    Estimate estimates[SWEEP_VALUE_LIMIT];
    const SweepDef *sweep;
    const MeasureInfo *info;
    double end; // of its axis
} Plot;

static double plot_x(const Plot *plot, size_t value) {
    const size_t last = plot->sweep->count - 1;
    return LEFT + (RIGHT - LEFT) * (last == 0 ? 0.5 : (double)value / (double)last);
}

static double plot_y(const Plot *plot, double figure) {
    return BOTTOM - (BOTTOM - TOP) * figure * plot->info->scale / plot->end;
}

static void axes_print(const Plot *plot, FILE *stream) {
    for (int step = 0; step <= GRID_STEPS; step++) {
        const double figure = plot->end * step / GRID_STEPS;
        const double y = plot_y(plot, figure / plot->info->scale);
        fprintf(stream,
                "<path class=\"grid\" d=\"M%d %.1fH%d\"/>"
                "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%g</text>",
                LEFT, y, RIGHT, LEFT - 8, y + 4, figure);
    }
    const size_t stride = (plot->sweep->count + LABEL_LIMIT - 1) / LABEL_LIMIT;
    for (size_t value = 0; value < plot->sweep->count; value += stride) {
        fprintf(stream, "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%g</text>",
                plot_x(plot, value), BOTTOM + 20, plot->sweep->values[value]);
    }
}

// From the value before, if both have figures.
static void segment_print(const Plot *plot, size_t value, FILE *stream) {
    const Estimate *from = &plot->estimates[value - 1];
    const Estimate *to = &plot->estimates[value];
    const double left = plot_x(plot, value - 1);
    const double right = plot_x(plot, value);
    if (from->count > 0 && to->count > 0) {
        fprintf(stream,
                "<path class=\"band\" d=\"M%.1f %.1fV%.1fL%.1f %.1fV%.1fZ\"/>"
                "<path class=\"line\" d=\"M%.1f %.1fL%.1f %.1f\"/>",
                left, plot_y(plot, from->low), plot_y(plot, from->high), right,
                plot_y(plot, to->high), plot_y(plot, to->low), left, plot_y(plot, from->value),
                right, plot_y(plot, to->value));
    }
}

static void plot_print(Webpage *page, size_t room, Measure measure) {
    Plot plot = {.sweep = page->playtest->def.sweep,
                 .info = &MEASURES[measure],
                 .end = summary_axis_end(page->playtest, room, measure)};
    FILE *stream = page->stream;
    fprintf(stream,
            "<figure class=\"m%d\"><figcaption>%s <small>%s</small></figcaption>"
            "<svg viewBox=\"0 0 %d %d\" role=\"img\">",
            measure, plot.info->title, plot.info->unit, WIDTH, HEIGHT);
    axes_print(&plot, stream);
    for (size_t value = 0; value < plot.sweep->count; value++) {
        const Figures figures = playtest_figures(page->playtest, value, room, PLAYTEST_ALL);
        const Estimate estimate = plot.estimates[value] = figures_estimate(&figures, measure);
        const double x = plot_x(&plot, value);
        if (value > 0) {
            segment_print(&plot, value, stream);
        }
        if (estimate.count > 0) {
            fprintf(stream,
                    "<path class=\"whisker\" d=\"M%.1f %.1fV%.1f\"/>"
                    "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3.5\"><title>%g: %s</title></circle>",
                    x, plot_y(&plot, estimate.low), plot_y(&plot, estimate.high), x,
                    plot_y(&plot, estimate.value), plot.sweep->values[value],
                    estimate_text(estimate, measure).text);
        }
    }
    fputs("</svg></figure>\n", stream);
}

// ---- Tables

static void cell_print(Webpage *page, Estimate estimate, Measure measure, double end) {
    const double percent = 100 * MEASURES[measure].scale / end;
    fprintf(page->stream,
            "<td class=\"m%d\"><div class=\"figure\"><span>%s</span><div class=\"scale\">", measure,
            estimate_text(estimate, measure).text);
    if (estimate.count > 0) {
        fprintf(page->stream,
                "<i style=\"left:%.1f%%;right:%.1f%%\"></i><b style=\"left:%.1f%%\"></b>",
                estimate.low * percent, fmax(100 - estimate.high * percent, 0),
                estimate.value * percent);
    }
    fputs("</div></div>", page->stream);
}

// One for all rooms, so that they can be compared.
static double column_end(const Playtest *playtest, Measure measure) {
    double most = 0;
    for (size_t room = 0; room < playtest->room_count; room++) {
        for (size_t row = 0; row < summary_row_count(playtest); row++) {
            const Figures figures = summary_row(playtest, room, row).figures;
            most = fmax(most, figures_estimate(&figures, measure).high);
        }
    }
    return measure_axis_end(measure, most);
}

static void row_print(Webpage *page, size_t room, size_t index, const double *ends) {
    const SummaryRow row = summary_row(page->playtest, room, index);
    fprintf(page->stream, "<tr%s><td>%s", row.sums ? " class=\"sum\"" : "", row.label.text);
    if (row.figures.undecided > 0) {
        fprintf(page->stream, " <small>%zu undecided</small>", row.figures.undecided);
    }
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        cell_print(page, figures_estimate(&row.figures, measure), measure, ends[measure]);
    }
    fputs("</tr>\n", page->stream);
}

static void room_print(Webpage *page, size_t room, const double *ends) {
    const Playtest *playtest = page->playtest;
    const SweepDef *sweep = playtest->def.sweep;
    const char *title =
        room == PLAYTEST_ALL ? "" : playtest->contents.items[room]->scene.room.title;
    fprintf(page->stream, "<section class=\"panel\"><h3>%s <small>%s</small></h3>\n",
            page_escape(page, playtest_room_name(playtest, &page->arena, room)),
            page_escape(page, title));
    if (sweep) {
        fputs("<div class=\"plots\">\n", page->stream);
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
            plot_print(page, room, measure);
        }
        fputs("</div>\n", page->stream);
    }
    fprintf(page->stream, "<table class=\"balance\"><tr><th>%s",
            sweep ? page_escape(page, sweep->name) : "bot");
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        fprintf(page->stream, "<th>%s <small>0 to %g%s</small>", MEASURES[measure].title,
                ends[measure], MEASURES[measure].unit);
    }
    fputs("</tr>\n", page->stream);
    for (size_t row = 0; row < summary_row_count(playtest); row++) {
        row_print(page, room, row, ends);
    }
    fputs("</table></section>\n", page->stream);
}

void page_balance(Webpage *page) {
    const Playtest *playtest = page->playtest;
    double ends[MEASURE_COUNT];
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        ends[measure] = column_end(playtest, measure);
    }
    fputs(
        "<h2 id=\"balance\">Balance</h2>\n<p><strong>" PLAYTEST_CAVEAT "</strong> Each is a mean "
        "with its 95% interval. Time to kill runs from an enemy's first wound to its death.</p>\n",
        page->stream);
    if (playtest->room_count > 1) {
        room_print(page, PLAYTEST_ALL, ends);
    }
    for (size_t room = 0; room < playtest->room_count; room++) {
        room_print(page, room, ends);
    }
}
