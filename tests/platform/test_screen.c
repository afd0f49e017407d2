#include "engine/platform/clock.h"
#include "engine/platform/screen.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 64, RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

static Screen *screen_in_memory(void) {
    ScreenError error;
    Screen *screen = screen_open(&(ScreenDef){SIDE, SIDE, .headless = true}, &error);
    if (!screen) {
        fail_because("%s", error.message);
    }
    return screen;
}

static Image screen_finish(Screen *screen) {
    screen_render(screen);
    const Image image = screen_capture(screen);
    assert_that(image.pixels && image.width == SIDE && image.height == SIDE);
    return image;
}

static int pixel(const Image *image, int x, int y) {
    const Color color = image->pixels[y * image->width + x];
    return color.r << 16 | color.g << 8 | color.b;
}

// Red on the left and green on the right.
static ImageId domino_add(Canvas *canvas) {
    const Image image = image_create(16, 8);
    assert_that(image.pixels);
    for (int i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = i % image.width < image.height ? RGB(RED) : RGB(GREEN);
    }
    return image_bank_add(canvas_images(canvas), image);
}

TEST(a_clip_limits_what_follows_until_the_list_ends) {
    Screen *screen = screen_in_memory();
    Canvas *canvas = screen_canvas(screen);
    canvas_clip(canvas, (Rect){10, 10, 5, 5});
    canvas_rect(canvas, screen_bounds(screen), RGB(RED));
    canvas_clip(canvas, (Rect){10, 10, 0, 0});
    canvas_rect(canvas, screen_bounds(screen), RGB(GREEN));
    Image image = screen_finish(screen);
    assert_that(pixel(&image, 10, 10) == RED && pixel(&image, 14, 14) == RED);
    assert_that(pixel(&image, 9, 10) == 0 && pixel(&image, 15, 14) == 0);
    image_free(&image);

    canvas_rect(canvas, (Rect){0, 0, 2, 2}, RGB(BLUE));
    image = screen_finish(screen);
    assert_that(pixel(&image, 0, 0) == BLUE && pixel(&image, 10, 10) == 0);
    image_free(&image);
    screen_close(screen);
}

TEST(sprites_mirror_and_turn_about_their_pivot) {
    Screen *screen = screen_in_memory();
    Canvas *canvas = screen_canvas(screen);
    const ImageId id = domino_add(canvas);
    canvas_sprite(canvas, &(Sprite){id, .pivot = {0, 4}, {32, 8}, {-1, 1}, .tint = RGB(WHITE)});
    canvas_sprite(canvas, &(Sprite){id, .pivot = {0, 4}, {32, 24}, {2, 2}, 90, RGB(WHITE)});
    Image image = screen_finish(screen);
    assert_that(pixel(&image, 28, 8) == RED && pixel(&image, 20, 8) == GREEN);
    assert_that(pixel(&image, 36, 8) == 0);
    assert_that(pixel(&image, 32, 30) == RED && pixel(&image, 32, 50) == GREEN);
    image_free(&image);
    screen_close(screen);
}

TEST(each_blend_does_its_own_sum) {
    const int expected[] = {[BLEND_ALPHA] = RED, [BLEND_ADD] = RED | BLUE, [BLEND_MULTIPLY] = 0};
    Screen *screen = screen_in_memory();
    Canvas *canvas = screen_canvas(screen);
    const ImageId id = domino_add(canvas);
    for (Blend blend = 0; blend < VG_COUNT(expected); blend++) {
        canvas_rect(canvas, screen_bounds(screen), RGB(BLUE));
        canvas_sprite(canvas, &(Sprite){id, .scale = {1, 1}, .tint = RGB(WHITE), .blend = blend});
        Image image = screen_finish(screen);
        assert_int_equal(pixel(&image, 2, 2), expected[blend]);
        assert_int_equal(pixel(&image, 30, 62), BLUE);
        image_free(&image);
    }
    screen_close(screen);
}

TEST(an_edited_image_is_uploaded_again) {
    Screen *screen = screen_in_memory();
    Canvas *canvas = screen_canvas(screen);
    const Sprite sprite = {domino_add(canvas), .scale = {1, 1}, .tint = RGB(WHITE)};
    canvas_sprite(canvas, &sprite);
    screen_render(screen);
    image_bank_edit(canvas_images(canvas), sprite.image)->pixels[0] = RGB(BLUE);
    canvas_sprite(canvas, &sprite);
    Image image = screen_finish(screen);
    assert_that(pixel(&image, 0, 0) == BLUE && pixel(&image, 1, 0) == RED);
    image_free(&image);
    screen_close(screen);
}

TEST(svg_is_drawn_at_its_scale_or_refused) {
    const char *svg =
        "<svg width='20' height='10'><rect width='10' height='10' fill='#f00'/></svg>";
    Screen *screen = screen_in_memory();
    Canvas *canvas = screen_canvas(screen);
    Image image = canvas_rasterise(canvas, svg, 2.5F);
    assert_that(image.width == 50 && image.height == 25);
    assert_that(pixel(&image, 24, 24) == RED && image.pixels[26].a == 0);
    image_free(&image);
    assert_that(!canvas_rasterise(canvas, "", 1).pixels);
    assert_that(!canvas_rasterise(canvas, "no drawing", 1).pixels);
    assert_that(!canvas_rasterise(canvas, svg, 1e9F).pixels);
    assert_that(!canvas_rasterise(canvas, svg, NAN).pixels);
    screen_close(screen);
}

static Image text_picture(Screen *screen, Face face, const char *text) {
    canvas_text(screen_canvas(screen), (VgVec){8, 32}, (TextStyle){face, 24, RGB(WHITE)}, text);
    return screen_finish(screen);
}

