// How a menu answers the keyboard, the mouse and a controller.
#include "engine/base/text.h"
#include "game/menu/pages.h"

enum { VOLUME_STEP = 5 };

static const float REPEAT_DELAY = 0.4F;
static const float REPEAT_INTERVAL = 0.09F;

// A stick must come back this far before it can be pushed again.
static const float STICK_PUSHED = 0.6F;
static const float STICK_RETURNED = 0.35F;

static const MenuReply NO_REPLY = {MENU_NO_REQUEST, MENU_SILENT, NULL};

static void page_begin(Menu *menu) {
    menu->age = 0;
    menu->listening = false;
    menu->dragging = false;
    menu->held = WAY_NONE;
    menu->note[0] = '\0';
    menu->zone_count = 0;
}

void menu_push(Menu *menu, Page page) {
    if (menu->depth < MENU_DEPTH) {
        const size_t row = page == PAGE_ROOMS ? page_next_room(menu) : 0;
        menu->levels[menu->depth++] = (MenuLevel){page, .focus.row = row};
        page_begin(menu);
    }
}

void menu_close(Menu *menu) {
    menu->depth = 0;
    menu->stick = WAY_NONE;
    page_begin(menu);
}

Page menu_page(const Menu *menu) {
    return menu->depth > 0 ? menu->levels[menu->depth - 1].page : PAGE_NONE;
}

bool menu_has(const Menu *menu, Page page) {
    bool has = false;
    for (size_t i = 0; i < menu->depth; i++) {
        has |= menu->levels[i].page == page;
    }
    return has;
}

// The list of rooms may have grown shorter.
static Row focused_row(Menu *menu) {
    MenuSpot *focus = &menu->levels[menu->depth - 1].focus;
    const size_t count = page_row_count(menu);
    focus->row = focus->row < count ? focus->row : count - 1;
    return page_row(menu, focus->row);
}

static MenuReply back_out(Menu *menu) {
    switch (menu_page(menu)) {
    case PAGE_TITLE:
        menu_top(menu)->focus.row = page_row_count(menu) - 1;
        break;
    case PAGE_LOST:
    case PAGE_WON:
        menu_push(menu, PAGE_PAUSE);
        break;
    case PAGE_FINALE:
        return (MenuReply){MENU_TO_TITLE, .cue = MENU_BACKED};
    default:
        menu->depth--;
        page_begin(menu);
        break;
    }
    return (MenuReply){.cue = MENU_BACKED};
}

static MenuReply volume_set(Menu *menu, size_t volume, float wanted) {
    const int value = (int)roundf(vg_clamp(wanted, 0, VOLUME_FULL) / VOLUME_STEP) * VOLUME_STEP;
    if (value == menu->settings->volumes[volume]) {
        return NO_REPLY;
    }
    menu->settings->volumes[volume] = value;
    return (MenuReply){MENU_APPLY, .cue = MENU_MOVED};
}

static MenuReply row_pick(Menu *menu) {
    const Row row = focused_row(menu);
    MenuReply reply = {.cue = MENU_PICKED};
    menu->note[0] = '\0';
    switch (row.kind) {
    case ROW_REQUEST:
        reply.request = (MenuRequest)row.value;
        break;
    case ROW_PAGE:
        menu_push(menu, (Page)row.value);
        break;
    case ROW_BEGIN:
    case ROW_ROOM:
        reply = (MenuReply){MENU_ENTER, MENU_PICKED, menu->rooms->entries.items[row.value].name};
        break;
    case ROW_VOLUME:
        return NO_REPLY;
    case ROW_TOGGLE:
        menu->settings->toggles[row.value] = !menu->settings->toggles[row.value];
        reply.request = MENU_APPLY;
        break;
    case ROW_CONTROL:
        menu->listening = true;
        menu->held = WAY_NONE;
        break;
    case ROW_RESET:
        menu->settings->bindings = bindings_default();
        vg_text_append(menu->note, MENU_NOTE_SIZE, "Every key and button is as it was at first.");
        reply.request = MENU_APPLY;
        break;
    case ROW_BACK:
        return back_out(menu);
    }
    return reply;
}

static size_t index_turn(size_t index, size_t count, bool forward) {
    return (index + (forward ? 1 : count - 1)) % count;
}

