// The pointer, and text as it is typed.
#include "game/overlay/controls.h"

#include "game/overlay/tools.h"

void choices_select(Choices *choices, Selection selection, uint64_t selected) {
    Browsing *browsing = &choices->browsing;
    browsing->selection = selection;
    browsing->selected = selected;
    browsing->reveal = selection == SELECTED_RECORD;
    browsing->reveal_state = selection == SELECTED_STATE;
    if (selection == SELECTED_RECORD && record_key_actor(selected) != choices->follow.shown) {
        choices->follow.pinned = record_key_actor(selected);
    }
}

// A second click on the same thing lets it go.
static void choices_toggle(Choices *choices, Selection selection, uint64_t selected) {
    const Browsing *browsing = &choices->browsing;
    const bool again = browsing->selection == selection && browsing->selected == selected;
    choices_select(choices, again ? SELECTED_NOTHING : selection, selected);
}

void choices_refilter(Choices *choices) {
    choices->browsing.log_held = false;
    choices->browsing.log_first = choices->browsing.log.first;
    choices->browsing.reveal = true;
}

void choices_leave_field(Choices *choices) {
    choices->typing.field = FIELD_NONE;
    choices->typing.composing[0] = '\0';
}

void choices_empty_field(Choices *choices, Field field) {
    choices_text(choices, field)[0] = '\0';
    choices->typing.complaint = (HfsmText){""};
    choices_refilter(choices);
}

void choices_toggle_drawer(Choices *choices, Drawer drawer) {
    choices->drawer = choices->drawer == drawer ? DRAWER_SHUT : drawer;
    choices->drawer_scroll = (UiScroll){0};
    choices->spawning[0] = '\0';
    choices->typing = (Typing){0};
}

OverlayRequest request_seek(const Situation *situation, double tick) {
    const Past *past = situation->past;
    return (OverlayRequest){ASK_SEEK, .tick = (uint32_t)fmin(fmax(tick, past->first), past->last)};
}

static OverlayRequest drag_follow(Choices *choices, const Situation *situation, float x) {
    const uint32_t tick = choices->drag == DRAG_OVERVIEW
                              ? strip_overview_tick(&choices->strip, situation->past, x)
                              : strip_tick(&choices->strip, situation->past, x);
    if (choices->drag == DRAG_SPAN) {
        const uint32_t from = choices->drag_from;
        choices->picked = tick < from ? (TickSpan){tick, from} : (TickSpan){from, tick};
        choices->reach = tick == from ? REACH_NOW : REACH_PICKED;
    }
    const bool seeks = choices->drag == DRAG_CURSOR || choices->drag == DRAG_OVERVIEW;
    return (OverlayRequest){seeks ? ASK_SEEK : ASK_NOTHING, .tick = tick};
}

static OverlayRequest drag_begin(const Sheet *sheet, Drag drag, float x) {
    sheet->choices->drag = drag;
    sheet->choices->drag_from = strip_tick(&sheet->choices->strip, sheet->situation->past, x);
    return drag_follow(sheet->choices, sheet->situation, x);
}

// The zones that only change how things are shown.
static void zone_choose(Choices *choices, Action action, uint64_t value) {
    Browsing *browsing = &choices->browsing;
    if (action == ACTION_SELECT_RECORD || action == ACTION_SELECT_STATE) {
        choices_toggle(choices, action == ACTION_SELECT_STATE ? SELECTED_STATE : SELECTED_RECORD,
                       value);
    } else if (action == ACTION_TOGGLE_LAYER) {
        browsing->whole[value] = !browsing->whole[value];
    } else if (action == ACTION_OPEN_STATE || action == ACTION_SHUT_STATE) {
        browsing->folds[value] = action == ACTION_OPEN_STATE ? FOLD_OPEN : FOLD_SHUT;
    } else if (action == ACTION_TOGGLE_VERDICT) {
        choices->filter.muted[value] = !choices->filter.muted[value];
        choices_refilter(choices);
    } else if (action == ACTION_SHOW_VARIABLES) {
        choices->variables = value != 0;
        browsing->values = (UiScroll){0};
    } else if (action == ACTION_SET_REACH) {
        choices->reach = (Reach)value;
    } else if (action == ACTION_FOCUS) {
        choices->typing.field = (Field)value;
    } else if (action == ACTION_CLEAR) {
        choices_empty_field(choices, (Field)value);
    } else if (action == ACTION_OPEN_DRAWER) {
        choices_toggle_drawer(choices, (Drawer)value);
    } else if (action == ACTION_BREAK_KIND) {
        choices->break_kind = (BreakKind)value;
        choices_empty_field(choices, FIELD_TOOL);
        choices->typing.field = value == BREAK_ON_EXPRESSION ? FIELD_TOOL : FIELD_NONE;
    } else if (action == ACTION_BREAK_ANY) {
        choices->break_any = value != 0;
    }
}

