#include "engine/base/file.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum { FIRST_READ_SIZE = 1 << 14 };

VgPlace vg_place_advance(VgPlace place, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) {
            place.line++;
            place.column = 1;
        } else {
            place.column += vg_text_characters(&text[i], 1);
        }
    }
    return place;
}

// How many bytes at the start are valid UTF-8.
static size_t text_valid_length(char *text, size_t length) {
    iconv_t converter = iconv_open("UTF-32LE", "UTF-8");
    char *rest = text;
    bool more = true;
    while (more) {
        char discarded[4096];
        char *output = discarded;
        size_t room = sizeof discarded;
        more = iconv(converter, &rest, &length, &output, &room) == (size_t)-1 && errno == E2BIG;
    }
    iconv_close(converter);
    return (size_t)(rest - text);
}

static char *text_accept(char *text, size_t length, VgPlace start, VgDiagnostics *diagnostics) {
    if (strncmp(text, "\x1F\x8B", 2) == 0) {
        vg_diagnostics_add(diagnostics, VG_UNREADABLE, start,
                           "this is gzipped, as a recording is; name a text file instead");
        return NULL;
    }
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
        text += 3;
        length -= 3;
    }
    const size_t valid = text_valid_length(text, strlen(text));
    if (valid < length) {
        vg_diagnostics_add(diagnostics, VG_UNREADABLE, vg_place_advance(start, text, valid),
                           "this is not UTF-8 text (byte 0x%02X); save the file as UTF-8",
                           (unsigned char)text[valid]);
        return NULL;
    }
    return text;
}

char *vg_file_read_stream(VgArena *arena, FILE *stream, const char *name,
                          VgDiagnostics *diagnostics) {
    const VgPlace start = {name, 1, 1};
    const size_t limit = (size_t)VG_FILE_MEGABYTE_LIMIT << 20;
    char *text = "";
    size_t length = 0;
    for (size_t size = FIRST_READ_SIZE; size <= limit; size *= 2) {
        // One byte more than `size` tells whether there is more, and another ends the text.
        text = memcpy(VG_NEW(arena, char, size + 2), text, length);
        length += fread(text + length, 1, size + 1 - length, stream);
        if (ferror(stream)) {
            vg_diagnostics_add(diagnostics, VG_UNREADABLE, start, "cannot read it: %s",
                               errno == EISDIR ? "it is a folder; name a file" : strerror(errno));
            return NULL;
        }
        if (length <= size) {
            return text_accept(text, length, start, diagnostics);
        }
    }
    vg_diagnostics_add(diagnostics, VG_LIMIT, start, "the file is larger than the limit of %d MB",
                       VG_FILE_MEGABYTE_LIMIT);
    return NULL;
}

char *vg_file_read(VgArena *arena, const char *path, VgDiagnostics *diagnostics) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        vg_diagnostics_add(diagnostics, VG_UNREADABLE, (VgPlace){path, 1, 1}, "cannot open it: %s",
                           strerror(errno));
        return NULL;
    }
    char *text = vg_file_read_stream(arena, stream, path, diagnostics);
    fclose(stream);
    return text;
}

bool vg_load_fits(size_t bytes, VgPlace place, VgDiagnostics *diagnostics) {
    const bool fits = bytes <= (size_t)VG_LOAD_MEGABYTE_LIMIT << 20;
    if (!fits) {
        vg_diagnostics_add(diagnostics, VG_LIMIT, place,
                           "with this, what is loaded takes more memory than the limit of %d MB; "
                           "use less of it at once",
                           VG_LOAD_MEGABYTE_LIMIT);
    }
    return fits;
}
