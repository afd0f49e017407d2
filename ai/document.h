// From files to one JSON tree: `extends` is merged first, then fragments are expanded from the
// outside in. Every value keeps the place where it was written.
#ifndef HFSM_DOCUMENT_H
#define HFSM_DOCUMENT_H

#include "ai/hfsm.h"
#include "engine/base/fields.h"
#include "engine/base/names.h"

enum { NEWEST_FORMAT = 1, FILE_CHAIN_LIMIT = 32 };

// An `extends` or a `use` that is being followed.
typedef struct Link {
    const VgJson *reference;
    const char *path; // of the file that it names
} Link;

typedef struct Loader {
    VgArena *arena;
    const HfsmHost *host;
    VgDiagnostics *diagnostics;

    // Each file is read once.
    VgNames paths;
    VG_LIST(const VgJson *) files; // NULL for one that is broken

    Link chain[FILE_CHAIN_LIMIT]; // outermost first
    size_t chain_length;

    size_t bytes_made; // by merging and expanding
    bool failed;       // so that what is left would only give errors that mislead
} Loader;

// hfsm_document_load, for a file that has been parsed.
const VgJson *hfsm_document_resolve(VgArena *arena, const VgJson *file, const HfsmHost *host,
                                    VgDiagnostics *diagnostics);

// The file that a value names, which joins the chain. NULL after an error, with the chain as it
// was.
const VgJson *hfsm_loader_enter(Loader *loader, const VgJson *reference);
void hfsm_loader_leave(Loader *loader);

// Counts memory against a limit, since a few fragments that use each other can make any amount.
bool hfsm_loader_spend(Loader *loader, size_t bytes, VgPlace place);

// Objects merge by key, null deletes, and anything else replaces.
VgJson hfsm_json_merge(Loader *loader, const VgJson *base, const VgJson *over);

// A copy of an object, less some keys.
VgJson hfsm_json_without(Loader *loader, const VgJson *object, const char *const *keys,
                         size_t key_count);

// An object of states at `depth`, with every `use` in them and below them expanded.
VgJson hfsm_states_expand(Loader *loader, const VgJson *states, size_t depth);

#endif
