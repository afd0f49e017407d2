// What each state is: its type, the keys that go with that, and its tags.
#include "ai/compile.h"

#include <string.h>

static const char *const TYPE_NAMES[] = {
    [HFSM_LEAF] = "leaf",       [HFSM_HIERARCHICAL] = "hierarchical", [HFSM_FINAL] = "final",
    [HFSM_HISTORY] = "history", [HFSM_SELECTOR] = "selector",         [HFSM_SEQUENCE] = "sequence",
    [HFSM_UTILITY] = "utility",
};

const char *hfsm_state_type_name(HfsmStateType type) {
    return TYPE_NAMES[type];
}

// Sets of types.
enum {
    HIERARCHICAL = 1 << HFSM_HIERARCHICAL,
    FINAL = 1 << HFSM_FINAL,
    HISTORY = 1 << HFSM_HISTORY,
    SELECTOR = 1 << HFSM_SELECTOR,
    UTILITY = 1 << HFSM_UTILITY,
    PARENT = HIERARCHICAL | SELECTOR | UTILITY | 1 << HFSM_SEQUENCE,
    ORDINARY = ~HISTORY,
    ANY = ~0,
};

typedef struct Key {
    const char *name;
    int types;
    const char *owner; // those types, in words
} Key;

#define ORDINARY_KEY(name)                                                                         \
    { name, ORDINARY, "a state that can be active" }

// The last is a table's alone. In its place nested states have "use", which is gone by now, but may
// have been mistyped.
static const Key KEYS[] = {
    {"type", ANY, ""},
    {"children", ANY, ""},
    {"initial", HIERARCHICAL, "a hierarchical state, with \"children\""},
    {"reactive", SELECTOR, "a state with \"type\": \"selector\""},
    {"pick", UTILITY, "a state with \"type\": \"utility\""},
    {"repeats", UTILITY, "a state with \"type\": \"utility\""},
    {"deep", HISTORY, "a state with \"type\": \"history\""},
    {"default", HISTORY, "a state with \"type\": \"history\""},
    {"expires", HISTORY, "a state with \"type\": \"history\""},
    ORDINARY_KEY("onEnter"),
    ORDINARY_KEY("onExit"),
    ORDINARY_KEY("onUpdate"),
    ORDINARY_KEY("during"),
    ORDINARY_KEY("transitions"),
    ORDINARY_KEY("requires"),
    ORDINARY_KEY("exits"),
    ORDINARY_KEY("duration"),
    {"succeeds", ORDINARY & ~FINAL, "a state that does not succeed at once"},
    ORDINARY_KEY("fails"),
    ORDINARY_KEY("score"),
    ORDINARY_KEY("block"),
    ORDINARY_KEY("defer"),
    ORDINARY_KEY("lock"),
    ORDINARY_KEY("tags"),
    ORDINARY_KEY("vars"),
    ORDINARY_KEY("resume"),
    ORDINARY_KEY("resumeLeft"),
    {"name", ANY, ""},
};

static void keys_check(Compiler *compiler, const VgJson *source, HfsmStateType type) {
    const size_t count = VG_COUNT(KEYS);
    const char *names[VG_COUNT(KEYS)];
    for (size_t i = 0; i < count; i++) {
        names[i] = i + 1 < count || compiler->table ? KEYS[i].name : "use";
        const VgJson *value = vg_json_get(source, names[i]);
        if (value && !(KEYS[i].types & 1 << type)) {
            vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, value->key_place,
                               "\"%s\" means nothing in a %s state; it belongs in %s", names[i],
                               TYPE_NAMES[type], KEYS[i].owner);
        }
    }
    vg_field_keys(source, names, count, compiler->diagnostics);
}

static HfsmStateType type_read(Compiler *compiler, HfsmId id) {
    const VgJson *source = compiler->sources.items[id];
    const VgJson *children = vg_json_get(source, "children");
    const bool has_children = children && children->count > 0;
    const HfsmStateType inferred = has_children ? HFSM_HIERARCHICAL : HFSM_LEAF;
    const VgJson *value = vg_json_get(source, "type");
    const HfsmStateType type = (HfsmStateType)vg_field_choice(
        value, inferred, TYPE_NAMES, VG_COUNT(TYPE_NAMES), compiler->diagnostics);
    const HfsmStateOutline *state = &compiler->outlines.items[id];
    if (value && has_children != ((PARENT & 1 << type) != 0)) {
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, value->place,
                           "%s has the type \"%s\", but %s \"children\"; change one or the other",
                           state->name, TYPE_NAMES[type], has_children ? "has" : "no");
        return inferred;
    }
    if (value && type == HFSM_HISTORY && state->parent == HFSM_NONE) {
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, value->place,
                           "a root cannot be a history node; put it among a state's children");
        return inferred;
    }
    return type;
}

static HfsmTexts tags_read(Compiler *compiler, HfsmId id) {
    const VgItems items = vg_field_one_or_many(vg_json_get(compiler->sources.items[id], "tags"));
    VG_LIST(const char *) tags = {0};
    for (uint32_t i = 0; i < items.count; i++) {
        const char *tag = vg_field_string(&items.items[i], NULL, compiler->diagnostics);
        if (tag && hfsm_name_check(compiler, "tag", tag, items.items[i].place)) {
            tag = vg_arena_copy(compiler->arena, tag);
            hfsm_index_add(&compiler->chart->by_tag, compiler->arena, tag, id);
            VG_PUSH(compiler->arena, tags, tag);
        }
    }
    return (HfsmTexts){tags.items, tags.count};
}

static void texts_read(Compiler *compiler, HfsmId id) {
    HfsmStateOutline *outline = &compiler->outlines.items[id];
    const VgJson *source = compiler->sources.items[id];
    outline->entry_guard = hfsm_code_text(compiler, vg_json_get(source, "requires"));
    outline->succeeds = hfsm_code_text(compiler, vg_json_get(source, "succeeds"));
    outline->fails = hfsm_code_text(compiler, vg_json_get(source, "fails"));
    outline->duration = hfsm_code_text(compiler, vg_json_get(source, "duration"));
    outline->score = hfsm_code_text(compiler, vg_json_get(source, "score"));
    outline->seconds = -1;
    outline->seconds_resumed = -1;
}

void hfsm_state_shape(Compiler *compiler, HfsmId id) {
    HfsmChart *chart = compiler->chart;
    HfsmStateOutline *outline = &compiler->outlines.items[id];
    outline->type = type_read(compiler, id);
    outline->tags = tags_read(compiler, id);
    texts_read(compiler, id);
    keys_check(compiler, compiler->sources.items[id], outline->type);

    HfsmId *path = VG_NEW(compiler->arena, HfsmId, outline->depth + 1U);
    if (outline->parent != HFSM_NONE) {
        memcpy(path, chart->states[outline->parent].path, outline->depth * sizeof *path);
    }
    path[outline->depth] = id;
    chart->states[id] = (State){.path = path,
                                .type = outline->type,
                                .parent = outline->parent,
                                .end = outline->end,
                                .initial = HFSM_NONE,
                                .layer = outline->layer,
                                .depth = outline->depth,
                                .lock = INT32_MIN};
    if (outline->type == HFSM_HISTORY) {
        VG_PUSH(compiler->arena, chart->states[outline->parent].histories, id);
        VG_PUSH(compiler->arena, chart->histories, id);
    }
}
