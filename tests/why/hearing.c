#include "tests/why/hearing.h"

#include <string.h>

Inquiry hearing_open(Studio *studio) {
    Inquiry inquiry = {.arena = &studio->arena, .scene = &studio->scene, .frame = &studio->frame};
    assert_that(past_journal(&studio->past, (TickSpan){0, studio->past.last}, STUDIO_ENEMY,
                             &studio->journal));
    assert_that(inquiry_open(&inquiry, &studio->journal, STUDIO_ENEMY));
    return inquiry;
}

HfsmId hearing_state(const Studio *studio, const char *name) {
    const HfsmOutline *outline = hfsm_chart_outline(studio->chart);
    for (HfsmId id = 0; id < outline->state_count; id++) {
        if (strcmp(outline->states[id].name, name) == 0) {
            return id;
        }
    }
    fail_because("there is no state %s", name);
}

size_t hearing_record(const Inquiry *inquiry, HfsmRecordKind kind) {
    for (size_t i = inquiry->past->record_count; i-- > 0;) {
        if (trail_record(inquiry->past, i)->kind == kind && trail_layer(inquiry->past, i) == 0) {
            return i;
        }
    }
    fail_because("the first layer has no record of kind %d", kind);
}

const char *explanation_text(VgArena *arena, Explanation explanation) {
    const char *text = vg_text_format(arena, "%s %s\n", explanation.heading, explanation.title);
    for (size_t i = 0; i < explanation.points.count; i++) {
        const Point *point = &explanation.points.items[i];
        text = vg_text_format(arena, "%s%s%s%s\n", text, point->text, *point->label ? " | " : "",
                              point->label);
    }
    return text;
}

const char *hearing_why(Studio *studio, HfsmRecordKind kind) {
    const Inquiry inquiry = hearing_open(studio);
    return explanation_text(
        &studio->arena,
        explain_record(&inquiry, (Clue){inquiry.past, hearing_record(&inquiry, kind)}));
}

static TickSpan span_of(const Studio *studio, uint32_t ticks) {
    return (TickSpan){studio->frame.tick - ticks, studio->frame.tick};
}

const char *hearing_why_not(Studio *studio, const char *state, uint32_t ticks) {
    const Inquiry inquiry = hearing_open(studio);
    return explanation_text(&studio->arena, explain_state(&inquiry, hearing_state(studio, state),
                                                          span_of(studio, ticks)));
}

Way hearing_nearest_way(Studio *studio, const char *state, uint32_t ticks) {
    const Inquiry inquiry = hearing_open(studio);
    const Ways ways = ways_find(&inquiry, hearing_state(studio, state), span_of(studio, ticks));
    assert_that(ways.count > 0);
    return ways.items[0];
}
