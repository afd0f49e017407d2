// Puts records into words, from the outline alone.
#include "ai/hfsm.h"
#include "ai/lex.h"
#include "engine/base/path.h"

#include <string.h>

#define APPEND(target, ...) vg_text_append((target).text, sizeof(target).text, __VA_ARGS__)

static const char *const RECALL_REASONS[] = {
    [HFSM_RECALL_MEMORY] = "resumed from history",
    [HFSM_RECALL_EMPTY] = "nothing is remembered",
    [HFSM_RECALL_EXPIRED] = "the memory has expired",
    [HFSM_RECALL_NEVER] = "the remembered state never resumes",
    [HFSM_RECALL_REQUIRES] = "the remembered state's requires is false",
};

static const char *state_name(const HfsmOutline *outline, HfsmId id) {
    return id == HFSM_NONE ? "" : outline->states[id].name;
}

static double seconds_of(uint32_t ticks) {
    return (double)ticks / HFSM_TICKS_PER_SECOND;
}

// A side of a comparison, with its value unless it is a plain number.
static HfsmText side_text(const char *side, double value) {
    HfsmText text = {""};
    const Token first = hfsm_token_read(side + (*side == '-'));
    const bool plain = first.kind == TOKEN_NUMBER && first.start[first.length] == '\0';
    if (plain) {
        APPEND(text, "%s", side);
    } else if (strpbrk(side, "+-*/%?")) {
        APPEND(text, "(%s) %.5g", side, value); // or the value would read as a part of the sum
    } else {
        APPEND(text, "%s %.5g", side, value);
    }
    return text;
}

HfsmText hfsm_term_text(const HfsmOutline *outline, const HfsmFalseTerm *term) {
    if (term->index == HFSM_NO_TERM) {
        return (HfsmText){"a child to pick"};
    }
    const HfsmTermOutline *written = &outline->terms[term->index];
    HfsmText text = {""};
    if (written->comparison) {
        const HfsmText left = side_text(written->left, term->left);
        const HfsmText right = side_text(written->right, term->right);
        APPEND(text, "%s %s %s", left.text, written->comparison, right.text);
    } else {
        APPEND(text, "%s", written->text);
    }
    return text;
}

HfsmText hfsm_reading_text(const HfsmOutline *outline, const HfsmFalseTerm *term) {
    HfsmText text = hfsm_term_text(outline, term);
    if (outline->terms[term->index].comparison) {
        return text;
    }
    if (term->left == 0 || term->left == 1) {
        APPEND(text, " is %s", term->left == 0 ? "false" : "true");
    } else {
        APPEND(text, " is %.5g", term->left);
    }
    return text;
}

// A guard may be written over several lines, and a line of the log is one.
static HfsmText text_flatten(HfsmText text) {
    vg_text_flatten(text.text);
    return text;
}

static const char *ruleless_cause(const HfsmRecord *record) {
    switch (record->kind) {
    case HFSM_RECORD_EXITED:
    case HFSM_RECORD_RELEASED:
    case HFSM_RECORD_REMEMBERED:
        return "stop";
    case HFSM_RECORD_RESTORED:
        return "restore";
    case HFSM_RECORD_RELOADED:
        return "reload";
    case HFSM_RECORD_ACTED:
    case HFSM_RECORD_ZERO_DIVISOR:
    case HFSM_RECORD_OVERFLOW:
        return record->tick == 0 ? "start" : "update";
    default:
        return "start";
    }
}

HfsmText hfsm_rule_trigger(const HfsmOutline *outline, const HfsmRuleOutline *rule) {
    HfsmText text = {""};
    for (size_t i = 0; i < rule->events.count; i++) {
        APPEND(text, "%s%s", i > 0 ? ", " : "", rule->events.items[i]);
    }
    if (*text.text) {
        return text;
    }
    if (*rule->after) {
        APPEND(text, "after %s", rule->after);
    } else if (rule->implied && outline->states[rule->source].type == HFSM_SEQUENCE) {
        APPEND(text, "next in %s", outline->states[rule->source].name);
    } else if (*rule->guard) {
        APPEND(text, "when %s", rule->guard);
    } else if (rule->implied) {
        APPEND(text, "%s", rule->target == rule->source ? "no child is open" : "first open child");
    } else {
        APPEND(text, "at once");
    }
    return text_flatten(text);
}

HfsmText hfsm_record_cause(const HfsmOutline *outline, const HfsmRecord *record) {
    if (record->event == HFSM_NONE && record->rule != HFSM_NO_RULE) {
        return hfsm_rule_trigger(outline, &outline->rules[record->rule]);
    }
    HfsmText text = {""};
    APPEND(text, "%s",
           record->event == HFSM_NONE ? ruleless_cause(record)
                                      : outline->events.items[record->event]);
    return text_flatten(text);
}

