// vigil run: the bot plays a room, with no window.
#include "game/app/display.h"
#include "game/app/fight.h"

// A fight that cannot be lost may never be decided.
enum { IMMORTAL_TICKS = 600 };

static uint32_t ticks_allowed(const Fight *fight, const Options *options) {
    const bool endless = fight->content->room->immortal && !(options->given & FLAG_TICKS);
    return endless ? IMMORTAL_TICKS : options->ticks;
}

static void bot_play(Fight *fight, uint32_t ticks) {
    while (fight->frame.outcome == OUTCOME_RUNNING && fight->frame.tick < ticks) {
        fight_step(fight, bot_command(fight->bot, &fight->frame));
    }
}

static Status fight_run(Fight *fight, const Options *options) {
    Display display = {0};
    Status status = STATUS_OK;
    if (options->screenshot) {
        status = display_open(&display, fight->content, options, true);
    }
    if (status != STATUS_OK) {
        return status;
    }
    bot_play(fight, ticks_allowed(fight, options));
    if (options->screenshot) {
        const Situation situation = fight_situation(fight);
        display_follow(&display, fight->content);
        display_draw(&display, &situation, 1);
        status = display_save(&display, options->screenshot);
    }
    fight_report(fight, (options->given & FLAG_JSON) != 0);
    display_close(&display);
    return status;
}

static Status run_command(const Options *options) {
    const bool overlay = (options->given & FLAG_OVERLAY) != 0;
    if (overlay && !options->screenshot) {
        return options_refuse(&RUN_COMMAND, "--overlay shows in a picture; add --screenshot F.png");
    }
    Fight fight;
    const Status status =
        fight_open(&fight, options, overlay) ? fight_run(&fight, options) : STATUS_FAILED;
    return fight_close(&fight) ? status : STATUS_FAILED;
}

const Subcommand RUN_COMMAND = {
    .name = "run",
    .operands = "",
    .summary = "Let the bot play a room, with no window",
    .details =
        "The room is " DEFAULT_ROOM
        " by default. It stops when the room is decided or the ticks run\n"
        "out; where the player cannot die, --ticks is 600 by default. With --json the last line\n"
        "has ticks, outcome (won, lost or running), hash, seed, player_hp and enemies_left.\n",
    .flags = FLAG_ROOM | FLAG_ENEMY | FLAG_CROWD | FLAG_LEVER | FLAG_SEED | FLAG_TICKS | FLAG_DATA |
             FLAG_LOG | FLAG_SCREENSHOT | FLAG_SIZE | FLAG_OVERLAY | FLAG_FONT | FLAG_JSON |
             FLAG_RECORD,
    .run = run_command,
};
