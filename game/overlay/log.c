// The event log: a row for each verdict, in columns, with a count of each kind above.
#include "game/overlay/layout.h"
#include "game/overlay/sheet.h"
#include "game/why/words.h"

#include "engine/base/path.h"

enum {
    COLUMN_GAP = 10,
    INDENT = 16,
    ACCENT_WIDTH = 3,
    WORDY_WIDTH = 760, // from here on, there is room for verdicts in words beside their marks
    TALLY_GAP = 14,
};

// Parts of the width that is left by the tick, the verdict and the place.
static const float cause_share = 0.3F;
static const float change_share = 0.32F;

typedef struct Columns {
    float tick;
    float cause;
    float change;
    float verdict;
    float place;
    bool wordy;
} Columns;

static const char *const detail_names[LOG_DETAIL_COUNT] = {
    [LOG_DECISIONS] = "decisions",
    [LOG_LAYERS] = "all layers",
    [LOG_STEPS] = "every step",
};

static Columns columns_measure(const Sheet *sheet, Rect area) {
    Ui *ui = sheet->ui;
    const TextStyle code = style_bold_code(INK_PAPER);
    Columns columns = {.wordy = area.width >= WORDY_WIDTH};
    columns.tick = ui_width(ui, code, ui_format(ui, "%04u", sheet->frame->tick)) + COLUMN_GAP;
    columns.verdict = SIGN_SIZE + GAP;
    if (columns.wordy) {
        columns.verdict += ui_width(ui, code, verdict_look(VERDICT_GUARD_FALSE).word) + COLUMN_GAP;
    }
    columns.place = ui_width(ui, code, "filename.json:1") + COLUMN_GAP;
    const float rest = area.width - 2 * MARGIN - columns.tick - columns.verdict - columns.place;
    columns.cause = floorf(rest * cause_share);
    columns.change = floorf(rest * change_share);
    return columns;
}

static void cell_draw(Ui *ui, UiLine *line, float width, TextStyle style, const char *text) {
    UiLine cell = ui_line_take(line, width);
    cell.right -= COLUMN_GAP;
    ui_left(ui, &cell, style, text);
}

// It is the file's name that is cut, never the line's number.
static void place_draw(Ui *ui, UiLine *line, float width, VgPlace place) {
    UiLine cell = {line->right - width + COLUMN_GAP, line->right, line->y};
    line->right -= width;
    if (place.file) {
        const TextStyle style = style_code(ink_wash(INK_LINK, 0.8F));
        ui_right(ui, &cell, style, ui_format(ui, ":%u", place.line));
        ui_right(ui, &cell, style, vg_path_name(place.file));
    }
}

// Gives how far the row is indented.
static float guide_draw(Canvas *canvas, Rect rect, float left, const LogRow *row) {
    if (row->depth == 0) {
        return 0;
    }
    const float x = left + GAP / 2.0F;
    const float half = floorf(ROW_HEIGHT / 2.0F);
    const float indent = (float)row->depth * INDENT;
    canvas_rect(canvas, (Rect){x, rect.y, 1, row->last ? half : ROW_HEIGHT}, INK_GUIDE);
    canvas_rect(canvas, (Rect){x, rect.y + half, indent - COLUMN_GAP + 2, 1}, INK_GUIDE);
    return indent;
}

static RecordWords row_words(const Sheet *sheet, const LogRow *row) {
    Ui *ui = sheet->ui;
    if (!row->exits) {
        return words_record(&ui->arena, sheet->past, row->record);
    }
    const RecordRange steps = trail_steps(sheet->past, row->record);
    const char *exits = words_steps(&ui->arena, sheet->past, steps, HFSM_RECORD_EXITED);
    return (RecordWords){ui_format(ui, "exit %s", exits), "",
                         words_saved(&ui->arena, sheet->past, steps), .place = {0}};
}

static void verdict_draw(const Sheet *sheet, UiLine *line, const Columns *columns,
                         Verdict verdict) {
    const VerdictLook look = verdict_look(verdict);
    UiLine cell = ui_line_take(line, columns->verdict);
    sheet_sign(sheet, &cell, look.sign, look.color);
    if (columns->wordy) {
        ui_left(sheet->ui, &cell, style_bold_code(look.color), look.word);
    }
}

