// JSON as people write it, with comments and trailing commas, read into a tree whose every
// value knows where it stood. fields.h reads typed values out of the tree.
#ifndef VG_JSON_H
#define VG_JSON_H

#include "engine/base/diagnostics.h"

enum { VG_JSON_DEPTH_LIMIT = 200, VG_JSON_VALUE_LIMIT = 2000000 };

typedef enum VgJsonType {
    VG_JSON_NULL,
    VG_JSON_BOOL,
    VG_JSON_NUMBER,
    VG_JSON_STRING,
    VG_JSON_ARRAY,
    VG_JSON_OBJECT,
} VgJsonType;

// A part of a string that was put in from somewhere else, in place of a shorter or longer text.
typedef struct VgSplice {
    uint32_t start; // in bytes
    uint32_t length;
    uint32_t replaced; // in characters
    VgPlace place;     // of what was put in
    const struct VgSplice *next;
} VgSplice;

typedef struct VgJson {
    VgJsonType type;
    uint32_t count;             // of an array's or object's items
    const struct VgJson *items; // in file order
    const char *key;            // NULL unless this is a member of an object
    const char *string;
    const VgSplice *splices; // of the string, in order; a parsed one has none
    double number;           // always finite; 1 or 0 for true or false
    VgPlace place;
    VgPlace key_place; // the same as `place` where there is no key
} VgJson;

// The tree lives in `arena`. NULL if the text is not JSON. A duplicate key or an infinite number
// is reported too, but leaves a tree (without the duplicate), so that further errors can be found.
const VgJson *vg_json_parse(VgArena *arena, const char *text, const char *file,
                            VgDiagnostics *diagnostics);

// The member with exactly this key. NULL if there is none, or if `object` is NULL or no object.
const VgJson *vg_json_get(const VgJson *object, const char *key);

// The same JSON, with escapes for the control characters that JSON allows and terminals obey.
const char *vg_json_disarm(VgArena *arena, const char *json);

// A string or a number as JSON writes it.
const char *vg_json_quote(VgArena *arena, const char *text);
const char *vg_json_number_text(VgArena *arena, double number);

#endif
