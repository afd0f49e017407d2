#include "tests/app/twin.h"

#include "tests/support/data_copy.h"

#include <ctype.h>
#include <stdlib.h>

enum { LAYER_COUNT = 3, MOST_TICKS = 20 * HFSM_TICKS_PER_SECOND, FIRST_ENEMY = 2 };

static const char *twin_number(Twin *twin, float number) {
    return vg_text_format(&twin->desk.scratch.arena, "%.0f", number);
}

// The overlay alone. The list lasts until the next picture.
static DrawList twin_drawn(Twin *twin) {
    Display *display = &twin->play.display;
    const Situation situation = play_situation(&twin->play);
    canvas_reset(screen_canvas(display->screen));
    overlay_draw(display->overlay, &situation,
                 &(OverlayDraw){screen_bounds(display->screen), display->camera, 1});
    return canvas_list(screen_canvas(display->screen));
}

const char *twin_read(Twin *twin, Rect area) {
    VgArena *arena = &twin->desk.scratch.arena;
    return vg_arena_copy(arena, drawn_read(twin_drawn(twin), arena, area));
}

static void twin_await(Twin *twin, const Rect *areas, size_t count) {
    Play *play = &twin->play;
    play->toasts = (Toasts){0}; // the window's go by themselves
    canvas_reset(screen_canvas(play->display.screen));
    play_draw(play);
    Image picture = screen_capture(play->display.screen);
    picture_await(&twin->desk, &picture, areas, count);
    image_free(&picture);
}

static void twin_settle(Twin *twin) {
    for (int tick = 0; !play_paused(&twin->play); tick++) {
        assert_that(tick < MOST_TICKS);
        play_tick(&twin->play);
    }
    const Rect bounds = screen_bounds(twin->play.display.screen);
    const Layout layout = twin->layout = layout_compute(bounds, LAYER_COUNT, twin->aside);
    const Rect panels[] = {layout.trees, layout.summary, layout.bar,   layout.log,
                           layout.card,  layout.lanes,   layout.drawer};
    twin_await(twin, panels, twin->in_step ? VG_COUNT(panels) : 1);
    drawn_check_tidy(twin_drawn(twin), &layout);
}

void twin_await_world(Twin *twin) {
    twin_await(twin, &twin->layout.world, 1);
}

// X's name for a key.
static const char *key_symbol(VgArena *arena, Key key) {
    static const char *const unlike[KEY_COUNT] = {[KEY_ENTER] = "Return",
                                                  [KEY_ESCAPE] = "Escape",
                                                  [KEY_BACKSPACE] = "BackSpace",
                                                  [KEY_COMMA] = "comma",
                                                  [KEY_PERIOD] = "period",
                                                  [KEY_SLASH] = "slash",
                                                  [KEY_LEFT_BRACKET] = "bracketleft"};
    if (key >= KEY_A && key <= KEY_Z) {
        return vg_text_format(arena, "%c", tolower(*key_name(key)));
    }
    return unlike[key] ? unlike[key] : key_name(key);
}

static void twin_press_unawaited(Twin *twin, Key key) {
    XDOTOOL(&twin->desk, "key", key_symbol(&twin->desk.scratch.arena, key));
    play_handle(&twin->play, &(InputEvent){INPUT_KEY_DOWN, .key = key});
    play_handle(&twin->play, &(InputEvent){INPUT_KEY_UP, .key = key});
}

void twin_press(Twin *twin, Key key) {
    twin_press_unawaited(twin, key);
    twin_settle(twin);
}

void twin_type(Twin *twin, const char *text) {
    assert_that(overlay_typing(twin->play.display.overlay));
    XDOTOOL(&twin->desk, "type", text);
    InputEvent event = {.kind = INPUT_TEXT};
    vg_text_append(event.text, sizeof event.text, "%s", text);
    play_handle(&twin->play, &event);
    twin_settle(twin);
}

