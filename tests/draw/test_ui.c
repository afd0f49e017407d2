#include "engine/draw/ui.h"
#include "tests/draw/plain_canvas.h"
#include "tests/support/check.h"

static const TextStyle style = {FACE_SANS, 12, RGB_INIT(0xFFFFFF)};

static void ui_close(Ui *ui) {
    ui_free(ui);
    plain_canvas_close(ui->canvas);
}

TEST(text_is_cut_between_characters) {
    Ui ui = ui_create(plain_canvas_open());
    assert_string_equal(ui_fit(&ui, style, "追击目标", 40), "追击目标");
    assert_string_equal(ui_fit(&ui, style, "追击目标", 39), "追击…");
    assert_string_equal(ui_fit(&ui, style, "追击目标", 19), "");
    assert_string_equal(ui_fit(&ui, style, "追击目标", -5), "");
    ui_close(&ui);
}

TEST(wrapping_prefers_spaces_and_always_advances) {
    Ui ui = ui_create(plain_canvas_open());
    const char *text = "one two 追击目标很远";
    assert_string_equal(ui_wrap(&ui, style, &text, 50), "one");
    assert_string_equal(ui_wrap(&ui, style, &text, 30), "two");
    assert_string_equal(ui_wrap(&ui, style, &text, 30), "追击目");
    assert_string_equal(ui_wrap(&ui, style, &text, 0), "标");
    assert_string_equal(ui_wrap(&ui, style, &text, 99), "很远");
    assert_string_equal(text, "");
    ui_close(&ui);
}

TEST(the_two_ends_of_a_line_never_meet) {
    Ui ui = ui_create(plain_canvas_open());
    UiLine line = ui_line((Rect){0, 0, 120, 20}, 10);
    ui_right(&ui, &line, style, "0.25s");
    ui_left(&ui, &line, style, "Knockdown");
    const DrawList list = canvas_list(ui.canvas);
    assert_near(list.commands[0].text.at.x, 60, 0);
    assert_string_equal(list.commands[1].text.text, "Knoc…");
    assert_near(ui_chip(&ui, &line, style, style.color, "tag").width, 0, 0);
    ui_close(&ui);
}

TEST(the_zone_drawn_last_is_on_top) {
    Ui ui = ui_create(plain_canvas_open());
    ui.pointer = (VgVec){50, 50};
    assert_that(ui_zone(&ui, (Rect){0, 0, 100, 100}, 1, 11));
    assert_that(!ui_zone(&ui, (Rect){0, 0, 10, 10}, 2, 22));
    assert_that(ui_zone_at(&ui, (VgVec){5, 5})->value == 22);
    assert_that(ui_zone_at(&ui, (VgVec){10, 5})->value == 11);
    ui_begin(&ui);
    assert_that(!ui_zone_at(&ui, (VgVec){5, 5}));
    ui_close(&ui);
}

TEST(the_wheel_adds_up_and_stops_at_the_ends) {
    Ui ui = ui_create(plain_canvas_open());
    const VgVec inside = {5, 5};
    UiScroll scroll = {.first = 99};
    ui_scroll(&ui, (Rect){0, 0, 50, 50}, &scroll, 20, 5, style.color);
    assert_that(scroll.first == 15);
    assert_that(ui_wheel(&ui, inside, 0.25F) && scroll.first == 15);
    assert_that(ui_wheel(&ui, inside, 0.25F) && scroll.first == 14);
    assert_that(ui_wheel(&ui, inside, 1e30F) && scroll.first == 0);
    assert_that(!ui_wheel(&ui, (VgVec){60, 5}, -1) && scroll.first == 0);
    ui_scroll_reveal(&scroll, 9, 5);
    assert_that(scroll.first == 5);
    ui_scroll_reveal(&scroll, 2, 5);
    assert_that(scroll.first == 2);
    ui_close(&ui);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(wrapping_prefers_spaces_and_always_advances),
        cmocka_unit_test(the_two_ends_of_a_line_never_meet),
        cmocka_unit_test(the_zone_drawn_last_is_on_top),
        cmocka_unit_test(the_wheel_adds_up_and_stops_at_the_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
