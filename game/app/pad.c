#include "game/app/pad.h"

#include <string.h>

// The player's chart takes a stick pushed this far for quiet walking.
static const float SNEAK_PUSH = 0.45F;

static void key_press(Pad *pad, Key key) {
    pad->down[key] = true;
    pad->tapped[key] = true;
    if (bindings_control(pad->bindings, key) == CONTROL_ATTACK) {
        pad->mouse_aims = key >= KEY_MOUSE_LEFT && key <= KEY_MOUSE_RIGHT;
    }
}

void pad_handle(Pad *pad, const InputEvent *event) {
    key_press(pad, input_pressed(event));
    pad->down[input_released(event)] = false;
    switch (event->kind) {
    case INPUT_BUTTON_DOWN:
    case INPUT_MOTION:
        pad->pointer = event->at;
        break;
    case INPUT_STICK:
        pad->sticks[event->hand] = event->push;
        break;
    case INPUT_FOCUS_LOST:
    case INPUT_UNPLUGGED:
        *pad = (Pad){.bindings = pad->bindings};
        break;
    default:
        break;
    }
}

static bool control_among(const Pad *pad, Control control, const bool *keys) {
    bool found = false;
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        const Key key = pad->bindings->keys[control][slot];
        found |= key != KEY_OTHER && keys[key];
    }
    return found;
}

static float control_push(const Pad *pad, Control control) {
    return control_among(pad, control, pad->down) || control_among(pad, control, pad->tapped) ? 1
                                                                                              : 0;
}

static VgVec move_of(const Pad *pad) {
    const VgVec keys = {control_push(pad, CONTROL_RIGHT) - control_push(pad, CONTROL_LEFT),
                        control_push(pad, CONTROL_DOWN) - control_push(pad, CONTROL_UP)};
    const bool sneaking = control_among(pad, CONTROL_SNEAK, pad->down);
    return vg_vec_limit(vg_vec_add(keys, pad->sticks[HAND_LEFT]), sneaking ? SNEAK_PUSH : 1);
}

static VgVec aim_of(const Pad *pad, VgVec player) {
    const VgVec pointed = pad->mouse_aims ? vg_vec_sub(pad->pointer, player) : (VgVec){0};
    return vg_vec_unit(pad->sticks[HAND_RIGHT], vg_vec_unit(pointed, (VgVec){0}));
}

Command pad_command(Pad *pad, VgVec player) {
    const Command command = {.move = stick_from_vec(move_of(pad)),
                             .aim = stick_from_vec(aim_of(pad, player)),
                             .attack = control_among(pad, CONTROL_ATTACK, pad->tapped),
                             .dodge = control_among(pad, CONTROL_DODGE, pad->tapped),
                             .use = control_among(pad, CONTROL_USE, pad->tapped),
                             .holding = control_among(pad, CONTROL_ATTACK, pad->down)};
    memset(pad->tapped, 0, sizeof pad->tapped);
    return command;
}
