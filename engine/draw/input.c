#include "engine/draw/input.h"

#include <strings.h>

// clang-format off
static const char *const KEY_NAMES[] = {
    "",
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Up", "Down", "Left", "Right", "Space", "Enter", "Esc", "Tab", "Backspace",
    "Shift", ",", ".", "-", "=", "Page Up", "Page Down", "Home", "End",
    "Ctrl", "Alt", "Delete", "[", "]", ";", "'", "/", "\\", "`",
    "Click", "Middle Click", "Right Click",
    "Pad A", "Pad B", "Pad X", "Pad Y", "Pad Back", "Pad Guide", "Pad Start", "Pad LS", "Pad RS",
    "Pad LB", "Pad RB", "Pad Up", "Pad Down", "Pad Left", "Pad Right", "Pad LT", "Pad RT",
};
// clang-format on

_Static_assert(sizeof KEY_NAMES == KEY_COUNT * sizeof KEY_NAMES[0], "each key needs a name");

const char *key_name(Key key) {
    return KEY_NAMES[key];
}

const char *key_label(Key key) {
    return KEY_NAMES[key] + (key_device(key) == DEVICE_CONTROLLER ? sizeof "Pad" : 0);
}

Key key_named(const char *name) {
    for (Key key = KEY_A; key < KEY_COUNT; key++) {
        if (strcasecmp(KEY_NAMES[key], name) == 0) {
            return key;
        }
    }
    return KEY_OTHER;
}

Device key_device(Key key) {
    return key >= KEY_PAD_A ? DEVICE_CONTROLLER : DEVICE_KEYBOARD;
}

static Key event_key(const InputEvent *event, InputKind of_key, InputKind of_button) {
    if (event->kind == of_button) {
        return (Key)(KEY_MOUSE_LEFT + event->button);
    }
    return event->kind == of_key && !event->repeat ? event->key : KEY_OTHER;
}

Key input_pressed(const InputEvent *event) {
    return event_key(event, INPUT_KEY_DOWN, INPUT_BUTTON_DOWN);
}

Key input_released(const InputEvent *event) {
    return event_key(event, INPUT_KEY_UP, INPUT_BUTTON_UP);
}
