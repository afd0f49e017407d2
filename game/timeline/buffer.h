// Growing memory that is freed piece by piece, and JSON text written into it.
#ifndef TIMELINE_BUFFER_H
#define TIMELINE_BUFFER_H

#include "engine/base/text.h"

// One item, not zeroed. As with an arena, running out ends the program.
void *memory_take(size_t size);

// Makes room for at least `count` items.
void *memory_reserve(void *items, size_t *capacity, size_t count, size_t item_size);

// A zeroed one is empty. Free its items.
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

#define ARRAY_PUSH(array, ...)                                                                     \
    ((array).items =                                                                               \
         memory_reserve((array).items, &(array).capacity, (array).count + 1, VG_ITEM_SIZE(array)), \
     (array).items[(array).count++] = (__VA_ARGS__))

// A zeroed Buffer is empty. Its text has no terminator but after buffer_text.
typedef ARRAY(char) Buffer;

void buffer_add(Buffer *buffer, const char *text, size_t length);
void buffer_put(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) VG_PRINTF(2, 3);

// A string, or null for NULL.
void buffer_quote(Buffer *buffer, const char *text);

// `scaled` over ten to the power of `decimals`, with no trailing zeros.
void buffer_decimal(Buffer *buffer, int64_t scaled, int decimals);

// A comma, unless an object or an array has just been opened.
void buffer_separate(Buffer *buffer);

// The same, and a member's name. It must need no escapes.
void buffer_key(Buffer *buffer, const char *name);

// A whole member, whose value is as buffer_quote writes it.
void buffer_member(Buffer *buffer, const char *name, const char *text);

const char *buffer_text(Buffer *buffer);

// Gives back the room that it does not use.
void buffer_fit(Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
