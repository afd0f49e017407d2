// How each page is laid out. All fit 1100 by 660 of the kit's units.
#include "engine/base/text.h"
#include "game/menu/hints.h"
#include "game/menu/rows.h"
#include "game/view/colors.h"
#include "game/view/curves.h"

enum { ROOMS_SHOWN = 9, CAPTION_LINES = 2 };

static const float ROW_HEIGHT = 42;
static const float BUTTON_WIDTH = 300;
static const float VALANCE_WIDTH = 127; // its pieces overlap, so that no seam shows
static const TextStyle HEADING = {FACE_SERIF_BOLD, 20, RGB_INIT(0x33284a)};
static const TextStyle SUBHEADING = {FACE_SERIF_BOLD, 14, RGB_INIT(0xd8b46e)};

static Rect button_at(float middle, float top) {
    return (Rect){middle - BUTTON_WIDTH / 2, top, BUTTON_WIDTH, ROW_HEIGHT};
}

static void valance_draw(const Kit *kit) {
    const int count = (int)ceilf(kit->size.x / VALANCE_WIDTH / 2);
    for (int i = -count; i <= count; i++) {
        kit_piece(kit, HUD_VALANCE, (VgVec){kit->size.x / 2 + (float)i * VALANCE_WIDTH, 0}, 1);
    }
}

static void board_draw(const Kit *kit, Rect board) {
    kit_rect(kit, (Rect){board.x + 8, board.y + 10, board.width, board.height},
             color_fade(RGB(0x0b0914), 0.5F));
    kit_rect(kit, board, MENU_PANEL);
    kit_border(kit, board, 2, MENU_GOLD);
    kit_border(kit, rect_inset(board, 8), 1, RGB(0x6b6488));
    for (int i = 0; i < 4; i++) {
        const VgVec corner = {board.x + (i & 1 ? board.width : 0),
                              board.y + (i & 2 ? board.height : 0)};
        kit_piece(kit, HUD_CORNER, corner, 1);
    }
}

// A board that hangs by two cords in the middle of the screen.
static Rect sheet_draw(const Menu *menu, const Kit *kit, VgVec size, const char *heading) {
    const float drop = -14 * spring(ramp(menu->age, 0, 0.45F), 2);
    const Rect sheet = {(kit->size.x - size.x) / 2, (kit->size.y - size.y) / 2 + 14 + drop, size.x,
                        size.y};
    kit_dusk(kit, 0.55F);
    kit_rect(kit, (Rect){sheet.x + 70, 0, 2, sheet.y}, RGB(0x8a7448));
    kit_rect(kit, (Rect){sheet.x + sheet.width - 72, 0, 2, sheet.y}, RGB(0x8a7448));
    valance_draw(kit);
    board_draw(kit, sheet);
    if (heading) {
        const float width = kit_text_width(kit, HEADING, heading) + 130;
        kit_strip(kit, HUD_RIBBON, (VgVec){(kit->size.x - width) / 2, sheet.y}, width);
        kit_text_centred(kit, (VgVec){kit->size.x / 2, sheet.y}, HEADING, heading);
    }
    return sheet;
}

static void rule_draw(const Kit *kit, Rect sheet, float y) {
    kit_rect(kit, (Rect){sheet.x + 40, y, sheet.width - 80, 1.4F}, MENU_RULE);
}

static void title_draw(Menu *menu, const Kit *kit) {
    const float x = vg_max(kit->size.x * 0.19F, 230);
    kit_dusk(kit, 0.12F);
    kit_piece(kit, HUD_DRAPE, (VgVec){x, 0}, 1);
    valance_draw(kit);
    kit_piece(kit, HUD_LOGO, (VgVec){x, 208}, 1);
    kit_text_centred(kit, (VgVec){x, 330}, MENU_ASIDE, "Every enemy has a mind you can read");
    Rect first = button_at(x, 378);
    first.height = 48;
    rows_draw(menu, kit, 0, first);
}

