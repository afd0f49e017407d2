#include "game/check/reference.h"

#include "game/content/traits.h"
#include "game/sim/vocabulary.h"

#include <cjson/cJSON.h>
#include <string.h>

enum { USAGE_COLUMNS = 38 };

typedef struct Entry {
    const char *name;
    const char *usage;
    const char *help;
    const HfsmWord *word;   // or NULL
    const TraitInfo *trait; // or NULL
    bool built_in;
} Entry;

// The first four are in the order of HfsmWordKind.
typedef enum Topic {
    ACTIONS,
    EFFECTS,
    VARIABLES,
    FUNCTIONS,
    TRAIT_LIST,
    EVENTS,
    PAYLOAD,
    PLACES,
    TOKENS,
    TOPIC_COUNT
} Topic;

static const struct {
    const char *key;
    const char *title;
    const char *about;
} TOPICS[TOPIC_COUNT] = {
    {"actions", "Actions",
     "Each happens once: in onEnter, onExit, onUpdate or a transition's actions."},
    {"effects", "Effects", "Each lasts as long as the state that has it in its during."},
    {"variables", "Variables", "Expressions read them. One in the file's vars hides one of these."},
    {"functions", "Functions", "Expressions call them."},
    {"traits", "Traits", "Variables that the game reads. A file sets them in its vars."},
    {"events", "Events", "The game sends these. A transition for hit takes hit.light too."},
    {"payload", "Payload", "The event that is being handled carries these."},
    {"places", "Places", "What a 'place' may be."},
    {"tokens", "Tokens", "What a 'token' may be."},
};

static const char SHOWS_ONLY[] = "The presentation layer may use only those marked (shows).";

typedef struct Reference {
    VgArena arena;
    VG_LIST(Entry) entries[TOPIC_COUNT];
} Reference;

// ---- Gathering

static const TraitInfo *trait_find(const char *name) {
    for (size_t i = 0; i < TRAIT_COUNT; i++) {
        if (strcmp(TRAITS[i].name, name) == 0) {
            return &TRAITS[i];
        }
    }
    return NULL;
}

static void words_add(Reference *reference, const HfsmWord *words, size_t count, bool built_in) {
    VgArena *arena = &reference->arena;
    for (size_t i = 0; i < count; i++) {
        const HfsmWord *word = &words[i];
        const TraitInfo *trait = trait_find(word->name);
        const char *usage = vg_arena_copy(arena, hfsm_word_usage(word).text);
        const Topic topic = trait ? TRAIT_LIST : (Topic)word->kind;
        VG_PUSH(arena, reference->entries[topic],
                (Entry){word->name, usage, word->help, word, trait, built_in});
    }
}

static void terms_add(Reference *reference, Topic topic, const Term *terms, size_t count,
                      const char *before, const char *after) {
    VgArena *arena = &reference->arena;
    for (size_t i = 0; i < count; i++) {
        const char *usage = vg_text_format(arena, "%s%s%s", before, terms[i].name, after);
        VG_PUSH(arena, reference->entries[topic],
                (Entry){.name = terms[i].name, .usage = usage, .help = terms[i].help});
    }
}

static void reference_gather(Reference *reference) {
    const HfsmHost game = vocabulary_host(&reference->arena);
    size_t built_in_count = 0;
    const HfsmWord *built_ins = hfsm_built_ins(&built_in_count);
    words_add(reference, built_ins, built_in_count, true);
    words_add(reference, game.words, game.word_count, false);
    terms_add(reference, EVENTS, GAME_EVENTS, EVENT_COUNT, "", "");
    terms_add(reference, PAYLOAD, GAME_PAYLOAD, HFSM_PAYLOAD_SIZE, "event.", "");
    terms_add(reference, PLACES, GAME_PLACES, PLACE_COUNT, "'", "'");
    for (size_t i = 0; i < game.set_count; i++) {
        const HfsmNameSet *set = &game.sets[i];
        for (size_t j = 0; j < set->count && strcmp(set->name, "token") == 0; j++) {
            const Term token = {set->names[j], "A turn that only so many enemies hold at once"};
            terms_add(reference, TOKENS, &token, 1, "'", "'");
        }
    }
}

