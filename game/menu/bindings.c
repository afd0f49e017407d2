#include "game/menu/bindings.h"

#include "engine/base/arena.h"

static const struct {
    const char *name;
    const char *title;
} CONTROLS[CONTROL_COUNT] = {
    {"up", "Move up"},    {"left", "Move left"}, {"down", "Move down"},   {"right", "Move right"},
    {"attack", "Strike"}, {"dodge", "Dodge"},    {"use", "Pull a lever"}, {"sneak", "Sneak"},
};

static const Key RESERVED[] = {KEY_ESCAPE,    KEY_ENTER,     KEY_P,      KEY_R,
                               KEY_PERIOD,    KEY_BACKSPACE, KEY_DELETE, KEY_PAD_BACK,
                               KEY_PAD_GUIDE, KEY_PAD_START};

Bindings bindings_default(void) {
    return (Bindings){{
        [CONTROL_UP] = {KEY_W, KEY_UP, [KEYBOARD_SLOTS] = KEY_PAD_UP},
        [CONTROL_LEFT] = {KEY_A, KEY_LEFT, [KEYBOARD_SLOTS] = KEY_PAD_LEFT},
        [CONTROL_DOWN] = {KEY_S, KEY_DOWN, [KEYBOARD_SLOTS] = KEY_PAD_DOWN},
        [CONTROL_RIGHT] = {KEY_D, KEY_RIGHT, [KEYBOARD_SLOTS] = KEY_PAD_RIGHT},
        [CONTROL_ATTACK] = {KEY_J, KEY_MOUSE_LEFT, [KEYBOARD_SLOTS] = KEY_PAD_X, KEY_PAD_RT},
        [CONTROL_DODGE] = {KEY_SPACE, KEY_K, KEY_MOUSE_RIGHT, KEY_PAD_A, KEY_PAD_LT},
        [CONTROL_USE] = {KEY_E, [KEYBOARD_SLOTS] = KEY_PAD_Y},
        [CONTROL_SNEAK] = {KEY_SHIFT, [KEYBOARD_SLOTS] = KEY_PAD_LB},
    }};
}

const char *control_name(Control control) {
    return CONTROLS[control].name;
}

const char *control_title(Control control) {
    return CONTROLS[control].title;
}

Device slot_device(size_t slot) {
    return slot < KEYBOARD_SLOTS ? DEVICE_KEYBOARD : DEVICE_CONTROLLER;
}

bool key_reserved(Key key) {
    bool reserved = key >= KEY_F1 && key <= KEY_F12;
    for (size_t i = 0; i < VG_COUNT(RESERVED); i++) {
        reserved |= key == RESERVED[i];
    }
    return reserved;
}

Control bindings_control(const Bindings *bindings, Key key) {
    for (Control control = 0; key != KEY_OTHER && control < CONTROL_COUNT; control++) {
        for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
            if (bindings->keys[control][slot] == key) {
                return control;
            }
        }
    }
    return CONTROL_COUNT;
}

Key bindings_key(const Bindings *bindings, Control control, Device device, size_t number) {
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        const Key key = bindings->keys[control][slot];
        if (key != KEY_OTHER && slot_device(slot) == device && number-- == 0) {
            return key;
        }
    }
    return KEY_OTHER;
}

BindResult bindings_set(Bindings *bindings, Control control, size_t slot, Key key) {
    if (key_reserved(key)) {
        return BIND_RESERVED;
    }
    if (key != KEY_OTHER && key_device(key) != slot_device(slot)) {
        return BIND_WRONG_DEVICE;
    }
    Bindings changed = *bindings;
    const Control holder = bindings_control(bindings, key);
    for (size_t i = 0; holder != CONTROL_COUNT && i < BINDING_SLOTS; i++) {
        if (changed.keys[holder][i] == key) {
            changed.keys[holder][i] = bindings->keys[control][slot];
        }
    }
    changed.keys[control][slot] = key;
    const Control loser = holder != CONTROL_COUNT ? holder : control;
    if (bindings_key(&changed, loser, slot_device(slot), 0) == KEY_OTHER) {
        return BIND_STRANDS;
    }
    *bindings = changed;
    return BIND_DONE;
}
