// A recording's scenes: outlines as data, and the rest from the texts of its files.
#include "game/timeline/forms.h"
#include "game/timeline/opening.h"
#include "game/timeline/soundness.h"

#include <stdlib.h>

// A parsed line takes several times its length, and a loaded file does too.
enum { THING_COST = 1024, VALUE_COST = 96, LOADED_FACTOR = 4, KIND_LIMIT = 1024 };

static const cJSON *member(const cJSON *json, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(json, name);
}

const char *member_text(const cJSON *json, const char *name) {
    return cJSON_GetStringValue(member(json, name));
}

static size_t values_count(const cJSON *json) {
    size_t count = 1;
    for (const cJSON *child = json->child; child; child = child->next) {
        count += values_count(child);
    }
    return count;
}

void thing_add(Opening *opening, cJSON *json, size_t bytes) {
    const char *id = member_text(json, "id");
    if (id && opening_spend(opening, VALUE_COST * values_count(json)) &&
        vg_names_add(&opening->ids, &opening->arena, id) == opening->things.count) {
        ARRAY_PUSH(opening->things, (Thing){.json = json, .bytes = bytes});
    } else {
        cJSON_Delete(json);
    }
}

void things_free(Opening *opening) {
    for (size_t i = 0; i < opening->things.count; i++) {
        cJSON_Delete(opening->things.items[i].json);
        setting_free(opening->things.items[i].setting);
        content_free(opening->things.items[i].content);
    }
    free(opening->things.items);
}

static Thing *thing_find(Opening *opening, const char *type, const char *id) {
    size_t index = 0;
    if (id && vg_names_find(&opening->ids, id, &index) &&
        strcmp(member_text(opening->things.items[index].json, "type"), type) == 0) {
        return &opening->things.items[index];
    }
    opening_fail(opening, VG_MISSING, "the recording is damaged: it lacks a %s that it names",
                 type);
    return NULL;
}

// The JSON of one that is about to be loaded, or NULL after failing.
static const cJSON *thing_use(Opening *opening, const char *type, const char *id) {
    const Thing *thing = thing_find(opening, type, id);
    const bool usable = thing && opening_spend(opening, THING_COST + thing->bytes * LOADED_FACTOR);
    return usable ? thing->json : NULL;
}

// Gives a name that is safe to go on with.
static const char *path_check(Opening *opening, const char *path) {
    if (path && portable_is(path)) {
        return path;
    }
    opening_fail(opening, VG_OUT_OF_RANGE,
                 "the recording is damaged: a name or a path is missing, or leads out of it");
    return "?";
}

static void files_read(Opening *opening, const cJSON *json, VgShelf *shelf) {
    shelf->sealed = true;
    const cJSON *id = NULL;
    cJSON_ArrayForEach(id, member(json, "files")) {
        const cJSON *file = thing_use(opening, "file", cJSON_GetStringValue(id));
        const char *text = member_text(file, "text");
        if (!opening->failed) {
            vg_shelf_put(shelf, path_check(opening, member_text(file, "path")), text ? text : "");
        }
    }
}

static uint32_t crowd_read(Opening *opening, const cJSON *setting) {
    const cJSON *crowd = member(setting, "crowd");
    if (cJSON_IsNumber(crowd) && (crowd->valueint < 0 || crowd->valueint > CROWD_LIMIT)) {
        opening_fail(opening, VG_LIMIT, "a crowd must be of 0 to %d", CROWD_LIMIT);
    }
    return cJSON_IsNumber(crowd) && !opening->failed ? (uint32_t)crowd->valueint : 0;
}

static Setting *setting_find(Opening *opening, const char *id) {
    Thing *thing = thing_find(opening, "setting", id);
    if (!thing || thing->setting) {
        return thing ? thing->setting : NULL;
    }
    VgShelf shelf = {0};
    files_read(opening, thing->json, &shelf);
    const char *room = path_check(opening, member_text(thing->json, "room"));
    VgDiagnostics found = {0};
    thing->setting = setting_load_from(shelf, ".", room, crowd_read(opening, thing->json), &found);
    for (size_t i = 0; !thing->setting && i < found.list.count; i++) {
        const VgDiagnostic *problem = &found.list.items[i];
        if (!vg_problem_is_warning(problem->problem)) {
            opening_fail(opening, problem->problem, "the recording's copy of %s, on line %u: %s",
                         problem->place.file, problem->place.line, problem->message);
        }
    }
    if (thing->setting) {
        opening_spend(opening, vg_arena_size(&thing->setting->arena));
    }
    vg_diagnostics_free(&found);
    return thing->setting;
}

