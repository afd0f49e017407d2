// What each key does. The help card in drawer.c lists them.
#include "game/overlay/controls.h"
#include "game/overlay/ghosts.h"
#include "game/overlay/tools.h"

#include <string.h>

enum { PAGE_ROWS = 6 };

static const float SLOWEST = 1.0F / 16;
static const float FASTEST = 4;

// ---- While a field has the keyboard

static void text_back_up(char *text) {
    size_t length = strlen(text);
    while (length > 0 && ((unsigned char)text[--length] & 0xC0) == 0x80) {
    }
    text[length] = '\0';
}

// While an input method is composing, the keys are its own.
static OverlayRequest field_press(const Sheet *sheet, Key key) {
    Choices *choices = sheet->choices;
    const Field field = choices->typing.field;
    if (*choices->typing.composing) {
        return (OverlayRequest){0};
    }
    if (key == KEY_BACKSPACE) {
        text_back_up(choices_text(choices, field));
        choices_refilter(choices);
    } else if (key == KEY_ESCAPE) {
        choices_empty_field(choices, field);
        choices_leave_field(choices);
    } else if (key == KEY_ENTER) {
        choices_leave_field(choices);
        return field == FIELD_TOOL ? tools_submit(sheet) : (OverlayRequest){0};
    }
    return (OverlayRequest){0};
}

// ---- The log

// Moves the selection by some of the log's rows. It starts from the cursor, and lets go past the
// last row.
static void selection_move(const Sheet *sheet, int steps) {
    const LogRows rows = sheet->rows;
    const bool selected = sheet->browsing->selection == SELECTED_RECORD;
    size_t row = selected ? log_rows_find(rows, sheet->browsing->selected) : rows.count;
    if (row == rows.count) {
        row = sheet->rows_past;
        steps -= steps > 0;
    }
    for (; steps < 0 && row > 0; steps++) {
        row -= rows.items[row - 1].exits ? 2 : 1;
    }
    for (; steps > 0 && row < rows.count; steps--) {
        row += row + 1 < rows.count && rows.items[row + 1].exits ? 2 : 1;
    }
    if (row < rows.count) {
        choices_select(sheet->choices, SELECTED_RECORD, log_row_key(&rows.items[row]));
    } else {
        choices_select(sheet->choices, SELECTED_NOTHING, 0);
        choices_refilter(sheet->choices);
    }
}

static bool filter_press(const Sheet *sheet, Key key) {
    LogFilter *filter = &sheet->choices->filter;
    if (key == KEY_L) {
        filter->detail = (filter->detail + 1) % LOG_DETAIL_COUNT;
    } else if (key == KEY_Y && sheet->outline) {
        filter->layer = (filter->layer + 1) % (sheet->outline->layer_count + 1);
    } else if (key == KEY_U) {
        filter->everyone = !filter->everyone;
    } else if (key == KEY_O) {
        filter->folded = !filter->folded;
    } else if (key == KEY_SLASH && sheet->actor) {
        sheet->choices->typing.field = FIELD_SEARCH;
    } else {
        return false;
    }
    choices_refilter(sheet->choices);
    return true;
}

// In play the arrows move the player.
static bool log_press(const Sheet *sheet, Key key) {
    if ((key == KEY_UP || key == KEY_DOWN) && sheet->situation->paused) {
        selection_move(sheet, key == KEY_UP ? -1 : 1);
    } else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) {
        selection_move(sheet, key == KEY_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS);
    } else {
        return filter_press(sheet, key);
    }
    return true;
}

// ---- The panels

static bool panel_press(const Sheet *sheet, Key key) {
    Choices *choices = sheet->choices;
    const bool tool = choices->drawer != DRAWER_SHUT && choices->drawer < DRAWER_GIZMOS;
    if (key >= KEY_1 && key < KEY_1 + GIZMO_COUNT) {
        choices->gizmos[key - KEY_1] = !choices->gizmos[key - KEY_1];
    } else if (key == KEY_T) {
        choices_toggle_drawer(choices, tool ? choices->drawer : DRAWER_BREAK);
    } else if (key == KEY_G || key == KEY_H) {
        choices_toggle_drawer(choices, key == KEY_G ? DRAWER_GIZMOS : DRAWER_HELP);
    } else if (key == KEY_ESCAPE && choices->drawer != DRAWER_SHUT) {
        choices_toggle_drawer(choices, DRAWER_SHUT);
    } else if (key == KEY_X) {
        choices->tall_card = !choices->tall_card || choices->drawer != DRAWER_SHUT;
        choices_toggle_drawer(choices, DRAWER_SHUT);
    } else if (key == KEY_V) {
        choices->variables = !choices->variables;
        choices->browsing.values = (UiScroll){0};
    } else if (key == KEY_F) {
        choices->follow.pinned = choices->follow.pinned ? 0 : choices->follow.shown;
    } else if (key == KEY_MINUS || key == KEY_EQUALS) {
        strip_zoom(&choices->strip, key == KEY_MINUS ? -2 : 2,
                   strip_x(&choices->strip, situation_tick(sheet->situation)));
    } else {
        return false;
    }
    return true;
}

