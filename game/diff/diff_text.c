// A diff, for people.
#include "game/diff/diff.h"

enum { SHOWN_CHANGES = 12, LABEL_COLUMNS = 16, CELL_COLUMNS = 20 };

static const char *const SIDE_NAMES[SIDE_COUNT] = {"old", "new"};

typedef struct Page {
    VgArena arena;
    FILE *stream;
} Page;

// Names and values come from files, which must not give orders to the terminal.
VG_PRINTF(2, 3) static void line_print(Page *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *line = vg_text_vformat(&page->arena, format, arguments);
    va_end(arguments);
    fprintf(page->stream, "%s\n", vg_diagnostics_disarm(&page->arena, line));
}

static void fork_print(Page *page, const Fork *fork) {
    line_print(page, "  First decision that differs: tick %u, %s, layer %s", fork->at.tick,
               occasion_who(&page->arena, &fork->at), fork->layer);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Choice *choice = &fork->choices[side];
        const char *place = choice->moved ? vg_text_format(&page->arena, "  %s:%u",
                                                           choice->place.file, choice->place.line)
                                          : "";
        line_print(page, "    %s  %s%s", SIDE_NAMES[side], choice_words(&page->arena, choice, "->"),
                   place);
        for (size_t i = 0; i < choice->operands.count; i++) {
            line_print(page, "           %s", choice->operands.items[i]);
        }
    }
}

static void parting_print(Page *page, const Parting *parting) {
    const Effect *effect = &parting->effect;
    if (parting->fork.at.found) {
        fork_print(page, &parting->fork);
    }
    if (parting_effect_leads(parting)) {
        line_print(page, "  %s at tick %u, in the %s of %s: %s -> %s",
                   parting->fork.at.found ? "The runs part sooner,"
                                          : "No decision differs, but the runs part",
                   effect->at.tick, effect->field, occasion_who(&page->arena, &effect->at),
                   effect->values[SIDE_OLD], effect->values[SIDE_NEW]);
    }
}

static void changes_print(Page *page, const Changes *changes) {
    if (changes->count > 0) {
        line_print(page, "  Values that differ:");
    }
    for (size_t i = 0; i < changes->list.count && i < SHOWN_CHANGES; i++) {
        const Change *change = &changes->list.items[i];
        line_print(page, "    %s:%u: %s: %s -> %s", change->place.file, change->place.line,
                   *change->key ? change->key : "the file",
                   change->before ? change->before : "(none)",
                   change->after ? change->after : "(none)");
    }
    if (changes->count > SHOWN_CHANGES) {
        line_print(page, "    and %zu more; see --json", changes->count - SHOWN_CHANGES);
    }
}

static void row_print(Page *page, const char *label, const char *old, const char *new) {
    line_print(page, "    %-*s%-*s %s", LABEL_COLUMNS, label, CELL_COLUMNS, old, new);
}

static void figures_print(Page *page, const char *label, double old, double new) {
    row_print(page, label, vg_text_format(&page->arena, "%.6g", old),
              vg_text_format(&page->arena, "%.6g", new));
}

static const char *outcome_words(Page *page, const Tally *tally) {
    return tally->outcome == OUTCOME_RUNNING
               ? "undecided"
               : vg_text_format(&page->arena, "%s at tick %u", outcome_name(tally->outcome),
                                tally->decided);
}

static void bout_print(Page *page, const Bout *bout) {
    const Tally *old = &bout->tallies[SIDE_OLD];
    const Tally *new = &bout->tallies[SIDE_NEW];
    line_print(page, "  %s, ticks %u to %u:", bout->room, bout->from, bout->to);
    row_print(page, "", SIDE_NAMES[SIDE_OLD], SIDE_NAMES[SIDE_NEW]);
    row_print(page, "outcome", outcome_words(page, old), outcome_words(page, new));
    figures_print(page, "damage taken", old->damage_taken, new->damage_taken);
    figures_print(page, "damage dealt", old->damage_dealt, new->damage_dealt);
    figures_print(page, "enemies left", (double)old->enemies_left, (double)new->enemies_left);
}

void diff_print(const Diff *diff, const char *name, FILE *stream) {
    Page page = {.stream = stream};
    const Occasion first = parting_first(&diff->parting);
    line_print(&page, "%s: %s", name, diff_same(diff) ? "same" : "changed");
    if (diff->drifted) {
        line_print(&page,
                   "  By tick %u it runs otherwise even under its own data, so the game's rules "
                   "differ; see vigil verify.",
                   diff->drift_tick);
        line_print(&page, "  Below, \"old\" is its own data under today's rules.");
    }
    if (diff->reloaded && first.found) {
        line_print(&page,
                   "  It takes up edited files at tick %u. The new run has today's throughout.",
                   diff->reload_tick);
    }
    parting_print(&page, &diff->parting);
    changes_print(&page, &diff->changes);
    for (size_t i = 0; i < diff->bouts.count; i++) {
        bout_print(&page, &diff->bouts.items[i]);
    }
    if (first.found) {
        line_print(&page, "  Recorded input cannot react: after tick %u the player acts blindly.",
                   first.tick);
    }
    vg_arena_free(&page.arena);
}
