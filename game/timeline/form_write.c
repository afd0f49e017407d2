#include "game/timeline/form.h"

#include <math.h>

static const double TENS[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12};
static const double LARGEST_PLAIN = 1e15;

static int64_t rounded(double value) {
    return fabs(value) < LARGEST_PLAIN ? (int64_t)(value + (value < 0 ? -0.5 : 0.5)) : 0;
}

static int64_t float_load(const Field *field, const unsigned char *bytes) {
    float value = 0;
    memcpy(&value, bytes, sizeof value);
    return rounded(value * TENS[field->digits]);
}

static double double_load(const unsigned char *bytes) {
    double value = 0;
    memcpy(&value, bytes, sizeof value);
    return value;
}

static const char *text_load(const Field *field, const unsigned char *bytes) {
    return field->type == FIELD_CHARS ? (const char *)bytes : pointer_load(bytes);
}

// Whether a reader that is told nothing comes to the same value.
static bool value_follows(const Coder *coder, const Field *field, const unsigned char *now,
                          const unsigned char *earlier) {
    if (field_is_number(field)) {
        const int64_t before = earlier ? number_load(field, earlier) : field_blank(field);
        const bool ages = earlier && field->type == FIELD_AGE;
        return number_load(field, now) == (ages ? age_next(coder, before) : before);
    }
    if (field->type == FIELD_FLOAT) {
        return float_load(field, now) == (earlier ? float_load(field, earlier) : 0);
    }
    if (field->type == FIELD_DOUBLE) {
        return double_load(now) == (earlier ? double_load(earlier) : 0);
    }
    const char *blank = field->type == FIELD_MAYBE ? NULL : "";
    const char *before = earlier ? text_load(field, earlier) : blank;
    const char *text = text_load(field, now);
    return text == before || (text && before && strcmp(text, before) == 0);
}

static void double_write(Buffer *out, double value, int digits) {
    const double size = fabs(value);
    if (!isfinite(value)) {
        buffer_quote(out, isnan(value) ? "nan" : value < 0 ? "-inf" : "inf");
    } else if (digits == FORM_ALL_DIGITS || size >= LARGEST_PLAIN ||
               (size > 0 && size < 1 / TENS[3])) {
        buffer_format(out, "%.*g", digits, value);
    } else {
        int decimals = 0;
        while (decimals + 1 < (int)VG_COUNT(TENS) && size * TENS[decimals] < TENS[digits - 1]) {
            decimals++;
        }
        buffer_decimal(out, rounded(value * TENS[decimals]), decimals);
    }
}

static void number_write(const Coder *coder, const Field *field, int64_t number) {
    const size_t index = (size_t)number;
    if (field->type == FIELD_FLAG) {
        buffer_put(coder->out, number ? "true" : "false");
    } else if (field->type == FIELD_CHOICE) {
        buffer_quote(coder->out, index < field->choice_count ? field->choices[index] : NULL);
    } else if (field->type == FIELD_NAME) {
        const VgNames *names = glossary_names(coder->glossary, field->lexicon, coder->kind);
        buffer_quote(coder->out, index < names->list.count ? names->list.items[index] : NULL);
    } else {
        buffer_decimal(coder->out, number, 0);
    }
}

static void value_write(const Coder *coder, const Field *field, const unsigned char *bytes) {
    if (field_is_number(field)) {
        number_write(coder, field, number_load(field, bytes));
    } else if (field->type == FIELD_FLOAT) {
        buffer_decimal(coder->out, float_load(field, bytes), field->digits);
    } else if (field->type == FIELD_DOUBLE) {
        double_write(coder->out, double_load(bytes), field->digits);
    } else if (field->type == FIELD_PATH && text_load(field, bytes)) {
        buffer_quote(coder->out, portable_path(coder->portable, text_load(field, bytes)));
    } else {
        buffer_quote(coder->out, text_load(field, bytes));
    }
}

static void plain_write(const Coder *coder, const Field *field, const unsigned char *now,
                        const unsigned char *earlier) {
    const size_t width = field_width(field);
    bool follows = !coder->judging;
    for (size_t at = 0; follows && at < field->size; at += width) {
        follows = value_follows(coder, field, now + at, earlier ? earlier + at : NULL);
    }
    if (follows) {
        return;
    }
    buffer_key(coder->out, field->name);
    if (!field->row) {
        value_write(coder, field, now);
        return;
    }
    buffer_put(coder->out, "[");
    for (size_t at = 0; at < field->size; at += width) {
        buffer_separate(coder->out);
        value_write(coder, field, now + at);
    }
    buffer_put(coder->out, "]");
}

// Gives whether it has any members.
static bool object_write(Coder *coder, const Form *form, const unsigned char *item,
                         const unsigned char *earlier) {
    buffer_put(coder->out, "{");
    const size_t start = coder->out->count;
    form_write(coder, form, item, earlier);
    const bool any = coder->out->count > start;
    buffer_put(coder->out, "}");
    return any;
}

// ---- Lists

