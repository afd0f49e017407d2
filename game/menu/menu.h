// The screens round the game. A menu takes events, changes the settings, and asks the app for all
// else. docs/playing.md describes them.
#ifndef MENU_MENU_H
#define MENU_MENU_H

#include "game/menu/settings.h"
#include "game/view/hud_kit.h"

typedef struct RoomEntry {
    const char *name;
    const char *title;
    const char *caption;
    bool broken;
} RoomEntry;

typedef struct RoomList {
    VgArena arena;
    VG_LIST(RoomEntry) entries;
    size_t chain_count; // so many come first, each behind the door of the one before
} RoomList;

typedef enum Page {
    PAGE_NONE,
    PAGE_TITLE,
    PAGE_ROOMS,
    PAGE_SETTINGS,
    PAGE_KEYS,
    PAGE_PAUSE,
    PAGE_LOST,
    PAGE_WON,
    PAGE_FINALE,
} Page;

typedef enum MenuRequest {
    MENU_NO_REQUEST,
    MENU_ENTER, // the reply's room
    MENU_RETRY,
    MENU_GO_ON,
    MENU_TO_TITLE,
    MENU_QUIT,
    MENU_APPLY, // the settings have changed
} MenuRequest;

typedef enum MenuCue { MENU_SILENT, MENU_MOVED, MENU_PICKED, MENU_BACKED } MenuCue;

typedef struct MenuReply {
    MenuRequest request;
    MenuCue cue;
    const char *room; // in the room list
} MenuReply;

typedef struct MenuSpot {
    size_t row;
    size_t column;
} MenuSpot;

typedef struct MenuLevel {
    Page page;
    MenuSpot focus;
    size_t first_row; // that shows
} MenuLevel;

// Where something was last drawn, for the pointer.
typedef struct MenuZone {
    Rect rect;
    MenuSpot spot;
} MenuZone;

typedef enum Way { WAY_NONE, WAY_UP, WAY_DOWN, WAY_LEFT, WAY_RIGHT } Way;

enum { MENU_DEPTH = 6, MENU_ZONE_LIMIT = 64, MENU_NOTE_SIZE = 160 };

// Zeroed but for its settings and rooms, it is closed.
typedef struct Menu {
    Settings *settings;
    const RoomList *rooms;
    Device device; // that its hints are for

    MenuLevel levels[MENU_DEPTH];
    size_t depth;
    float age;      // of the top page, in seconds
    bool listening; // for the key to bind
    bool dragging;  // a slider
    char note[MENU_NOTE_SIZE];

    // A controller does not repeat by itself.
    Way stick;
    Way held;
    float repeat_in;

    MenuZone zones[MENU_ZONE_LIMIT];
    size_t zone_count;
    float scale; // of the zones
} Menu;

// Lays a page over any that are open.
void menu_push(Menu *menu, Page page);
void menu_close(Menu *menu);

// The top page.
Page menu_page(const Menu *menu);

// Whether the page is open, at the top or under others.
bool menu_has(const Menu *menu, Page page);

// While it is open, give it every event, and the seconds of every frame.
MenuReply menu_handle(Menu *menu, const InputEvent *event);
MenuReply menu_advance(Menu *menu, float seconds);

// The kit must fill the screen.
void menu_draw(Menu *menu, Kit kit);

#endif
