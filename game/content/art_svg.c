#include "game/content/art_svg.h"

#include "engine/base/file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE_LIMIT = 1024, NUMBER_LIMIT = 1000000 };

typedef struct SvgFile {
    const char *path;
    const char *text;
    VgDiagnostics *diagnostics;
} SvgFile;

static bool svg_refuse(const SvgFile *file, const char *at, VgProblem problem, const char *why) {
    const VgPlace start = {file->path, 1, 1};
    const VgPlace place = vg_place_advance(start, file->text, (size_t)(at - file->text));
    vg_diagnostics_add(file->diagnostics, problem, place, "%s", why);
    return false;
}

// What follows the opening quote of a tag's attribute, or NULL.
static const char *attribute_find(const char *tag, const char *name) {
    const size_t length = strlen(name);
    for (const char *at = tag; *at && *at != '>'; at++) {
        if (isspace((unsigned char)*at) && strncmp(at + 1, name, length) == 0) {
            const char *after = at + 1 + length;
            if (after[0] == '=' && (after[1] == '"' || after[1] == '\'')) {
                return after + 2;
            }
        }
    }
    return NULL;
}

static bool numbers_read(const char *text, float *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtof(text, &end);
        if (end == text || !(fabsf(numbers[i]) <= SIDE_LIMIT)) {
            return false;
        }
        text = end + strspn(end, ", ");
    }
    return *text == '"' || *text == '\'' || strncmp(text, "px", 2) == 0;
}

static bool side_agrees(const char *tag, const char *name, float side) {
    const char *text = attribute_find(tag, name);
    float stated = 0;
    return !text || (numbers_read(text, &stated, 1) && stated == side);
}

static bool box_read(const SvgFile *file, const char *tag, Drawing *drawing) {
    const char *text = attribute_find(tag, "viewBox");
    if (!text) {
        return svg_refuse(file, tag, VG_MISSING,
                          "the drawing has no viewBox; add one, with the pivot at 0 0");
    }
    float box[4] = {0};
    if (!numbers_read(text, box, VG_COUNT(box)) || box[2] < 1 || box[3] < 1) {
        return svg_refuse(file, text, VG_OUT_OF_RANGE,
                          "this viewBox cannot be used; give four numbers of at most 1024, with a "
                          "width and a height of at least 1");
    }
    if (!side_agrees(tag, "width", box[2]) || !side_agrees(tag, "height", box[3])) {
        return svg_refuse(file, tag, VG_CONFLICT,
                          "the width and height differ from the viewBox's; remove them");
    }
    drawing->pivot = (VgVec){-box[0], -box[1]};
    drawing->size = (VgVec){box[2], box[3]};
    return true;
}

// The rasteriser makes every dash, in view or not, so one far point could keep it busy for ever.
static const char *dashes_find(const char *text) {
    static const char key[] = "stroke-dasharray";
    for (const char *at = strstr(text, key); at; at = strstr(at + 1, key)) {
        const char *value = at + strlen(key);
        if (strncmp(value + strspn(value, "=:\"' "), "none", strlen("none")) != 0) {
            return at;
        }
    }
    return NULL;
}

// In an attribute's value, or NULL.
static const char *value_huge_number(const char *value) {
    while (value && *value && *value != '"' && *value != '\'') {
        char *end = NULL;
        const bool number = isdigit((unsigned char)*value) || *value == '.';
        if (number && strtod(value, &end) > NUMBER_LIMIT) {
            return value;
        }
        value = end && end > value ? end : value + 1;
    }
    return NULL;
}

// The rasteriser crashes on a gradient whose sums overflow.
static const char *huge_number_find(const char *text) {
    static const char *const measures[] = {"d",      "points", "x",         "y",
                                           "x1",     "y1",     "x2",        "y2",
                                           "cx",     "cy",     "fx",        "fy",
                                           "r",      "rx",     "ry",        "width",
                                           "height", "offset", "transform", "gradientTransform"};
    for (const char *tag = strchr(text, '<'); tag; tag = strchr(tag + strcspn(tag, ">"), '<')) {
        for (size_t i = 0; i < VG_COUNT(measures); i++) {
            const char *huge = value_huge_number(attribute_find(tag, measures[i]));
            if (huge) {
                return huge;
            }
        }
    }
    return NULL;
}

static bool svg_read(const SvgFile *file, Drawing *drawing) {
    static const char *const undrawn[] = {"<text", "<use", "<image", "<clipPath", "<filter"};
    const char *tag = strstr(file->text, "<svg");
    if (!tag) {
        return svg_refuse(file, file->text, VG_SYNTAX, "there is no <svg> here; save it as SVG");
    }
    if (!strstr(tag, "</svg>")) {
        return svg_refuse(file, tag + strlen(tag), VG_SYNTAX,
                          "the drawing is cut short, with no </svg>; save it again");
    }
    for (size_t i = 0; i < VG_COUNT(undrawn); i++) {
        const char *element = strstr(tag, undrawn[i]);
        if (element) {
            return svg_refuse(file, element, VG_UNKNOWN_NAME,
                              "this element would not be drawn; convert it to plain paths");
        }
    }
    const char *dashes = dashes_find(file->text);
    if (dashes) {
        return svg_refuse(file, dashes, VG_OUT_OF_RANGE,
                          "dashed strokes are not drawn; convert the stroke to a path");
    }
    const char *huge = huge_number_find(tag);
    if (huge) {
        return svg_refuse(file, huge, VG_OUT_OF_RANGE,
                          "this number is past the limit of 1000000; move the shape into view");
    }
    drawing->svg = file->text;
    return box_read(file, tag, drawing);
}

bool art_svg_load(VgArena *arena, VgShelf *shelf, const char *path, VgPlace named_at,
                  Drawing *drawing, VgDiagnostics *diagnostics) {
    VgDiagnostics reading = {0};
    const SvgFile file = {path, vg_shelf_read(shelf, arena, path, &reading), diagnostics};
    for (size_t i = 0; i < reading.list.count; i++) {
        vg_diagnostics_add(diagnostics, reading.list.items[i].problem, named_at, "%s: %s", path,
                           reading.list.items[i].message);
    }
    vg_diagnostics_free(&reading);
    return file.text && svg_read(&file, drawing);
}
