#include "engine/platform/user.h"

#include <SDL.h>

const char *user_folder(VgArena *arena, const char *program, const char **why) {
    char *found = SDL_GetPrefPath("", program);
    if (!found) {
        *why = vg_arena_copy(arena, SDL_GetError());
        return NULL;
    }
    // It ends in a separator.
    const char *folder = vg_arena_slice(arena, found, SDL_strlen(found) - 1);
    SDL_free(found);
    return folder;
}

const char *program_folder(VgArena *arena) {
    char *found = SDL_GetBasePath();
    const char *folder = found ? vg_arena_copy(arena, found) : NULL;
    SDL_free(found);
    return folder;
}
