// What the panels and the controls share while one picture is drawn or one event is handled, and
// the panels themselves.
#ifndef OVERLAY_SHEET_H
#define OVERLAY_SHEET_H

#include "game/overlay/choices.h"
#include "game/overlay/overlay.h"
#include "game/overlay/theme.h"
#include "game/why/inquiry.h"

// What a click on a zone does. Each comment says what the zone's value is.
typedef enum Action {
    ACTION_PRESS_KEY,      // a Key, with KEY_SHIFTED or not
    ACTION_PICK_ACTOR,     // its id
    ACTION_SELECT_RECORD,  // its RecordKey
    ACTION_VISIT_RECORD,   // the same; the cursor goes there too
    ACTION_SELECT_STATE,   // its id
    ACTION_TOGGLE_LAYER,   // its index
    ACTION_OPEN_STATE,     // its id
    ACTION_SHUT_STATE,     // its id
    ACTION_TOGGLE_VERDICT, // a Verdict
    ACTION_SHOW_VARIABLES, // whether to, in place of the facts
    ACTION_SET_REACH,      // a Reach
    ACTION_DRAG,           // a Drag
    ACTION_SEEK,           // a tick
    ACTION_FOCUS,          // a Field
    ACTION_CLEAR,          // a Field
    ACTION_OPEN_DRAWER,    // a Drawer
    ACTION_BREAK_KIND,     // a BreakKind
    ACTION_BREAK_ANY,      // whether to
    ACTION_UNBREAK,        // a breakpoint's index
    ACTION_USE_OFFER,      // an index among the tool's offers
    ACTION_RAISE_OFFER,    // the same, of a variable
    ACTION_LOWER_OFFER,    // the same
} Action;

enum { KEY_SHIFTED = 1 << 16 };

typedef VG_LIST(Rect) Tags;

typedef struct Sheet {
    Ui *ui;
    VgArena *arena;
    const Signs *signs;
    const Situation *situation;
    const Scene *scene;
    const Frame *frame;
    const OverlayDraw *draw; // the last, for an event
    Layout layout;
    Choices *choices;
    Browsing *browsing; // the choices'
    const Journal *journal;
    Tags *tags; // that stand in the world so far

    // The rest is zero if no actor is shown. One that is has a detail.
    const FrameActor *actor;
    const HfsmOutline *outline;
    const ActorPast *past;   // with that outline
    const ActorPast *newest; // the same, unless a reload comes after the cursor
    Inquiry inquiry;
    const uint32_t *active_until; // by state: the tick after its last up to the cursor, or 0
    LogRows rows;
    size_t rows_past; // how many of them are no later than the cursor
} Sheet;

// Fills in the second part, from the journal.
void sheet_open(Sheet *sheet);

// The shown actor's record that the card explains: the selected one, else the head of the log's
// last group up to the cursor, but for a reload that moved nothing. None if a state is selected.
Clue sheet_record(const Sheet *sheet);

// The span that "why not" is asked about, in the run's ticks.
TickSpan sheet_reach(const Sheet *sheet);

// Draws a sign at the line's left end if there is room, and tells whether there was.
bool sheet_sign(const Sheet *sheet, UiLine *line, Sign sign, Color color);

// Draws a section's title in small capitals, after a tab of its colour.
void sheet_title(const Sheet *sheet, UiLine *line, Color color, const char *title);

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered to be written on one line
typedef struct Switch {
    const char *text;
    Action action;
    uint64_t value;
    bool on;
} Switch;

// Each draws a chip that can be clicked at that end of the line, if all of it fits.
void sheet_switch(const Sheet *sheet, UiLine *line, Switch chip);
void sheet_switch_right(const Sheet *sheet, UiLine *line, Switch chip);

// Draws a field for text across the line. `hint` shows while it is empty.
void sheet_field(const Sheet *sheet, UiLine line, Field field, const char *hint);

// The text of a field, in room for DEBUG_TEXT_SIZE bytes.
char *choices_text(Choices *choices, Field field);

// Row `index` of a list that starts at the top of `area`.
Rect area_row(Rect area, size_t index);
size_t area_row_count(Rect area);

void bar_draw(const Sheet *sheet, Rect area);
void drawer_draw(const Sheet *sheet, Rect area);
void labels_draw(const Sheet *sheet, Rect area);
void lanes_draw(const Sheet *sheet, Rect area);

// One layer's stays, of an actor who may be NULL.
void lanes_draw_lane(const Sheet *sheet, float top, const ActorPast *newest, size_t layer);

// The first layer's active leaf.
HfsmId labels_leaf(const HfsmOutline *outline, const FrameDetail *detail);

// On the screen.
VgVec labels_feet(const Sheet *sheet, const FrameActor *actor);

// Draws a word about a point of the screen, or below it if others are there, unless it would leave
// the world's viewport. Labels keep clear of it.
void labels_draw_tag(const Sheet *sheet, VgVec at, TextStyle style, const char *text);

// The frontmost actor whose body is at a point of the screen, or NULL.
const FrameActor *labels_actor_at(const Sheet *sheet, VgVec point);

// These need an actor.
void labels_draw_ring(const Sheet *sheet);
void summary_draw(const Sheet *sheet, Rect area);
void trees_draw(const Sheet *sheet, Rect area);
void log_draw(const Sheet *sheet, Rect area);
void log_heading_draw(const Sheet *sheet, Rect area);
void card_draw(const Sheet *sheet, Rect area);

#endif
