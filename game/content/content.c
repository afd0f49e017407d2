#include "game/content/content.h"

#include "engine/base/file.h"
#include "engine/base/path.h"

enum { KIND_LIMIT = 256 };

// No enemy's file can be called this.
static const char PLAYER_KEY[] = "/";

typedef struct Casting {
    Content *content;
    const ContentDef *def;
    KindContext context;
    VgNames names; // of the kinds, in their order
    VG_LIST(Kind) kinds;
    size_t bytes; // of their charts and instances
    bool full;    // a limit is passed, and no more are loaded
} Casting;

static const char *data_path(Casting *casting, const char *name) {
    return vg_text_format(&casting->content->arena, "%s/%s", casting->def->data, name);
}

static const char *enemy_path(Casting *casting, const char *name, VgPlace named_at) {
    Content *content = casting->content;
    if (content->lever_pulled) {
        const char *swapped = lever_folder(&content->arena, casting->def->data, content->room);
        const char *variant = vg_text_format(&content->arena, "%s/%s.json", swapped, name);
        if (vg_shelf_has(&content->files, variant)) {
            return variant;
        }
    }
    const char *folder = enemy_folder(&content->files, &content->arena, casting->def->data, name);
    return vg_shelf_find(&content->files, &content->arena, folder, "enemy", name, named_at,
                         casting->context.diagnostics);
}

static void memory_spend(Casting *casting, size_t bytes, VgPlace place) {
    casting->bytes += bytes;
    casting->full =
        casting->full || !vg_load_fits(casting->bytes + vg_arena_size(&casting->content->arena),
                                       place, casting->context.diagnostics);
}

// With no path, which has been reported, the kind is left empty.
static size_t kind_add(Casting *casting, const char *key, const char *path) {
    Kind kind = {0};
    if (path && !casting->full) {
        kind_load(&kind, path, &casting->context);
        memory_spend(casting, kind.chart ? hfsm_chart_size(kind.chart) : 0, (VgPlace){path, 1, 1});
    }
    VG_PUSH(&casting->content->arena, casting->kinds, kind);
    return vg_names_add(&casting->names, &casting->content->arena, key);
}

static size_t enemy_add(Casting *casting, const char *name, VgPlace named_at) {
    size_t index = 0;
    if (vg_names_find(&casting->names, name, &index)) {
        return index;
    }
    if (casting->kinds.count > KIND_LIMIT && !casting->full) {
        vg_diagnostics_add(casting->context.diagnostics, VG_LIMIT, named_at,
                           "a room may have at most %d kinds of enemy, with all whom they summon; "
                           "use fewer",
                           KIND_LIMIT);
        casting->full = true;
    }
    return kind_add(casting, name, casting->full ? NULL : enemy_path(casting, name, named_at));
}

// `name` may be a path.
static size_t outsider_add(Casting *casting, const char *name) {
    Content *content = casting->content;
    const char *folder = enemy_folder(&content->files, &content->arena, casting->def->data, name);
    const char *path = file_locate(&content->files, &content->arena, folder, "enemy", name,
                                   casting->context.diagnostics);
    return kind_add(casting, vg_arena_copy(&content->arena, name), path);
}

static void spawns_cast(Casting *casting) {
    Content *content = casting->content;
    const Room *room = content->room;
    size_t *kinds = VG_NEW(&content->arena, size_t, room->spawn_count);
    kinds[0] = kind_add(casting, PLAYER_KEY, data_path(casting, "player.json"));
    const size_t stand_in = casting->def->enemy ? outsider_add(casting, casting->def->enemy) : 0;
    for (size_t i = 1; i < room->spawn_count; i++) {
        const Spawn *spawn = &room->spawns[i];
        kinds[i] = stand_in ? stand_in : enemy_add(casting, spawn->kind, spawn->place);
    }
    content->spawn_kinds = kinds;
}

static void guests_cast(Casting *casting) {
    Content *content = casting->content;
    const HfsmTexts guests = content->def.guests;
    size_t *kinds = VG_NEW(&content->arena, size_t, guests.count);
    for (size_t i = 0; i < guests.count; i++) {
        const char *name = guests.items[i];
        if (!vg_names_find(&casting->names, name, &kinds[i]) || kinds[i] == 0) {
            kinds[i] = file_is_path(name)
                           ? outsider_add(casting, name)
                           : enemy_add(casting, name, (VgPlace){content->def.data, 1, 1});
        }
    }
    content->guest_kinds = kinds;
}

// The list grows as it is walked, and moves, since those who are summoned may summon too.
static void summons_cast(Casting *casting) {
    for (size_t i = 0; i < casting->kinds.count; i++) {
        for (size_t j = 0; j < casting->kinds.items[i].summons.count; j++) {
            const Summons *summons = &casting->kinds.items[i].summons;
            const size_t kind = enemy_add(casting, summons->names[j], summons->rows[j].place);
            casting->kinds.items[i].summons.rows[j].kind = kind;
        }
    }
}