static VgVec twin_point(Twin *twin, VgVec at) {
    at = (VgVec){roundf(at.x), roundf(at.y)};
    XDOTOOL(&twin->desk, "mousemove", twin_number(twin, at.x), twin_number(twin, at.y));
    play_handle(&twin->play, &(InputEvent){INPUT_MOTION, .at = at});
    return at;
}

void twin_drag(Twin *twin, Button button, VgVec from, VgVec to) {
    const char *number = twin_number(twin, (float)button + 1);
    from = twin_point(twin, from);
    XDOTOOL(&twin->desk, "mousedown", number);
    play_handle(&twin->play, &(InputEvent){INPUT_BUTTON_DOWN, .button = button, .at = from});
    to = twin_point(twin, to);
    XDOTOOL(&twin->desk, "mouseup", number);
    play_handle(&twin->play, &(InputEvent){INPUT_BUTTON_UP, .button = button, .at = to});
    twin_settle(twin);
}

void twin_click(Twin *twin, VgVec at) {
    twin_drag(twin, BUTTON_LEFT, at, at);
}

void twin_wheel_up(Twin *twin, VgVec at) {
    at = twin_point(twin, at);
    XDOTOOL(&twin->desk, "click", "4");
    play_handle(&twin->play, &(InputEvent){INPUT_WHEEL, .at = at, .wheel = 1});
    twin_settle(twin);
}

void twin_click_text(Twin *twin, Rect area, const char *part) {
    const DrawText *text = drawn_find(twin_drawn(twin), area, part);
    if (!text) {
        fail_because("there is no \"%s\" to click in:\n%s", part, twin_read(twin, area));
    }
    twin_click(twin, (VgVec){text->at.x + text->width / 2, text->at.y});
}

void twin_reload(Twin *twin) {
    play_reload(&twin->play);
    twin_settle(twin);
}

Twin *twin_open(void) {
    Desk desk;
    desk_open(&desk); // before anything is allocated, since it may skip the test
    Twin *twin = calloc(1, sizeof(Twin));
    assert_that(twin);
    twin->desk = desk;
    twin->desk.server.scratch = &twin->desk.scratch;
    twin->options =
        (Options){FLAG_OVERLAY | FLAG_SIZE, .data = data_copy(&twin->desk.scratch), .seed = 1};
    return twin;
}

// Nobody knows how far the window has got when it is paused. So both go back to the first tick,
// and play on from there to a breakpoint.
static void twin_fall_in(Twin *twin) {
    log_await(&twin->desk, "(sight.spotted");
    play_tick(&twin->play);
    twin_press_unawaited(twin, KEY_P);
    twin_press(twin, KEY_HOME);
    twin_press(twin, KEY_F);
    twin_click_text(twin, twin->layout.trees, "Alert");
    twin_press(twin, KEY_B);
    twin->in_step = true;
    twin_press(twin, KEY_P);
    log_await(&twin->desk, "Stopped at tick");
    twin_press(twin, KEY_B);
    twin_press(twin, KEY_END);
    assert_int_equal(overlay_pinned(twin->play.display.overlay), FIRST_ENEMY);
}

void twin_start(Twin *twin, const char *room, VgVec size) {
    Desk *desk = &twin->desk;
    Options *options = &twin->options;
    options->room = room;
    options->size = size;
    options->record = scratch_path(&desk->scratch, "twin.jsonl.gz");
    const PlayDef def = {options, .headless = true, .folder = desk->scratch.folder};
    assert_that(play_open(&twin->play, &def) == STATUS_OK);
    desk_start(desk, ARGUMENTS("--data", options->data, "--room", room, "--overlay", "--record",
                               "fight.jsonl.gz"));
    desk_resize(desk, size);
    twin_point(twin, (VgVec){1, 1});
    twin_fall_in(twin);
}

void twin_stop(Twin *twin) {
    desk_dismiss(&twin->desk);
    assert_string_equal(desk_finish(&twin->desk), "");
    assert_that(play_close(&twin->play));
}

void twin_close(Twin *twin) {
    desk_close(&twin->desk);
    free(twin);
}
