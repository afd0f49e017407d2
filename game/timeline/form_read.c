#include "game/timeline/form.h"

#include <math.h>
#include <stdlib.h>

// Of the lists of one struct. A few bytes of JSON can ask for a large item.
enum { MEGABYTE_LIMIT = 96 };

// Far past any room, and well short of what would overflow in drawing it.
static const double LARGEST_FLOAT = 1e7;

static void field_refuse(Coder *coder, const Field *field, const char *why) {
    if (!*coder->error.text) {
        vg_text_append(coder->error.text, sizeof coder->error.text, "\"%s\" %s", field->name, why);
    }
}

static void number_store(const Field *field, unsigned char *bytes, int64_t number) {
    const size_t width = field_width(field);
    if (width == sizeof(uint32_t)) {
        memcpy(bytes, &(uint32_t){(uint32_t)number}, sizeof(uint32_t));
    } else if (width == sizeof(uint16_t)) {
        memcpy(bytes, &(uint16_t){(uint16_t)number}, sizeof(uint16_t));
    } else if (width == sizeof(uint8_t)) {
        *bytes = (uint8_t)number;
    } else {
        memcpy(bytes, &number, sizeof number);
    }
}

static void pointer_store(unsigned char *bytes, const void *pointer) {
    memcpy(bytes, &pointer, sizeof pointer);
}

// A name that we do not know gives NO_NUMBER.
static int64_t name_read(const Coder *coder, const Field *field, const char *name) {
    size_t index = 0;
    if (field->type == FIELD_NAME) {
        const VgNames *names = glossary_names(coder->glossary, field->lexicon, coder->kind);
        return vg_names_find(names, name, &index) ? (int64_t)index : NO_NUMBER;
    }
    while (index < field->choice_count && strcmp(field->choices[index], name) != 0) {
        index++;
    }
    return index < field->choice_count ? (int64_t)index : NO_NUMBER;
}

static int64_t number_read(Coder *coder, const Field *field, const cJSON *json) {
    if (field->type == FIELD_FLAG && cJSON_IsBool(json)) {
        return cJSON_IsTrue(json);
    }
    const bool named = field->type == FIELD_NAME || field->type == FIELD_CHOICE;
    if (named && cJSON_IsString(json)) {
        const int64_t number = name_read(coder, field, json->valuestring);
        return number == NO_NUMBER ? field_blank(field) : number;
    }
    const size_t width = field_width(field) < sizeof(int64_t) ? field_width(field) : sizeof(int);
    const double values = (double)((int64_t)1 << 8 * width);
    const double least = field->type == FIELD_SIGNED ? -values / 2 : (double)field_blank(field);
    const double value = json->valuedouble;
    if (named || field->type == FIELD_FLAG || !cJSON_IsNumber(json)) {
        field_refuse(coder, field, "is of the wrong type");
    } else if (value >= least && value < least + values && value == floor(value)) {
        return (int64_t)value;
    }
    field_refuse(coder, field, "is out of range");
    return field_blank(field);
}

static double real_read(Coder *coder, const Field *field, const cJSON *json) {
    if (field->type == FIELD_DOUBLE && cJSON_IsString(json)) {
        return strtod(json->valuestring, NULL); // "inf"
    }
    if (!cJSON_IsNumber(json)) {
        field_refuse(coder, field, "must be a number");
        return 0;
    }
    return field->type == FIELD_DOUBLE
               ? json->valuedouble
               : fmax(-LARGEST_FLOAT, fmin(json->valuedouble, LARGEST_FLOAT));
}

static const char *text_read(Coder *coder, const Field *field, const cJSON *json) {
    if (!cJSON_IsString(json)) {
        field_refuse(coder, field, "must be a text");
        return "";
    }
    // A terminal would obey these.
    for (char *at = json->valuestring; *at; at++) {
        if (((unsigned char)*at < ' ' && !strchr("\t\r\n", *at)) || *at == '\x7f') {
            *at = '?';
        }
    }
    if (field->type == FIELD_PATH && !portable_is(json->valuestring)) {
        field_refuse(coder, field, "leads out of the recording");
    }
    size_t index = 0;
    if (!vg_names_find(coder->texts, json->valuestring, &index)) {
        index = vg_names_add(coder->texts, coder->text_arena,
                             vg_arena_copy(coder->text_arena, json->valuestring));
    }
    return coder->texts->list.items[index];
}

