// The top bar: the tick, how time is going, and the main keys.
#include "game/overlay/sheet.h"

enum { NAME_SIZE = 15, HINT_GAP = 10 };

typedef struct Hint {
    const char *cap;
    const char *meaning;
    const char *widest; // of its meanings, so that the hints after it stay put
    Key key;
    bool lit;
} Hint;

static float hint_width(Ui *ui, Hint hint) {
    return ui_chip_width(ui, style_small(INK_SOFT), hint.cap) + GAP - 1 +
           ui_width(ui, style_plain(INK_DIM), hint.widest ? hint.widest : hint.meaning);
}

static void hint_draw(const Sheet *sheet, UiLine *line, Rect area, Hint hint) {
    Ui *ui = sheet->ui;
    const float width = hint_width(ui, hint);
    if (width > ui_line_room(*line)) {
        return;
    }
    const Rect zone = {line->left, area.y, width, area.height};
    const bool hovered = ui_zone(ui, zone, ACTION_PRESS_KEY, hint.key);
    const Color lit = hint.key == KEY_F5 ? INK_FALSE : INK_LANTERN;
    const Color fill = hovered ? INK_GUIDE : INK_KEY;
    ui_chip(ui, line, style_small(hint.lit ? INK_VOID : INK_SOFT), hint.lit ? lit : fill, hint.cap);
    line->left += GAP - 1;
    ui_left(ui, line, style_plain(hovered || hint.lit ? INK_PAPER : INK_DIM), hint.meaning);
    line->left = zone.x + zone.width + HINT_GAP;
}

typedef struct Status {
    const char *word;
    Color color;
} Status;

static Status status_find(const Situation *situation) {
    if (!situation->paused) {
        return (Status){situation->past->live ? "RUNNING" : "PLAYING", INK_TAKEN};
    }
    if (situation->past->live && situation_tick(situation) < situation->past->last) {
        return (Status){"REWOUND", INK_LANTERN};
    }
    const bool broke = situation->breaks && situation->breaks->hit_actor != 0;
    return broke ? (Status){"BREAK", INK_FALSE} : (Status){"PAUSED", INK_LANTERN};
}

// Its width does not change with the state, so that the keys stay put.
static void status_draw(const Sheet *sheet, UiLine *line) {
    Ui *ui = sheet->ui;
    const Status status = status_find(sheet->situation);
    const TextStyle style = style_small(status.color);
    UiLine chip = ui_line_take(line, ui_chip_width(ui, style, "REWOUND") + HINT_GAP);
    ui_chip(ui, &chip, style, ink_wash(style.color, 0.22F), status.word);

    const uint32_t cursor = situation_tick(sheet->situation);
    const uint32_t last = sheet->situation->past->last;
    const char *widest = ui_format(ui, "tick %05u/%05u", last, last);
    UiLine tick = ui_line_take(line, ui_width(ui, style_bold_code(INK_PAPER), widest) + GAP);
    ui_left(ui, &tick, style_code(INK_DIM), "tick ");
    ui_left(ui, &tick, style_bold_code(INK_PAPER), ui_format(ui, "%u", cursor));
    ui_left(ui, &tick, style_code(INK_DIM), cursor < last ? ui_format(ui, "/%u", last) : "");
}

static void speed_draw(const Sheet *sheet, UiLine *line) {
    Ui *ui = sheet->ui;
    const float speed = sheet->situation->speed;
    const TextStyle style = style_code(speed == 1 ? INK_DIM : INK_LANTERN);
    const char *text = speed < 1 ? ui_format(ui, "1/%g", 1 / speed) : ui_format(ui, "%g×", speed);
    sheet_switch(sheet, line, (Switch){"[", ACTION_PRESS_KEY, KEY_LEFT_BRACKET, false});
    UiLine figure = ui_line_take(line, ui_width(ui, style, "1/16") + GAP / 2.0F);
    figure.left += floorf((ui_width(ui, style, "1/16") - ui_width(ui, style, text)) / 2);
    ui_left(ui, &figure, style, text);
    sheet_switch(sheet, line, (Switch){"]", ACTION_PRESS_KEY, KEY_RIGHT_BRACKET, false});
    line->left += HINT_GAP;
}

static void news_draw(const Sheet *sheet, UiLine *line) {
    const Past *past = sheet->situation->past;
    const Outcome outcome = sheet->frame->outcome;
    const char *text = sheet->scene->room.title;
    TextStyle style = style_plain(INK_DIM);
    if (past->cut_short) {
        text = "The file is cut short";
        style = style_bold(INK_FALSE);
    } else if (outcome != OUTCOME_RUNNING) {
        text = ui_format(sheet->ui, "%s%s", outcome == OUTCOME_WON ? "Won" : "Lost",
                         past->live ? ". R retries" : "");
        style = style_bold(outcome == OUTCOME_WON ? INK_TAKEN : INK_FALSE);
    }
    if (ui_width(sheet->ui, style, text) <= ui_line_room(*line)) {
        ui_right(sheet->ui, line, style, text);
    }
}

void bar_draw(const Sheet *sheet, Rect area) {
    const Situation *situation = sheet->situation;
    const Drawer drawer = sheet->choices->drawer;
    UiLine line = ui_line(area, MARGIN);
    ui_left(sheet->ui, &line, (TextStyle){FACE_SERIF_BOLD, NAME_SIZE, INK_PAPER}, "Vigil");
    line.left += HINT_GAP;
    status_draw(sheet, &line);
    const Hint transport[] = {
        {",", "back", NULL, KEY_COMMA, false},
        {"P", situation->paused ? "play" : "pause", "pause", KEY_P, false},
        {".", "step", NULL, KEY_PERIOD, false},
    };
    for (size_t i = 0; i < VG_COUNT(transport); i++) {
        hint_draw(sheet, &line, area, transport[i]);
    }
    speed_draw(sheet, &line);
    const size_t for_recordings = 2;
    const Hint hints[] = {
        {"H", "help", NULL, KEY_H, drawer == DRAWER_HELP},
        {"G", "gizmos", NULL, KEY_G, drawer == DRAWER_GIZMOS},
        {"T", "tools", NULL, KEY_T, drawer != DRAWER_SHUT && drawer < DRAWER_GIZMOS},
        {"F5", situation->recording ? "stop" : "record", "record", KEY_F5, situation->recording},
        {"F6", "save", NULL, KEY_F6, false},
        {"F1", "close", NULL, KEY_F1, false},
    };
    for (size_t i = 0; i < (situation->past->live ? VG_COUNT(hints) : for_recordings); i++) {
        hint_draw(sheet, &line, area, hints[i]);
    }
    news_draw(sheet, &line);
}
