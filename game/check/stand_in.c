#include "game/check/stand_in.h"

#include "game/sim/vocabulary.h"

#include <string.h>

static void action_note(const HfsmCall *call) {
    StandIn *stand_in = call->user;
    VG_PUSH(stand_in->arena, stand_in->actions, call->name);
}

static double value_read(const HfsmCall *call) {
    const StandIn *stand_in = call->user;
    size_t index = 0;
    vg_names_find(&stand_in->names, call->name, &index);
    if (stand_in->set[index] || call->argument_count == 0 || !call->arguments[0].name) {
        return stand_in->values[index];
    }
    const Attacks *attacks = &stand_in->attacks;
    for (size_t i = 0; i < attacks->count; i++) {
        if (strcmp(attacks->names[i], call->arguments[0].name) == 0) {
            return attack_figure(&attacks->rows[i], call->name);
        }
    }
    return 0;
}

void stand_in_open(StandIn *stand_in, VgArena *arena, const VgJson *document,
                   VgDiagnostics *diagnostics) {
    const HfsmHost game = vocabulary_host(arena);
    *stand_in = (StandIn){.arena = arena, .host = game};
    stand_in->attacks = attacks_read(document, NULL, diagnostics);
    VG_LIST(HfsmWord) words = {0};
    for (size_t i = 0; i < game.word_count; i++) {
        HfsmWord word = game.words[i];
        if (word.read) {
            word.read = value_read;
            VG_PUSH(arena, words, word);
            vg_names_add(&stand_in->names, arena, word.name);
        }
    }
    stand_in->values = VG_NEW(arena, double, words.count);
    stand_in->set = VG_NEW(arena, bool, words.count);
    stand_in->host.words = words.items;
    stand_in->host.word_count = words.count;
    stand_in->host.set_count = 0;
    stand_in->host.event_count = 0;
    stand_in->host.any_action = action_note;
}
