// Checks a fragment through the files that use it or, where none does, as far as it can be alone.
#include "engine/base/fields.h"
#include "engine/base/path.h"
#include "game/check/checker.h"

#include <string.h>

static bool user_follow(Checker *checker, const DataFile *fragment, const Actor *actor) {
    size_t index = 0;
    const bool uses =
        vg_names_find(&actor->sources, path_true(&checker->arena, fragment->path), &index) &&
        index > 0;
    if (uses) {
        checker_follow(checker, actor->path, fragment->data);
    }
    return uses;
}

// Its users are among the data folder's actors or, if it is loose, beside it.
static bool users_follow(Checker *checker, const DataFile *fragment) {
    VgArena *arena = &checker->arena;
    const Folder *folder = folder_open(checker, fragment->data);
    bool used = false;
    for (size_t i = 0; i < folder->actors.count; i++) {
        used |= user_follow(checker, fragment, &folder->actors.items[i]);
    }
    const char *beside = vg_path_folder(arena, fragment->path);
    const VgNames names =
        fragment->loose ? vg_shelf_names(checker->shelf, arena, beside) : (VgNames){0};
    for (size_t i = 0; i < names.list.count; i++) {
        VgArena scratch = {0};
        Actor actor = {.path = vg_text_format(&scratch, "%s/%s.json", beside, names.list.items[i])};
        const DataFile file = {.path = actor.path, .data = fragment->data};
        data_file_trace(&scratch, checker->shelf, &file, &actor.sources);
        used |= user_follow(checker, fragment, &actor);
        vg_arena_free(&scratch);
    }
    return used;
}

// An object that gives `value` to each key that the fragment leaves null in `object`.
static const char *blanks_fill(VgArena *arena, const VgJson *object, const char *value) {
    const char *members = "";
    for (uint32_t i = 0; object && object->type == VG_JSON_OBJECT && i < object->count; i++) {
        if (object->items[i].type == VG_JSON_NULL) {
            members = vg_text_format(arena, "%s%s: \"%s\",", members,
                                     vg_json_quote(arena, object->items[i].key), value);
        }
    }
    return vg_text_format(arena, "{%s}", members);
}

// The least chart that uses the fragment.
static const char *frame_write(VgArena *arena, const DataFile *file, const VgJson *fragment) {
    const char *exits = blanks_fill(arena, vg_json_get(fragment, "exits"), "outside");
    return vg_text_format(arena,
                          "{\"layers\": {\"layer\": {\"children\": {\"outside\": {}, "
                          "\"fragment\": {\"use\": %s, \"with\": %s, %s}}}}}",
                          vg_json_quote(arena, vg_path_name(file->path)),
                          blanks_fill(arena, vg_json_get(fragment, "params"), "argument"),
                          strcmp(exits, "{}") == 0 ? ""
                                                   : vg_text_format(arena, "\"exits\": %s", exits));
}

// What only a user can supply: variables, states outside, and a parent that reads a score.
static bool problem_needs_user(const VgDiagnostic *said) {
    static const char *const starts[] = {"unknown variable", "unknown state", "nothing reads"};
    for (size_t i = 0; i < VG_COUNT(starts); i++) {
        if (strncmp(said->message, starts[i], strlen(starts[i])) == 0) {
            return true;
        }
    }
    return vg_problem_is_warning(said->problem) && said->problem != VG_POLLED_CHANCE;
}

static void alone_check(Checker *checker, const DataFile *file, const VgJson *fragment,
                        VgDiagnostics *found) {
    VgArena *arena = &checker->arena;
    const HfsmHost *host = &folder_open(checker, file->data)->host;
    const char *frame = vg_text_format(arena, "%s (alone)", vg_path_tidy(arena, file->path));
    vg_shelf_put(checker->shelf, frame, frame_write(arena, file, fragment));
    VgDiagnostics all = {0};
    const VgJson *document = hfsm_document_load(arena, frame, host, &all);
    if (document) {
        hfsm_chart_free(hfsm_chart_check(document, host, &(HfsmCheckDef){0}, &all));
    }
    for (size_t i = 0; i < all.list.count; i++) {
        const VgDiagnostic *said = &all.list.items[i];
        if (strcmp(said->place.file, frame) != 0 && !problem_needs_user(said)) {
            diagnostic_copy(found, said);
        }
    }
    vg_diagnostics_free(&all);
}

void fragment_check(Checker *checker, const DataFile *file, VgDiagnostics *found) {
    const VgJson *fragment = vg_shelf_json(checker->shelf, &checker->arena, file->path, found);
    const bool used = users_follow(checker, file);
    if (vg_field_is(fragment, VG_JSON_OBJECT, found) && !used &&
        vg_field_need(fragment, "params", found)) {
        alone_check(checker, file, fragment, found);
    }
}
