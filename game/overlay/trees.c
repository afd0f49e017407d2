// Shares the side panel out: the first layer has a column to itself, and the other layers have the
// next, with the values under them or, on a wide screen, beside them.
#include "game/overlay/tree_row.h"
#include "game/overlay/values.h"

enum { THREE_COLUMN_WIDTH = 600, COLUMN_PADDING = 7, LAYER_LEAST_ROWS = 4, VALUES_LEAST_ROWS = 4 };

// Parts of the width, with two columns and with three.
static const float FIRST_OF_TWO = 0.6F;
static const float FIRST_OF_THREE = 0.44F;
static const float SECOND_OF_THREE = 0.3F;

// The layers from `first` up to `end`.
typedef struct Column {
    size_t first;
    size_t end;
    UiScroll *scroll;
} Column;

static size_t size_least(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t column_size(const Sheet *sheet, Column column, size_t most_of_a_layer) {
    size_t size = 0;
    for (size_t layer = column.first; layer < column.end; layer++) {
        size += size_least(tree_size(sheet->outline, layer), most_of_a_layer);
    }
    return size;
}

// Each layer gets a like share of the rows, and passes on what it does not need.
static void column_share(const Sheet *sheet, Column column, size_t room, size_t *shares) {
    size_t sizes[HFSM_LAYER_LIMIT] = {0};
    for (size_t layer = column.first; layer < column.end; layer++) {
        sizes[layer] = tree_size(sheet->outline, layer);
    }
    for (bool dealt = true; dealt;) {
        dealt = false;
        for (size_t layer = column.first; layer < column.end && room > 0; layer++) {
            if (shares[layer] < sizes[layer]) {
                shares[layer]++;
                room--;
                dealt = true;
            }
        }
    }
}

static TreeRows column_rows(const Sheet *sheet, Column column, size_t room) {
    VgArena *arena = &sheet->ui->arena;
    size_t shares[HFSM_LAYER_LIMIT] = {0};
    column_share(sheet, column, room, shares);
    const Browsing *browsing = sheet->browsing;
    const TreeDef def = {sheet->outline, sheet->active_until, browsing->folds,
                         browsing->selection == SELECTED_STATE ? (HfsmId)browsing->selected
                                                               : HFSM_NONE};
    TreeRows all = {0};
    for (size_t layer = column.first; layer < column.end; layer++) {
        const size_t share = sheet->browsing->whole[layer] ? SIZE_MAX : shares[layer];
        const TreeRows rows = tree_fit(arena, &def, layer, share);
        for (size_t i = 0; i < rows.count; i++) {
            VG_PUSH(arena, all, rows.items[i]);
        }
    }
    return all;
}

static void column_draw(const Sheet *sheet, Rect area, Column column) {
    const size_t shown = area_row_count(area);
    const TreeRows rows = column_rows(sheet, column, shown);
    for (size_t i = 0; sheet->browsing->reveal_state && i < rows.count; i++) {
        if (rows.items[i].state == sheet->browsing->selected) {
            ui_scroll_reveal(column.scroll, i, shown);
        }
    }
    const Rect with_bar = {area.x, area.y, area.width + GAP, area.height};
    ui_scroll(sheet->ui, with_bar, column.scroll, rows.count, shown, INK_FAINT);
    float spare = area.height - (float)size_least(rows.count, shown) * ROW_HEIGHT;
    for (size_t i = 0; i < shown && column.scroll->first + i < rows.count; i++) {
        const size_t index = column.scroll->first + i;
        if (i > 0 && sheet->outline->states[rows.items[index].state].depth == 0 && spare >= GAP) {
            area.y += GAP;
            spare -= GAP;
        }
        tree_row_draw(sheet, area_row(area, i), rows, index);
    }
}

static bool column_has_whole(const Sheet *sheet, Column column) {
    bool whole = false;
    for (size_t layer = column.first; layer < column.end; layer++) {
        whole |= sheet->browsing->whole[layer];
    }
    return whole;
}

// How many of a column's rows go to its trees, if the values come under them. In order of need: a
// few rows a layer, the facts, the whole trees, the variables.
static size_t shared_tree_rows(const Sheet *sheet, Column column, size_t room) {
    const size_t most = size_least(column_size(sheet, column, SIZE_MAX), room - VALUES_LEAST_ROWS);
    if (column_has_whole(sheet, column)) {
        return most;
    }
    const size_t least = column_size(sheet, column, LAYER_LEAST_ROWS);
    const size_t spare = room - size_least(values_least_rows(sheet), room);
    return size_least(spare > least ? spare : least, most);
}

static void shared_column_draw(const Sheet *sheet, Rect area, Column column) {
    const size_t room = area_row_count((Rect){.height = area.height - 2 * GAP});
    const size_t rows = shared_tree_rows(sheet, column, room);
    if (rows > 0) {
        const int between_layers = column.end > column.first + 1 ? GAP : 0;
        const float height = (float)rows * ROW_HEIGHT + (float)between_layers;
        column_draw(sheet, (Rect){area.x, area.y, area.width, height}, column);
        area.y += height + GAP;
        area.height -= height + GAP;
    }
    values_draw(sheet, area);
}

// Takes a column off the area's left, with a rule after it, and gives the room inside it.
static Rect column_cut(const Sheet *sheet, Rect *area, float width) {
    const Rect column = {area->x, area->y, floorf(width), area->height};
    area->x += column.width;
    area->width -= column.width;
    if (area->width > 0) {
        canvas_rect(sheet->ui->canvas, (Rect){area->x, area->y, 1, area->height}, INK_RULE);
    }
    return (Rect){column.x + COLUMN_PADDING, column.y + GAP, column.width - 2 * COLUMN_PADDING,
                  column.height - GAP};
}

void trees_draw(const Sheet *sheet, Rect area) {
    const Column first = {0, 1, &sheet->browsing->columns[0]};
    const Column rest = {1, sheet->outline->layer_count, &sheet->browsing->columns[1]};
    const float width = area.width;
    if (width >= THREE_COLUMN_WIDTH && rest.end > rest.first) {
        column_draw(sheet, column_cut(sheet, &area, width * FIRST_OF_THREE), first);
        column_draw(sheet, column_cut(sheet, &area, width * SECOND_OF_THREE), rest);
        values_draw(sheet, column_cut(sheet, &area, area.width));
    } else {
        column_draw(sheet, column_cut(sheet, &area, width * FIRST_OF_TWO), first);
        shared_column_draw(sheet, column_cut(sheet, &area, area.width), rest);
    }
    sheet->browsing->reveal_state = false;
}
