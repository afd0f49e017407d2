// A controller that SDL makes up goes the same way as a real one.
#include "game/menu/hints.h"
#include "tests/app/seat.h"

#include <SDL.h>

static SDL_Joystick *controller_plug(Seat *seat) {
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *joystick = SDL_JoystickOpen(index);
    assert_that(joystick);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    seat_wait(seat, 0.05);
    return joystick;
}

static void controller_unplug(Seat *seat, SDL_Joystick *joystick) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(joystick)) {
            assert_that(SDL_JoystickDetachVirtual(i) == 0);
        }
    }
    SDL_JoystickClose(joystick);
    seat_wait(seat, 0.05);
}

static void button_tap(Seat *seat, SDL_Joystick *joystick, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(joystick, button, SDL_PRESSED);
    seat_wait(seat, 0.05);
    SDL_JoystickSetVirtualButton(joystick, button, SDL_RELEASED);
    seat_wait(seat, 0.05);
}

static void axis_push(Seat *seat, SDL_Joystick *joystick, SDL_GameControllerAxis axis, float push) {
    SDL_JoystickSetVirtualAxis(joystick, axis, (Sint16)(push * SDL_JOYSTICK_AXIS_MAX));
    seat_wait(seat, 0.1);
}

static Command command_now(Seat *seat) {
    return pad_command(&seat->play.pad, (VgVec){0, 0});
}

TEST(a_controller_works_the_menus) {
    Seat *seat = seat_open(0);
    SDL_Joystick *joystick = controller_plug(seat);
    button_tap(seat, joystick, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    axis_push(seat, joystick, SDL_CONTROLLER_AXIS_LEFTY, 1);
    axis_push(seat, joystick, SDL_CONTROLLER_AXIS_LEFTY, 0);
    button_tap(seat, joystick, SDL_CONTROLLER_BUTTON_A);
    assert_that(seat_page(seat) == PAGE_SETTINGS);
    axis_push(seat, joystick, SDL_CONTROLLER_AXIS_LEFTX, -1);
    assert_int_equal(seat->play.preferences.settings.volumes[VOLUME_MASTER], 75);
    seat_wait(seat, 3);
    assert_int_equal(seat->play.preferences.settings.volumes[VOLUME_MASTER], 0);
    button_tap(seat, joystick, SDL_CONTROLLER_BUTTON_B);
    assert_that(seat_page(seat) == PAGE_TITLE);
    controller_unplug(seat, joystick);
    seat_close(seat);
}

TEST(sticks_are_analogue_a_trigger_strikes_and_unplugging_pauses) {
    Seat *seat = seat_open(FLAG_ROOM);
    SDL_Joystick *joystick = controller_plug(seat);
    axis_push(seat, joystick, SDL_CONTROLLER_AXIS_LEFTX, 0.15F);
    assert_that(command_now(seat).move.x == 0 && seat->play.device == DEVICE_KEYBOARD);
    axis_push(seat, joystick, SDL_CONTROLLER_AXIS_RIGHTY, 0.8F);
    assert_that(command_now(seat).aim.y == STICK_FULL && seat->play.device == DEVICE_CONTROLLER);
    axis_push(seat, joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    assert_that(command_now(seat).holding);
    seat_wait(seat, 1);
    assert_that(seat->play.fight.frame.outcome == OUTCOME_WON);
    axis_push(seat, joystick, SDL_CONTROLLER_AXIS_LEFTX, 0.57F);
    assert_near(command_now(seat).move.x, STICK_FULL / 2.0, 2);

    controller_unplug(seat, joystick);
    assert_that(seat_page(seat) == PAGE_PAUSE && seat->play.device == DEVICE_KEYBOARD);
    assert_that(command_now(seat).move.x == 0 && !command_now(seat).holding);
    joystick = controller_plug(seat);
    button_tap(seat, joystick, SDL_CONTROLLER_BUTTON_START);
    assert_that(seat_page(seat) == PAGE_NONE);
    controller_unplug(seat, joystick);
    seat_close(seat);
}

TEST(hints_follow_the_device_and_the_bindings) {
    VgArena arena = {0};
    Bindings bindings = bindings_default();
    assert_string_equal(hints_for(&arena, &bindings, DEVICE_KEYBOARD).controls[0].keys[0], "WASD");
    assert_string_equal(hints_for(&arena, &bindings, DEVICE_CONTROLLER).use, "Y");
    assert_that(bindings_set(&bindings, CONTROL_USE, KEYBOARD_SLOTS, KEY_PAD_RB) == BIND_DONE);
    assert_string_equal(hints_for(&arena, &bindings, DEVICE_CONTROLLER).use, "RB");
    assert_string_equal(hints_for(&arena, &bindings, DEVICE_KEYBOARD).use, "E");
    vg_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_controller_works_the_menus),
        cmocka_unit_test(sticks_are_analogue_a_trigger_strikes_and_unplugging_pauses),
        cmocka_unit_test(hints_follow_the_device_and_the_bindings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
