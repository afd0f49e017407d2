// The debugger in a whole game with no window, and its commands.
#include "tests/app/seat.h"
#include "tests/overlay/drawn.h"
#include "tests/support/program.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static const Rect SCREEN = {0, 0, 1280, 720};

static const FrameActor *unwatched_nearest(const Frame *frame) {
    const VgVec player = frame_player(frame)->position;
    const FrameActor *nearest = NULL;
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        if (!actor->detail && (!nearest || vg_vec_distance(actor->position, player) <
                                               vg_vec_distance(nearest->position, player))) {
            nearest = actor;
        }
    }
    return nearest;
}

TEST(one_of_a_crowd_is_traced_from_the_click_on) {
    Scratch scratch = scratch_open();
    const Options options = {FLAG_OVERLAY, .room = "horde",
                             .data = options_own_data(&scratch.arena), .crowd = 300, .seed = 1};
    Play play;
    const PlayDef def = {&options, .headless = true, .folder = scratch.folder};
    assert_that(play_open(&play, &def) == STATUS_OK);
    play_debug(&play, (OverlayRequest){.verb = ASK_STEP});
    play_draw(&play);
    for (int i = 0; i < 8; i++) {
        play_handle(&play, &(InputEvent){INPUT_WHEEL, .at = {300, 200}, .wheel = -1});
    }
    play_draw(&play);
    const FrameActor *stranger = unwatched_nearest(&play.fight.frame);
    assert_that(stranger);
    const VgVec feet = camera_to_screen(&play.display.camera, stranger->position);
    const uint32_t id = stranger->id;
    play_handle(&play, &(InputEvent){INPUT_BUTTON_DOWN, .at = feet});
    assert_int_equal(overlay_shown(play.display.overlay), id);
    assert_that(frame_actor(&play.fight.frame, id)->detail);

    play_debug(&play, (OverlayRequest){ASK_EDIT, .edit = {EDIT_SEND, id, .name = "hit.heavy"}});
    play_debug(&play, (OverlayRequest){.verb = ASK_STEP});
    const Situation situation = play_situation(&play);
    display_paint(&play.display, &situation, &(DisplayDraw){.blend = 1});
    assert_contains(drawn_read(canvas_list(screen_canvas(play.display.screen)), &scratch.arena,
                               layout_compute(SCREEN, 3, ASIDE_NONE).log),
                    "→ Heavy");
    assert_that(play_close(&play));
    scratch_close(&scratch);
}

static float zoom_after_wheel(Seat *seat, float notches) {
    play_draw(&seat->play);
    seat_send(seat, (InputEvent){INPUT_WHEEL, .at = {300, 200}, .wheel = notches});
    play_draw(&seat->play);
    return seat->play.display.camera.zoom;
}

TEST(the_wheel_zooms_any_room_but_only_while_the_overlay_is_open) {
    Seat *seat = seat_open(FLAG_OVERLAY);
    assert_near(zoom_after_wheel(seat, -2), 0.5, 0);
    SEAT_PRESS(seat, KEY_F1);
    assert_near(zoom_after_wheel(seat, -2), 1, 0);
    SEAT_PRESS(seat, KEY_F1);
    assert_near(zoom_after_wheel(seat, 5), 1, 0);
    seat_close(seat);
}

TEST(messages_lie_over_the_world_and_leave_the_panels_clear) {
    Seat *seat = seat_open(FLAG_OVERLAY);
    Play *play = &seat->play;
    SEAT_PRESS(seat, KEY_P, KEY_T);
    play_draw(play);
    Image before = screen_capture(play->display.screen);
    for (int i = 0; i < TOAST_LIMIT; i++) {
        toasts_show(&play->toasts, i % 2 ? TOAST_NEWS : TOAST_WARNING, "%0300d", i);
    }
    play_draw(play);
    Image after = screen_capture(play->display.screen);
    size_t changed[2] = {0}; // outside the world, and in it
    for (int i = 0; i < before.width * before.height; i++) {
        const div_t at = div(i, before.width);
        changed[rect_contains(play->display.camera.viewport,
                              (VgVec){(float)at.rem, (float)at.quot})] +=
            memcmp(&before.pixels[i], &after.pixels[i], sizeof(Color)) != 0;
    }
    assert_that(changed[0] == 0 && changed[1] > 10000);
    image_free(&before);
    image_free(&after);
    seat_close(seat);
}

TEST(a_recording_that_fails_halfway_is_told_and_the_fight_goes_on) {
    Seat *seat = seat_open(FLAG_ROOM);
    Play *play = &seat->play;
    const char *path = scratch_path(&seat->scratch, "fight.jsonl.gz");
    assert_that(fight_record_start(&play->fight, path));
    seat_wait(seat, 0.5);
    struct rlimit usual;
    assert_that(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    assert_that(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, usual.rlim_max}) == 0);
    seat_wait(seat, 2);
    assert_that(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    assert_that(play->toasts.count == 1 && play->toasts.items[0].kind == TOAST_WARNING);
    assert_contains(play->toasts.items[0].text, "File too large");
    const uint32_t tick = play->fight.frame.tick;
    seat_wait(seat, 1);
    assert_that(play->fight.frame.tick > tick && !play_situation(play).recording);
    seat_close(seat);
}

