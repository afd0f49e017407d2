// What the tools offer and ask for. tools_draw.c shows them.
#include "game/overlay/tools.h"

#include "game/overlay/controls.h"
#include "game/overlay/log_match.h"

#include <stdlib.h>
#include <string.h>

// A variable's buttons change it by this part of its order of magnitude.
static const double NUDGE_PART = 0.1;

static void offers_add(const Sheet *sheet, ToolOffers *offers, ToolOffer offer) {
    const char *typed = sheet->choices->typing.tool;
    const char *stem = vg_arena_slice(sheet->arena, typed, strcspn(typed, " ="));
    // The chart's stand-in for all unknown events is no name.
    if (*offer.name && *offer.name != '(' && text_holds(offer.name, stem)) {
        VG_PUSH(sheet->arena, *offers, offer);
    }
}

static void variables_offer(const Sheet *sheet, ToolOffers *offers) {
    const FrameDetail *detail = sheet->actor->detail;
    for (size_t i = 0; i < detail->value_count; i++) {
        if (detail->values[i].kind == FRAME_VARIABLE) {
            offers_add(sheet, offers, (ToolOffer){detail->values[i].name, &detail->values[i]});
        }
    }
}

ToolOffers tools_offers(const Sheet *sheet) {
    const Choices *choices = sheet->choices;
    const bool breaking = choices->drawer == DRAWER_BREAK;
    ToolOffers offers = {0};
    if (choices->drawer == DRAWER_SPAWN) {
        for (size_t i = 0; i < sheet->situation->enemies.list.count; i++) {
            offers_add(sheet, &offers,
                       (ToolOffer){.name = sheet->situation->enemies.list.items[i]});
        }
    } else if (!sheet->actor) {
        return offers;
    } else if (choices->drawer == DRAWER_SET) {
        variables_offer(sheet, &offers);
    } else if (breaking && choices->break_kind == BREAK_ON_STATE) {
        for (size_t i = 0; i < sheet->outline->state_count; i++) {
            const HfsmStateOutline *state = &sheet->outline->states[i];
            if (state->depth > 0 && state->type != HFSM_HISTORY) {
                offers_add(sheet, &offers, (ToolOffer){.name = state->path});
            }
        }
    } else if (!breaking || choices->break_kind == BREAK_ON_EVENT) {
        for (size_t i = 0; i < sheet->outline->events.count; i++) {
            offers_add(sheet, &offers, (ToolOffer){.name = sheet->outline->events.items[i]});
        }
    }
    return offers;
}

static OverlayRequest edit_ask(const Sheet *sheet, EditKind kind, const char *name, double value) {
    OverlayRequest request = {
        ASK_EDIT, .edit = {.kind = kind, .actor = sheet->choices->follow.shown, .value = value}};
    vg_text_append(request.edit.name, DEBUG_TEXT_SIZE, "%s", name);
    return request;
}

static Breakpoint breakpoint_make(const Sheet *sheet, BreakKind kind, const char *text) {
    Breakpoint breakpoint = {kind, sheet->choices->break_any ? 0 : sheet->choices->follow.shown,
                             ""};
    vg_text_append(breakpoint.text, DEBUG_TEXT_SIZE, "%s", text);
    return breakpoint;
}

// Of all but a variable.
static OverlayRequest name_use(const Sheet *sheet, const char *name) {
    Choices *choices = sheet->choices;
    if (choices->drawer == DRAWER_BREAK) {
        return (OverlayRequest){ASK_BREAK,
                                .breakpoint = breakpoint_make(sheet, choices->break_kind, name)};
    }
    if (choices->drawer == DRAWER_SEND) {
        return edit_ask(sheet, EDIT_SEND, name, 0);
    }
    choices->spawning[0] = '\0';
    vg_text_append(choices->spawning, DEBUG_TEXT_SIZE, "%s", name);
    return (OverlayRequest){0};
}

static double value_nudge(double value, int way) {
    const double size = value == 0 ? 1 : NUDGE_PART * pow(10, floor(log10(fabs(value))));
    const double step = value == floor(value) ? fmax(size, 1) : size;
    return isfinite(value) ? round(value / step + way) * step : 0;
}

OverlayRequest tools_use(const Sheet *sheet, Action action, size_t offer) {
    const ToolOffers offers = tools_offers(sheet);
    if (offer >= offers.count) {
        return (OverlayRequest){0};
    }
    const char *name = offers.items[offer].name;
    const FrameValue *value = offers.items[offer].value;
    if (!value) {
        return name_use(sheet, name);
    }
    if (value->flag) {
        return edit_ask(sheet, EDIT_SET, name, value->value == 0);
    }
    if (action != ACTION_USE_OFFER) {
        const int way = action == ACTION_RAISE_OFFER ? 1 : -1;
        return edit_ask(sheet, EDIT_SET, name, value_nudge(value->value, way));
    }
    Typing *typing = &sheet->choices->typing;
    *typing = (Typing){.field = FIELD_TOOL, .box = typing->box};
    vg_text_append(typing->tool, DEBUG_TEXT_SIZE, "%s = ", name);
    return (OverlayRequest){0};
}

