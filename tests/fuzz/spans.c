#include "tests/fuzz/spans.h"

#include "engine/base/json.h"

#include <ctype.h>
#include <string.h>

static const char *string_end(const char *quote) {
    const char *at = quote + 1;
    while (*at && *at != '"' && *at != '\n') {
        at += *at == '\\' && at[1] ? 2 : 1;
    }
    return at;
}

static const char *comments_skip(const char *at) {
    return at[0] == '/' && at[1] == '/' ? at + strcspn(at, "\n") : at;
}

static TextSpans numbers_find(VgArena *arena, const char *text) {
    TextSpans spans = {0};
    for (const char *at = comments_skip(text); *at; at = comments_skip(at)) {
        const bool number = isdigit((unsigned char)at[*at == '-']);
        size_t length = 1;
        while ((number || isalpha((unsigned char)*at) || *at == '#') &&
               (isalnum((unsigned char)at[length]) || at[length] == '.' || at[length] == '_')) {
            length++;
        }
        if (number) {
            VG_PUSH(arena, spans, (TextSpan){(size_t)(at - text), length});
        }
        at += length;
    }
    return spans;
}

TextSpans spans_find(VgArena *arena, const char *text, SpanKind kind) {
    if (kind == SPAN_NUMBER) {
        return numbers_find(arena, text);
    }
    TextSpans spans = {0};
    size_t open[VG_JSON_DEPTH_LIMIT];
    size_t depth = 0;
    for (const char *at = comments_skip(text); *at; at = comments_skip(at + (*at != '\0'))) {
        const size_t start = (size_t)(at - text);
        if (*at == '"') {
            at = string_end(at);
            if (*at && kind == (at[1] == ':' ? SPAN_KEY : SPAN_STRING)) {
                VG_PUSH(arena, spans, (TextSpan){start + 1, (size_t)(at - text) - start - 1});
            }
        } else if (strchr("[{", *at) && depth < VG_COUNT(open)) {
            open[depth++] = start;
        } else if (strchr("]}", *at) && depth > 0 && kind == SPAN_BRACKETS) {
            depth--;
            VG_PUSH(arena, spans, (TextSpan){open[depth], start + 1 - open[depth]});
        }
    }
    return spans;
}

const char *span_replace(VgArena *arena, const char *text, TextSpan span, const char *with) {
    return vg_text_format(arena, "%.*s%s%s", (int)span.start, text, with,
                          text + span.start + span.length);
}

const char *number_extreme(uint64_t dice) {
    static const char *const numbers[] = {
        "0",       "0",     "-1",    "1",     "1e-320",     "1e-30",      "0.0001",
        "-0.0001", "0.01",  "2",     "16",    "60",         "255",        "360",
        "1000",    "-1000", "4000",  "65535", "2147483647", "4294967296", "1e6",
        "-1e6",    "1e18",  "-1e18", "3e38",  "1e39",       "1e308",      "-1e308"};
    return numbers[dice % VG_COUNT(numbers)];
}