static MenuReply focus_move(Menu *menu, Way way) {
    const Row row = focused_row(menu);
    MenuSpot *focus = &menu_top(menu)->focus;
    if (way == WAY_UP || way == WAY_DOWN) {
        focus->row = index_turn(focus->row, page_row_count(menu), way == WAY_DOWN);
        return (MenuReply){.cue = MENU_MOVED};
    }
    if (row.kind == ROW_CONTROL) {
        focus->column = index_turn(focus->column, BINDING_SLOTS, way == WAY_RIGHT);
        return (MenuReply){.cue = MENU_MOVED};
    }
    if (row.kind == ROW_VOLUME) {
        const int step = way == WAY_RIGHT ? VOLUME_STEP : -VOLUME_STEP;
        return volume_set(menu, row.value, (float)(menu->settings->volumes[row.value] + step));
    }
    return row.kind == ROW_TOGGLE ? row_pick(menu) : NO_REPLY;
}

static MenuReply way_hold(Menu *menu, Way way) {
    menu->held = way;
    menu->repeat_in = REPEAT_DELAY;
    return way == WAY_NONE ? NO_REPLY : focus_move(menu, way);
}

MenuReply menu_advance(Menu *menu, float seconds) {
    menu->age += seconds;
    menu->repeat_in -= seconds;
    if (menu->held == WAY_NONE || menu->repeat_in > 0 ||
        (menu->held >= WAY_LEFT && focused_row(menu).kind == ROW_TOGGLE)) {
        return NO_REPLY;
    }
    menu->repeat_in = REPEAT_INTERVAL;
    return focus_move(menu, menu->held);
}

static MenuReply stick_handle(Menu *menu, VgVec push) {
    const Way level = push.x > 0 ? WAY_RIGHT : WAY_LEFT;
    const Way upright = push.y > 0 ? WAY_DOWN : WAY_UP;
    if (menu->stick == WAY_NONE && vg_vec_length(push) > STICK_PUSHED) {
        menu->stick = fabsf(push.x) > fabsf(push.y) ? level : upright;
        return way_hold(menu, menu->stick);
    }
    if (menu->stick != WAY_NONE && vg_vec_length(push) < STICK_RETURNED) {
        menu->stick = menu->held = WAY_NONE;
    }
    return NO_REPLY;
}

// The arrows always work, and so does whatever moves the player.
static Way key_way(const Menu *menu, Key key) {
    if (key >= KEY_UP && key <= KEY_RIGHT) {
        return (Way)(WAY_UP + key - KEY_UP);
    }
    if (key_device(key) == DEVICE_CONTROLLER) {
        return key >= KEY_PAD_UP && key <= KEY_PAD_RIGHT ? (Way)(WAY_UP + key - KEY_PAD_UP)
                                                         : WAY_NONE;
    }
    static const Way ways[CONTROL_COUNT + 1] = {[CONTROL_UP] = WAY_UP,
                                                [CONTROL_LEFT] = WAY_LEFT,
                                                [CONTROL_DOWN] = WAY_DOWN,
                                                [CONTROL_RIGHT] = WAY_RIGHT};
    return ways[bindings_control(&menu->settings->bindings, key)];
}

static MenuReply key_handle(Menu *menu, const InputEvent *event) {
    const Way way = key_way(menu, event->key);
    if (way != WAY_NONE) {
        if (event->repeat && way >= WAY_LEFT && focused_row(menu).kind == ROW_TOGGLE) {
            return NO_REPLY;
        }
        return key_device(event->key) == DEVICE_CONTROLLER ? way_hold(menu, way)
                                                           : focus_move(menu, way);
    }
    switch (input_pressed(event)) {
    case KEY_ENTER:
    case KEY_SPACE:
    case KEY_PAD_A:
        return row_pick(menu);
    case KEY_PAD_START:
        return menu_page(menu) == PAGE_TITLE ? row_pick(menu) : back_out(menu);
    case KEY_ESCAPE:
    case KEY_PAD_B:
        return back_out(menu);
    default:
        return NO_REPLY;
    }
}

static MenuReply slider_drag(Menu *menu, VgVec at) {
    for (size_t i = 0; i < menu->zone_count; i++) {
        if (menu->zones[i].spot.row == menu_top(menu)->focus.row) {
            const Rect track = page_track(menu->zones[i].rect);
            return volume_set(menu, focused_row(menu).value,
                              (at.x - track.x) / track.width * VOLUME_FULL);
        }
    }
    return NO_REPLY;
}

