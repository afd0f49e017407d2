#include "tests/view/studio.h"

static int change_under(Studio *studio, Image still, ViewCalm calm) {
    view_set_calm(studio->view, calm);
    return change_between(still, studio_shoot(studio)).count;
}

TEST(shake_and_flash_can_each_be_taken_out_of_the_picture) {
    Studio *studio = studio_open();
    FrameActor *actor = studio_actor(studio, GRUNT, (VgVec){300, 250});
    const Image still = studio_shoot(studio);
    actor->flash_age = 1;
    assert_that(change_under(studio, still, (ViewCalm){.no_shake = true}) > 0);
    assert_int_equal(change_under(studio, still, (ViewCalm){.no_flash = true}), 0);
    studio_cue(studio, CUE_SHAKE, actor->position)->strength = 10;
    assert_that(change_under(studio, still, (ViewCalm){.no_flash = true}) > 0);
    assert_int_equal(change_under(studio, still, (ViewCalm){true, true}), 0);
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shake_and_flash_can_each_be_taken_out_of_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
