#include "game/app/pad.h"

#include <string.h>

static void key_press(Pad *pad, Key key) {
    pad->down[key] = true;
    pad->tapped[key] = true;
    pad->dodge |= key == KEY_SPACE || key == KEY_K;
    if (key == KEY_J) {
        pad->attack = true;
        pad->mouse_aims = false;
    }
}

static void button_press(Pad *pad, const InputEvent *event) {
    pad->pointer = event->at;
    pad->dodge |= event->button == BUTTON_RIGHT;
    if (event->button == BUTTON_LEFT) {
        pad->attack = true;
        pad->button_down = true;
        pad->mouse_aims = true;
    }
}

void pad_handle(Pad *pad, const InputEvent *event) {
    switch (event->kind) {
    case INPUT_KEY_DOWN:
        if (!event->repeat) {
            key_press(pad, event->key);
        }
        break;
    case INPUT_KEY_UP:
        pad->down[event->key] = false;
        break;
    case INPUT_BUTTON_DOWN:
        button_press(pad, event);
        break;
    case INPUT_BUTTON_UP:
        pad->button_down &= event->button != BUTTON_LEFT;
        break;
    case INPUT_MOTION:
        pad->pointer = event->at;
        break;
    case INPUT_FOCUS_LOST:
        *pad = (Pad){0};
        break;
    default:
        break;
    }
}

static float keys_push(const Pad *pad, Key letter, Key arrow) {
    const bool pushed =
        pad->down[letter] || pad->down[arrow] || pad->tapped[letter] || pad->tapped[arrow];
    return pushed ? 1 : 0;
}

Command pad_command(Pad *pad, VgVec player) {
    const VgVec push = {keys_push(pad, KEY_D, KEY_RIGHT) - keys_push(pad, KEY_A, KEY_LEFT),
                        keys_push(pad, KEY_S, KEY_DOWN) - keys_push(pad, KEY_W, KEY_UP)};
    Command command = {.move = stick_from_vec(push),
                       .attack = pad->attack,
                       .dodge = pad->dodge,
                       .holding = pad->down[KEY_J] || pad->button_down};
    if (pad->mouse_aims) {
        command.aim = stick_from_vec(vg_vec_unit(vg_vec_sub(pad->pointer, player), (VgVec){0}));
    }
    pad->attack = false;
    pad->dodge = false;
    memset(pad->tapped, 0, sizeof pad->tapped);
    return command;
}