// No JSON, or null, gives the blank.
static void value_read(Coder *coder, const Field *field, unsigned char *bytes, const cJSON *json) {
    const bool given = json && !cJSON_IsNull(json);
    if (field_is_number(field)) {
        number_store(field, bytes, given ? number_read(coder, field, json) : field_blank(field));
    } else if (field->type == FIELD_FLOAT) {
        memcpy(bytes, &(float){given ? (float)real_read(coder, field, json) : 0}, sizeof(float));
    } else if (field->type == FIELD_DOUBLE) {
        memcpy(bytes, &(double){given ? real_read(coder, field, json) : 0}, sizeof(double));
    } else if (field->type == FIELD_CHARS) {
        *bytes = '\0';
        vg_text_append((char *)bytes, field->size, "%s",
                       given ? text_read(coder, field, json) : "");
    } else {
        const char *blank = field->type == FIELD_MAYBE ? NULL : "";
        pointer_store(bytes, given ? text_read(coder, field, json) : blank);
    }
}

static void plain_read(Coder *coder, const Field *field, unsigned char *bytes, const cJSON *json) {
    if (!field->row) {
        value_read(coder, field, bytes, json);
        return;
    }
    if (json && !cJSON_IsArray(json)) {
        field_refuse(coder, field, "must be an array");
    }
    const cJSON *item = json ? json->child : NULL;
    for (size_t at = 0; at < field->size; at += field_width(field)) {
        value_read(coder, field, bytes + at, item);
        item = item ? item->next : NULL;
    }
}

// ---- Lists

typedef struct Filling {
    const Field *field;
    unsigned char *bytes;
    size_t count;
    Items earlier; // those that have not been passed yet
} Filling;

static bool object_read(Coder *coder, const Field *field, unsigned char *item,
                        const unsigned char *earlier, const cJSON *json) {
    if (json && !cJSON_IsObject(json)) {
        field_refuse(coder, field, "must hold an object");
        json = NULL;
    }
    return form_read(coder, field->form, item, earlier, json);
}

static void item_add(Coder *coder, Filling *list, const unsigned char *earlier, const cJSON *json) {
    const Form *form = list->field->form;
    unsigned char *item = list->bytes + list->count * form->size;
    if (form->bare) {
        value_read(coder, &form->fields[0], item, json);
        list->count++;
    } else {
        list->count += object_read(coder, list->field, item, earlier, json);
    }
}

static const unsigned char *earlier_take(Filling *list) {
    const unsigned char *item = list->earlier.bytes;
    list->earlier.bytes += list->field->form->size;
    list->earlier.count--;
    return item;
}

// Below 0 if the next earlier item comes before the one that a change names, and 0 if it is that.
static int earlier_order(const Coder *coder, const Filling *list, const char *name) {
    const Field *key = &list->field->form->fields[0];
    if (list->earlier.count == 0) {
        return 1;
    }
    const unsigned char *bytes = list->earlier.bytes + key->at;
    if (!field_is_number(key)) {
        return strcmp(pointer_load(bytes), name) == 0 ? 0 : -1;
    }
    const int64_t own = number_load(key, bytes);
    const int64_t named =
        key->type == FIELD_NAME ? name_read(coder, key, name) : strtoll(name, NULL, 10);
    return (own > named) - (own < named);
}

static void change_read(Coder *coder, Filling *list, const cJSON *change) {
    int order = 0;
    while ((order = earlier_order(coder, list, change->string)) < 0) {
        item_add(coder, list, earlier_take(list), NULL);
    }
    const unsigned char *earlier = order == 0 ? earlier_take(list) : NULL;
    if (!cJSON_IsNull(change)) {
        item_add(coder, list, earlier, change);
    }
}

