// The drawer beside the world: its tabs, the gizmos' switches and the help card.
#include "game/overlay/tools.h"

enum { TABS_HEIGHT = 28, CAP_WIDTH = 62 };

// A heading has no cap. A click on a row presses its key, if it has one.
typedef struct HelpRow {
    const char *cap;
    const char *meaning;
    uint64_t key;
} HelpRow;

static const HelpRow HELP_ROWS[] = {
    {NULL, "ask", KEY_OTHER},
    {"click", "an actor: show its mind", KEY_OTHER},
    {"click", "a row of the log: why? who ate it?", KEY_OTHER},
    {"click", "an unlit state: why not?", KEY_OTHER},
    {"drag", "the timeline: rewind", KEY_OTHER},
    {"R-drag", "the timeline: a span for why not", KEY_OTHER},
    {"X", "give the answer more room", KEY_X},
    {"B", "break on what the card explains", KEY_B},
    {NULL, "time", KEY_OTHER},
    {"P", "pause, or play on from here", KEY_P},
    {", .", "a tick back, or on", KEY_COMMA},
    {"< >", "the log's row before, or after", KEY_COMMA + KEY_SHIFTED},
    {"← →", "a second back, or on, in a pause", KEY_LEFT},
    {"Home", "the oldest tick", KEY_HOME},
    {"End", "the newest, and let go of all", KEY_END},
    {"Enter", "the selected row's tick", KEY_ENTER},
    {"[ ]", "slower, or faster", KEY_LEFT_BRACKET},
    {"- =", "zoom the timeline; so does the wheel", KEY_MINUS},
    {"M", "leave a bookmark", KEY_M},
    {"F5", "start or stop a recording", KEY_F5},
    {"F6", "save the last minute", KEY_F6},
    {NULL, "rewind, then save an edit", KEY_OTHER},
    {"N", "where the old and new runs part", KEY_N},
    {"C", "take over from recorded input", KEY_C},
    {NULL, "look", KEY_OTHER},
    {"Tab", "the next actor", KEY_TAB},
    {"F", "stay on this one, or follow the fight", KEY_F},
    {"↑ ↓", "walk the log, in a pause", KEY_UP},
    {"L", "the log's detail", KEY_L},
    {"Y", "the log's layer", KEY_Y},
    {"U", "this actor's log, or everyone's", KEY_U},
    {"O", "fold each tick to one row", KEY_O},
    {"/", "search the log", KEY_SLASH},
    {"V", "facts, or variables", KEY_V},
    {"wheel", "zoom the room, or scroll a list", KEY_OTHER},
    {"1 to 6", "the gizmos", KEY_G},
};

static const struct {
    const char *name;
    const char *question;
} GIZMO_WORDS[GIZMO_COUNT] = {
    [GIZMO_SIGHT] = {"Sight", "Cones, and what stops the ray to you"},
    [GIZMO_GHOST] = {"Last seen", "Where it believes that you are"},
    [GIZMO_NOISE] = {"Noise", "How far each noise and shout carries"},
    [GIZMO_PATH] = {"Paths", "Where it is going, and by what way"},
    [GIZMO_SHAPES] = {"Hit and hurt shapes", "Blows, missiles and bodies on the floor"},
    [GIZMO_TOKENS] = {"Tokens", "Whose turn it is to attack"},
};

static void row_backing_draw(const Sheet *sheet, Rect row, uint64_t key) {
    if (key != KEY_OTHER && ui_zone(sheet->ui, row, ACTION_PRESS_KEY, key)) {
        ui_box(sheet->ui, (Rect){row.x + GAP, row.y, row.width - 2 * GAP, row.height}, INK_RAISED);
    }
}

static void help_row_draw(const Sheet *sheet, Rect rect, const HelpRow *row) {
    UiLine line = ui_line(rect, MARGIN);
    if (!row->cap) {
        sheet_title(sheet, &line, INK_LANTERN, row->meaning);
        return;
    }
    row_backing_draw(sheet, rect, row->key);
    UiLine cap = ui_line_take(&line, CAP_WIDTH);
    ui_chip(sheet->ui, &cap, style_small(INK_SOFT), row->key == KEY_OTHER ? INK_RAISED : INK_KEY,
            row->cap);
    ui_left(sheet->ui, &line, style_plain(INK_SOFT), row->meaning);
}

static void help_draw(const Sheet *sheet, Rect area) {
    const size_t shown = area_row_count(area);
    UiScroll *scroll = &sheet->choices->drawer_scroll;
    ui_scroll(sheet->ui, area, scroll, VG_COUNT(HELP_ROWS), shown, INK_FAINT);
    for (size_t i = 0; i < shown && scroll->first + i < VG_COUNT(HELP_ROWS); i++) {
        help_row_draw(sheet, area_row(area, i), &HELP_ROWS[scroll->first + i]);
    }
}

static void gizmo_switches_draw(const Sheet *sheet, Rect area) {
    Ui *ui = sheet->ui;
    for (Gizmo gizmo = 0; gizmo < GIZMO_COUNT; gizmo++) {
        const bool on = sheet->choices->gizmos[gizmo];
        const float height = 2 * ROW_HEIGHT + GAP;
        const Rect rect = {area.x, area.y + (float)gizmo * height, area.width, 2 * ROW_HEIGHT};
        row_backing_draw(sheet, rect, KEY_1 + gizmo);
        UiLine line = ui_line(area_row(rect, 0), MARGIN);
        ui_chip(ui, &line, style_small(on ? INK_VOID : INK_SOFT), on ? INK_TAKEN : INK_KEY,
                ui_format(ui, "%u", gizmo + 1));
        line.left += GAP;
        UiLine below = {line.left, line.right, line.y + ROW_HEIGHT};
        ui_right(ui, &line, style_code(on ? INK_TAKEN : INK_FAINT), on ? "on" : "off");
        ui_left(ui, &line, style_bold(on ? INK_PAPER : INK_SOFT), GIZMO_WORDS[gizmo].name);
        ui_left(ui, &below, style_plain(INK_DIM), GIZMO_WORDS[gizmo].question);
    }
}

void drawer_draw(const Sheet *sheet, Rect area) {
    static const char *const tabs[DRAWER_COUNT] = {"×",     "break",  "send", "set",
                                                   "spawn", "gizmos", "help"};
    const Drawer drawer = sheet->choices->drawer;
    UiLine line = ui_line((Rect){area.x, area.y, area.width, TABS_HEIGHT}, GAP);
    sheet_switch_right(sheet, &line, (Switch){tabs[0], ACTION_OPEN_DRAWER, DRAWER_SHUT, false});
    for (Drawer tab = DRAWER_BREAK; tab < DRAWER_COUNT; tab++) {
        sheet_switch(sheet, &line, (Switch){tabs[tab], ACTION_OPEN_DRAWER, tab, tab == drawer});
    }
    canvas_rect(sheet->ui->canvas, (Rect){area.x, area.y + TABS_HEIGHT - 1, area.width, 1},
                INK_RULE);
    const float top = TABS_HEIGHT + GAP / 2.0F;
    const Rect body = {area.x, area.y + top, area.width, area.height - top};
    if (drawer == DRAWER_HELP) {
        help_draw(sheet, body);
    } else if (drawer == DRAWER_GIZMOS) {
        gizmo_switches_draw(sheet, body);
    } else {
        tools_draw(sheet, body);
    }
}
