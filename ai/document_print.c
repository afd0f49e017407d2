// A document as text, with where each value came from.
#include "ai/hfsm.h"
#include "engine/base/path.h"

#include <string.h>

enum { COMMENT_COLUMN = 76, INDENT = 2 };

typedef struct Printer {
    VgArena arena;
    FILE *stream;
} Printer;

static const char *scalar_text(Printer *printer, const VgJson *value) {
    switch (value->type) {
    case VG_JSON_STRING:
        return vg_json_quote(&printer->arena, value->string);
    case VG_JSON_NUMBER:
        return vg_json_number_text(&printer->arena, value->number);
    case VG_JSON_BOOL:
        return value->number != 0 ? "true" : "false";
    case VG_JSON_NULL:
        return "null";
    default:
        return value->type == VG_JSON_ARRAY ? "[]" : "{}";
    }
}

static void line_print(Printer *printer, size_t depth, const VgJson *value, const char *text,
                       const char *comma) {
    VgArena *arena = &printer->arena;
    const char *key = value->key ? vg_json_quote(arena, value->key) : "";
    const char *line = vg_text_format(arena, "%*s%s%s%s%s", (int)depth * INDENT, "", key,
                                      *key ? ": " : "", text, comma);
    const int width = (int)vg_text_width(line, strlen(line));
    const char *file = vg_path_name(value->place.file);
    fprintf(printer->stream, "%s%*s // %s:%u\n", line,
            width < COMMENT_COLUMN ? COMMENT_COLUMN - width : 0, "",
            vg_text_has_control(file) ? vg_json_quote(arena, file) : file, value->place.line);
    vg_arena_reset(arena);
}

static void value_print(Printer *printer, const VgJson *value, size_t depth, const char *comma) {
    if (value->count == 0) {
        line_print(printer, depth, value, scalar_text(printer, value), comma);
        return;
    }
    const bool list = value->type == VG_JSON_ARRAY;
    line_print(printer, depth, value, list ? "[" : "{", "");
    for (uint32_t i = 0; i < value->count; i++) {
        value_print(printer, &value->items[i], depth + 1, i + 1 < value->count ? "," : "");
    }
    fprintf(printer->stream, "%*s%s%s\n", (int)depth * INDENT, "", list ? "]" : "}", comma);
}

void hfsm_document_print(const VgJson *document, FILE *stream) {
    Printer printer = {.stream = stream};
    value_print(&printer, document, 0, "");
    vg_arena_free(&printer.arena);
}
