// Each way into a state, in words.
#include "game/why/cause.h"
#include "game/why/explain.h"
#include "game/why/words.h"

typedef struct Telling {
    Draft *draft;
    const Inquiry *inquiry;
    HfsmId goal;
    TickSpan span;
    const Way *way;
    const HfsmRuleOutline *rule; // NULL for the layer's start
    const FrameRecord *entry;    // or NULL
} Telling;

static const struct {
    const char *word;
    Verdict verdict;
} OBSTACLES[] = {
    [OBSTACLE_SOURCE_INACTIVE] = {"not active", VERDICT_UNHANDLED},
    [OBSTACLE_NO_EVENT] = {"no event", VERDICT_LAPSED},
    [OBSTACLE_TARGET_ACTIVE] = {"not asked", VERDICT_UNHANDLED},
    [OBSTACLE_SIBLING] = {"not its turn", VERDICT_DEFERRED},
    [OBSTACLE_TIMER] = {"not due", VERDICT_DEFERRED},
    [OBSTACLE_CONSUMED] = {"eaten", VERDICT_OUTRANKED},
    [OBSTACLE_BLOCKED] = {"blocked", VERDICT_BLOCKED},
    [OBSTACLE_GUARD] = {"guard false", VERDICT_GUARD_FALSE},
    [OBSTACLE_LOCKED] = {"locked", VERDICT_LOCKED},
    [OBSTACLE_OUTRANKED] = {"outranked", VERDICT_OUTRANKED},
    [OBSTACLE_DIVERTED] = {"led elsewhere", VERDICT_PASSED_OVER},
    [OBSTACLE_NONE] = {"got in", VERDICT_TAKEN},
};

static const char *const PASSAGES[] = {
    [PASSAGE_DIRECT] = "",
    [PASSAGE_INITIAL] = ", as initial",
    [PASSAGE_CHOICE] = ", if picked",
    [PASSAGE_HISTORY] = ", by history",
};

static const char *telling_name(const Telling *it, HfsmId state) {
    return inquiry_name(it->inquiry, state);
}

static uint32_t telling_tick(const Telling *it) {
    return inquiry_tick(it->inquiry, record_moment(it->entry));
}

static const char *record_words(const Telling *it, size_t record) {
    const RecordWords words = words_record(it->inquiry->arena, it->inquiry->past, record);
    return inquiry_format(it->inquiry, "%s (%s)", words.change, words.cause);
}

static const char *way_title(const Telling *it) {
    const HfsmRuleOutline *rule = it->rule;
    const char *passage = PASSAGES[it->way->passage];
    if (!rule) {
        return inquiry_format(it->inquiry, "the start%s", passage);
    }
    const bool named = *rule->name && !*rule->after && rule->events.count == 0;
    const HfsmText trigger = hfsm_rule_trigger(it->inquiry->outline, rule);
    return inquiry_format(it->inquiry, "%s → %s (%s)%s", telling_name(it, rule->source),
                          telling_name(it, rule->target), named ? rule->name : trigger.text,
                          passage);
}

// The trace has a standing refusal's values from when it began; the frame may know today's.
static void present_add(const Telling *it, const char *side, double then) {
    const FrameValue *value = side ? inquiry_value(it->inquiry, side) : NULL;
    if (value && it->span.to == it->inquiry->frame->tick &&
        record_moment(it->entry) < it->span.to && value->value != then) {
        draft_say(it->draft, POINT_NOTE, "%s is now %s", side,
                  words_number(it->inquiry->arena, value->value));
    }
}

static void guard_tell(const Telling *it) {
    const HfsmOutline *outline = it->inquiry->outline;
    const HfsmRecord *record = &it->entry->record;
    const HfsmTermOutline *term =
        record->term.index == HFSM_NO_TERM ? NULL : &outline->terms[record->term.index];
    const char *when = record_moment(it->entry) < it->span.from ? "false since" : "false at";
    if (term && term->comparison && record_moment(it->entry) >= it->span.from &&
        it->span.from < it->span.to) {
        when = "nearest miss at";
    }
    const char *gate = record->other == HFSM_NONE ? ""
                                                  : inquiry_format(it->inquiry, "%s requires ",
                                                                   telling_name(it, record->other));
    draft_say(it->draft, POINT_NOTE, "%s%s: %s tick %u", gate,
              hfsm_term_text(outline, &record->term).text, when, telling_tick(it));
    draft_parts(it->draft, it->way->record, record->term.index);
    if (term) {
        present_add(it, term->left, record->term.left);
        present_add(it, term->right, record->term.right);
    }
}

static void diversion_tell(const Telling *it) {
    const ActorPast *past = it->inquiry->past;
    const RecordRange steps = trail_steps(past, it->way->record);
    const HfsmRecord *recall = trail_find(past, steps, HFSM_RECORD_RECALLED);
    draft_say(it->draft, POINT_NOTE, "at tick %u it entered %s%s%s", telling_tick(it),
              words_steps(it->inquiry->arena, past, steps, HFSM_RECORD_ENTERED), recall ? ": " : "",
              recall ? words_recall(recall->recall) : "");
    for (size_t i = steps.first; i < steps.end; i++) {
        const HfsmRecord *step = trail_record(past, i);
        const bool choice = step->kind == HFSM_RECORD_SCORED || step->kind == HFSM_RECORD_CLOSED;
        const bool rival = step->kind == HFSM_RECORD_SCORED && step->other == step->state;
        if (choice && (rival || state_within(past->outline, it->goal, step->state))) {
            draft_say(it->draft, POINT_NOTE, "%s%s %s", telling_name(it, step->state),
                      step->kind == HFSM_RECORD_CLOSED ? ":" : "",
                      hfsm_record_detail(past->outline, step).text);
        }
    }
}

