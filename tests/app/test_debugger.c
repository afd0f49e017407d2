// The debugger as a person uses it: in the real window, by real keys and clicks.
#include "game/overlay/theme.h"
#include "game/view/colors.h"
#include "tests/app/picture.h"
#include "tests/app/twin.h"
#include "tests/sim/skirmish_map.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// It fits the viewport beside a drawer at 1280x720, so the camera stands still.
static const char CELL[] = "#########\n"
                           "#.......#\n"
                           "#P.....<#\n"
                           "#.......#\n"
                           "#########\n";

// A grunt who broods once its anger is past a limit.
static void brooder_write(Twin *twin, int limit) {
    static const char text[] =
        "{\"extends\": \"grunt\", \"vars\": {\"怒气\": 0}, \"layers\": {\"combat\": {\n"
        "  \"transitions\": {\"brood\": {\"guard\": \"怒气 > %d\", \"target\": \"发呆\"}},\n"
        "  \"children\": {\"发呆\": {}}}}}\n";
    Scratch *scratch = &twin->desk.scratch;
    const char *draft =
        scratch_write(scratch, "draft", vg_text_format(&scratch->arena, text, limit));
    assert_that(rename(draft, scratch_path(scratch, "data/enemies/brooder.json")) == 0);
}

static Twin *brooder_meet(VgVec size) {
    Twin *twin = twin_open();
    brooder_write(twin, 5);
    desk_add_keys(&twin->desk, "怒气发呆");
    twin_start(twin, skirmish_map_write(&twin->desk.scratch, CELL, "brooder"), size);
    return twin;
}

static uint32_t cursor_tick(Twin *twin) {
    const Situation situation = play_situation(&twin->play);
    return situation_tick(&situation);
}

static void aside_press(Twin *twin, Key key, Aside aside) {
    twin->aside = aside;
    twin_press(twin, key);
}

static void line_enter(Twin *twin, const char *text) {
    twin_type(twin, text);
    twin_press(twin, KEY_ENTER);
}

// Of the first line that the game prints after `words`.
static const char *news_await(Desk *desk, const char *words) {
    log_await(desk, words);
    const size_t start = desk->read;
    log_await(desk, "\n");
    VgArena *arena = &desk->scratch.arena;
    return vg_arena_slice(arena, program_output(&desk->game, arena) + start,
                          desk->read - start - 1);
}

static void assert_verifies(Desk *desk, const char *name) {
    assert_status(VIGIL(&desk->scratch, "verify", scratch_path(&desk->scratch, name)), 0);
}

static void why_ask(Twin *twin) {
    const Layout *layout = &twin->layout;
    aside_press(twin, KEY_X, ASIDE_CARD);
    twin_click_text(twin, layout->log, "→ Alert");
    const char *card = twin_read(twin, layout->card);
    assert_contains(card, "sight.spotted");
    assert_contains(card, "enters | Combat, Alert");
    assert_contains(card, "base.json:");
    assert_contains(card, "locomotion: no rule");

    twin_click_text(twin, layout->trees, "发呆");
    twin_click_text(twin, layout->card, "5s");
    card = twin_read(twin, layout->card);
    assert_contains(card, "WHY NOT?");
    assert_contains(card, "怒气 0 > 5");
}

