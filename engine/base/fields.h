// Reads typed values out of a JSON tree, reporting each one that is wrong.
//
// Every reader takes NULL for "left out" and then gives its fallback in silence. A wrong value
// gives the fallback too, so a loader reads straight through and looks at the error count once.
#ifndef VG_FIELDS_H
#define VG_FIELDS_H

#include "engine/base/json.h"

typedef struct VgRange {
    double least;
    double most;
} VgRange;

// A run of values, for looping.
typedef struct VgItems {
    const VgJson *items;
    uint32_t count;
} VgItems;

// Whether the value is there and of this type.
bool vg_field_is(const VgJson *value, VgJsonType type, VgDiagnostics *diagnostics);

// The object's member, whose absence is an error.
const VgJson *vg_field_need(const VgJson *object, const char *key, VgDiagnostics *diagnostics);

// Whether the value is an object. Reports each of its keys that is not among `keys`.
bool vg_field_keys(const VgJson *object, const char *const *keys, size_t key_count,
                   VgDiagnostics *diagnostics);

// Whether an object's optional "format" is one that we read, from 1 to `newest`.
bool vg_field_format(const VgJson *object, int newest, VgDiagnostics *diagnostics);

double vg_field_number(const VgJson *value, double fallback, VgRange range,
                       VgDiagnostics *diagnostics);
int32_t vg_field_integer(const VgJson *value, int32_t fallback, VgRange range,
                         VgDiagnostics *diagnostics);
bool vg_field_bool(const VgJson *value, bool fallback, VgDiagnostics *diagnostics);
const char *vg_field_string(const VgJson *value, const char *fallback, VgDiagnostics *diagnostics);

// The index of a string among `choices`.
size_t vg_field_choice(const VgJson *value, size_t fallback, const char *const *choices,
                       size_t choice_count, VgDiagnostics *diagnostics);

// The items of an array or of an object, as `type` says.
VgItems vg_field_items(const VgJson *value, VgJsonType type, VgDiagnostics *diagnostics);

// The items of an array, or any other value as a run of one.
VgItems vg_field_one_or_many(const VgJson *value);

#endif