static HfsmText false_term_detail(const HfsmOutline *outline, const HfsmRecord *record) {
    HfsmText text = {""};
    const HfsmText term = hfsm_term_text(outline, &record->term);
    if (record->other != HFSM_NONE) {
        APPEND(text, "%s requires ", state_name(outline, record->other));
    }
    APPEND(text, "%s", term.text);
    if (record->kind == HFSM_RECORD_NEAREST_MISS || record->kind == HFSM_RECORD_NEAR_MISS) {
        APPEND(text, ", %.2f s ago", seconds_of(record->ticks));
    }
    return text;
}

static HfsmText rule_detail(const HfsmOutline *outline, const HfsmRecord *record) {
    HfsmText text = {""};
    const HfsmId exit_of = outline->rules[record->rule].exit_of;
    APPEND(text, "priority %d", record->priority);
    if (exit_of != HFSM_NONE) {
        APPEND(text, ", an exit of %s", state_name(outline, exit_of));
    }
    return text;
}

static HfsmText score_detail(const HfsmRecord *record) {
    HfsmText text = {""};
    if (record->score.standing == HFSM_STANDING_IN) {
        APPEND(text, "scores %.4g%s", record->score.value,
               record->other == record->state ? " and is picked" : "");
    } else {
        APPEND(text, "is out: %s",
               record->score.standing == HFSM_STANDING_CLOSED ? "it may not be entered"
                                                              : "it may not repeat again");
    }
    return text;
}

static HfsmText loop_detail(const HfsmOutline *outline, const HfsmRecord *record) {
    HfsmText text = {""};
    APPEND(text, "an endless loop through ");
    for (size_t i = 0; i < HFSM_LOOP_SIZE && record->loop[i] != HFSM_NONE; i++) {
        APPEND(text, "%s%s", i > 0 ? ", " : "", outline->states[record->loop[i]].path);
    }
    APPEND(text, " was cut short after %d rounds; give one of its transitions a guard or a delay",
           HFSM_ROUND_LIMIT);
    return text;
}

static const char *fixed_detail(HfsmRecordKind kind) {
    switch (kind) {
    case HFSM_RECORD_LAPSED:
        return "no state took it in time";
    case HFSM_RECORD_ZERO_DIVISOR:
        return "division by zero gives 0";
    case HFSM_RECORD_OVERFLOW:
        return "queue overflow: it is full, so the event is dropped";
    default:
        return "";
    }
}

HfsmText hfsm_record_detail(const HfsmOutline *outline, const HfsmRecord *record) {
    HfsmText text = {""};
    const char *other = state_name(outline, record->other);
    switch (record->kind) {
    case HFSM_RECORD_TAKEN:
    case HFSM_RECORD_HANDLED:
        return rule_detail(outline, record);
    case HFSM_RECORD_SCORED:
        return score_detail(record);
    case HFSM_RECORD_RELOADED:
        APPEND(text, "%s", *other ? "starts again, as its active child is gone" : "goes on");
        break;
    case HFSM_RECORD_OUTRANKED:
        APPEND(text,
               record->priority == record->rival ? "%d ties with %d, and ranks lower"
                                                 : "%d loses to %d",
               record->priority, record->rival);
        break;
    case HFSM_RECORD_LOCKED:
        APPEND(text, "%d is under %s's lock of %d", record->priority, other, record->rival);
        break;
    case HFSM_RECORD_GUARD_FALSE:
    case HFSM_RECORD_NEAREST_MISS:
    case HFSM_RECORD_NEAR_MISS:
    case HFSM_RECORD_CLOSED:
        return text_flatten(false_term_detail(outline, record));
    case HFSM_RECORD_READ:
        return text_flatten(hfsm_reading_text(outline, &record->term));
    case HFSM_RECORD_BLOCKED:
        APPEND(text, "%s never sees it", other);
        break;
    case HFSM_RECORD_DEFERRED:
        APPEND(text, "held for up to %.2f s", seconds_of(record->ticks));
        break;
    case HFSM_RECORD_EXITED:
    case HFSM_RECORD_ENTERED:
        if (record->ticks > 0) {
            APPEND(text, "%s %.2f s", record->kind == HFSM_RECORD_EXITED ? "lasted" : "resumed at",
                   seconds_of(record->ticks));
        }
        break;
    case HFSM_RECORD_RECALLED:
        APPEND(text, "%s", RECALL_REASONS[record->recall]);
        break;
    case HFSM_RECORD_ACTED:
    case HFSM_RECORD_BEGAN:
    case HFSM_RECORD_RELEASED:
        APPEND(text, "%s", outline->actions.items[record->action]);
        break;
    case HFSM_RECORD_LOOP:
        return loop_detail(outline, record);
    default:
        APPEND(text, "%s", fixed_detail(record->kind));
        break;
    }
    return text_flatten(text);
}

// ---- Lines of the log

// How a line is put together. In `subject`, S stands for the state, O for the other state, T for
// the rule's target, E for the event and D for the detail.
typedef struct LineForm {
    const char *head;
    const char *subject;
} LineForm;

