// Which keys and buttons do what. No key does two things, and every control has one on each device.
#ifndef MENU_BINDINGS_H
#define MENU_BINDINGS_H

#include "engine/draw/input.h"

#include <stddef.h>

typedef enum Control {
    CONTROL_UP,
    CONTROL_LEFT,
    CONTROL_DOWN,
    CONTROL_RIGHT,
    CONTROL_ATTACK,
    CONTROL_DODGE,
    CONTROL_USE,
    CONTROL_SNEAK,
    CONTROL_COUNT
} Control;

// The first slots are for the keyboard and the mouse, and the rest for a controller.
enum { KEYBOARD_SLOTS = 3, BINDING_SLOTS = 5 };

typedef struct Bindings {
    Key keys[CONTROL_COUNT][BINDING_SLOTS]; // KEY_OTHER in an empty slot
} Bindings;

Bindings bindings_default(void);

// One is for files, and the other for people.
const char *control_name(Control control);
const char *control_title(Control control);

Device slot_device(size_t slot);

// Whether the game keeps the key for itself, as it does Esc.
bool key_reserved(Key key);

// CONTROL_COUNT if the key does nothing.
Control bindings_control(const Bindings *bindings, Key key);

// A control's first key on a device is number 0. KEY_OTHER if it has no more.
Key bindings_key(const Bindings *bindings, Control control, Device device, size_t number);

typedef enum BindResult {
    BIND_DONE,
    BIND_RESERVED,
    BIND_WRONG_DEVICE,
    BIND_STRANDS, // a control would be left with no key on the device
} BindResult;

// Puts a key in a slot, or empties it with KEY_OTHER. The slot that had the key gets this one's old
// key in exchange. Unless it is done, nothing changes.
BindResult bindings_set(Bindings *bindings, Control control, size_t slot, Key key);

#endif