// A later layer's row under a head goes by that layer's name, and has its cause for a reason.
static void decision_draw(const Sheet *sheet, UiLine *line, const Columns *columns,
                          const LogRow *row, RecordWords *words) {
    Ui *ui = sheet->ui;
    const HfsmOutline *outline = sheet->outline;
    const Verdict verdict = verdict_of(&sheet->past->records[row->record].record);
    const size_t layer = trail_layer(sheet->past, row->record);
    const Color ink = layer > 0 ? color_mix(ink_of_layer(layer), INK_DIM, 0.35F) : INK_PAPER;
    Color cause_ink = row->depth == 0 ? INK_PAPER : INK_SOFT;
    if (layer > 0 && row->depth > 0 && verdict == VERDICT_TAKEN) {
        words->reason = ui_format(
            ui, "%s", hfsm_record_cause(outline, &sheet->past->records[row->record].record).text);
        words->cause = outline->states[outline->layers[layer]].name;
        cause_ink = ink;
    }
    if (row->repeats > 0) {
        words->reason = ui_format(ui, "×%zu %s", row->repeats + 1, words->reason);
    }
    cell_draw(ui, line, columns->cause - (float)row->depth * INDENT, style_code(cause_ink),
              words->cause);
    const Color change_ink = verdict == VERDICT_TAKEN || layer > 0 ? ink : INK_DIM;
    cell_draw(ui, line, columns->change, style_code(change_ink), words->change);
    verdict_draw(sheet, line, columns, verdict);
}

static void backing_draw(const Sheet *sheet, Rect rect, const LogRow *row) {
    Canvas *canvas = sheet->ui->canvas;
    const uint64_t number = sheet->past->forgotten + row->record;
    const bool hovered = ui_zone(sheet->ui, rect, ACTION_SELECT_RECORD, number);
    size_t explained = 0;
    if (sheet_record(sheet, &explained) && explained == row->record && !row->exits) {
        const Color color = verdict_look(verdict_of(&sheet->past->records[explained].record)).color;
        const bool selected = sheet->browsing->selection == SELECTED_RECORD;
        canvas_rect(canvas, rect, selected ? color_mix(INK_RULE, color, 0.08F) : INK_RAISED);
        canvas_rect(canvas, (Rect){rect.x, rect.y, ACCENT_WIDTH, rect.height}, color);
    } else if (hovered) {
        canvas_rect(canvas, rect, INK_RAISED);
    }
}

static void row_draw(const Sheet *sheet, Rect rect, const Columns *columns, const LogRow *row,
                     bool topmost) {
    Ui *ui = sheet->ui;
    const FrameRecord *record = &sheet->past->records[row->record];
    backing_draw(sheet, rect, row);
    UiLine line = ui_line(rect, MARGIN);
    UiLine tick = ui_line_take(&line, columns->tick);
    tick.right -= COLUMN_GAP;
    if (row->depth == 0 || topmost) {
        const Color color = row->depth == 0 ? INK_DIM : INK_FAINT;
        ui_right(ui, &tick, style_code(color), ui_format(ui, "%u", record->tick));
    }
    RecordWords words = row_words(sheet, row);
    place_draw(ui, &line, columns->place, words.place);
    const float indent = guide_draw(ui->canvas, rect, line.left, row);
    line.left += indent;
    if (row->exits || verdict_of(&record->record) == VERDICT_STEP) {
        const float width = columns->cause + columns->change + columns->verdict - indent;
        cell_draw(ui, &line, width, style_code(INK_DIM), words.cause);
    } else {
        decision_draw(sheet, &line, columns, row, &words);
    }
    ui_left(ui, &line, style_code(INK_DIM), words.reason);
}

// From the right. A click on one hides that verdict's rows.
static void tally_draw(const Sheet *sheet, UiLine *line, Verdict verdict, size_t count) {
    Ui *ui = sheet->ui;
    const VerdictLook look = verdict_look(verdict);
    const bool muted = sheet->preferences->filter.muted[verdict];
    const char *figure = ui_format(ui, "%zu", count);
    const float word_width = ui_width(ui, style_plain(INK_SOFT), look.word);
    const float figure_width = ui_width(ui, style_code(INK_DIM), count < 100 ? "00" : figure);
    const float width = SIGN_SIZE + GAP / 2.0F + word_width + GAP + figure_width;
    if (width > ui_line_room(*line)) {
        return;
    }
    UiLine cell = {line->right - width, line->right, line->y};
    line->right -= width + TALLY_GAP;
    const Rect zone = {cell.left, cell.y - ROW_HEIGHT / 2.0F, width, ROW_HEIGHT};
    const Color lit = ui_zone(ui, zone, ACTION_TOGGLE_VERDICT, verdict) ? INK_PAPER : INK_SOFT;
    sheet_sign(sheet, &cell, look.sign, muted ? INK_GUIDE : look.color);
    if (muted) {
        canvas_rect(ui->canvas, (Rect){cell.left, cell.y, word_width, 1}, INK_FAINT);
    }
    ui_left(ui, &cell, style_plain(muted ? INK_FAINT : lit), look.word);
    cell.left += GAP;
    ui_left(ui, &cell, style_code(INK_DIM), figure);
}

