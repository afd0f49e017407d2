// Where a loader gets its files. A shelf keeps the text of each file that is read from the disk.
// Once sealed it stands in for the disk, so the same load can be repeated anywhere.
//
// Every function takes a NULL shelf for the plain disk.
#ifndef VG_SHELF_H
#define VG_SHELF_H

#include "engine/base/json.h"
#include "engine/base/names.h"

// A zeroed VgShelf is empty and open.
typedef struct VgShelf {
    VgArena arena;
    VgNames paths; // tidied
    VG_LIST(const char *) texts;
    bool sealed;
} VgShelf;

// Copies both, and replaces any text that the path had.
void vg_shelf_put(VgShelf *shelf, const char *path, const char *text);
void vg_shelf_free(VgShelf *shelf);

bool vg_shelf_has(const VgShelf *shelf, const char *path);

// As vg_file_read, and that followed by vg_json_parse. Both refuse once the shelf and the arena
// are past vg_load_fits.
const char *vg_shelf_read(VgShelf *shelf, VgArena *arena, const char *path,
                          VgDiagnostics *diagnostics);
const VgJson *vg_shelf_json(VgShelf *shelf, VgArena *arena, const char *path,
                            VgDiagnostics *diagnostics);

// A folder's JSON files in bytewise order, without ".json".
VgNames vg_shelf_names(const VgShelf *shelf, VgArena *arena, const char *folder);

// The path of the folder's file for `name`, or NULL after reporting an unknown `noun` at `place`.
const char *vg_shelf_find(const VgShelf *shelf, VgArena *arena, const char *folder,
                          const char *noun, const char *name, VgPlace place,
                          VgDiagnostics *diagnostics);

#endif
