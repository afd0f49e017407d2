// The names of events, their prefixes and their priorities.
#include "ai/compile.h"

#include <stdlib.h>
#include <string.h>

enum { PRIORITY_LIMIT = 1000000000, UNDECLARED = INT32_MIN };

static const char *const CLASS_NAMES[] = {"interrupt", "skill", "environment", "recovery"};
static const int32_t CLASS_PRIORITIES[] = {100, 50, EVENT_PRIORITY, POLLED_PRIORITY};

// What every event that nobody has named is called. No chart can name it.
static const char UNKNOWN_NAME[] = "(any other)";

int32_t hfsm_priority_read(Compiler *compiler, const VgJson *value, int32_t fallback) {
    if (value && value->type == VG_JSON_STRING) {
        const size_t count = VG_COUNT(CLASS_NAMES);
        const VgJson priority = {VG_JSON_STRING, .key = "priority", .string = value->string,
                                 .place = value->place};
        const size_t index =
            vg_field_choice(&priority, count, CLASS_NAMES, count, compiler->diagnostics);
        return index < count ? CLASS_PRIORITIES[index] : fallback;
    }
    return vg_field_integer(value, fallback, (VgRange){-PRIORITY_LIMIT, PRIORITY_LIMIT},
                            compiler->diagnostics);
}

static HfsmId event_intern(Compiler *compiler, const char *name, VgPlace place) {
    VgNames *names = &compiler->chart->event_names;
    size_t id = 0;
    if (vg_names_find(names, name, &id)) {
        return (HfsmId)id;
    }
    if (names->list.count >= HFSM_EVENT_LIMIT) {
        vg_diagnostics_add(compiler->diagnostics, VG_LIMIT, place,
                           "there may be at most %d different events; use fewer", HFSM_EVENT_LIMIT);
        return 0;
    }
    VG_PUSH(&compiler->scratch, compiler->priorities, UNDECLARED);
    return (HfsmId)vg_names_add(names, compiler->arena, vg_arena_copy(compiler->arena, name));
}

static const char *event_name_fault(VgArena *arena, const char *name) {
    for (const char *next = name; *next;) {
        const char *start = next;
        if (vg_text_plain_twin(vg_text_next(&next))) {
            return vg_text_explain_stray(arena, start);
        }
    }
    if (strchr(name, '*')) {
        return "* stands only alone, in what a state listens for; \"hit\" already matches "
               "\"hit.light\"";
    }
    if (strpbrk(name, " ,")) {
        return "it has a space or a comma; several events go in a [list]";
    }
    if (name[0] == '.' || name[strlen(name) - 1] == '.' || strstr(name, "..")) {
        return "a dot must stand between two words";
    }
    return NULL;
}

static bool event_name_check(Compiler *compiler, const char *name, VgPlace place) {
    if (!hfsm_name_check(compiler, "event", name, place)) {
        return false;
    }
    const char *fault = event_name_fault(&compiler->scratch, name);
    if (fault) {
        vg_diagnostics_add(compiler->diagnostics, VG_SYNTAX, place,
                           "\"%s\" cannot be an event's name: %s", name, fault);
    }
    return !fault;
}

void hfsm_events_declare(Compiler *compiler, const HfsmHost *host, const VgJson *declared) {
    const VgPlace place = compiler->outlines.items[0].place;
    for (size_t i = 0; i < host->event_count && i <= HFSM_EVENT_LIMIT; i++) {
        event_intern(compiler, host->events[i], place);
    }
    compiler->events_declared = vg_field_is(declared, VG_JSON_OBJECT, compiler->diagnostics);
    for (uint32_t i = 0; compiler->events_declared && i < declared->count; i++) {
        const VgJson *event = &declared->items[i];
        const int32_t priority = hfsm_priority_read(compiler, event, EVENT_PRIORITY);
        if (!event_name_check(compiler, event->key, event->key_place)) {
            continue;
        }
        const HfsmId id = event_intern(compiler, event->key, event->key_place);
        compiler->priorities.items[id] = priority;
        VgArena *scratch = &compiler->scratch;
        vg_names_add(&compiler->nameable_events, scratch, event->key);
        for (const char *dot = strchr(event->key, '.'); dot; dot = strchr(dot + 1, '.')) {
            const char *prefix = vg_arena_slice(scratch, event->key, (size_t)(dot - event->key));
            vg_names_add(&compiler->nameable_events, scratch, prefix);
        }
    }
}

