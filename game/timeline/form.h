// Structs to and from JSON, by tables. A Form lists a struct's fields, each on one line.
//
// A struct is written against an earlier one, or else against blanks, and what is the same is left
// out. A list is an array of whole items, or an object of changes by key, where null removes.
#ifndef TIMELINE_FORM_H
#define TIMELINE_FORM_H

#include "game/frame/frame.h"
#include "game/timeline/buffer.h"
#include "game/timeline/glossary.h"
#include "game/timeline/portable.h"

#include <cjson/cJSON.h>
#include <string.h>

// Each is blank at 0, unless it says otherwise.
typedef enum FieldType {
    FIELD_FLAG,
    FIELD_WHOLE,
    FIELD_SIGNED,
    FIELD_AGE,    // goes up by one a tick unless it is written, as far as FRAME_NEVER
    FIELD_INDEX,  // blank at NO_NUMBER
    FIELD_NAME,   // the same, and written by its name in `lexicon`
    FIELD_CHOICE, // an enum, written by its name in `choices`
    FIELD_FLOAT,  // rounded to `digits` decimals
    FIELD_DOUBLE, // rounded to `digits` significant ones, but not left of the point
    FIELD_TEXT,   // blank at ""
    FIELD_PATH,   // the same, and written as portable_path gives it
    FIELD_MAYBE,  // a text that is blank at NULL
    FIELD_CHARS,  // an array of char
    FIELD_PART,   // a struct of `form`
    FIELD_POINTER,
    FIELD_LIST, // a pointer, and a size_t at `count_at`
} FieldType;

// All ones, at any width: HFSM_NONE, HFSM_NO_RULE, FRAME_NO_ART.
enum { NO_NUMBER = -1, FORM_FIELD_LIMIT = 64, FORM_ALL_DIGITS = 17 };

typedef struct Field {
    const char *name;
    const char *member; // in C, for the test that none is left out
    size_t at;
    size_t size;
    size_t count_at;
    size_t row; // an array of so many, of `size` in all; or 0
    const struct Form *form;
    const char *const *choices;
    size_t choice_count;
    FieldType type;
    Lexicon lexicon;
    int digits;
    uint32_t cases; // it is there only for these values of the field that selects, as bits
    bool selects;   // an item with a choice here that we do not know is skipped
    bool judged;    // vigil verify compares it
    bool fleeting;  // of a list: it is empty unless it is written
} Field;

typedef struct Form {
    const char *types; // the structs whose members it lists
    size_t size;
    const Field *fields;
    size_t field_count;
    bool keyed; // in a list, its first field tells items apart: a rising number, or a text
    bool bare;  // it is written as its one field's value
} Form;

// For tables, in which OWNER names the struct.
#define MEMBER_SIZE(member_) sizeof(__typeof__(((OWNER *)0)->member_))
#define FIELD(name_, member_, ...)                                                                 \
    {                                                                                              \
        .name = (name_), .member = #member_, .at = offsetof(OWNER, member_),                       \
        .size = MEMBER_SIZE(member_), .type = __VA_ARGS__                                          \
    }
#define LIST(name_, member_, count_, ...)                                                          \
    {                                                                                              \
        .name = (name_), .member = #member_ "." #count_, .at = offsetof(OWNER, member_),           \
        .count_at = offsetof(OWNER, count_), .type = FIELD_LIST, .form = __VA_ARGS__               \
    }
#define AS_FLOAT(decimals) FIELD_FLOAT, .digits = (decimals)
#define AS_VEC(decimals) AS_FLOAT(decimals), .row = 2
#define AS_DOUBLE(significant) FIELD_DOUBLE, .digits = (significant)
#define AS_NAME(lexicon_) FIELD_NAME, .lexicon = (lexicon_)
#define AS_CHOICE(names) FIELD_CHOICE, .choices = (names), .choice_count = VG_COUNT(names)
#define AS_PART(form_) FIELD_PART, .form = &(form_)
#define FORM(types_, fields_)                                                                      \
    .types = (types_), .size = sizeof(OWNER), .fields = (fields_), .field_count = VG_COUNT(fields_)

// What writing and reading share. Leave out what the form does not need.
typedef struct Coder {
    const Glossary *glossary;
    bool ticked; // since the earlier struct

    Buffer *out;
    Portable *portable;
    bool judging; // writes the judged fields alone, blank or not

    VgArena *arena;      // for what is read
    VgArena *text_arena; // but for its texts
    VgNames *texts;      // which are kept once each
    size_t bytes;        // that lists have taken
    HfsmText error;      // the first; a struct that was read with one is not to be used

    size_t kind; // the last that a field named
    int64_t selected;
} Coder;

// Adds members to an object that is open. `earlier` may be NULL.
void form_write(Coder *coder, const Form *form, const void *item, const void *earlier);

// Fills `item`, which shares only texts with `earlier`. With no JSON it is a copy. False for an
// item that is to be skipped.
bool form_read(Coder *coder, const Form *form, void *item, const void *earlier, const cJSON *json);

// ---- For form_write.c and form_read.c

static inline bool field_applies(const Coder *coder, const Field *field) {
    return !field->cases || (field->cases >> coder->selected & 1);
}

static inline bool field_is_number(const Field *field) {
    return field->type <= FIELD_CHOICE;
}

static inline int64_t field_blank(const Field *field) {
    return field->type == FIELD_INDEX || field->type == FIELD_NAME ? NO_NUMBER : 0;
}

static inline size_t field_width(const Field *field) {
    return field->row ? field->size / field->row : field->size;
}

static inline const void *pointer_load(const unsigned char *bytes) {
    const void *pointer = NULL;
    memcpy(&pointer, bytes, sizeof pointer);
    return pointer;
}

static inline int64_t number_load(const Field *field, const unsigned char *bytes) {
    union {
        int8_t tiny;
        int16_t small;
        int32_t middling;
        int64_t large;
    } as;
    const size_t width = field_width(field);
    int64_t value = 0;
    if (width == sizeof as.middling) {
        memcpy(&as.middling, bytes, sizeof as.middling);
        value = as.middling;
    } else if (width == sizeof as.small) {
        memcpy(&as.small, bytes, sizeof as.small);
        value = as.small;
    } else if (width == sizeof as.tiny) {
        value = *bytes > INT8_MAX ? *bytes - (UINT8_MAX + 1) : *bytes;
    } else {
        memcpy(&as.large, bytes, sizeof as.large);
        return as.large;
    }
    const bool is_signed = field->type == FIELD_SIGNED || value == field_blank(field);
    return is_signed ? value : value & (((int64_t)1 << 8 * width) - 1);
}

static inline int64_t age_next(const Coder *coder, int64_t age) {
    return age + (coder->ticked && age < FRAME_NEVER);
}

// Fields after a kind, or after one that selects, depend on it.
static inline void field_note(Coder *coder, const Field *field, const unsigned char *bytes) {
    if (field->type == FIELD_NAME && field->lexicon == LEXICON_KIND) {
        coder->kind = (size_t)number_load(field, bytes);
    } else if (field->selects) {
        coder->selected = number_load(field, bytes);
    }
}

typedef struct Items {
    const unsigned char *bytes;
    size_t count;
} Items;

// None if `owner` is NULL.
static inline Items items_load(const Field *field, const unsigned char *owner) {
    Items items = {0};
    if (owner) {
        items.bytes = pointer_load(owner + field->at);
        memcpy(&items.count, owner + field->count_at, sizeof items.count);
    }
    return items;
}

#endif
