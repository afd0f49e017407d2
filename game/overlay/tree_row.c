#include "game/overlay/tree_row.h"

#include "game/why/words.h"

#include <string.h>

enum {
    INDENT = 12,
    METER_LEAST_WIDTH = 18,
    METER_MOST_WIDTH = 44,
    METER_HEIGHT = 5,
    NOTE_LEAST_WIDTH = 30,                    // of a word after a sign
    RECENT_TICKS = 3 * HFSM_TICKS_PER_SECOND, // for which a row says when its state was left
    SCORE_TICKS = 10 * HFSM_TICKS_PER_SECOND,
};

// Deep rows share their last indent, so that their names keep this part of the width.
static const float NAME_SHARE = 0.55F;

typedef struct RowView {
    const Sheet *sheet;
    Rect rect;
    TreeRow row;
    const HfsmStateOutline *state;
    const FrameActiveState *active; // or NULL
    Color ink;                      // the layer's
} RowView;

// The middle of the sign of a state at this depth.
static float row_sign_x(const RowView *view, int depth) {
    const float indent = vg_min((float)(depth - 1) * INDENT, view->rect.width * (1 - NAME_SHARE));
    return floorf(view->rect.x + indent + SIGN_SIZE / 2.0F + 2);
}

static HfsmId active_child(const Sheet *sheet, HfsmId parent) {
    const FrameDetail *detail = sheet->actor->detail;
    for (size_t i = 0; i < detail->active_count; i++) {
        if (sheet->outline->states[detail->active[i].state].parent == parent) {
            return detail->active[i].state;
        }
    }
    return HFSM_NONE;
}

static void guide_draw(const RowView *view, Rect line, bool lit) {
    canvas_rect(view->sheet->ui->canvas, line, lit ? view->ink : INK_GUIDE);
}

// The line that hangs from the parent of `branch`, which is this row or an ancestor's. It is lit as
// far down as the active child.
static void branch_guide_draw(const RowView *view, TreeRow branch) {
    const HfsmStateOutline *state = &view->sheet->outline->states[branch.state];
    const HfsmId lit_child = active_child(view->sheet, state->parent);
    const bool lit_below = lit_child != HFSM_NONE && lit_child > branch.state;
    const float x = row_sign_x(view, state->depth - 1) - 1;
    const float half = floorf(ROW_HEIGHT / 2.0F);
    if (!branch.last) {
        guide_draw(view, (Rect){x, view->rect.y, 1, ROW_HEIGHT}, lit_below);
    }
    if (branch.state == view->row.state) {
        const bool marked = view->active || view->row.open || view->row.hidden > 0;
        const float end = row_sign_x(view, state->depth) + (marked ? -SIGN_SIZE / 2.0F : 2);
        guide_draw(view, (Rect){x, view->rect.y + half, end - x, 1}, view->active);
        guide_draw(view, (Rect){x, view->rect.y, 1, half + 1}, lit_below || view->active);
    }
}

static void guides_draw(const RowView *view, TreeRows rows, size_t index) {
    const HfsmStateOutline *states = view->sheet->outline->states;
    for (HfsmId branch = view->row.state; states[branch].depth > 1;
         branch = states[branch].parent) {
        while (rows.items[index].state != branch) {
            index--;
        }
        branch_guide_draw(view, rows.items[index]);
    }
}

// A sign, and a word after it if there is room for enough of one.
static void note_draw(const RowView *view, UiLine *line, Sign sign, Color color, const char *word) {
    if (!sheet_sign(view->sheet, line, sign, color)) {
        return;
    }
    Ui *ui = view->sheet->ui;
    const float width = ui_width(ui, style_plain(color), word);
    if (*word && ui_line_room(*line) >= vg_min(width, NOTE_LEAST_WIDTH)) {
        ui_left(ui, line, style_plain(color), word);
        line->left += GAP;
    }
}

// The first of the row's history nodes that remembers something, or NULL.
static const HfsmMemory *row_history(const RowView *view, const HfsmStateOutline **node) {
    const HfsmStateOutline *states = view->sheet->outline->states;
    for (HfsmId child = view->row.state + 1; child < view->state->end; child = states[child].end) {
        if (states[child].type == HFSM_HISTORY) {
            *node = &states[child];
            if (inquiry_memory(&view->sheet->inquiry, child)) {
                return inquiry_memory(&view->sheet->inquiry, child);
            }
        }
    }
    return NULL;
}

