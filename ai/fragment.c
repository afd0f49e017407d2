// Fragments. One is a file that holds a state, with `params` that its strings write as $name. A
// state that has `use` becomes that state, with the arguments of its `with` put in and its other
// keys merged over it.
#include "ai/document.h"
#include "ai/lex.h"

#include <string.h>
#include <strings.h>

enum { PARAMETER_LIMIT = 64 };

typedef struct Expansion {
    Loader *loader;
    VgNames names;
    const VgJson **values; // by name
} Expansion;

typedef VG_LIST(char) Text;

// A $name, or a ${name} where letters follow.
typedef struct Mark {
    const char *name;
    size_t name_length; // 0 if it is neither
    const char *end;
} Mark;

static Mark mark_read(const char *dollar) {
    const bool braced = dollar[1] == '{';
    const char *name = dollar + 1 + braced;
    const size_t length = hfsm_name_length(name);
    if (braced && name[length] != '}') {
        return (Mark){name, 0, name};
    }
    return (Mark){name, length, name + length + braced};
}

// The argument that a mark stands for, or NULL after an error.
static const VgJson *argument_find(Expansion *expansion, Mark mark, VgPlace place) {
    Loader *loader = expansion->loader;
    const char *name = vg_arena_slice(loader->arena, mark.name, mark.name_length);
    size_t index = 0;
    if (*name == '\0') {
        vg_diagnostics_add(
            loader->diagnostics, VG_SYNTAX, place,
            "this $ names no parameter; write $name or ${name}, or $$ for a plain $");
    } else if (vg_names_find(&expansion->names, name, &index)) {
        return expansion->values[index];
    } else {
        vg_diagnostics_not_among(loader->diagnostics, VG_UNKNOWN_NAME, place, "parameter", name,
                                 expansion->names.list.items, expansion->names.list.count);
    }
    loader->failed = true;
    return NULL;
}

// A value is shared and not copied, but whoever reads the document meets all of it each time.
static bool value_spend(Loader *loader, const VgJson *value, VgPlace place) {
    const size_t text = (value->key ? strlen(value->key) : 0) +
                        (value->type == VG_JSON_STRING ? strlen(value->string) : 0);
    bool within = hfsm_loader_spend(loader, sizeof *value + text, place);
    for (uint32_t i = 0; i < value->count && within; i++) {
        within = value_spend(loader, &value->items[i], place);
    }
    return within;
}

static const char *argument_text(Loader *loader, const VgJson *value) {
    switch (value->type) {
    case VG_JSON_STRING:
        return value->string;
    case VG_JSON_NUMBER:
        return vg_json_number_text(loader->arena, value->number);
    case VG_JSON_BOOL:
        return value->number != 0 ? "true" : "false";
    default:
        vg_diagnostics_add(loader->diagnostics, VG_WRONG_TYPE, value->place,
                           "the fragment puts \"%s\" inside a text, so it must be text, a number, "
                           "true or false",
                           value->key);
        loader->failed = true;
        return "";
    }
}

static void text_add(Loader *loader, Text *text, const char *part, size_t length, VgPlace place) {
    if (hfsm_loader_spend(loader, 2 * length, place)) {
        for (size_t i = 0; i < length; i++) {
            VG_PUSH(loader->arena, *text, part[i]);
        }
    }
}

// Puts the arguments into a text, and notes in `splices` where. $$ is a plain $.
static const char *text_fill(Expansion *expansion, const char *rest, VgPlace place,
                             const VgSplice **splices) {
    Loader *loader = expansion->loader;
    Text text = {0};
    for (const char *dollar = strchr(rest, '$'); dollar && !loader->failed;
         dollar = strchr(rest, '$')) {
        const bool plain = dollar[1] == '$';
        text_add(loader, &text, rest, (size_t)(dollar - rest) + plain, place);
        const Mark mark = mark_read(dollar);
        rest = plain ? dollar + 2 : mark.end;
        const VgJson *value = plain ? NULL : argument_find(expansion, mark, place);
        if (value && hfsm_loader_spend(loader, sizeof(VgSplice), place)) {
            const char *argument = argument_text(loader, value);
            VgSplice *splice = VG_NEW(loader->arena, VgSplice, 1);
            *splice =
                (VgSplice){(uint32_t)text.count, (uint32_t)strlen(argument),
                           vg_text_characters(dollar, (size_t)(rest - dollar)), value->place, NULL};
            *splices = splice;
            splices = &splice->next;
            text_add(loader, &text, argument, strlen(argument), place);
        }
    }
    text_add(loader, &text, rest, strlen(rest), place);
    VG_PUSH(loader->arena, text, '\0');
    return text.items;
}

// A string that is one $name and no more becomes the argument, whatever its type.
static VgJson string_fill(Expansion *expansion, VgJson value) {
    const Mark mark = mark_read(strchr(value.string, '$'));
    if (value.string[0] != '$' || *mark.end != '\0') {
        value.string = text_fill(expansion, value.string, value.place, &value.splices);
        return value;
    }
    const VgJson *argument = argument_find(expansion, mark, value.place);
    const bool usable = argument && value_spend(expansion->loader, argument, value.place);
    VgJson filled = usable ? *argument : value;
    filled.key = value.key;
    filled.key_place = value.key_place;
    return filled;
}