// ---- For people

static const char *entry_help(VgArena *arena, const Entry *entry) {
    if (entry->trait) {
        return vg_text_format(arena, "%s (default %.10g; %.10g to %.10g)", entry->help,
                              entry->trait->fallback, entry->trait->range.least,
                              entry->trait->range.most);
    }
    return vg_text_format(arena, "%s%s%s", entry->help, entry->built_in ? " (built in)" : "",
                          entry->word && entry->word->cosmetic ? " (shows)" : "");
}

static void topic_print(Reference *reference, Topic topic, bool markdown, FILE *stream) {
    fprintf(stream, markdown ? "## %s\n\n%s\n" : "%s\n%s\n", TOPICS[topic].title,
            TOPICS[topic].about);
    if (topic == ACTIONS || topic == EFFECTS) {
        fprintf(stream, "%s\n", SHOWS_ONLY);
    }
    fputs(markdown ? "\n| Write | Meaning |\n|---|---|\n" : "\n", stream);
    for (size_t i = 0; i < reference->entries[topic].count; i++) {
        const Entry *entry = &reference->entries[topic].items[i];
        const char *help = entry_help(&reference->arena, entry);
        if (markdown) {
            fprintf(stream, "| `%s` | %s |\n", entry->usage, help);
        } else {
            fprintf(stream, "  %-*s  %s\n", USAGE_COLUMNS, entry->usage, help);
        }
    }
}

static void pages_print(Reference *reference, bool markdown, FILE *stream) {
    if (markdown) {
        fputs(
            "# Vocabulary\n\nEvery word that an actor's [chart](charts.md) may use. An argument in "
            "quotes is a name, and one with `=`\nmay be left out. Times are in seconds, and "
            "distances in pixels.\n\nThis page is the output of `vigil actions --format "
            "markdown`.\n\n",
            stream);
    }
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        fputs(topic > 0 ? "\n" : "", stream);
        topic_print(reference, topic, markdown, stream);
    }
}

// ---- For programs

static void arguments_add(cJSON *list, const HfsmWord *word) {
    for (size_t i = 0; i < HFSM_PARAMETER_LIMIT && word->parameters[i].name; i++) {
        const HfsmParameter *parameter = &word->parameters[i];
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "name", parameter->name);
        cJSON_AddStringToObject(json, "type", parameter->set ? parameter->set : "number");
        if (parameter->optional) {
            cJSON_AddNumberToObject(json, "default", parameter->fallback);
        }
        cJSON_AddItemToArray(list, json);
    }
}

static cJSON *entry_json(const Entry *entry) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", entry->name);
    cJSON_AddStringToObject(json, "usage", entry->usage);
    cJSON_AddStringToObject(json, "help", entry->help);
    if (entry->trait) {
        cJSON_AddNumberToObject(json, "default", entry->trait->fallback);
        cJSON_AddNumberToObject(json, "minimum", entry->trait->range.least);
        cJSON_AddNumberToObject(json, "maximum", entry->trait->range.most);
    } else if (entry->word) {
        arguments_add(cJSON_AddArrayToObject(json, "arguments"), entry->word);
        cJSON_AddBoolToObject(json, "built_in", entry->built_in);
        cJSON_AddBoolToObject(json, "shows", entry->word->cosmetic);
    }
    return json;
}

static void json_print(const Reference *reference, FILE *stream) {
    cJSON *json = cJSON_CreateObject();
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        cJSON *list = cJSON_AddArrayToObject(json, TOPICS[topic].key);
        for (size_t i = 0; i < reference->entries[topic].count; i++) {
            cJSON_AddItemToArray(list, entry_json(&reference->entries[topic].items[i]));
        }
    }
    char *text = cJSON_PrintUnformatted(json);
    fprintf(stream, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(json);
}

void reference_print(ReferenceFormat format, FILE *stream) {
    Reference reference = {0};
    reference_gather(&reference);
    if (format == REFERENCE_JSON) {
        json_print(&reference, stream);
    } else {
        pages_print(&reference, format == REFERENCE_MARKDOWN, stream);
    }
    vg_arena_free(&reference.arena);
}
