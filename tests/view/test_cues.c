#include "tests/view/studio.h"

static const VgVec PLACE = {300, 240};

static Image shoot_at_age(Studio *studio, uint32_t age) {
    studio->frame.tick = studio->cues[0].tick + age;
    return studio_shoot(studio);
}

TEST(every_burst_shows_replays_backward_and_is_gone_before_its_cue) {
    Studio *studio = studio_open();
    const Image bare = studio_shoot(studio);
    FrameCue *cue = studio_cue(studio, CUE_BURST, PLACE);
    for (size_t i = 0; i < studio->scene.art->burst_names.list.count; i++) {
        cue->burst = (int)i;
        const Image young = shoot_at_age(studio, 4);
        assert_that(change_between(bare, young).count > 100);
        assert_that(change_between(young, shoot_at_age(studio, 9)).count > 100);
        assert_int_equal(change_between(bare, shoot_at_age(studio, CUE_LIFETIME - 1)).count, 0);
        assert_int_equal(change_between(young, shoot_at_age(studio, 4)).count, 0);
        cue->serial++;
        assert_that(change_between(young, shoot_at_age(studio, 4)).count > 50);
    }
    studio_close(studio);
}

TEST(a_ribbon_sweeps_as_its_strength_says_and_mirrors) {
    Studio *studio = studio_open();
    const Image bare = studio_shoot(studio);
    FrameCue *cue = studio_cue(studio, CUE_SLASH, PLACE);
    cue->shape = (Shape){SHAPE_ARC, PLACE, {1, 0}, 110, 120};
    const Change downward = change_between(bare, shoot_at_age(studio, 0));
    cue->strength = -1;
    const Change upward = change_between(bare, shoot_at_age(studio, 0));
    assert_that(downward.left > (int)PLACE.x && upward.top > downward.top + 60);

    cue->shape.direction.x = -1;
    const Change mirrored = change_between(bare, shoot_at_age(studio, 0));
    assert_that(mirrored.right < (int)PLACE.x);
    assert_near(mirrored.top, upward.top, 1);

    cue->shape = (Shape){SHAPE_LINE, PLACE, {1, 0}, 200, 30};
    assert_near(change_between(bare, shoot_at_age(studio, 5)).right, PLACE.x + 200, 3);
    assert_int_equal(change_between(bare, shoot_at_age(studio, 30)).count, 0);
    studio_close(studio);
}

TEST(a_shake_moves_the_world_by_its_strength_and_settles) {
    Studio *studio = studio_open();
    const Image still = studio_shoot(studio);
    studio->camera.centre.x -= 6;
    const Image moved = studio_shoot(studio);
    studio->camera.centre = (VgVec){studio->camera.centre.x + 6, studio->camera.centre.y - 3};
    studio_cue(studio, CUE_SHAKE, PLACE)->strength = 6;
    assert_int_equal(change_between(moved, shoot_at_age(studio, 0)).count, 0);
    studio->camera.centre.y += 3;
    assert_int_equal(change_between(still, shoot_at_age(studio, 30)).count, 0);
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_burst_shows_replays_backward_and_is_gone_before_its_cue),
        cmocka_unit_test(a_ribbon_sweeps_as_its_strength_says_and_mirrors),
        cmocka_unit_test(a_shake_moves_the_world_by_its_strength_and_settles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
