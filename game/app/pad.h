// Turns the keyboard, the mouse and a controller into the player's commands.
#ifndef APP_PAD_H
#define APP_PAD_H

#include "game/menu/bindings.h"
#include "game/sim/command.h"

// Zeroed but for its bindings, a Pad has nothing pressed.
typedef struct Pad {
    const Bindings *bindings;
    bool down[KEY_COUNT];
    bool tapped[KEY_COUNT]; // since the last command, however briefly
    VgVec sticks[HAND_COUNT];
    bool mouse_aims; // the last attack was a click
    VgVec pointer;   // on the screen
} Pad;

void pad_handle(Pad *pad, const InputEvent *event);

// The next tick's command, which uses up the presses. `player` is where the player's body shows
// on the screen.
Command pad_command(Pad *pad, VgVec player);

#endif
