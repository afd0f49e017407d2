// The card that explains the selected record or state.
#include "game/overlay/tools.h"
#include "game/why/explain.h"
#include "game/why/words.h"

#include <string.h>

enum { HEAD_HEIGHT = 28, FOOT_HEIGHT = 23, LABEL_WIDTH = 62, TEST_INDENT = 20 };

// One line of a point. Only a point's first line has its sign and label.
typedef struct CardLine {
    const Point *point;
    const char *text;
    bool first;
} CardLine;

typedef VG_LIST(CardLine) CardLines;

static TextStyle point_style(const Point *point) {
    switch (point->kind) {
    case POINT_PROSE:
        return style_plain(INK_SOFT);
    case POINT_NOTE:
        return style_plain(INK_DIM);
    case POINT_SOURCE:
        return style_code(ink_wash(INK_LINK, 0.8F));
    case POINT_CULPRIT:
        return style_code(INK_PAPER);
    default:
        return style_code(point->verdict == VERDICT_UNHANDLED ? INK_FAINT : INK_SOFT);
    }
}

static bool point_is_test(const Point *point) {
    return point->kind == POINT_TEST || point->kind == POINT_CULPRIT;
}

// What is left of a line for a point's text, beside its sign and its label.
static UiLine point_text_line(Ui *ui, const Point *point, UiLine line) {
    if (point->kind == POINT_ENTRY || point->kind == POINT_SOURCE) {
        line.left += LABEL_WIDTH;
    } else if (point->kind != POINT_PROSE) {
        line.left += TEST_INDENT;
    }
    if (point_is_test(point)) {
        line.right -= ui_width(ui, style_bold_code(INK_PAPER), point->label) + GAP;
    }
    return line;
}

static CardLines lines_wrap(Ui *ui, const Explanation *explanation, UiLine line) {
    CardLines lines = {0};
    for (size_t i = 0; i < explanation->points.count; i++) {
        const Point *point = &explanation->points.items[i];
        const float width = ui_line_room(point_text_line(ui, point, line));
        for (const char *rest = point->text; *rest;) {
            const bool first = rest == point->text;
            const char *text = ui_wrap(ui, point_style(point), &rest, width);
            VG_PUSH(&ui->arena, lines, (CardLine){point, text, first});
        }
    }
    return lines;
}

static void point_label_draw(const Sheet *sheet, UiLine line, const Point *point) {
    if (point_is_test(point)) {
        const VerdictLook look = verdict_look(point->verdict);
        sheet_sign(sheet, &line, look.sign, look.color);
        ui_right(sheet->ui, &line, style_bold_code(look.color), point->label);
        return;
    }
    UiLine label = ui_line_take(&line, LABEL_WIDTH);
    const char *line_number = strrchr(point->label, ':');
    ui_left(sheet->ui, &label, style_plain(INK_FAINT),
            point->kind == POINT_SOURCE && line_number
                ? ui_format(sheet->ui, "line %s", line_number + 1)
                : point->label);
}

// Gives whether the pointer is on it. A state from before a reload is found again by its path.
static bool link_offer(const Sheet *sheet, Rect box, Link link) {
    if (link.kind != LINK_STATE) {
        return link.kind == LINK_RECORD &&
               ui_zone(sheet->ui, box, ACTION_SELECT_RECORD, record_key(link.past, link.to));
    }
    const HfsmId state = state_find(sheet->outline, link.past->outline->states[link.to].path);
    return state != HFSM_NONE && ui_zone(sheet->ui, box, ACTION_SELECT_STATE, state);
}

static void line_draw(const Sheet *sheet, Rect rect, CardLine card_line) {
    const Point *point = card_line.point;
    const UiLine line = ui_line(rect, MARGIN);
    const Rect box = {rect.x + GAP, rect.y, rect.width - 2 * GAP, rect.height};
    if (link_offer(sheet, box, point->link)) {
        ui_box(sheet->ui, box, INK_KEY);
    } else if (point->kind == POINT_CULPRIT) {
        ui_box(sheet->ui, box, color_mix(INK_RAISED, verdict_look(point->verdict).color, 0.18F));
    }
    if (card_line.first) {
        point_label_draw(sheet, line, point);
    }
    UiLine text = point_text_line(sheet->ui, point, line);
    ui_left(sheet->ui, &text, point_style(point), card_line.text);
}

static void reaches_draw(const Sheet *sheet, UiLine *line) {
    const Choices *choices = sheet->choices;
    const char *names[REACH_COUNT] = {"now", "5s", "1 min", "span"};
    const Reach last = choices->picked.to > choices->picked.from ? REACH_PICKED : REACH_MINUTE;
    for (size_t reach = last + 1; reach-- > 0;) {
        sheet_switch_right(
            sheet, line, (Switch){names[reach], ACTION_SET_REACH, reach, choices->reach == reach});
    }
}

