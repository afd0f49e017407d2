// The head of the log: its filters, and a count of each verdict.
#include "game/overlay/sheet.h"

enum { TALLY_GAP = 10, FIELD_LEAST_WIDTH = 84, FIELD_MOST_WIDTH = 170, LAYER_NAME_WIDTH = 80 };

static const char *const DETAIL_NAMES[LOG_DETAIL_COUNT] = {
    [LOG_DECISIONS] = "decisions",
    [LOG_VERDICTS] = "all verdicts",
    [LOG_STEPS] = "every step",
};

// The first are the last to go where there is no room for all.
static const Verdict TALLIED[] = {
    VERDICT_FAULT,     VERDICT_TAKEN,     VERDICT_GUARD_FALSE, VERDICT_BLOCKED,  VERDICT_OUTRANKED,
    VERDICT_LOCKED,    VERDICT_UNHANDLED, VERDICT_HANDLED,     VERDICT_DEFERRED, VERDICT_LAPSED,
    VERDICT_SUCCEEDED, VERDICT_FAILED,    VERDICT_PASSED_OVER, VERDICT_SCORED,
};

static const char *tally_figure(const Sheet *sheet, Verdict verdict) {
    return ui_format(sheet->ui, "%zu", sheet->rows.counts[verdict]);
}

static float tally_width(const Sheet *sheet, Verdict verdict, bool wordy) {
    Ui *ui = sheet->ui;
    if (sheet->rows.counts[verdict] == 0 && !sheet->choices->filter.muted[verdict]) {
        return 0;
    }
    const char *figure = sheet->rows.counts[verdict] < 100 ? "00" : tally_figure(sheet, verdict);
    const float word = ui_width(ui, style_plain(INK_SOFT), verdict_word(verdict)) + GAP;
    return SIGN_SIZE + GAP / 2.0F + (wordy ? word : 0) + ui_width(ui, style_code(INK_DIM), figure) +
           TALLY_GAP;
}

// A click on one hides that verdict's rows.
static void tally_draw(const Sheet *sheet, UiLine cell, Verdict verdict, bool wordy) {
    Ui *ui = sheet->ui;
    const VerdictLook look = verdict_look(verdict);
    const bool muted = sheet->choices->filter.muted[verdict];
    const Rect zone = {cell.left, cell.y - ROW_HEIGHT / 2.0F, ui_line_room(cell) - TALLY_GAP,
                       ROW_HEIGHT};
    const Color lit = ui_zone(ui, zone, ACTION_TOGGLE_VERDICT, verdict) ? INK_PAPER : INK_SOFT;
    sheet_sign(sheet, &cell, look.sign, muted ? INK_GUIDE : look.color);
    if (muted) {
        canvas_rect(ui->canvas, (Rect){zone.x, cell.y, zone.width, 1}, INK_FAINT);
    }
    if (wordy) {
        ui_left(ui, &cell, style_plain(muted ? INK_FAINT : lit), look.word);
        cell.left += GAP;
    }
    ui_left(ui, &cell, style_code(muted ? INK_FAINT : lit), tally_figure(sheet, verdict));
}

static float tallies_width(const Sheet *sheet, bool wordy) {
    float width = 0;
    for (size_t i = 0; i < VG_COUNT(TALLIED); i++) {
        width += tally_width(sheet, TALLIED[i], wordy);
    }
    return width;
}

// The field takes what the counts leave.
static void rest_draw(const Sheet *sheet, UiLine line) {
    const bool wordy = tallies_width(sheet, true) + FIELD_LEAST_WIDTH <= ui_line_room(line);
    const float spare = floorf(ui_line_room(line) - tallies_width(sheet, wordy));
    UiLine field = ui_line_take(&line, vg_clamp(spare, FIELD_LEAST_WIDTH, FIELD_MOST_WIDTH));
    sheet_field(sheet, field, FIELD_SEARCH, "/ search");
    line.right += TALLY_GAP;
    line.left = vg_max(line.left + TALLY_GAP, line.right - tallies_width(sheet, wordy));
    for (size_t i = 0; i < VG_COUNT(TALLIED); i++) {
        const float width = tally_width(sheet, TALLIED[i], wordy);
        if (width > 0 && width <= ui_line_room(line) + 1) {
            tally_draw(sheet, ui_line_take(&line, width), TALLIED[i], wordy);
        }
    }
}

void log_heading_draw(const Sheet *sheet, Rect area) {
    Ui *ui = sheet->ui;
    const LogFilter *filter = &sheet->choices->filter;
    const char *layer = "all layers";
    if (filter->layer > 0 && filter->layer <= sheet->outline->layer_count) {
        layer = sheet->outline->states[sheet->outline->layers[filter->layer - 1]].name;
    }
    const Switch switches[] = {
        {filter->everyone ? "everyone" : ui_format(ui, "#%u", sheet->actor->id), ACTION_PRESS_KEY,
         KEY_U, filter->everyone},
        {ui_fit(ui, style_small(INK_SOFT), layer, LAYER_NAME_WIDTH), ACTION_PRESS_KEY, KEY_Y,
         filter->layer > 0},
        {DETAIL_NAMES[filter->detail], ACTION_PRESS_KEY, KEY_L, filter->detail != LOG_DECISIONS},
        {"fold", ACTION_PRESS_KEY, KEY_O, filter->folded},
    };
    UiLine line = ui_line(area, MARGIN);
    sheet_title(sheet, &line, INK_DIM, "log");
    for (size_t i = 0; i < VG_COUNT(switches); i++) {
        sheet_switch(sheet, &line, switches[i]);
    }
    rest_draw(sheet, line);
    canvas_rect(ui->canvas, (Rect){area.x, area.y + area.height - 1, area.width, 1}, INK_RULE);
}