static const HfsmOutline *outline_read(Opening *opening, VgArena *arena, const char *id) {
    const cJSON *json = thing_use(opening, "outline", id);
    HfsmOutline *outline = VG_NEW(arena, HfsmOutline, 1);
    VgNames texts = {0};
    Coder coder = {.arena = arena, .text_arena = arena, .texts = &texts};
    form_read(&coder, &OUTLINE_FORM, outline, NULL, json);
    opening_spend(opening, coder.bytes);
    const char *flaw = *coder.error.text ? coder.error.text : outline_flaw(outline);
    if (flaw) {
        opening_fail(opening, VG_OUT_OF_RANGE, "the recording is damaged: %s", flaw);
    }
    return outline;
}

static SceneKind kind_read(Opening *opening, Content *content, const cJSON *json) {
    VgArena *arena = &content->arena;
    const Art *art = content->scene.art;
    const char *title = member_text(json, "title");
    const char *rig = member_text(json, "rig");
    SceneKind kind = {.name = vg_arena_copy(arena, path_check(opening, member_text(json, "name"))),
                      .rig = art->default_rig,
                      .outline = outline_read(opening, arena, member_text(json, "outline"))};
    kind.title = title && !vg_text_has_control(title) ? vg_arena_copy(arena, title) : kind.name;
    vg_names_find(&art->rig_names, rig ? rig : "", &kind.rig);
    return kind;
}

static void kinds_read(Opening *opening, Content *content, const cJSON *json) {
    VG_LIST(SceneKind) kinds = {0};
    for (const cJSON *item = json ? json->child : NULL; item && !opening->failed;
         item = item->next) {
        const SceneKind kind = kind_read(opening, content, item);
        VG_PUSH(&content->arena, kinds, kind);
        if (kinds.count > KIND_LIMIT) {
            opening_fail(opening, VG_LIMIT, "a scene has more than %d kinds of actor", KIND_LIMIT);
        }
    }
    content->scene.kinds = kinds.items;
    content->scene.kind_count = kinds.count;
}

static Content *scene_read(Opening *opening, const cJSON *json) {
    const char *setting_id = member_text(json, "setting");
    Setting *setting = setting_find(opening, setting_id);
    if (!setting || opening->failed) {
        opening_fail(opening, VG_MISSING, "the recording is damaged: a scene has no room");
        return NULL;
    }
    VG_LIST(const char *) guests = {0};
    const cJSON *guest = NULL;
    cJSON_ArrayForEach(guest, member(json, "guests")) {
        VG_PUSH(&opening->arena, guests, path_check(opening, cJSON_GetStringValue(guest)));
    }
    if (guests.count > KIND_LIMIT) {
        opening_fail(opening, VG_LIMIT, "a scene has more than %d guests", KIND_LIMIT);
    }
    const char *enemy = member_text(json, "enemy");
    const cJSON *setting_json = thing_find(opening, "setting", setting_id)->json;
    Content *content =
        content_shell(&(ContentDef){.data = ".",
                                    .room = member_text(setting_json, "room"),
                                    .crowd = crowd_read(opening, setting_json),
                                    .enemy = enemy ? path_check(opening, enemy) : NULL,
                                    .lever_pulled = cJSON_IsTrue(member(json, "lever_pulled")),
                                    .setting = setting,
                                    .guests = {guests.items, guests.count}});
    files_read(opening, json, &content->files);
    kinds_read(opening, content, member(json, "kinds"));
    return content;
}

Content *scene_find(Opening *opening, const cJSON *line) {
    Thing *thing = thing_find(opening, "scene", member_text(line, "scene"));
    if (thing && !thing->content) {
        thing->content = scene_read(opening, thing->json);
    }
    return thing && !opening->failed ? thing->content : NULL;
}