// Counts what the log holds at its present detail, muted or not.
static void tallies_draw(const Sheet *sheet, UiLine *line) {
    const LogFilter unmuted = {.detail = sheet->preferences->filter.detail};
    const LogRows rows = log_rows_build(&sheet->ui->arena, sheet->past, &unmuted);
    size_t counts[VERDICT_COUNT] = {0};
    for (size_t i = 0; i < rows.count; i++) {
        const LogRow *row = &rows.items[i];
        const Verdict verdict = verdict_of(&sheet->past->records[row->record].record);
        counts[verdict] += row->exits ? 0 : row->repeats + 1;
    }
    if (counts[VERDICT_FAULT] > 0) {
        tally_draw(sheet, line, VERDICT_FAULT, counts[VERDICT_FAULT]);
    }
    const Verdict tallied[] = {VERDICT_GUARD_FALSE, VERDICT_OUTRANKED, VERDICT_BLOCKED,
                               VERDICT_TAKEN};
    for (size_t i = 0; i < VG_COUNT(tallied); i++) {
        tally_draw(sheet, line, tallied[i], counts[tallied[i]]);
    }
}

static void heading_draw(const Sheet *sheet, Rect rect) {
    Ui *ui = sheet->ui;
    UiLine line = ui_line(rect, MARGIN);
    sheet_title(sheet, &line, INK_DIM, "event log");
    const char *detail = detail_names[sheet->preferences->filter.detail];
    ui_zone(ui, ui_chip(ui, &line, style_small(INK_SOFT), INK_RULE, detail), ACTION_PRESS_KEY,
            KEY_L);
    line.left += GAP;
    const Browsing *browsing = sheet->browsing;
    if (browsing->selection != SELECTED_NOTHING || browsing->log.first < browsing->log.most) {
        const Rect box =
            ui_chip(ui, &line, style_small(INK_LANTERN), ink_wash(INK_LANTERN, 0.22F), "End");
        ui_zone(ui, box, ACTION_PRESS_KEY, KEY_END);
        line.left += GAP;
    }
    tallies_draw(sheet, &line);
    canvas_rect(ui->canvas, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, INK_RULE);
}

// The log follows the newest row while it is at the end and no row is selected.
static void log_scroll(const Sheet *sheet, Rect list) {
    Browsing *browsing = sheet->browsing;
    const size_t shown = area_row_count(list);
    size_t record = 0;
    if (browsing->selection != SELECTED_RECORD && browsing->log.first >= browsing->log.most) {
        browsing->log.first = SIZE_MAX;
    } else if (browsing->reveal && sheet_record(sheet, &record)) {
        ui_scroll_reveal(&browsing->log, log_rows_find(sheet->rows, record), shown);
    }
    browsing->reveal = false;
    ui_scroll(sheet->ui, list, &browsing->log, sheet->rows.count, shown, INK_FAINT);
}

void log_draw(const Sheet *sheet, Rect area) {
    const float top = LOG_TITLE_HEIGHT + GAP / 2.0F;
    const Rect list = {area.x, area.y + top, area.width, area.height - top - GAP / 2.0F};
    const Columns columns = columns_measure(sheet, area);
    log_scroll(sheet, list);
    heading_draw(sheet, (Rect){area.x, area.y, area.width, LOG_TITLE_HEIGHT});
    const size_t first = sheet->browsing->log.first;
    const Rect rows = {list.x, list.y, list.width - GAP, list.height};
    for (size_t i = 0; i < area_row_count(list) && first + i < sheet->rows.count; i++) {
        row_draw(sheet, area_row(rows, i), &columns, &sheet->rows.items[first + i], i == 0);
    }
    if (sheet->rows.count == 0) {
        UiLine line = ui_line(area_row(list, 0), MARGIN);
        ui_left(sheet->ui, &line, style_plain(INK_FAINT), "Nothing to show at this detail.");
    }
}
