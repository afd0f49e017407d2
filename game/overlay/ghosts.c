#include "game/overlay/ghosts.h"

#include "game/overlay/controls.h"
#include "game/why/words.h"

#include <string.h>

#define INK_GHOST RGB(GHOST_COLOR)
#define INK_PARTED INK_OUTRANKED

enum {
    BANNER_ROWS = 4,
    SIDE_WIDTH = 34, // of "old" and "new" in the banner
    TETHER_GAP = 7,  // from dot to dot
    TETHER_DOTS = 200,
    LABEL_DROP = 30, // below a ghost's feet
    RULER_LINE_Y = 25,
};

static bool landmark_passed(const Sheet *sheet, const Landmark *landmark) {
    return landmark->found && situation_tick(sheet->situation) >= landmark->tick;
}

// The parting; or from there on, the decision that it led to.
static const Landmark *landmark_next(const Sheet *sheet) {
    const Contrast *contrast = sheet->situation->contrast;
    const bool between = contrast->decision.found && landmark_passed(sheet, &contrast->parting) &&
                         !landmark_passed(sheet, &contrast->decision);
    return between ? &contrast->decision : &contrast->parting;
}

OverlayReply ghosts_press(const Sheet *sheet, Key key) {
    const Contrast *contrast = sheet->situation->contrast;
    if (contrast && key == KEY_C && !contrast->taken_over) {
        return (OverlayReply){true, {.verb = ASK_TAKE_OVER}};
    }
    if (!contrast || key != KEY_N || !contrast->parting.found) {
        return (OverlayReply){0};
    }
    const Landmark *landmark = landmark_next(sheet);
    sheet->choices->follow.pinned = landmark->actor;
    choices_select(sheet->choices, SELECTED_NOTHING, 0);
    choices_refilter(sheet->choices);
    return (OverlayReply){true, request_seek(sheet->situation, landmark->tick)};
}

// ---- The banner

void ghosts_lay_out(Layout *layout, const Situation *situation) {
    if (situation->contrast) {
        const int rows = situation->contrast->taken_over ? 1 : BANNER_ROWS;
        layout->banner = layout->world;
        layout->banner.height = (float)(rows * (ROW_HEIGHT + 1) + GAP);
        layout->world.y += layout->banner.height;
        layout->world.height -= layout->banner.height;
    }
}

static Rect banner_row(const Sheet *sheet, size_t index) {
    const Rect banner = sheet->layout.banner;
    return (Rect){banner.x, banner.y + GAP / 2.0F + (float)index * (ROW_HEIGHT + 1), banner.width,
                  ROW_HEIGHT + 1};
}

static void heading_draw(const Sheet *sheet, const Contrast *contrast) {
    Ui *ui = sheet->ui;
    UiLine line = ui_line(banner_row(sheet, 0), MARGIN);
    sheet_title(sheet, &line, INK_GHOST, "replay");
    if (contrast->taken_over) {
        ui_left(ui, &line, style_plain(INK_SOFT),
                ui_format(ui, "You have taken over. The old run's ghosts last until tick %u.",
                          contrast->span.to));
        return;
    }
    sheet_switch_right(sheet, &line, (Switch){"C  take over", ACTION_PRESS_KEY, KEY_C, false});
    if (contrast->parting.found) {
        const Landmark *next = landmark_next(sheet);
        const char *text =
            ui_format(ui, "N  %s at %u",
                      next == &contrast->parting ? "they part" : "first decision", next->tick);
        sheet_switch_right(sheet, &line, (Switch){text, ACTION_PRESS_KEY, KEY_N, true});
    }
    ui_left(ui, &line, style_code(INK_PAPER),
            *contrast->edit ? contrast->edit : "No value differs");
}

static void landmark_draw(const Sheet *sheet, const Landmark *landmark) {
    Ui *ui = sheet->ui;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Color ink = side == SIDE_OLD ? INK_GHOST : INK_LANTERN;
        UiLine line = ui_line(banner_row(sheet, 1 + side), MARGIN);
        UiLine name = ui_line_take(&line, SIDE_WIDTH);
        ui_left(ui, &name, style_bold(ink), side == SIDE_OLD ? "old" : "new");
        ui_left(ui, &line, style_code(INK_DIM),
                ui_format(ui, "%u %s ", landmark->tick, landmark->who));
        ui_left(ui, &line, style_plain(ink), landmark->words[side]);
        line.left += MARGIN;
        ui_left(ui, &line, style_plain(INK_DIM), landmark->reasons[side]);
    }
}

static void sameness_draw(const Sheet *sheet, const Contrast *contrast) {
    Ui *ui = sheet->ui;
    UiLine first = ui_line(banner_row(sheet, 1), MARGIN);
    UiLine second = ui_line(banner_row(sheet, 2), MARGIN);
    ui_left(ui, &first, style_bold(INK_TAKEN),
            ui_format(ui, "The same as before, from tick %u to %u.", contrast->span.from,
                      contrast->span.to));
    ui_left(ui, &second, style_plain(INK_DIM),
            *contrast->edit
                ? "The edit may act sooner, as on a timer that had begun. Rewind further and save."
                : "");
}

static void advice_draw(const Sheet *sheet, const Contrast *contrast) {
    Ui *ui = sheet->ui;
    const Rect row = banner_row(sheet, BANNER_ROWS - 1);
    UiLine line = ui_line(row, MARGIN);
    if (!landmark_passed(sheet, &contrast->parting)) {
        const bool ended = situation_tick(sheet->situation) == contrast->span.to;
        ui_left(ui, &line, style_plain(INK_SOFT),
                ui_format(ui, "P plays %s. Save again to try another value.",
                          ended ? "on" : "your recorded input"));
        return;
    }
    canvas_rect(ui->canvas, row, ink_wash(INK_PARTED, 0.2F));
    sheet_sign(sheet, &line, SIGN_WARNING, INK_PARTED);
    ui_left(ui, &line, style_bold(INK_PARTED), "Recorded input cannot react. ");
    ui_left(ui, &line, style_plain(INK_PAPER),
            ui_format(ui, "After tick %u you act blindly: C takes over.", contrast->parting.tick));
}

