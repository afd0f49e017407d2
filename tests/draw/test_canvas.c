#include "engine/draw/camera.h"
#include "tests/draw/plain_canvas.h"
#include "tests/support/check.h"

TEST(commands_keep_their_order_and_own_their_data) {
    Canvas *canvas = plain_canvas_open();
    char text[] = "追击!";
    canvas_clip(canvas, (Rect){0, 0, 9, 9});
    assert_near(canvas_text(canvas, (VgVec){0, 0}, (TextStyle){0}, text), 30, 0);
    text[0] = '\0';

    const DrawList list = canvas_list(canvas);
    assert_that(list.count == 2 && list.commands[0].kind == DRAW_CLIP);
    assert_string_equal(list.commands[1].text.text, "追击!");
    canvas_reset(canvas);
    assert_that(canvas_list(canvas).count == 0);
    plain_canvas_close(canvas);
}

TEST(what_cannot_be_seen_is_not_listed) {
    Canvas *canvas = plain_canvas_open();
    canvas_rect(canvas, (Rect){0, 0, -1, 5}, RGB(0xFFFFFF));
    canvas_rect(canvas, (Rect){0, 0, NAN, 5}, RGB(0xFFFFFF));
    canvas_rect(canvas, (Rect){0, 0, 5, 5}, color_fade(RGB(0xFFFFFF), 0));
    canvas_text(canvas, (VgVec){0, 0}, (TextStyle){0}, "");
    canvas_sprite(canvas, &(Sprite){.image = 0});
    assert_that(canvas_list(canvas).count == 0);
    plain_canvas_close(canvas);
}

TEST(colours_mix_and_fade_within_their_ends) {
    const Color half = color_mix(RGB(0x000000), RGB(0xC86400), 0.5F);
    assert_that(half.r == 100 && half.g == 50 && half.b == 0 && half.a == 255);
    assert_that(color_fade(half, 7).a == 255 && color_fade(half, -1).a == 0);
    assert_that(color_fade(half, NAN).a == 0);
}

TEST(a_revision_changes_with_its_image) {
    ImageBank *bank = image_bank_create();
    const ImageId id = image_bank_add(bank, image_create(2, 3));
    const uint64_t added = image_bank_revision(bank, id);
    assert_that(image_bank_get(bank, id)->height == 3 && image_bank_revision(bank, id) == added);
    assert_that(image_bank_edit(bank, id));
    const uint64_t edited = image_bank_revision(bank, id);
    assert_that(added != 0 && edited != added);

    image_bank_remove(bank, id);
    assert_that(!image_bank_get(bank, id) && image_bank_revision(bank, id) == 0);
    assert_that(image_bank_add(bank, image_create(1, 1)) == id);
    assert_that(image_bank_revision(bank, id) > edited);
    assert_that(image_bank_add(bank, image_create(0, 5)) == 0);
    assert_that(image_bank_add(bank, image_create(IMAGE_SIDE_LIMIT + 1, 1)) == 0);
    image_bank_free(bank);
}

TEST(the_camera_maps_both_ways) {
    const Camera camera = {{100, 50, 400, 200}, {1000, 500}, 2};
    const VgVec screen = camera_to_screen(&camera, (VgVec){1010, 490});
    assert_near(vg_vec_distance(screen, (VgVec){320, 130}), 0, 0);
    assert_near(vg_vec_distance(camera_to_world(&camera, screen), (VgVec){1010, 490}), 0, 0);
}

TEST(the_camera_stops_at_edges_and_centres_a_small_world) {
    const Rect viewport = {0, 0, 400, 200};
    const VgVec size = {1000, 80};
    assert_near(camera_follow(viewport, 2, size, (VgVec){5, 0}).centre.x, 100, 0);
    assert_near(camera_follow(viewport, 2, size, (VgVec){990, 0}).centre.x, 900, 0);
    assert_near(camera_follow(viewport, 2, size, (VgVec){333, 0}).centre.x, 333, 0);
    assert_near(camera_follow(viewport, 2, size, (VgVec){333, 0}).centre.y, 40, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_keep_their_order_and_own_their_data),
        cmocka_unit_test(what_cannot_be_seen_is_not_listed),
        cmocka_unit_test(colours_mix_and_fade_within_their_ends),
        cmocka_unit_test(a_revision_changes_with_its_image),
        cmocka_unit_test(the_camera_maps_both_ways),
        cmocka_unit_test(the_camera_stops_at_edges_and_centres_a_small_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
