// A room with the art and sounds of its data folder: all that a scene needs but its actors' charts.
// It is shared, so that an edit to a chart leaves alone what was baked from it.
#ifndef CONTENT_SETTING_H
#define CONTENT_SETTING_H

#include "game/content/room.h"

typedef struct Setting {
    VgArena arena;
    unsigned holders;
    VgShelf files; // that it was read from
    Assets assets;
    const Room *room;
} Setting;

// `room` is the name of a room in `data`, or a file's path, which has a / or ends in .json.
// `crowd` is as for room_muster. NULL after any error.
Setting *setting_load(const char *data, const char *room, uint32_t crowd,
                      VgDiagnostics *diagnostics);

// The same through a shelf, which it takes over.
Setting *setting_load_from(VgShelf shelf, const char *data, const char *room, uint32_t crowd,
                           VgDiagnostics *diagnostics);

// Each load and each keep is matched by one free, which takes NULL.
Setting *setting_keep(Setting *setting);
void setting_free(Setting *setting);

// Whether both were made from the same files, but perhaps for their sounds.
bool setting_looks_same(const Setting *a, const Setting *b);

// The path of a file that may be given by name or by path, as a room is. NULL after reporting that
// `folder` has no `noun` of that name.
const char *file_locate(const VgShelf *shelf, VgArena *arena, const char *folder, const char *noun,
                        const char *name, VgDiagnostics *diagnostics);

// The folder in which to seek an enemy by name: enemies/, unless only examples/ has it.
const char *enemy_folder(const VgShelf *shelf, VgArena *arena, const char *data, const char *name);

// The folder of the variants that a room's lever swaps in.
const char *lever_folder(VgArena *arena, const char *data, const Room *room);

// Their names. It is an error that there are none.
VgNames lever_variants(const VgShelf *shelf, VgArena *arena, const char *data, const Room *room,
                       VgDiagnostics *diagnostics);

// Whether a room or an enemy is given by path, and not by name.
bool file_is_path(const char *name);

// Puts another shelf's files on a shelf, and seals it.
void files_seal(VgShelf *shelf, const VgShelf *from);

// Whether two shelves hold the same files.
bool files_same(const VgShelf *a, const VgShelf *b);

#endif
