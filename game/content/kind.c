#include "game/content/kind.h"

#include "engine/base/path.h"

const char *const KIND_SECTIONS[KIND_SECTION_COUNT] = {"title", "rig", "attacks", "cooldowns",
                                                       "summons"};

static HfsmNameSet name_set(const char *noun, const VgNames *names) {
    return (HfsmNameSet){noun, names->list.items, names->list.count};
}

static HfsmHost host_make(const Kind *kind, const KindContext *context) {
    const Art *art = context->assets->art;
    const Attacks *attacks = &kind->attacks;
    HfsmHost host = *context->vocabulary;
    VG_LIST(HfsmNameSet) sets = {0};
    for (size_t i = 0; i < host.set_count; i++) {
        VG_PUSH(context->arena, sets, host.sets[i]);
    }
    if (art) {
        VG_PUSH(context->arena, sets, name_set("icon", &art->icon_names));
        VG_PUSH(context->arena, sets, name_set("burst", &art->burst_names));
    }
    if (context->assets->sounds) {
        VG_PUSH(context->arena, sets, name_set("sound", &context->assets->sounds->names));
    }
    VG_PUSH(context->arena, sets,
            (HfsmNameSet){"summon", kind->summons.names, kind->summons.count});
    VG_PUSH(context->arena, sets, (HfsmNameSet){"attack", attacks->names, attacks->count});
    VG_PUSH(context->arena, sets,
            (HfsmNameSet){"cooldown", attacks->names, attacks->cooldown_count});
    VG_PUSH(context->arena, sets,
            (HfsmNameSet){"attack with a missile", attacks->shot_names, attacks->shot_count});
    // With no rig, every clip would be reported on top of the one real mistake.
    if (art && kind->seen.rig < art->rig_names.list.count) {
        VG_PUSH(context->arena, sets, name_set("clip", &art->rigs[kind->seen.rig].clip_names));
    }
    host.sets = sets.items;
    host.set_count = sets.count;
    return host;
}

static void traits_read(Kind *kind, const VgJson *document, VgDiagnostics *diagnostics) {
    for (size_t i = 0; i < TRAIT_COUNT; i++) {
        const VgJson *value = vg_json_get(vg_json_get(document, "vars"), TRAITS[i].name);
        if (value && (value->type == VG_JSON_NUMBER || value->type == VG_JSON_BOOL)) {
            vg_field_number(value, 0, TRAITS[i].range, diagnostics);
        }
        if (!kind->chart || !hfsm_chart_variable(kind->chart, TRAITS[i].name, &kind->traits[i])) {
            kind->traits[i] = KIND_NO_VARIABLE;
        }
    }
}

HfsmHost kind_host(VgArena *arena, const HfsmHost *vocabulary, const char *data) {
    VG_LIST(const char *) folders = {0};
    VG_PUSH(arena, folders, vg_text_format(arena, "%s/enemies", data));
    VG_PUSH(arena, folders, vg_text_format(arena, "%s/fragments", data));
    HfsmHost host = *vocabulary;
    host.folders = folders.items;
    host.folder_count = folders.count;
    return host;
}

static void sections_read(Kind *kind, const KindContext *context) {
    VgDiagnostics *diagnostics = context->diagnostics;
    const VgJson *document = kind->document;
    const Art *art = context->assets->art;
    const VgJson *rig = vg_json_get(document, "rig");
    kind->seen.title =
        vg_field_string(vg_json_get(document, "title"), kind->seen.name, diagnostics);
    if (art) {
        kind->seen.rig =
            vg_field_choice(rig, rig ? SIZE_MAX : art->default_rig, art->rig_names.list.items,
                            art->rig_names.list.count, diagnostics);
    }
    kind->attacks = attacks_read(document, art ? &art->missile_names : NULL, diagnostics);
    kind->summons = summons_read(document, diagnostics);
}

bool kind_load(Kind *kind, const char *path, const KindContext *context) {
    VgDiagnostics *diagnostics = context->diagnostics;
    const size_t errors_before = diagnostics->error_count;
    *kind = (Kind){.seen.name = vg_path_stem(context->arena, path)};
    kind->document = hfsm_document_load(context->arena, path, context->vocabulary, diagnostics);
    if (!kind->document) {
        return false;
    }
    sections_read(kind, context);
    const HfsmHost host = host_make(kind, context);
    const HfsmCheckDef check = {.events = context->shouted.items,
                                .event_count = context->shouted.count,
                                .vital_event = "died",
                                .vital_required = true,
                                .passive_layer = PRESENTATION_LAYER};
    kind->chart = hfsm_chart_check(kind->document, &host, &check, diagnostics);
    traits_read(kind, kind->document, diagnostics);
    if (diagnostics->error_count > errors_before) {
        hfsm_chart_free(kind->chart);
        kind->chart = NULL;
        return false;
    }
    kind->seen.outline = hfsm_chart_outline(kind->chart);
    return true;
}