void ghosts_draw_banner(const Sheet *sheet) {
    const Contrast *contrast = sheet->situation->contrast;
    if (!contrast) {
        return;
    }
    canvas_rect(sheet->ui->canvas, sheet->layout.banner, INK_PANEL);
    heading_draw(sheet, contrast);
    if (contrast->taken_over) {
        return;
    }
    if (!contrast->parting.found) {
        sameness_draw(sheet, contrast);
    } else {
        const bool decided = landmark_passed(sheet, &contrast->decision);
        landmark_draw(sheet, decided ? &contrast->decision : &contrast->parting);
    }
    advice_draw(sheet, contrast);
}

// ---- In the world

static void tether_draw(const Sheet *sheet, VgVec from, VgVec to) {
    const VgVec way = vg_vec_unit(vg_vec_sub(to, from), (VgVec){0});
    const int dots = (int)vg_min(vg_vec_distance(from, to) / TETHER_GAP, TETHER_DOTS);
    for (int i = 1; i < dots; i++) {
        const VgVec dot = vg_vec_along(from, way, (float)(i * TETHER_GAP));
        canvas_rect(sheet->ui->canvas, (Rect){floorf(dot.x), floorf(dot.y), 2, 2}, INK_GHOST);
    }
}

// The shown actor's ghost is tied to it, and says what it was doing if that differs.
void ghosts_draw_labels(const Sheet *sheet) {
    const Moment old = contrast_moment(sheet->situation->contrast, sheet->frame);
    const FrameActor *ghost =
        old.frame && sheet->actor ? frame_actor(old.frame, sheet->actor->id) : NULL;
    if (!ghost || !ghost->detail) {
        return;
    }
    Ui *ui = sheet->ui;
    const HfsmOutline *outline = old.scene->kinds[ghost->kind].outline;
    const char *was = words_leaf(sheet->arena, outline, labels_leaf(outline, ghost->detail));
    const char *now =
        words_leaf(sheet->arena, sheet->outline, labels_leaf(sheet->outline, sheet->actor->detail));
    const VgVec feet = labels_feet(sheet, ghost);
    tether_draw(sheet, labels_feet(sheet, sheet->actor), feet);
    if (strcmp(was, now) == 0) {
        return;
    }
    labels_draw_tag(sheet, (VgVec){feet.x, feet.y + LABEL_DROP}, style_code(INK_GHOST),
                    ui_format(ui, "old: %s", was));
}

// ---- On the timeline

static void landmark_mark(const Sheet *sheet, Rect lanes, const Landmark *landmark) {
    const Strip *strip = &sheet->choices->strip;
    const TickSpan shown = strip_span(strip);
    if (landmark->found && landmark->tick >= shown.from && landmark->tick < shown.to) {
        const Rect line = {strip_x(strip, landmark->tick) - 2, lanes.y + GAP, 2,
                           lanes.height - GAP};
        canvas_rect(sheet->ui->canvas, line, INK_PARTED);
    }
}

void ghosts_draw_parting(const Sheet *sheet, Rect lanes) {
    const Contrast *contrast = sheet->situation->contrast;
    if (!contrast || !contrast->parting.found) {
        return;
    }
    const Strip *strip = &sheet->choices->strip;
    const float left = strip_x(strip, contrast->parting.tick);
    if (!contrast->taken_over) {
        const float width = strip_x(strip, contrast->span.to + 1) - left;
        canvas_rect(sheet->ui->canvas, (Rect){left, lanes.y + RULER_LINE_Y, width, 2}, INK_PARTED);
    }
    landmark_mark(sheet, lanes, &contrast->parting);
    landmark_mark(sheet, lanes, &contrast->decision);
}

void ghosts_draw_overview(const Sheet *sheet, Rect bar) {
    const Contrast *contrast = sheet->situation->contrast;
    if (contrast && contrast->parting.found) {
        const float x = strip_overview_x(&sheet->choices->strip, sheet->situation->past,
                                         contrast->parting.tick);
        canvas_rect(sheet->ui->canvas, (Rect){x - 2, bar.y - 2, 5, bar.height + 4}, INK_PARTED);
    }
}

Rect ghosts_draw_lane(const Sheet *sheet, Rect list) {
    const Contrast *contrast = sheet->situation->contrast;
    if (!contrast) {
        return list;
    }
    UiLine name = {list.x + MARGIN, sheet->choices->strip.area.x - GAP,
                   list.y + LANE_HEIGHT / 2.0F - 1};
    ui_left(sheet->ui, &name, style_plain(INK_GHOST),
            ui_format(sheet->ui, "old %s", sheet->outline->states[sheet->outline->layers[0]].name));
    Journal journal = {0};
    TickSpan span = strip_span(&sheet->choices->strip);
    span.to =
        (uint32_t)fmin(span.to, trail_horizon(contrast->old, situation_tick(sheet->situation)));
    if (contrast_moment(contrast, sheet->frame).frame && span.to >= sheet->frame->origin) {
        past_journal(contrast->old, span, sheet->actor->id, &journal);
    }
    lanes_draw_lane(sheet, list.y + 1, journal_past(&journal, sheet->actor->id), 0);
    journal_free(&journal);
    return (Rect){list.x, list.y + LANE_HEIGHT, list.width, list.height - LANE_HEIGHT};
}
