#include "game/content/kind.h"

#include "engine/base/path.h"

const char *const KIND_SECTIONS[KIND_SECTION_COUNT] = {"rig", "attacks", "cooldowns"};

static HfsmNameSet name_set(const char *noun, const VgNames *names) {
    return (HfsmNameSet){noun, names->list.items, names->list.count};
}

static HfsmHost host_make(const Kind *kind, const KindContext *context) {
    const Art *art = context->art;
    const Attacks *attacks = &kind->attacks;
    HfsmHost host = *context->vocabulary;
    VG_LIST(HfsmNameSet) sets = {0};
    for (size_t i = 0; i < host.set_count; i++) {
        VG_PUSH(context->arena, sets, host.sets[i]);
    }
    VG_PUSH(context->arena, sets, name_set("icon", &art->icon_names));
    VG_PUSH(context->arena, sets, name_set("burst", &art->burst_names));
    VG_PUSH(context->arena, sets, (HfsmNameSet){"attack", attacks->names, attacks->count});
    VG_PUSH(context->arena, sets,
            (HfsmNameSet){"cooldown", attacks->names, attacks->cooldown_count});
    // With no rig, every clip would be reported on top of the one real mistake.
    if (kind->seen.rig < art->rig_names.list.count) {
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

bool kind_load(Kind *kind, const char *path, const KindContext *context) {
    VgDiagnostics *diagnostics = context->diagnostics;
    const size_t errors_before = diagnostics->error_count;
    *kind = (Kind){.seen.name = vg_path_stem(context->arena, path)};
    kind->seen.title = kind->seen.name;
    const VgJson *document =
        hfsm_document_load(context->arena, path, context->vocabulary, diagnostics);
    if (!document) {
        return false;
    }
    const VgNames *rigs = &context->art->rig_names;
    kind->seen.rig = vg_field_choice(vg_field_need(document, "rig", diagnostics), SIZE_MAX,
                                     rigs->list.items, rigs->list.count, diagnostics);
    kind->attacks = attacks_read(document, diagnostics);
    const HfsmHost host = host_make(kind, context);
    kind->chart = hfsm_chart_compile(document, &host, diagnostics);
    traits_read(kind, document, diagnostics);
    if (diagnostics->error_count > errors_before) {
        hfsm_chart_free(kind->chart);
        kind->chart = NULL;
        return false;
    }
    kind->seen.outline = hfsm_chart_outline(kind->chart);
    return true;
}