static const LineForm LINE_FORMS[] = {
    [HFSM_RECORD_STARTED] = {"[State] Start ", "S"},
    [HFSM_RECORD_TAKEN] = {"[State] ", "S -> O"},
    [HFSM_RECORD_HANDLED] = {"[Handled] ", "in S"},
    [HFSM_RECORD_OUTRANKED] = {"[Event] ", "ST is outranked: D"},
    [HFSM_RECORD_LOCKED] = {"[Event] ", "ST is locked: D"},
    [HFSM_RECORD_GUARD_FALSE] = {"[Guard] ", "ST is false: D"},
    [HFSM_RECORD_NEAREST_MISS] = {"[Guard] ", "ST came nearest at D"},
    [HFSM_RECORD_BLOCKED] = {"[State] BlockEvent ", "E in S"},
    [HFSM_RECORD_UNHANDLED] = {"[Event] ", "E is unhandled in S"},
    [HFSM_RECORD_DEFERRED] = {"[Event] ", "E is deferred in S: D"},
    [HFSM_RECORD_LAPSED] = {"[Event] ", "E lapses in S: D"},
    [HFSM_RECORD_EXITED] = {"[Exit] ", "S"},
    [HFSM_RECORD_ENTERED] = {"[Enter] ", "S"},
    [HFSM_RECORD_REMEMBERED] = {"[History] ", "S remembers O"},
    [HFSM_RECORD_RECALLED] = {"[History] ", "S leads to O: D"},
    [HFSM_RECORD_ACTED] = {"[Action] ", "D"},
    [HFSM_RECORD_BEGAN] = {"[Effect] ", "D begins"},
    [HFSM_RECORD_RELEASED] = {"[Effect] ", "D is released"},
    [HFSM_RECORD_SUCCEEDED] = {"[Tree] ", "S succeeded"},
    [HFSM_RECORD_FAILED] = {"[Tree] ", "S failed"},
    [HFSM_RECORD_SCORED] = {"[Utility] ", "S D"},
    [HFSM_RECORD_RESTORED] = {"[Restore] ", "S"},
    [HFSM_RECORD_RELOADED] = {"[Reload] ", "S D"},
    [HFSM_RECORD_READ] = {"[Guard] ", "ST reads D"},
    [HFSM_RECORD_CLOSED] = {"[Tree] ", "S is passed over: D"},
    [HFSM_RECORD_NEAR_MISS] = {"[Guard] ", "ST came near at D"},
    [HFSM_RECORD_ZERO_DIVISOR] = {"[Warning] ", "in S, D"},
    [HFSM_RECORD_OVERFLOW] = {"[Warning] ", "E in S: D"},
    [HFSM_RECORD_LOOP] = {"[Error] ", "D"},
};

static HfsmText mark_expand(const HfsmOutline *outline, const HfsmRecord *record, char mark) {
    HfsmText text = {""};
    if (mark == 'S' || mark == 'O') {
        APPEND(text, "%s", state_name(outline, mark == 'S' ? record->state : record->other));
    } else if (mark == 'T') {
        const HfsmId target = outline->rules[record->rule].target;
        APPEND(text, "%s%s", target == HFSM_NONE ? "" : " to ", state_name(outline, target));
    } else if (mark == 'E') {
        return hfsm_record_cause(outline, record);
    } else if (mark == 'D') {
        return hfsm_record_detail(outline, record);
    } else {
        text.text[0] = mark;
    }
    return text;
}

// A transition's declared exit, and its place if it comes from another file than the chart's own.
static HfsmText origin_note(const HfsmOutline *outline, const HfsmRecord *record) {
    HfsmText note = {""};
    if (record->kind != HFSM_RECORD_TAKEN && record->kind != HFSM_RECORD_HANDLED) {
        return note;
    }
    const HfsmRuleOutline *rule = &outline->rules[record->rule];
    if (rule->exit_of != HFSM_NONE) {
        APPEND(note, "; exit of %s", state_name(outline, rule->exit_of));
    }
    if (strcmp(rule->place.file, outline->files.items[0]) != 0) {
        APPEND(note, "; %s:%u", vg_path_name(rule->place.file), rule->place.line);
    }
    return note;
}

HfsmText hfsm_record_line(const HfsmOutline *outline, const HfsmRecord *record) {
    const LineForm *form = &LINE_FORMS[record->kind];
    const bool beneath = record->kind == HFSM_RECORD_ACTED || record->kind == HFSM_RECORD_BEGAN ||
                         record->kind == HFSM_RECORD_RELEASED;
    HfsmText line = {""};
    APPEND(line, "%*s%s", 2 * (outline->states[record->state].depth + beneath), "", form->head);
    for (const char *mark = form->subject; *mark; mark++) {
        const HfsmText part = mark_expand(outline, record, *mark);
        APPEND(line, "%s", part.text);
    }
    if (record->kind == HFSM_RECORD_ENTERED && record->ticks > 0) {
        const HfsmText detail = hfsm_record_detail(outline, record);
        APPEND(line, ", %s", detail.text);
    }
    if (!strchr(form->subject, 'E')) {
        const HfsmText cause = hfsm_record_cause(outline, record);
        const HfsmText origin = origin_note(outline, record);
        APPEND(line, " (%s%s)", cause.text, origin.text);
    }
    return text_flatten(line);
}