static void assert_refused(Ran ran, int status, const char *words) {
    assert_status(ran, status);
    assert_contains(ran.err, words);
    assert_string_equal(ran.out, "");
}

TEST(why_and_view_say_what_a_recording_lacks) {
    Scratch scratch = scratch_open();
    const char *path = scratch_path(&scratch, "fight.jsonl.gz");
    const char *picture = scratch_path(&scratch, "still.png");
    assert_status(VIGIL(&scratch, "run", "--ticks", "30", "--record", path), 0);
    const Ran why = VIGIL(&scratch, "why", path, "--actor", "2", "--tick", "0");
    assert_status(why, 0);
    assert_contains(why.out, "#2 at tick 0 is in\n  combat.Calm.Idle\n");
    assert_refused(VIGIL(&scratch, "why", path, "--actor", "2"), 2, "--tick T");
    assert_refused(VIGIL(&scratch, "why", path, "--actor", "99", "--tick", "9"), 1, "1 (player)");
    assert_refused(VIGIL(&scratch, "why", path, "--actor", "2", "--tick", "9", "--not", "Chace"), 1,
                   "did you mean \"Chase\"?");
    assert_refused(VIGIL(&scratch, "view", path, "--tick", "31", "--screenshot", picture), 1,
                   "from 0 to 30");
    static const char *const sizes[] = {"1023x600", "1024x599", "1024", "1024x", "4000x600"};
    for (size_t i = 0; i < VG_COUNT(sizes); i++) {
        assert_refused(VIGIL(&scratch, "view", path, "--size", sizes[i]), 2, "from 1024x600 to");
    }
    scratch_close(&scratch);
}

// On tick 3 its first layer moves and then refuses an event, and its second layer moves. Its lines
// end in CR alone.
static const char *sentry_record(Scratch *scratch) {
    const char *enemy =
        scratch_write(scratch, "哨兵.json",
                      "{\"rig\": \"grunt\", \"layers\": {\"combat\": {\"children\": {\r"
                      "\"A\": {\"transitions\": [\r"
                      "{\"after\": 0.05, \"target\": \"B\", \"actions\": \"raise('ping')\"}]},\r"
                      "\"B\": {\"transitions\": {\"back\":\r"
                      "{\"event\": \"ping\", \"guard\": \"hp < 0\", \"target\": \"A\"}}}}},\r"
                      "\"legs\": {\"children\": {\"Y\": {\"transitions\": [\r"
                      "{\"after\": 0.05, \"target\": \"Z\"}]},\r"
                      "\"Z\": {}}}}}\r");
    const char *path = scratch_path(scratch, "sentry.jsonl.gz");
    assert_status(VIGIL(scratch, "run", "--enemy", enemy, "--ticks", "9", "--record", path), 0);
    return path;
}

TEST(why_tells_of_transitions_before_refusals_and_quotes_their_lines) {
    Scratch scratch = scratch_open();
    const Ran why = VIGIL(&scratch, "why", sentry_record(&scratch), "--actor", "2", "--tick", "3");
    assert_status(why, 0);
    const char *first = strstr(why.out, "WHY? A → B");
    const char *second = strstr(why.out, "WHY? Y → Z");
    const char *refusal = strstr(why.out, "WHY NOT? B → A");
    assert_that(first && second && refusal && first < second && second < refusal);
    assert_contains(why.out, "哨兵.json:7: {\"after\": 0.05, \"target\": \"Z\"}]},\n");
    scratch_close(&scratch);
}

TEST(the_log_lines_up_by_columns_and_not_by_bytes) {
    Scratch scratch = scratch_open();
    const Ran trace = VIGIL(&scratch, "trace", sentry_record(&scratch), "--to", "0");
    assert_status(trace, 0);
    assert_contains(trace.out, "     0 player#1   [");
    assert_contains(trace.out, "     0 哨兵#2     [");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_of_a_crowd_is_traced_from_the_click_on),
        cmocka_unit_test(the_wheel_zooms_any_room_but_only_while_the_overlay_is_open),
        cmocka_unit_test(messages_lie_over_the_world_and_leave_the_panels_clear),
        cmocka_unit_test(a_recording_that_fails_halfway_is_told_and_the_fight_goes_on),
        cmocka_unit_test(why_and_view_say_what_a_recording_lacks),
        cmocka_unit_test(why_tells_of_transitions_before_refusals_and_quotes_their_lines),
        cmocka_unit_test(the_log_lines_up_by_columns_and_not_by_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
