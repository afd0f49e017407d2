// The event log: a row for each verdict, in columns.
#include "game/overlay/sheet.h"
#include "game/why/words.h"

#include "engine/base/path.h"

#include <string.h>

enum {
    COLUMN_GAP = 10,
    INDENT = 16,
    ACCENT_WIDTH = 3,
    WORDY_WIDTH = 760, // from here on, there is room for verdicts in words beside their marks
    ROWS_AHEAD = 2,    // of the cursor, that the log keeps in sight
};

// Parts of the width that is left by the tick, the verdict and the place.
static const float CAUSE_SHARE = 0.3F;
static const float CHANGE_SHARE = 0.32F;

typedef struct Columns {
    float tick;
    float actor;
    float cause;
    float change;
    float verdict;
    float place;
    bool wordy;
} Columns;

static Columns columns_measure(const Sheet *sheet, Rect area) {
    Ui *ui = sheet->ui;
    const TextStyle code = style_bold_code(INK_PAPER);
    Columns columns = {.wordy = area.width >= WORDY_WIDTH};
    columns.tick =
        ui_width(ui, code, ui_format(ui, "%04u", sheet->situation->past->last)) + COLUMN_GAP;
    columns.actor = sheet->choices->filter.everyone ? ui_width(ui, code, "#00") + COLUMN_GAP : 0;
    columns.verdict = SIGN_SIZE + GAP;
    if (columns.wordy) {
        columns.verdict += ui_width(ui, code, verdict_look(VERDICT_GUARD_FALSE).word) + COLUMN_GAP;
    }
    columns.place = ui_width(ui, code, "filename.json:1") + COLUMN_GAP;
    const float rest =
        area.width - 2 * MARGIN - columns.tick - columns.actor - columns.verdict - columns.place;
    columns.cause = floorf(rest * CAUSE_SHARE);
    columns.change = floorf(rest * CHANGE_SHARE);
    return columns;
}

static void cell_draw(Ui *ui, UiLine *line, float width, TextStyle style, const char *text) {
    UiLine cell = ui_line_take(line, width);
    cell.right -= COLUMN_GAP;
    ui_left(ui, &cell, style, text);
}

// Where a transition leads matters more than where it came from, so it is the source that is cut.
static const char *change_fit(Ui *ui, TextStyle style, const char *change, float width) {
    const char *target = strstr(change, " → ");
    if (!target || ui_width(ui, style, change) <= width) {
        return change;
    }
    const char *source = vg_arena_slice(&ui->arena, change, (size_t)(target - change));
    return ui_format(ui, "%s%s", ui_fit(ui, style, source, width - ui_width(ui, style, target)),
                     target);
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
        return words_record(&ui->arena, row->past, row->record);
    }
    const RecordRange steps = trail_steps(row->past, row->record);
    const char *exits = words_steps(&ui->arena, row->past, steps, HFSM_RECORD_EXITED);
    return (RecordWords){ui_format(ui, "exit %s", exits), "",
                         words_saved(&ui->arena, row->past, steps), .place = {0}};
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
    const HfsmOutline *outline = row->past->outline;
    const Verdict verdict = verdict_of(&row->past->records[row->record].record);
    const size_t layer = trail_layer(row->past, row->record);
    const Color ink = layer > 0 ? color_mix(ink_of_layer(layer), INK_DIM, 0.35F) : INK_PAPER;
    Color cause_ink = row->depth == 0 ? INK_PAPER : INK_SOFT;
    if (layer > 0 && row->depth > 0 && verdict == VERDICT_TAKEN) {
        words->reason = ui_format(
            ui, "%s", hfsm_record_cause(outline, &row->past->records[row->record].record).text);
        words->cause = outline->states[outline->layers[layer]].name;
        cause_ink = ink;
    }
    if (row->hidden > 0) {
        words->reason = ui_format(ui, "+%zu %s", row->hidden, words->reason);
    }
    if (row->repeats > 0) {
        words->reason = ui_format(ui, "×%zu %s", row->repeats + 1, words->reason);
    }
    cell_draw(ui, line, columns->cause - (float)row->depth * INDENT, style_code(cause_ink),
              words->cause);
    const Color change_ink = verdict == VERDICT_TAKEN || layer > 0 ? ink : INK_DIM;
    const TextStyle style = style_code(change_ink);
    cell_draw(ui, line, columns->change, style,
              change_fit(ui, style, words->change, columns->change - COLUMN_GAP));
    verdict_draw(sheet, line, columns, verdict);
}

