// Finds the files that a chart names, and merges what it extends.
#include "ai/document.h"

#include "engine/base/path.h"

#include <string.h>

enum { MEGABYTE_LIMIT = 128 };

// Listing a folder takes about as long as guessing among this many names.
enum { FOLDER_EFFORT = 300 };

static void loader_fail(Loader *loader, VgProblem problem, VgPlace place, const char *message) {
    vg_diagnostics_add(loader->diagnostics, problem, place, "%s", message);
    loader->failed = true;
}

bool hfsm_loader_spend(Loader *loader, size_t bytes, VgPlace place) {
    const size_t limit = (size_t)MEGABYTE_LIMIT << 20;
    if (loader->bytes_made <= limit && loader->bytes_made + bytes > limit) {
        loader_fail(loader, VG_LIMIT, place,
                    vg_text_format(loader->arena,
                                   "the chart grows past %d MB as its files are put together; use "
                                   "fewer fragments inside fragments",
                                   MEGABYTE_LIMIT));
    }
    loader->bytes_made += bytes;
    return loader->bytes_made <= limit;
}

// ---- Files

// The folders in which a reference is looked for, in order; NULL after the last.
static const char *folder_at(Loader *loader, const VgJson *reference, size_t index) {
    if (index == 0) {
        return vg_path_folder(loader->arena, reference->place.file);
    }
    return index <= loader->host->folder_count ? loader->host->folders[index - 1] : NULL;
}

static void missing_report(Loader *loader, const VgJson *reference) {
    VgGuess guess = {.word = vg_path_is_json(reference->string)
                                 ? vg_path_stem(loader->arena, reference->string)
                                 : reference->string};
    char advice[HFSM_TEXT_SIZE] = "there is none in";
    for (size_t i = 0; folder_at(loader, reference, i); i++) {
        const char *folder = folder_at(loader, reference, i);
        const VgNames names = vg_diagnostics_may_guess(loader->diagnostics, FOLDER_EFFORT)
                                  ? vg_shelf_names(loader->host->shelf, loader->arena, folder)
                                  : (VgNames){0};
        for (size_t j = 0; j < names.list.count; j++) {
            vg_guess_offer(&guess, names.list.items[j]);
        }
        vg_text_append(advice, sizeof advice, "%s %s", i > 0 ? " or" : "", folder);
    }
    guess.word = reference->string;
    vg_diagnostics_unknown(loader->diagnostics, VG_UNKNOWN_NAME, reference->place, "file", guess,
                           advice);
}

static const VgJson *file_keep(Loader *loader, const char *path, const VgJson *file) {
    vg_names_add(&loader->paths, loader->arena, path);
    const bool usable = vg_field_is(file, VG_JSON_OBJECT, loader->diagnostics) &&
                        vg_field_format(file, NEWEST_FORMAT, loader->diagnostics);
    VG_PUSH(loader->arena, loader->files, usable ? file : NULL);
    return usable ? file : NULL;
}

static const VgJson *file_find(Loader *loader, const VgJson *reference) {
    VgArena *arena = loader->arena;
    VgShelf *shelf = loader->host->shelf;
    const char *name = reference->string;
    const char *leaf = vg_text_format(arena, "%s%s", name, vg_path_is_json(name) ? "" : ".json");
    for (size_t i = 0; folder_at(loader, reference, i); i++) {
        const char *path =
            vg_path_tidy(arena, vg_path_join(arena, folder_at(loader, reference, i), leaf));
        size_t index = 0;
        if (vg_names_find(&loader->paths, path, &index)) {
            return loader->files.items[index];
        }
        if (vg_shelf_has(shelf, path)) {
            return file_keep(loader, path, vg_shelf_json(shelf, arena, path, loader->diagnostics));
        }
    }
    missing_report(loader, reference);
    return NULL;
}

