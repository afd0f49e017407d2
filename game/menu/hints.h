// What the HUD says to press.
#ifndef MENU_HINTS_H
#define MENU_HINTS_H

#include "game/menu/bindings.h"
#include "game/view/hud.h"

// Its text lives in `arena`.
HudKeys hints_for(VgArena *arena, const Bindings *bindings, Device device);

#endif