// ---- Time

// To the nearest tick that has a row in the log, on one side of the cursor.
static OverlayRequest decision_seek(const Sheet *sheet, bool backward) {
    size_t row = sheet->rows_past;
    while (backward && row > 0 && log_row_tick(&sheet->rows.items[row - 1]) == sheet->frame->tick) {
        row--;
    }
    if (backward ? row == 0 : row == sheet->rows.count) {
        return request_seek(sheet->situation, situation_tick(sheet->situation));
    }
    const uint32_t tick = log_row_tick(&sheet->rows.items[row - backward]);
    return request_seek(sheet->situation, sheet->frame->origin + tick);
}

static OverlayRequest present_seek(const Sheet *sheet) {
    const Situation *situation = sheet->situation;
    choices_select(sheet->choices, SELECTED_NOTHING, 0);
    choices_refilter(sheet->choices);
    const bool there = situation_tick(situation) == situation->past->last;
    return there ? (OverlayRequest){0} : request_seek(situation, situation->past->last);
}

static OverlayRequest time_press(const Sheet *sheet, const InputEvent *event) {
    const Situation *situation = sheet->situation;
    const double cursor = situation_tick(situation);
    const int second = event->key == KEY_LEFT ? -HFSM_TICKS_PER_SECOND : HFSM_TICKS_PER_SECOND;
    switch (event->key) {
    case KEY_COMMA:
        return event->shift ? decision_seek(sheet, true) : request_seek(situation, cursor - 1);
    case KEY_PERIOD:
        return event->shift ? decision_seek(sheet, false) : (OverlayRequest){.verb = ASK_STEP};
    case KEY_LEFT:
    case KEY_RIGHT:
        return situation->paused || !situation->past->live
                   ? request_seek(situation, cursor + second)
                   : (OverlayRequest){0};
    case KEY_HOME:
        return request_seek(situation, 0);
    case KEY_ENTER:
        return sheet->browsing->selection == SELECTED_RECORD
                   ? request_seek(situation,
                                  sheet->frame->origin + record_key_tick(sheet->browsing->selected))
                   : (OverlayRequest){0};
    case KEY_LEFT_BRACKET:
        return (OverlayRequest){ASK_SPEED, .speed = vg_max(situation->speed / 2, SLOWEST)};
    case KEY_RIGHT_BRACKET:
        return (OverlayRequest){ASK_SPEED, .speed = vg_min(situation->speed * 2, FASTEST)};
    default:
        return (OverlayRequest){0};
    }
}

RequestVerb overlay_key_verb(Key key) {
    switch (key) {
    case KEY_P:
        return ASK_TOGGLE_PAUSE;
    case KEY_F5:
        return ASK_RECORD;
    case KEY_F6:
        return ASK_SAVE_MINUTE;
    default:
        return ASK_NOTHING;
    }
}

static RequestVerb toggle_verb(Key key) {
    switch (key) {
    case KEY_M:
        return ASK_BOOKMARK;
    case KEY_F1:
        return ASK_CLOSE;
    default:
        return overlay_key_verb(key);
    }
}

OverlayReply controls_press(const Sheet *sheet, const InputEvent *event) {
    const Key key = event->key;
    const bool function_key = key >= KEY_F1 && key <= KEY_F12;
    if (sheet->choices->typing.field != FIELD_NONE && !function_key) {
        return (OverlayReply){true, field_press(sheet, key)};
    }
    if (toggle_verb(key) != ASK_NOTHING) {
        choices_leave_field(sheet->choices);
        return (OverlayReply){true, {.verb = event->repeat ? ASK_NOTHING : toggle_verb(key)}};
    }
    if (key == KEY_N || key == KEY_C) {
        return ghosts_press(sheet, key);
    }
    if (key == KEY_TAB) {
        Follow *follow = &sheet->choices->follow;
        follow->pinned = follow_neighbour(follow, sheet->frame, event->shift);
        return (OverlayReply){.consumed = true};
    }
    if (key == KEY_END || key == KEY_B) {
        return (OverlayReply){true, key == KEY_B ? tools_break_here(sheet) : present_seek(sheet)};
    }
    const OverlayRequest request = time_press(sheet, event);
    return (OverlayReply){
        request.verb != ASK_NOTHING || log_press(sheet, key) || panel_press(sheet, key), request};
}
