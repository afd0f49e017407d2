#include "engine/base/json_scan.h"

#include "engine/base/file.h"
#include "engine/base/json.h"

#include <string.h>

#define DIGITS "0123456789"

// What the grammar allows next.
typedef enum Wanted { WANT_VALUE, WANT_KEY, WANT_COLON, WANT_COMMA, WANT_END } Wanted;

typedef struct Bracket {
    char closer;
    VgPlace place;
} Bracket;

typedef struct Scanner {
    VgArena *arena;
    VgDiagnostics *diagnostics;
    VgPlaces *places;
    char *cursor;
    VgPlace place;
    Wanted wanted;
    char *comma; // the last token, if that was a comma
    bool after_colon;
    size_t value_count;
    size_t depth;
    Bracket open[VG_JSON_DEPTH_LIMIT];
} Scanner;

static void scanner_skip(Scanner *scanner, size_t length) {
    scanner->place = vg_place_advance(scanner->place, scanner->cursor, length);
    scanner->cursor += length;
}

static bool scanner_fail(Scanner *scanner, const char *message) {
    vg_diagnostics_add(scanner->diagnostics, VG_SYNTAX, scanner->place, "%s", message);
    return false;
}

static bool scanner_blank_comment(Scanner *scanner) {
    char *start = scanner->cursor;
    size_t length = 0;
    if (start[1] == '*') {
        const char *end = strstr(start + 2, "*/");
        if (!end) {
            return scanner_fail(scanner, "this comment never ends; close it with */");
        }
        length = (size_t)(end + 2 - start);
    } else {
        length = strcspn(start, "\r\n");
    }
    scanner_skip(scanner, length);
    memset(start, ' ', length);
    return true;
}

// Reports a look-alike of a space or of punctuation, then reads on as if the plain character stood
// there, so that one run finds them all.
static bool scanner_mend_twin(Scanner *scanner) {
    const char *end = scanner->cursor;
    const char twin = vg_text_plain_twin(vg_text_next(&end));
    if (!twin || !strchr(" ,:[]{}", twin) || vg_diagnostics_full(scanner->diagnostics)) {
        return false;
    }
    scanner_fail(scanner, vg_text_explain_stray(scanner->arena, scanner->cursor));
    scanner->cursor += end - scanner->cursor - 1;
    *scanner->cursor = twin;
    return true;
}

static size_t escape_length(const char *escape) {
    if (escape[1] != 'u') {
        return escape[1] && strchr("\"\\/bfnrt", escape[1]) ? 2 : 0;
    }
    char digits[5] = "";
    strncat(digits, escape + 2, 4);
    const bool valid = strspn(digits, DIGITS "abcdefABCDEF") == 4 && strcmp(digits, "0000") != 0;
    return valid ? 6 : 0;
}

static bool scanner_fail_open_string(Scanner *scanner, size_t length) {
    for (const char *at = scanner->cursor; at < scanner->cursor + length;) {
        const char *character = at;
        if (vg_text_plain_twin(vg_text_next(&at)) == '"') {
            scanner_skip(scanner, (size_t)(character - scanner->cursor));
            return scanner_fail(scanner, vg_text_explain_stray(scanner->arena, character));
        }
    }
    return scanner_fail(scanner, "this string does not end on its line; close it with \"");
}

static bool scanner_read_string(Scanner *scanner) {
    const char *text = scanner->cursor;
    size_t length = 1 + strcspn(text + 1, "\"\\\r\n");
    while (text[length] == '\\') {
        const size_t escape = escape_length(text + length);
        if (escape == 0) {
            scanner_skip(scanner, length);
            return scanner_fail(scanner, "this is no valid escape; write \\\\ for a backslash");
        }
        length += escape;
        length += strcspn(text + length, "\"\\\r\n");
    }
    if (text[length] != '"') {
        return scanner_fail_open_string(scanner, length);
    }
    scanner_skip(scanner, length + 1);
    return true;
}

static size_t number_length(const char *text) {
    size_t length = *text == '-';
    const size_t whole = strspn(text + length, DIGITS);
    if (whole == 0) {
        return 0;
    }
    length += whole;
    if (text[length] == '.') {
        length += 1 + strspn(text + length + 1, DIGITS);
    }
    if (text[length] == 'e' || text[length] == 'E') {
        const size_t sign = text[length + 1] == '+' || text[length + 1] == '-';
        const size_t exponent = strspn(text + length + 1 + sign, DIGITS);
        length += exponent ? 1 + sign + exponent : 0;
    }
    return length;
}

static size_t literal_length(const char *text) {
    static const char *const words[] = {"true", "false", "null"};
    for (size_t i = 0; i < VG_COUNT(words); i++) {
        if (strncmp(text, words[i], strlen(words[i])) == 0) {
            return strlen(words[i]);
        }
    }
    return number_length(text);
}

static bool scanner_fail_unwanted(Scanner *scanner) {
    static const char *const wants[] = {
        [WANT_VALUE] = ("a value belongs here: text in double quotes, a number such as 0.5, true, "
                        "false, a [list] or an {object}"),
        [WANT_KEY] = "a key in double quotes belongs here",
        [WANT_COLON] = "a colon is missing before this",
        [WANT_COMMA] = "a comma or a closing bracket is missing before this",
        [WANT_END] =
            "there is more after the last closing bracket; check that the brackets pair up",
    };
    const char *at = scanner->cursor;
    const char *end = at;
    const uint32_t character = vg_text_next(&end);
    if (character == '\'') {
        return scanner_fail(scanner, "JSON has no single quotes; use double quotes");
    }
    if (character < ' ' || vg_text_plain_twin(character)) {
        return scanner_fail(scanner, vg_text_explain_stray(scanner->arena, at));
    }
    if (scanner->comma == at - 1 && strchr(DIGITS, *at) && strchr(DIGITS, at[-2])) {
        return scanner_fail(scanner, "a decimal comma, or one between thousands, splits this "
                                     "number; write it like 1500.5");
    }
    return scanner_fail(scanner, wants[scanner->wanted]);
}

