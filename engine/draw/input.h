// What a person does with the keyboard, the mouse, a controller and the window, as plain events.
#ifndef DRAW_INPUT_H
#define DRAW_INPUT_H

#include "engine/base/vec.h"

#include <stdbool.h>

// A key by its position, named as on a US keyboard: WASD is the same four keys in every layout.
// The buttons of a controller are keys too, named as on an Xbox's. Those of the mouse have events
// of their own, and stand here so that any of the three can be bound.
// clang-format off
typedef enum Key {
    KEY_OTHER,
    KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
    KEY_F1, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11,
    KEY_F12,
    KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_SPACE, KEY_ENTER, KEY_ESCAPE, KEY_TAB, KEY_BACKSPACE,
    KEY_SHIFT, KEY_COMMA, KEY_PERIOD, KEY_MINUS, KEY_EQUALS, KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME,
    KEY_END, KEY_CTRL, KEY_ALT, KEY_DELETE, KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET, KEY_SEMICOLON,
    KEY_APOSTROPHE, KEY_SLASH, KEY_BACKSLASH, KEY_GRAVE,
    KEY_MOUSE_LEFT, KEY_MOUSE_MIDDLE, KEY_MOUSE_RIGHT,
    KEY_PAD_A, KEY_PAD_B, KEY_PAD_X, KEY_PAD_Y, KEY_PAD_BACK, KEY_PAD_GUIDE, KEY_PAD_START,
    KEY_PAD_LS, KEY_PAD_RS, KEY_PAD_LB, KEY_PAD_RB, KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_LEFT,
    KEY_PAD_RIGHT, KEY_PAD_LT, KEY_PAD_RT,
    KEY_COUNT,
} Key;
// clang-format on

typedef enum Button { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } Button;

typedef enum Hand { HAND_LEFT, HAND_RIGHT, HAND_COUNT } Hand;

// The mouse goes with the keyboard.
typedef enum Device { DEVICE_KEYBOARD, DEVICE_CONTROLLER, DEVICE_COUNT } Device;

// Each kind's comment lists the fields that it sets.
typedef enum InputKind {
    INPUT_KEY_DOWN,    // key, repeat, shift, alt
    INPUT_KEY_UP,      // key, shift
    INPUT_BUTTON_DOWN, // button, at
    INPUT_BUTTON_UP,   // button, at
    INPUT_MOTION,      // at
    INPUT_WHEEL,       // wheel, at
    INPUT_STICK,       // hand, push
    INPUT_TEXT,        // text: what was typed, while the screen asks for that
    INPUT_COMPOSING,   // text: what an input method has so far, in place of the last such
    INPUT_PLUGGED,     // a controller
    INPUT_UNPLUGGED,
    INPUT_FOCUS_LOST, // whatever was held should be let go
    INPUT_QUIT,
} InputKind;

enum { INPUT_TEXT_SIZE = 128 }; // a whole phrase in pinyin fits

typedef struct InputEvent {
    InputKind kind;
    Key key;
    Button button;
    VgVec at;    // the pointer, in the canvas's points
    float wheel; // notches, positive to scroll up
    bool repeat; // the key was down already
    bool shift;
    bool alt;
    Hand hand;
    VgVec push;                 // no longer than 1, and exactly zero at rest
    char text[INPUT_TEXT_SIZE]; // UTF-8
} InputEvent;

// The key or button that an event presses anew, or lets go. KEY_OTHER if there is none.
Key input_pressed(const InputEvent *event);
Key input_released(const InputEvent *event);

Device key_device(Key key);

// A name is for files: "Space", "Right Click", "Pad A". A label leaves out the "Pad".
const char *key_name(Key key);
const char *key_label(Key key);

// In any case of letters. KEY_OTHER if there is none.
Key key_named(const char *name);

#endif
