// vigil play: the window and its loop.
#include "engine/platform/clock.h"
#include "game/app/play.h"

static void loop_run(Play *play) {
    double last = clock_seconds();
    while (!play->quitting) {
        const double now = clock_seconds();
        play_advance(play, now - last);
        last = now;
        play_draw(play);
        fflush(stdout); // for whoever follows the log
        display_present(&play->display, now);
    }
}

static Status play_command(const Options *options) {
    if (options->crowd > CROWD_WINDOW_LIMIT) {
        return options_refuse(&PLAY_COMMAND,
                              "a window takes a --crowd of at most %d; vigil run takes %d",
                              CROWD_WINDOW_LIMIT, CROWD_LIMIT);
    }
    Play play;
    Status status = play_open(&play, &(PlayDef){.options = options});
    if (status == STATUS_NO_DISPLAY) {
        fputs("To watch a fight with no window: vigil run --room yard --log states\n", stderr);
    }
    if (status == STATUS_OK) {
        loop_run(&play);
    }
    if (status == STATUS_OK && options->screenshot) {
        play_draw(&play);
        status = display_save(&play.display, options->screenshot);
    }
    return play_close(&play) ? status : STATUS_FAILED;
}

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .operands = "",
    .summary = "Play in a window",
    .details =
        "It opens on the title, or in the fight with --room, --enemy, --lever, --bot,\n"
        "--overlay or --record. The room is " DEFAULT_ROOM " by default.\n"
        "WASD or the arrows move, and Shift sneaks. J or a left click attacks; hold it to launch.\n"
        "Space, K or a right click dodges, and E pulls a lever. F1 opens the debugger, P\n"
        "freezes, . steps, R retries and Esc pauses. F5 starts and stops a recording, and\n"
        "F6 saves the last minute. With no display it exits with status 3.\n",
    .flags = FLAG_ROOM | FLAG_ENEMY | FLAG_CROWD | FLAG_LEVER | FLAG_SEED | FLAG_DATA | FLAG_LOG |
             FLAG_SCREENSHOT | FLAG_SIZE | FLAG_OVERLAY | FLAG_FONT | FLAG_BOT | FLAG_RECORD,
    .run = play_command,
};
