#include "game/playtest/sweep.h"

#include "engine/base/file.h"
#include "engine/base/path.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// ---- Reading one

static bool number_parse(VgArena *arena, const char *from, const char *to, double *number) {
    const char *text = vg_arena_slice(arena, from, (size_t)(to - from));
    char *end = NULL;
    *number = strtod(text, &end);
    return end > text && *end == '\0' && text[strspn(text, "0123456789.-+eE")] == '\0' &&
           isfinite(*number);
}

static bool name_parse(SweepDef *sweep, VgArena *arena) {
    VG_LIST(const char *) parts = {0};
    const char *rest = sweep->name;
    do {
        const size_t length = strcspn(rest, ".");
        if (length == 0) {
            return false;
        }
        VG_PUSH(arena, parts, vg_arena_slice(arena, rest, length));
        rest += length;
    } while (*rest++);
    sweep->actor = parts.items[0];
    parts.items[0] = "vars";
    const size_t skipped = parts.count > 2;
    sweep->keys = (HfsmTexts){parts.items + skipped, parts.count - skipped};
    return parts.count >= 2;
}

static const char *values_fill(SweepDef *sweep, VgArena *arena, double from, double to,
                               double step) {
    const double slack = 1e-9; // so that 0.1..0.3:0.1 ends at 0.3
    if (step <= 0 || to < from) {
        return "--sweep must run upward, in steps above 0";
    }
    const double count = floor((to - from) / step + slack) + 1;
    if (count > SWEEP_VALUE_LIMIT) {
        return vg_text_format(arena, "--sweep takes at most %d values; take longer steps",
                              SWEEP_VALUE_LIMIT);
    }
    for (sweep->count = 0; sweep->count < (size_t)count; sweep->count++) {
        const double value = from + step * (double)sweep->count;
        const double tidy = strtod(vg_text_format(arena, "%.12g", value), NULL);
        sweep->values[sweep->count] = fabs(value) < step * slack ? 0 : tidy;
    }
    return NULL;
}

const char *sweep_parse(SweepDef *sweep, VgArena *arena, const char *text) {
    const char *equals = strrchr(text, '=');
    const char *dots = equals ? strstr(equals, "..") : NULL;
    const char *end = text + strlen(text);
    const char *colon = dots && strchr(dots, ':') ? strchr(dots, ':') : end;
    double from = 0;
    double to = 0;
    double step = 1;
    *sweep = (SweepDef){.name = equals ? vg_arena_slice(arena, text, (size_t)(equals - text)) : ""};
    if (!dots || !name_parse(sweep, arena) || !number_parse(arena, equals + 1, dots, &from) ||
        !number_parse(arena, dots + 2, colon, &to) ||
        (colon < end && !number_parse(arena, colon + 1, end, &step))) {
        return vg_text_format(
            arena,
            "--sweep must be ENEMY.VARIABLE=FROM..TO:STEP, as player.max_hp=2..8:2, not \"%s\"",
            text);
    }
    return values_fill(sweep, arena, from, to, step);
}

// ---- Finding its number

static const char *name_refuse(VgArena *arena, const char *problem, const char *name,
                               const VgNames *choices) {
    const VgGuess guess = vg_guess_among(name, choices->list.items, choices->list.count);
    const char *words = vg_text_format(arena, "--sweep: %s \"%s\"", problem, name);
    if (guess.best) {
        return vg_text_format(arena, "%s; did you mean \"%s\"?", words, guess.best);
    }
    for (size_t i = 0; i < choices->list.count; i++) {
        words = vg_text_format(arena, "%s%s%s", words, i == 0 ? "; there are: " : ", ",
                               choices->list.items[i]);
    }
    return words;
}

