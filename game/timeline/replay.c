#include "game/timeline/replay.h"

#include "game/sim/vocabulary.h"
#include "game/timeline/opening.h"

static Content *content_compile(Replay *replay, Content *shell, VgDiagnostics *diagnostics) {
    if (shell == replay->shell) {
        return content_keep(replay->content);
    }
    if (!replay->vocabulary.words) {
        replay->vocabulary = vocabulary_host(&replay->arena);
    }
    ContentDef def = shell->def;
    def.vocabulary = &replay->vocabulary;
    if (replay->data) {
        def.data = replay->data;
    } else {
        def.setting = shell->setting;
        def.files = &shell->files;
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

bool replay_advance(Replay *replay, VgDiagnostics *diagnostics) {
    const Deeds *deeds = &replay->recording->deeds;
    if (replay->next_deed == deeds->count) {
        return false;
    }
    replay->tick = deeds->items[replay->next_deed].tick;
    replay->hash_differs = false;
    while (replay->next_deed < deeds->count &&
           deeds->items[replay->next_deed].tick == replay->tick) {
        if (!deed_redo(replay, deeds->items[replay->next_deed++], diagnostics)) {
            return false;
        }
    }
    sim_capture(replay->sim, &replay->frame);
    replay->frame.origin = replay->origin;
    return true;
}

void replay_free(Replay *replay) {
    frame_free(&replay->frame);
    sim_free(replay->sim);
    content_free(replay->content);
    vg_arena_free(&replay->arena);
    *replay = (Replay){0};
}
