#include "game/timeline/replay.h"

#include "engine/base/path.h"
#include "game/sim/vocabulary.h"
#include "game/timeline/opening.h"

// Where a room or an enemy that was given by path is now. Takes NULL.
static const char *name_relocate(Replay *replay, const char *name, VgDiagnostics *diagnostics) {
    if (!name || !file_is_path(name)) {
        return name;
    }
    const char *outside = portable_outside(name);
    const char *path =
        vg_path_join(&replay->arena, outside ? "." : replay->data, outside ? outside : name);
    if (outside && !vg_shelf_has(NULL, path)) {
        vg_diagnostics_add(diagnostics, VG_MISSING, (VgPlace){outside, 1, 1},
                           "the recording used this file from outside its data folder; run this "
                           "in the folder that holds it");
    }
    return path;
}

static bool def_relocate(Replay *replay, ContentDef *def, VgDiagnostics *diagnostics) {
    const size_t errors_before = diagnostics->error_count;
    const char **guests = VG_NEW(&replay->arena, const char *, def->guests.count);
    for (size_t i = 0; i < def->guests.count; i++) {
        guests[i] = name_relocate(replay, def->guests.items[i], diagnostics);
    }
    def->guests.items = guests;
    def->room = name_relocate(replay, def->room, diagnostics);
    def->enemy = name_relocate(replay, def->enemy, diagnostics);
    def->data = replay->data;
    return diagnostics->error_count == errors_before;
}

static Content *content_compile(Replay *replay, Content *shell, VgDiagnostics *diagnostics) {
    if (shell == replay->shell) {
        return content_keep(replay->content);
    }
    if (!replay->vocabulary.words) {
        replay->vocabulary = vocabulary_host(&replay->arena);
    }
    ContentDef def = shell->def;
    def.vocabulary = &replay->vocabulary;
    if (!replay->data) {
        def.setting = shell->setting;
        def.files = &shell->files;
    } else if (!def_relocate(replay, &def, diagnostics)) {
        return NULL;
    }
    return content_load(&def, diagnostics);
}

static bool deed_redo(Replay *replay, Deed deed, VgDiagnostics *diagnostics) {
    Content *shell = deed.content;
    deed.content = shell ? content_compile(replay, shell, diagnostics) : NULL;
    if (shell && !deed.content) {
        return false;
    }
    replay->sim = deed_do(&deed, replay->sim, replay->level);
    if (shell) {
        content_free(replay->content);
        replay->content = deed.content;
        replay->shell = shell;
    }
    replay->origin = deed.kind == DEED_START ? deed.tick : replay->origin;
    replay->hash_differs |= deed.kind == DEED_HASH && deed.number != sim_hash(replay->sim);
    return true;
}

const Deed *replay_next(const Replay *replay) {
    const Deeds *deeds = &replay->recording->deeds;
    return replay->next_deed < deeds->count ? &deeds->items[replay->next_deed] : NULL;
}

bool replay_deed(Replay *replay, VgDiagnostics *diagnostics) {
    const Deed deed = *replay_next(replay);
    replay->next_deed++;
    replay->hash_differs &= deed.tick == replay->tick;
    replay->tick = deed.tick;
    if (!deed_redo(replay, deed, diagnostics)) {
        return false;
    }
    sim_capture(replay->sim, &replay->frame);
    replay->frame.origin = replay->origin;
    return true;
}

bool replay_advance(Replay *replay, VgDiagnostics *diagnostics) {
    bool going = replay_next(replay) && replay_deed(replay, diagnostics);
    while (going && replay_next(replay) && replay_next(replay)->tick == replay->tick) {
        going = replay_deed(replay, diagnostics);
    }
    return going;
}

void replay_free(Replay *replay) {
    frame_free(&replay->frame);
    sim_free(replay->sim);
    content_free(replay->content);
    vg_arena_free(&replay->arena);
    *replay = (Replay){0};
}
