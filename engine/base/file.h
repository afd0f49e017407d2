// Reading text files as people save them.
#ifndef VG_FILE_H
#define VG_FILE_H

#include "engine/base/diagnostics.h"

enum { VG_FILE_MEGABYTE_LIMIT = 32, VG_LOAD_MEGABYTE_LIMIT = 256 };

// The whole file as UTF-8 with a terminator, less any byte order mark. NULL, with a diagnostic,
// if it is missing, a folder, too large, or not UTF-8 text.
char *vg_file_read(VgArena *arena, const char *path, VgDiagnostics *diagnostics);

// The same from an open stream, which diagnostics call `name`.
char *vg_file_read_stream(VgArena *arena, FILE *stream, const char *name,
                          VgDiagnostics *diagnostics);

// Whether files that are loaded together may take this much memory. If not, says so at `place`.
// Each file is limited, but their number is not, so a loader asks as it goes.
bool vg_load_fits(size_t bytes, VgPlace place, VgDiagnostics *diagnostics);

// Moves a place over `length` bytes of text.
VgPlace vg_place_advance(VgPlace place, const char *text, size_t length);

#endif
