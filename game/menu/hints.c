#include "game/menu/hints.h"

#include <string.h>

// Four letters run together, as in WASD.
static const char *move_label(VgArena *arena, const Bindings *bindings) {
    const char *labels[CONTROL_RIGHT + 1];
    bool letters = true;
    for (Control control = CONTROL_UP; control <= CONTROL_RIGHT; control++) {
        labels[control] = key_label(bindings_key(bindings, control, DEVICE_KEYBOARD, 0));
        letters &= strlen(labels[control]) == 1;
    }
    const char *gap = letters ? "" : " ";
    return vg_text_format(arena, "%s%s%s%s%s%s%s", labels[0], gap, labels[1], gap, labels[2], gap,
                          labels[3]);
}

HudKeys hints_for(VgArena *arena, const Bindings *bindings, Device device) {
    const bool keyboard = device == DEVICE_KEYBOARD;
    const char *first[CONTROL_COUNT];
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        first[control] = key_label(bindings_key(bindings, control, device, 0));
    }
    const char *other_attack = key_label(bindings_key(bindings, CONTROL_ATTACK, device, 1));
    const Hint controls[] = {
        {{keyboard ? move_label(arena, bindings) : "Left stick"}, "Move"},
        {{first[CONTROL_ATTACK], other_attack}, "Strike, hold to launch"},
        {{first[CONTROL_DODGE]}, "Dodge"},
        {{first[CONTROL_SNEAK]}, "Sneak"},
        {{key_label(keyboard ? KEY_F1 : KEY_PAD_BACK)}, "State trees"},
        {{key_label(keyboard ? KEY_ESCAPE : KEY_PAD_START)}, "Pause"},
    };
    HudKeys keys = {.control_count = VG_COUNT(controls),
                    .use = first[CONTROL_USE],
                    .retry = key_label(keyboard ? KEY_R : KEY_PAD_A),
                    .go_on = key_label(keyboard ? KEY_ENTER : KEY_PAD_A)};
    memcpy(keys.controls, controls, sizeof controls);
    return keys;
}