static void history_draw(const RowView *view, UiLine *line) {
    Ui *ui = view->sheet->ui;
    const HfsmStateOutline *node = NULL;
    const HfsmMemory *memory = row_history(view, &node);
    const char *letter = node && node->deep ? "H*" : "H";
    if (!node || ui_chip_width(ui, style_small(INK_VOID), letter) > ui_line_room(*line)) {
        return;
    }
    // While its parent is active a memory is out of date: it is written anew on the way out.
    const bool saved = memory && !view->active;
    ui_chip(ui, line, style_small(saved ? INK_VOID : INK_DIM), saved ? INK_LINK : INK_KEY, letter);
    line->left += GAP;
    if (saved) {
        ui_left(ui, line, style_plain(INK_LINK), view->sheet->outline->states[memory->state].name);
        line->left += GAP;
    }
}

static Sign type_sign(HfsmStateType type) {
    switch (type) {
    case HFSM_SEQUENCE:
        return SIGN_SEQUENCE;
    case HFSM_SELECTOR:
        return SIGN_SELECTOR;
    case HFSM_UTILITY:
        return SIGN_UTILITY;
    default:
        return SIGN_NONE;
    }
}

// Only an active state spells out its type and what it blocks, locks and defers. Every sign comes
// before any word does, so each word leaves room for the signs after it.
static void rules_draw(const RowView *view, UiLine *line) {
    Ui *ui = view->sheet->ui;
    const HfsmStateOutline *state = view->state;
    const struct {
        bool present;
        Sign sign;
        Color color;
        const char *word;
    } notes[] = {
        {type_sign(state->type) != SIGN_NONE, type_sign(state->type), INK_PLAYER,
         state->reactive ? "reactive" : hfsm_state_type_name(state->type)},
        {*state->entry_guard != '\0', SIGN_GATE, INK_DIM, ""},
        {state->exits.count > 0, SIGN_EXIT, INK_DIM, ""},
        {state->locks, SIGN_LOCK, INK_BLOCKED, ui_format(ui, "%d", state->lock)},
        {state->blocks.count > 0, SIGN_BLOCK, INK_BLOCKED, words_list(&ui->arena, state->blocks)},
        {state->defers.count > 0, SIGN_WAIT, INK_LINK, words_list(&ui->arena, state->defers)},
    };
    const float right = line->right;
    for (size_t i = 0; i < VG_COUNT(notes); i++) {
        line->right = right;
        for (size_t later = i + 1; later < VG_COUNT(notes); later++) {
            line->right -= notes[later].present ? SIGN_SIZE + GAP : 0;
        }
        if (notes[i].present) {
            const Color color = view->active ? notes[i].color : ink_wash(notes[i].color, 0.6F);
            note_draw(view, line, notes[i].sign, color, view->active ? notes[i].word : "");
        }
    }
}

// Whether a running timer leads to the state.
static bool row_is_next(const RowView *view) {
    const HfsmOutline *outline = view->sheet->outline;
    for (size_t i = 0; i < outline->rule_count; i++) {
        const HfsmRuleOutline *rule = &outline->rules[i];
        if (rule->target == view->row.state && *rule->after && !*rule->guard &&
            inquiry_active(&view->sheet->inquiry, rule->source)) {
            return true;
        }
    }
    return false;
}

// The newest record of one of two kinds about the row's state, within so many ticks; or NULL.
static const HfsmRecord *row_record(const RowView *view, HfsmRecordKind kind, HfsmRecordKind other,
                                    uint32_t ticks) {
    const uint32_t now = view->sheet->frame->tick;
    const RecordRange range = trail_between(view->sheet->past, now > ticks ? now - ticks : 0, now);
    for (size_t i = range.end; i-- > range.first;) {
        const HfsmRecord *record = trail_record(view->sheet->past, i);
        if (record->state == view->row.state && (record->kind == kind || record->kind == other)) {
            return record;
        }
    }
    return NULL;
}