TEST(the_smallest_window_says_why_and_why_not_and_keeps_its_place_through_a_reload) {
    Twin *twin = brooder_meet((VgVec){OVERLAY_LEAST_WIDTH, OVERLAY_LEAST_HEIGHT});
    const Layout *layout = &twin->layout;
    why_ask(twin);

    brooder_write(twin, 7);
    twin_reload(twin);
    twin_press(twin, KEY_PERIOD);
    assert_contains(twin_read(twin, layout->card), "怒气 0 > 7");
    assert_contains(twin_read(twin, layout->lanes), "Suspicious");
    assert_contains(twin_read(twin, layout->log), "sight.spotted");
    twin_press(twin, KEY_SLASH);
    twin_type(twin, "发呆");
    const char *log = twin_read(twin, layout->log);
    assert_that(strstr(log, "0 > 5") && strstr(log, "0 > 7") && !strstr(log, "Alert"));
    twin_press(twin, KEY_ESCAPE);

    const uint32_t newest = cursor_tick(twin);
    twin_press(twin, KEY_COMMA);
    assert_int_equal(cursor_tick(twin), newest - 1);
    const VgVec start = {layout_strip(layout).x, layout->lanes.y + LANE_RULER_HEIGHT + 5};
    twin_drag(twin, BUTTON_LEFT, (VgVec){start.x + 30, start.y}, (VgVec){start.x + 6, start.y});
    assert_contains(twin_read(twin, layout->bar), "REWOUND | tick  | 2 | /");
    twin_wheel_up(twin, start);
    twin_press(twin, KEY_M);
    assert_string_equal(news_await(&twin->desk, "Bookmark at tick "), "2");
    aside_press(twin, KEY_H, ASIDE_DRAWER);
    twin_stop(twin);

    Scratch *scratch = &twin->desk.scratch;
    assert_verifies(&twin->desk, "fight.jsonl.gz");
    const Ran why = VIGIL(scratch, "why", scratch_path(scratch, "fight.jsonl.gz"), "--actor", "2",
                          "--tick", vg_text_format(&scratch->arena, "%u", newest), "--not", "发呆");
    assert_status(why, 0);
    assert_contains(why.out, "怒气 0 > 7");
    twin_close(twin);
}

static void expression_break(Twin *twin) {
    const Layout *layout = &twin->layout;
    twin_click_text(twin, layout->drawer, "expression");
    line_enter(twin, "怒气气");
    assert_contains(twin_read(twin, layout->drawer), "unknown variable \"怒气气\"");
    twin_press(twin, KEY_BACKSPACE);
    line_enter(twin, " > 2");
    assert_string_equal(news_await(&twin->desk, "Will stop at "), "怒气 > 2 of #2");
    assert_that(!strstr(twin_read(twin, layout->drawer), "unknown"));

    twin_click_text(twin, layout->drawer, "set");
    twin_click_text(twin, layout->drawer, "name = value");
    line_enter(twin, "怒气 = 3");
    const uint32_t before = cursor_tick(twin);
    twin_press(twin, KEY_LEFT_BRACKET);
    twin_press(twin, KEY_P);
    assert_contains(news_await(&twin->desk, "Stopped at tick "), "怒气 > 2");
    assert_int_equal(cursor_tick(twin), before + 1);
    assert_contains(twin_read(twin, layout->bar), "1/2");
}

TEST(the_tools_catch_and_force_and_all_that_they_do_is_recorded) {
    Twin *twin = brooder_meet((VgVec){1280, 720});
    Desk *desk = &twin->desk;
    const Layout *layout = &twin->layout;
    aside_press(twin, KEY_T, ASIDE_DRAWER);
    expression_break(twin);

    twin_click_text(twin, layout->drawer, "send");
    twin_click_text(twin, layout->drawer, "hit.heavy");
    twin_press(twin, KEY_PERIOD);
    log_await(desk, "Alert -> Heavy (hit.heavy");

    twin_click_text(twin, layout->drawer, "spawn");
    twin_click_text(twin, layout->drawer, "archer");
    twin_click(twin, camera_to_screen(&twin->play.display.camera, (VgVec){180, 140}));
    twin_press(twin, KEY_PERIOD);
    twin_click_text(twin, layout->world, "#3");
    assert_contains(twin_read(twin, layout->summary), "Archer");

    twin_press(twin, KEY_TAB);
    twin_press(twin, KEY_TAB);
    twin_press(twin, KEY_G);
    for (Key key = KEY_1; key <= KEY_6; key++) {
        twin_press(twin, key);
    }
    twin_await_world(twin);
    assert_contains(twin_read(twin, layout->world), "sees");

    XDOTOOL(desk, "key", "F6");
    const char *minute = news_await(desk, "Saved the last minute as ");
    twin_stop(twin);
    assert_verifies(desk, minute);
    assert_verifies(desk, "fight.jsonl.gz");
    twin_close(twin);
}

