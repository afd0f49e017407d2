// Gives each distinct name a number, counting from 0 in the order of first mention.
#ifndef VG_NAMES_H
#define VG_NAMES_H

#include "engine/base/arena.h"

#include <stdbool.h>
#include <stdint.h>

// A zeroed VgNames is empty. It keeps the pointers that it is given, not copies.
typedef struct VgNames {
    VG_LIST(const char *) list;
    uint32_t *slots; // an index into the list plus one, or 0 where free
    size_t slot_count;
} VgNames;

// The name's number, which is new if it equals the count before the call.
size_t vg_names_add(VgNames *names, VgArena *arena, const char *name);
bool vg_names_find(const VgNames *names, const char *name, size_t *index);

#endif