static void rooms_draw(Menu *menu, const Kit *kit) {
    const size_t count = menu->rooms->entries.count;
    const size_t shown = count < ROOMS_SHOWN ? count : ROOMS_SHOWN;
    const float list_height = (float)shown * ROW_HEIGHT;
    const Rect sheet = sheet_draw(menu, kit, (VgVec){800, list_height + 178}, "Rooms");
    MenuLevel *level = menu_top(menu);
    const size_t focus = level->focus.row < count ? level->focus.row : count - 1;
    level->first_row =
        (size_t)vg_clamp((float)level->first_row, vg_max((float)focus + 1 - (float)shown, 0),
                         vg_min((float)focus, (float)(count - shown)));
    const Rect list = {sheet.x + 40, sheet.y + 34, sheet.width - 80, list_height};
    for (size_t i = 0; i < shown; i++) {
        row_draw(menu, kit, level->first_row + i,
                 (Rect){list.x, list.y + (float)i * ROW_HEIGHT, list.width, ROW_HEIGHT});
    }
    if (shown < count) {
        const float step = list.height / (float)count;
        const float x = list.x + list.width + 12;
        kit_rect(kit, (Rect){x, list.y, 3, list.height}, MENU_RULE);
        kit_rect(kit, (Rect){x, list.y + step * (float)level->first_row, 3, step * (float)shown},
                 MENU_GOLD);
    }
    const float below = list.y + list.height + 10;
    rule_draw(kit, sheet, below);
    const char *caption = level->focus.row < count ? menu->rooms->entries.items[focus].caption : "";
    for (int i = 0; i < CAPTION_LINES; i++) {
        const Line line = kit_line(kit, MENU_ASIDE, &caption, list.width, i == CAPTION_LINES - 1);
        kit_text_centred(kit, (VgVec){kit->size.x / 2, below + 26 + 21 * (float)i}, MENU_ASIDE,
                         line.text);
    }
    rows_draw(menu, kit, count, button_at(kit->size.x / 2, below + 68));
}

static void settings_draw(Menu *menu, const Kit *kit) {
    const size_t values = VOLUME_COUNT + TOGGLE_COUNT;
    const Rect sheet = sheet_draw(menu, kit, (VgVec){640, 440}, "Settings");
    Rect row = {sheet.x + 30, sheet.y + 36, sheet.width - 60, 45};
    for (size_t i = 0; i < values; i++) {
        row_draw(menu, kit, i, row);
        row.y += row.height;
    }
    rule_draw(kit, sheet, row.y + 12);
    rows_draw(menu, kit, values, button_at(kit->size.x / 2, row.y + 24));
}

static void keys_draw(Menu *menu, const Kit *kit) {
    const Rect sheet = sheet_draw(menu, kit, (VgVec){840, 530}, "Keys and buttons");
    Rect row = {sheet.x + 44, sheet.y + 62, sheet.width - 88, 40};
    kit_text(kit, (VgVec){row_slot(row, 0).x + 4, row.y - 14}, SUBHEADING, "Keyboard and mouse");
    kit_text(kit, (VgVec){row_slot(row, KEYBOARD_SLOTS).x + 4, row.y - 14}, SUBHEADING,
             "Controller");
    for (size_t i = 0; i < CONTROL_COUNT; i++) {
        row_draw(menu, kit, i, row);
        row.y += row.height;
    }
    const TextStyle note = {FACE_SERIF_ITALIC, 15, COLOR_LANTERN};
    kit_text_centred(kit, (VgVec){kit->size.x / 2, row.y + 22}, note, menu->note);
    rows_draw(menu, kit, CONTROL_COUNT, button_at(kit->size.x / 2, row.y + 42));
}

static void controls_draw(const Menu *menu, const Kit *kit, VgVec corner) {
    static const TextStyle meaning = {FACE_SANS, 14, RGB_INIT(0xd9d4ec)};
    VgArena arena = {0};
    const HudKeys keys = hints_for(&arena, &menu->settings->bindings, menu->device);
    const Hint *shared = keys.controls;
    const bool keyboard = menu->device == DEVICE_KEYBOARD;
    const Hint hints[] = {
        shared[0],
        {{keyboard ? "Mouse" : "Right stick"}, "Aim"},
        shared[1],
        shared[2],
        shared[3],
        {{keys.use}, control_title(CONTROL_USE)},
        shared[4],
        {{"P", "."}, "Freeze, step a tick"},
        {{"R"}, "Start again"},
    };
    kit_text(kit, corner, SUBHEADING, "Controls");
    // The last two are the keyboard's alone.
    for (size_t i = 0; i < VG_COUNT(hints) - (keyboard ? 0 : 2); i++) {
        const VgVec left = {corner.x, corner.y + 32 + 29 * (float)i};
        const Hint caps = {{hints[i].keys[0], hints[i].keys[1]}, ""};
        kit_hint(kit, left, &caps);
        const float indent = vg_max(kit_hint_width(kit, &caps) + 6, 116);
        kit_text_cut(kit, (VgVec){left.x + indent, left.y}, meaning, hints[i].meaning,
                     330 - indent);
    }
    vg_arena_free(&arena);
}