// How the child of a tree last fared: its score or why it was out, or how it ended. "" for others.
static const char *child_note(const RowView *view) {
    const HfsmStateType parent = view->sheet->outline->states[view->state->parent].type;
    if (parent == HFSM_UTILITY) {
        const HfsmRecord *last =
            row_record(view, HFSM_RECORD_SCORED, HFSM_RECORD_SCORED, SCORE_TICKS);
        if (!last || last->score.standing == HFSM_STANDING_IN) {
            return last ? ui_format(view->sheet->ui, "score %.3g", last->score.value) : "";
        }
        return last->score.standing == HFSM_STANDING_CLOSED ? "closed" : "no repeat";
    }
    const HfsmRecord *last =
        parent == HFSM_SEQUENCE || parent == HFSM_SELECTOR
            ? row_record(view, HFSM_RECORD_SUCCEEDED, HFSM_RECORD_FAILED, RECENT_TICKS)
            : NULL;
    return last ? verdict_word(verdict_of(last)) : "";
}

static const char *idle_note(const RowView *view) {
    Ui *ui = view->sheet->ui;
    const char *note = child_note(view);
    if (*note) {
        return note;
    }
    const HfsmStateOutline *node = NULL;
    const HfsmMemory *memory = row_history(view, &node);
    if (memory) {
        return ui_format(ui, "%s old", words_seconds(&ui->arena, memory->age));
    }
    if (row_is_next(view)) {
        return "next";
    }
    const uint32_t until = view->sheet->active_until[view->row.state];
    const uint32_t ago = view->sheet->frame->tick - until;
    if (until > 0 && ago < RECENT_TICKS && !view->row.open) {
        return ui_format(ui, "%s ago", words_seconds(&ui->arena, ago));
    }
    return "";
}

// A timed state shows its whole time too, unless that would cut its name.
static void clock_draw(const RowView *view, UiLine *line) {
    Ui *ui = view->sheet->ui;
    const HfsmClock clock = view->active->clock;
    const char *text = words_seconds(&ui->arena, clock.ticks);
    if (clock.duration > 0) {
        const char *both = ui_format(ui, "%.2f/%s", (double)clock.ticks / HFSM_TICKS_PER_SECOND,
                                     words_seconds(&ui->arena, clock.duration));
        const float needed = ui_width(ui, style_bold(INK_PAPER), view->state->name) + 2 * GAP +
                             SIGN_SIZE + ui_width(ui, style_code(view->ink), both);
        text = needed <= ui_line_room(*line) ? both : text;
    }
    ui_right(ui, line, style_code(view->ink), text);
    line->right -= GAP;
}

static float row_progress(const RowView *view) {
    const HfsmClock clock = view->active->clock;
    return clock.duration > 0 ? vg_min((float)clock.ticks / (float)clock.duration, 1) : 0;
}

// A timed state's row fills up, so that its progress shows even where there is no room for a bar.
static void backing_draw(const RowView *view, bool hovered) {
    Ui *ui = view->sheet->ui;
    const Browsing *browsing = view->sheet->browsing;
    const Rect box = {view->rect.x, view->rect.y, view->rect.width, ROW_HEIGHT - 1};
    const bool leaf = view->state->end == view->row.state + 1;
    Color fill = hovered ? INK_RAISED : INK_PANEL;
    if (view->active && view->state->depth > 0) {
        fill = color_mix(fill, view->ink, leaf ? 0.27F : 0.11F);
    }
    const bool selected =
        browsing->selection == SELECTED_STATE && browsing->selected == view->row.state;
    if (selected) {
        ui_framed_box(ui, box, fill, INK_SOFT);
    } else if (hovered || view->active) {
        ui_box(ui, box, fill);
    }
    if (view->active && !selected) {
        const Rect done = {box.x, box.y, box.width * row_progress(view), box.height};
        ui_box(ui, done, color_mix(fill, view->ink, 0.14F));
    }
}

static void meter_draw(const RowView *view, UiLine line) {
    const float width = vg_min(ui_line_room(line), METER_MOST_WIDTH);
    if (view->active->clock.duration > 0 && width >= METER_LEAST_WIDTH) {
        const Rect meter = {line.right - width, line.y - 2, width, METER_HEIGHT};
        ui_meter(view->sheet->ui, meter, row_progress(view), view->ink, INK_VOID);
    }
}

