#include "ai/check.h"

enum { DEPTH_ADVISED = 4, EFFORT = 50000000 };

static void nesting_check(Checker *checker) {
    for (size_t id = 0; id < checker->chart->outline.state_count; id++) {
        const HfsmStateOutline *state = &checker->states[id];
        if (state->depth == DEPTH_ADVISED + 1 && state->parent == id - 1) {
            vg_diagnostics_add(checker->diagnostics, VG_DEEP_NESTING, state->place,
                               "%s is nested %d deep below the root, and more than %d is hard to "
                               "follow; flatten the tree, or move a part to another layer",
                               state->path, state->depth, DEPTH_ADVISED);
        }
    }
}

static void sent_mark(const HfsmChart *chart, HfsmId event, bool *sent) {
    for (; event != HFSM_NONE; event = chart->events[event].prefix) {
        sent[event] = true;
    }
}

static void senders_check(Checker *checker, size_t host_event_count) {
    Compiler *compiler = checker->compiler;
    const HfsmChart *chart = checker->chart;
    const HfsmTexts names = chart->outline.events;
    bool *sent = VG_NEW(&compiler->scratch, bool, names.count);
    for (size_t event = 0; event < host_event_count && event < chart->unknown_event; event++) {
        sent_mark(chart, (HfsmId)event, sent);
    }
    for (size_t i = 0; i < compiler->own_events.count; i++) {
        sent_mark(chart, compiler->own_events.items[i], sent);
    }
    for (size_t i = 0; i < compiler->check->event_count; i++) {
        sent_mark(chart, hfsm_chart_event(chart, compiler->check->events[i]), sent);
    }
    for (size_t i = 0; i < compiler->mentions.count; i++) {
        const Mention *mention = &compiler->mentions.items[i];
        if (sent[mention->event]) {
            continue;
        }
        VgGuess guess = {.word = names.items[mention->event]};
        for (size_t event = 0; event < chart->unknown_event && checker_spend(checker, 100);
             event++) {
            if (sent[event]) {
                vg_guess_offer(&guess, names.items[event]);
            }
        }
        const char *cure =
            guess.best ? vg_text_format(&compiler->scratch, "did you mean \"%s\"?", guess.best)
                       : "raise or send it somewhere, or remove this";
        vg_diagnostics_add(checker->diagnostics, VG_UNSENT_EVENT, mention->place,
                           "nothing sends the event \"%s\"; %s", guess.word, cure);
    }
}

void hfsm_chart_examine(Compiler *compiler, size_t host_event_count) {
    Checker checker = {.compiler = compiler,
                       .chart = compiler->chart,
                       .states = compiler->chart->outline.states,
                       .diagnostics = compiler->diagnostics,
                       .effort_left = EFFORT};
    nesting_check(&checker);
    senders_check(&checker, host_event_count);
    hfsm_loops_check(&checker);
    // What a mistyped target was to lead to would be reported on top of the real mistake.
    if (compiler->links_broken) {
        return;
    }
    checker.reachable = hfsm_states_reach(&checker, HFSM_NONE);
    hfsm_states_check(&checker);
    hfsm_vital_check(&checker);
    hfsm_shadows_check(&checker);
}
