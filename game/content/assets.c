#include "game/content/assets.h"

#include "engine/base/path.h"
#include "game/content/art_load.h"
#include "game/content/sounds_load.h"

bool assets_load(Assets *assets, VgArena *arena, VgShelf *shelf, const char *data,
                 VgDiagnostics *diagnostics) {
    *assets = (Assets){0};
    if (!(shelf && shelf->sealed) && !vg_path_is_folder(vg_path_join(arena, data, "art"))) {
        vg_diagnostics_add(diagnostics, VG_UNREADABLE, (VgPlace){data, 1, 1},
                           "%s; name one that is laid out like data/",
                           vg_path_is_folder(data) ? "this folder has no art/"
                                                   : "there is no such folder");
        return false;
    }
    assets->art = art_load(arena, shelf, data, diagnostics);
    assets->sounds = sounds_load(arena, shelf, data, diagnostics);
    return assets->art && assets->sounds;
}
