#include "game/view/floor.h"
#include "game/view/light.h"
#include "game/view/walls.h"
#include "tests/view/studio.h"

enum { WALL = GRID_SOLID | GRID_OPAQUE | GRID_WALL };

TEST(a_brazier_warms_the_floor_near_it_and_its_flame_moves) {
    Studio *studio = studio_open();
    studio_prop(studio, "brazier", (VgVec){200, 240});
    const Image shot = studio_shoot(studio);
    const Color near = pixel_at(shot, 255, 250);
    const Color far = pixel_at(shot, 600, 250);
    assert_that(near.r > near.b && far.b > far.r && near.r > 2 * far.r);

    studio->frame.tick += 7;
    const Change change = change_between(shot, studio_shoot(studio));
    assert_that(change.count > 200 && change.left > 120 && change.right < 280);
    studio_close(studio);
}

static Image piece_paint(Studio *studio, VgVec corner, int side) {
    Raster raster = raster_create(side, side);
    raster.scale = 1.3F;
    raster.corner = corner;
    const Grid *grid = &studio->scene.room.grid;
    const Lighting lighting = lighting_gather(&studio->arena, &studio->scene, &raster);
    floor_draw(&raster, grid, scene_mood(&studio->scene));
    shadow_of_walls(&raster, grid);
    walls_draw(&raster, grid, scene_mood(&studio->scene));
    lighting_apply(&lighting, &raster);
    return raster_finish(&raster);
}

TEST(chunks_meet_without_a_seam) {
    enum { SIDE = 64, ACROSS = 10, ROUNDING = 4 };
    Studio *studio = studio_open();
    studio_prop(studio, "brazier", (VgVec){330, 200});
    for (int i = 0; i < 100; i++) {
        studio->tiles[i / 20][i % 20] = studio->tiles[8][i % 11] = studio->tiles[i % 12][5] = WALL;
    }
    Image whole = piece_paint(studio, (VgVec){0, 0}, SIDE * ACROSS);
    for (int i = 0; i < ACROSS * ACROSS; i++) {
        const int left = i % ACROSS * SIDE;
        const int top = i / ACROSS * SIDE;
        Image piece = piece_paint(studio, (VgVec){(float)left, (float)top}, SIDE);
        for (int j = 0; j < SIDE * SIDE; j++) {
            assert_near(brightness(piece.pixels[j]),
                        brightness(pixel_at(whole, left + j % SIDE, top + j / SIDE)), ROUNDING);
        }
        image_free(&piece);
    }
    image_free(&whole);
    studio_close(studio);
}

TEST(the_room_is_the_same_after_a_tour_that_empties_the_cache) {
    Studio *studio = studio_open();
    const Camera home = studio->camera;
    const Image first = studio_shoot(studio);
    for (int stop = 1; stop <= 28; stop++) {
        studio->camera.centre = (VgVec){731 * (float)stop, 731 * (float)stop};
        assert_that(change_between(first, studio_shoot(studio)).count > 100000);
    }
    studio->camera = home;
    assert_int_equal(change_between(first, studio_shoot(studio)).count, 0);
    studio_close(studio);
}

TEST(the_picture_keeps_to_its_viewport_and_agrees_with_the_camera) {
    static const float zooms[] = {0.3F, 1, 1.37F, 9};
    Studio *studio = studio_open();
    studio->camera.viewport = (Rect){0};
    const Image black = studio_shoot(studio);
    FrameActor *actor = studio_actor(studio, GRUNT, (VgVec){-500, -500});
    for (size_t i = 0; i < VG_COUNT(zooms); i++) {
        studio->camera = (Camera){{50, 30, 301, 203}, {5000, 7000}, zooms[i]};
        const Image bare = studio_shoot(studio);
        const Change shown = change_between(black, bare);
        assert_that(shown.left == 50 && shown.top == 30 && shown.count == 301 * 203);

        actor->hitbox = (Shape){SHAPE_ARC, {5004, 7002}, {1, 0}, 6, 360};
        const Change disc = change_between(bare, studio_shoot(studio));
        const VgVec expected = camera_to_screen(&studio->camera, actor->hitbox.origin);
        assert_near((disc.left + disc.right + 1) / 2.0, expected.x, 2);
        assert_near((disc.top + disc.bottom + 1) / 2.0, expected.y, 2);
        actor->hitbox.kind = SHAPE_NONE;
    }
    studio_close(studio);
}

TEST(all_is_dark_beyond_the_room_and_deep_in_a_wall) {
    Studio *studio = studio_open();
    for (int i = 0; i < 49; i++) {
        studio->tiles[i / 7][4 + i % 7] = WALL;
    }
    studio->camera.centre.x -= 100;
    const Image shot = studio_shoot(studio);
    assert_that(brightness(pixel_at(shot, 50, 200)) < 14);
    assert_that(brightness(pixel_at(shot, 400, 70)) < 14);
    assert_that(brightness(pixel_at(shot, 280, 85)) > 2 * 14);
    studio_close(studio);
}

TEST(walls_and_props_hide_those_behind_them_only) {
    Studio *studio = studio_open();
    studio->tiles[5][2] = studio->tiles[5][3] = WALL;
    studio_prop(studio, "pillar", (VgVec){400, 220});
    const Image bare = studio_shoot(studio);
    FrameActor *at_wall = studio_actor(studio, GRUNT, (VgVec){120, 198});
    FrameActor *at_pillar = studio_actor(studio, GRUNT, (VgVec){400, 200});
    const Image behind = studio_shoot(studio);
    assert_that(pixel_changed(bare, behind, 112, 170) && !pixel_changed(bare, behind, 112, 190));
    assert_that(!pixel_changed(bare, behind, 400, 175));

    at_wall->position.y = at_pillar->position.y = 245;
    const Image before = studio_shoot(studio);
    assert_that(pixel_changed(bare, before, 112, 190) && pixel_changed(bare, before, 400, 175));
    studio_close(studio);
}

TEST(every_prop_shows) {
    Studio *studio = studio_open();
    const VgNames *names = &studio->scene.art->prop_names;
    const Image bare = studio_shoot(studio);
    for (size_t i = 0; i < names->list.count; i++) {
        view_free(studio->view);
        studio->scene.room.prop_count = 0;
        studio_prop(studio, names->list.items[i], (VgVec){320, 220});
        studio->view = view_create(&studio->scene, screen_canvas(studio->screen));
        assert_that(change_between(bare, studio_shoot(studio)).count > 500);
    }
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_brazier_warms_the_floor_near_it_and_its_flame_moves),
        cmocka_unit_test(chunks_meet_without_a_seam),
        cmocka_unit_test(the_room_is_the_same_after_a_tour_that_empties_the_cache),
        cmocka_unit_test(the_picture_keeps_to_its_viewport_and_agrees_with_the_camera),
        cmocka_unit_test(all_is_dark_beyond_the_room_and_deep_in_a_wall),
        cmocka_unit_test(walls_and_props_hide_those_behind_them_only),
        cmocka_unit_test(every_prop_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
