// What each state is: its type, the keys that go with that, its tags, and where it starts.
#include "ai/compile.h"

#include <string.h>

static const char *const TYPE_NAMES[] = {
    [HFSM_LEAF] = "leaf",       [HFSM_HIERARCHICAL] = "hierarchical", [HFSM_FINAL] = "final",
    [HFSM_HISTORY] = "history", [HFSM_SELECTOR] = "selector",
};

// Sets of types.
enum {
    HIERARCHICAL = 1 << HFSM_HIERARCHICAL,
    HISTORY = 1 << HFSM_HISTORY,
    SELECTOR = 1 << HFSM_SELECTOR,
    PARENT = HIERARCHICAL | SELECTOR,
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

// "name" is last, since only a table has it.
static const Key KEYS[] = {
    {"type", ANY, ""},
    {"children", ANY, ""},
    {"initial", HIERARCHICAL, "a hierarchical state, with \"children\""},
    {"reactive", SELECTOR, "a state with \"type\": \"selector\""},
    {"deep", HISTORY, "a state with \"type\": \"history\""},
    {"default", HISTORY, "a state with \"type\": \"history\""},
    {"expires", HISTORY, "a state with \"type\": \"history\""},
    ORDINARY_KEY("onEnter"),
    ORDINARY_KEY("onExit"),
    ORDINARY_KEY("onUpdate"),
    ORDINARY_KEY("during"),
    ORDINARY_KEY("transitions"),
    ORDINARY_KEY("requires"),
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
    const size_t count = VG_COUNT(KEYS) - !compiler->table;
    const char *names[VG_COUNT(KEYS)];
    for (size_t i = 0; i < count; i++) {
        names[i] = KEYS[i].name;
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

void hfsm_state_shape(Compiler *compiler, HfsmId id) {
    HfsmChart *chart = compiler->chart;
    HfsmStateOutline *outline = &compiler->outlines.items[id];
    outline->type = type_read(compiler, id);
    outline->tags = tags_read(compiler, id);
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
                                .timer = HFSM_NO_RULE,
                                .lock = INT32_MIN};
    if (outline->type == HFSM_HISTORY) {
        VG_PUSH(compiler->arena, chart->states[outline->parent].histories, id);
        VG_PUSH(compiler->arena, chart->histories, id);
    }
}

// ---- Where a state starts

HfsmId hfsm_gate_find(const Compiler *compiler, size_t depth, HfsmId inner) {
    const State *state = &compiler->chart->states[inner];
    for (; depth <= state->depth; depth++) {
        if (vg_json_get(compiler->sources.items[state->path[depth]], "requires")) {
            return state->path[depth];
        }
    }
    return HFSM_NONE;
}

// Where a layer must be able to go, nothing may stand in its way.
static void way_check(Compiler *compiler, size_t depth, HfsmId inner) {
    const HfsmId gate = hfsm_gate_find(compiler, depth, inner);
    if (gate != HFSM_NONE) {
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT,
                           vg_json_get(compiler->sources.items[gate], "requires")->key_place,
                           "%s is entered with no choice, as a root, initial or default state, so "
                           "it cannot have \"requires\"; start elsewhere, or make its parent a "
                           "selector",
                           compiler->outlines.items[gate].name);
    }
}

static HfsmId start_read(Compiler *compiler, HfsmId parent, const VgJson *value) {
    const HfsmId start = hfsm_descendant_find(compiler, parent, value);
    if (start == HFSM_NONE) {
        return HFSM_NONE;
    }
    const State *states = compiler->chart->states;
    for (HfsmId id = states[start].parent; id != parent; id = states[id].parent) {
        if (states[id].type != HFSM_HIERARCHICAL) {
            vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, value->place,
                               "\"%s\" leads inside %s, which picks its own child; name that "
                               "state itself",
                               value->key, compiler->outlines.items[id].name);
            return HFSM_NONE;
        }
    }
    way_check(compiler, states[parent].depth + 1U, start);
    return start;
}

static HfsmId first_child_read(Compiler *compiler, HfsmId id) {
    const HfsmChart *chart = compiler->chart;
    FOR_CHILDREN(child, chart, id) {
        if (chart->states[child].type != HFSM_HISTORY) {
            way_check(compiler, chart->states[child].depth, child);
            return child;
        }
    }
    if (chart->states[id].histories.count > 0) {
        vg_diagnostics_add(compiler->diagnostics, VG_MISSING, compiler->outlines.items[id].place,
                           "%s has only history nodes for children; add an ordinary state",
                           compiler->outlines.items[id].name);
    }
    return HFSM_NONE;
}

static void choices_check(Compiler *compiler, HfsmId id) {
    const HfsmChart *chart = compiler->chart;
    FOR_CHILDREN(child, chart, id) {
        const HfsmStateOutline *outline = &compiler->outlines.items[child];
        const VgJson *guard = vg_json_get(compiler->sources.items[child], "requires");
        if (outline->type == HFSM_HISTORY) {
            vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, outline->place,
                               "a selector picks its own child, so it cannot hold the history "
                               "node %s; move that to an ancestor",
                               outline->name);
        } else if (guard && outline->end == chart->states[id].end) {
            vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, guard->key_place,
                               "a selector's last child is its fallback, so %s cannot have "
                               "\"requires\"; add a child after it",
                               outline->name);
        }
    }
}

void hfsm_initial_read(Compiler *compiler, HfsmId id) {
    State *state = &compiler->chart->states[id];
    const VgJson *source = compiler->sources.items[id];
    if (state->parent == HFSM_NONE) {
        way_check(compiler, 0, id);
    }
    if (state->type == HFSM_HISTORY) {
        const VgJson *fallback = vg_json_get(source, "default");
        state->initial = fallback ? start_read(compiler, state->parent, fallback) : state->parent;
    } else if (state->type == HFSM_HIERARCHICAL) {
        const VgJson *initial = vg_json_get(source, "initial");
        state->initial =
            initial ? start_read(compiler, id, initial) : first_child_read(compiler, id);
    } else if (state->type == HFSM_SELECTOR) {
        choices_check(compiler, id);
    }
}
