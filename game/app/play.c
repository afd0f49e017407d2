#include "game/app/play.h"

#include "game/app/room_list.h"
#include "game/menu/hints.h"

static const double TICK = 1.0 / HFSM_TICKS_PER_SECOND;

// People point at a body, and not at its feet.
static const float BODY_HEIGHT = 24;

// The overlay's world and drawer together are never narrower.
static const float ERRATA_LEAST_WIDTH = 600;

// Whoever gives one of these wants the fight, and not the title.
static const unsigned STRAIGHT_IN =
    FLAG_ROOM | FLAG_ENEMY | FLAG_LEVER | FLAG_BOT | FLAG_OVERLAY | FLAG_RECORD;

bool play_paused(const Play *play) {
    return play->frozen || menu_has(&play->menu, PAGE_PAUSE);
}

bool play_by_bot(const Play *play) {
    return play->showing || (play->options->given & FLAG_BOT);
}

void play_content_show(Play *play, Content *content) {
    if (play->display.content != content) {
        display_follow(&play->display, content);
        speaker_set_scene(play->speaker, &content->scene);
    }
}

static void frame_show(Play *play) {
    const Fight *fight = &play->fight;
    play_content_show(play, fight->content);
    if (!play->showing) {
        speaker_hear(play->speaker, &fight->frame, frame_player(&fight->frame)->position);
    }
}

void play_refresh(Play *play) {
    frame_show(play);
    errata_set(&play->errata, &play->fight.problems, play->fight.data);
}

void play_tick(Play *play) {
    if (play_rerun_shows(play)) {
        play_rerun_tick(play);
        return;
    }
    play_resume(play);
    Fight *fight = &play->fight;
    const VgVec feet = frame_player(&fight->frame)->position;
    const VgVec body =
        camera_to_screen(&play->display.camera, (VgVec){feet.x, feet.y - BODY_HEIGHT});
    const Command pressed = pad_command(&play->pad, body);
    const bool lever_pulled = fight->frame.lever_pulled;
    fight_step(fight, play_by_bot(play) ? bot_command(fight->bot, &fight->frame) : pressed);
    if (fight->frame.lever_pulled != lever_pulled) {
        play_refresh(play);
    } else {
        frame_show(play);
    }
    play_debug_follow(play);
}

void play_reload(Play *play) {
    play_enemies_list(play);
    play->rooms_stale = true;
    if (play->journey.stalled) {
        play_arrive(play);
        return;
    }
    if (play_rerun(play)) {
        return;
    }
    const bool changed = fight_reload(&play->fight);
    errata_set(&play->errata, &play->fight.problems, play->fight.data);
    if (changed) {
        frame_show(play);
        toasts_show(&play->toasts, TOAST_NEWS, "Reloaded");
    }
}

void play_advance(Play *play, double seconds) {
    const float step = (float)fmin(seconds, LONGEST_FRAME);
    play->clock += seconds;
    InputEvent event;
    while (screen_poll(play->display.screen, &event)) {
        play_handle(play, &event);
    }
    play_obey(play, menu_advance(&play->menu, step));
    toasts_advance(&play->toasts, step);
    if (watch_changed(&play->watch, &play->fight, play->clock)) {
        play_reload(play);
    }
    speaker_pause(play->speaker, play_paused(play));
    const float speed = play->display.overlay_open ? play->debugger.speed : 1;
    play->owed += play_paused(play) ? 0 : fmin(seconds, LONGEST_FRAME) * speed;
    while (play->owed >= TICK) {
        play->owed -= TICK;
        play_tick(play);
    }
    play_rooms_advance(play, step);
    // A slider that is on the move is saved once it comes to rest.
    if (!play->menu.dragging && play->menu.held == WAY_NONE) {
        play_settings_save(play);
    }
}

