// Finds the parts of a JSON text that can be swapped for others with its brackets left in pairs.
#ifndef TESTS_SPANS_H
#define TESTS_SPANS_H

#include "engine/base/arena.h"

#include <stdint.h>

typedef enum SpanKind {
    SPAN_NUMBER, // inside a string too, where it is an expression's
    SPAN_STRING, // less its quotes
    SPAN_KEY,
    SPAN_BRACKETS, // an object or an array
    SPAN_KIND_COUNT
} SpanKind;

typedef struct TextSpan {
    size_t start;
    size_t length;
} TextSpan;

typedef VG_LIST(TextSpan) TextSpans;

TextSpans spans_find(VgArena *arena, const char *text, SpanKind kind);
const char *span_replace(VgArena *arena, const char *text, TextSpan span, const char *with);

// One of the numbers that arithmetic goes wrong on.
const char *number_extreme(uint64_t dice);

#endif
