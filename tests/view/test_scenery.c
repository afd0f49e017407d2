// Moods, the door, the lever, rubble, and what is kept from one frame to the next.
#include "game/view/world.h"
#include "tests/view/studio.h"

// After a change to the room or its mood.
static Image studio_reshoot(Studio *studio) {
    view_free(studio->view);
    studio->view = view_create(&studio->scene, screen_canvas(studio->screen));
    return studio_shoot(studio);
}

TEST(each_paving_and_each_litter_looks_unlike_the_one_before) {
    Studio *studio = studio_open();
    Image before = studio_shoot(studio);
    for (Paving paving = 1; paving < PAVING_COUNT; paving++) {
        studio->mood.paving = paving;
        const Image after = studio_reshoot(studio);
        assert_that(change_between(before, after).count > STUDIO_WIDTH * STUDIO_HEIGHT / 2);
        before = after;
    }
    for (Litter step = 1; step < LITTER_COUNT; step++) {
        studio->mood.litter = (studio->mood.litter + 1) % LITTER_COUNT;
        const Image after = studio_reshoot(studio);
        assert_that(change_between(before, after).count > 500);
        before = after;
    }
    studio_close(studio);
}

TEST(the_ambient_light_colours_the_floor) {
    Studio *studio = studio_open();
    studio->mood.ambient = 0xff4040;
    const Color floor = pixel_at(studio_shoot(studio), 400, 300);
    assert_that(floor.r > 2 * floor.g && floor.r > 2 * floor.b);
    studio_close(studio);
}

TEST(the_air_of_every_mood_moves_and_follows_from_the_tick_alone) {
    Studio *studio = studio_open();
    for (size_t i = 0; i < studio->art.mood_names.list.count; i++) {
        studio->mood = studio->shipped_moods[i];
        const Image first = studio_reshoot(studio);
        studio->frame.tick += 30;
        assert_that(change_between(first, studio_shoot(studio)).count > 50);
        studio->frame.tick -= 30;
        assert_int_equal(change_between(first, studio_shoot(studio)).count, 0);
    }
    studio_close(studio);
}

TEST(the_door_opens_by_degrees_and_only_once_the_room_is_won) {
    Studio *studio = studio_open();
    studio->scene.room.door = (SceneFixture){true, {320, 220}, ""};
    const Image shut = studio_shoot(studio);
    studio->frame.outcome = OUTCOME_LOST;
    studio->frame.outcome_age = 200;
    assert_int_equal(change_between(shut, studio_shoot(studio)).count, 0);

    studio->frame.outcome = OUTCOME_WON;
    const Image open = studio_shoot(studio);
    assert_that(brightness(pixel_at(open, 325, 175)) > 200 &&
                brightness(pixel_at(shut, 325, 175)) < 130);
    studio->frame.outcome_age = 42;
    const Image ajar = studio_shoot(studio);
    const int spill[] = {brightness(pixel_at(shut, 300, 225)), brightness(pixel_at(ajar, 300, 225)),
                         brightness(pixel_at(open, 300, 225))};
    assert_that(spill[0] + 10 < spill[1] && spill[1] + 10 < spill[2]);
    studio_close(studio);
}

TEST(arrows_point_to_an_open_door_that_is_out_of_the_picture) {
    Studio *studio = studio_open();
    studio->scene.room.door = (SceneFixture){true, {3000, 300}, ""};
    studio_actor(studio, PLAYER, (VgVec){200, 300});
    const Image shut = studio_shoot(studio);
    studio->frame.outcome = OUTCOME_WON;
    studio->frame.outcome_age = 200;
    const Change arrows = change_between(shut, studio_shoot(studio));
    assert_that(arrows.count > 200 && arrows.left > 260 && arrows.top > 280 && arrows.bottom < 320);
    studio_close(studio);
}

TEST(the_lever_swings_over_and_back_and_glows_when_near) {
    Studio *studio = studio_open();
    studio->scene.room.lever = (SceneFixture){true, {320, 220}, ""};
    studio->frame.lever_age = FRAME_NEVER;
    const Image rest = studio_shoot(studio);
    assert_that(brightness(pixel_at(rest, 291, 169)) > 150 &&
                brightness(pixel_at(rest, 349, 169)) < 100);

    studio->frame.lever_pulled = true;
    const Image pulled = studio_shoot(studio);
    assert_that(brightness(pixel_at(pulled, 291, 169)) < 100 &&
                brightness(pixel_at(pulled, 349, 169)) > 150);
    studio->frame.lever_age = 0;
    assert_that(brightness(pixel_at(studio_shoot(studio), 291, 169)) > 150);
    studio->frame.lever_pulled = false;
    assert_that(brightness(pixel_at(studio_shoot(studio), 349, 169)) > 150);

    studio->frame.lever_age = FRAME_NEVER;
    studio->frame.lever_near = true;
    assert_that(brightness(pixel_at(studio_shoot(studio), 345, 200)) >
                brightness(pixel_at(rest, 345, 200)) + 15);
    studio_close(studio);
}