static void spares_count(Content *content, const uint32_t *placed) {
    uint32_t *spares = VG_NEW(&content->arena, uint32_t, content->kind_count);
    for (size_t i = 0; i < content->kind_count; i++) {
        const Summons *summons = &content->kinds[i].summons;
        for (size_t j = 0; j < summons->count; j++) {
            uint32_t *spare = &spares[summons->rows[j].kind];
            *spare += summons->rows[j].most * (placed[i] > 0 ? placed[i] : 1);
            *spare = *spare < SUMMONED_LIMIT ? *spare : SUMMONED_LIMIT;
        }
    }
    for (size_t i = 0; i < content->def.guests.count; i++) {
        spares[content->guest_kinds[i]] += GUEST_SEATS;
    }
    content->spares = spares;
}

static void seats_count(Casting *casting) {
    Content *content = casting->content;
    uint32_t *placed = VG_NEW(&content->arena, uint32_t, content->kind_count);
    for (size_t i = 0; i < content->room->spawn_count; i++) {
        placed[content->spawn_kinds[i]]++;
    }
    spares_count(content, placed);
    for (size_t i = 0; i < content->kind_count; i++) {
        const Kind *kind = &content->kinds[i];
        if (kind->chart) {
            const HfsmCrowdDef def = {kind->chart, placed[i] + content->spares[i],
                                      .queue_capacity = 1};
            memory_spend(casting, hfsm_crowd_size(&def), kind->document->place);
        }
    }
}

static void kinds_load(Content *content, const ContentDef *def, VgDiagnostics *diagnostics) {
    HfsmHost host = kind_host(&content->arena, def->vocabulary, def->data);
    host.shelf = &content->files;
    Casting casting = {.content = content,
                       .def = def,
                       .context = {.arena = &content->arena,
                                   .vocabulary = &host,
                                   .assets = &content->setting->assets,
                                   .diagnostics = diagnostics}};
    if (content->lever_pulled && !def->files) {
        lever_variants(&content->files, &content->arena, def->data, content->room, diagnostics);
    }
    spawns_cast(&casting);
    guests_cast(&casting);
    summons_cast(&casting);
    content->kinds = casting.kinds.items;
    content->kind_count = casting.kinds.count;
    seats_count(&casting);
}

static void scene_gather(Content *content) {
    SceneKind *kinds = VG_NEW(&content->arena, SceneKind, content->kind_count);
    for (size_t i = 0; i < content->kind_count; i++) {
        kinds[i] = content->kinds[i].seen;
    }
    const Assets *assets = &content->setting->assets;
    content->scene = (Scene){.room = content->room->seen,
                             .sources = &content->files,
                             .art = assets->art,
                             .sounds = assets->sounds,
                             .kinds = kinds,
                             .kind_count = content->kind_count};
}

static ContentDef def_copy(VgArena *arena, const ContentDef *def) {
    const char **guests = VG_NEW(arena, const char *, def->guests.count);
    for (size_t i = 0; i < def->guests.count; i++) {
        guests[i] = vg_arena_copy(arena, def->guests.items[i]);
    }
    ContentDef copy = *def;
    copy.data = vg_arena_copy(arena, def->data);
    copy.room = vg_arena_copy(arena, def->room);
    copy.enemy = def->enemy ? vg_arena_copy(arena, def->enemy) : NULL;
    copy.guests.items = guests;
    copy.vocabulary = NULL;
    copy.setting = NULL;
    copy.files = NULL;
    return copy;
}

Content *content_shell(const ContentDef *def) {
    VgArena first = {0};
    Content *content = VG_NEW(&first, Content, 1);
    *content = (Content){.arena = first,
                         .holders = 1,
                         .setting = setting_keep(def->setting),
                         .room = def->setting->room,
                         .lever_pulled = def->lever_pulled && def->setting->room->lever};
    content->def = def_copy(&content->arena, def);
    if (def->files) {
        files_seal(&content->files, def->files);
    }
    scene_gather(content);
    return content;
}

static Setting *setting_find(const ContentDef *def, VgDiagnostics *diagnostics) {
    if (def->files) {
        return setting_keep(def->setting);
    }
    Setting *setting = setting_load(def->data, def->room, def->crowd, diagnostics);
    if (setting && def->setting && files_same(&def->setting->files, &setting->files) &&
        def->setting->room->crowd.count == setting->room->crowd.count) {
        setting_free(setting);
        return setting_keep(def->setting);
    }
    return setting;
}

Content *content_load(const ContentDef *def, VgDiagnostics *diagnostics) {
    const size_t errors_before = diagnostics->error_count;
    ContentDef settled = *def;
    settled.setting = setting_find(def, diagnostics);
    if (!settled.setting) {
        return NULL;
    }
    Content *content = content_shell(&settled);
    setting_free(settled.setting);
    kinds_load(content, def, diagnostics);
    scene_gather(content);
    if (diagnostics->error_count > errors_before) {
        content_free(content);
        return NULL;
    }
    return content;
}

Content *content_keep(Content *content) {
    content->holders++;
    return content;
}

void content_free(Content *content) {
    if (!content || --content->holders > 0) {
        return;
    }
    for (size_t i = 0; i < content->kind_count; i++) {
        hfsm_chart_free(content->kinds[i].chart);
    }
    setting_free(content->setting);
    vg_shelf_free(&content->files);
    vg_arena_free(&content->arena); // which holds the content itself
}

bool content_same(const Content *a, const Content *b) {
    return a->lever_pulled == b->lever_pulled && a->def.guests.count == b->def.guests.count &&
           files_same(&a->files, &b->files) && files_same(&a->setting->files, &b->setting->files);
}
