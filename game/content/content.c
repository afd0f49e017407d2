#include "game/content/content.h"

#include "engine/base/path.h"

#include <string.h>

static const char *room_path(VgArena *arena, const ContentDef *def, VgDiagnostics *diagnostics) {
    if (strchr(def->room, '/') || vg_path_is_json(def->room)) {
        return def->room;
    }
    const char *folder = vg_text_format(arena, "%s/rooms", def->data);
    return vg_shelf_find(NULL, arena, folder, "room", def->room, (VgPlace){folder, 1, 1},
                         diagnostics);
}

static const char *kind_path(VgArena *arena, const char *data, const Spawn *spawn,
                             VgDiagnostics *diagnostics) {
    if (!spawn->kind) {
        return vg_text_format(arena, "%s/player.json", data);
    }
    const char *folder = vg_text_format(arena, "%s/enemies", data);
    return vg_shelf_find(NULL, arena, folder, "enemy", spawn->kind, spawn->place, diagnostics);
}

static void kinds_load(Content *content, const char *data, const KindContext *context) {
    VgArena *arena = &content->arena;
    const Room *room = content->room;
    size_t *spawn_kinds = VG_NEW(arena, size_t, room->spawn_count);
    content->kinds = VG_NEW(arena, Kind, room->spawn_count);
    VgNames names = {0};
    for (size_t i = 0; i < room->spawn_count; i++) {
        const Spawn *spawn = &room->spawns[i];
        spawn_kinds[i] = vg_names_add(&names, arena, spawn->kind ? spawn->kind : "/");
        if (spawn_kinds[i] == content->kind_count) {
            Kind *kind = &content->kinds[content->kind_count++];
            const char *path = kind_path(arena, data, spawn, context->diagnostics);
            if (path) {
                kind_load(kind, path, context);
            }
        }
    }
    content->spawn_kinds = spawn_kinds;
}

static void scene_gather(Content *content, const Assets *assets) {
    SceneKind *kinds = VG_NEW(&content->arena, SceneKind, content->kind_count);
    for (size_t i = 0; i < content->kind_count; i++) {
        kinds[i] = content->kinds[i].seen;
    }
    content->scene =
        (Scene){content->room->seen, assets->art, assets->sounds, kinds, content->kind_count};
}

Content *content_load(const ContentDef *def, VgDiagnostics *diagnostics) {
    VgArena first = {0};
    Content *content = VG_NEW(&first, Content, 1);
    content->arena = first;
    VgArena *arena = &content->arena;
    const size_t errors_before = diagnostics->error_count;
    Assets assets;
    const Art *art = assets_load(&assets, arena, NULL, def->data, diagnostics) ? assets.art : NULL;
    const char *path = art ? room_path(arena, def, diagnostics) : NULL;
    content->room = path ? room_load(arena, NULL, path, &assets, diagnostics) : NULL;
    if (content->room) {
        kinds_load(content, def->data, &(KindContext){arena, def->vocabulary, art, diagnostics});
        scene_gather(content, &assets);
    }
    if (diagnostics->error_count > errors_before) {
        content_free(content);
        return NULL;
    }
    return content;
}

void content_free(Content *content) {
    if (!content) {
        return;
    }
    for (size_t i = 0; i < content->kind_count; i++) {
        hfsm_chart_free(content->kinds[i].chart);
    }
    VgArena arena = content->arena; // which holds the content itself
    vg_arena_free(&arena);
}
