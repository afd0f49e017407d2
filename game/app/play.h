// The game in its window: a fight, the menus round it, and one frame of the loop.
//
//   play.c          a frame: time, ticks, reloads and the picture
//   play_input.c    events, and what the menus ask for
//   play_debug.c    what the debugger asks for
//   play_rerun.c    a span that is simulated again under an edit
//   play_rooms.c    the way from room to room, and the bot behind the title
//   play_settings.c the settings' file, and putting them into effect
#ifndef APP_PLAY_H
#define APP_PLAY_H

#include "game/app/display.h"
#include "game/app/pad.h"
#include "game/app/preferences.h"
#include "game/app/speaker.h"
#include "game/app/watch.h"
#include "game/menu/errata.h"
#include "game/menu/menu.h"
#include "game/menu/toasts.h"

typedef enum Errand {
    ERRAND_NONE,
    ERRAND_PLAY,  // the room
    ERRAND_TITLE, // open it, with the bot in the room
    ERRAND_SHOW,  // move the title's bot on to the room
} Errand;

enum { ROOM_NAME_SIZE = 256 };

// A change of room. The screen fades out, the room is loaded, and the screen fades in.
typedef struct Journey {
    Errand errand;
    char room[ROOM_NAME_SIZE];
    bool stalled;   // the room has errors, and is tried again at each save
    float darkness; // 0 to 1
} Journey;

typedef struct Debugger {
    VgArena arena;
    VgNames enemies; // of the data folder
    bool rewound;    // the cursor is before the newest tick, where the fight itself still is
    uint32_t cursor;
    float speed;    // while the overlay is open
    bool recording; // as of the last tick, so that a failure is noticed
} Debugger;

// It must not be moved while it is open.
typedef struct Play {
    const Options *options;
    Fight fight;
    Display display;
    Speaker *speaker;
    Watch watch;
    Pad pad;
    Device device; // that was last used

    Preferences preferences;
    bool unsaved;
    bool full_screen;

    Menu menu;
    RoomList rooms;
    bool rooms_stale;
    Journey journey;
    Toasts toasts;
    Errata errata;
    Debugger debugger;

    bool showing; // the fight is the bot's, behind the title
    bool frozen;  // by P or a step, with no menu in the way
    bool quitting;
    double clock; // seconds that frames have taken in all
    double owed;  // those that have not been simulated yet
} Play;

typedef struct PlayDef {
    const Options *options; // which must outlive the play
    bool headless;          // and silent
    const char *folder;     // for the settings, or NULL for the user's own
} PlayDef;

// Says what is wrong if it fails. Close it either way.
Status play_open(Play *play, const PlayDef *def);

// False if a recording could not be written.
bool play_close(Play *play);

// Takes the events that are waiting, and moves everything on by so many seconds.
void play_advance(Play *play, double seconds);

// Draws and renders, but does not present.
void play_draw(Play *play);

void play_handle(Play *play, const InputEvent *event);

// The rest is for those sources.

// Whether the fight stands still.
bool play_paused(const Play *play);
bool play_by_bot(const Play *play);
void play_tick(Play *play);
void play_content_show(Play *play, Content *content);

// Shows the fight's frame and its errors, after anything but a tick has changed them.
void play_refresh(Play *play);

// Reads the files again, or tries the room of a stalled journey again.
void play_reload(Play *play);

void play_obey(Play *play, MenuReply reply);

// At the cursor.
Situation play_situation(Play *play);
void play_debug(Play *play, OverlayRequest request);

// Takes the fight back to the cursor, if that is in the past.
void play_resume(Play *play);

// After a tick: stops at a breakpoint, and tells of a recording that has failed.
void play_debug_follow(Play *play);
void play_enemies_list(Play *play);

// Takes up a save by simulating again from the cursor. False if the fight is in its present, where
// a save is a plain reload.
bool play_rerun(Play *play);

// Whether playing moves the cursor through such a span, and leaves the fight as it is.
bool play_rerun_shows(const Play *play);
void play_rerun_tick(Play *play);

void play_travel(Play *play, Errand errand, const char *room);
void play_arrive(Play *play);
void play_retry(Play *play);

// Gives up a journey that has stalled.
void play_stay(Play *play);

// From a room that is won.
void play_go_on(Play *play);

// Moves a journey on, and acts on how the fight stands.
void play_rooms_advance(Play *play, float seconds);

void play_settings_open(Play *play, const char *folder);
void play_settings_apply(Play *play);
void play_settings_save(Play *play);

#endif