TEST(a_smashed_pillar_leaves_rubble_and_no_shadow_or_light_and_rewinds) {
    static const char *const pillars[] = {"pillar", "stone_lantern"};
    const FrameRubble rubble = {.prop = 0, .age = 600};
    for (size_t i = 0; i < VG_COUNT(pillars); i++) {
        Studio *studio = studio_open();
        const Image bare = studio_shoot(studio);
        studio_prop(studio, pillars[i], (VgVec){260, 250});
        const Image whole = studio_reshoot(studio);
        studio->frame.rubble = &rubble;
        studio->frame.rubble_count = 1;
        const Image smashed = studio_shoot(studio);
        const Change heap = change_between(bare, smashed);
        assert_that(heap.count > 1000 && heap.top > 220 && heap.left > 180 && heap.right < 340);
        assert_int_equal(change_between(smashed, studio_reshoot(studio)).count, 0);
        studio->frame.rubble_count = 0;
        assert_int_equal(change_between(whole, studio_shoot(studio)).count, 0);
        studio_close(studio);
    }
}

TEST(a_print_is_cut_cleanly_by_each_edge_of_the_picture) {
    static const VgVec shifts[] = {{320, 0}, {-320, 0}, {0, 150}, {0, -250}};
    Studio *studio = studio_open();
    studio->camera.centre = (VgVec){1000, 1000};
    studio_prop(studio, "throne", studio->camera.centre);
    const Image centred = studio_shoot(studio);
    for (size_t i = 0; i < VG_COUNT(shifts); i++) {
        studio->camera.centre = vg_vec_add((VgVec){1000, 1000}, shifts[i]);
        const Image moved = studio_shoot(studio);
        for (int j = 0; j < STUDIO_WIDTH * STUDIO_HEIGHT; j++) {
            const int x = j % STUDIO_WIDTH + (int)shifts[i].x;
            const int y = j / STUDIO_WIDTH + (int)shifts[i].y;
            if (x >= 0 && x < STUDIO_WIDTH && y >= 0 && y < STUDIO_HEIGHT) {
                assert_near(brightness(moved.pixels[j]), brightness(pixel_at(centred, x, y)), 2);
            }
        }
    }
    studio_close(studio);
}

TEST(a_scrolling_camera_bakes_one_chunk_a_frame_at_most) {
    enum { SETTLING = 40, SCROLLING = 150, SPEED = 5 };
    Studio *studio = studio_open();
    Raster raster = raster_create(STUDIO_WIDTH, STUDIO_HEIGHT);
    const Stage stage = {.raster = &raster, .scene = &studio->scene, .blend = 1};
    Backdrop *backdrop = backdrop_create(&studio->arena);
    size_t baked = 0;
    for (int i = 0; i < SETTLING + SCROLLING; i++) {
        const float along = i < SETTLING ? 0 : (float)(SPEED * (i - SETTLING));
        raster.corner = (VgVec){1000 + along, 1000 + along};
        world_paint(&stage, &studio->frame, backdrop, &studio->arena);
        if (i >= SETTLING) {
            assert_in_range(backdrop_bake_count(backdrop), 0, 1);
            baked += backdrop_bake_count(backdrop);
        }
    }
    assert_that(baked > 50);
    backdrop_free(backdrop);
    raster_free(&raster);
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_paving_and_each_litter_looks_unlike_the_one_before),
        cmocka_unit_test(the_ambient_light_colours_the_floor),
        cmocka_unit_test(the_air_of_every_mood_moves_and_follows_from_the_tick_alone),
        cmocka_unit_test(the_door_opens_by_degrees_and_only_once_the_room_is_won),
        cmocka_unit_test(arrows_point_to_an_open_door_that_is_out_of_the_picture),
        cmocka_unit_test(the_lever_swings_over_and_back_and_glows_when_near),
        cmocka_unit_test(a_smashed_pillar_leaves_rubble_and_no_shadow_or_light_and_rewinds),
        cmocka_unit_test(a_print_is_cut_cleanly_by_each_edge_of_the_picture),
        cmocka_unit_test(a_scrolling_camera_bakes_one_chunk_a_frame_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
