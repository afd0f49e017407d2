// The JSON files in a folder, by name.
#ifndef CONTENT_FOLDER_H
#define CONTENT_FOLDER_H

#include "engine/base/diagnostics.h"
#include "engine/base/names.h"

bool path_is_json(const char *path);
bool path_is_folder(const char *path);

// Whether the path is a folder. Reports it if not.
bool folder_check(const char *path, VgDiagnostics *diagnostics);

// What is in a folder, in bytewise order, less what editors hide there. None if it cannot be read.
VgNames folder_entries(VgArena *arena, const char *folder);

// The JSON files among them, without ".json".
VgNames folder_names(VgArena *arena, const char *folder);

// The path of the folder's file for `name`, or NULL after reporting an unknown `noun` at `place`.
const char *folder_find(VgArena *arena, const char *folder, const char *noun, const char *name,
                        VgPlace place, VgDiagnostics *diagnostics);

#endif
