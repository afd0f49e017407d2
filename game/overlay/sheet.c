#include "game/overlay/sheet.h"

enum {
    TAB_WIDTH = 3,
    TAB_HEIGHT = 9,
    SWITCH_GAP = 4,
    FIELD_HEIGHT = 18,
    FEW_SECONDS = 5,
    MINUTE = 60,
};

// As of the cursor, which the journal may run on beyond.
static const uint32_t *states_until(const Sheet *sheet) {
    const HfsmStateOutline *states = sheet->outline->states;
    const uint32_t now = sheet->frame->tick;
    uint32_t *until = VG_NEW(sheet->arena, uint32_t, sheet->outline->state_count);
    for (size_t layer = 0; layer < sheet->outline->layer_count; layer++) {
        const JournalLane *lane = &sheet->past->lanes[layer];
        for (size_t i = 0; i < lane->count && lane->spans[i].from <= now; i++) {
            for (HfsmId id = lane->spans[i].leaf; id != HFSM_NONE; id = states[id].parent) {
                until[id] = lane->spans[i].until > now ? now + 1 : lane->spans[i].until;
            }
        }
    }
    return until;
}

void sheet_open(Sheet *sheet) {
    Browsing *browsing = sheet->browsing;
    sheet->inquiry = (Inquiry){.arena = sheet->arena, .scene = sheet->scene, .frame = sheet->frame};
    if (!inquiry_open(&sheet->inquiry, sheet->journal, sheet->choices->follow.shown)) {
        return;
    }
    sheet->actor = sheet->inquiry.actor;
    sheet->past = sheet->inquiry.past;
    sheet->newest = journal_past(sheet->journal, sheet->actor->id);
    sheet->outline = sheet->inquiry.outline;
    sheet->active_until = states_until(sheet);
    if ((browsing->selection == SELECTED_RECORD &&
         !record_key_find(sheet->newest, browsing->selected).past) ||
        (browsing->selection == SELECTED_STATE &&
         browsing->selected >= sheet->outline->state_count)) {
        browsing->selection = SELECTED_NOTHING;
    }
    LogFilter *filter = &sheet->choices->filter;
    filter->layer = filter->layer <= sheet->outline->layer_count ? filter->layer : 0;
    filter->open = browsing->selection == SELECTED_RECORD ? browsing->selected : 0;
    sheet->rows = log_rows_build(sheet->arena, sheet->journal, sheet->actor->id, filter);
    sheet->rows_past = sheet->rows.count;
    while (sheet->rows_past > 0 &&
           log_row_tick(&sheet->rows.items[sheet->rows_past - 1]) > sheet->frame->tick) {
        sheet->rows_past--;
    }
}

Clue sheet_record(const Sheet *sheet) {
    const Browsing *browsing = sheet->browsing;
    if (browsing->selection == SELECTED_RECORD) {
        return record_key_find(sheet->newest, browsing->selected);
    }
    for (size_t i = sheet->rows_past; browsing->selection == SELECTED_NOTHING && i-- > 0;) {
        const LogRow *row = &sheet->rows.items[i];
        const HfsmRecord *record = trail_record(row->past, row->record);
        const bool carried = record->kind == HFSM_RECORD_RELOADED && record->other == HFSM_NONE;
        if (row->depth == 0 && row->past->actor == sheet->actor->id && !carried) {
            return (Clue){row->past, row->record};
        }
    }
    return (Clue){0};
}

TickSpan sheet_reach(const Sheet *sheet) {
    const Choices *choices = sheet->choices;
    const uint32_t now = sheet->frame->tick;
    const uint32_t origin = sheet->frame->origin;
    if (choices->reach == REACH_PICKED && choices->picked.to >= origin) {
        const uint32_t from = choices->picked.from > origin ? choices->picked.from - origin : 0;
        return (TickSpan){from, choices->picked.to - origin};
    }
    const uint32_t seconds[REACH_COUNT] = {[REACH_SECONDS] = FEW_SECONDS, [REACH_MINUTE] = MINUTE};
    const uint32_t back = seconds[choices->reach] * HFSM_TICKS_PER_SECOND;
    return (TickSpan){now > back ? now - back : 0, now};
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

void sheet_switch(const Sheet *sheet, UiLine *line, Switch chip) {
    Ui *ui = sheet->ui;
    const float width = ui_chip_width(ui, style_small(INK_SOFT), chip.text);
    if (width > ui_line_room(*line)) {
        return;
    }
    const Rect zone = {line->left, line->y - ROW_HEIGHT / 2.0F, width, ROW_HEIGHT};
    const Color off = ui_zone(ui, zone, (int)chip.action, chip.value) ? INK_GUIDE : INK_RULE;
    ui_chip(ui, line, style_small(chip.on ? INK_LANTERN : INK_SOFT),
            chip.on ? ink_wash(INK_LANTERN, 0.25F) : off, chip.text);
    line->left += SWITCH_GAP;
}

void sheet_switch_right(const Sheet *sheet, UiLine *line, Switch chip) {
    const float width = ui_chip_width(sheet->ui, style_small(INK_SOFT), chip.text);
    if (width <= ui_line_room(*line)) {
        sheet_switch(sheet, &(UiLine){line->right - width, line->right + 1, line->y}, chip);
        line->right -= width + SWITCH_GAP;
    }
}

char *choices_text(Choices *choices, Field field) {
    return field == FIELD_SEARCH ? choices->filter.text : choices->typing.tool;
}

// It is the end of a long text that shows, since that is where typing goes.
void sheet_field(const Sheet *sheet, UiLine line, Field field, const char *hint) {
    Ui *ui = sheet->ui;
    Typing *typing = &sheet->choices->typing;
    const bool focused = typing->field == field;
    const Rect box = {line.left, line.y - FIELD_HEIGHT / 2.0F, ui_line_room(line), FIELD_HEIGHT};
    const char *composing = focused ? typing->composing : "";
    const char *text = choices_text(sheet->choices, field);
    ui_zone(ui, box, ACTION_FOCUS, field);
    ui_framed_box(ui, box, INK_VOID, focused ? INK_LANTERN : INK_RULE);
    if (*text) {
        sheet_switch_right(sheet, &line, (Switch){"×", ACTION_CLEAR, field, false});
    }
    line = (UiLine){line.left + GAP, line.right - 2, line.y};
    const TextStyle style = style_code(INK_PAPER);
    while ((*text || *composing) &&
           ui_width(ui, style, text) + ui_width(ui, style, composing) > ui_line_room(line)) {
        vg_text_next(*text ? &text : &composing);
    }
    ui_left(ui, &line, style, text);
    ui_left(ui, &line, style_code(INK_LANTERN), composing);
    if (focused) {
        typing->box = box;
        canvas_rect(ui->canvas, (Rect){line.left, box.y + 3, 1, box.height - GAP}, INK_PAPER);
        line.left += 3;
    }
    ui_left(ui, &line, style_plain(INK_FAINT), *text || *composing ? "" : hint);
}

Rect area_row(Rect area, size_t index) {
    return (Rect){area.x, area.y + (float)index * ROW_HEIGHT, area.width, ROW_HEIGHT};
}

size_t area_row_count(Rect area) {
    return (size_t)vg_max(area.height / ROW_HEIGHT, 0);
}
