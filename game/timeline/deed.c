#include "game/timeline/deed.h"

#include <stdlib.h>
#include <string.h>

void deeds_add(Deeds *deeds, Deed deed) {
    if (deed.content) {
        content_keep(deed.content);
    }
    if (deed.kind == DEED_EDIT) {
        Edit *copy = memory_take(sizeof(Edit));
        *copy = *deed.edit;
        deed.edit = copy;
    }
    ARRAY_PUSH(*deeds, deed);
}

static void deed_free(const Deed *deed) {
    content_free(deed->content);
    if (deed->kind == DEED_EDIT) {
        free((Edit *)deed->edit);
    }
}

void deeds_cut(Deeds *deeds, uint32_t tick) {
    while (deeds->count > 0 && deeds->items[deeds->count - 1].tick > tick) {
        deed_free(&deeds->items[--deeds->count]);
    }
}

size_t deeds_run(const Deeds *deeds, uint32_t tick) {
    size_t start = 0;
    for (size_t i = 0; i < deeds->count && deeds->items[i].tick <= tick; i++) {
        start = deeds->items[i].kind == DEED_START ? i : start;
    }
    return start;
}

void deeds_forget(Deeds *deeds, size_t count) {
    for (size_t i = 0; i < count; i++) {
        deed_free(&deeds->items[i]);
    }
    if (count > 0) {
        deeds->count -= count;
        memmove(deeds->items, deeds->items + count, deeds->count * sizeof(Deed));
    }
}

void deeds_free(Deeds *deeds) {
    deeds_forget(deeds, deeds->count);
    free(deeds->items);
    *deeds = (Deeds){0};
}

Sim *deed_do(const Deed *deed, Sim *sim, HfsmLevel level) {
    switch (deed->kind) {
    case DEED_START:
        sim_free(sim);
        return sim_create(
            &(SimDef){.content = deed->content, .seed = deed->number, .level = level});
    case DEED_RELOAD:
        return sim_reload(sim, deed->content);
    case DEED_STEP:
        sim_step(sim, deed->command);
        return sim;
    case DEED_EDIT:
        sim_edit(sim, deed->edit);
        return sim;
    default:
        return sim;
    }
}
