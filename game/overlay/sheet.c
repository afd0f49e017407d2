#include "game/overlay/sheet.h"

enum { TAB_WIDTH = 3, TAB_HEIGHT = 9 };

bool sheet_record(const Sheet *sheet, size_t *record) {
    const Browsing *browsing = sheet->browsing;
    if (browsing->selection == SELECTED_RECORD) {
        *record = (size_t)(browsing->selected - sheet->past->forgotten);
        return true;
    }
    for (size_t row = sheet->rows.count; browsing->selection == SELECTED_NOTHING && row-- > 0;) {
        if (sheet->rows.items[row].depth == 0) {
            *record = sheet->rows.items[row].record;
            return true;
        }
    }
    return false;
}

bool sheet_sign(const Sheet *sheet, UiLine *line, Sign sign, Color color) {
    if (ui_line_room(*line) < SIGN_SIZE) {
        return false;
    }
    const VgVec middle = {line->left + SIGN_SIZE / 2.0F, line->y};
    signs_draw(sheet->signs, sheet->ui->canvas, sign, middle, 1, color);
    line->left += SIGN_SIZE + GAP / 2.0F;
    return true;
}

void sheet_title(const Sheet *sheet, UiLine *line, Color color, const char *title) {
    const Rect tab = {line->left, line->y - TAB_HEIGHT / 2.0F, TAB_WIDTH, TAB_HEIGHT};
    canvas_rect(sheet->ui->canvas, tab, color);
    line->left += TAB_WIDTH + GAP;
    TextStyle style = style_small(INK_SOFT);
    char *capitals = vg_arena_copy(&sheet->ui->arena, title);
    for (char *letter = capitals; *letter; letter++) {
        if (*letter >= 'a' && *letter <= 'z') {
            *letter += 'A' - 'a';
        } else if ((unsigned char)*letter > '~') {
            style.size = TEXT_SIZE; // Chinese cannot be read any smaller
        }
    }
    ui_left(sheet->ui, line, style, capitals);
    line->left += GAP;
}

Rect area_row(Rect area, size_t index) {
    return (Rect){area.x, area.y + (float)index * ROW_HEIGHT, area.width, ROW_HEIGHT};
}

size_t area_row_count(Rect area) {
    return (size_t)vg_max(area.height / ROW_HEIGHT, 0);
}