static void scanner_end_value(Scanner *scanner) {
    scanner->wanted = scanner->depth > 0 ? WANT_COMMA : WANT_END;
}

static void scanner_want_item(Scanner *scanner) {
    scanner->wanted = scanner->open[scanner->depth - 1].closer == '}' ? WANT_KEY : WANT_VALUE;
}

static bool scanner_open(Scanner *scanner) {
    if (scanner->depth == VG_JSON_DEPTH_LIMIT) {
        vg_diagnostics_add(scanner->diagnostics, VG_LIMIT, scanner->place,
                           "brackets nest deeper than the limit of %d", VG_JSON_DEPTH_LIMIT);
        return false;
    }
    scanner->open[scanner->depth++] =
        (Bracket){*scanner->cursor == '{' ? '}' : ']', scanner->place};
    scanner_want_item(scanner);
    scanner_skip(scanner, 1);
    return true;
}

static bool scanner_close(Scanner *scanner) {
    if (scanner->depth == 0 || scanner->wanted == WANT_COLON || scanner->after_colon) {
        return scanner_fail_unwanted(scanner);
    }
    const Bracket *bracket = &scanner->open[--scanner->depth];
    if (*scanner->cursor != bracket->closer) {
        return scanner_fail(scanner, vg_text_format(scanner->arena,
                                                    "the bracket opened on line %u needs %c first",
                                                    bracket->place.line, bracket->closer));
    }
    if (scanner->comma) {
        *scanner->comma = ' ';
    }
    scanner_end_value(scanner);
    scanner_skip(scanner, 1);
    return true;
}

static bool scanner_read_value(Scanner *scanner) {
    if (++scanner->value_count > VG_JSON_VALUE_LIMIT) {
        vg_diagnostics_add(scanner->diagnostics, VG_LIMIT, scanner->place,
                           "the file has more values than the limit of %d", VG_JSON_VALUE_LIMIT);
        return false;
    }
    VG_PUSH(scanner->arena, *scanner->places, scanner->place);
    if (*scanner->cursor == '{' || *scanner->cursor == '[') {
        return scanner_open(scanner);
    }
    const size_t length = literal_length(scanner->cursor);
    if (*scanner->cursor != '"' && length == 0) {
        return scanner_fail_unwanted(scanner);
    }
    scanner_end_value(scanner);
    scanner_skip(scanner, length);
    return length > 0 || scanner_read_string(scanner);
}

static bool scanner_read_token(Scanner *scanner) {
    const char token = *scanner->cursor;
    if (token == '}' || token == ']') {
        return scanner_close(scanner);
    }
    if (scanner->wanted == WANT_VALUE) {
        return scanner_read_value(scanner);
    }
    if (scanner->wanted == WANT_KEY && token == '"') {
        VG_PUSH(scanner->arena, *scanner->places, scanner->place);
        scanner->wanted = WANT_COLON;
        return scanner_read_string(scanner);
    }
    if (scanner->wanted == WANT_COLON && token == ':') {
        scanner->wanted = WANT_VALUE;
    } else if (scanner->wanted == WANT_COMMA && token == ',') {
        scanner_want_item(scanner);
    } else {
        return scanner_fail_unwanted(scanner);
    }
    scanner_skip(scanner, 1);
    return true;
}

static bool scanner_advance(Scanner *scanner) {
    char *start = scanner->cursor;
    const size_t spaces = strspn(start, " \t\r\n");
    if (spaces > 0) {
        scanner_skip(scanner, spaces);
        return true;
    }
    if (start[0] == '/' && (start[1] == '/' || start[1] == '*')) {
        return scanner_blank_comment(scanner);
    }
    if ((unsigned char)*start >= 0x80 && scanner_mend_twin(scanner)) {
        return true;
    }
    const bool read = scanner_read_token(scanner);
    scanner->comma = *start == ',' ? start : NULL;
    scanner->after_colon = *start == ':';
    return read;
}

bool vg_json_scan(VgArena *arena, char *text, const char *file, VgPlaces *places,
                  VgDiagnostics *diagnostics) {
    const size_t errors_before = diagnostics->error_count;
    Scanner scanner = {.arena = arena, .diagnostics = diagnostics, .places = places};
    scanner.cursor = text;
    scanner.place = (VgPlace){file, 1, 1};
    while (*scanner.cursor) {
        if (!scanner_advance(&scanner)) {
            return false;
        }
    }
    if (scanner.depth > 0) {
        const Bracket *bracket = &scanner.open[scanner.depth - 1];
        vg_diagnostics_add(diagnostics, VG_SYNTAX, bracket->place,
                           "the file ends before this bracket closes; add the missing %c",
                           bracket->closer);
    } else if (places->count == 0) {
        vg_diagnostics_add(diagnostics, VG_UNREADABLE, (VgPlace){file, 1, 1},
                           "the file is empty; it needs a JSON object");
    }
    return diagnostics->error_count == errors_before;
}
