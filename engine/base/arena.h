// Memory that is handed out piece by piece and freed all at once.
//
// Whatever a loader builds lives in one arena, so that a half-built result needs no clean-up.
// Running out of memory ends the program: every input has a limit that keeps it far away.
#ifndef VG_ARENA_H
#define VG_ARENA_H

#include <stddef.h>

// A zeroed VgArena is empty and ready for use.
typedef struct VgArena {
    struct VgArenaBlock *newest;
} VgArena;

// Zeroed room for `count` items, aligned for any type. Never NULL.
void *vg_arena_alloc(VgArena *arena, size_t count, size_t item_size);

// A copy of the first `length` bytes of `text`, with a terminator.
char *vg_arena_slice(VgArena *arena, const char *text, size_t length);
char *vg_arena_copy(VgArena *arena, const char *text);

// How many bytes it has handed out.
size_t vg_arena_size(const VgArena *arena);

// Forgets every allocation, and keeps the largest block for the next ones.
void vg_arena_reset(VgArena *arena);
void vg_arena_free(VgArena *arena);

#define VG_NEW(arena, Type, count) ((Type *)vg_arena_alloc(arena, count, sizeof(Type)))
#define VG_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// A growing array in an arena. A zeroed one is empty.
#define VG_LIST(Type)                                                                              \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count;                                                                              \
    }

// Appends to a VG_LIST, which may move its items. The value must not read the list itself.
#define VG_PUSH(arena, list, ...)                                                                  \
    ((list).items = vg_arena_grow(arena, (list).items, (list).count, VG_ITEM_SIZE(list)),          \
     (list).items[(list).count++] = (__VA_ARGS__))

// For VG_PUSH alone.
#define VG_ITEM_SIZE(list) sizeof(__typeof__((list).items[0]))
void *vg_arena_grow(VgArena *arena, void *items, size_t count, size_t item_size);

#endif
