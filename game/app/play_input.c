#include "game/app/play.h"

static void cue_play(Play *play, MenuCue cue) {
    static const MenuSound sounds[] = {[MENU_MOVED] = MENU_SOUND_MOVE,
                                       [MENU_PICKED] = MENU_SOUND_PICK,
                                       [MENU_BACKED] = MENU_SOUND_BACK};
    if (cue != MENU_SILENT) {
        speaker_play_menu(play->speaker, sounds[cue]);
    }
}

void play_obey(Play *play, MenuReply reply) {
    switch (reply.request) {
    case MENU_ENTER:
        play_travel(play, ERRAND_PLAY, reply.room);
        break;
    case MENU_RETRY:
        play_retry(play);
        break;
    case MENU_GO_ON:
        play_go_on(play);
        break;
    case MENU_TO_TITLE:
        play_travel(play, ERRAND_TITLE, play->rooms.entries.items[0].name);
        break;
    case MENU_QUIT:
        play->quitting = true;
        break;
    case MENU_APPLY:
        play_settings_apply(play);
        play->unsaved = true;
        break;
    case MENU_NO_REQUEST:
        break;
    }
    if (reply.cue == MENU_BACKED) {
        play_stay(play);
    }
    cue_play(play, reply.cue);
}

// Whether the overlay took the event for itself. In play, a key that is bound is the game's.
static bool overlay_offer(Play *play, const InputEvent *event) {
    const bool bound = event->kind == INPUT_KEY_DOWN &&
                       bindings_control(play->pad.bindings, event->key) != CONTROL_COUNT;
    if (!play->display.overlay_open ||
        (bound && !play->frozen && !overlay_typing(play->display.overlay))) {
        return false;
    }
    const Situation situation = play_situation(play);
    const OverlayReply reply = display_offer(&play->display, &situation, event);
    play_debug(play, reply.request);
    return reply.consumed;
}

// The debugger's keys that work with the overlay closed too.
static RequestVerb key_verb(const InputEvent *event) {
    if (event->kind == INPUT_KEY_DOWN && event->key == KEY_PERIOD) {
        return ASK_STEP;
    }
    return overlay_key_verb(input_pressed(event));
}

static void pause_open(Play *play) {
    if (menu_page(&play->menu) == PAGE_NONE) {
        menu_push(&play->menu, PAGE_PAUSE);
    }
}

// It need not wait for the menu of a decided room.
static void verdict_accept(Play *play) {
    const Frame *frame = &play->fight.frame;
    if (frame->outcome == OUTCOME_RUNNING || frame->outcome_age < HUD_VERDICT_TICKS) {
        return;
    }
    if (frame->outcome == OUTCOME_LOST) {
        play_retry(play);
    } else if (!play->display.scene.room.door.present) {
        play_go_on(play);
    }
}

static void game_handle(Play *play, const InputEvent *event) {
    if (overlay_offer(play, event)) {
        return;
    }
    display_zoom(&play->display, event);
    pad_handle(&play->pad, event);
    play_debug(play, (OverlayRequest){.verb = key_verb(event)});
    switch (input_pressed(event)) {
    case KEY_F1:
    case KEY_PAD_BACK:
        play->display.overlay_open = !play->display.overlay_open;
        break;
    case KEY_R:
        play_retry(play);
        break;
    case KEY_ENTER:
    case KEY_PAD_A:
        verdict_accept(play);
        break;
    case KEY_ESCAPE:
    case KEY_PAD_START:
        pause_open(play);
        cue_play(play, MENU_PICKED);
        break;
    default:
        break;
    }
}

static void menu_offer(Play *play, const InputEvent *event) {
    const Page page = menu_page(&play->menu);
    const bool over_fight = page == PAGE_PAUSE || page == PAGE_LOST || page == PAGE_WON;
    const Key key = input_pressed(event);
    // What is let go in a menu is let go in the fight too.
    if (key == KEY_OTHER) {
        pad_handle(&play->pad, event);
    }
    if (over_fight && key == KEY_R) {
        play_retry(play);
    } else if (over_fight && (key == KEY_F1 || key == KEY_PAD_BACK)) {
        menu_close(&play->menu);
        play->display.overlay_open = true;
        play->frozen |= page == PAGE_PAUSE;
    } else if (over_fight && (key == KEY_F5 || key == KEY_F6)) {
        play_debug(play, (OverlayRequest){.verb = key_verb(event)});
    } else {
        play_obey(play, menu_handle(&play->menu, event));
    }
}

static void device_note(Play *play, const InputEvent *event) {
    const Key key = input_pressed(event);
    if (key != KEY_OTHER) {
        play->device = key_device(key);
    } else if (event->kind == INPUT_STICK && vg_vec_length(event->push) > 0.3F) {
        play->device = DEVICE_CONTROLLER;
    }
}

// People edit files in another window while they watch the overlay or the bot.
static void absence_pause(Play *play) {
    if (!play->display.overlay_open && !play_by_bot(play) && !play->frozen) {
        pause_open(play);
    }
}

// Whether the event was the window's alone.
static bool window_handle(Play *play, const InputEvent *event) {
    const Key key = input_pressed(event);
    if (key == KEY_F11 || (key == KEY_ENTER && event->alt)) {
        bool *full = &play->preferences.settings.toggles[TOGGLE_FULL_SCREEN];
        *full = !*full;
        play_obey(play, (MenuReply){.request = MENU_APPLY});
        return true;
    }
    play->quitting |= event->kind == INPUT_QUIT;
    if (event->kind == INPUT_PLUGGED) {
        toasts_show(&play->toasts, TOAST_NEWS, "Controller connected");
    } else if (event->kind == INPUT_UNPLUGGED) {
        toasts_show(&play->toasts, TOAST_NEWS, "Controller disconnected");
    }
    const bool disarmed = event->kind == INPUT_UNPLUGGED && play->device == DEVICE_CONTROLLER;
    if (disarmed || event->kind == INPUT_FOCUS_LOST) {
        absence_pause(play);
    }
    play->device = disarmed ? DEVICE_KEYBOARD : play->device;
    return false;
}

void play_handle(Play *play, const InputEvent *event) {
    device_note(play, event);
    if (window_handle(play, event)) {
        return;
    }
    if (menu_page(&play->menu) != PAGE_NONE) {
        menu_offer(play, event);
    } else {
        game_handle(play, event);
    }
}
