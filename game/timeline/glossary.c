#include "game/timeline/glossary.h"

static const VgNames NO_NAMES;

static void name_add(VgNames *names, VgArena *arena, const char *name) {
    const size_t index = names->list.count;
    while (vg_names_add(names, arena, name) != index) {
        name = vg_text_format(arena, "%s#%zu", name, index);
    }
}

void glossary_follow(Glossary *glossary, Content *content) {
    if (glossary->content == content) {
        return;
    }
    glossary_free(glossary);
    glossary->content = content_keep(content);
    const Scene *scene = &content->scene;
    VgArena *arena = &glossary->arena;
    glossary->states = VG_NEW(arena, VgNames, scene->kind_count);
    glossary->events = VG_NEW(arena, VgNames, scene->kind_count);
    for (size_t kind = 0; kind < scene->kind_count; kind++) {
        const HfsmOutline *outline = scene->kinds[kind].outline;
        name_add(&glossary->kinds, arena, scene->kinds[kind].name);
        for (size_t i = 0; i < outline->state_count; i++) {
            name_add(&glossary->states[kind], arena, outline->states[i].path);
        }
        for (size_t i = 0; i < outline->events.count; i++) {
            name_add(&glossary->events[kind], arena, outline->events.items[i]);
        }
    }
}

void glossary_free(Glossary *glossary) {
    content_free(glossary->content);
    vg_arena_free(&glossary->arena);
    *glossary = (Glossary){0};
}

const VgNames *glossary_names(const Glossary *glossary, Lexicon lexicon, size_t kind) {
    const Scene *scene = &glossary->content->scene;
    const bool known = kind < scene->kind_count;
    switch (lexicon) {
    case LEXICON_KIND:
        return &glossary->kinds;
    case LEXICON_STATE:
        return known ? &glossary->states[kind] : &NO_NAMES;
    case LEXICON_EVENT:
        return known ? &glossary->events[kind] : &NO_NAMES;
    case LEXICON_CLIP:
        return known ? &scene->art->rigs[scene->kinds[kind].rig].clip_names : &NO_NAMES;
    case LEXICON_ICON:
        return &scene->art->icon_names;
    case LEXICON_BURST:
        return &scene->art->burst_names;
    case LEXICON_MISSILE:
        return &scene->art->missile_names;
    default:
        return &scene->sounds->names;
    }
}
