#include "game/menu/errata.h"

#include "engine/base/file.h"
#include "engine/base/search.h"

#include <string.h>

// A long line is cut to so many characters on each side of the mistake.
enum { REACH = 48, MESSAGE_LINES = 3 };

static const float LINE_HEIGHT = 20;
static const float PADDING = 20;
static const Color ALARM = RGB_INIT(0xff7d90);
static const TextStyle HEADING = {FACE_SERIF_BOLD, 17, RGB_INIT(0xf2e9d8)};
static const TextStyle PLACE = {FACE_MONO_BOLD, 14, RGB_INIT(0xff7d90)};
static const TextStyle MESSAGE = {FACE_SANS, 14, RGB_INIT(0xf2e9d8)};
static const TextStyle SOURCE = {FACE_MONO, 14, RGB_INIT(0xd9d4ec)};

// It stops at the end of the line.
static const char *characters_skip(const char *text, uint32_t count) {
    for (; count > 0 && *text && *text != '\n' && *text != '\r'; count--) {
        vg_text_next(&text);
    }
    return text;
}

static void source_quote(Erratum *erratum, VgArena *arena, VgPlace place) {
    VgArena scratch = {0};
    VgDiagnostics unread = {0};
    const char *text = vg_file_read(&scratch, place.file, &unread);
    if (text && *text) {
        const char *line = vg_line_find(text, place.line);
        const uint32_t before = place.column > 0 ? place.column - 1 : 0;
        const char *from = characters_skip(line, before > REACH ? before - REACH : 0);
        const char *at = characters_skip(line, before);
        while (from < at && (*from == ' ' || *from == '\t')) {
            from++;
        }
        erratum->before = vg_arena_slice(arena, from, (size_t)(at - from));
        erratum->after = vg_arena_slice(arena, at, (size_t)(characters_skip(at, 2 * REACH) - at));
    }
    vg_diagnostics_free(&unread);
    vg_arena_free(&scratch);
}

void errata_set(Errata *errata, const VgDiagnostics *errors, const char *folder) {
    errata_free(errata);
    errata->total = errors->list.count;
    const size_t length = strlen(folder);
    for (; errata->count < errata->total && errata->count < ERRATA_SHOWN; errata->count++) {
        const VgDiagnostic *error = &errors->list.items[errata->count];
        const VgPlace place = error->place;
        const bool within = strncmp(place.file, folder, length) == 0 && place.file[length] == '/';
        Erratum *erratum = &errata->items[errata->count];
        erratum->place =
            vg_text_format(&errata->arena, "%s:%u:%u", place.file + (within ? length + 1 : 0),
                           place.line, place.column);
        erratum->message = vg_arena_copy(&errata->arena, error->message);
        source_quote(erratum, &errata->arena, place);
    }
}

void errata_free(Errata *errata) {
    vg_arena_free(&errata->arena);
    *errata = (Errata){0};
}

// The end of a long path says the most.
static const char *place_tail(const Kit *kit, const char *place, float width) {
    while (*place && kit_text_width(kit, PLACE, place) > width) {
        vg_text_next(&place);
    }
    return place;
}

// Gives the y at which it ends.
static float erratum_draw(const Erratum *erratum, const Kit *kit, VgVec at, float width) {
    kit_text(kit, at, PLACE, place_tail(kit, erratum->place, width));
    const char *rest = erratum->message;
    for (int i = 0; *rest && i < MESSAGE_LINES; i++) {
        at.y += LINE_HEIGHT;
        kit_text(kit, at, MESSAGE,
                 kit_line(kit, MESSAGE, &rest, width, i == MESSAGE_LINES - 1).text);
    }
    if (erratum->before) {
        at.y += LINE_HEIGHT + 8;
        kit_rect(kit, (Rect){at.x, at.y - 13, width, 36}, RGB(0x120c18));
        const float indent = 10 + kit_text(kit, (VgVec){at.x + 10, at.y}, SOURCE, erratum->before);
        kit_text_cut(kit, (VgVec){at.x + indent, at.y}, SOURCE, erratum->after,
                     width - indent - 10);
        at.y += 17;
        kit_text(kit, (VgVec){at.x + indent, at.y}, PLACE, "^");
    }
    return at.y + LINE_HEIGHT + 6;
}

// Gives the height of the panel that it needs.
static float contents_draw(const Errata *errata, const Kit *kit, Rect panel) {
    VgVec at = {panel.x + PADDING, panel.y + 24};
    char heading[LINE_SIZE] = "";
    vg_text_append(heading, sizeof heading,
                   "%zu error%s. The last good data runs until you save a mended file.",
                   errata->total, errata->total == 1 ? "" : "s");
    kit_text(kit, at, HEADING, heading);
    at.y += 32;
    for (size_t i = 0; i < errata->count; i++) {
        at.y = erratum_draw(&errata->items[i], kit, at, panel.width - 2 * PADDING);
    }
    if (errata->total > errata->count) {
        kit_text(kit, at, MESSAGE, "The terminal has the rest.");
        at.y += LINE_HEIGHT;
    }
    return at.y - panel.y;
}

void errata_draw(const Errata *errata, const Kit *kit) {
    if (errata->count == 0) {
        return;
    }
    const float width = vg_min(kit->size.x - 32, 920);
    Rect panel = {(kit->size.x - width) / 2, 12, width, 0};
    Kit unseen = *kit;
    unseen.opacity = 0;
    panel.height = contents_draw(errata, &unseen, panel);
    kit_rect(kit, panel, ERRATA_PAPER);
    kit_border(kit, panel, 2, ALARM);
    contents_draw(errata, kit, panel);
}