static void undeclared_report(Compiler *compiler, const char *name, VgPlace place) {
    const VgNames *nameable = &compiler->nameable_events;
    const bool guesses = vg_diagnostics_may_guess(compiler->diagnostics, nameable->list.count);
    const size_t count = guesses ? nameable->list.count : 0;
    const VgGuess guess = vg_guess_among(name, nameable->list.items, count);
    if (guess.best) {
        vg_diagnostics_add(compiler->diagnostics, VG_UNKNOWN_NAME, place,
                           "unknown event \"%s\"; did you mean \"%s\"? If not, declare it in "
                           "\"events\"",
                           name, guess.best);
    } else {
        vg_diagnostics_unknown(compiler->diagnostics, VG_UNKNOWN_NAME, place, "event", guess,
                               "declare it in \"events\"");
    }
}

HfsmId hfsm_event_read(Compiler *compiler, const char *name, VgPlace place) {
    if (!event_name_check(compiler, name, place)) {
        return 0;
    }
    size_t index = 0;
    if (compiler->events_declared && !vg_names_find(&compiler->nameable_events, name, &index)) {
        undeclared_report(compiler, name, place);
    }
    return event_intern(compiler, name, place);
}

HfsmId hfsm_pattern_read(Compiler *compiler, const char *name, VgPlace place) {
    if (strcmp(name, "*") == 0) {
        return PATTERN_ANY;
    }
    const size_t errors_before = compiler->diagnostics->error_count;
    const HfsmId event = hfsm_event_read(compiler, name, place);
    if (compiler->diagnostics->error_count == errors_before) {
        VG_PUSH(&compiler->scratch, compiler->mentions, (Mention){event, place});
    }
    return event;
}

// The longest proper prefix that has an id. One past the limit on names cannot be the chart's.
static HfsmId prefix_find(const HfsmChart *chart, const char *name) {
    char prefix[NAME_LENGTH_LIMIT + 2] = "";
    memcpy(prefix, name, strnlen(name, sizeof prefix - 1));
    for (char *dot = strrchr(prefix, '.'); dot; dot = strrchr(prefix, '.')) {
        *dot = '\0';
        size_t id = 0;
        if (vg_names_find(&chart->event_names, prefix, &id)) {
            return (HfsmId)id;
        }
    }
    return HFSM_NONE;
}

HfsmId hfsm_chart_event(const HfsmChart *chart, const char *name) {
    size_t id = 0;
    if (vg_names_find(&chart->event_names, name, &id)) {
        return (HfsmId)id;
    }
    const HfsmId prefix = prefix_find(chart, name);
    return prefix != HFSM_NONE ? prefix : chart->unknown_event;
}

static int name_compare(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

void hfsm_events_finish(Compiler *compiler) {
    HfsmChart *chart = compiler->chart;
    VgNames *names = &chart->event_names;
    chart->unknown_event = (HfsmId)vg_names_add(names, compiler->arena, UNKNOWN_NAME);
    VG_PUSH(&compiler->scratch, compiler->priorities, UNDECLARED);
    const size_t count = names->list.count;
    const char **sorted = VG_NEW(&compiler->scratch, const char *, count);
    memcpy(sorted, names->list.items, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, name_compare);

    // A prefix sorts before the names that extend it, so its priority is known by then.
    chart->events = VG_NEW(compiler->arena, Event, count);
    for (size_t order = 0; order < count; order++) {
        const HfsmId id = hfsm_chart_event(chart, sorted[order]);
        Event event = {prefix_find(chart, sorted[order]), (HfsmId)order,
                       compiler->priorities.items[id]};
        if (event.priority == UNDECLARED) {
            event.priority =
                event.prefix == HFSM_NONE ? EVENT_PRIORITY : chart->events[event.prefix].priority;
        }
        chart->events[id] = event;
    }
    chart->outline.events = (HfsmTexts){names->list.items, count};
}