static unsigned char *items_allocate(Coder *coder, const Field *field, size_t count) {
    coder->bytes += count * field->form->size;
    if (coder->bytes > (size_t)MEGABYTE_LIMIT << 20) {
        field_refuse(coder, field, "has too many items; the limit is 96 MB of them in a line");
        return NULL;
    }
    return count > 0 ? vg_arena_alloc(coder->arena, count, field->form->size) : NULL;
}

static void list_read(Coder *coder, const Field *field, unsigned char *owner,
                      const unsigned char *earlier, const cJSON *json) {
    const bool whole = cJSON_IsArray(json);
    if (json && !whole && !(field->form->keyed && cJSON_IsObject(json))) {
        field_refuse(coder, field, "must be an array");
        json = NULL;
    }
    Filling list = {field, .earlier = items_load(field, whole || field->fleeting ? NULL : earlier)};
    list.bytes =
        items_allocate(coder, field, list.earlier.count + (size_t)cJSON_GetArraySize(json));
    for (const cJSON *item = json ? json->child : NULL; list.bytes && item; item = item->next) {
        if (whole) {
            item_add(coder, &list, NULL, item);
        } else {
            change_read(coder, &list, item);
        }
    }
    while (list.bytes && list.earlier.count > 0) {
        item_add(coder, &list, earlier_take(&list), NULL);
    }
    pointer_store(owner + field->at, list.bytes);
    memcpy(owner + field->count_at, &list.count, sizeof list.count);
}

// ---- Structs

static void pointer_read(Coder *coder, const Field *field, unsigned char *bytes,
                         const unsigned char *earlier, const cJSON *json) {
    const unsigned char *twin = earlier ? pointer_load(earlier) : NULL;
    const bool there = json ? !cJSON_IsNull(json) : twin != NULL;
    unsigned char *item = there ? items_allocate(coder, field, 1) : NULL;
    if (item) {
        object_read(coder, field, item, twin, json);
    }
    pointer_store(bytes, item);
}

// Members nearly always come in the table's order, so each search starts after the last.
static void members_sort(const Form *form, const cJSON *json, const cJSON **given) {
    size_t next = 0;
    for (const cJSON *member = json->child; member; member = member->next) {
        for (size_t tried = 0; tried < form->field_count; tried++) {
            const size_t index = next;
            next = next + 1 < form->field_count ? next + 1 : 0;
            if (strcmp(form->fields[index].name, member->string) == 0) {
                given[index] = member;
                break;
            }
        }
    }
}

static void field_read(Coder *coder, const Field *field, unsigned char *owner,
                       const unsigned char *earlier, const cJSON *json) {
    unsigned char *bytes = owner + field->at;
    const unsigned char *before = earlier ? earlier + field->at : NULL;
    if (field->type == FIELD_LIST) {
        list_read(coder, field, owner, earlier, json);
    } else if (field->type == FIELD_POINTER) {
        pointer_read(coder, field, bytes, before, json);
    } else if (field->type == FIELD_PART) {
        object_read(coder, field, bytes, before, json);
    } else if (json || !earlier) {
        plain_read(coder, field, bytes, json);
    } else if (field->type == FIELD_AGE) {
        number_store(field, bytes, age_next(coder, number_load(field, before)));
    }
    field_note(coder, field, bytes);
}

bool form_read(Coder *coder, const Form *form, void *item, const void *earlier, const cJSON *json) {
    const cJSON *given[FORM_FIELD_LIMIT];
    if (json) {
        memset(given, 0, form->field_count * sizeof(const cJSON *));
        members_sort(form, json, given);
    }
    if (earlier) {
        memcpy(item, earlier, form->size);
    } else {
        memset(item, 0, form->size);
    }
    for (size_t i = 0; i < form->field_count; i++) {
        const Field *field = &form->fields[i];
        const cJSON *member = json ? given[i] : NULL;
        if (field->selects && member && cJSON_IsString(member) &&
            name_read(coder, field, member->valuestring) == NO_NUMBER) {
            return false;
        }
        if (field_applies(coder, field)) {
            field_read(coder, field, item, earlier, member);
        }
    }
    return true;
}
