// Carries out what the debugger asks of a live fight.
#include "engine/base/path.h"
#include "game/app/errors.h"
#include "game/app/play.h"

#include <time.h>
#include <unistd.h>

// The terminal keeps what the screen soon forgets, such as a file's name.
VG_PRINTF(2, 3) static void news_tell(Play *play, const char *format, ...) {
    VgArena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *text = vg_text_vformat(&arena, format, arguments);
    va_end(arguments);
    toasts_show(&play->toasts, TOAST_NEWS, "%s", text);
    puts(text);
    vg_arena_free(&arena);
}

static void trouble_tell(Play *play) {
    toasts_show(&play->toasts, TOAST_WARNING, "%s", play->fight.trouble.text);
}

Situation play_situation(Play *play) {
    Debugger *debugger = &play->debugger;
    Situation situation = fight_situation(&play->fight);
    situation.paused = play_paused(play);
    situation.speed = debugger->speed;
    situation.enemies = debugger->enemies;
    if (debugger->rewound) {
        const Moment moment = past_at(situation.past, debugger->cursor);
        situation.scene = moment.scene;
        situation.frame = moment.frame;
    }
    return situation;
}

void play_enemies_list(Play *play) {
    VgArena *arena = &play->debugger.arena;
    vg_arena_reset(arena);
    play->debugger.enemies =
        vg_shelf_names(NULL, arena, vg_path_join(arena, play->fight.data, "enemies"));
}

static void cursor_seek(Play *play, uint32_t tick) {
    play->frozen = true;
    play->debugger.cursor = tick;
    play->debugger.rewound = tick < fight_past(&play->fight)->last;
}

void play_resume(Play *play) {
    if (play->debugger.rewound) {
        play->debugger.rewound = false;
        fight_rewind(&play->fight, play->debugger.cursor);
        play_refresh(play);
    }
}

static const char *breakpoint_words(VgArena *arena, const Breakpoint *breakpoint, uint32_t actor) {
    return actor ? vg_text_format(arena, "%s of #%u", breakpoint->text, actor) : breakpoint->text;
}

// One of a crowd is traced from the moment that it is picked.
static void pick_watch(Play *play) {
    const FrameActor *actor =
        frame_actor(&play->fight.frame, overlay_pinned(play->display.overlay));
    if (play->display.overlay_open && !play->debugger.rewound && actor && !actor->detail) {
        fight_edit(&play->fight, &(Edit){EDIT_WATCH, .actor = actor->id});
    }
}

void play_debug_follow(Play *play) {
    const BreakList *breaks = &play->fight.breakpoints;
    if (breaks->hit_actor != 0 && !play->showing) {
        VgArena arena = {0};
        news_tell(play, "Stopped at tick %u: %s", fight_past(&play->fight)->last,
                  breakpoint_words(&arena, &breaks->items[breaks->hit], breaks->hit_actor));
        vg_arena_free(&arena);
        play->frozen = true;
        play->owed = 0;
        play->display.overlay_open = true;
        overlay_pick(play->display.overlay, breaks->hit_actor);
    }
    pick_watch(play);
    if (play->debugger.recording && !fight_recording(&play->fight)) {
        trouble_tell(play);
    }
    play->debugger.recording = fight_recording(&play->fight);
}

// In the current folder, and never over another file.
static HfsmText path_choose(void) {
    char stamp[32] = "";
    const time_t now = time(NULL);
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&now, &local));
    HfsmText path;
    snprintf(path.text, sizeof path.text, "vigil-%s.jsonl.gz", stamp);
    for (int number = 2; access(path.text, F_OK) == 0; number++) {
        snprintf(path.text, sizeof path.text, "vigil-%s-%d.jsonl.gz", stamp, number);
    }
    return path;
}

static bool recording_toggle(Play *play) {
    Fight *fight = &play->fight;
    const bool stopping = fight_recording(fight);
    const HfsmText path = path_choose();
    const bool done = stopping ? fight_record_stop(fight) : fight_record_start(fight, path.text);
    play->debugger.recording = fight_recording(fight);
    if (done && stopping) {
        news_tell(play, "The recording is saved");
    } else if (done) {
        news_tell(play, "Recording to %s", path.text);
    }
    return done;
}

static bool minute_save(Play *play) {
    const HfsmText path = path_choose();
    const bool saved = fight_save_minute(&play->fight, path.text);
    if (saved) {
        news_tell(play, "Saved the last minute as %s", path.text);
    }
    return saved;
}

// An edit in the past is the start of another future.
static bool edit_make(Play *play, const Edit *edit) {
    play_resume(play);
    if (!fight_edit(&play->fight, edit)) {
        return false;
    }
    play_refresh(play);
    if (edit->kind == EDIT_SEND) {
        news_tell(play, "Sent %s to #%u%s", edit->name, edit->actor,
                  play->frozen ? ". Step or play to deliver it" : "");
    } else if (edit->kind == EDIT_SPAWN) {
        news_tell(play, "Spawned %s", edit->name);
    }
    return true;
}

static bool breakpoint_add(Play *play, const Breakpoint *breakpoint) {
    if (!fight_break_add(&play->fight, breakpoint)) {
        return false;
    }
    VgArena arena = {0};
    news_tell(play, "Will stop at %s", breakpoint_words(&arena, breakpoint, breakpoint->actor));
    vg_arena_free(&arena);
    return true;
}

static void bookmark_leave(Play *play) {
    const Debugger *debugger = &play->debugger;
    const uint32_t tick = debugger->rewound ? debugger->cursor : fight_past(&play->fight)->last;
    fight_bookmark(&play->fight, tick, "bookmark");
    news_tell(play, "Bookmark at tick %u", tick);
}

// A step in the past looks at what did happen next, and drops nothing.
static void step_take(Play *play) {
    play->frozen = true;
    if (play->debugger.rewound) {
        cursor_seek(play, play->debugger.cursor + 1);
    } else {
        play_tick(play);
    }
}

// False if the fight refused.
static bool request_grant(Play *play, const OverlayRequest *request) {
    switch (request->verb) {
    case ASK_TOGGLE_PAUSE:
        play->frozen = !play->frozen;
        break;
    case ASK_STEP:
        step_take(play);
        break;
    case ASK_SEEK:
        cursor_seek(play, request->tick);
        break;
    case ASK_SPEED:
        play->debugger.speed = request->speed;
        break;
    case ASK_CLOSE:
        play->display.overlay_open = false;
        break;
    case ASK_EDIT:
        return edit_make(play, &request->edit);
    case ASK_BREAK:
        return breakpoint_add(play, &request->breakpoint);
    case ASK_UNBREAK:
        fight_break_remove(&play->fight, request->index);
        break;
    case ASK_BOOKMARK:
        bookmark_leave(play);
        break;
    case ASK_RECORD:
        return recording_toggle(play);
    case ASK_SAVE_MINUTE:
        return minute_save(play);
    case ASK_TAKE_OVER:
        play_resume(play);
        play->frozen = false;
        break;
    case ASK_NOTHING:
        break;
    }
    return true;
}

void play_debug(Play *play, OverlayRequest request) {
    const bool granted = request_grant(play, &request);
    const bool shown =
        overlay_answer(play->display.overlay, granted ? NULL : play->fight.trouble.text);
    if (!granted && !shown) {
        trouble_tell(play);
        error_print("%s", play->fight.trouble.text);
    }
    if (!play->frozen && !play_rerun_shows(play)) {
        play_resume(play);
    }
    pick_watch(play);
}
