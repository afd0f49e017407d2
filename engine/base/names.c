#include "engine/base/names.h"

#include "engine/base/hash.h"

#include <string.h>

enum { FIRST_SLOT_COUNT = 8 };

// The slot that holds the name, or the free one where it belongs.
static uint32_t *names_slot(const VgNames *names, const char *name) {
    const size_t mask = names->slot_count - 1;
    size_t at = (size_t)vg_hash_text(0, name) & mask;
    while (names->slots[at] && strcmp(names->list.items[names->slots[at] - 1], name) != 0) {
        at = (at + 1) & mask;
    }
    return &names->slots[at];
}

static void names_grow(VgNames *names, VgArena *arena) {
    names->slot_count = names->slot_count ? names->slot_count * 2 : FIRST_SLOT_COUNT;
    names->slots = VG_NEW(arena, uint32_t, names->slot_count);
    for (size_t i = 0; i < names->list.count; i++) {
        *names_slot(names, names->list.items[i]) = (uint32_t)i + 1;
    }
}

size_t vg_names_add(VgNames *names, VgArena *arena, const char *name) {
    if (names->list.count * 2 >= names->slot_count) {
        names_grow(names, arena);
    }
    uint32_t *slot = names_slot(names, name);
    if (!*slot) {
        VG_PUSH(arena, names->list, name);
        *slot = (uint32_t)names->list.count;
    }
    return *slot - 1;
}

bool vg_names_find(const VgNames *names, const char *name, size_t *index) {
    const uint32_t slot = names->slot_count ? *names_slot(names, name) : 0;
    if (slot) {
        *index = slot - 1;
    }
    return slot != 0;
}
