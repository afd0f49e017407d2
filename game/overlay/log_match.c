#include "game/overlay/log_match.h"

#include "game/why/words.h"

#include <string.h>
#include <strings.h>

bool text_holds(const char *text, const char *part) {
    const size_t length = strlen(part);
    while (*text && strncasecmp(text, part, length) != 0) {
        text++;
    }
    return *text || length == 0;
}

static bool *texts_match(VgArena *arena, HfsmTexts texts, const char *part) {
    bool *found = VG_NEW(arena, bool, texts.count);
    for (size_t i = 0; i < texts.count; i++) {
        found[i] = text_holds(texts.items[i], part);
    }
    return found;
}

LogMatch log_match_create(VgArena *arena, const HfsmOutline *outline, const char *text) {
    LogMatch match = {
        .outline = outline,
        .states = VG_NEW(arena, bool, outline->state_count),
        .events = texts_match(arena, outline->events, text),
        .rules = VG_NEW(arena, bool, outline->rule_count),
        .actions = texts_match(arena, outline->actions, text),
    };
    for (size_t i = 0; i < outline->state_count; i++) {
        match.states[i] = text_holds(outline->states[i].name, text);
    }
    const bool of_place = strstr(text, ".j") || strchr(text, ':');
    for (size_t i = 0; i < outline->rule_count; i++) {
        const HfsmRuleOutline *rule = &outline->rules[i];
        match.rules[i] = text_holds(rule->name, text) || text_holds(rule->guard, text) ||
                         (rule->target != HFSM_NONE && match.states[rule->target]) ||
                         (of_place && text_holds(words_place(arena, rule->place), text));
    }
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        match.verdicts[verdict] = strcasecmp(verdict_word(verdict), text) == 0;
    }
    return match;
}

bool log_match_record(const LogMatch *match, const HfsmRecord *record) {
    const Verdict verdict = verdict_of(record);
    if (record->kind == HFSM_RECORD_ACTED || record->kind == HFSM_RECORD_BEGAN ||
        record->kind == HFSM_RECORD_RELEASED) {
        return match->actions[record->action];
    }
    if ((record->state != HFSM_NONE && match->states[record->state]) ||
        (record->other != HFSM_NONE && match->states[record->other])) {
        return true;
    }
    return verdict != VERDICT_STEP &&
           (match->verdicts[verdict] ||
            (record->event != HFSM_NONE && match->events[record->event]) ||
            (record_rule(match->outline, record) && match->rules[record->rule]));
}
