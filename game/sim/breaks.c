#include "game/sim/breaks.h"

#include "game/frame/dotted.h"
#include "game/sim/parts.h"

#include <string.h>

static const VgPlace BREAKPOINT_PLACE = {"the breakpoint", 1, 1};

// What is wrong with it for one kind goes into `diagnostics`.
static bool kind_fits(const Breakpoint *breakpoint, const Kind *kind, VgDiagnostics *diagnostics) {
    if (breakpoint->kind == BREAK_ON_EXPRESSION) {
        return hfsm_query_compile(&diagnostics->arena, kind->chart, breakpoint->text,
                                  BREAKPOINT_PLACE, diagnostics);
    }
    const HfsmOutline *outline = kind->seen.outline;
    const bool state = breakpoint->kind == BREAK_ON_STATE;
    VgGuess guess = {.word = breakpoint->text};
    for (size_t i = 0; i < (state ? outline->state_count : outline->events.count); i++) {
        if (state ? dotted_ends(outline->states[i].path, guess.word)
                  : dotted_starts(outline->events.items[i], guess.word)) {
            return true;
        }
        vg_guess_offer(&guess, state ? outline->states[i].name : outline->events.items[i]);
    }
    vg_diagnostics_unknown(diagnostics, VG_UNKNOWN_NAME, BREAKPOINT_PLACE,
                           state ? "state" : "event", guess, "name one that a chart here has");
    return false;
}

bool breakpoint_fits(const Breakpoint *breakpoint, const Sim *sim, HfsmText *why) {
    const Actor *actor = breakpoint->actor ? actor_find(sim, breakpoint->actor) : NULL;
    VgDiagnostics diagnostics = {0};
    bool fits = false;
    for (size_t i = sim->content->kind_count; !fits && i-- > 0;) {
        if (!breakpoint->actor || (actor && actor->kind == i)) {
            fits = kind_fits(breakpoint, &sim->content->kinds[i], &diagnostics);
        }
    }
    if (!fits) {
        *why = (HfsmText){""};
        vg_text_append(why->text, sizeof why->text, "%s",
                       diagnostics.list.count > 0 ? diagnostics.list.items[0].message
                                                  : "there is no such actor");
    }
    vg_diagnostics_free(&diagnostics);
    return fits;
}

static bool actor_meant(const Breakpoint *breakpoint, uint32_t id) {
    return breakpoint->actor == 0 || breakpoint->actor == id;
}

// Each of these gives the first actor that hit it, or 0.
static uint32_t expression_check(Breaks *breaks, const BreakList *list, size_t index,
                                 const Sim *sim) {
    uint32_t hit = 0;
    for (uint32_t seat = 0; seat < sim->world->actor_count; seat++) {
        const Actor *actor = &sim->world->actors[seat];
        const HfsmQuery *query = breaks->queries[index][actor->kind];
        Troop *troop = &sim->troops[actor->kind];
        const HfsmContext untraced = {.user = troop};
        const bool holds = query && actor_present(actor) &&
                           actor_meant(&list->items[index], actor->id) &&
                           hfsm_query_value(query, troop->crowd, actor->instance, &untraced) != 0;
        if (holds && !hit && breaks->true_of[index][seat] != actor->id) {
            hit = actor->id;
        }
        breaks->true_of[index][seat] = holds ? actor->id : 0;
    }
    return hit;
}

static uint32_t trace_check(const Breakpoint *breakpoint, const Sim *sim) {
    for (size_t i = 0; i < sim->record_count; i++) {
        const HfsmRecord *record = &sim->records[i].record;
        const HfsmOutline *outline = sim->content->scene.kinds[sim->records[i].kind].outline;
        const bool hit =
            breakpoint->kind == BREAK_ON_STATE
                ? record->kind == HFSM_RECORD_ENTERED &&
                      dotted_ends(outline->states[record->state].path, breakpoint->text)
                : record->event != HFSM_NONE && record->kind != HFSM_RECORD_LAPSED &&
                      dotted_starts(outline->events.items[record->event], breakpoint->text);
        if (hit && actor_meant(breakpoint, record->actor)) {
            return record->actor;
        }
    }
    return 0;
}

void breaks_arm(Breaks *breaks, const BreakList *list, const Sim *sim) {
    breaks_free(breaks);
    const Content *content = sim->content;
    VgDiagnostics ignored = {0};
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].kind != BREAK_ON_EXPRESSION) {
            continue;
        }
        breaks->true_of[i] = VG_NEW(&breaks->arena, uint32_t, sim->world->actor_count);
        breaks->queries[i] = VG_NEW(&breaks->arena, const HfsmQuery *, content->kind_count);
        for (size_t kind = 0; kind < content->kind_count; kind++) {
            breaks->queries[i][kind] =
                hfsm_query_compile(&breaks->arena, content->kinds[kind].chart, list->items[i].text,
                                   BREAKPOINT_PLACE, &ignored);
        }
        expression_check(breaks, list, i, sim);
    }
    vg_diagnostics_free(&ignored);
}

void breaks_check(Breaks *breaks, BreakList *list, const Sim *sim) {
    list->hit_actor = 0;
    for (size_t i = 0; i < list->count; i++) {
        const uint32_t actor = list->items[i].kind == BREAK_ON_EXPRESSION
                                   ? expression_check(breaks, list, i, sim)
                                   : trace_check(&list->items[i], sim);
        if (actor && !list->hit_actor) {
            list->hit = i;
            list->hit_actor = actor;
        }
    }
}

void breaks_free(Breaks *breaks) {
    vg_arena_free(&breaks->arena);
    *breaks = (Breaks){0};
}
