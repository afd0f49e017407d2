#include "engine/base/arena.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// AddressSanitizer sees a block as one allocation, unless it is told of the gaps between pieces.
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
enum { GAP = 1 };
#else
#define ASAN_POISON_MEMORY_REGION(bytes, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(bytes, size) ((void)0)
enum { GAP = 0 };
#endif

enum { FIRST_BLOCK_SIZE = 4096, BLOCK_GROWTH_LIMIT = 16 << 20, FIRST_LIST_CAPACITY = 4 };

typedef struct VgArenaBlock {
    struct VgArenaBlock *older;
    size_t size;
    size_t used;
    size_t used_before; // in the older blocks
    alignas(max_align_t) unsigned char bytes[];
} Block;

static _Noreturn void memory_exhausted(void) {
    fputs("error: out of memory\n", stderr);
    abort();
}

static void arena_add_block(VgArena *arena, size_t needed) {
    size_t size = arena->newest ? arena->newest->size * 2 : FIRST_BLOCK_SIZE;
    size = size > BLOCK_GROWTH_LIMIT ? BLOCK_GROWTH_LIMIT : size;
    size = size < needed ? needed : size;
    Block *block = calloc(1, sizeof(Block) + size);
    if (!block) {
        memory_exhausted();
    }
    ASAN_POISON_MEMORY_REGION(block->bytes, size);
    block->used_before = vg_arena_size(arena);
    block->older = arena->newest;
    block->size = size;
    arena->newest = block;
}

void *vg_arena_alloc(VgArena *arena, size_t count, size_t item_size) {
    const size_t alignment = alignof(max_align_t);
    if (item_size > 0 && count > SIZE_MAX / 2 / item_size) {
        memory_exhausted();
    }
    const size_t size = (count * item_size + GAP + alignment - 1) / alignment * alignment;
    if (!arena->newest || arena->newest->size - arena->newest->used < size) {
        arena_add_block(arena, size);
    }
    unsigned char *bytes = arena->newest->bytes + arena->newest->used;
    arena->newest->used += size;
    ASAN_UNPOISON_MEMORY_REGION(bytes, count * item_size);
    return bytes;
}

char *vg_arena_slice(VgArena *arena, const char *text, size_t length) {
    return memcpy(vg_arena_alloc(arena, length + 1, 1), text, length);
}

char *vg_arena_copy(VgArena *arena, const char *text) {
    return vg_arena_slice(arena, text, strlen(text));
}

// A list's capacity is its count rounded up to a power of two, so it need not be stored.
void *vg_arena_grow(VgArena *arena, void *items, size_t count, size_t item_size) {
    if (!items) {
        return vg_arena_alloc(arena, FIRST_LIST_CAPACITY, item_size);
    }
    const bool full = count >= FIRST_LIST_CAPACITY && (count & (count - 1)) == 0;
    if (!full) {
        return items;
    }
    return memcpy(vg_arena_alloc(arena, count * 2, item_size), items, count * item_size);
}

size_t vg_arena_size(const VgArena *arena) {
    return arena->newest ? arena->newest->used_before + arena->newest->used : 0;
}

void vg_arena_reset(VgArena *arena) {
    Block *kept = NULL;
    while (arena->newest) {
        Block *block = arena->newest;
        arena->newest = block->older;
        if (kept && kept->size >= block->size) {
            free(block);
        } else {
            free(kept);
            kept = block;
        }
    }
    if (kept) {
        ASAN_UNPOISON_MEMORY_REGION(kept->bytes, kept->used);
        memset(kept->bytes, 0, kept->used);
        ASAN_POISON_MEMORY_REGION(kept->bytes, kept->used);
        kept->used = 0;
        kept->used_before = 0;
        kept->older = NULL;
    }
    arena->newest = kept;
}

void vg_arena_free(VgArena *arena) {
    // An arena may live inside one of its own blocks, so it is emptied first.
    Block *block = arena->newest;
    arena->newest = NULL;
    while (block) {
        Block *older = block->older;
        free(block);
        block = older;
    }
}
