#include "game/app/play.h"
#include "game/app/room_list.h"

static const float FADE_SECONDS = 0.25F;

enum {
    // The bot behind the title moves on so long after a room is decided, or after it began.
    SHOW_AFTER_TICKS = 2 * HFSM_TICKS_PER_SECOND,
    SHOW_MOST_TICKS = 40 * HFSM_TICKS_PER_SECOND,

    // Those who were still pressing buttons as the fight ended should not pick from a menu by it.
    VERDICT_MENU_TICKS = HUD_VERDICT_TICKS + 24,
};

static void rooms_refresh(Play *play) {
    if (play->rooms_stale) {
        room_list_load(&play->rooms, play->fight.data, DEFAULT_ROOM,
                       &play->fight.content->setting->assets);
        play->rooms_stale = false;
    }
}

void play_travel(Play *play, Errand errand, const char *room) {
    play->journey = (Journey){errand, .darkness = play->journey.darkness};
    vg_text_append(play->journey.room, ROOM_NAME_SIZE, "%s", room);
}

void play_arrive(Play *play) {
    Journey *journey = &play->journey;
    Fight *fight = &play->fight;
    const Errand errand = journey->errand;
    const HfsmLevel level = fight->log.level;
    fight->log.level = errand == ERRAND_PLAY ? play->options->log : HFSM_LEVEL_OFF;
    const bool entered = fight_enter(fight, journey->room);
    journey->stalled = !entered && errand == ERRAND_PLAY;
    if (journey->stalled) {
        fight->log.level = level;
        errata_set(&play->errata, &fight->problems, fight->data);
        return;
    }
    // Any room will do to stand behind the title.
    if (!entered) {
        fight_reload(fight);
        fight_retry(fight);
    }
    journey->errand = ERRAND_NONE;
    play->showing = errand != ERRAND_PLAY;
    play->frozen = false;
    play->debugger.rewound = false;
    if (errand != ERRAND_SHOW) {
        menu_close(&play->menu);
    }
    if (errand == ERRAND_TITLE) {
        play->display.overlay_open = false;
        menu_push(&play->menu, PAGE_TITLE);
    }
    play_refresh(play);
}

void play_stay(Play *play) {
    if (play->journey.stalled) {
        play->journey = (Journey){0};
        play_reload(play);
    }
}

void play_retry(Play *play) {
    play_stay(play);
    play->journey = (Journey){0};
    play->frozen = false;
    play->debugger.rewound = false;
    menu_close(&play->menu);
    fight_retry(&play->fight);
    play_refresh(play);
    // The errors may have been in a lever's files, and a retry may put the lever back.
    if (play->errata.count > 0) {
        play_reload(play);
    }
}

void play_go_on(Play *play) {
    const char *next = play->fight.content->room->next;
    if (next) {
        play_travel(play, ERRAND_PLAY, next);
        return;
    }
    rooms_refresh(play);
    const bool last = room_list_find(&play->rooms, play->fight.room) + 1 == play->rooms.chain_count;
    if (!last && menu_page(&play->menu) == PAGE_NONE) {
        menu_push(&play->menu, PAGE_WON);
    }
    menu_push(&play->menu, last ? PAGE_FINALE : PAGE_ROOMS);
}

static void show_advance(Play *play) {
    const Frame *frame = &play->fight.frame;
    const bool over = frame->outcome != OUTCOME_RUNNING && frame->outcome_age >= SHOW_AFTER_TICKS;
    if (over || frame->tick >= SHOW_MOST_TICKS) {
        const size_t next = room_list_find(&play->rooms, play->fight.room) + 1;
        const bool goes_on =
            next < play->rooms.chain_count && !play->rooms.entries.items[next].broken;
        play_travel(play, ERRAND_SHOW, play->rooms.entries.items[goes_on ? next : 0].name);
    }
}

// Only a win of the player's own counts, in a room of the data folder and against its own enemies.
static void win_record(Play *play) {
    const Fight *fight = &play->fight;
    if (!play_by_bot(play) && !fight->enemy &&
        room_list_find(&play->rooms, fight->room) < play->rooms.entries.count) {
        play->unsaved |= preferences_win(&play->preferences, fight->room);
    }
}

static void outcome_follow(Play *play) {
    const Frame *frame = &play->fight.frame;
    const bool won = frame->outcome == OUTCOME_WON;
    if (won) {
        win_record(play);
    }
    if (frame->outcome == OUTCOME_RUNNING || menu_page(&play->menu) != PAGE_NONE) {
        return;
    }
    const bool door = won && play->display.scene.room.door.present;
    // Whoever has the overlay open wants to see how it ended.
    const bool free_to_ask = !play->display.overlay_open && !play->frozen;
    if (frame->left && (free_to_ask || play->fight.content->room->next)) {
        play_go_on(play);
    } else if (!door && free_to_ask && frame->outcome_age >= VERDICT_MENU_TICKS) {
        menu_push(&play->menu, won ? PAGE_WON : PAGE_LOST);
    }
}

void play_rooms_advance(Play *play, float seconds) {
    // The list is read again only when it is to be seen, so that a reload stays quick.
    if (play->rooms.entries.count == 0 || menu_page(&play->menu) == PAGE_ROOMS) {
        rooms_refresh(play);
    }
    Journey *journey = &play->journey;
    const bool leaving = journey->errand != ERRAND_NONE && !journey->stalled;
    if (leaving && journey->darkness == 1) {
        play_arrive(play);
        return;
    }
    journey->darkness =
        vg_clamp(journey->darkness + (leaving ? seconds : -seconds) / FADE_SECONDS, 0, 1);
    if (journey->errand == ERRAND_NONE && play->showing) {
        show_advance(play);
    } else if (journey->errand == ERRAND_NONE && !fight_rerun_stands(&play->fight)) {
        outcome_follow(play);
    }
}
