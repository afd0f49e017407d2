// Changes JSON a value at a time. libFuzzer's own changes mostly break its syntax, and so would
// seldom get past the scanner.
#include "engine/base/hash.h"
#include "tests/fuzz/spans.h"

#include <string.h>

enum { STRING_GROWTH = 32 };

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed);

// With libFuzzer's own changes, which draw on the dictionary.
static const char *string_mutate(VgArena *arena, const char *text, TextSpan span) {
    const size_t most = span.length + STRING_GROWTH;
    char *string = memcpy(VG_NEW(arena, char, most + 1), text + span.start, span.length);
    string[LLVMFuzzerMutate((uint8_t *)string, span.length, most)] = '\0';
    return string;
}

static const char *span_mutate(VgArena *arena, const char *text, uint64_t dice) {
    const SpanKind kind = (SpanKind)(vg_hash_mix(dice, 0) % SPAN_KIND_COUNT);
    const TextSpans spans = spans_find(arena, text, kind);
    if (spans.count == 0) {
        return text;
    }
    const TextSpan span = spans.items[vg_hash_mix(dice, 1) % spans.count];
    const TextSpan other = spans.items[vg_hash_mix(dice, 2) % spans.count];
    const char *with = vg_arena_slice(arena, text + other.start, other.length);
    if (vg_hash_mix(dice, 3) % 2 == 0 && kind != SPAN_BRACKETS) {
        with = kind == SPAN_NUMBER ? number_extreme(vg_hash_mix(dice, 4))
                                   : string_mutate(arena, text, span);
    }
    return span_replace(arena, text, span, with);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
    VgArena arena = {0};
    const char *before = vg_arena_slice(&arena, (const char *)bytes, size);
    const char *after = seed % 4 == 0 ? before : span_mutate(&arena, before, seed);
    size_t length = strnlen(after, most + 1);
    if (after == before || length > most) {
        length = LLVMFuzzerMutate(bytes, size, most);
    } else {
        memcpy(bytes, after, length);
    }
    vg_arena_free(&arena);
    return length;
}
