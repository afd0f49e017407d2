// vigil why: the debugger's answers about a recording, as text.
#include "game/app/options.h"
#include "game/app/witness.h"
#include "game/frame/dotted.h"
#include "game/why/explain.h"
#include "game/why/words.h"

#include <string.h>

static void point_print(const Point *point) {
    switch (point->kind) {
    case POINT_PROSE:
        printf("  %s\n", point->text);
        break;
    case POINT_ENTRY:
        printf("  %-9s %s\n", point->label, point->text);
        break;
    case POINT_TEST:
    case POINT_CULPRIT:
        printf("%c [%s] %s\n", point->kind == POINT_CULPRIT ? '>' : ' ', point->label, point->text);
        break;
    case POINT_NOTE:
        printf("      %s\n", point->text);
        break;
    case POINT_SOURCE:
        printf("      %s: %s\n", point->label, point->text);
        break;
    }
}

static void explanation_print(VgArena *arena, Explanation explanation) {
    char *head = vg_text_format(arena, "%s %s, %s", explanation.heading, explanation.title,
                                explanation.when);
    char *place = vg_text_format(arena, "%s%s%s", words_place(arena, explanation.place),
                                 *explanation.footnote ? ", " : "", explanation.footnote);
    vg_text_flatten(head);
    vg_text_flatten(place);
    printf("\n%s\n  %s\n", head, place);
    for (size_t i = 0; i < explanation.points.count; i++) {
        point_print(&explanation.points.items[i]);
    }
}

static void actor_print(const Inquiry *inquiry) {
    const HfsmOutline *outline = inquiry->outline;
    printf("%s #%u at tick %u is in\n", inquiry->scene->kinds[inquiry->actor->kind].name,
           inquiry->actor->id, inquiry_tick(inquiry, inquiry->frame->tick));
    for (size_t layer = 0; layer < outline->layer_count; layer++) {
        const HfsmId leaf = trail_leaf(inquiry->past, layer, inquiry->frame->tick);
        printf("  %s\n", leaf == HFSM_NONE ? "nothing" : outline->states[leaf].path);
    }
}

// The parts of an answer about a tick, in the order in which they are told.
typedef enum Part { PART_TRANSITIONS, PART_HANDLED, PART_REFUSED, PART_UNTOLD } Part;

static Part record_part(const ActorPast *past, RecordRange tick, size_t index) {
    const HfsmRecord *record = trail_record(past, index);
    const Verdict verdict = verdict_of(record);
    if (verdict_runs(verdict)) {
        return verdict == VERDICT_HANDLED ? PART_HANDLED : PART_TRANSITIONS;
    }
    const bool told = verdict == VERDICT_FAULT || verdict == VERDICT_OUTRANKED ||
                      (record_judges_event(record) && trail_is_news(past, tick, index));
    return told ? PART_REFUSED : PART_UNTOLD;
}

static void part_print(const Inquiry *inquiry, RecordRange tick, Part part) {
    for (size_t i = tick.first; i < tick.end; i++) {
        if (record_part(inquiry->past, tick, i) == part) {
            explanation_print(inquiry->arena, explain_record(inquiry, (Clue){inquiry->past, i}));
        }
    }
}

// How the first layer came to be where it is, if that was before the tick.
static void entry_print(const Inquiry *inquiry, RecordRange tick) {
    const HfsmId leaf = trail_leaf(inquiry->past, 0, inquiry->frame->tick);
    const Clue entry = leaf == HFSM_NONE ? (Clue){0} : explain_entry(inquiry, leaf);
    if (!entry.past) {
        puts("\nIt came there before its trace begins.");
    } else if (entry.past != inquiry->past || entry.record < tick.first) {
        explanation_print(inquiry->arena, explain_record(inquiry, entry));
    }
}

