// The tools as they stand in the drawer.
#include "game/overlay/tools.h"
#include "game/why/words.h"

#include <string.h>

enum { CONTROL_HEIGHT = 24 };

static const char *const BREAK_KINDS[] = {
    [BREAK_ON_STATE] = "state", [BREAK_ON_EVENT] = "event", [BREAK_ON_EXPRESSION] = "expression"};

static UiLine line_cut(Rect *area, float height) {
    const UiLine line = ui_line((Rect){area->x, area->y, area->width, height}, MARGIN);
    area->y += height;
    area->height -= height;
    return line;
}

static const char *tool_purpose(const Sheet *sheet) {
    const Choices *choices = sheet->choices;
    switch (choices->drawer) {
    case DRAWER_SEND:
        return ui_format(sheet->ui, "#%u gets the event in its next tick.", choices->follow.shown);
    case DRAWER_SET:
        return ui_format(sheet->ui, "Changes a variable of #%u.", choices->follow.shown);
    default:
        return *choices->spawning ? "Now click where it should stand."
                                  : "Pick an enemy, and then a place.";
    }
}

static const char *tool_hint(const Choices *choices) {
    if (choices->drawer == DRAWER_BREAK && choices->break_kind == BREAK_ON_EXPRESSION) {
        return "hp < 3 && dist > 100, then Enter";
    }
    return choices->drawer == DRAWER_SET ? "name = value, then Enter"
                                         : "pick below, or type a name";
}

static void break_switches_draw(const Sheet *sheet, UiLine line) {
    const Choices *choices = sheet->choices;
    for (BreakKind kind = 0; kind < VG_COUNT(BREAK_KINDS); kind++) {
        sheet_switch(
            sheet, &line,
            (Switch){BREAK_KINDS[kind], ACTION_BREAK_KIND, kind, choices->break_kind == kind});
    }
    const char *whose =
        choices->break_any ? "of anyone" : ui_format(sheet->ui, "of #%u", choices->follow.shown);
    sheet_switch_right(sheet, &line,
                       (Switch){whose, ACTION_BREAK_ANY, !choices->break_any, choices->break_any});
}

// A long path keeps its end, which says the most.
static const char *path_fit(Ui *ui, TextStyle style, const char *path, float width) {
    const char *shown = path;
    while (ui_width(ui, style, shown) > width && strchr(path, '.')) {
        path = strchr(path, '.') + 1;
        shown = ui_format(ui, "…%s", path);
    }
    return shown;
}

static void breakpoint_draw(const Sheet *sheet, Rect row, size_t index) {
    Ui *ui = sheet->ui;
    const BreakList *breaks = sheet->situation->breaks;
    const Breakpoint *breakpoint = &breaks->items[index];
    const bool hit = breaks->hit_actor != 0 && breaks->hit == index;
    ui_box(ui, (Rect){row.x + GAP, row.y, row.width - 2 * GAP, row.height - 1},
           ink_wash(INK_FALSE, hit ? 0.35F : 0.12F));
    UiLine line = ui_line(row, MARGIN);
    sheet_sign(sheet, &line, SIGN_DOT, INK_FALSE);
    sheet_switch_right(sheet, &line, (Switch){"×", ACTION_UNBREAK, index, false});
    ui_right(ui, &line, style_code(INK_DIM),
             breakpoint->actor ? ui_format(ui, " #%u", breakpoint->actor) : " any");
    const TextStyle style = style_code(INK_PAPER);
    ui_left(ui, &line, style,
            breakpoint->kind == BREAK_ON_STATE
                ? path_fit(ui, style, breakpoint->text, ui_line_room(line))
                : breakpoint->text);
}

static void offer_draw(const Sheet *sheet, Rect row, const ToolOffer *offer, size_t index) {
    Ui *ui = sheet->ui;
    const bool armed = strcmp(offer->name, sheet->choices->spawning) == 0;
    const bool hovered = ui_zone(ui, row, ACTION_USE_OFFER, index);
    if (hovered || armed) {
        ui_box(ui, (Rect){row.x + GAP, row.y, row.width - 2 * GAP, row.height - 1},
               armed ? ink_wash(INK_LANTERN, 0.27F) : INK_RULE);
    }
    UiLine line = ui_line(row, MARGIN);
    if (offer->value && offer->value->flag) {
        ui_right(ui, &line, style_code(INK_PAPER), offer->value->value != 0 ? " true" : " false");
    } else if (offer->value) {
        sheet_switch_right(sheet, &line, (Switch){"+", ACTION_RAISE_OFFER, index, false});
        sheet_switch_right(sheet, &line, (Switch){"−", ACTION_LOWER_OFFER, index, false});
        ui_right(ui, &line, style_code(INK_PAPER), words_number(sheet->arena, offer->value->value));
        line.right -= GAP;
    }
    const TextStyle style = style_code(hovered || armed ? INK_PAPER : INK_SOFT);
    ui_left(ui, &line, style, path_fit(ui, style, offer->name, ui_line_room(line)));
}

static void list_draw(const Sheet *sheet, Rect area) {
    const ToolOffers offers = tools_offers(sheet);
    const size_t set = sheet->choices->drawer == DRAWER_BREAK ? sheet->situation->breaks->count : 0;
    const size_t shown = area_row_count(area);
    UiScroll *scroll = &sheet->choices->drawer_scroll;
    ui_scroll(sheet->ui, area, scroll, set + offers.count, shown, INK_FAINT);
    for (size_t i = 0; i < shown && scroll->first + i < set + offers.count; i++) {
        const size_t index = scroll->first + i;
        if (index < set) {
            breakpoint_draw(sheet, area_row(area, i), index);
        } else {
            offer_draw(sheet, area_row(area, i), &offers.items[index - set], index - set);
        }
    }
}

static void complaint_draw(const Sheet *sheet, Rect *area) {
    const TextStyle style = style_plain(INK_FALSE);
    const char *rest = sheet->choices->typing.complaint.text;
    while (*rest && area->height >= 2 * ROW_HEIGHT) {
        UiLine line = line_cut(area, ROW_HEIGHT);
        ui_left(sheet->ui, &line, style, ui_wrap(sheet->ui, style, &rest, ui_line_room(line)));
    }
}

void tools_draw(const Sheet *sheet, Rect area) {
    const Choices *choices = sheet->choices;
    UiLine head = line_cut(&area, CONTROL_HEIGHT);
    if (!sheet->situation->breaks) {
        ui_left(sheet->ui, &head, style_plain(INK_DIM), "A recording cannot be changed.");
        return;
    }
    if (choices->drawer == DRAWER_BREAK) {
        break_switches_draw(sheet, head);
    } else {
        ui_left(sheet->ui, &head, style_plain(*choices->spawning ? INK_LANTERN : INK_DIM),
                tool_purpose(sheet));
    }
    sheet_field(sheet, line_cut(&area, CONTROL_HEIGHT), FIELD_TOOL, tool_hint(choices));
    complaint_draw(sheet, &area);
    line_cut(&area, GAP / 2.0F);
    list_draw(sheet, area);
}
