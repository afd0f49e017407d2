#include "tests/ai/folder.h"

#include <string.h>

void folder_put(Folder *folder, const char *path, const char *text) {
    vg_shelf_put(&folder->shelf, path, text);
    folder->shelf.sealed = true;
}

bool folder_load(Folder *folder, const char *path) {
    static const char *const folders[] = {"lib"};
    HfsmHost host = stage_host();
    host.folders = folders;
    host.folder_count = VG_COUNT(folders);
    host.shelf = &folder->shelf;
    VgDiagnostics *diagnostics = &folder->diagnostics;
    vg_diagnostics_free(diagnostics);
    folder->document = hfsm_document_load(&diagnostics->arena, path, &host, diagnostics);
    if (folder->document) {
        hfsm_chart_free(hfsm_chart_compile(folder->document, &host, diagnostics));
    }
    return diagnostics->error_count == 0;
}

void folder_close(Folder *folder) {
    vg_diagnostics_free(&folder->diagnostics);
    vg_shelf_free(&folder->shelf);
}

const VgJson *folder_value(Folder *folder, const char *path) {
    assert_clean(&folder->diagnostics);
    const VgJson *value = folder->document;
    for (const char *rest = path; *rest; rest += *rest == '/') {
        const size_t length = strcspn(rest, "/");
        value = vg_json_get(value, vg_arena_slice(&folder->shelf.arena, rest, length));
        rest += length;
    }
    if (!value) {
        fail_because("the document has no %s", path);
    }
    return value;
}

static const char *value_text(VgArena *arena, const VgJson *value) {
    if (value->type == VG_JSON_STRING) {
        return vg_text_format(arena, "'%s'", value->string);
    }
    if (value->type != VG_JSON_ARRAY && value->type != VG_JSON_OBJECT) {
        return value->type == VG_JSON_NULL ? "null" : vg_text_format(arena, "%g", value->number);
    }
    const char *text = "";
    for (uint32_t i = 0; i < value->count; i++) {
        const char *key = value->items[i].key;
        text = vg_text_format(arena, "%s%s%s%s%s", text, i > 0 ? "," : "", key ? key : "",
                              key ? ":" : "", value_text(arena, &value->items[i]));
    }
    return vg_text_format(arena, value->type == VG_JSON_ARRAY ? "[%s]" : "{%s}", text);
}

const char *folder_text(Folder *folder, const char *path) {
    return value_text(&folder->shelf.arena, folder_value(folder, path));
}

const char *folder_place(Folder *folder, VgPlace place) {
    return vg_text_format(&folder->shelf.arena, "%s:%u:%u", place.file, place.line, place.column);
}

void folder_expect(Folder *folder, VgProblem problem, const char *place, const char *part) {
    VgDiagnostics *diagnostics = &folder->diagnostics;
    assert_reported(diagnostics, problem, 0, part);
    vg_diagnostics_sort(diagnostics);
    const char *found = folder_place(folder, diagnostics->list.items[0].place);
    if (diagnostics->error_count != 1 || strncmp(found, place, strlen(place)) != 0) {
        vg_diagnostics_print(diagnostics, stderr);
        fail_because("there should be one error, at %s", place);
    }
}
