#include "tests/app/desk.h"

#include "engine/platform/clock.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

// Only so that a broken game fails and does not hang.
static const double PATIENCE_SECONDS = 90;
static const double POLL_SECONDS = 0.01;

long line_await(const Program *program, size_t *offset, const char *text) {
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

long log_await(Desk *desk, const char *text) {
    return line_await(&desk->game, &desk->read, text);
}

void complaint_await(Desk *desk, const char *text) {
    Program complaining = desk->game;
    complaining.out_path = complaining.err_path;
    line_await(&complaining, &(size_t){0}, text);
}

void desk_open(Desk *desk) {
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
}

void desk_close(Desk *desk) {
    assert_that(kill(desk->server.id, SIGTERM) == 0);
    program_finish(&desk->server);
    scratch_close(&desk->scratch);
}

void desk_start(Desk *desk, const char *const *arguments) {
    Scratch *scratch = &desk->scratch;
    const char *home = vg_text_format(&scratch->arena, "XDG_DATA_HOME=%s", scratch->folder);
    // With no address, D-Bus starts a helper, and flushes the log before the first frame.
    const char *bus = "DBUS_SESSION_BUS_ADDRESS=unix:path=/nonexistent";
    const char *const *parts[] = {ARGUMENTS("env", desk->display, home, bus, "SDL_VIDEODRIVER=x11",
                                            "SDL_AUDIODRIVER=dummy", "SDL_RENDER_DRIVER=software",
                                            "SDL_FRAMEBUFFER_ACCELERATION=0", VIGIL_PROGRAM, "play",
                                            "--log", "states", "--screenshot", desk->screenshot),
                                  arguments};
    VG_LIST(const char *) call = {0};
    for (size_t i = 0; i < VG_COUNT(parts); i++) {
        for (const char *const *word = parts[i]; *word; word++) {
            VG_PUSH(&scratch->arena, call, *word);
        }
    }
    VG_PUSH(&scratch->arena, call, NULL);
    desk->read = 0;
    desk->game = program_start(scratch, call.items, "");
    const char *const *search =
        ARGUMENTS("env", desk->display, "xdotool", "search", "--onlyvisible", "--name", "Vigil");
    while (program_run(scratch, search, "").status != 0) {
        assert_that(program_running(&desk->game));
        clock_sleep(POLL_SECONDS);
    }
    XDOTOOL(desk, "mousemove", "640", "400");
}

void desk_dismiss(Desk *desk) {
    assert_that(kill(desk->game.id, SIGTERM) == 0);
}

const char *desk_finish(Desk *desk) {
    const Ran ran = program_finish(&desk->game);
    assert_status(ran, 0);
    return ran.err;
}
