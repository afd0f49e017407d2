// What a person does with the keyboard, the mouse and the window, as plain events.
#ifndef DRAW_INPUT_H
#define DRAW_INPUT_H

#include "engine/base/vec.h"

#include <stdbool.h>

// A key by its position, named as on a US keyboard: WASD is the same four keys in every layout.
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
    KEY_END,
    KEY_COUNT,
} Key;
// clang-format on

typedef enum Button { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } Button;

// Each kind's comment lists the fields that it sets.
typedef enum InputKind {
    INPUT_KEY_DOWN,    // key, repeat, shift
    INPUT_KEY_UP,      // key, shift
    INPUT_BUTTON_DOWN, // button, at
    INPUT_BUTTON_UP,   // button, at
    INPUT_MOTION,      // at
    INPUT_WHEEL,       // wheel, at
    INPUT_FOCUS_LOST,  // whatever was held should be let go
    INPUT_QUIT,
} InputKind;

typedef struct InputEvent {
    InputKind kind;
    Key key;
    Button button;
    VgVec at;    // the pointer, in screen pixels
    float wheel; // notches, positive to scroll up
    bool repeat; // the key was down already
    bool shift;
} InputEvent;

#endif
