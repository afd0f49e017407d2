// What a player has chosen, and which rooms they have won.
#ifndef MENU_SETTINGS_H
#define MENU_SETTINGS_H

#include "engine/base/names.h"
#include "game/menu/bindings.h"

typedef enum Volume { VOLUME_MASTER, VOLUME_EFFECTS, VOLUME_AMBIENCE, VOLUME_COUNT } Volume;
typedef enum Toggle { TOGGLE_FULL_SCREEN, TOGGLE_SHAKE, TOGGLE_FLASH, TOGGLE_COUNT } Toggle;

enum { VOLUME_FULL = 100 };

typedef struct Settings {
    int volumes[VOLUME_COUNT];
    bool toggles[TOGGLE_COUNT];
    Bindings bindings;
    VgNames won;
} Settings;

static inline Settings settings_default(void) {
    return (Settings){.volumes = {80, VOLUME_FULL, VOLUME_FULL},
                      .toggles = {[TOGGLE_SHAKE] = true, [TOGGLE_FLASH] = true},
                      .bindings = bindings_default()};
}

static inline bool settings_won(const Settings *settings, const char *room) {
    return vg_names_find(&settings->won, room, &(size_t){0});
}

#endif
