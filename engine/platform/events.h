// SDL's events as plain ones.
#ifndef PLATFORM_EVENTS_H
#define PLATFORM_EVENTS_H

#include "engine/draw/input.h"

#include <SDL.h>

// False for an event that has no plain form. It frees any text that the event owns.
bool event_translate(const SDL_Event *raw, InputEvent *event);

#endif
