// Points that several kinds of explanation make.
#include "game/why/cause.h"
#include "game/why/explain.h"
#include "game/why/words.h"

// Text from a file may hold line breaks, and a terminal's escapes.
static const char *text_flatten(VgArena *arena, const char *text) {
    if (!vg_text_has_control(text)) {
        return text;
    }
    char *flat = vg_arena_copy(arena, text);
    vg_text_flatten(flat);
    return flat;
}

void draft_add(Draft *draft, Point point) {
    if (*point.text) {
        point.label = text_flatten(draft->inquiry->arena, point.label ? point.label : "");
        point.text = text_flatten(draft->inquiry->arena, point.text);
        point.link.past = point.link.past ? point.link.past : draft->inquiry->past;
        VG_PUSH(draft->inquiry->arena, draft->explanation.points, point);
    }
}

void draft_entry(Draft *draft, const char *label, const char *text) {
    draft_add(draft, (Point){POINT_ENTRY, label, .text = text});
}

void draft_say(Draft *draft, PointKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = vg_text_vformat(draft->inquiry->arena, format, arguments);
    va_end(arguments);
    draft_add(draft, (Point){kind, .text = text});
}

void draft_parts(Draft *draft, size_t record, uint32_t term) {
    const Inquiry *inquiry = draft->inquiry;
    if (term == HFSM_NO_TERM) {
        return;
    }
    const HfsmTermOutline *whole = &inquiry->outline->terms[term];
    const char *values = "";
    for (uint32_t i = 0; i < whole->part_count; i++) {
        const HfsmFalseTerm *part = cause_reading(inquiry, record, whole->first_part + i);
        if (part) {
            values = inquiry_format(inquiry, "%s%s%s", values, *values ? "; " : "",
                                    hfsm_reading_text(inquiry->outline, part).text);
        }
    }
    draft_say(draft, POINT_NOTE, "%s", values);
}

static bool child_was_closed(const ActorPast *past, RecordRange steps, HfsmId child) {
    for (size_t i = steps.first; i < steps.end; i++) {
        const HfsmRecord *step = trail_record(past, i);
        if (step->kind == HFSM_RECORD_CLOSED && step->state == child) {
            return true;
        }
    }
    return false;
}

void draft_choices(Draft *draft, RecordRange steps) {
    const Inquiry *inquiry = draft->inquiry;
    for (size_t i = steps.first; i < steps.end; i++) {
        const HfsmRecord *step = trail_record(inquiry->past, i);
        const bool scored = step->kind == HFSM_RECORD_SCORED &&
                            !child_was_closed(inquiry->past, steps, step->state);
        if (!scored && step->kind != HFSM_RECORD_CLOSED) {
            continue;
        }
        Point point = {POINT_TEST, "out", .verdict = VERDICT_PASSED_OVER,
                       .link = {LINK_STATE, .to = step->state}};
        point.text =
            inquiry_format(inquiry, "%s%s %s", inquiry_name(inquiry, step->state),
                           scored ? "" : ":", hfsm_record_detail(inquiry->outline, step).text);
        if (scored && step->score.standing == HFSM_STANDING_IN) {
            const char *formula = inquiry->outline->states[step->state].score;
            point.text = inquiry_format(inquiry, "%s: %s", inquiry_name(inquiry, step->state),
                                        *formula ? formula : "1");
            point.label = words_number(inquiry->arena, step->score.value);
            point.verdict = step->other == step->state ? VERDICT_TAKEN : VERDICT_SCORED;
        }
        draft_add(draft, point);
    }
}

void draft_source(Draft *draft, VgPlace place) {
    draft_add(draft, (Point){POINT_SOURCE, words_place(draft->inquiry->arena, place),
                             .text = inquiry_source(draft->inquiry, place)});
}

static const char *sender_words(const Inquiry *inquiry, Sender sender) {
    if (sender.kind == SENDER_GAME) {
        return "the game";
    }
    if (sender.kind == SENDER_CHART) {
        return inquiry_format(inquiry, "its own %s", inquiry_name(inquiry, sender.state));
    }
    const FrameActor *actor = frame_actor(inquiry->frame, sender.actor);
    return inquiry_format(inquiry, "%s #%u",
                          actor ? inquiry->scene->kinds[actor->kind].name : "actor", sender.actor);
}

void draft_event(Draft *draft, size_t record) {
    const Inquiry *inquiry = draft->inquiry;
    const char *name = inquiry->outline->events.items[trail_record(inquiry->past, record)->event];
    const double damage = cause_payload(inquiry, record, "damage");
    const char *text = inquiry_format(inquiry, "%s from %s", name,
                                      sender_words(inquiry, cause_sender(inquiry, record)));
    if (damage != 0) {
        text = inquiry_format(inquiry, "%s, damage %s", text, words_number(inquiry->arena, damage));
    }
    draft_add(draft, (Point){POINT_TEST, "arrived", text, .verdict = VERDICT_TAKEN});
}

// From the leaf, or from the state that blocked it, up to the one that had the last word.
static const char *hop_words(const Inquiry *inquiry, const Hop *hop) {
    const HfsmRecord *last = trail_record(inquiry->past, hop->record);
    const HfsmRuleOutline *rule = record_rule(inquiry->outline, last);
    const char *text = inquiry_name(inquiry, hop->leaf);
    HfsmId at = hop->leaf;
    if (hop->blocker != HFSM_NONE) {
        at = hop->blocker;
        text = inquiry_format(inquiry, "%s keeps it from %s", inquiry_name(inquiry, at), text);
    }
    HfsmId end = rule ? rule->source : last->state;
    if (last->kind == HFSM_RECORD_UNHANDLED) {
        return inquiry_format(inquiry, "no rule from %s up", text);
    }
    while (at != end && state_within(inquiry->outline, at, end)) {
        at = inquiry->outline->states[at].parent;
        text = inquiry_format(inquiry, "%s ↑ %s", text, inquiry_name(inquiry, at));
    }
    if (rule && rule->target != HFSM_NONE) {
        return inquiry_format(inquiry, "%s → %s", text, inquiry_name(inquiry, rule->target));
    }
    return text;
}

void draft_route(Draft *draft, size_t record) {
    const Inquiry *inquiry = draft->inquiry;
    const Hop *hops = cause_route(inquiry, record);
    draft_say(draft, POINT_PROSE, "Its route through each layer:");
    for (size_t layer = 0; layer < inquiry->outline->layer_count; layer++) {
        const char *name = inquiry_name(inquiry, inquiry->outline->layers[layer]);
        Point point = {POINT_TEST, "not seen", name, .verdict = VERDICT_UNHANDLED};
        if (hops[layer].record != NO_RECORD) {
            point.verdict = verdict_of(trail_record(inquiry->past, hops[layer].record));
            point.label = verdict_word(point.verdict);
            point.text = inquiry_format(inquiry, "%s: %s", name, hop_words(inquiry, &hops[layer]));
            point.link = (Link){LINK_RECORD, .to = hops[layer].record};
        }
        draft_add(draft, point);
    }
}