static void sibling_tell(const Telling *it) {
    const HfsmStateOutline *parent = &it->inquiry->outline->states[it->rule->source];
    const char *running = telling_name(it, it->way->state);
    if (it->way->state > it->rule->target) {
        draft_say(it->draft, POINT_NOTE, "%s has gone past it, to %s", parent->name, running);
    } else if (it->way->state == it->rule->target) {
        draft_say(it->draft, POINT_NOTE, "%s is running already", running);
    } else if (parent->reactive) {
        draft_say(it->draft, POINT_NOTE, "%s comes before it, and is open", running);
    } else {
        draft_say(it->draft, POINT_NOTE, "%s comes before it, and has not %s", running,
                  parent->type == HFSM_SEQUENCE ? "succeeded" : "failed");
    }
}

// The obstacles that have a record of their own.
static void refusal_tell(const Telling *it) {
    const HfsmRecord *record = &it->entry->record;
    const HfsmText detail = hfsm_record_detail(it->inquiry->outline, record);
    const char *text = "";
    if (it->way->obstacle == OBSTACLE_CONSUMED) {
        text = inquiry_format(it->inquiry, "%s had it first", record_words(it, it->way->record));
    } else if (it->way->obstacle == OBSTACLE_BLOCKED) {
        text = inquiry_format(it->inquiry, "%s blocked %s", telling_name(it, record->state),
                              it->inquiry->outline->events.items[record->event]);
    } else if (it->way->obstacle == OBSTACLE_LOCKED) {
        text = inquiry_format(it->inquiry, "priority %s", detail.text);
    } else if (it->way->obstacle == OBSTACLE_OUTRANKED) {
        const size_t winner = cause_winner(it->inquiry, it->way->record);
        text = inquiry_format(it->inquiry, "priority %s, and %s won", detail.text,
                              winner == NO_RECORD ? "another" : record_words(it, winner));
    } else {
        text = "it was entered";
    }
    draft_say(it->draft, POINT_NOTE, "%s tick %u %s",
              it->entry->tick < it->span.from ? "since" : "at", telling_tick(it), text);
}

// Of a way that has a record.
static void entry_tell(const Telling *it) {
    switch (it->way->obstacle) {
    case OBSTACLE_SOURCE_INACTIVE:
    case OBSTACLE_NO_EVENT:
        draft_say(it->draft, POINT_NOTE, "last %s at tick %u: %s",
                  it->way->obstacle == OBSTACLE_NO_EVENT ? "came" : "tried", telling_tick(it),
                  verdict_word(verdict_of(&it->entry->record)));
        break;
    case OBSTACLE_GUARD:
        guard_tell(it);
        break;
    case OBSTACLE_DIVERTED:
        diversion_tell(it);
        break;
    default:
        refusal_tell(it);
    }
}

static void obstacle_tell(const Telling *it) {
    const Obstacle obstacle = it->way->obstacle;
    if (obstacle == OBSTACLE_TARGET_ACTIVE) {
        draft_say(it->draft, POINT_NOTE, "it is not asked while its target is active");
    } else if (obstacle == OBSTACLE_SIBLING && it->rule) {
        sibling_tell(it);
    } else if (obstacle == OBSTACLE_TIMER && it->rule) {
        draft_say(it->draft, POINT_NOTE, "%s had lasted %s", telling_name(it, it->rule->source),
                  words_seconds(it->inquiry->arena, it->way->ticks));
    } else if (it->entry) {
        entry_tell(it);
    }
}

static void way_tell(const Telling *it, bool nearest) {
    const Obstacle obstacle = it->way->obstacle;
    const bool blamed = nearest && obstacle > OBSTACLE_SOURCE_INACTIVE && obstacle < OBSTACLE_NONE;
    Point point = {blamed ? POINT_CULPRIT : POINT_TEST, OBSTACLES[obstacle].word, way_title(it),
                   .verdict = OBSTACLES[obstacle].verdict};
    if (obstacle == OBSTACLE_SOURCE_INACTIVE && it->rule) {
        point.link = (Link){LINK_STATE, .to = it->rule->source};
    } else if (it->entry) {
        point.link = (Link){LINK_RECORD, .to = it->way->record};
    }
    if (obstacle == OBSTACLE_SOURCE_INACTIVE && !it->rule) {
        point.label = "is past";
    }
    draft_add(it->draft, point);
    obstacle_tell(it);
    if (it->rule && obstacle > OBSTACLE_SOURCE_INACTIVE && nearest) {
        draft_source(it->draft, it->rule->place);
    }
}

void draft_ways(Draft *draft, HfsmId goal, TickSpan span) {
    const Inquiry *inquiry = draft->inquiry;
    const Ways ways = ways_find(inquiry, goal, span);
    if (ways.count == 0) {
        draft_say(draft, POINT_PROSE, "Nothing in the chart leads here.");
    } else if (ways.items[0].obstacle == OBSTACLE_SOURCE_INACTIVE) {
        draft_say(draft, POINT_PROSE, "No state that leads here was active.");
    }
    for (size_t i = 0; i < ways.count; i++) {
        const Way *way = &ways.items[i];
        const Telling telling = {
            .draft = draft,
            .inquiry = inquiry,
            .goal = goal,
            .span = span,
            .way = way,
            .rule = way->rule == HFSM_NO_RULE ? NULL : &inquiry->outline->rules[way->rule],
            .entry = way->record == NO_RECORD ? NULL : &inquiry->past->records[way->record],
        };
        way_tell(&telling, i == 0);
    }
}
