#include "game/app/pad.h"
#include "tests/support/check.h"

static const VgVec PLAYER_AT = {100, 100};

static void key_send(Pad *pad, InputKind kind, Key key) {
    pad_handle(pad, &(InputEvent){kind, .key = key});
}

static void button_send(Pad *pad, InputKind kind, Button button) {
    pad_handle(pad, &(InputEvent){kind, .button = button, .at = {100, 30}});
}

static void assert_stick(Stick stick, int x, int y) {
    assert_that(stick.x == x && stick.y == y);
}

TEST(letters_and_arrows_steer_and_opposites_cancel) {
    const Bindings bindings = bindings_default();
    Pad pad = {.bindings = &bindings};
    key_send(&pad, INPUT_KEY_DOWN, KEY_W);
    key_send(&pad, INPUT_KEY_DOWN, KEY_UP);
    assert_stick(pad_command(&pad, PLAYER_AT).move, 0, -STICK_FULL);
    key_send(&pad, INPUT_KEY_UP, KEY_W);
    key_send(&pad, INPUT_KEY_DOWN, KEY_RIGHT);
    assert_stick(pad_command(&pad, PLAYER_AT).move, 90, -90);
    key_send(&pad, INPUT_KEY_DOWN, KEY_S);
    assert_stick(pad_command(&pad, PLAYER_AT).move, STICK_FULL, 0);
}

TEST(a_tap_within_one_tick_counts_once) {
    static const Key keys[] = {KEY_A, KEY_J, KEY_SPACE};
    const Bindings bindings = bindings_default();
    Pad pad = {.bindings = &bindings};
    for (size_t i = 0; i < VG_COUNT(keys); i++) {
        key_send(&pad, INPUT_KEY_DOWN, keys[i]);
        key_send(&pad, INPUT_KEY_UP, keys[i]);
    }
    const Command first = pad_command(&pad, PLAYER_AT);
    assert_that(first.move.x < 0 && first.attack && first.dodge && !first.holding);
    const Command second = pad_command(&pad, PLAYER_AT);
    assert_that(second.move.x == 0 && !second.attack && !second.dodge);
}

TEST(a_key_that_repeats_is_held_and_not_pressed_again) {
    const Bindings bindings = bindings_default();
    Pad pad = {.bindings = &bindings};
    key_send(&pad, INPUT_KEY_DOWN, KEY_J);
    pad_command(&pad, PLAYER_AT);
    pad_handle(&pad, &(InputEvent){INPUT_KEY_DOWN, .key = KEY_J, .repeat = true});
    const Command command = pad_command(&pad, PLAYER_AT);
    assert_that(command.holding && !command.attack);
}

TEST(a_click_aims_at_the_pointer_until_the_keyboard_attacks) {
    const Bindings bindings = bindings_default();
    Pad pad = {.bindings = &bindings};
    button_send(&pad, INPUT_BUTTON_DOWN, BUTTON_LEFT);
    assert_stick(pad_command(&pad, PLAYER_AT).aim, 0, -STICK_FULL);
    button_send(&pad, INPUT_BUTTON_DOWN, BUTTON_RIGHT);
    button_send(&pad, INPUT_BUTTON_UP, BUTTON_RIGHT);
    pad_handle(&pad, &(InputEvent){INPUT_MOTION, .at = {97, 100}});
    const Command command = pad_command(&pad, PLAYER_AT);
    assert_that(command.dodge && command.holding);
    assert_stick(command.aim, -STICK_FULL, 0);
    key_send(&pad, INPUT_KEY_DOWN, KEY_J);
    assert_stick(pad_command(&pad, PLAYER_AT).aim, 0, 0);
}

TEST(losing_focus_lets_go_of_everything) {
    const Bindings bindings = bindings_default();
    Pad pad = {.bindings = &bindings};
    key_send(&pad, INPUT_KEY_DOWN, KEY_D);
    button_send(&pad, INPUT_BUTTON_DOWN, BUTTON_LEFT);
    pad_handle(&pad, &(InputEvent){.kind = INPUT_FOCUS_LOST});
    const Command command = pad_command(&pad, PLAYER_AT);
    assert_that(command.move.x == 0 && !command.attack && !command.holding);
}

TEST(sneaking_limits_the_push_and_keys_follow_their_bindings) {
    Bindings bindings = bindings_default();
    assert_that(bindings_set(&bindings, CONTROL_USE, 0, KEY_Q) == BIND_DONE);
    Pad pad = {.bindings = &bindings};
    key_send(&pad, INPUT_KEY_DOWN, KEY_SHIFT);
    key_send(&pad, INPUT_KEY_DOWN, KEY_D);
    key_send(&pad, INPUT_KEY_DOWN, KEY_E);
    const Command first = pad_command(&pad, PLAYER_AT);
    assert_stick(first.move, 57, 0);
    assert_that(!first.use);
    key_send(&pad, INPUT_KEY_DOWN, KEY_S);
    key_send(&pad, INPUT_KEY_DOWN, KEY_Q);
    const Command second = pad_command(&pad, PLAYER_AT);
    assert_stick(second.move, 40, 40);
    assert_that(second.use && !pad_command(&pad, PLAYER_AT).use);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_and_arrows_steer_and_opposites_cancel),
        cmocka_unit_test(a_tap_within_one_tick_counts_once),
        cmocka_unit_test(a_key_that_repeats_is_held_and_not_pressed_again),
        cmocka_unit_test(a_click_aims_at_the_pointer_until_the_keyboard_attacks),
        cmocka_unit_test(sneaking_limits_the_push_and_keys_follow_their_bindings),
        cmocka_unit_test(losing_focus_lets_go_of_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
