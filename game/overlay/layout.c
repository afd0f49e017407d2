#include "game/overlay/layout.h"

#include "game/overlay/overlay.h"
#include "game/overlay/theme.h"

enum {
    BAR_HEIGHT = 30,
    SUMMARY_HEIGHT = 40,
    SIDE_LEAST_WIDTH = 410,
    SIDE_MOST_WIDTH = 720,
    DRAWER_WIDTH = 344,
    CARD_MOST_WIDTH = 480,
    WORLD_LEAST_WIDTH = 260,
    LANE_NAME_WIDTH = 118,
    LOG_LEAST_ROWS = 6,
    LOG_MOST_ROWS = 16,
};

// Parts of the screen's width and height.
static const float SIDE_SHARE = 0.35F;
static const float LOG_SHARE = 0.195F;
static const float LANES_SHARE = 0.11F;

static Rect rect_cut_top(Rect *rect, float height) {
    const Rect cut = {rect->x, rect->y, rect->width, height};
    rect->y += height;
    rect->height -= height;
    return cut;
}

static Rect rect_cut_bottom(Rect *rect, float height) {
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

static Rect rect_cut_right(Rect *rect, float width) {
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

Layout layout_compute(Rect screen, size_t layer_count, Aside aside) {
    screen.width = vg_max(screen.width, OVERLAY_LEAST_WIDTH);
    screen.height = vg_max(screen.height, OVERLAY_LEAST_HEIGHT);
    const float lanes =
        vg_min((float)layer_count, roundf(screen.height * LANES_SHARE / LANE_HEIGHT));
    const float log_rows =
        vg_clamp(floorf(screen.height * LOG_SHARE / ROW_HEIGHT), LOG_LEAST_ROWS, LOG_MOST_ROWS);
    const float log_height = LOG_TITLE_HEIGHT + log_rows * ROW_HEIGHT + GAP;
    const float side_width =
        vg_clamp(floorf(screen.width * SIDE_SHARE), SIDE_LEAST_WIDTH, SIDE_MOST_WIDTH);

    Layout layout = {0};
    layout.bar = rect_cut_top(&screen, BAR_HEIGHT);
    layout.lanes =
        rect_cut_bottom(&screen, LANE_RULER_HEIGHT + lanes * LANE_HEIGHT + OVERVIEW_HEIGHT);
    Rect side = rect_cut_right(&screen, side_width);
    layout.log = rect_cut_bottom(&screen, log_height);
    if (aside != ASIDE_NONE) {
        const float card_width = vg_min(CARD_MOST_WIDTH, screen.width - WORLD_LEAST_WIDTH);
        layout.drawer = rect_cut_right(&screen, aside == ASIDE_CARD ? card_width : DRAWER_WIDTH);
    }
    layout.world = screen;
    layout.summary = rect_cut_top(&side, SUMMARY_HEIGHT);
    layout.card = aside == ASIDE_CARD ? layout.drawer : rect_cut_bottom(&side, log_height);
    layout.trees = side;
    return layout;
}

Rect layout_strip(const Layout *layout) {
    const Rect lanes = layout->lanes;
    return (Rect){lanes.x + LANE_NAME_WIDTH, lanes.y, lanes.width - LANE_NAME_WIDTH - MARGIN,
                  lanes.height};
}
