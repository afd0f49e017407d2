// A crowd's figures, which are pasted from miniatures.
#include "tests/view/studio.h"

static Studio *crowd_open(void) {
    Studio *studio = studio_open();
    studio->scene.room.crowd_count = 1;
    studio_actor(studio, PLAYER, (VgVec){100, 250});
    return studio;
}

TEST(a_miniature_stands_where_its_puppet_would) {
    Change changes[2];
    for (uint32_t crowd = 0; crowd < VG_COUNT(changes); crowd++) {
        Studio *studio = crowd_open();
        studio->scene.room.crowd_count = crowd;
        const Image empty = studio_shoot(studio);
        studio_actor(studio, GRUNT, (VgVec){480, 250})->facing.x = -1;
        changes[crowd] = change_between(empty, studio_shoot(studio));
        studio_close(studio);
    }
    assert_that(changes[0].count > 1000);
    assert_near(changes[1].count, changes[0].count, changes[0].count * 0.1);
    assert_near(changes[1].left, changes[0].left, 2);
    assert_near(changes[1].right, changes[0].right, 2);
    assert_near(changes[1].top, changes[0].top, 2);
    assert_near(changes[1].bottom, changes[0].bottom, 2);
}

TEST(miniatures_follow_the_zoom_and_come_back_the_same) {
    Studio *studio = crowd_open();
    const Camera near = studio->camera;
    studio->camera.zoom = 0.2F;
    const Image far_empty = studio_shoot(studio);
    studio_actor(studio, GRUNT, (VgVec){480, 250});
    const Image far = studio_shoot(studio);
    const Change small = change_between(far_empty, far);
    assert_in_range(small.bottom - small.top, 10, 30);

    studio->camera = near;
    studio_shoot(studio);
    studio->camera.zoom = 0.2F;
    assert_int_equal(change_between(far, studio_shoot(studio)).count, 0);
    studio_close(studio);
}

TEST(nobody_in_a_crowd_hides_the_player) {
    Studio *studio = crowd_open();
    const Image alone = studio_shoot(studio);
    studio_actor(studio, GRUNT, (VgVec){100, 270});
    const Image behind = studio_shoot(studio);
    assert_that(change_between(alone, behind).count > 1000);
    for (int y = 205; y < 225; y++) {
        assert_near(brightness(pixel_at(behind, 100, y)), brightness(pixel_at(alone, 100, y)), 6);
    }
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_miniature_stands_where_its_puppet_would),
        cmocka_unit_test(miniatures_follow_the_zoom_and_come_back_the_same),
        cmocka_unit_test(nobody_in_a_crowd_hides_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
