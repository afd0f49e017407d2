#include "game/diff/changes.h"

#include "engine/base/path.h"
#include "game/timeline/portable.h"

#include <string.h>

enum { VALUE_TEXT_SIZE = 120 };

typedef struct Survey {
    VgArena *arena;
    VgArena scratch;
    Portable portable; // of the new files
    Changes changes;
} Survey;

static void change_add(Survey *survey, Change change) {
    if (survey->changes.count++ < CHANGE_LIMIT) {
        VgArena *arena = survey->arena;
        change.place.file = vg_arena_copy(arena, change.place.file);
        change.key = vg_arena_copy(arena, change.key);
        change.before = change.before ? vg_arena_copy(arena, change.before) : NULL;
        change.after = change.after ? vg_arena_copy(arena, change.after) : NULL;
        VG_PUSH(arena, survey->changes.list, change);
    }
}

static const char *value_text(VgArena *arena, const VgJson *json) {
    switch (json->type) {
    case VG_JSON_NULL:
        return "null";
    case VG_JSON_BOOL:
        return json->number != 0 ? "true" : "false";
    case VG_JSON_NUMBER:
        return vg_json_number_text(arena, json->number);
    case VG_JSON_STRING: {
        char text[VALUE_TEXT_SIZE] = "";
        vg_text_append(text, sizeof text, "%s", json->string);
        const bool cut = strlen(text) < strlen(json->string);
        return vg_json_quote(arena, vg_text_format(arena, "%s%s", text, cut ? "..." : ""));
    }
    case VG_JSON_ARRAY:
        return "[...]";
    default:
        return "{...}";
    }
}

// Where a comparison has come to.
typedef struct Spot {
    const char *key;
    VgPlace holder;
} Spot;

static void values_compare(Survey *survey, Spot spot, const VgJson *before, const VgJson *after);

static VgNames keys_of(VgArena *arena, const VgJson *object) {
    VgNames keys = {0};
    for (uint32_t i = 0; i < object->count; i++) {
        vg_names_add(&keys, arena, object->items[i].key);
    }
    return keys;
}

static Spot member_spot(Survey *survey, const char *key, const VgJson *holder, const char *name) {
    return (Spot){vg_text_format(&survey->scratch, "%s%s%s", key, *key ? "." : "", name),
                  holder->key_place};
}

// The order of these settles which state is first, and which transition wins a tie.
static bool order_counts(const VgJson *object) {
    const char *key = object->key ? object->key : "";
    return strcmp(key, "children") == 0 || strcmp(key, "transitions") == 0 ||
           strcmp(key, "layers") == 0;
}

static void objects_compare(Survey *survey, const char *key, const VgJson *before,
                            const VgJson *after) {
    const VgNames old_keys = keys_of(&survey->scratch, before);
    const VgNames new_keys = keys_of(&survey->scratch, after);
    size_t furthest = 0; // of the old members that have been met
    for (uint32_t i = 0; i < after->count; i++) {
        const VgJson *member = &after->items[i];
        const Spot spot = member_spot(survey, key, after, member->key);
        size_t index = 0;
        if (!vg_names_find(&old_keys, member->key, &index)) {
            values_compare(survey, spot, NULL, member);
            continue;
        }
        if (index < furthest && order_counts(after)) {
            const char *was =
                vg_text_format(&survey->scratch, "before %s", before->items[furthest].key);
            change_add(survey, (Change){member->key_place, spot.key, was, "after it"});
        }
        furthest = index > furthest ? index : furthest;
        values_compare(survey, spot, &before->items[index], member);
    }
    for (uint32_t i = 0; i < before->count; i++) {
        const VgJson *member = &before->items[i];
        if (!vg_names_find(&new_keys, member->key, &(size_t){0})) {
            values_compare(survey, member_spot(survey, key, after, member->key), member, NULL);
        }
    }
}

static void arrays_compare(Survey *survey, const char *key, const VgJson *before,
                           const VgJson *after) {
    for (uint32_t i = 0; i < before->count || i < after->count; i++) {
        const Spot spot = {vg_text_format(&survey->scratch, "%s[%u]", key, i), after->key_place};
        values_compare(survey, spot, i < before->count ? &before->items[i] : NULL,
                       i < after->count ? &after->items[i] : NULL);
    }
}

static void values_compare(Survey *survey, Spot spot, const VgJson *before, const VgJson *after) {
    const bool alike = before && after && before->type == after->type;
    if (alike && after->type == VG_JSON_OBJECT) {
        objects_compare(survey, spot.key, before, after);
    } else if (alike && after->type == VG_JSON_ARRAY) {
        arrays_compare(survey, spot.key, before, after);
    } else if (!alike || (after->type == VG_JSON_STRING ? strcmp(before->string, after->string) != 0
                                                        : before->number != after->number)) {
        change_add(survey, (Change){after ? after->place : spot.holder, spot.key,
                                    before ? value_text(&survey->scratch, before) : NULL,
                                    after ? value_text(&survey->scratch, after) : NULL});
    }
}

static void texts_compare(Survey *survey, const char *path, const char *before, const char *after) {
    if (before && strcmp(before, after) == 0) {
        return;
    }
    VgDiagnostics ignored = {0};
    const VgJson *old = before ? vg_json_parse(&survey->scratch, before, path, &ignored) : NULL;
    const VgJson *new = vg_json_parse(&survey->scratch, after, path, &ignored);
    if (new) {
        values_compare(survey, (Spot){"", new->place}, old, new);
    }
    vg_diagnostics_free(&ignored);
    vg_arena_reset(&survey->scratch);
}

// A file that is no longer read is left out: whatever named it has changed.
static void shelves_compare(Survey *survey, const VgShelf *before, const VgShelf *after) {
    for (size_t i = 0; i < after->texts.count; i++) {
        const char *path = after->paths.list.items[i];
        size_t index = 0;
        const bool known =
            vg_names_find(&before->paths, path, &index) ||
            vg_names_find(&before->paths, portable_path(&survey->portable, path), &index);
        if (vg_path_is_json(path)) {
            texts_compare(survey, path, known ? before->texts.items[index] : NULL,
                          after->texts.items[i]);
        }
    }
}

Changes changes_find(VgArena *arena, const Content *before, const Content *after) {
    Survey survey = {.arena = arena, .portable = portable_open(after)};
    shelves_compare(&survey, &before->files, &after->files);
    shelves_compare(&survey, &before->setting->files, &after->setting->files);
    vg_arena_free(&survey.scratch);
    vg_arena_free(&survey.portable.arena);
    return survey.changes;
}
