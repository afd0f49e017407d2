#include "game/menu/rows.h"

#include "engine/base/text.h"
#include "game/view/colors.h"

const TextStyle MENU_ASIDE = {FACE_SERIF_ITALIC, 15, RGB_INIT(0xb4aed0)};

// Clear of a ribbon's ends.
static const float ROW_MARGIN = 52;
static const float SLOT_WIDTH = 116;

static void zone_add(Menu *menu, Rect rect, MenuSpot spot) {
    if (menu->zone_count < MENU_ZONE_LIMIT) {
        menu->zones[menu->zone_count++] = (MenuZone){rect, spot};
    }
}

static float middle_of(Rect rect) {
    return rect.y + rect.height / 2;
}

// The focused row is ink on a paper ribbon.
static TextStyle label_style(bool focused) {
    return (TextStyle){FACE_SERIF_BOLD, 18, focused ? RGB(0x33284a) : COLOR_PAPER};
}

static void value_draw(const Kit *kit, Rect rect, bool focused, const char *value) {
    const TextStyle style = {FACE_SERIF_BOLD, 15, label_style(focused).color};
    const float x = rect.x + rect.width - ROW_MARGIN - kit_text_width(kit, style, value);
    kit_text(kit, (VgVec){x, middle_of(rect)}, style, value);
}

static void volume_draw(const Kit *kit, Rect rect, bool focused, int volume) {
    const Rect track = page_track(rect);
    const float filled = track.width * (float)volume / VOLUME_FULL;
    kit_rect(kit, track, focused ? RGB(0xc4b48e) : MENU_RULE);
    kit_rect(kit, (Rect){track.x, track.y, filled, track.height},
             focused ? RGB(0x6a3a70) : MENU_GOLD);
    kit_piece(kit, HUD_CORNER, (VgVec){track.x + filled, middle_of(rect)}, 1);
    char number[8] = "";
    vg_text_append(number, sizeof number, "%d", volume);
    value_draw(kit, rect, focused, number);
}

static void toggle_draw(const Kit *kit, Rect rect, bool focused, bool on) {
    const Rect track = page_track(rect);
    kit_piece(kit, on ? HUD_HEART : HUD_HEART_EMPTY,
              (VgVec){track.x + track.width, middle_of(rect)}, 1);
    value_draw(kit, rect, focused, on ? "On" : "Off");
}

// A room that is won has its lantern lit.
static void room_draw(const Menu *menu, const Kit *kit, Rect rect, bool focused, size_t index) {
    const RoomEntry *room = &menu->rooms->entries.items[index];
    const bool won = settings_won(menu->settings, room->name);
    const VgVec left = {rect.x + ROW_MARGIN, middle_of(rect)};
    kit_piece(kit, won ? HUD_HEART : HUD_HEART_EMPTY, (VgVec){left.x + 10, left.y}, 1);
    kit_text_cut(kit, (VgVec){left.x + 34, left.y}, label_style(focused), room->title,
                 rect.width - 2 * ROW_MARGIN - 130);
    const char *extra = index < menu->rooms->chain_count ? "" : "extra";
    value_draw(kit, rect, focused, room->broken ? "has errors" : won ? "won" : extra);
}

Rect row_slot(Rect row, size_t slot) {
    const float gap = slot_device(slot) == DEVICE_CONTROLLER ? 0 : 20;
    const float x = row.x + row.width - (float)(BINDING_SLOTS - slot) * SLOT_WIDTH - gap;
    return (Rect){x, row.y, SLOT_WIDTH, row.height};
}

static void control_draw(Menu *menu, const Kit *kit, Rect rect, Row row) {
    const MenuSpot focus = menu_top(menu)->focus;
    kit_text(kit, (VgVec){rect.x, middle_of(rect)}, (TextStyle){FACE_SERIF_BOLD, 16, COLOR_PAPER},
             row.label);
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        const Rect cell = row_slot(rect, slot);
        const VgVec middle = {cell.x + cell.width / 2, middle_of(cell)};
        const bool focused = focus.row == row.value && focus.column == slot;
        const char *key = key_label(menu->settings->bindings.keys[row.value][slot]);
        zone_add(menu, cell, (MenuSpot){row.value, slot});
        kit_rect(kit, rect_inset(cell, 3), focused ? RGB(0xeee3c8) : RGB(0x201d34));
        if (focused && menu->listening) {
            const TextStyle style = {FACE_SERIF_ITALIC, 15, label_style(true).color};
            kit_text_centred(kit, middle, style, "press…");
        } else if (*key) {
            kit_key(kit, (VgVec){middle.x - kit_key_width(kit, key) / 2, middle.y}, key);
        }
    }
}

void row_draw(Menu *menu, const Kit *kit, size_t index, Rect rect) {
    const Row row = page_row(menu, index);
    if (row.kind == ROW_CONTROL) {
        control_draw(menu, kit, rect, row);
        return;
    }
    const bool focused = menu_top(menu)->focus.row == index;
    const VgVec left = {rect.x + ROW_MARGIN, middle_of(rect)};
    zone_add(menu, rect, (MenuSpot){index, 0});
    if (focused) {
        kit_strip(kit, HUD_RIBBON, (VgVec){rect.x, left.y}, rect.width);
    }
    if (row.kind == ROW_ROOM) {
        room_draw(menu, kit, rect, focused, row.value);
    } else if (row.kind == ROW_VOLUME) {
        kit_text(kit, left, label_style(focused), row.label);
        volume_draw(kit, rect, focused, menu->settings->volumes[row.value]);
    } else if (row.kind == ROW_TOGGLE) {
        kit_text(kit, left, label_style(focused), row.label);
        toggle_draw(kit, rect, focused, menu->settings->toggles[row.value]);
    } else {
        kit_text_centred(kit, (VgVec){rect.x + rect.width / 2, left.y}, label_style(focused),
                         row.label);
    }
}

void rows_draw(Menu *menu, const Kit *kit, size_t first, Rect first_rect) {
    for (size_t i = first; i < page_row_count(menu); i++) {
        row_draw(menu, kit, i, first_rect);
        first_rect.y += first_rect.height;
    }
}
