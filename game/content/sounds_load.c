#include "game/content/sounds_load.h"

const Sounds *sounds_load(VgArena *arena, VgShelf *shelf, const char *data,
                          VgDiagnostics *diagnostics) {
    (void)diagnostics;
    Sounds *sounds = VG_NEW(arena, Sounds, 1);
    sounds->names = vg_shelf_names(shelf, arena, vg_text_format(arena, "%s/sounds", data));
    return sounds;
}
