#include "game/check/stand_in.h"

#include "game/content/traits.h"
#include "game/sim/vocabulary.h"

#include <stdlib.h>
#include <string.h>

static void action_note(const HfsmCall *call) {
    StandIn *stand_in = call->user;
    VG_PUSH(stand_in->arena, stand_in->actions, call->name);
}

static HfsmText key_make(const char *word, HfsmArgument argument) {
    HfsmText key = {""};
    if (argument.name) {
        vg_text_append(key.text, sizeof key.text, "%s('%s')", word, argument.name);
    } else {
        vg_text_append(key.text, sizeof key.text, "%s(%g)", word, argument.number);
    }
    return key;
}

static double default_read(StandIn *stand_in, const HfsmCall *call) {
    for (size_t i = 0; i < TRAIT_COUNT && stand_in->actor; i++) {
        if (strcmp(TRAITS[i].name, call->name) == 0) {
            return TRAITS[i].fallback;
        }
    }
    const char *subject = call->argument_count > 0 ? call->arguments[0].name : NULL;
    double figure = 0;
    for (size_t i = 0; subject && i < stand_in->attacks.count; i++) {
        if (strcmp(stand_in->attacks.names[i], subject) == 0) {
            figure = attack_figure(&stand_in->attacks.rows[i], call->name);
        }
    }
    stand_in->guessed |= figure == 0;
    return figure;
}

static double value_read(const HfsmCall *call) {
    StandIn *stand_in = call->user;
    size_t index = 0;
    const bool set =
        (call->argument_count > 0 &&
         vg_names_find(&stand_in->keys, key_make(call->name, call->arguments[0]).text, &index)) ||
        vg_names_find(&stand_in->keys, call->name, &index);
    return set ? stand_in->values.items[index] : default_read(stand_in, call);
}

void stand_in_open(StandIn *stand_in, VgArena *arena, const VgJson *document, bool actor,
                   VgDiagnostics *diagnostics) {
    const HfsmHost game = vocabulary_host(arena);
    *stand_in = (StandIn){.arena = arena, .host = game, .actor = actor};
    stand_in->attacks = attacks_read(document, NULL, diagnostics);
    stand_in->summons = summons_read(document, diagnostics);
    VG_LIST(HfsmWord) words = {0};
    for (size_t i = 0; i < game.word_count; i++) {
        HfsmWord word = game.words[i];
        if (word.read) {
            word.read = value_read;
            VG_PUSH(arena, words, word);
        }
    }
    stand_in->host.words = words.items;
    stand_in->host.word_count = words.count;
    stand_in->host.set_count = 0;
    stand_in->host.event_count = 0;
    stand_in->host.any_action = action_note;
}

// ---- Setting

static HfsmNameSet set_find(StandIn *stand_in, const char *name) {
    const HfsmHost game = vocabulary_host(stand_in->arena);
    for (size_t i = 0; i < game.set_count; i++) {
        if (strcmp(game.sets[i].name, name) == 0) {
            return game.sets[i];
        }
    }
    if (strcmp(name, "summon") == 0) {
        return (HfsmNameSet){name, stand_in->summons.names, stand_in->summons.count};
    }
    return (HfsmNameSet){name, stand_in->attacks.names, stand_in->attacks.cooldown_count};
}

// A mistyped name would set a value that nothing reads. A bare chart's names are its own affair.
static bool name_check(StandIn *stand_in, const char *noun, const char *name, VgPlace place,
                       VgDiagnostics *diagnostics) {
    const HfsmNameSet set = set_find(stand_in, noun);
    bool known = !stand_in->actor;
    for (size_t i = 0; i < set.count; i++) {
        known |= strcmp(set.names[i], name) == 0;
    }
    if (!known) {
        vg_diagnostics_not_among(diagnostics, VG_UNKNOWN_NAME, place, noun, name, set.names,
                                 set.count);
    }
    return known;
}

// `rest` follows the opening bracket.
static const char *call_key(StandIn *stand_in, const HfsmWord *word, const char *rest,
                            VgPlace place, VgDiagnostics *diagnostics) {
    const HfsmParameter *parameter = &word->parameters[0];
    const bool quoted = *rest == '\'';
    const char *text = vg_arena_slice(stand_in->arena, rest + quoted, strcspn(rest + quoted, "')"));
    char *end = NULL;
    const HfsmArgument argument = {strtod(text, &end), parameter->set ? text : NULL};
    const bool closed = strcmp(rest + quoted + strlen(text), quoted ? "')" : ")") == 0;
    if (!parameter->name || !*text || !closed || (!parameter->set && (quoted || *end))) {
        vg_diagnostics_add(diagnostics, VG_ARGUMENTS, place,
                           "this is not how %s is set; write %s=1, with no spaces", word->name,
                           hfsm_word_usage(word).text);
        return NULL;
    }
    if (parameter->set && !name_check(stand_in, parameter->set, text, place, diagnostics)) {
        return NULL;
    }
    return vg_arena_copy(stand_in->arena, key_make(word->name, argument).text);
}

const char *stand_in_key(StandIn *stand_in, const char *text, VgPlace place, VgGuess guess,
                         VgDiagnostics *diagnostics) {
    const char *bracket = strchr(text, '(');
    guess.word = vg_arena_slice(stand_in->arena, text, strcspn(text, "("));
    for (size_t i = 0; i < stand_in->host.word_count; i++) {
        const HfsmWord *word = &stand_in->host.words[i];
        if (strcmp(word->name, guess.word) == 0) {
            return bracket ? call_key(stand_in, word, bracket + 1, place, diagnostics) : word->name;
        }
        vg_guess_offer(&guess, word->name);
    }
    vg_diagnostics_unknown(
        diagnostics, VG_UNKNOWN_NAME, place, bracket ? "function" : "variable", guess,
        bracket ? "`vigil actions` lists the game's" : "declare it in the chart's \"vars\"");
    return NULL;
}

void stand_in_set(StandIn *stand_in, const char *key, double value) {
    const size_t index = vg_names_add(&stand_in->keys, stand_in->arena, key);
    if (index == stand_in->values.count) {
        VG_PUSH(stand_in->arena, stand_in->values, 0);
    }
    stand_in->values.items[index] = value;
}