static void pause_draw(Menu *menu, const Kit *kit) {
    const Rect sheet = sheet_draw(menu, kit, (VgVec){760, 372}, "Paused");
    Rect first = button_at(sheet.x + 190, sheet.y + 46);
    first.height = 48;
    rows_draw(menu, kit, 0, first);
    kit_rect(kit, (Rect){sheet.x + 372, sheet.y + 44, 1.4F, sheet.height - 80}, MENU_RULE);
    controls_draw(menu, kit, (VgVec){sheet.x + 408, sheet.y + 56});
}

// Beneath the HUD's banner.
static void verdict_draw(Menu *menu, Kit kit) {
    kit.opacity = ramp(menu->age, 0, 0.15F);
    const float top = kit.size.y * HUD_VERDICT_HEIGHT + 110;
    const float height = (float)page_row_count(menu) * ROW_HEIGHT + 44;
    board_draw(&kit, (Rect){kit.size.x / 2 - 176, top, 352, height});
    rows_draw(menu, &kit, 0, button_at(kit.size.x / 2, top + 22));
}

static void finale_draw(Menu *menu, const Kit *kit) {
    static const TextStyle dawn = {FACE_SERIF_BOLD, 34, RGB_INIT(0xffe2a0)};
    static const char *const words[] = {
        "Pull a room's lever to feel it without its idea.",
        "Each enemy is a file in data/enemies: change one while you fight it."};
    const Rect sheet = sheet_draw(menu, kit, (VgVec){700, 420}, NULL);
    const float x = kit->size.x / 2;
    kit_piece(kit, HUD_WON, (VgVec){x, sheet.y}, 1);
    kit_text_centred(kit, (VgVec){x, sheet.y + 96}, dawn, "Dawn has come");
    const size_t count = menu->rooms->chain_count;
    const float gap = vg_min(40, (sheet.width - 100) / (float)count);
    for (size_t i = 0; i < count; i++) {
        const bool won = settings_won(menu->settings, menu->rooms->entries.items[i].name);
        const VgVec at = {x + ((float)i - (float)(count - 1) / 2) * gap, sheet.y + 152};
        kit_piece(kit, won ? HUD_HEART : HUD_HEART_EMPTY, at, 1);
    }
    for (size_t i = 0; i < VG_COUNT(words); i++) {
        kit_text_centred(kit, (VgVec){x, sheet.y + 200 + 24 * (float)i}, MENU_ASIDE, words[i]);
    }
    rule_draw(kit, sheet, sheet.y + 254);
    rows_draw(menu, kit, 0, button_at(x, sheet.y + 268));
}

static void footer_draw(const Menu *menu, const Kit *kit) {
    static const Hint choosing[DEVICE_COUNT][3] = {
        {{{"↑", "↓"}, "Choose"}, {{"Enter"}, "Pick"}, {{"Esc"}, "Go back"}},
        {{{"↑", "↓"}, "Choose"}, {{"A"}, "Pick"}, {{"B"}, "Go back"}}};
    const Hint listening[DEVICE_COUNT][2] = {
        {{{"Backspace"}, "Empty this slot"}, {{"Esc"}, "Cancel"}},
        {{{key_label(KEY_PAD_BACK)}, "Empty this slot"}, {{"Start"}, "Cancel"}}};
    const VgVec middle = {kit->size.x / 2, kit->size.y - 16};
    if (menu->listening) {
        kit_hints(kit, middle, listening[menu->device], 2);
    } else {
        kit_hints(kit, middle, choosing[menu->device], menu_page(menu) == PAGE_TITLE ? 2 : 3);
    }
}

void menu_draw(Menu *menu, Kit kit) {
    menu->zone_count = 0;
    menu->scale = kit.scale;
    switch (menu_page(menu)) {
    case PAGE_NONE:
        return;
    case PAGE_LOST:
    case PAGE_WON:
        verdict_draw(menu, kit);
        return;
    case PAGE_TITLE:
        title_draw(menu, &kit);
        break;
    case PAGE_ROOMS:
        rooms_draw(menu, &kit);
        break;
    case PAGE_SETTINGS:
        settings_draw(menu, &kit);
        break;
    case PAGE_KEYS:
        keys_draw(menu, &kit);
        break;
    case PAGE_PAUSE:
        pause_draw(menu, &kit);
        break;
    case PAGE_FINALE:
        finale_draw(menu, &kit);
        break;
    }
    footer_draw(menu, &kit);
}
