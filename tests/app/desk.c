#include "tests/app/desk.h"

#include "engine/platform/clock.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

// Only so that a broken game fails and does not hang.
static const double PATIENCE_SECONDS = 90;
static const double POLL_SECONDS = 0.01;
static const double LOOK_SECONDS = 0.03;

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
    desk_open_sized(desk, "1280x720");
}

void desk_open_sized(Desk *desk, const char *size) {
    *desk = (Desk){.scratch = scratch_open()};
    Scratch *scratch = &desk->scratch;
    if (!program_installed(scratch, "Xvfb") || !program_installed(scratch, "xdotool")) {
        scratch_close(scratch);
        print_message("Skipped: driving the window needs Xvfb and xdotool.\n");
        skip();
    }
    // -r stops keys from repeating, which on a slow machine would add steps.
    desk->server =
        program_start(scratch,
                      ARGUMENTS("Xvfb", "-displayfd", "1", "-screen", "0",
                                vg_text_format(&scratch->arena, "%sx24", size), "-nolisten", "tcp",
                                "-noreset", "-r", "-nocursor", "-fbdir", scratch->folder),
                      "");
    const long display = line_await(&desk->server, &(size_t){0}, "\n");
    desk->display = vg_text_format(&scratch->arena, "DISPLAY=:%ld", display);
    desk->folder = scratch->folder;
    desk->screenshot = scratch_path(scratch, "last.png");
}

void desk_close(Desk *desk) {
    assert_that(kill(desk->server.id, SIGTERM) == 0);
    program_finish(&desk->server);
    scratch_close(&desk->scratch);
}

static const char *const *arguments_join(VgArena *arena, const char *const *first,
                                         const char *const *second) {
    const char *const *parts[] = {first, second};
    VG_LIST(const char *) call = {0};
    for (size_t i = 0; i < VG_COUNT(parts); i++) {
        for (const char *const *word = parts[i]; *word; word++) {
            VG_PUSH(arena, call, *word);
        }
    }
    VG_PUSH(arena, call, NULL);
    return call.items;
}

void desk_start(Desk *desk, const char *const *arguments) {
    const char *const *play =
        ARGUMENTS("play", "--log", "states", "--screenshot", desk->screenshot);
    desk_launch(desk, arguments_join(&desk->scratch.arena, play, arguments));
}

void desk_launch(Desk *desk, const char *const *arguments) {
    Scratch *scratch = &desk->scratch;
    const char *home = vg_text_format(&scratch->arena, "XDG_DATA_HOME=%s", scratch->folder);
    // With no address, D-Bus starts a helper, and flushes the log before the first frame.
    const char *bus = "DBUS_SESSION_BUS_ADDRESS=unix:path=/nonexistent";
    const char *const *vigil =
        ARGUMENTS("env", "-C", desk->folder, desk->display, home, bus, "LC_ALL=C.UTF-8",
                  "XMODIFIERS=@im=none", "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy",
                  "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0", VIGIL_PROGRAM);
    desk->read = 0;
    desk->game = program_start(scratch, arguments_join(&scratch->arena, vigil, arguments), "");
    const char *const *search =
        ARGUMENTS("env", desk->display, "xdotool", "search", "--onlyvisible", "--name", "Vigil");
    while (program_run(scratch, search, "").status != 0) {
        assert_that(program_running(&desk->game));
        clock_sleep(POLL_SECONDS);
    }
    XDOTOOL(desk, "mousemove", "640", "400");
}

void desk_resize(Desk *desk, VgVec size) {
    VgArena *arena = &desk->scratch.arena;
    XDOTOOL(desk, "search", "--onlyvisible", "--name", "Vigil", "windowmove", "0", "0",
            "windowsize", vg_text_format(arena, "%g", size.x), vg_text_format(arena, "%g", size.y));
}

void desk_add_keys(Desk *desk, const char *text) {
    enum { FIRST_SPARE = 13 }; // among the function keys
    VgArena *arena = &desk->scratch.arena;
    const char *keys = "";
    for (int i = 0; *text; i++) {
        assert_that(i < DESK_SPARE_KEYS);
        keys = vg_text_format(arena, "%s key <FK%d> { [U%04X] };", keys, FIRST_SPARE + i,
                              (unsigned)vg_text_next(&text));
    }
    const char *keymap = vg_text_format(
        arena,
        "xkb_keymap { xkb_keycodes { include \"evdev\" }; xkb_types { include \"complete\" };\n"
        "  xkb_compat { include \"complete\" }; xkb_symbols { include \"pc+us\" %s }; };\n",
        keys);
    const char *display = strchr(desk->display, ':');
    assert_status(program_run(&desk->scratch, ARGUMENTS("xkbcomp", "-", display), keymap), 0);
}

