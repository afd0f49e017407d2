// All that a person can change in the overlay.
#ifndef OVERLAY_CHOICES_H
#define OVERLAY_CHOICES_H

#include "engine/draw/input.h"
#include "engine/draw/ui.h"
#include "game/overlay/follow.h"
#include "game/overlay/layout.h"
#include "game/overlay/log_rows.h"
#include "game/overlay/strip.h"
#include "game/overlay/tree_fit.h"

typedef enum Selection { SELECTED_NOTHING, SELECTED_RECORD, SELECTED_STATE } Selection;

enum { TREE_COLUMN_COUNT = 2 };

// What is about the actor that is shown. It is zeroed when another is.
typedef struct Browsing {
    Selection selection;
    uint64_t selected;               // a RecordKey, or a state
    bool reveal;                     // the log is yet to scroll to the selected record
    bool reveal_state;               // and the trees to the selected state
    bool whole[HFSM_LAYER_LIMIT];    // by layer: all its states show, though they need scrolling
    uint8_t folds[HFSM_STATE_LIMIT]; // a Fold for each state
    UiScroll columns[TREE_COLUMN_COUNT];
    UiScroll values;
    UiScroll log;
    uint32_t log_tick; // the cursor that the log last kept up with
    bool log_held;     // it was scrolled away from the cursor
    size_t log_first;  // as it was last drawn
    RecordKey log_top; // the same
    UiScroll card;
    uint64_t card_subject; // what that scroll is a place in
    UiScroll lanes;
} Browsing;

// How far back "why not" looks.
typedef enum Reach { REACH_NOW, REACH_SECONDS, REACH_MINUTE, REACH_PICKED, REACH_COUNT } Reach;

typedef enum Gizmo {
    GIZMO_SIGHT,
    GIZMO_GHOST,
    GIZMO_NOISE,
    GIZMO_PATH,
    GIZMO_SHAPES,
    GIZMO_TOKENS,
    GIZMO_COUNT
} Gizmo;

// What the drawer beside the world holds. The first four are the tools.
typedef enum Drawer {
    DRAWER_SHUT,
    DRAWER_BREAK,
    DRAWER_SEND,
    DRAWER_SET,
    DRAWER_SPAWN,
    DRAWER_GIZMOS,
    DRAWER_HELP,
    DRAWER_COUNT
} Drawer;

typedef enum Field { FIELD_NONE, FIELD_SEARCH, FIELD_TOOL } Field;

typedef struct Typing {
    Field field;                     // that has the keyboard
    Rect box;                        // where that was last drawn
    char composing[INPUT_TEXT_SIZE]; // what an input method has not yet settled
    char tool[DEBUG_TEXT_SIZE];
    bool submitted;     // that has become a request, which is yet to be answered
    HfsmText complaint; // about that, or ""
} Typing;

typedef enum Drag { DRAG_NONE, DRAG_CURSOR, DRAG_OVERVIEW, DRAG_SPAN } Drag;

typedef struct Choices {
    Follow follow;
    Browsing browsing;
    LogFilter filter;
    bool variables; // show in place of the facts, where there is no room for both
    bool tall_card; // the card stands in the drawer's place, while that is shut
    Reach reach;
    TickSpan picked; // in the past's ticks
    Strip strip;
    Drag drag;
    uint32_t drag_from;
    bool gizmos[GIZMO_COUNT];
    Drawer drawer;
    UiScroll drawer_scroll;
    BreakKind break_kind;
    bool break_any;                 // on any actor, and not just the shown one
    char spawning[DEBUG_TEXT_SIZE]; // the enemy that a click in the world places, or ""
    Typing typing;
} Choices;

#endif