static bool place_same(VgPlace a, VgPlace b) {
    return a.line == b.line && a.column == b.column && strcmp(a.file, b.file) == 0;
}

// Whether each link from `first` on is written in a file that one of them names.
static bool links_closed(const Loader *loader, size_t first) {
    for (size_t i = first; i < loader->chain_length; i++) {
        bool named = false;
        for (size_t j = first; j < loader->chain_length; j++) {
            named |= strcmp(loader->chain[i].reference->place.file, loader->chain[j].path) == 0;
        }
        if (!named) {
            return false;
        }
    }
    return true;
}

// Where the cycle starts that a reference completes, or the chain's length. Meeting it again is not
// enough: a state that uses a fragment may add a child that uses the same one.
static size_t cycle_find(const Loader *loader, const VgJson *reference) {
    for (size_t first = loader->chain_length; first-- > 0;) {
        if (place_same(loader->chain[first].reference->place, reference->place) &&
            links_closed(loader, first)) {
            return first;
        }
    }
    return loader->chain_length;
}

static bool chain_check(Loader *loader, const VgJson *reference) {
    const size_t first = cycle_find(loader, reference);
    if (first < loader->chain_length) {
        char cycle[HFSM_TEXT_SIZE] = "these files form a cycle: ";
        for (size_t i = first; i < loader->chain_length; i++) {
            vg_text_append(cycle, sizeof cycle, "%s -> ",
                           vg_path_name(loader->chain[i].reference->place.file));
        }
        vg_text_append(cycle, sizeof cycle, "%s; remove one \"%s\"",
                       vg_path_name(reference->place.file), reference->key);
        loader_fail(loader, VG_CYCLE, reference->place, cycle);
        return false;
    }
    if (loader->chain_length == FILE_CHAIN_LIMIT) {
        loader_fail(loader, VG_LIMIT, reference->place,
                    vg_text_format(loader->arena,
                                   "files may name each other at most %d deep; merge some",
                                   FILE_CHAIN_LIMIT));
        return false;
    }
    return true;
}

const VgJson *hfsm_loader_enter(Loader *loader, const VgJson *reference) {
    const bool sound = vg_field_is(reference, VG_JSON_STRING, loader->diagnostics) &&
                       chain_check(loader, reference);
    const VgJson *file = sound ? file_find(loader, reference) : NULL;
    if (file) {
        loader->chain[loader->chain_length++] = (Link){reference, file->place.file};
    }
    loader->failed |= !file;
    return file;
}

void hfsm_loader_leave(Loader *loader) {
    loader->chain_length--;
}

// ---- Merging

VgJson hfsm_json_without(Loader *loader, const VgJson *object, const char *const *keys,
                         size_t key_count) {
    VgJson *items = VG_NEW(loader->arena, VgJson, object->count);
    VgJson copy = *object;
    copy.items = items;
    copy.count = 0;
    for (uint32_t i = 0; i < object->count; i++) {
        size_t key = 0;
        while (key < key_count && strcmp(keys[key], object->items[i].key) != 0) {
            key++;
        }
        if (key == key_count) {
            items[copy.count++] = object->items[i];
        }
    }
    return copy;
}

// A null that deletes nothing may yet be meant for a fragment that an enclosing state uses.
static bool null_waits(const VgJson *base, const VgJson *over) {
    return vg_json_get(base, "use") || vg_json_get(over, "use");
}

