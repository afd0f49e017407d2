// The pass before cJSON: it removes what cJSON does not know, names the mistakes that cJSON would
// accept or refuse without a word, and notes where each key and value stands.
#ifndef VG_JSON_SCAN_H
#define VG_JSON_SCAN_H

#include "engine/base/diagnostics.h"

typedef VG_LIST(VgPlace) VgPlaces;

// Overwrites comments and trailing commas in `text` with spaces, and lists the place of every key
// and value in file order. False if it reported an error.
bool vg_json_scan(VgArena *arena, char *text, const char *file, VgPlaces *places,
                  VgDiagnostics *diagnostics);

#endif