// The server keeps its pixels in a file of X's window dump format: a header of big-endian words, a
// table of colours, and then rows of blue, green, red and a spare byte.
static Image desk_look(Desk *desk) {
    enum { HEADER_SIZE, WIDTH = 4, HEIGHT, COLOR_COUNT = 19, WORD_COUNT, COLOR_SIZE = 12 };
    FILE *file = fopen(scratch_path(&desk->scratch, "Xvfb_screen0"), "rb");
    uint32_t words[WORD_COUNT];
    assert_that(file && fread(words, sizeof words, 1, file) == 1);
    const long start = ntohl(words[HEADER_SIZE]) + (long)ntohl(words[COLOR_COUNT]) * COLOR_SIZE;
    Image image = image_create((int)ntohl(words[WIDTH]), (int)ntohl(words[HEIGHT]));
    const size_t count = (size_t)image.width * (size_t)image.height;
    assert_that(fseek(file, start, SEEK_SET) == 0);
    assert_that(fread(image.pixels, sizeof(Color), count, file) == count);
    fclose(file);
    return image;
}

// Of an image that desk_look gave.
static bool pixel_is(const Image *seen, int x, int y, Color color) {
    const Color swapped = seen->pixels[(size_t)y * (size_t)seen->width + (size_t)x];
    return swapped.b == color.r && swapped.g == color.g && swapped.r == color.b;
}

// Gives whether they differ anywhere in the area, and where first.
static bool pictures_differ(const Image *seen, const Image *picture, Rect area, VgVec *at) {
    for (int y = (int)area.y; y < (int)(area.y + area.height); y++) {
        const Color *row = &picture->pixels[(size_t)y * (size_t)picture->width];
        for (int x = (int)area.x; x < (int)(area.x + area.width); x++) {
            if (!pixel_is(seen, x, y, row[x])) {
                *at = (VgVec){(float)x, (float)y};
                return true;
            }
        }
    }
    return false;
}

static bool area_has(const Image *seen, Rect area, Color color) {
    for (int y = (int)area.y; y < (int)(area.y + area.height); y++) {
        for (int x = (int)area.x; x < (int)(area.x + area.width); x++) {
            if (pixel_is(seen, x, y, color)) {
                return true;
            }
        }
    }
    return false;
}

// Rests between two looks, and fails once there is no more hope.
static void look_again(Desk *desk, double deadline, const char *fault, VgVec at) {
    const bool running = program_running(&desk->game);
    if (!running || clock_seconds() > deadline) {
        fail_because("the window %s %g, %g; see Xvfb_screen0 in %s\n%s", fault, at.x, at.y,
                     desk->scratch.folder, running ? "" : program_finish(&desk->game).err);
    }
    clock_sleep(LOOK_SECONDS);
}

void picture_await(Desk *desk, const Image *picture, const Rect *areas, size_t count) {
    const double deadline = clock_seconds() + PATIENCE_SECONDS;
    while (true) {
        Image seen = desk_look(desk);
        assert_that(seen.width >= picture->width && seen.height >= picture->height);
        VgVec at = {0};
        size_t same = 0;
        while (same < count && !pictures_differ(&seen, picture, areas[same], &at)) {
            same++;
        }
        image_free(&seen);
        if (same == count) {
            return;
        }
        look_again(desk, deadline, "differs from the picture at", at);
    }
}

void color_await(Desk *desk, Rect area, Color color) {
    const double deadline = clock_seconds() + PATIENCE_SECONDS;
    while (true) {
        Image seen = desk_look(desk);
        const bool found = area_has(&seen, area, color);
        image_free(&seen);
        if (found) {
            return;
        }
        look_again(desk, deadline, "lacks the colour in the area at", (VgVec){area.x, area.y});
    }
}

void desk_dismiss(Desk *desk) {
    assert_that(kill(desk->game.id, SIGTERM) == 0);
}

const char *desk_finish(Desk *desk) {
    const Ran ran = program_finish(&desk->game);
    assert_status(ran, 0);
    return ran.err;
}