static void title_draw(const RowView *view, TreeRows rows, size_t index) {
    const Sheet *sheet = view->sheet;
    Ui *ui = sheet->ui;
    size_t shown = 1;
    while (index + shown < rows.count && rows.items[index + shown].state < view->state->end) {
        shown++;
    }
    const size_t hidden = tree_size(sheet->outline, view->state->layer) - shown;
    const bool whole = sheet->browsing->whole[view->state->layer];
    backing_draw(view, ui_zone(ui, view->rect, ACTION_SELECT_STATE, view->row.state));
    UiLine line = ui_line(view->rect, GAP / 2.0F);
    if (hidden > 0 || whole) {
        const char *text = whole ? "fold" : ui_format(ui, "+%zu", hidden);
        const float width = ui_chip_width(ui, style_small(INK_DIM), text);
        UiLine button = {line.right - width, line.right, line.y};
        const Rect zone = {button.left, view->rect.y, width, ROW_HEIGHT};
        const bool hovered = ui_zone(ui, zone, ACTION_TOGGLE_LAYER, view->state->layer);
        ui_chip(ui, &button, style_small(INK_SOFT), hovered ? INK_GUIDE : INK_RULE, text);
        line.right -= width + GAP;
    }
    sheet_title(sheet, &line, view->ink, view->state->name);
    history_draw(view, &line);
    rules_draw(view, &line);
}

static Sign row_sign(const RowView *view) {
    if (view->active && view->active->outcome != HFSM_RUNNING) {
        return view->active->outcome == HFSM_SUCCESS ? SIGN_TICK : SIGN_CROSS;
    }
    if (view->row.open) {
        return SIGN_OPEN;
    }
    if (view->active) {
        return SIGN_PLAY;
    }
    return view->row.hidden > 0 ? SIGN_FOLDED : SIGN_NONE;
}

static bool row_breaks(const RowView *view) {
    const BreakList *breaks = view->sheet->situation->breaks;
    for (size_t i = 0; breaks && i < breaks->count; i++) {
        const Breakpoint *point = &breaks->items[i];
        if (point->kind == BREAK_ON_STATE && strcmp(point->text, view->state->path) == 0 &&
            (point->actor == 0 || point->actor == view->sheet->actor->id)) {
            return true;
        }
    }
    return false;
}

static void state_draw(const RowView *view, TreeRows rows, size_t index) {
    const Sheet *sheet = view->sheet;
    Ui *ui = sheet->ui;
    backing_draw(view, ui_zone(ui, view->rect, ACTION_SELECT_STATE, view->row.state));
    guides_draw(view, rows, index);
    UiLine line = ui_line(view->rect, GAP - 1);
    line.left = row_sign_x(view, view->state->depth) - SIGN_SIZE / 2.0F;
    if (view->row.hidden > 0 || view->row.open) {
        const Rect zone = {line.left, view->rect.y, SIGN_SIZE, ROW_HEIGHT};
        ui_zone(ui, zone, view->row.hidden > 0 ? ACTION_OPEN_STATE : ACTION_SHUT_STATE,
                view->row.state);
    }
    sheet_sign(sheet, &line, row_sign(view), view->active ? view->ink : INK_DIM);
    if (view->active) {
        clock_draw(view, &line);
    }
    const bool parent = view->row.open || view->row.hidden > 0;
    const TextStyle idle = style_plain(parent ? INK_SOFT : INK_DIM);
    ui_left(ui, &line, view->active ? style_bold(INK_PAPER) : idle, view->state->name);
    line.left += GAP;
    if (row_breaks(view)) {
        sheet_sign(sheet, &line, SIGN_DOT, INK_FALSE);
    }
    history_draw(view, &line);
    rules_draw(view, &line);
    if (view->active) {
        meter_draw(view, line);
        return;
    }
    const char *note = idle_note(view);
    if (ui_width(ui, style_code(INK_FAINT), note) <= ui_line_room(line)) {
        ui_right(ui, &line, style_code(INK_FAINT), note);
    }
}

void tree_row_draw(const Sheet *sheet, Rect rect, TreeRows rows, size_t index) {
    const TreeRow row = rows.items[index];
    const HfsmStateOutline *state = &sheet->outline->states[row.state];
    const RowView view = {
        sheet,
        rect,
        row,
        state,
        inquiry_active(&sheet->inquiry, row.state),
        ink_of_layer(state->layer),
    };
    if (state->depth == 0) {
        title_draw(&view, rows, index);
    } else {
        state_draw(&view, rows, index);
    }
}
