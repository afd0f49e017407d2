// Turns the keyboard and the mouse into the player's commands.
#ifndef APP_PAD_H
#define APP_PAD_H

#include "engine/draw/input.h"
#include "game/sim/command.h"

// A zeroed Pad has nothing pressed.
typedef struct Pad {
    bool down[KEY_COUNT];
    bool tapped[KEY_COUNT]; // since the last command, however briefly
    bool button_down;       // the one that attacks
    bool attack;
    bool dodge;
    bool mouse_aims; // the last attack was a click
    VgVec pointer;   // on the screen
} Pad;

void pad_handle(Pad *pad, const InputEvent *event);

// The next tick's command, which uses up the presses. `player` is where the player's body shows
// on the screen.
Command pad_command(Pad *pad, VgVec player);

#endif
