// The horde as a person meets it: zooming, and picking one out of it.
#include "game/app/play.h"
#include "tests/support/check.h"
#include "tests/support/data_copy.h"
#include "tests/support/scratch.h"

typedef struct Visit {
    Scratch scratch;
    Options options;
    Play play;
} Visit;

static void visit_send(Visit *visit, InputEvent event) {
    play_handle(&visit->play, &event);
    play_advance(&visit->play, 1.0 / HFSM_TICKS_PER_SECOND);
    play_draw(&visit->play);
}

static void visit_open(Visit *visit, unsigned given) {
    visit->scratch = scratch_open();
    visit->options = (Options){FLAG_ROOM | given, .room = "horde", .data = SHIPPED_DATA, .seed = 1,
                               .crowd = 300};
    const PlayDef def = {&visit->options, .headless = true, .folder = visit->scratch.folder};
    assert_that(play_open(&visit->play, &def) == STATUS_OK);
    visit_send(visit, (InputEvent){.kind = INPUT_MOTION});
}

static void visit_close(Visit *visit) {
    play_close(&visit->play);
    scratch_close(&visit->scratch);
}

static void wheel_turn(Visit *visit, float notches) {
    visit_send(visit, (InputEvent){INPUT_WHEEL, .at = {300, 200}, .wheel = notches});
}

static bool all_on_screen(const Play *play) {
    const Camera *camera = &play->display.camera;
    const Frame *frame = &play->fight.frame;
    for (size_t i = 0; i < frame->actor_count; i++) {
        if (!rect_contains(camera->viewport, camera_to_screen(camera, frame->actors[i].position))) {
            return false;
        }
    }
    return true;
}

TEST(the_zoom_goes_from_the_whole_crowd_to_life_size_and_no_further) {
    Visit visit;
    visit_open(&visit, 0);
    const Camera *camera = &visit.play.display.camera;
    const float whole = camera->zoom;
    assert_that(all_on_screen(&visit.play));
    wheel_turn(&visit, -5);
    assert_that(camera->zoom == whole);
    visit_send(&visit, (InputEvent){INPUT_KEY_DOWN, .key = KEY_EQUALS});
    assert_that(camera->zoom > whole && !all_on_screen(&visit.play));
    wheel_turn(&visit, 50);
    assert_near(camera->zoom, 1, 1e-4);
    visit_send(&visit, (InputEvent){INPUT_KEY_DOWN, .key = KEY_MINUS});
    assert_that(camera->zoom < 0.9F);
    visit_close(&visit);
}

TEST(a_click_on_the_edge_of_the_crowd_shows_that_one_s_states) {
    Visit visit;
    visit_open(&visit, FLAG_OVERLAY);
    wheel_turn(&visit, -50);
    assert_that(all_on_screen(&visit.play));
    const Frame *frame = &visit.play.fight.frame;
    const FrameActor last = frame->actors[frame->actor_count - 1];
    assert_that(!last.detail);
    const VgVec chest = {last.position.x, last.position.y - 20};
    const VgVec at = camera_to_screen(&visit.play.display.camera, chest);
    visit_send(&visit, (InputEvent){INPUT_BUTTON_DOWN, .button = BUTTON_LEFT, .at = at});
    visit_send(&visit, (InputEvent){INPUT_BUTTON_UP, .button = BUTTON_LEFT, .at = at});
    assert_int_equal(overlay_shown(visit.play.display.overlay), last.id);
    assert_that(frame_actor(frame, last.id)->detail);
    visit_close(&visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_zoom_goes_from_the_whole_crowd_to_life_size_and_no_further),
        cmocka_unit_test(a_click_on_the_edge_of_the_crowd_shows_that_one_s_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
