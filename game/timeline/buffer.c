#include "game/timeline/buffer.h"

#include "engine/base/json.h"

#include <stdlib.h>
#include <string.h>

void *memory_reserve(void *items, size_t *capacity, size_t count, size_t item_size) {
    if (items && count <= *capacity) {
        return items;
    }
    *capacity = count + count / 2 + 1;
    items = realloc(items, *capacity * item_size);
    if (!items) {
        fputs("error: out of memory\n", stderr);
        abort();
    }
    return items;
}

void *memory_take(size_t size) {
    size_t capacity = 0;
    return memory_reserve(NULL, &capacity, 0, size);
}

void buffer_add(Buffer *buffer, const char *text, size_t length) {
    buffer->items = memory_reserve(buffer->items, &buffer->capacity, buffer->count + length, 1);
    memcpy(buffer->items + buffer->count, text, length);
    buffer->count += length;
}

void buffer_put(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    VgArena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_put(buffer, vg_text_vformat(&scratch, format, arguments));
    va_end(arguments);
    vg_arena_free(&scratch);
}

void buffer_quote(Buffer *buffer, const char *text) {
    if (!text) {
        buffer_put(buffer, "null");
        return;
    }
    const size_t plain = strcspn(text, "\"\\");
    if (text[plain] == '\0' && !vg_text_has_control(text)) {
        buffer_put(buffer, "\"");
        buffer_add(buffer, text, plain);
        buffer_put(buffer, "\"");
        return;
    }
    VgArena scratch = {0};
    buffer_put(buffer, vg_json_quote(&scratch, text));
    vg_arena_free(&scratch);
}

// A frame has hundreds of numbers, and printf would take most of the time of writing one.
void buffer_decimal(Buffer *buffer, int64_t scaled, int decimals) {
    uint64_t rest = scaled < 0 ? -(uint64_t)scaled : (uint64_t)scaled;
    for (; decimals > 0 && rest % 10 == 0; decimals--) {
        rest /= 10;
    }
    char text[48];
    char *start = text + sizeof text;
    for (int digits = 0; rest > 0 || digits <= decimals; digits++) {
        if (digits > 0 && digits == decimals) {
            *--start = '.';
        }
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    }
    if (scaled < 0) {
        *--start = '-';
    }
    buffer_add(buffer, start, (size_t)(text + sizeof text - start));
}

void buffer_separate(Buffer *buffer) {
    const char last = buffer->items[buffer->count - 1];
    if (last != '{' && last != '[') {
        buffer_put(buffer, ",");
    }
}

void buffer_key(Buffer *buffer, const char *name) {
    buffer_separate(buffer);
    buffer_put(buffer, "\"");
    buffer_put(buffer, name);
    buffer_put(buffer, "\":");
}

void buffer_member(Buffer *buffer, const char *name, const char *text) {
    buffer_key(buffer, name);
    buffer_quote(buffer, text);
}

const char *buffer_text(Buffer *buffer) {
    buffer_add(buffer, "", 1);
    buffer->count--;
    return buffer->items;
}

void buffer_fit(Buffer *buffer) {
    char *fitted = realloc(buffer->items, buffer->count + 1);
    if (fitted) {
        buffer->items = fitted;
        buffer->capacity = buffer->count + 1;
    }
}

void buffer_free(Buffer *buffer) {
    free(buffer->items);
    *buffer = (Buffer){0};
}
