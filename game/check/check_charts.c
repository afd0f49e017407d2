// Checks whole charts: an actor's against the game, and a bare one by itself.
#include "engine/base/path.h"
#include "game/check/checker.h"
#include "game/check/fairness.h"
#include "game/check/mentions.h"
#include "game/check/stand_in.h"
#include "game/content/kind.h"
#include "game/content/setting.h"

#include <string.h>

// ---- Actors

// So that a file of thousands of variables is not compared pair by pair.
enum { INHERITED_GUESS_LIMIT = 64 };

// The trait or the inherited variable that one is named like, as "hp" is like "max_hp". NULL if
// there is none, or if it is a trait.
static const char *variable_guess(const VgJson *variables, uint32_t index) {
    const VgJson *variable = &variables->items[index];
    const char *name = variable->key;
    VgGuess guess = {.word = name};
    for (uint32_t i = 0; i < index && i < INHERITED_GUESS_LIMIT; i++) {
        if (strcmp(variables->items[i].key_place.file, variable->key_place.file) != 0) {
            vg_guess_offer(&guess, variables->items[i].key);
        }
    }
    for (size_t i = 0; i < TRAIT_COUNT; i++) {
        const char *trait = TRAITS[i].name;
        if (strcmp(trait, name) == 0) {
            return NULL;
        }
        if (strncmp(trait, "max_", strlen("max_")) == 0 &&
            strcmp(trait + strlen("max_"), name) == 0) {
            return trait;
        }
        vg_guess_offer(&guess, trait);
    }
    return guess.best;
}

static void variables_check(const VgJson *document, VgDiagnostics *found) {
    const VgJson *variables = vg_json_get(document, "vars");
    if (!variables || variables->type != VG_JSON_OBJECT) {
        return;
    }
    for (uint32_t i = 0; i < variables->count && found->warning_count < VG_DIAGNOSTIC_LIMIT; i++) {
        const VgJson *variable = &variables->items[i];
        const char *meant = variable_guess(variables, i);
        if (meant && !word_mentioned(document, variable->key)) {
            vg_diagnostics_add(found, VG_NEAR_MISS, variable->key_place,
                               "nothing reads the variable \"%s\"; did you mean \"%s\"?",
                               variable->key, meant);
        }
    }
}

static bool file_is_variant(VgArena *arena, const DataFile *file) {
    const char *folder = path_true(arena, vg_path_folder(arena, file->path));
    return !file->loose && strcmp(vg_path_name(vg_path_folder(arena, folder)), "levers") == 0;
}

// A lever's variant replaces the enemy of its name, so under a mistyped one it is never used.
static void variant_check(Checker *checker, const DataFile *file, VgDiagnostics *found) {
    VgArena *arena = &checker->arena;
    const VgNames names =
        vg_shelf_names(checker->shelf, arena, vg_path_join(arena, file->data, "enemies"));
    const VgGuess guess =
        vg_guess_among(vg_path_stem(arena, file->path), names.list.items, names.list.count);
    size_t index = 0;
    if (guess.best && !vg_names_find(&names, guess.word, &index)) {
        vg_diagnostics_add(found, VG_NEAR_MISS, (VgPlace){file->path, 1, 1},
                           "this variant replaces no enemy; did you mean to call it %s.json?",
                           guess.best);
    }
}

static void summons_follow(Checker *checker, const DataFile *file, const Summons *summons,
                           VgDiagnostics *found) {
    VgArena *arena = &checker->arena;
    for (size_t i = 0; i < summons->count; i++) {
        const char *name = summons->names[i];
        const char *path =
            vg_text_format(arena, "%s/%s.json", vg_path_folder(arena, file->path), name);
        if (!file_is_variant(arena, file) || !vg_shelf_has(checker->shelf, path)) {
            const char *folder = enemy_folder(checker->shelf, arena, file->data, name);
            path = vg_shelf_find(checker->shelf, arena, folder, "enemy", name,
                                 summons->rows[i].place, found);
        }
        checker_follow(checker, path, file->data);
    }
}

void actor_check(Checker *checker, const DataFile *file, VgDiagnostics *found) {
    const Folder *folder = folder_open(checker, file->data);
    VgArena arena = {0};
    const KindContext context = {.arena = &arena,
                                 .vocabulary = &folder->host,
                                 .assets = &folder->assets,
                                 .diagnostics = found,
                                 .shouted = {folder->shouts.list.items, folder->shouts.list.count}};
    Kind kind;
    kind_load(&kind, file->path, &context);
    if (kind.document) {
        variables_check(kind.document, found);
        summons_follow(checker, file, &kind.summons, found);
    }
    if (kind.document && file->role != ROLE_PLAYER) {
        fairness_check(kind.document, found);
    }
    if (file_is_variant(&arena, file)) {
        variant_check(checker, file, found);
    }
    hfsm_chart_free(kind.chart);
    vg_arena_free(&arena);
}

// ---- Bare charts

// Its host is unknown, and may have any action and send any event.
void bare_chart_check(Checker *checker, const DataFile *file, VgDiagnostics *found) {
    VgArena arena = {0};
    const VgJson *document = data_file_document(&arena, checker->shelf, file, found);
    if (document) {
        checker->report.bare_count++;
        StandIn stand_in;
        stand_in_open(&stand_in, &arena, document, false, found);
        VgDiagnostics all = {0};
        const HfsmCheckDef def = {.vital_event = "died"};
        hfsm_chart_free(hfsm_chart_check(document, &stand_in.host, &def, &all));
        size_t errors_listed = 0;
        for (size_t i = 0; i < all.list.count; i++) {
            errors_listed += !vg_problem_is_warning(all.list.items[i].problem);
            if (all.list.items[i].problem != VG_UNSENT_EVENT) {
                diagnostic_copy(found, &all.list.items[i]);
            }
        }
        found->error_count += all.error_count - errors_listed;
        vg_diagnostics_free(&all);
    }
    vg_arena_free(&arena);
}
