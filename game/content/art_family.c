#include "game/content/art_family.h"

#include "game/content/art_rig.h"

#include <string.h>

typedef enum Progress { RIG_WAITING, RIG_SOUND, RIG_FAULTY } Progress;

typedef struct RigFile {
    const VgJson *json; // once it is sound, with all that it inherits
    int base;           // the rig that it extends, or ART_NONE
    Progress progress;
} RigFile;

typedef VG_LIST(VgJson) Members;

// The count if there is none.
static size_t member_find(const Members *members, const char *key) {
    size_t index = 0;
    while (index < members->count && strcmp(members->items[index].key, key) != 0) {
        index++;
    }
    return index;
}

static Members members_of(VgArena *arena, const VgJson *object) {
    Members members = {0};
    for (uint32_t i = 0; i < object->count; i++) {
        VG_PUSH(arena, members, object->items[i]);
    }
    return members;
}

static VgJson object_with(VgJson object, Members members) {
    object.items = members.items;
    object.count = (uint32_t)members.count;
    return object;
}

// Its own keys, and those of the base that it does not mention. A null takes one away.
static VgJson keys_merge(VgArena *arena, const VgJson *base, const VgJson *own) {
    if (own->type != VG_JSON_OBJECT) {
        return *own;
    }
    Members members = {0};
    for (uint32_t i = 0; i < base->count; i++) {
        if (!vg_json_get(own, base->items[i].key)) {
            VG_PUSH(arena, members, base->items[i]);
        }
    }
    for (uint32_t i = 0; i < own->count; i++) {
        if (own->items[i].type != VG_JSON_NULL) {
            VG_PUSH(arena, members, own->items[i]);
        }
    }
    return object_with(*own, members);
}

// Parts or clips: the base's keep their order, and new ones follow.
static VgJson table_merge(VgArena *arena, const VgJson *base, const VgJson *own) {
    if (own->type != VG_JSON_OBJECT) {
        return *own;
    }
    Members members = {0};
    for (uint32_t i = 0; i < base->count; i++) {
        const VgJson *inherited = &base->items[i];
        const VgJson *change = vg_json_get(own, inherited->key);
        const VgJson merged = change ? keys_merge(arena, inherited, change) : *inherited;
        VG_PUSH(arena, members, merged);
    }
    for (uint32_t i = 0; i < own->count; i++) {
        if (!vg_json_get(base, own->items[i].key)) {
            VG_PUSH(arena, members, own->items[i]);
        }
    }
    return object_with(*own, members);
}

static const VgJson *rig_merge(VgArena *arena, const VgJson *base, const VgJson *own) {
    static const char *const tables[] = {"parts", "clips"};
    VgJson *merged = VG_NEW(arena, VgJson, 1);
    *merged = keys_merge(arena, base, own);
    const Members members = members_of(arena, merged);
    for (size_t i = 0; i < VG_COUNT(tables); i++) {
        const size_t index = member_find(&members, tables[i]);
        if (index < members.count && vg_json_get(own, tables[i])) {
            members.items[index] =
                table_merge(arena, vg_json_get(base, tables[i]), &members.items[index]);
        }
    }
    *merged = object_with(*merged, members);
    return merged;
}

static RigFile file_open(ArtReader *reader, const VgNames *names, size_t index) {
    const char *path = vg_text_format(reader->arena, "rigs/%s.json", names->list.items[index]);
    RigFile file = {art_file(reader, path), ART_NONE, RIG_WAITING};
    const VgJson *base = vg_json_get(file.json, "extends");
    if (base) {
        file.base = art_name(reader, base, names, "rig");
    }
    if (!file.json || (base && file.base == ART_NONE)) {
        file.progress = RIG_FAULTY;
    }
    return file;
}

static size_t default_find(ArtReader *reader, const VgNames *names, const RigFile *files) {
    const size_t count = names->list.count;
    size_t found = count;
    for (size_t i = 0; i < count; i++) {
        const VgJson *claim = vg_json_get(files[i].json, "default");
        if (!vg_field_bool(claim, false, reader->diagnostics)) {
            continue;
        }
        if (found < count) {
            vg_diagnostics_add(reader->diagnostics, VG_CONFLICT, claim->place,
                               "\"%s\" is the default rig too; take \"default\" out of one of them",
                               names->list.items[found]);
        } else {
            found = i;
        }
    }
    return found < count ? found : 0;
}

// `base` is NULL if it extends nothing.
static Progress file_read(ArtReader *reader, RigFile *file, const RigFile *base, Rig *rig) {
    if (base && base->progress == RIG_FAULTY) {
        return RIG_FAULTY;
    }
    if (base) {
        file->json = rig_merge(reader->arena, base->json, file->json);
    }
    const size_t errors_before = reader->diagnostics->error_count;
    *rig = art_rig_read(reader, file->json);
    return reader->diagnostics->error_count == errors_before ? RIG_SOUND : RIG_FAULTY;
}

// Reads the eldest rig that `index` waits for, which may be itself.
static void eldest_read(ArtReader *reader, const VgNames *names, RigFile *files, Rig *rigs,
                        size_t index) {
    for (size_t steps = 0; steps < names->list.count; steps++) {
        RigFile *file = &files[index];
        const RigFile *base = file->base == ART_NONE ? NULL : &files[file->base];
        if (!base || base->progress != RIG_WAITING) {
            file->progress = file_read(reader, file, base, &rigs[index]);
            return;
        }
        index = (size_t)file->base;
    }
    // More steps than there are rigs can only have led into a circle.
    files[index].progress = RIG_FAULTY;
    vg_diagnostics_add(reader->diagnostics, VG_CYCLE,
                       vg_json_get(files[index].json, "extends")->place,
                       "extending \"%s\" leads back to this rig; break the circle",
                       names->list.items[files[index].base]);
}

void art_rigs_read(ArtReader *reader, Art *art) {
    const char *folder = vg_text_format(reader->arena, "%s/rigs", reader->folder);
    art->rig_names = vg_shelf_names(reader->shelf, reader->arena, folder);
    const size_t count = art->rig_names.list.count;
    if (count == 0) {
        vg_diagnostics_add(reader->diagnostics, VG_UNREADABLE, (VgPlace){folder, 1, 1},
                           "there are no rigs here; each is a .json file in this folder");
    }
    RigFile *files = VG_NEW(reader->arena, RigFile, count);
    for (size_t i = 0; i < count; i++) {
        files[i] = file_open(reader, &art->rig_names, i);
    }
    art->default_rig = default_find(reader, &art->rig_names, files);
    Rig *rigs = VG_NEW(reader->arena, Rig, count);
    for (size_t i = 0; i < count; i++) {
        while (files[i].progress == RIG_WAITING) {
            eldest_read(reader, &art->rig_names, files, rigs, i);
        }
    }
    art->rigs = rigs;
}
