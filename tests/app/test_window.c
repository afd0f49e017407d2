// The real window, on a display of its own, driven by real key and mouse events.
//
// Nothing here waits for a set time: each step waits for its line in the game's log.
#include "engine/platform/clock.h"
#include "tests/app/picture.h"
#include "tests/sim/skirmish_map.h"
#include "tests/support/check.h"
#include "tests/support/program.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

// Only so that a broken game fails and does not hang.
static const double PATIENCE_SECONDS = 90;
static const double POLL_SECONDS = 0.01;

// The grunt cannot see this far.
static const char CORRIDOR[] = "##################\n"
                               "#P..............<#\n"
                               "##################\n";

static const char FLANKED[] = "#######\n"
                              "#<.P.>#\n"
                              "#######\n";

typedef struct Desk {
    Scratch scratch;
    Program server;
    Program game;
    const char *display; // as a setting for env
    const char *screenshot;
    size_t read; // how much of the log has been dealt with
} Desk;

// Waits for `text` in what a program prints from `*offset` on. Gives the number at the start of
// that line, and moves the offset past the text.
static long line_await(const Program *program, size_t *offset, const char *text) {
    const double deadline = clock_seconds() + PATIENCE_SECONDS;
    VgArena arena = {0};
    while (true) {
        const bool running = program_running(program);
        const char *output = program_output(program, &arena);
        const char *found = strstr(output + *offset, text);
        if (found) {
            *offset = (size_t)(found - output) + strlen(text);
            while (found > output && found[-1] != '\n') {
                found--;
            }
            const long number = strtol(found, NULL, 10);
            vg_arena_free(&arena);
            return number;
        }
        if (!running || clock_seconds() > deadline) {
            fail_because("\"%s\" never came after:\n%s%s", text, output,
                         running ? "" : program_finish(program).err);
        }
        vg_arena_reset(&arena);
        clock_sleep(POLL_SECONDS);
    }
}

// Gives the line's tick.
static long log_await(Desk *desk, const char *text) {
    return line_await(&desk->game, &desk->read, text);
}

#define XDOTOOL(desk, ...)                                                                         \
    assert_status(program_run(&(desk)->scratch,                                                    \
                              ARGUMENTS("env", (desk)->display, "xdotool", __VA_ARGS__), ""),      \
                  0)

static void desk_open(Desk *desk, const char *map) {
    *desk = (Desk){.scratch = scratch_open()};
    Scratch *scratch = &desk->scratch;
    if (!program_installed(scratch, "Xvfb") || !program_installed(scratch, "xdotool")) {
        scratch_close(scratch);
        print_message("Skipped: driving the window needs Xvfb and xdotool.\n");
        skip();
    }
    // -r stops keys from repeating, which on a slow machine would add steps.
    desk->server = program_start(scratch,
                                 ARGUMENTS("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24",
                                           "-nolisten", "tcp", "-noreset", "-r"),
                                 "");
    const long display = line_await(&desk->server, &(size_t){0}, "\n");
    desk->display = vg_text_format(&scratch->arena, "DISPLAY=:%ld", display);
    desk->screenshot = scratch_path(scratch, "last.png");
    desk->game = program_start(
        scratch,
        ARGUMENTS("env", desk->display, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy",
                  vg_text_format(&scratch->arena, "XDG_DATA_HOME=%s", scratch->folder),
                  "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0", VIGIL_PROGRAM,
                  "play", "--room", skirmish_map_write(scratch, map, "grunt"), "--log", "states",
                  "--screenshot", desk->screenshot),
        "");
    log_await(desk, "Start combat");
    log_await(desk, "Start presentation");
    XDOTOOL(desk, "mousemove", "640", "400");
}

// Waits for the game to end, and gives whether its last frame had the overlay.
static bool desk_close(Desk *desk) {
    assert_status(program_finish(&desk->game), 0);
    assert_that(kill(desk->server.id, SIGTERM) == 0);
    program_finish(&desk->server);
    const bool overlay = picture_has_overlay(desk->screenshot);
    scratch_close(&desk->scratch);
    return overlay;
}

static void desk_retry(Desk *desk) {
    XDOTOOL(desk, "key", "r");
    assert_int_equal(log_await(desk, "     0 player#1 "), 0);
}

TEST(the_keyboard_attacks_launches_dodges_moves_retries_and_quits) {
    Desk desk;
    desk_open(&desk, CORRIDOR);
    XDOTOOL(&desk, "keydown", "j");
    log_await(&desk, "(input.attack)");
    log_await(&desk, "-> Launch ");
    XDOTOOL(&desk, "keyup", "j");
    desk_retry(&desk);
    XDOTOOL(&desk, "key", "space");
    log_await(&desk, "-> Dodge (input.dodge)");
    desk_retry(&desk);
    XDOTOOL(&desk, "keydown", "d");
    log_await(&desk, "-> Run ");
    log_await(&desk, "(sight.spotted)");
    XDOTOOL(&desk, "keyup", "d");
    log_await(&desk, "-> Hurt ");
    XDOTOOL(&desk, "key", "F1", "F1", "Escape", "Up", "Return");
    assert_that(!desk_close(&desk));
}

TEST(the_mouse_attacks_where_it_points_and_dodges) {
    static const struct {
        const char *x;
        const char *victim;
    } clicks[] = {{"20", "grunt#2"}, {"1260", "grunt#3"}};
    Desk desk;
    desk_open(&desk, FLANKED);
    for (size_t i = 0; i < VG_COUNT(clicks); i++) {
        XDOTOOL(&desk, "mousemove", clicks[i].x, "360", "click", "1");
        log_await(&desk, "(input.attack)");
        size_t from_attack = desk.read;
        const long tick = log_await(&desk, "(hit.light)");
        // The other grunt hears of it only on the next tick.
        assert_int_equal(line_await(&desk.game, &from_attack, clicks[i].victim), tick);
        desk_retry(&desk);
    }
    XDOTOOL(&desk, "click", "3");
    log_await(&desk, "-> Dodge (input.dodge)");
    // As when its window is closed.
    assert_that(kill(desk.game.id, SIGTERM) == 0);
    assert_that(!desk_close(&desk));
}

TEST(with_the_overlay_open_a_paused_game_moves_only_by_steps) {
    enum { STEPS = 30 }; // for longer than a dodge
    Desk desk;
    desk_open(&desk, CORRIDOR);
    XDOTOOL(&desk, "key", "F1", "Tab", "p", "space", "period");
    const long dodged = log_await(&desk, "(input.dodge)");
    for (int i = 1; i < STEPS; i++) {
        XDOTOOL(&desk, "key", "period");
    }
    XDOTOOL(&desk, "key", "j", "period");
    assert_int_equal(log_await(&desk, "(input.attack)"), dodged + STEPS);
    XDOTOOL(&desk, "key", "p", "keydown", "Right");
    log_await(&desk, "(sight.spotted)");
    XDOTOOL(&desk, "keyup", "Right");
    assert_that(kill(desk.game.id, SIGTERM) == 0);
    assert_that(desk_close(&desk));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keyboard_attacks_launches_dodges_moves_retries_and_quits),
        cmocka_unit_test(the_mouse_attacks_where_it_points_and_dodges),
        cmocka_unit_test(with_the_overlay_open_a_paused_game_moves_only_by_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