static const char *keys_check(const SweepDef *sweep, VgArena *arena, const Kind *kind) {
    const VgJson *value = kind->document;
    const bool variable = strcmp(sweep->keys.items[0], "vars") == 0 && sweep->keys.count == 2;
    for (size_t depth = 0; depth < sweep->keys.count; depth++) {
        const char *key = sweep->keys.items[depth];
        VgNames choices = {0};
        for (uint32_t i = 0; value && value->type == VG_JSON_OBJECT && i < value->count; i++) {
            vg_names_add(&choices, arena, value->items[i].key);
        }
        // A trait has a default, so the file need not name it.
        for (size_t i = 0; variable && depth == 1 && i < TRAIT_COUNT; i++) {
            vg_names_add(&choices, arena, TRAITS[i].name);
        }
        if (!(variable && depth == 0) && !vg_names_find(&choices, key, &(size_t){0})) {
            const char *noun = variable ? "variable" : "key";
            return name_refuse(arena, vg_text_format(arena, "%s has no %s", sweep->actor, noun),
                               key, &choices);
        }
        value = vg_json_get(value, key);
    }
    if (value && value->type != VG_JSON_NUMBER && value->type != VG_JSON_BOOL) {
        return vg_text_format(arena, "--sweep: %s is not a number", sweep->name);
    }
    return NULL;
}

const char *sweep_locate(const SweepDef *sweep, VgArena *arena, Content *const *rooms, size_t count,
                         const char **file) {
    VgNames names = {0};
    for (size_t room = 0; room < count; room++) {
        for (size_t i = 0; i < rooms[room]->kind_count; i++) {
            const Kind *kind = &rooms[room]->kinds[i];
            if (strcmp(kind->seen.name, sweep->actor) == 0) {
                *file = vg_path_tidy(arena, kind->seen.outline->files.items[0]);
                return keys_check(sweep, arena, kind);
            }
            vg_names_add(&names, arena, kind->seen.name);
        }
    }
    return name_refuse(arena, count == 1 ? "the room has no enemy" : "no room has the enemy",
                       sweep->actor, &names);
}

// ---- Writing it

static size_t place_offset(const char *text, VgPlace wanted) {
    VgPlace place = {wanted.file, 1, 1};
    const char *cursor = text;
    while (*cursor && (place.line != wanted.line || place.column != wanted.column)) {
        const char *start = cursor;
        cursor += strncmp(cursor, "\r\n", 2) == 0;
        vg_text_next(&cursor);
        place = vg_place_advance(place, start, (size_t)(cursor - start));
    }
    return (size_t)(cursor - text);
}

// Replaces the number, or where the file only inherits it, puts it first in the deepest object
// that the file has on the way to it.
static const char *text_rewrite(VgArena *arena, const char *text, const VgJson *root,
                                HfsmTexts keys, double number) {
    const VgJson *value = root;
    size_t depth = 0;
    for (; depth < keys.count && vg_json_get(value, keys.items[depth]); depth++) {
        value = vg_json_get(value, keys.items[depth]);
    }
    const char *insert = vg_json_number_text(arena, number);
    for (size_t i = keys.count; i-- > depth;) {
        insert = vg_text_format(arena, i == depth ? "{%s: %s," : "{%s: %s}",
                                vg_json_quote(arena, keys.items[i]), insert);
    }
    const char *at = text + place_offset(text, value->place);
    const bool opens = value->type == VG_JSON_OBJECT;
    const char *rest = at + (opens ? 1 : strcspn(at, ",}/ \t\r\n"));
    const char *close = opens || depth == keys.count ? "" : "}"; // in place of a null
    return vg_text_format(arena, "%.*s%s%s%s", (int)(at - text), text, insert, close, rest);
}

Content *sweep_apply(const SweepDef *sweep, size_t value, const char *file, const Content *room,
                     const HfsmHost *vocabulary, VgDiagnostics *diagnostics) {
    VgArena scratch = {0};
    VgShelf files = {0};
    Content *content = NULL;
    files_seal(&files, &room->files);
    const char *text = vg_shelf_read(&files, &scratch, file, diagnostics);
    const VgJson *root = text ? vg_json_parse(&scratch, text, file, diagnostics) : NULL;
    if (root) {
        vg_shelf_put(&files, file,
                     text_rewrite(&scratch, text, root, sweep->keys, sweep->values[value]));
        ContentDef def = room->def;
        def.vocabulary = vocabulary;
        def.setting = room->setting;
        def.files = &files;
        content = content_load(&def, diagnostics);
    }
    vg_shelf_free(&files);
    vg_arena_free(&scratch);
    return content;
}
