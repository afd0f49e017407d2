#include "game/overlay/controls.h"

enum { PAGE_ROWS = 6 };

static void browsing_select(Browsing *browsing, Selection selection, uint64_t selected) {
    browsing->selection = selection;
    browsing->selected = selected;
    browsing->reveal = selection == SELECTED_RECORD;
}

// A second click on the same thing lets it go.
static void browsing_toggle(Browsing *browsing, Selection selection, uint64_t selected) {
    const bool again = browsing->selection == selection && browsing->selected == selected;
    browsing_select(browsing, again ? SELECTED_NOTHING : selection, selected);
}

static void browsing_follow_log(Browsing *browsing) {
    browsing_select(browsing, SELECTED_NOTHING, 0);
    browsing->log = (UiScroll){0};
}

// Moves the selection by some of the log's rows. It starts from past the last row, and lets go
// when it gets there again.
static void controls_move(Controls *controls, const ActorPast *past, int steps) {
    Browsing *browsing = &controls->browsing;
    if (!past) {
        return;
    }
    VgArena arena = {0};
    const LogRows rows = log_rows_build(&arena, past, &controls->preferences.filter);
    size_t row = browsing->selection == SELECTED_RECORD
                     ? log_rows_find(rows, (size_t)(browsing->selected - past->forgotten))
                     : rows.count;
    for (; steps < 0 && row > 0; steps++) {
        row -= rows.items[row - 1].exits ? 2 : 1;
    }
    for (; steps > 0 && row < rows.count; steps--) {
        row += row + 1 < rows.count && rows.items[row + 1].exits ? 2 : 1;
    }
    if (row < rows.count) {
        browsing_select(browsing, SELECTED_RECORD, past->forgotten + rows.items[row].record);
    } else {
        browsing_follow_log(browsing);
    }
    vg_arena_free(&arena);
}

// The rows change, so the log goes back to the selected record, or else to its end.
static void controls_refilter(Controls *controls) {
    controls->browsing.log = (UiScroll){0};
    controls->browsing.reveal = true;
}

static void controls_show_variables(Controls *controls, bool variables) {
    controls->preferences.variables = variables;
    controls->browsing.values = (UiScroll){0};
}

OverlayReply controls_press(Controls *controls, const Frame *frame, const ActorPast *past,
                            const InputEvent *event) {
    LogFilter *filter = &controls->preferences.filter;
    switch (event->key) {
    case KEY_TAB:
        controls->follow.pinned = follow_neighbour(&controls->follow, frame, event->shift);
        break;
    case KEY_F:
        controls->follow.pinned = controls->follow.pinned ? 0 : controls->follow.shown;
        break;
    case KEY_UP:
    case KEY_DOWN:
        controls_move(controls, past, event->key == KEY_UP ? -1 : 1);
        break;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        controls_move(controls, past, event->key == KEY_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS);
        break;
    case KEY_END:
        browsing_follow_log(&controls->browsing);
        break;
    case KEY_L:
        filter->detail = (filter->detail + 1) % LOG_DETAIL_COUNT;
        controls_refilter(controls);
        break;
    case KEY_V:
        controls_show_variables(controls, !controls->preferences.variables);
        break;
    default:
        return (OverlayReply){.consumed = false};
    }
    return (OverlayReply){.consumed = true};
}

// The app owns the first three keys, so a click on their hints is a request.
static OverlayRequest controls_click_key(Controls *controls, const Frame *frame,
                                         const ActorPast *past, Key key) {
    switch (key) {
    case KEY_P:
        return OVERLAY_TOGGLE_PAUSE;
    case KEY_PERIOD:
        return OVERLAY_STEP;
    case KEY_F1:
        return OVERLAY_CLOSE;
    default:
        return controls_press(controls, frame, past, &(InputEvent){INPUT_KEY_DOWN, .key = key})
            .request;
    }
}

OverlayRequest controls_click(Controls *controls, const Frame *frame, const ActorPast *past,
                              const UiZone *zone) {
    Browsing *browsing = &controls->browsing;
    bool *muted = controls->preferences.filter.muted;
    switch ((Action)zone->action) {
    case ACTION_PRESS_KEY:
        return controls_click_key(controls, frame, past, (Key)zone->value);
    case ACTION_PICK_ACTOR:
        controls->follow.pinned = (uint32_t)zone->value;
        break;
    case ACTION_SELECT_RECORD:
        browsing_toggle(browsing, SELECTED_RECORD, zone->value);
        break;
    case ACTION_SELECT_STATE:
        browsing_toggle(browsing, SELECTED_STATE, zone->value);
        break;
    case ACTION_TOGGLE_LAYER:
        browsing->whole[zone->value] = !browsing->whole[zone->value];
        break;
    case ACTION_TOGGLE_VERDICT:
        muted[zone->value] = !muted[zone->value];
        controls_refilter(controls);
        break;
    case ACTION_SHOW_VARIABLES:
        controls_show_variables(controls, zone->value != 0);
        break;
    }
    return OVERLAY_NO_REQUEST;
}
