#include "game/menu/pages.h"

static const Row TITLE_ROWS[] = {
    {"Begin", ROW_BEGIN, 0},
    {"Rooms", ROW_PAGE, PAGE_ROOMS},
    {"Settings", ROW_PAGE, PAGE_SETTINGS},
    {"Quit", ROW_REQUEST, MENU_QUIT},
};

static const Row ROOMS_ROWS[] = {{"Go back", ROW_BACK, 0}};

static const Row SETTINGS_ROWS[] = {
    {"Volume", ROW_VOLUME, VOLUME_MASTER},      {"Effects", ROW_VOLUME, VOLUME_EFFECTS},
    {"Ambience", ROW_VOLUME, VOLUME_AMBIENCE},  {"Full screen", ROW_TOGGLE, TOGGLE_FULL_SCREEN},
    {"Screen shake", ROW_TOGGLE, TOGGLE_SHAKE}, {"Hit flash", ROW_TOGGLE, TOGGLE_FLASH},
    {"Keys and buttons", ROW_PAGE, PAGE_KEYS},  {"Go back", ROW_BACK, 0},
};

static const Row KEYS_ROWS[] = {{"Reset all", ROW_RESET, 0}, {"Go back", ROW_BACK, 0}};

static const Row PAUSE_ROWS[] = {
    {"Resume", ROW_BACK, 0},
    {"Start again", ROW_REQUEST, MENU_RETRY},
    {"Rooms", ROW_PAGE, PAGE_ROOMS},
    {"Settings", ROW_PAGE, PAGE_SETTINGS},
    {"Title screen", ROW_REQUEST, MENU_TO_TITLE},
    {"Quit", ROW_REQUEST, MENU_QUIT},
};

static const Row LOST_ROWS[] = {
    {"Try again", ROW_REQUEST, MENU_RETRY},
    {"Rooms", ROW_PAGE, PAGE_ROOMS},
    {"Title screen", ROW_REQUEST, MENU_TO_TITLE},
};

static const Row WON_ROWS[] = {
    {"Go on", ROW_REQUEST, MENU_GO_ON},
    {"Play again", ROW_REQUEST, MENU_RETRY},
    {"Title screen", ROW_REQUEST, MENU_TO_TITLE},
};

static const Row FINALE_ROWS[] = {
    {"Title screen", ROW_REQUEST, MENU_TO_TITLE},
    {"Rooms", ROW_PAGE, PAGE_ROOMS},
    {"Quit", ROW_REQUEST, MENU_QUIT},
};

#define ROWS(rows)                                                                                 \
    { rows, VG_COUNT(rows) }

static const struct {
    const Row *rows;
    size_t count;
} FIXED_ROWS[] = {
    [PAGE_TITLE] = ROWS(TITLE_ROWS),       [PAGE_ROOMS] = ROWS(ROOMS_ROWS),
    [PAGE_SETTINGS] = ROWS(SETTINGS_ROWS), [PAGE_KEYS] = ROWS(KEYS_ROWS),
    [PAGE_PAUSE] = ROWS(PAUSE_ROWS),       [PAGE_LOST] = ROWS(LOST_ROWS),
    [PAGE_WON] = ROWS(WON_ROWS),           [PAGE_FINALE] = ROWS(FINALE_ROWS),
};

// The rooms, or the controls, come before a page's fixed rows.
static size_t listed_count(const Menu *menu) {
    const Page page = menu_page(menu);
    if (page == PAGE_ROOMS) {
        return menu->rooms->entries.count;
    }
    return page == PAGE_KEYS ? CONTROL_COUNT : 0;
}

size_t page_row_count(const Menu *menu) {
    return listed_count(menu) + FIXED_ROWS[menu_page(menu)].count;
}

size_t page_next_room(const Menu *menu) {
    for (size_t i = 0; i < menu->rooms->chain_count; i++) {
        if (!settings_won(menu->settings, menu->rooms->entries.items[i].name)) {
            return i;
        }
    }
    return 0;
}

Row page_row(const Menu *menu, size_t index) {
    const Page page = menu_page(menu);
    const size_t listed = listed_count(menu);
    if (index < listed) {
        return page == PAGE_ROOMS ? (Row){menu->rooms->entries.items[index].title, ROW_ROOM, index}
                                  : (Row){control_title((Control)index), ROW_CONTROL, index};
    }
    const Row row = FIXED_ROWS[page].rows[index - listed];
    const size_t next = row.kind == ROW_BEGIN ? page_next_room(menu) : 0;
    return next > 0 ? (Row){"Continue", ROW_BEGIN, next} : row;
}

Rect page_track(Rect row) {
    return (Rect){row.x + row.width * 0.44F, row.y + row.height / 2 - 3, row.width * 0.34F, 6};
}
