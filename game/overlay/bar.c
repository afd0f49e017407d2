// The top bar: the tick, whether it is paused, and the keys.
#include "game/overlay/sheet.h"

enum { NAME_SIZE = 15, HINT_GAP = 16 };

typedef struct Hint {
    const char *cap;
    const char *meaning;
    const char *other_meaning; // of a key that toggles, else ""
    bool otherwise;
    Key key;
} Hint;

static void hint_draw(const Sheet *sheet, UiLine *line, Rect area, Hint hint) {
    Ui *ui = sheet->ui;
    const char *meaning = hint.otherwise ? hint.other_meaning : hint.meaning;
    const float width = ui_chip_width(ui, style_small(INK_SOFT), hint.cap) + GAP +
                        vg_max(ui_width(ui, style_plain(INK_DIM), hint.meaning),
                               ui_width(ui, style_plain(INK_DIM), hint.other_meaning));
    if (width > ui_line_room(*line)) {
        return;
    }
    const Rect zone = {line->left, area.y, width, area.height};
    const bool hovered = ui_zone(ui, zone, ACTION_PRESS_KEY, hint.key);
    ui_chip(ui, line, style_small(INK_SOFT), hovered ? INK_GUIDE : INK_KEY, hint.cap);
    line->left += GAP;
    ui_left(ui, line, style_plain(hovered ? INK_PAPER : INK_DIM), meaning);
    line->left = zone.x + zone.width + HINT_GAP;
}

// Its width does not change with the state or the tick, so that the keys stay put.
static void status_draw(const Sheet *sheet, UiLine *line) {
    Ui *ui = sheet->ui;
    const bool paused = sheet->draw->paused;
    const TextStyle style = style_small(paused ? INK_LANTERN : INK_TAKEN);
    UiLine status = ui_line_take(line, ui_chip_width(ui, style, "RUNNING") + MARGIN);
    ui_chip(ui, &status, style, ink_wash(style.color, 0.22F), paused ? "PAUSED" : "RUNNING");

    UiLine tick = ui_line_take(line, ui_width(ui, style_bold_code(INK_PAPER), "tick 00000000"));
    ui_left(ui, &tick, style_code(INK_DIM), "tick ");
    ui_left(ui, &tick, style_bold_code(INK_PAPER), ui_format(ui, "%u", sheet->frame->tick));
}

static void outcome_draw(const Sheet *sheet, UiLine *line) {
    const Outcome outcome = sheet->frame->outcome;
    if (outcome == OUTCOME_RUNNING) {
        ui_right(sheet->ui, line, style_plain(INK_DIM), sheet->scene->room.title);
    } else if (outcome == OUTCOME_WON) {
        ui_right(sheet->ui, line, style_bold(INK_TAKEN), "Won. R retries");
    } else {
        ui_right(sheet->ui, line, style_bold(INK_FALSE), "Lost. R retries");
    }
}

void bar_draw(const Sheet *sheet, Rect area) {
    UiLine line = ui_line(area, MARGIN);
    ui_left(sheet->ui, &line, (TextStyle){FACE_SERIF_BOLD, NAME_SIZE, INK_PAPER}, "Vigil");
    line.left += MARGIN;
    status_draw(sheet, &line);
    const Hint hints[] = {
        {"P", "pause", "play", sheet->draw->paused, KEY_P},
        {".", "step", "", false, KEY_PERIOD},
        {"Tab", "next actor", "", false, KEY_TAB},
        {"F", "stay on this", "follow fight", sheet->pinned, KEY_F},
        {"L", "log detail", "", false, KEY_L},
        {"F1", "close", "", false, KEY_F1},
    };
    for (size_t i = 0; i < VG_COUNT(hints); i++) {
        hint_draw(sheet, &line, area, hints[i]);
    }
    if (sheet->draw->paused) {
        hint_draw(sheet, &line, area, (Hint){"↑↓", "walk the log", "", false, KEY_UP});
    }
    outcome_draw(sheet, &line);
}