static void backing_draw(const Sheet *sheet, Rect rect, const LogRow *row) {
    Canvas *canvas = sheet->ui->canvas;
    const bool hovered = ui_zone(sheet->ui, rect, ACTION_SELECT_RECORD, log_row_key(row));
    const Clue explained = sheet_record(sheet);
    if (row->past == explained.past && row->record == explained.record && !row->exits) {
        const Color color = verdict_look(verdict_of(trail_record(row->past, row->record))).color;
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
    const FrameRecord *record = &row->past->records[row->record];
    backing_draw(sheet, rect, row);
    UiLine line = ui_line(rect, MARGIN);
    UiLine tick = ui_line_take(&line, columns->tick);
    tick.right -= COLUMN_GAP;
    if (row->depth == 0 || topmost) {
        const Color color = row->depth == 0 ? INK_DIM : INK_FAINT;
        ui_right(ui, &tick, style_code(color),
                 ui_format(ui, "%u", sheet->frame->origin + record->tick));
    }
    const char *who = row->depth == 0 ? ui_format(ui, "#%u", row->past->actor) : "";
    cell_draw(ui, &line, columns->actor,
              style_code(row->past->actor == sheet->actor->id ? INK_LANTERN : INK_DIM), who);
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

// The log keeps up with the cursor until a row is selected, or the wheel takes it elsewhere.
static void log_scroll(const Sheet *sheet, Rect list) {
    Browsing *browsing = sheet->browsing;
    UiScroll *scroll = &browsing->log;
    const size_t shown = area_row_count(list);
    if (scroll->first != browsing->log_first) {
        browsing->log_held = scroll->first < scroll->most || sheet->rows_past < sheet->rows.count;
    }
    const bool selected = browsing->selection == SELECTED_RECORD;
    const bool stepped = browsing->log_tick + 1 == sheet->frame->tick && !sheet->choices->drag;
    const bool moved = sheet->situation->paused && browsing->log_tick != sheet->frame->tick &&
                       !(selected && stepped);
    browsing->log_held &= !moved;
    if (selected && browsing->reveal) {
        ui_scroll_reveal(scroll, log_rows_find(sheet->rows, browsing->selected), shown);
    } else if (moved || (!selected && !browsing->log_held)) {
        const size_t end = sheet->rows_past + ROWS_AHEAD;
        scroll->first = end > shown ? end - shown : 0;
    } else if (browsing->log_top != 0 && scroll->first == browsing->log_first) {
        // The oldest rows fall away as time goes on, and those in sight must stay put.
        const size_t top = log_rows_find(sheet->rows, browsing->log_top);
        scroll->first = top < sheet->rows.count ? top : scroll->first;
    }
    ui_scroll(sheet->ui, list, scroll, sheet->rows.count, shown, INK_FAINT);
    const LogRow *top =
        scroll->first < sheet->rows.count ? &sheet->rows.items[scroll->first] : NULL;
    browsing->log_top = top && !top->exits ? log_row_key(top) : 0;
    browsing->log_first = scroll->first;
    browsing->log_tick = sheet->frame->tick;
    browsing->reveal = false;
}

// One of a crowd has no trace from before it was picked.
static const char *emptiness_words(const Sheet *sheet) {
    const ActorPast *oldest = sheet->past;
    while (oldest->earlier) {
        oldest = oldest->earlier;
    }
    return ui_format(sheet->ui, "Nothing passes these filters since tick %u.",
                     sheet->frame->origin + oldest->lanes[0].spans[0].from);
}

void log_draw(const Sheet *sheet, Rect area) {
    const float top = LOG_TITLE_HEIGHT + GAP / 2.0F;
    const Rect list = {area.x, area.y + top, area.width, area.height - top - GAP / 2.0F};
    const Columns columns = columns_measure(sheet, area);
    log_scroll(sheet, list);
    log_heading_draw(sheet, (Rect){area.x, area.y, area.width, LOG_TITLE_HEIGHT});
    const size_t first = sheet->browsing->log.first;
    const Rect rows = {list.x, list.y, list.width - GAP, list.height};
    for (size_t i = 0; i < area_row_count(list) && first + i < sheet->rows.count; i++) {
        row_draw(sheet, area_row(rows, i), &columns, &sheet->rows.items[first + i], i == 0);
        if (first + i >= sheet->rows_past) {
            canvas_rect(sheet->ui->canvas, area_row(rows, i), color_fade(INK_PANEL, 0.5F));
        }
    }
    if (sheet->rows.count == 0) {
        UiLine line = ui_line(area_row(list, 0), MARGIN);
        ui_left(sheet->ui, &line, style_plain(INK_FAINT), emptiness_words(sheet));
    }
}