// A record's tick is a way there.
static void head_draw(const Sheet *sheet, Rect rect, const Explanation *explanation) {
    Ui *ui = sheet->ui;
    UiLine line = ui_line(rect, MARGIN);
    ui_left(ui, &line, style_small(verdict_look(explanation->verdict).color), explanation->heading);
    line.left += MARGIN;
    const Clue clue = sheet_record(sheet);
    if (clue.past) {
        const float width = ui_width(ui, style_code(INK_DIM), explanation->when);
        const bool hovered = ui_zone(ui, (Rect){line.right - width, rect.y, width, rect.height},
                                     ACTION_VISIT_RECORD, record_key(clue.past, clue.record));
        ui_right(ui, &line, style_code(hovered ? INK_PAPER : INK_LINK), explanation->when);
    } else if (explanation->verdict == VERDICT_GUARD_FALSE) {
        reaches_draw(sheet, &line);
    } else {
        ui_right(ui, &line, style_code(INK_DIM), explanation->when);
    }
    line.right -= GAP;
    ui_left(ui, &line, style_bold(INK_PAPER), explanation->title);
}

static void foot_draw(const Sheet *sheet, Rect rect, const Explanation *explanation,
                      size_t unseen) {
    Ui *ui = sheet->ui;
    UiLine line = ui_line(rect, MARGIN);
    canvas_rect(ui->canvas, (Rect){line.left, rect.y, ui_line_room(line), 1}, INK_RULE);
    const bool tall = sheet->choices->tall_card && sheet->choices->drawer == DRAWER_SHUT;
    if (tall || unseen > 0) {
        const char *text = tall ? "less" : ui_format(ui, "%zu more", unseen);
        sheet_switch_right(sheet, &line, (Switch){text, ACTION_PRESS_KEY, KEY_X, !tall});
    }
    Breakpoint breakpoint;
    size_t index = 0;
    if (sheet->browsing->selection != SELECTED_NOTHING &&
        tools_card_breakpoint(sheet, &breakpoint, &index)) {
        sheet_switch_right(
            sheet, &line,
            (Switch){"break", ACTION_PRESS_KEY, KEY_B, index < sheet->situation->breaks->count});
    }
    ui_left(ui, &line, style_code(INK_LINK), words_place(sheet->arena, explanation->place));
    line.left += GAP;
    ui_left(ui, &line, style_plain(INK_DIM), explanation->footnote);
}

static Explanation sheet_explain(const Sheet *sheet) {
    const Clue clue = sheet_record(sheet);
    if (sheet->browsing->selection == SELECTED_STATE) {
        return explain_state(&sheet->inquiry, (HfsmId)sheet->browsing->selected,
                             sheet_reach(sheet));
    }
    if (clue.past) {
        return explain_record(&sheet->inquiry, clue);
    }
    Explanation hint = {"WHY?", .title = "", .when = "", .footnote = ""};
    VG_PUSH(&sheet->ui->arena, hint.points,
            (Point){POINT_PROSE, "", .text = "Click a row of the log, or a state."});
    return hint;
}

// A new explanation opens at its top, or as far down as it takes to show what is to blame.
static void card_rewind(UiScroll *scroll, CardLines lines, size_t shown) {
    *scroll = (UiScroll){0};
    for (size_t i = 0; i < lines.count; i++) {
        if (lines.items[i].point->kind == POINT_CULPRIT) {
            ui_scroll_reveal(scroll, i, shown);
        }
    }
}

void card_draw(const Sheet *sheet, Rect area) {
    Ui *ui = sheet->ui;
    const Explanation explanation = sheet_explain(sheet);
    const Rect card = rect_inset(area, GAP + 1);
    const bool chosen = sheet->browsing->selection != SELECTED_NOTHING;
    ui_framed_box(ui, card, INK_RAISED,
                  ink_wash(verdict_look(explanation.verdict).color, chosen ? 0.7F : 0.35F));
    head_draw(sheet, (Rect){card.x, card.y + 1, card.width, HEAD_HEIGHT}, &explanation);
    const float foot_top = card.y + card.height - FOOT_HEIGHT;
    const Rect body = {card.x, card.y + HEAD_HEIGHT, card.width, foot_top - card.y - HEAD_HEIGHT};
    const CardLines lines = lines_wrap(ui, &explanation, ui_line(body, MARGIN));
    const size_t shown = area_row_count(body);
    UiScroll *scroll = &sheet->browsing->card;
    const Clue clue = sheet_record(sheet);
    const uint64_t subject =
        clue.past ? record_key(clue.past, clue.record) : ~sheet->browsing->selected;
    if (sheet->browsing->card_subject != subject) {
        sheet->browsing->card_subject = subject;
        card_rewind(scroll, lines, shown);
    }
    ui_scroll(ui, body, scroll, lines.count, shown, INK_FAINT);
    foot_draw(sheet, (Rect){card.x, foot_top, card.width, FOOT_HEIGHT}, &explanation, scroll->most);
    for (size_t i = 0; i < shown && scroll->first + i < lines.count; i++) {
        line_draw(sheet, area_row(body, i), lines.items[scroll->first + i]);
    }
}