static const MenuZone *zone_at(const Menu *menu, VgVec at) {
    for (size_t i = 0; i < menu->zone_count; i++) {
        if (rect_contains(menu->zones[i].rect, at)) {
            return &menu->zones[i];
        }
    }
    return NULL;
}

static MenuReply pointer_handle(Menu *menu, const InputEvent *event) {
    if (menu->zone_count == 0) {
        return NO_REPLY;
    }
    const VgVec at = vg_vec_scale(event->at, 1 / menu->scale);
    if (menu->dragging && focused_row(menu).kind == ROW_VOLUME) {
        return slider_drag(menu, at);
    }
    const MenuZone *zone = zone_at(menu, at);
    if (!zone) {
        return NO_REPLY;
    }
    MenuSpot *focus = &menu_top(menu)->focus;
    const bool moved = focus->row != zone->spot.row || focus->column != zone->spot.column;
    *focus = zone->spot;
    if (input_pressed(event) != KEY_MOUSE_LEFT) {
        return (MenuReply){.cue = moved ? MENU_MOVED : MENU_SILENT};
    }
    menu->dragging = focused_row(menu).kind == ROW_VOLUME && at.x > page_track(zone->rect).x - 12;
    return menu->dragging ? slider_drag(menu, at) : row_pick(menu);
}

static MenuReply wheel_handle(Menu *menu, float notches) {
    const size_t row = menu_top(menu)->focus.row;
    const bool room = notches > 0 ? row > 0 : row + 1 < page_row_count(menu);
    return room && notches != 0 ? focus_move(menu, notches > 0 ? WAY_UP : WAY_DOWN) : NO_REPLY;
}

static void binding_explain(Menu *menu, BindResult result, Key key, Control holder) {
    const Control control = (Control)menu_top(menu)->focus.row;
    const bool taken = holder != CONTROL_COUNT && holder != control;
    char *note = menu->note;
    if (result == BIND_RESERVED) {
        vg_text_append(note, MENU_NOTE_SIZE, "The game keeps %s for itself.", key_name(key));
    } else if (result == BIND_WRONG_DEVICE) {
        vg_text_append(note, MENU_NOTE_SIZE, "%s belongs in the other columns.", key_name(key));
    } else if (result == BIND_STRANDS) {
        vg_text_append(note, MENU_NOTE_SIZE, "That would leave “%s” with nothing to press.",
                       control_title(taken ? holder : control));
    } else if (taken) {
        const Key left = bindings_key(&menu->settings->bindings, holder, key_device(key), 0);
        vg_text_append(note, MENU_NOTE_SIZE, "%s was taken from “%s”, which now has %s.",
                       key_name(key), control_title(holder), key_name(left));
    }
}

static MenuReply binding_take(Menu *menu, Key key) {
    if (key == KEY_OTHER) {
        return NO_REPLY;
    }
    menu->listening = false;
    if (key == KEY_ESCAPE || key == KEY_PAD_START) {
        return (MenuReply){.cue = MENU_BACKED};
    }
    key = key == KEY_BACKSPACE || key == KEY_DELETE || key == KEY_PAD_BACK ? KEY_OTHER : key;
    Bindings *bindings = &menu->settings->bindings;
    const MenuSpot focus = menu_top(menu)->focus;
    const Control holder = bindings_control(bindings, key);
    const BindResult result = bindings_set(bindings, (Control)focus.row, focus.column, key);
    binding_explain(menu, result, key, holder);
    return result == BIND_DONE ? (MenuReply){MENU_APPLY, .cue = MENU_PICKED}
                               : (MenuReply){.cue = MENU_BACKED};
}

MenuReply menu_handle(Menu *menu, const InputEvent *event) {
    if (menu->listening) {
        return binding_take(menu, input_pressed(event));
    }
    switch (event->kind) {
    case INPUT_KEY_DOWN:
        return key_handle(menu, event);
    case INPUT_STICK:
        return event->hand == HAND_LEFT ? stick_handle(menu, event->push) : NO_REPLY;
    case INPUT_BUTTON_DOWN:
    case INPUT_MOTION:
        return pointer_handle(menu, event);
    case INPUT_WHEEL:
        return wheel_handle(menu, event->wheel);
    default:
        menu->held = WAY_NONE;
        menu->dragging = false;
        return NO_REPLY;
    }
}