// An input method may have put full-width twins in place of ASCII.
static char *text_plain(VgArena *arena, const char *typed) {
    char *plain = vg_arena_copy(arena, typed);
    char *end = plain;
    while (*typed) {
        const char *start = typed;
        const char twin = vg_text_plain_twin(vg_text_next(&typed));
        const size_t length = twin ? 1 : (size_t)(typed - start);
        memcpy(end, twin ? &twin : start, length);
        end += length;
    }
    while (end > plain && end[-1] == ' ') {
        end--;
    }
    *end = '\0';
    return plain + strspn(plain, " ");
}

static bool value_parse(const char *text, double *value) {
    char *end = NULL;
    *value = strtod(text, &end);
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
        *value = *text == 't';
        return true;
    }
    return end != text && !*end && isfinite(*value);
}

bool tools_answer(Typing *typing, const char *refusal) {
    if (!typing->submitted) {
        return false;
    }
    typing->submitted = false;
    typing->complaint = (HfsmText){""};
    if (refusal) {
        typing->field = FIELD_TOOL;
        vg_text_append(typing->complaint.text, sizeof typing->complaint.text, "%s", refusal);
    } else {
        typing->tool[0] = '\0';
    }
    return true;
}

OverlayRequest tools_submit(const Sheet *sheet) {
    Typing *typing = &sheet->choices->typing;
    char *text = text_plain(sheet->arena, typing->tool);
    if (!*text) {
        return (OverlayRequest){0};
    }
    typing->submitted = true;
    if (sheet->choices->drawer != DRAWER_SET) {
        return name_use(sheet, text);
    }
    char *rest = text + strcspn(text, " =");
    double value = 0;
    if (!value_parse(rest + strspn(rest, " ="), &value)) {
        tools_answer(typing, "Write a name, = and a number, true or false.");
        return (OverlayRequest){0};
    }
    *rest = '\0';
    return edit_ask(sheet, EDIT_SET, text, value);
}

OverlayRequest tools_place(const Sheet *sheet, VgVec point) {
    OverlayRequest request = edit_ask(sheet, EDIT_SPAWN, sheet->choices->spawning, 0);
    const VgVec at = camera_to_world(&sheet->draw->camera, point);
    request.edit.at = (VgVec){roundf(at.x), roundf(at.y)};
    sheet->choices->spawning[0] = '\0';
    return request;
}

static bool card_subject(const Sheet *sheet, Breakpoint *breakpoint) {
    HfsmId state = (HfsmId)sheet->browsing->selected;
    const Clue clue = sheet_record(sheet);
    const HfsmOutline *outline = clue.past ? clue.past->outline : sheet->outline;
    if (clue.past) {
        const HfsmRecord *record = trail_record(clue.past, clue.record);
        const HfsmRuleOutline *rule = record_rule(outline, record);
        if (record->event != HFSM_NONE) {
            *breakpoint =
                breakpoint_make(sheet, BREAK_ON_EVENT, outline->events.items[record->event]);
            return true;
        }
        state = rule ? rule->target : record->state;
    } else if (sheet->browsing->selection != SELECTED_STATE) {
        return false;
    }
    if (state == HFSM_NONE) {
        return false;
    }
    const HfsmStateOutline *states = outline->states;
    state = states[state].type == HFSM_HISTORY ? states[state].parent : state;
    *breakpoint = breakpoint_make(sheet, BREAK_ON_STATE, states[state].path);
    return true;
}

bool tools_card_breakpoint(const Sheet *sheet, Breakpoint *breakpoint, size_t *index) {
    const BreakList *breaks = sheet->situation->breaks;
    if (!breaks || !sheet->actor || !card_subject(sheet, breakpoint)) {
        return false;
    }
    for (*index = 0; *index < breaks->count; ++*index) {
        const Breakpoint *set = &breaks->items[*index];
        if (set->kind == breakpoint->kind && set->actor == breakpoint->actor &&
            strcmp(set->text, breakpoint->text) == 0) {
            break;
        }
    }
    return true;
}

OverlayRequest tools_break_here(const Sheet *sheet) {
    Breakpoint breakpoint;
    size_t index = 0;
    if (!tools_card_breakpoint(sheet, &breakpoint, &index)) {
        return (OverlayRequest){0};
    }
    if (index < sheet->situation->breaks->count) {
        return (OverlayRequest){ASK_UNBREAK, .index = index};
    }
    return (OverlayRequest){ASK_BREAK, .breakpoint = breakpoint};
}
