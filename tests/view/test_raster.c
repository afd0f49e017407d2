#include "engine/draw/raster.h"
#include "tests/view/studio.h"

// Not a multiple of the four pixels that are painted at once.
enum { SIDE = 41 };

static const Paint WHITE = {.color = RGB_INIT(0xffffff)};
static const Rect EVERYWHERE = {-5, -5, 100, 100};

// In pixels. It clears the raster for the next shape.
static double area_take(Raster *raster) {
    double area = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        area += raster->image.pixels[i].a / 255.0;
        raster->image.pixels[i] = (Color){0};
    }
    return area;
}

TEST(a_shape_covers_its_own_area) {
    Raster raster = raster_create(SIDE, SIDE);
    raster_polygon(&raster, (VgVec[]){{3.3F, 2.5F}, {33.3F, 2.5F}, {11, 32.5F}}, 3, WHITE);
    assert_near(area_take(&raster), 450, 1);
    raster_polygon(&raster, (VgVec[]){{11, 32.5F}, {33.3F, 2.5F}, {3.3F, 2.5F}}, 3, WHITE);
    assert_near(area_take(&raster), 450, 1);
    raster_ellipse(&raster, (VgVec){20, 20}, (VgVec){15, 10}, WHITE);
    assert_near(area_take(&raster), M_PI * 150, 3);
    raster_stroke(&raster, (VgVec[]){{5, 5}, {25, 5}, {25, 30}}, 3, 2, WHITE);
    assert_near(area_take(&raster), 90, 1);
    raster_arc(&raster, (VgVec){20, 20}, 12, 0, 360, 3, WHITE);
    assert_near(area_take(&raster), 2 * M_PI * 12 * 3, 2);
    raster_free(&raster);
}

TEST(a_shape_is_cut_at_every_edge_and_leaves_nothing_behind) {
    Raster raster = raster_create(SIDE, SIDE);
    for (int corner = 0; corner < 4; corner++) {
        const VgVec at = {corner % 2 ? SIDE : 0, corner / 2 ? SIDE : 0};
        raster_ellipse(&raster, at, (VgVec){20, 20}, WHITE);
        assert_near(area_take(&raster), M_PI * 100, 2);
    }
    raster_polygon(&raster, (VgVec[]){{NAN, 3}, {1e30F, NAN}, {NAN, -1e30F}}, 3, WHITE);
    raster_rect(&raster, (Rect){-50, 0, 20, 20}, WHITE);
    assert_near(area_take(&raster), 0, 0);
    raster_rect(&raster, EVERYWHERE, WHITE);
    assert_near(area_take(&raster), SIDE * SIDE, 0);
    raster_free(&raster);
}

TEST(points_go_through_the_scale_and_the_corner) {
    Raster raster = raster_create(SIDE, SIDE);
    raster.scale = 2;
    raster.corner = (VgVec){200, 100};
    raster_rect(&raster, (Rect){105, 55, 1.25F, 1}, WHITE);
    assert_int_equal(pixel_at(raster.image, 10, 10).a, 255);
    assert_near(pixel_at(raster.image, 12, 11).a, 127, 1);
    assert_near(area_take(&raster), 5, 0.02);
    raster_free(&raster);
}

TEST(a_fade_thins_the_paint_and_light_never_wraps) {
    Raster raster = raster_create(SIDE, SIDE);
    Paint paint = WHITE;
    paint.fade = (Fade){.along = {1, 0}, .whole = 10.5F, .gone = 30.5F};
    raster_rect(&raster, EVERYWHERE, paint);
    assert_int_equal(pixel_at(raster.image, 3, 9).r, 255);
    assert_near(pixel_at(raster.image, 20, 9).r, 127, 1);
    assert_int_equal(pixel_at(raster.image, 35, 9).r, 0);

    raster_rect(&raster, EVERYWHERE, paint_flat(RGB(0xf04040), 1));
    raster_rect(&raster, EVERYWHERE, (Paint){.color = RGB(0xff4000), .mode = PAINT_LIGHT});
    const Color lit = pixel_at(raster.image, 40, 40);
    assert_that(lit.r == 255 && lit.g > 0x60 && lit.b == 0x40 && lit.a == 255);
    raster_free(&raster);
}

TEST(a_stamp_is_placed_turned_and_dyed) {
    Color pixels[8 * 8] = {[3 * 8 + 5] = RGB_INIT(0xff8000)};
    const Image image = {8, 8, pixels};
    const Dye plain = {.tint = RGB(0xffffff)};
    Raster raster = raster_create(SIDE, SIDE);
    raster_stamp(&raster, &image, affine_scaled((VgVec){35, 10}, 1), plain);
    assert_memory_equal(&raster.image.pixels[13 * SIDE + 40], &RGB(0xff8000), sizeof(Color));
    assert_near(area_take(&raster), 1, 0);

    raster_stamp(&raster, &image, affine_place((VgVec){20, 20}, 90, (VgVec){1, 1}),
                 (Dye){RGB(0xffffff), RGB(0x0000ff)});
    const Color washed = pixel_at(raster.image, 16, 25);
    assert_that(washed.r == 0 && washed.b > 250);
    assert_near(area_take(&raster), 1, 0.03);

    raster_stamp(&raster, &image, affine_scaled((VgVec){5, 5}, 3),
                 (Dye){.tint = color_fade(RGB(0xffffff), 0.5F)});
    assert_near(area_take(&raster), 4.5, 0.2);
    raster_stamp(&raster, &image, affine_scaled((VgVec){5, 5}, 0), plain);
    assert_near(area_take(&raster), 0, 0);
    raster_free(&raster);
}

// Wide and narrow images take different loops, and both are cut at every edge.
TEST(a_paste_lays_each_pixel_where_it_belongs) {
    const int widths[] = {7, 39};
    for (size_t i = 0; i < 4 * VG_COUNT(widths); i++) {
        Image image = image_create(widths[i / 4], 9);
        for (int at = 0; at < image.width * image.height; at++) {
            image.pixels[at] = at % 13 < 5 ? (Color){(uint8_t)at, 9, 200, 255} : (Color){0};
        }
        const int left = i % 2 ? -2 : SIDE - image.width + 3;
        const int top = i / 2 % 2 ? -4 : SIDE - 5;
        Raster raster = raster_create(SIDE, SIDE);
        raster_paste(&raster, &image, (VgVec){(float)left, (float)top},
                     (Dye){.tint = RGB(0xffffff)});
        for (int at = 0; at < SIDE * SIDE; at++) {
            const int x = at % SIDE - left;
            const int y = at / SIDE - top;
            const bool inside = x >= 0 && x < image.width && y >= 0 && y < image.height;
            const Color expected = inside ? pixel_at(image, x, y) : (Color){0};
            assert_memory_equal(&raster.image.pixels[at], &expected, sizeof expected);
        }
        raster_free(&raster);
        image_free(&image);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shape_covers_its_own_area),
        cmocka_unit_test(a_shape_is_cut_at_every_edge_and_leaves_nothing_behind),
        cmocka_unit_test(points_go_through_the_scale_and_the_corner),
        cmocka_unit_test(a_fade_thins_the_paint_and_light_never_wraps),
        cmocka_unit_test(a_stamp_is_placed_turned_and_dyed),
        cmocka_unit_test(a_paste_lays_each_pixel_where_it_belongs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
