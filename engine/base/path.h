// Paths, and what is in a folder.
#ifndef VG_PATH_H
#define VG_PATH_H

#include "engine/base/names.h"
#include "engine/base/text.h"

// A path's last part: "grunt.json" of "data/enemies/grunt.json".
const char *vg_path_name(const char *path);

// The same less its extension: "grunt".
const char *vg_path_stem(VgArena *arena, const char *path);

// All but its last part: "data/enemies", or "." if it has no more.
const char *vg_path_folder(VgArena *arena, const char *path);

// `name` as seen from `folder`. An absolute one stays as it is.
const char *vg_path_join(VgArena *arena, const char *folder, const char *name);

// The same path with no ".", no doubled "/", and no ".." but at its start. Links are not followed.
const char *vg_path_tidy(VgArena *arena, const char *path);

bool vg_path_is_json(const char *path);
bool vg_path_is_folder(const char *path);

// What is in a folder, in bytewise order, less what editors hide there. None if it cannot be read.
VgNames vg_folder_entries(VgArena *arena, const char *folder);

#endif