static VgJson value_fill(Expansion *expansion, VgJson value) {
    Loader *loader = expansion->loader;
    if (value.key && strchr(value.key, '$')) {
        const VgSplice *unused = NULL;
        value.key = text_fill(expansion, value.key, value.key_place, &unused);
    }
    if (value.type == VG_JSON_STRING && strchr(value.string, '$')) {
        return string_fill(expansion, value);
    }
    if (value.count == 0) {
        return value;
    }
    VgJson *items = VG_NEW(loader->arena, VgJson, value.count);
    VgNames keys = {0};
    for (uint32_t i = 0; i < value.count; i++) {
        items[i] = value_fill(expansion, value.items[i]);
        if (items[i].key && vg_names_add(&keys, loader->arena, items[i].key) < i &&
            !loader->failed) {
            vg_diagnostics_add(
                loader->diagnostics, VG_DUPLICATE, items[i].key_place,
                "with its arguments, the fragment has the key \"%s\" twice; change one",
                items[i].key);
            loader->failed = true;
        }
    }
    value.items = items;
    return value;
}

// ---- Arguments

// Such a key would pass for a missing one, and the errors would not name the cause.
static void key_case_check(Loader *loader, const VgJson *object, const char *key) {
    for (uint32_t i = 0; i < object->count; i++) {
        const VgJson *item = &object->items[i];
        if (strcasecmp(item->key, key) == 0 && strcmp(item->key, key) != 0) {
            vg_diagnostics_unknown(loader->diagnostics, VG_UNKNOWN_KEY, item->key_place, "key",
                                   (VgGuess){.word = item->key, .best = key}, "");
            loader->failed = true;
        }
    }
}

static VgItems parameters_read(Loader *loader, const VgJson *fragment, const VgJson *use) {
    const VgJson *params = vg_json_get(fragment, "params");
    if (!params || params->count > PARAMETER_LIMIT) {
        vg_diagnostics_add(loader->diagnostics, params ? VG_LIMIT : VG_MISSING, use->place,
                           "%s is no fragment: one has \"params\", an object of up to %d that may "
                           "be empty",
                           fragment->place.file, PARAMETER_LIMIT);
        return (VgItems){0};
    }
    return vg_field_items(params, VG_JSON_OBJECT, loader->diagnostics);
}

// A parameter's own value is its default, and null means that it has none.
static Expansion expansion_open(Loader *loader, const VgJson *fragment, const VgJson *state) {
    const size_t errors_before = loader->diagnostics->error_count;
    const VgJson *use = vg_json_get(state, "use");
    const VgJson *with = vg_json_get(state, "with");
    key_case_check(loader, fragment, "params");
    key_case_check(loader, state, "with");
    if (loader->diagnostics->error_count > errors_before) {
        return (Expansion){.loader = loader};
    }
    const VgItems parameters = parameters_read(loader, fragment, use);
    Expansion expansion = {loader,
                           .values = VG_NEW(loader->arena, const VgJson *, parameters.count)};
    for (uint32_t i = 0; i < parameters.count; i++) {
        const VgJson *parameter = &parameters.items[i];
        const VgJson *argument = vg_json_get(with, parameter->key);
        vg_names_add(&expansion.names, loader->arena, parameter->key);
        expansion.values[i] = argument && argument->type != VG_JSON_NULL ? argument : parameter;
        if (expansion.values[i]->type == VG_JSON_NULL) {
            vg_diagnostics_add(loader->diagnostics, VG_MISSING, use->place,
                               "the fragment needs \"%s\"; add \"with\": {\"%s\": ...}",
                               parameter->key, parameter->key);
        }
    }
    vg_field_keys(with, expansion.names.list.items, expansion.names.list.count,
                  loader->diagnostics);
    loader->failed |= loader->diagnostics->error_count > errors_before;
    return expansion;
}

// ---- States

// The fragment may itself start from another, whose keys the state can then change too.
static VgJson fragment_merge(Loader *loader, const VgJson *state, size_t *entered) {
    static const char *const file_keys[] = {"params", "$schema", "format"};
    static const char *const use_keys[] = {"use", "with"};
    const VgJson *use = vg_json_get(state, "use");
    const VgJson *fragment = use ? hfsm_loader_enter(loader, use) : NULL;
    if (!fragment) {
        return *state;
    }
    ++*entered;
    Expansion expansion = expansion_open(loader, fragment, state);
    const VgJson own = hfsm_json_without(loader, state, use_keys, VG_COUNT(use_keys));
    if (loader->failed || !value_spend(loader, fragment, use->place)) {
        return own;
    }
    const VgJson filled =
        value_fill(&expansion, hfsm_json_without(loader, fragment, file_keys, VG_COUNT(file_keys)));
    const VgJson base = fragment_merge(loader, &filled, entered);
    return loader->failed ? own : hfsm_json_merge(loader, &base, &own);
}

static VgJson state_expand(Loader *loader, const VgJson *state, size_t depth) {
    size_t entered = 0;
    VgJson expanded = fragment_merge(loader, state, &entered);
    const VgJson *children = vg_json_get(&expanded, "children");
    if (children && children->type == VG_JSON_OBJECT &&
        hfsm_loader_spend(loader, expanded.count * sizeof expanded, state->place)) {
        VgJson *members = VG_NEW(loader->arena, VgJson, expanded.count);
        memcpy(members, expanded.items, expanded.count * sizeof *members);
        members[children - expanded.items] = hfsm_states_expand(loader, children, depth + 1);
        expanded.items = members;
    }
    for (; entered > 0; entered--) {
        hfsm_loader_leave(loader);
    }
    return expanded;
}

VgJson hfsm_states_expand(Loader *loader, const VgJson *states, size_t depth) {
    VgJson expanded = *states;
    // A tree that is too deep is left for the compiler to refuse.
    if (depth >= HFSM_DEPTH_LIMIT ||
        !hfsm_loader_spend(loader, states->count * sizeof expanded, states->place)) {
        return expanded;
    }
    VgJson *items = VG_NEW(loader->arena, VgJson, states->count);
    for (uint32_t i = 0; i < states->count; i++) {
        items[i] = state_expand(loader, &states->items[i], depth);
    }
    expanded.items = items;
    return expanded;
}
