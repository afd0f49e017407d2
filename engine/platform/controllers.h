// Game controllers, which may come and go at any time. All that are plugged in act as one.
#ifndef PLATFORM_CONTROLLERS_H
#define PLATFORM_CONTROLLERS_H

#include "engine/draw/input.h"

#include <SDL.h>

enum { CONTROLLER_LIMIT = 8 };

typedef struct Controller {
    SDL_GameController *device; // NULL in a free place
    VgVec sticks[HAND_COUNT];   // as last told
    bool triggers[HAND_COUNT];
} Controller;

// A zeroed one has none. SDL announces those that were there from the start like any other.
typedef struct Controllers {
    Controller items[CONTROLLER_LIMIT];
} Controllers;

void controllers_close(Controllers *controllers);

// False for an event that is not a controller's, or that changes nothing.
bool controllers_translate(Controllers *controllers, const SDL_Event *raw, InputEvent *event);

#endif
