#include "engine/base/fields.h"

#include <math.h>
#include <string.h>

static const char *const TYPE_NAMES[] = {
    [VG_JSON_NULL] = "null",       [VG_JSON_BOOL] = "true or false",
    [VG_JSON_NUMBER] = "a number", [VG_JSON_STRING] = "text in quotes",
    [VG_JSON_ARRAY] = "a [list]",  [VG_JSON_OBJECT] = "an {object}",
};

enum { SUBJECT_SIZE = 128 };

typedef struct Subject {
    char text[SUBJECT_SIZE];
} Subject;

// What a message calls the value: its key in quotes, if it has one.
static Subject subject_of(const VgJson *value) {
    Subject subject = {""};
    if (value->key) {
        vg_text_append(subject.text, sizeof subject.text, "\"%s\"", value->key);
    } else {
        vg_text_append(subject.text, sizeof subject.text, "this");
    }
    return subject;
}

static size_t choice_find(const char *name, const char *const *choices, size_t count) {
    size_t index = 0;
    while (index < count && strcmp(choices[index], name) != 0) {
        index++;
    }
    return index;
}

bool vg_field_is(const VgJson *value, VgJsonType type, VgDiagnostics *diagnostics) {
    if (value && value->type != type) {
        const Subject subject = subject_of(value);
        vg_diagnostics_add(diagnostics, VG_WRONG_TYPE, value->place, "%s must be %s, not %s",
                           subject.text, TYPE_NAMES[type], TYPE_NAMES[value->type]);
    }
    return value && value->type == type;
}

const VgJson *vg_field_need(const VgJson *object, const char *key, VgDiagnostics *diagnostics) {
    const VgJson *value = vg_json_get(object, key);
    if (!value && object && object->type == VG_JSON_OBJECT) {
        const Subject subject = subject_of(object);
        vg_diagnostics_add(diagnostics, VG_MISSING, object->key_place, "%s has no \"%s\"; add it",
                           subject.text, key);
    }
    return value;
}

bool vg_field_keys(const VgJson *object, const char *const *keys, size_t key_count,
                   VgDiagnostics *diagnostics) {
    if (!vg_field_is(object, VG_JSON_OBJECT, diagnostics)) {
        return false;
    }
    for (uint32_t i = 0; i < object->count; i++) {
        const VgJson *member = &object->items[i];
        if (choice_find(member->key, keys, key_count) == key_count) {
            vg_diagnostics_not_among(diagnostics, VG_UNKNOWN_KEY, member->key_place, "key",
                                     member->key, keys, key_count);
        }
    }
    return true;
}

bool vg_field_format(const VgJson *object, int newest, VgDiagnostics *diagnostics) {
    const VgJson *format = vg_json_get(object, "format");
    if (format && format->type == VG_JSON_NUMBER && format->number > newest) {
        vg_diagnostics_add(
            diagnostics, VG_OUT_OF_RANGE, format->place,
            "format %g is newer than this program, which reads format %d; upgrade it",
            format->number, newest);
        return false;
    }
    vg_field_integer(format, newest, (VgRange){1, newest}, diagnostics);
    return true;
}

double vg_field_number(const VgJson *value, double fallback, VgRange range,
                       VgDiagnostics *diagnostics) {
    if (!vg_field_is(value, VG_JSON_NUMBER, diagnostics)) {
        return fallback;
    }
    if (value->number < range.least || value->number > range.most) {
        const Subject subject = subject_of(value);
        const bool low = value->number < range.least;
        vg_diagnostics_add(diagnostics, VG_OUT_OF_RANGE, value->place,
                           "%s is %.10g; it must be at %s %.10g", subject.text, value->number,
                           low ? "least" : "most", low ? range.least : range.most);
        return fallback;
    }
    return value->number;
}

int32_t vg_field_integer(const VgJson *value, int32_t fallback, VgRange range,
                         VgDiagnostics *diagnostics) {
    const double number = vg_field_number(value, fallback, range, diagnostics);
    if (value && number != floor(number)) {
        const Subject subject = subject_of(value);
        vg_diagnostics_add(diagnostics, VG_WRONG_TYPE, value->place,
                           "%s is %g; it must be a whole number (an integer)", subject.text,
                           number);
        return fallback;
    }
    return (int32_t)number;
}

bool vg_field_bool(const VgJson *value, bool fallback, VgDiagnostics *diagnostics) {
    return vg_field_is(value, VG_JSON_BOOL, diagnostics) ? value->number != 0 : fallback;
}

const char *vg_field_string(const VgJson *value, const char *fallback, VgDiagnostics *diagnostics) {
    return vg_field_is(value, VG_JSON_STRING, diagnostics) ? value->string : fallback;
}

size_t vg_field_choice(const VgJson *value, size_t fallback, const char *const *choices,
                       size_t choice_count, VgDiagnostics *diagnostics) {
    if (!vg_field_is(value, VG_JSON_STRING, diagnostics)) {
        return fallback;
    }
    const size_t index = choice_find(value->string, choices, choice_count);
    if (index == choice_count) {
        vg_diagnostics_not_among(diagnostics, VG_UNKNOWN_NAME, value->place,
                                 value->key ? value->key : "name", value->string, choices,
                                 choice_count);
        return fallback;
    }
    return index;
}

VgItems vg_field_items(const VgJson *value, VgJsonType type, VgDiagnostics *diagnostics) {
    if (!vg_field_is(value, type, diagnostics)) {
        return (VgItems){0};
    }
    return (VgItems){value->items, value->count};
}

VgItems vg_field_one_or_many(const VgJson *value) {
    if (value && value->type == VG_JSON_ARRAY) {
        return (VgItems){value->items, value->count};
    }
    return (VgItems){value, value ? 1 : 0};
}
