// The picture and the overlay need a Scene and a Frame, and nothing of the world behind them.
#include "game/app/display.h"
#include "game/app/fight.h"
#include "game/sim/parts.h"
#include "tests/support/check.h"
#include "tests/support/data_copy.h"

#include <string.h>

static Image frame_draw(Display *display, const Situation *situation, bool overlay) {
    display->overlay_open = overlay;
    display_draw(display, situation, 1);
    return screen_capture(display->screen);
}

static bool images_equal(Image a, Image b) {
    assert_that(a.pixels && b.pixels && a.width == b.width && a.height == b.height);
    return memcmp(a.pixels, b.pixels, sizeof(Color) * (size_t)a.width * (size_t)a.height) == 0;
}

// A warning on the floor, sparks in the air, and something in this tick's trace.
static bool frame_busy(const Frame *frame) {
    bool warned = false;
    for (size_t i = 0; i < frame->actor_count; i++) {
        warned |= frame->actors[i].telegraph.kind != SHAPE_NONE;
    }
    return warned && frame->cue_count > 0 && frame->record_count > 0;
}

TEST(a_frame_is_drawn_the_same_after_its_sim_is_freed) {
    const Options options = {.room = "yard", .data = SHIPPED_DATA, .seed = 1};
    Fight fight;
    Display display;
    assert_that(fight_open(&fight, &options, true));
    assert_that(display_open(&display, fight.content, &options, true) == STATUS_OK);
    while (!frame_busy(&fight.frame)) {
        assert_that(fight.frame.outcome == OUTCOME_RUNNING);
        fight_step(&fight, bot_command(fight.bot, &fight.frame));
    }
    const Situation situation = fight_situation(&fight);
    Image before[2];
    for (size_t i = 0; i < VG_COUNT(before); i++) {
        before[i] = frame_draw(&display, &situation, i > 0);
    }
    assert_that(!images_equal(before[0], before[1]));

    // Without a sanitizer, freed memory would still read the same.
    memset(fight.sim->world, 0xFF, fight.sim->world_size);
    memset(fight.sim->records, 0xFF, fight.sim->record_capacity * sizeof(FrameRecord));
    sim_free(fight.sim);
    fight.sim = NULL;

    for (size_t i = 0; i < VG_COUNT(before); i++) {
        Image after = frame_draw(&display, &situation, i > 0);
        assert_that(images_equal(before[i], after));
        image_free(&after);
        image_free(&before[i]);
    }
    display_close(&display);
    fight_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_is_drawn_the_same_after_its_sim_is_freed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
