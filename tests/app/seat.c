#include "tests/app/seat.h"

#include "tests/support/data_copy.h"
#include "tests/support/program.h"

#include <stdlib.h>

enum { ROOM_SIDE = 60 };

static const double FRAME_SECONDS = 1.0 / HFSM_TICKS_PER_SECOND;

static const char DUMMY[] = "{\"extends\": \"base\", \"vars\": {\"max_hp\": 1, \"run_speed\": 0}}";

void seat_room_write(Seat *seat, const char *name, const char *title, const char *door) {
    VgArena *arena = &seat->scratch.arena;
    const size_t length = (size_t)2 * ROOM_SIDE * ROOM_SIDE - 1;
    char *cells = VG_NEW(arena, char, length + 1);
    for (size_t i = 0; i < length; i++) {
        cells[i] = i % 2 ? ',' : '0';
    }
    const char *way_out =
        !door ? ""
              : vg_text_format(
                    arena, "{\"type\": \"door\", \"name\": \"%s\", \"x\": 300, \"y\": 300}", door);
    const char *text = vg_text_format(
        arena,
        "{\"width\": %d, \"height\": %d,\n"
        " \"properties\": [{\"name\": \"title\", \"type\": \"string\", \"value\": \"%s\"}],\n"
        " \"layers\": [{\"type\": \"tilelayer\", \"name\": \"walls\", \"data\": [%s]},\n"
        "  {\"type\": \"objectgroup\", \"name\": \"things\", \"objects\": [\n"
        "   {\"id\": 1, \"type\": \"player\", \"x\": 100, \"y\": 300},\n"
        "   {\"id\": 2, \"type\": \"enemy\", \"name\": \"dummy\", \"x\": 100, \"y\": 350},\n"
        "   %s]}]}\n",
        ROOM_SIDE, ROOM_SIDE, title, cells, way_out);
    scratch_write(&seat->scratch, vg_text_format(arena, "data/rooms/%s.json", name), text);
}

Seat *seat_open(unsigned given) {
    Seat *seat = calloc(1, sizeof(Seat));
    assert_that(seat);
    seat->scratch = scratch_open();
    Scratch *scratch = &seat->scratch;
    seat->options = (Options){given, .room = DEFAULT_ROOM, .data = data_copy(scratch), .seed = 1};
    assert_status(
        program_run(scratch, ARGUMENTS("rm", "-r", scratch_path(scratch, "data/rooms")), ""), 0);
    scratch_write(scratch, "data/enemies/dummy.json", DUMMY);
    seat_room_write(seat, DEFAULT_ROOM, "The first", "last");
    seat_room_write(seat, "last", "最后", "");
    seat_room_write(seat, "spare", "", NULL);
    const PlayDef def = {&seat->options, .headless = true, .folder = scratch->folder};
    assert_that(play_open(&seat->play, &def) == STATUS_OK);
    return seat;
}

void seat_close(Seat *seat) {
    play_close(&seat->play);
    scratch_close(&seat->scratch);
    free(seat);
}

void seat_wait(Seat *seat, double seconds) {
    for (long i = lround(seconds / FRAME_SECONDS); i > 0; i--) {
        play_advance(&seat->play, FRAME_SECONDS);
    }
}

void seat_send(Seat *seat, InputEvent event) {
    play_handle(&seat->play, &event);
    play_advance(&seat->play, FRAME_SECONDS);
}

void seat_press(Seat *seat, const Key *keys) {
    for (; *keys != KEY_OTHER; keys++) {
        seat_send(seat, (InputEvent){INPUT_KEY_DOWN, .key = *keys});
        seat_send(seat, (InputEvent){INPUT_KEY_UP, .key = *keys});
    }
}

Page seat_page(const Seat *seat) {
    return menu_page(&seat->play.menu);
}
