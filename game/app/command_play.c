// vigil play: the window and its loop.
#include "engine/platform/clock.h"
#include "game/app/display.h"
#include "game/app/fight.h"
#include "game/app/pad.h"
#include "game/app/watch.h"

static const double TICK = 1.0 / HFSM_TICKS_PER_SECOND;

// After a stall the game slows down, and does not race to catch up.
static const double LONGEST_FRAME = 0.1;

// Where presenting does not wait for the display, the loop still rests.
static const double SHORTEST_FRAME = 1.0 / 125;

// People point at a body, and not at its feet.
static const float BODY_HEIGHT = 24;

typedef struct Play {
    Fight fight;
    Display display;
    Pad pad;
    Watch watch;
    bool bot;
    bool paused;
    bool quitting;
    double owed; // seconds that have not been simulated yet
} Play;

static void frame_show(Play *play) {
    display_follow(&play->display, play->fight.content);
    overlay_observe(play->display.overlay, &play->fight.frame);
}

static void tick_run(Play *play) {
    Fight *fight = &play->fight;
    const VgVec feet = frame_player(&fight->frame)->position;
    const VgVec body =
        camera_to_screen(&play->display.camera, (VgVec){feet.x, feet.y - BODY_HEIGHT});
    const Command pressed = pad_command(&play->pad, body);
    fight_step(fight, play->bot ? bot_command(fight->bot, &fight->frame) : pressed);
    frame_show(play);
}

static void tick_single(Play *play) {
    play->paused = true;
    tick_run(play);
}

static void key_handle(Play *play, const InputEvent *event) {
    if (event->key == KEY_PERIOD) {
        tick_single(play);
    }
    if (event->repeat) {
        return;
    }
    switch (event->key) {
    case KEY_F1:
        play->display.overlay_open = !play->display.overlay_open;
        break;
    case KEY_P:
        play->paused = !play->paused;
        break;
    case KEY_R:
        fight_retry(&play->fight);
        frame_show(play);
        play->paused = false;
        break;
    case KEY_ESCAPE:
        play->quitting = true;
        break;
    default:
        break;
    }
}

// Whether the overlay took the event for itself.
static bool overlay_offer(Play *play, const InputEvent *event) {
    const OverlayReply reply = overlay_handle(play->display.overlay, &play->fight.frame, event);
    switch (reply.request) {
    case OVERLAY_TOGGLE_PAUSE:
        play->paused = !play->paused;
        break;
    case OVERLAY_STEP:
        tick_single(play);
        break;
    case OVERLAY_CLOSE:
        play->display.overlay_open = false;
        break;
    case OVERLAY_NO_REQUEST:
        break;
    }
    return reply.consumed;
}

static void events_handle(Play *play) {
    InputEvent event;
    while (screen_poll(play->display.screen, &event)) {
        if (play->display.overlay_open && overlay_offer(play, &event)) {
            continue;
        }
        play->quitting |= event.kind == INPUT_QUIT;
        pad_handle(&play->pad, &event);
        if (event.kind == INPUT_KEY_DOWN) {
            key_handle(play, &event);
        }
    }
}

static void loop_run(Play *play) {
    frame_show(play);
    double last = clock_seconds();
    while (!play->quitting) {
        const double now = clock_seconds();
        play->owed += play->paused ? 0 : fmin(now - last, LONGEST_FRAME);
        last = now;
        events_handle(play);
        if (watch_changed(&play->watch, &play->fight, now) && fight_reload(&play->fight)) {
            frame_show(play);
        }
        while (play->owed >= TICK && !play->paused) {
            play->owed -= TICK;
            tick_run(play);
        }
        const float blend = play->paused ? 1 : (float)(play->owed / TICK);
        display_draw(&play->display, &play->fight.frame, blend, play->paused);
        screen_present(play->display.screen);
        fflush(stdout); // for whoever follows the log
        clock_sleep(now + SHORTEST_FRAME - clock_seconds());
    }
}

static Status play_command(const Options *options) {
    Play play = {.bot = (options->given & FLAG_BOT) != 0};
    Status status = STATUS_FAILED;
    if (fight_open(&play.fight, options, true)) {
        status = display_open(&play.display, play.fight.content, options, false);
    }
    if (status == STATUS_NO_DISPLAY) {
        fputs("To watch a fight with no window: vigil run --room yard --log states\n", stderr);
    }
    if (status == STATUS_OK) {
        loop_run(&play);
    }
    if (status == STATUS_OK && options->screenshot) {
        display_draw(&play.display, &play.fight.frame, 1, play.paused);
        status = display_save(&play.display, options->screenshot);
    }
    display_close(&play.display);
    fight_close(&play.fight);
    return status;
}

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .operands = "",
    .summary = "Play in a window",
    .details =
        "WASD or the arrows move. J or a left click attacks; hold it to launch. Space, K or a\n"
        "right click dodges. F1 shows the state trees, P pauses, . steps, R retries and Esc\n"
        "quits. With no display it exits with status 3.\n",
    .flags = FLAG_ROOM | FLAG_ENEMY | FLAG_LEVER | FLAG_SEED | FLAG_DATA | FLAG_LOG |
             FLAG_SCREENSHOT | FLAG_OVERLAY | FLAG_FONT | FLAG_BOT,
    .run = play_command,
};