static bool pictures_match(Image a, Image b) {
    const bool same = memcmp(a.pixels, b.pixels, sizeof(Color) * SIDE * SIDE) == 0;
    image_free(&a);
    image_free(&b);
    return same;
}

// A font without them would draw the same box for both.
TEST(chinese_shows_in_every_face) {
    Screen *screen = screen_in_memory();
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Image first = text_picture(screen, face, "追");
        assert_that(!pictures_match(first, text_picture(screen, face, "击")));
    }
    screen_close(screen);
}

TEST(text_stands_about_its_middle_and_within_its_width) {
    Screen *screen = screen_in_memory();
    const TextStyle style = {FACE_SANS, 24, RGB(WHITE)};
    const float width = canvas_text_width(screen_canvas(screen), style, "HH");
    Image image = text_picture(screen, FACE_SANS, "HH");
    VgVec least = {SIDE, SIDE};
    VgVec most = {0, 0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            if (pixel(&image, x, y) != 0) {
                least = (VgVec){vg_min(least.x, (float)x), vg_min(least.y, (float)y)};
                most = (VgVec){vg_max(most.x, (float)x + 1), vg_max(most.y, (float)y + 1)};
            }
        }
    }
    assert_near((least.y + most.y) / 2, 32, 1);
    assert_near(least.x, 8 + 2, 2);
    assert_near(most.x, 8 + width - 2, 2);
    image_free(&image);
    screen_close(screen);
}

TEST(glyphs_survive_the_filling_of_atlas_pages) {
    Screen *screen = screen_in_memory();
    const Image before = text_picture(screen, FACE_SANS, "A追");
    for (int size = 100; size < 110; size++) {
        const TextStyle large = {FACE_SANS, size, RGB(WHITE)};
        canvas_text_width(screen_canvas(screen), large, "BCDEFGHIJKLMNOP\xFF\t");
    }
    assert_that(pictures_match(before, text_picture(screen, FACE_SANS, "A追")));
    const Image late = text_picture(screen, FACE_SANS, "Z击");
    screen_close(screen);
    screen = screen_in_memory();
    assert_that(pictures_match(late, text_picture(screen, FACE_SANS, "Z击")));
    screen_close(screen);
}

TEST(a_font_that_cannot_be_opened_is_named_with_the_reason) {
    Scratch scratch = scratch_open();
    const char *const cases[][2] = {
        {scratch_path(&scratch, "absent.ttf"), "No such file"},
        {scratch_write(&scratch, "words.ttf", "not a font"), "not a TrueType"},
        {scratch.folder, "not a TrueType"},
    };
    for (size_t i = 0; i < VG_COUNT(cases); i++) {
        ScreenError error;
        assert_that(!screen_open(&(ScreenDef){SIDE, SIDE, true, .font = cases[i][0]}, &error));
        assert_that(error.problem == SCREEN_NO_FONT);
        assert_contains(error.message, cases[i][0]);
        assert_contains(error.message, cases[i][1]);
    }
    scratch_close(&scratch);
}

TEST(a_png_is_saved_or_the_reason_is_given) {
    Scratch scratch = scratch_open();
    Screen *screen = screen_in_memory();
    ScreenError error;
    screen_render(screen);
    const char *path = scratch_path(&scratch, "截图.png");
    assert_that(screen_save_png(screen, path, &error));
    char signature[4] = {0};
    FILE *file = fopen(path, "rb");
    assert_that(file && fread(signature, sizeof signature, 1, file) == 1);
    fclose(file);
    assert_memory_equal(signature, "\x89PNG", sizeof signature);

    assert_that(!screen_save_png(screen, scratch_path(&scratch, "absent/a.png"), &error));
    assert_contains(error.message, "absent/a.png': No such file");
    screen_close(screen);
    scratch_close(&scratch);
}

TEST(a_window_that_nobody_could_see_is_refused) {
    const char *const drivers[] = {"offscreen", "dummy", "no such driver"};
    for (size_t i = 0; i < VG_COUNT(drivers); i++) {
        ScreenError error;
        setenv("SDL_VIDEODRIVER", drivers[i], true);
        assert_that(!screen_open(&(ScreenDef){SIDE, SIDE, .title = "test"}, &error));
        assert_that(error.problem == SCREEN_NO_DISPLAY);
    }
    unsetenv("SDL_VIDEODRIVER");
}

TEST(a_size_out_of_range_is_refused) {
    ScreenError error;
    assert_that(!screen_open(&(ScreenDef){0, SIDE, .headless = true}, &error));
    assert_contains(error.message, "0x64");
}

TEST(the_clock_moves_forward_over_a_sleep) {
    const double before = clock_seconds();
    clock_sleep(-1);
    clock_sleep(0.001);
    assert_that(clock_seconds() > before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_limits_what_follows_until_the_list_ends),
        cmocka_unit_test(sprites_mirror_and_turn_about_their_pivot),
        cmocka_unit_test(each_blend_does_its_own_sum),
        cmocka_unit_test(an_edited_image_is_uploaded_again),
        cmocka_unit_test(svg_is_drawn_at_its_scale_or_refused),
        cmocka_unit_test(chinese_shows_in_every_face),
        cmocka_unit_test(text_stands_about_its_middle_and_within_its_width),
        cmocka_unit_test(glyphs_survive_the_filling_of_atlas_pages),
        cmocka_unit_test(a_font_that_cannot_be_opened_is_named_with_the_reason),
        cmocka_unit_test(a_png_is_saved_or_the_reason_is_given),
        cmocka_unit_test(a_window_that_nobody_could_see_is_refused),
        cmocka_unit_test(a_size_out_of_range_is_refused),
        cmocka_unit_test(the_clock_moves_forward_over_a_sleep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