// The overlay says so in its bar.
static void recording_light_draw(Canvas *canvas, Rect screen) {
    const TextStyle style = {FACE_SANS_BOLD, 13, RGB(0xFF7D90)};
    canvas_text(canvas, (VgVec){screen.width - 150, screen.height - 60}, style, "● REC · F5 stops");
}

// With the overlay open they keep to the world, and leave the panels to be read. Only errors, which
// need the room, may lie over a drawer.
static void messages_draw(const Play *play, Kit kit) {
    if (!play->display.overlay_open) {
        errata_draw(&play->errata, &kit);
        toasts_draw(&play->toasts, kit);
        return;
    }
    const Rect world = play->display.camera.viewport;
    kit.corner = (VgVec){world.x, world.y};
    kit.size = (VgVec){world.width / kit.scale, world.height / kit.scale};
    Kit wide = kit;
    wide.size.x = vg_max(world.width, ERRATA_LEAST_WIDTH) / kit.scale;
    errata_draw(&play->errata, &wide);
    toasts_draw_low(&play->toasts, kit);
}

void play_draw(Play *play) {
    Display *display = &play->display;
    VgArena arena = {0};
    const Page page = menu_page(&play->menu);
    const HudKeys keys = hints_for(&arena, &play->preferences.settings.bindings, play->device);
    const Debugger *debugger = &play->debugger;
    play_content_show(play, debugger->rewound ? fight_past_content(&play->fight, debugger->cursor)
                                              : play->fight.content);
    const Situation situation = play_situation(play);
    display_paint(
        display, &situation,
        &(DisplayDraw){.blend = situation.paused ? 1 : (float)(play->owed / TICK),
                       .no_hud = page != PAGE_NONE && page != PAGE_LOST && page != PAGE_WON,
                       .keys = &keys});
    const Kit kit = view_kit(display->view, screen_bounds(display->screen));
    if (situation.recording && !display->overlay_open) {
        recording_light_draw(screen_canvas(display->screen), screen_bounds(display->screen));
    }
    const bool behind_menu =
        play->showing && play->journey.errand != ERRAND_PLAY && page != PAGE_NONE;
    kit_dusk(&kit, behind_menu ? play->journey.darkness : 0);
    play->menu.device = play->device;
    menu_draw(&play->menu, kit);
    kit_dusk(&kit, behind_menu ? 0 : play->journey.darkness);
    messages_draw(play, kit);
    screen_render(display->screen);
    vg_arena_free(&arena);
}

Status play_open(Play *play, const PlayDef *def) {
    *play = (Play){.options = def->options,
                   .showing = !(def->options->given & STRAIGHT_IN),
                   .rooms_stale = true,
                   .debugger.speed = 1};
    Options first = *def->options;
    first.log = play->showing ? HFSM_LEVEL_OFF : first.log;
    if (!fight_open(&play->fight, &first, true)) {
        return STATUS_FAILED;
    }
    const Status status =
        display_open(&play->display, play->fight.content, def->options, def->headless);
    if (status != STATUS_OK) {
        return status;
    }
    screen_use_controllers(play->display.screen);
    play->speaker = def->headless ? NULL : speaker_open(stderr);
    speaker_set_scene(play->speaker, &play->fight.content->scene);
    play->pad.bindings = &play->preferences.settings.bindings;
    play->menu = (Menu){.settings = &play->preferences.settings, .rooms = &play->rooms};
    play_settings_open(play, def->folder);
    play_enemies_list(play);
    play->debugger.recording = fight_recording(&play->fight);
    play_refresh(play);
    play_rooms_advance(play, 0);
    if (play->showing) {
        menu_push(&play->menu, PAGE_TITLE);
    }
    return STATUS_OK;
}

bool play_close(Play *play) {
    play_settings_save(play);
    vg_arena_free(&play->debugger.arena);
    errata_free(&play->errata);
    room_list_free(&play->rooms);
    preferences_close(&play->preferences);
    speaker_close(play->speaker);
    display_close(&play->display);
    return fight_close(&play->fight);
}