static void tick_print(const Inquiry *inquiry) {
    const RecordRange tick =
        trail_between(inquiry->past, inquiry->frame->tick, inquiry->frame->tick);
    entry_print(inquiry, tick);
    part_print(inquiry, tick, PART_TRANSITIONS);
    part_print(inquiry, tick, PART_HANDLED);
    part_print(inquiry, tick, PART_REFUSED);
}

// A name that fits several states asks about each.
static bool states_print(const Witness *witness, const Inquiry *inquiry, const char *name,
                         TickSpan span) {
    const HfsmOutline *outline = inquiry->outline;
    VgGuess guess = {.word = name};
    bool found = false;
    for (HfsmId id = 0; id < outline->state_count; id++) {
        const HfsmStateOutline *state = &outline->states[id];
        if (state->type == HFSM_HISTORY) {
            continue;
        }
        vg_guess_offer(&guess, strchr(name, '.') ? state->path : state->name);
        if (dotted_ends(state->path, name)) {
            if (!found) {
                actor_print(inquiry);
            }
            explanation_print(inquiry->arena, explain_state(inquiry, id, span));
            found = true;
        }
    }
    const char *cure = guess.best ? inquiry_format(inquiry, "did you mean \"%s\"?", guess.best)
                                  : "give its name, or the end of its path";
    return found || witness_refuse(witness, "%s has no state \"%s\"; %s",
                                   inquiry->scene->kinds[inquiry->actor->kind].name, name, cure);
}

static bool question_answer(const Witness *witness, const Options *options, VgArena *arena,
                            Journal *journal) {
    Past *past = recording_past(witness->recording);
    Moment moment;
    if (!witness_has_tick(witness, options->tick) ||
        !witness_moment(witness, options->tick, &moment) ||
        !witness_has_actor(witness, moment.scene, moment.frame, options->actor)) {
        return false;
    }
    const TickSpan known = {past->first, trail_horizon(past, options->tick)};
    Inquiry inquiry = {.arena = arena, .scene = moment.scene, .frame = moment.frame};
    if (!past_journal(past, known, options->actor, journal) ||
        !inquiry_open(&inquiry, journal, options->actor)) {
        return witness_refuse(witness, "%s", past->error ? past->error : "it has no trace there");
    }
    if (!options->not_state) {
        actor_print(&inquiry);
        tick_print(&inquiry);
        return true;
    }
    const uint32_t from = options->given & FLAG_FROM ? options->from : options->tick;
    const uint32_t origin = moment.frame->origin;
    return states_print(witness, &inquiry, options->not_state,
                        (TickSpan){from > origin ? from - origin : 0, moment.frame->tick});
}

static Status why_command(const Options *options) {
    if (!(options->given & FLAG_ACTOR) || !(options->given & FLAG_TICK)) {
        return options_refuse(&WHY_COMMAND, "say whom and when, with --actor ID and --tick T");
    }
    if ((options->given & FLAG_FROM) && (!options->not_state || options->from > options->tick)) {
        return options_refuse(&WHY_COMMAND, "--from begins a span for --not, which --tick ends");
    }
    Witness witness;
    if (!witness_open(&witness, options->operands.items[0])) {
        return STATUS_FAILED;
    }
    VgArena arena = {0};
    Journal journal = {0};
    const bool answered = question_answer(&witness, options, &arena, &journal);
    journal_free(&journal);
    vg_arena_free(&arena);
    witness_close(&witness);
    return answered ? STATUS_OK : STATUS_FAILED;
}

const Subcommand WHY_COMMAND = {
    .name = "why",
    .operands = "FILE",
    .summary = "Say why an actor in a recording did something, or did not",
    .details =
        "It explains the transitions and events of one tick, and how the actor came to be in its\n"
        "state. With --not it gives each way into a state and what stopped it, at that tick or\n"
        "over the span that --from begins. A > marks what is to blame.\n",
    .flags = FLAG_ACTOR | FLAG_TICK | FLAG_NOT | FLAG_FROM,
    .least_operands = 1,
    .most_operands = 1,
    .run = why_command,
};