static void key_write(const Coder *coder, const Form *form, const unsigned char *item) {
    const Field *key = &form->fields[0];
    const char *quote = key->type == FIELD_WHOLE ? "\"" : "";
    buffer_separate(coder->out);
    buffer_put(coder->out, quote);
    value_write(coder, key, item + key->at);
    buffer_put(coder->out, quote);
    buffer_put(coder->out, ":");
}

static bool keys_rise(const Form *form, Items items) {
    const Field *key = &form->fields[0];
    for (size_t i = 1; i < items.count; i++) {
        const unsigned char *bytes = items.bytes + i * form->size + key->at;
        if (number_load(key, bytes - form->size) >= number_load(key, bytes)) {
            return false;
        }
    }
    return true;
}

static bool changes_by_number(Coder *coder, const Form *form, Items now, Items earlier) {
    if (!keys_rise(form, now) || !keys_rise(form, earlier)) {
        return false;
    }
    const Field *key = &form->fields[0];
    for (size_t i = 0, j = 0; i < now.count || j < earlier.count;) {
        const unsigned char *item = i < now.count ? now.bytes + i * form->size : NULL;
        const unsigned char *twin = j < earlier.count ? earlier.bytes + j * form->size : NULL;
        const int64_t own = item ? number_load(key, item + key->at) : INT64_MAX;
        const int64_t other = twin ? number_load(key, twin + key->at) : INT64_MAX;
        const size_t start = coder->out->count;
        key_write(coder, form, own <= other ? item : twin);
        if (own > other) {
            buffer_put(coder->out, "null");
        } else if (!object_write(coder, form, item, own == other ? twin : NULL) && own == other) {
            coder->out->count = start;
        }
        i += own <= other;
        j += own >= other;
    }
    return true;
}

// A reader takes the next item with that key, so none that it passes over may have the same.
static bool changes_by_text(Coder *coder, const Form *form, Items now, Items earlier) {
    const Field *key = &form->fields[0];
    size_t next = 0;
    for (size_t i = 0; i < now.count && now.count == earlier.count; i++) {
        const unsigned char *item = now.bytes + i * form->size;
        const unsigned char *twin = earlier.bytes + i * form->size;
        if (!value_follows(coder, key, item + key->at, twin + key->at)) {
            return false;
        }
        const size_t start = coder->out->count;
        key_write(coder, form, item);
        if (!object_write(coder, form, item, twin)) {
            coder->out->count = start;
            continue;
        }
        for (; next < i; next++) {
            if (value_follows(coder, key, item + key->at,
                              now.bytes + next * form->size + key->at)) {
                return false;
            }
        }
        next++;
    }
    return now.count == earlier.count;
}

static bool changes_write(Coder *coder, const Field *field, Items now, Items earlier) {
    const Form *form = field->form;
    const size_t start = coder->out->count;
    buffer_key(coder->out, field->name);
    buffer_put(coder->out, "{");
    const size_t opened = coder->out->count;
    const bool told = field_is_number(&form->fields[0])
                          ? changes_by_number(coder, form, now, earlier)
                          : changes_by_text(coder, form, now, earlier);
    if (told && coder->out->count > opened) {
        buffer_put(coder->out, "}");
    } else {
        coder->out->count = start;
    }
    return told;
}

static void list_write(Coder *coder, const Field *field, Items now, Items earlier) {
    const Form *form = field->form;
    if ((now.count == 0 && earlier.count == 0 && !coder->judging) ||
        (form->keyed && earlier.count > 0 && changes_write(coder, field, now, earlier))) {
        return;
    }
    buffer_key(coder->out, field->name);
    buffer_put(coder->out, "[");
    for (size_t i = 0; i < now.count; i++) {
        const unsigned char *item = now.bytes + i * form->size;
        buffer_separate(coder->out);
        if (form->bare) {
            value_write(coder, &form->fields[0], item);
        } else {
            object_write(coder, form, item, NULL);
        }
    }
    buffer_put(coder->out, "]");
}

// ---- Structs

static void part_write(Coder *coder, const Field *field, const unsigned char *now,
                       const unsigned char *earlier) {
    const size_t start = coder->out->count;
    buffer_key(coder->out, field->name);
    if (!now) {
        buffer_put(coder->out, "null");
    }
    const bool appears = field->type == FIELD_POINTER && !now != !earlier;
    if (!(now && object_write(coder, field->form, now, earlier)) && !appears) {
        coder->out->count = start;
    }
}

void form_write(Coder *coder, const Form *form, const void *item, const void *earlier) {
    for (size_t i = 0; i < form->field_count; i++) {
        const Field *field = &form->fields[i];
        const unsigned char *now = (const unsigned char *)item + field->at;
        const unsigned char *before = earlier ? (const unsigned char *)earlier + field->at : NULL;
        if (!field_applies(coder, field) || (coder->judging && !field->judged)) {
            continue;
        }
        if (field->type == FIELD_LIST) {
            list_write(coder, field, items_load(field, item),
                       items_load(field, field->fleeting ? NULL : earlier));
        } else if (field->type == FIELD_POINTER) {
            part_write(coder, field, pointer_load(now), before ? pointer_load(before) : NULL);
        } else if (field->type == FIELD_PART) {
            part_write(coder, field, now, before);
        } else {
            plain_write(coder, field, now, before);
            field_note(coder, field, now);
        }
    }
}