TEST(a_key_records_and_a_failed_write_shows_while_the_game_goes_on) {
    Desk desk;
    desk_open(&desk);
    desk.folder = scratch_path(&desk.scratch, "here");
    assert_that(mkdir(desk.folder, S_IRWXU) == 0);
    desk_start(&desk, ARGUMENTS("--room", skirmish_map_write(&desk.scratch, CELL, "keg")));
    XDOTOOL(&desk, "key", "F5");
    const char *name = news_await(&desk, "Recording to ");
    XDOTOOL(&desk, "key", "space");
    const long dodged = log_await(&desk, "(input.dodge");
    XDOTOOL(&desk, "key", "F5");
    log_await(&desk, "The recording is saved");
    const char *kept = scratch_path(&desk.scratch, "kept");
    assert_that(rename(vg_text_format(&desk.scratch.arena, "%s/%s", desk.folder, name), kept) == 0);
    assert_verifies(&desk, "kept");
    assert_contains(VIGIL(&desk.scratch, "trace", kept).out, "(input.dodge");

    assert_that(rmdir(desk.folder) == 0);
    XDOTOOL(&desk, "key", "F6");
    complaint_await(&desk, ".jsonl.gz");
    color_await(&desk, (Rect){1200, 82, 1, 1}, COLOR_LANTERN);
    XDOTOOL(&desk, "key", "r", "j");
    assert_that(log_await(&desk, "(input.attack") > dodged);
    desk_dismiss(&desk);
    desk_finish(&desk);
    desk_close(&desk);
}

// Waits for the window's bar and trees to be those that `vigil view` saves of a tick.
static void still_await(Desk *desk, const char *path, const char *tick) {
    const Ran ran = VIGIL(&desk->scratch, "view", path, "--actor", "2", "--tick", tick, "--size",
                          "1920x1080", "--screenshot", desk->screenshot);
    assert_status(ran, 0);
    Image still = picture_load(desk->screenshot);
    assert_that(still.width == 1920 && still.height == 1080);
    const Layout layout = layout_compute((Rect){0, 0, 1920, 1080}, 3, ASIDE_NONE);
    picture_await(desk, &still, (const Rect[]){layout.bar, layout.trees, layout.card}, 3);
    image_free(&still);
}

TEST(a_recording_opens_in_a_window_that_shows_what_a_screenshot_does) {
    Desk desk;
    desk_open_sized(&desk, "1920x1080");
    Scratch *scratch = &desk.scratch;
    const char *path = scratch_path(scratch, "fight.jsonl.gz");
    const char *room = skirmish_map_write(scratch, CELL, "grunt");
    assert_status(VIGIL(scratch, "run", "--room", room, "--ticks", "150", "--record", path), 0);
    desk_launch(&desk, ARGUMENTS("view", path, "--actor", "2", "--tick", "100"));
    desk_resize(&desk, (VgVec){1920, 1080});
    XDOTOOL(&desk, "key", "Left", "period");
    still_await(&desk, path, "41");
    XDOTOOL(&desk, "key", "space");
    still_await(&desk, path, "150");
    XDOTOOL(&desk, "key", "Escape");
    assert_string_equal(desk_finish(&desk), "");
    desk_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_smallest_window_says_why_and_why_not_and_keeps_its_place_through_a_reload),
        cmocka_unit_test(the_tools_catch_and_force_and_all_that_they_do_is_recorded),
        cmocka_unit_test(a_key_records_and_a_failed_write_shows_while_the_game_goes_on),
        cmocka_unit_test(a_recording_opens_in_a_window_that_shows_what_a_screenshot_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