static VgJson objects_merge(Loader *loader, const VgJson *base, const VgJson *over, bool waiting) {
    VgJson *items = VG_NEW(loader->arena, VgJson, (size_t)base->count + over->count);
    bool *deleted = VG_NEW(loader->arena, bool, (size_t)base->count + over->count);
    VgNames keys = {0};
    for (uint32_t i = 0; i < base->count; i++) {
        items[vg_names_add(&keys, loader->arena, base->items[i].key)] = base->items[i];
    }
    waiting |= null_waits(base, over);
    for (uint32_t i = 0; i < over->count; i++) {
        const VgJson *item = &over->items[i];
        const size_t known = keys.list.count;
        const size_t at = vg_names_add(&keys, loader->arena, item->key);
        const bool merges =
            at < known && item->type == VG_JSON_OBJECT && items[at].type == VG_JSON_OBJECT;
        const bool inherited = at < known && items[at].type != VG_JSON_NULL;
        deleted[at] = item->type == VG_JSON_NULL && (inherited || !waiting);
        if (deleted[at] && at == known) {
            const size_t count =
                vg_diagnostics_may_guess(loader->diagnostics, base->count) ? base->count : 0;
            vg_diagnostics_unknown(loader->diagnostics, VG_UNKNOWN_KEY, item->key_place, "key",
                                   vg_guess_among(item->key, keys.list.items, count),
                                   "null deletes what is inherited, and there is no such thing");
        }
        items[at] = merges ? objects_merge(loader, &items[at], item, waiting) : *item;
    }
    VgJson merged = *base;
    merged.items = items;
    merged.count = 0;
    for (size_t i = 0; i < keys.list.count; i++) {
        if (!deleted[i]) {
            items[merged.count++] = items[i];
        }
    }
    return merged;
}

VgJson hfsm_json_merge(Loader *loader, const VgJson *base, const VgJson *over) {
    VgJson merged = objects_merge(loader, base, over, false);
    merged.key = over->key;
    merged.place = over->place;
    merged.key_place = over->key_place;
    return merged;
}

static VgJson bases_merge(Loader *loader, const VgJson *file) {
    static const char *const own_keys[] = {"extends", "$schema"};
    const VgJson own = hfsm_json_without(loader, file, own_keys, VG_COUNT(own_keys));
    const VgJson *reference = vg_json_get(file, "extends");
    const VgJson *base = reference ? hfsm_loader_enter(loader, reference) : NULL;
    if (!base) {
        return own;
    }
    if (vg_json_get(base, "params")) {
        loader_fail(loader, VG_CONFLICT, reference->place,
                    "this is a fragment, which is one state; name it in a state's \"use\"");
    }
    const VgJson inherited = bases_merge(loader, base);
    hfsm_loader_leave(loader);
    return loader->failed ? own : hfsm_json_merge(loader, &inherited, &own);
}

static void layers_expand(Loader *loader, VgJson *document) {
    VgJson *members = VG_NEW(loader->arena, VgJson, document->count);
    for (uint32_t i = 0; i < document->count; i++) {
        members[i] = document->items[i];
        if (members[i].type == VG_JSON_OBJECT && strcmp(members[i].key, "layers") == 0) {
            members[i] = hfsm_states_expand(loader, &members[i], 0);
        }
    }
    document->items = members;
}

const VgJson *hfsm_document_resolve(VgArena *arena, const VgJson *file, const HfsmHost *host,
                                    VgDiagnostics *diagnostics) {
    Loader loader = {.arena = arena, .host = host, .diagnostics = diagnostics};
    if (!file_keep(&loader, vg_path_tidy(arena, file->place.file), file)) {
        return NULL;
    }
    if (vg_json_get(file, "params") && !vg_json_get(file, "layers")) {
        loader_fail(&loader, VG_CONFLICT, file->place,
                    "this is a fragment, and not a whole chart; name a chart that uses it");
    }
    VgJson *document = VG_NEW(arena, VgJson, 1);
    *document = bases_merge(&loader, file);
    if (!loader.failed) {
        layers_expand(&loader, document);
    }
    return loader.failed ? NULL : document;
}

const VgJson *hfsm_document_load(VgArena *arena, const char *path, const HfsmHost *host,
                                 VgDiagnostics *diagnostics) {
    const VgJson *file = vg_shelf_json(host->shelf, arena, path, diagnostics);
    return file ? hfsm_document_resolve(arena, file, host, diagnostics) : NULL;
}
