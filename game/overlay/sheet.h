// What the panels share while one frame of the overlay is drawn, and the panels themselves.
#ifndef OVERLAY_SHEET_H
#define OVERLAY_SHEET_H

#include "game/overlay/log_rows.h"
#include "game/overlay/overlay.h"
#include "game/overlay/theme.h"
#include "game/why/inquiry.h"

// What a click on a zone does. Each comment says what the zone's value is.
typedef enum Action {
    ACTION_PRESS_KEY,      // a Key
    ACTION_PICK_ACTOR,     // its id
    ACTION_SELECT_RECORD,  // its lasting number in the past
    ACTION_SELECT_STATE,   // its id
    ACTION_TOGGLE_LAYER,   // its index
    ACTION_TOGGLE_VERDICT, // a Verdict
    ACTION_SHOW_VARIABLES, // whether to, in place of the facts
} Action;

typedef enum Selection { SELECTED_NOTHING, SELECTED_RECORD, SELECTED_STATE } Selection;

enum { TREE_COLUMN_COUNT = 2 };

// What a person has chosen about the actor that is shown. It is zeroed when another is.
typedef struct Browsing {
    Selection selection;
    uint64_t selected;            // a record's lasting number, or a state
    bool reveal;                  // the log is yet to scroll to the selected record
    bool whole[HFSM_LAYER_LIMIT]; // by layer: all its states show, though they need scrolling
    UiScroll columns[TREE_COLUMN_COUNT];
    UiScroll values;
    UiScroll log;
    UiScroll card;
    uint64_t card_subject; // what that scroll is a place in
    UiScroll lanes;
} Browsing;

// What they have chosen for every actor.
typedef struct Preferences {
    LogFilter filter;
    bool variables; // show in place of the facts, where there is no room for both
} Preferences;

typedef struct Sheet {
    Ui *ui;
    const Signs *signs;
    const Scene *scene;
    const Frame *frame;
    const OverlayDraw *draw;
    const Preferences *preferences;
    Browsing *browsing;
    bool pinned; // a person picked the actor

    // The rest is zero if no actor is shown. One that is has a detail.
    const FrameActor *actor;
    const HfsmOutline *outline;
    const ActorPast *past;
    Inquiry inquiry;
    LogRows rows;
} Sheet;

// The record that the card explains: the selected one, else the head of the log's last group.
// False if there is none, or a state is selected.
bool sheet_record(const Sheet *sheet, size_t *record);

// Draws a sign at the line's left end if there is room, and tells whether there was.
bool sheet_sign(const Sheet *sheet, UiLine *line, Sign sign, Color color);

// Draws a section's title in small capitals, after a tab of its colour.
void sheet_title(const Sheet *sheet, UiLine *line, Color color, const char *title);

// Row `index` of a list that starts at the top of `area`.
Rect area_row(Rect area, size_t index);
size_t area_row_count(Rect area);

void bar_draw(const Sheet *sheet, Rect area);
void labels_draw(const Sheet *sheet, Rect area);

// These need an actor.
void summary_draw(const Sheet *sheet, Rect area);
void trees_draw(const Sheet *sheet, Rect area);
void log_draw(const Sheet *sheet, Rect area);
void card_draw(const Sheet *sheet, Rect area);
void lanes_draw(const Sheet *sheet, Rect area);

#endif
