// A diff, for people.
#include "engine/base/page.h"
#include "game/diff/diff.h"

enum { SHOWN_CHANGES = 12, LABEL_COLUMNS = 16, CELL_COLUMNS = 20 };

static const char *const SIDE_NAMES[SIDE_COUNT] = {"old", "new"};

static void fork_print(VgPage *page, const Fork *fork) {
    vg_page_line(page, "  First decision that differs: tick %u, %s, layer %s", fork->at.tick,
                 occasion_who(&page->arena, &fork->at), fork->layer);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Choice *choice = &fork->choices[side];
        const char *place = choice->moved ? vg_text_format(&page->arena, "  %s:%u",
                                                           choice->place.file, choice->place.line)
                                          : "";
        vg_page_line(page, "    %s  %s%s", SIDE_NAMES[side],
                     choice_words(&page->arena, choice, "->"), place);
        for (size_t i = 0; i < choice->operands.count; i++) {
            vg_page_line(page, "           %s", choice->operands.items[i]);
        }
    }
}

static void parting_print(VgPage *page, const Parting *parting) {
    const Effect *effect = &parting->effect;
    if (parting->fork.at.found) {
        fork_print(page, &parting->fork);
    }
    if (parting_effect_leads(parting)) {
        vg_page_line(page, "  %s at tick %u, in the %s of %s: %s -> %s",
                     parting->fork.at.found ? "The runs part sooner,"
                                            : "No decision differs, but the runs part",
                     effect->at.tick, effect->field, occasion_who(&page->arena, &effect->at),
                     effect->values[SIDE_OLD], effect->values[SIDE_NEW]);
    }
}

static void changes_print(VgPage *page, const Changes *changes) {
    if (changes->count > 0) {
        vg_page_line(page, "  Values that differ:");
    }
    for (size_t i = 0; i < changes->list.count && i < SHOWN_CHANGES; i++) {
        const Change *change = &changes->list.items[i];
        vg_page_line(page, "    %s:%u: %s: %s -> %s", change->place.file, change->place.line,
                     *change->key ? change->key : "the file",
                     change->before ? change->before : "(none)",
                     change->after ? change->after : "(none)");
    }
    if (changes->count > SHOWN_CHANGES) {
        vg_page_line(page, "    and %zu more; see --json", changes->count - SHOWN_CHANGES);
    }
}

static void row_print(VgPage *page, const char *label, const char *old, const char *new) {
    vg_page_line(page, "    %-*s%-*s %s", LABEL_COLUMNS, label, CELL_COLUMNS, old, new);
}

static void figures_print(VgPage *page, const char *label, double old, double new) {
    row_print(page, label, vg_text_format(&page->arena, "%.6g", old),
              vg_text_format(&page->arena, "%.6g", new));
}

static const char *outcome_words(VgPage *page, const Tally *tally) {
    return tally->outcome == OUTCOME_RUNNING
               ? "undecided"
               : vg_text_format(&page->arena, "%s at tick %u", outcome_name(tally->outcome),
                                tally->decided);
}

static void bout_print(VgPage *page, const Bout *bout) {
    const Tally *old = &bout->tallies[SIDE_OLD];
    const Tally *new = &bout->tallies[SIDE_NEW];
    vg_page_line(page, "  %s, ticks %u to %u:", bout->room, bout->from, bout->to);
    row_print(page, "", SIDE_NAMES[SIDE_OLD], SIDE_NAMES[SIDE_NEW]);
    row_print(page, "outcome", outcome_words(page, old), outcome_words(page, new));
    figures_print(page, "damage taken", old->damage_taken, new->damage_taken);
    figures_print(page, "damage dealt", old->damage_dealt, new->damage_dealt);
    figures_print(page, "enemies left", (double)old->enemies_left, (double)new->enemies_left);
}

void diff_print(const Diff *diff, const char *name, FILE *stream) {
    VgPage page = {.stream = stream};
    const Occasion first = parting_first(&diff->parting);
    vg_page_line(&page, "%s: %s", name, diff_same(diff) ? "same" : "changed");
    if (diff->drifted) {
        vg_page_line(&page,
                     "  By tick %u it runs otherwise even under its own data, so the game's rules "
                     "differ; see vigil verify.",
                     diff->drift_tick);
        vg_page_line(&page, "  Below, \"old\" is its own data under today's rules.");
    }
    if (diff->reloaded && first.found) {
        vg_page_line(&page,
                     "  It takes up edited files at tick %u. The new run has today's throughout.",
                     diff->reload_tick);
    }
    parting_print(&page, &diff->parting);
    changes_print(&page, &diff->changes);
    for (size_t i = 0; i < diff->bouts.count; i++) {
        bout_print(&page, &diff->bouts.items[i]);
    }
    if (first.found) {
        vg_page_line(&page, "  Recorded input cannot react: after tick %u the player acts blindly.",
                     first.tick);
    }
    vg_arena_free(&page.arena);
}
