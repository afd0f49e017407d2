#include "game/overlay/values.h"

#include "game/why/words.h"

enum { TITLE_ROWS = 1 };

// NULL stands for the title of the variables.
typedef VG_LIST(const FrameValue *) ValueRows;

static size_t values_count(const Sheet *sheet, FrameValueKind kind) {
    const FrameDetail *detail = sheet->actor->detail;
    size_t count = 0;
    for (size_t i = 0; i < detail->value_count; i++) {
        count += detail->values[i].kind == kind;
    }
    return count;
}

size_t values_least_rows(const Sheet *sheet) {
    size_t locals = 0;
    for (size_t state = 0; state < sheet->outline->state_count; state++) {
        const size_t count = sheet->outline->states[state].locals.count;
        locals = count > locals ? count : locals;
    }
    return TITLE_ROWS + values_count(sheet, FRAME_FACT) + locals;
}

// It does not change as locals come and go.
static size_t values_most_rows(const Sheet *sheet) {
    const size_t variables = values_count(sheet, FRAME_VARIABLE);
    return values_least_rows(sheet) + (variables > 0 ? TITLE_ROWS + variables : 0);
}

static void rows_add(const Sheet *sheet, ValueRows *rows, FrameValueKind kind) {
    const FrameDetail *detail = sheet->actor->detail;
    for (size_t i = 0; i < detail->value_count; i++) {
        if (detail->values[i].kind == kind) {
            VG_PUSH(&sheet->ui->arena, *rows, &detail->values[i]);
        }
    }
}

static void value_draw(const Sheet *sheet, Rect rect, const FrameValue *value) {
    Ui *ui = sheet->ui;
    UiLine line = ui_line(rect, GAP / 2.0F);
    if (!value) {
        sheet_title(sheet, &line, INK_DIM, "variables");
        return;
    }
    if (!value->flag) {
        ui_right(ui, &line, style_code(INK_PAPER), words_number(&ui->arena, value->value));
    } else if (value->value != 0) {
        ui_right(ui, &line, style_code(INK_TAKEN), "true");
    } else {
        ui_right(ui, &line, style_code(INK_DIM), "false");
    }
    line.right -= GAP;
    const Color color = value->kind == FRAME_LOCAL ? INK_LANTERN : INK_DIM;
    ui_left(ui, &line, style_code(color), value->name);
}

static void tab_draw(const Sheet *sheet, UiLine *line, bool variables) {
    Ui *ui = sheet->ui;
    const char *text = variables ? "VARIABLES" : "FACTS";
    const Rect zone = {line->left, line->y - ROW_HEIGHT / 2.0F,
                       ui_chip_width(ui, style_small(INK_DIM), text), ROW_HEIGHT};
    const bool hovered = ui_zone(ui, zone, ACTION_SHOW_VARIABLES, variables);
    if (sheet->choices->variables == variables) {
        ui_chip(ui, line, style_small(INK_PAPER), INK_KEY, text);
    } else {
        ui_chip(ui, line, style_small(hovered ? INK_PAPER : INK_DIM), INK_RAISED, text);
    }
    line->left += GAP / 2.0F;
}

void values_draw(const Sheet *sheet, Rect area) {
    const bool has_variables = values_count(sheet, FRAME_VARIABLE) > 0;
    const bool tabbed = has_variables && area_row_count(area) < values_most_rows(sheet);
    UiLine title = ui_line(area_row(area, 0), GAP / 2.0F);
    if (tabbed) {
        tab_draw(sheet, &title, false);
        tab_draw(sheet, &title, true);
    } else {
        sheet_title(sheet, &title, INK_DIM, "facts");
    }

    ValueRows rows = {0};
    if (!tabbed || !sheet->choices->variables) {
        rows_add(sheet, &rows, FRAME_FACT);
        rows_add(sheet, &rows, FRAME_LOCAL);
    }
    if (has_variables && !tabbed) {
        VG_PUSH(&sheet->ui->arena, rows, NULL);
    }
    if (!tabbed || sheet->choices->variables) {
        rows_add(sheet, &rows, FRAME_VARIABLE);
    }

    const Rect list = {area.x, area.y + ROW_HEIGHT, area.width, area.height - ROW_HEIGHT};
    const Rect with_bar = {list.x, list.y, list.width + GAP, list.height};
    const size_t shown = area_row_count(list);
    UiScroll *scroll = &sheet->browsing->values;
    ui_scroll(sheet->ui, with_bar, scroll, rows.count, shown, INK_FAINT);
    for (size_t i = 0; i < shown && scroll->first + i < rows.count; i++) {
        value_draw(sheet, area_row(list, i), rows.items[scroll->first + i]);
    }
}