static OverlayRequest zone_act(const Sheet *sheet, UiZone zone, const InputEvent *event) {
    const Action action = (Action)zone.action;
    switch (action) {
    case ACTION_PRESS_KEY: {
        const InputEvent press = {INPUT_KEY_DOWN, .key = (Key)(zone.value % KEY_SHIFTED),
                                  .shift = zone.value >= KEY_SHIFTED};
        return controls_press(sheet, &press).request;
    }
    case ACTION_VISIT_RECORD:
        choices_select(sheet->choices, SELECTED_RECORD, zone.value);
        return request_seek(sheet->situation, sheet->frame->origin + record_key_tick(zone.value));
    case ACTION_DRAG:
        return drag_begin(sheet, (Drag)zone.value, event->at.x);
    case ACTION_SEEK:
        return request_seek(sheet->situation, (double)zone.value);
    case ACTION_UNBREAK:
        return (OverlayRequest){ASK_UNBREAK, .index = (size_t)zone.value};
    case ACTION_USE_OFFER:
    case ACTION_RAISE_OFFER:
    case ACTION_LOWER_OFFER:
        return tools_use(sheet, action, (size_t)zone.value);
    default:
        zone_choose(sheet->choices, action, zone.value);
        return (OverlayRequest){0};
    }
}

// In play, a click in the world is the game's too: it picks whom it strikes.
static OverlayReply world_click(const Sheet *sheet, const UiZone *zone, const InputEvent *event) {
    if (*sheet->choices->spawning) {
        return (OverlayReply){true, tools_place(sheet, event->at)};
    }
    const FrameActor *actor = labels_actor_at(sheet, event->at);
    if (zone && zone->action == ACTION_PICK_ACTOR) {
        actor = frame_actor(sheet->frame, (uint32_t)zone->value);
    }
    if (!actor) {
        return (OverlayReply){0};
    }
    sheet->choices->follow.pinned = actor->id;
    return (OverlayReply){.consumed = sheet->situation->paused};
}

OverlayReply controls_click(const Sheet *sheet, const InputEvent *event) {
    const bool in_world = rect_contains(sheet->layout.world, event->at);
    const UiZone *zone = ui_zone_at(sheet->ui, event->at);
    OverlayReply reply = {.consumed = !in_world};
    choices_leave_field(sheet->choices);
    if (event->button == BUTTON_RIGHT && rect_contains(sheet->choices->strip.area, event->at)) {
        reply.request = drag_begin(sheet, DRAG_SPAN, event->at.x);
    } else if (event->button == BUTTON_LEFT && in_world) {
        reply = world_click(sheet, zone, event);
    } else if (event->button == BUTTON_LEFT && zone) {
        reply.request = zone_act(sheet, *zone, event);
    }
    return reply;
}

static void text_take(Choices *choices, const InputEvent *event) {
    Typing *typing = &choices->typing;
    typing->composing[0] = '\0';
    if (event->kind == INPUT_COMPOSING) {
        vg_text_append(typing->composing, sizeof typing->composing, "%s", event->text);
    } else if (!vg_text_has_control(event->text)) {
        vg_text_append(choices_text(choices, typing->field), DEBUG_TEXT_SIZE, "%s", event->text);
        choices_refilter(choices);
    }
}

OverlayReply controls_move(Choices *choices, Ui *ui, const Situation *situation,
                           const InputEvent *event) {
    OverlayReply reply = {0};
    if (event->kind == INPUT_MOTION) {
        ui->pointer = event->at;
        reply.request = drag_follow(choices, situation, event->at.x);
    } else if (event->kind == INPUT_BUTTON_UP || event->kind == INPUT_FOCUS_LOST) {
        choices->drag = DRAG_NONE;
    } else if (event->kind == INPUT_WHEEL && rect_contains(choices->strip.area, event->at)) {
        strip_zoom(&choices->strip, event->wheel, event->at.x);
        reply.consumed = true;
    } else if (event->kind == INPUT_WHEEL) {
        reply.consumed = ui_wheel(ui, event->at, event->wheel);
    } else if ((event->kind == INPUT_TEXT || event->kind == INPUT_COMPOSING) &&
               choices->typing.field != FIELD_NONE) {
        text_take(choices, event);
        reply.consumed = true;
    }
    return reply;
}
