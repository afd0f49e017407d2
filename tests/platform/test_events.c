#include "engine/platform/events.h"
#include "tests/support/check.h"

static InputEvent translated(SDL_Event raw) {
    InputEvent event;
    assert_that(event_translate(&raw, &event));
    return event;
}

static Key key_at(SDL_Scancode scancode) {
    return translated((SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = scancode}}).key;
}

TEST(keys_go_by_position_and_not_by_letter) {
    const SDL_Keysym azerty = {SDL_SCANCODE_W, SDLK_z, .mod = KMOD_RSHIFT};
    const InputEvent down =
        translated((SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, 1, .keysym = azerty}});
    assert_that(down.kind == INPUT_KEY_DOWN && down.key == KEY_W && down.shift && down.repeat);
    assert_that(translated((SDL_Event){.key = {SDL_KEYUP, .keysym = azerty}}).kind == INPUT_KEY_UP);
    assert_that(key_at(SDL_SCANCODE_Z) == KEY_Z && key_at(SDL_SCANCODE_0) == KEY_0);
    assert_that(key_at(SDL_SCANCODE_F12) == KEY_F12 && key_at(SDL_SCANCODE_PERIOD) == KEY_PERIOD);
    assert_that(key_at(SDL_SCANCODE_MUTE) == KEY_OTHER);
}

TEST(three_buttons_carry_their_place) {
    SDL_Event raw = {
        .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, SDL_PRESSED, .x = 3, .y = 4}};
    InputEvent event = translated(raw);
    assert_that(event.kind == INPUT_BUTTON_DOWN && event.button == BUTTON_RIGHT);
    assert_that(event.at.x == 3 && event.at.y == 4);
    raw.button.button = SDL_BUTTON_X1;
    assert_that(!event_translate(&raw, &event));
}

TEST(of_the_window_only_lost_focus_and_quitting_are_told) {
    SDL_Event raw = {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    InputEvent event = translated(raw);
    assert_that(event.kind == INPUT_FOCUS_LOST);
    raw.window.event = SDL_WINDOWEVENT_MOVED;
    assert_that(!event_translate(&raw, &event));
    assert_that(translated((SDL_Event){SDL_QUIT}).kind == INPUT_QUIT);
}

TEST(typed_and_composed_text_arrive_as_utf8) {
    InputEvent event = translated((SDL_Event){.text = {SDL_TEXTINPUT, .text = "追击"}});
    assert_that(event.kind == INPUT_TEXT);
    assert_string_equal(event.text, "追击");
    event = translated((SDL_Event){.edit = {SDL_TEXTEDITING, .text = "zhui"}});
    assert_that(event.kind == INPUT_COMPOSING);
    assert_string_equal(event.text, "zhui");
    const char *phrase = "zhui ji de shi hou wei shen me bu gong ji";
    const SDL_Event longer = {.editExt = {SDL_TEXTEDITING_EXT, .text = SDL_strdup(phrase)}};
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): translating it frees the text
    assert_that(event_translate(&longer, &event) && event.kind == INPUT_COMPOSING);
    assert_string_equal(event.text, phrase);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_go_by_position_and_not_by_letter),
        cmocka_unit_test(three_buttons_carry_their_place),
        cmocka_unit_test(of_the_window_only_lost_focus_and_quitting_are_told),
        cmocka_unit_test(typed_and_composed_text_arrive_as_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
